"""Products by what their text means."""

import json
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from bot.language.words import Floats
from bot.shop.catalogue.index import LISTED, Index
from bot.shop.catalogue.terms import gist

SHORTLIST = 100
TYPICAL = 0.7  # how much it counts against a product that it is like the whole shop, and so near to every question


class Meanings:
    """Memory holds only the signs of each vector's numbers. They pick a shortlist, whose vectors are then read."""

    def __init__(self, index: Index, model: str) -> None:
        self._index, self._model, self._last_serial = index, model, 0
        self._rows = np.zeros(0, np.int64)
        self._signs: NDArray[np.uint64] | None = None  # a column for each of the rows
        self._sum: Floats = np.zeros(1, np.float32)

    def lacking(self, limit: int) -> dict[str, str]:
        """The texts that are still to be embedded, by their products' ids."""
        sql = "SELECT id FROM products WHERE embedded_by < ?1 OR embedded_by > ?1 LIMIT ?2"
        ids = self._index.column(sql, self._model, limit) if self._model else []
        return {id: gist(entry.product) for id, entry in self._index.entries(ids).items()}

    def put(self, texts: Mapping[str, str], vectors: Mapping[str, Floats]) -> None:
        with self._index.writing():
            for id, entry in self._index.entries(list(texts)).items():
                if gist(entry.product) == texts[id]:  # it may have changed while it was embedded
                    row = self._index.one("SELECT row FROM products WHERE id = ?", id)
                    vector = vectors[id].astype(np.float16).tobytes()
                    self._index.run("REPLACE INTO vectors VALUES (NULL, ?, ?, ?)", row, self._model, vector)
                    self._index.run("UPDATE products SET embedded_by = ? WHERE row = ?", self._model, row)

    def load_some(self) -> bool:
        """Take in some of the vectors that any process has added since the last time. False if there were none."""
        sql = "SELECT serial, row, vector FROM vectors WHERE serial > ? AND model = ? ORDER BY serial LIMIT 2000"
        if new := self._index.run(sql, self._last_serial, self._model).fetchall():
            serials, rows, vectors = zip(*new, strict=True)
            matrix = _matrix(vectors)
            signs, self._sum = _signs(matrix), self._sum + matrix.sum(axis=0)
            self._signs = signs if self._signs is None else np.hstack([self._signs, signs])
            self._rows, self._last_serial = np.append(self._rows, rows), serials[-1]
        return bool(new)

    def nearest(self, vector: Floats) -> dict[int, float]:
        """Some of the rows that are most like it, and how alike each is."""
        while self.load_some():
            pass
        if self._signs is None:
            return {}
        differences = np.bitwise_count(self._signs ^ _signs(vector[np.newaxis])).sum(axis=0, dtype=np.int16)
        shortlist = np.argpartition(differences, min(SHORTLIST, len(differences) - 1))[:SHORTLIST]
        sql = f"SELECT row, vector FROM vectors WHERE model = ? AND row IN {LISTED}"
        found = dict(self._index.run(sql, self._model, json.dumps(self._rows[shortlist].tolist())))
        if not found:
            return {}
        matrix, average = _matrix(tuple(found.values())), self._sum / len(self._rows)
        alike = matrix @ vector - TYPICAL * (matrix - average) @ average
        return dict(zip(found, alike.tolist(), strict=True))


def _matrix(vectors: tuple[bytes, ...]) -> Floats:
    return np.frombuffer(b"".join(vectors), np.float16).reshape(len(vectors), -1).astype(np.float32)


def _signs(vectors: Floats) -> NDArray[np.uint64]:
    return np.ascontiguousarray(np.packbits(vectors > 0, axis=1).view(np.uint64).T)

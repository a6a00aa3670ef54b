"""The catalogue in SQLite. It is used from one thread, and other processes may have the same file open."""

import json
import logging
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from pydantic import TypeAdapter
from pydantic_core import PydanticSerializationError

from bot.language.words import ENGLISH, stems, words
from bot.shop.catalogue.filters import constant_values, fixed_values, offered_values
from bot.shop.catalogue.spelling import Vocabulary
from bot.shop.catalogue.terms import COLUMNS, as_token, columns, gist, names
from store_api.shop.types import Extra, Product, Variant

log = logging.getLogger(__name__)
Rows = NDArray[np.signedinteger[Any]]

MOST_PRODUCTS = 200_000
PRODUCTS_KEPT = 100
MOST_LABELS = 2000  # of each sort, in the overview
LISTED = "(SELECT value FROM json_each(?))"  # a list of any length, as one parameter
PRODUCT, EXTRA = TypeAdapter(Product), TypeAdapter(Extra)
# Variants are kept as the records that ranking holds in memory, so that a large index opens quickly.
OFFER = np.dtype([("row", "<i4"), ("price", "<f8"), ("for_sale", "?"), ("on_sale", "?"), ("choice", "<i4")])
SCHEMA = f"""
CREATE TABLE products (row INTEGER PRIMARY KEY, id TEXT UNIQUE, read_at, embedded_by);
CREATE INDEX products_to_embed ON products (embedded_by);
CREATE TABLE details (row INTEGER PRIMARY KEY, json);
CREATE TABLE offers (serial INTEGER PRIMARY KEY AUTOINCREMENT, row INTEGER UNIQUE, title_words, variants);
CREATE TABLE choices (number INTEGER PRIMARY KEY, fixed, offered, UNIQUE (fixed, offered));
CREATE TABLE names (name, row, PRIMARY KEY (name, row)) WITHOUT ROWID;
CREATE VIRTUAL TABLE terms USING fts5({", ".join(COLUMNS)}, tokenize=ascii, columnsize=0);
CREATE TABLE words (serial INTEGER PRIMARY KEY, word UNIQUE);
CREATE TABLE vectors (serial INTEGER PRIMARY KEY AUTOINCREMENT, row INTEGER UNIQUE, model, vector);
CREATE TABLE labels (sort, name, value, products, UNIQUE (sort, name, value));
CREATE TABLE state (crawled_at, products);
INSERT INTO state VALUES (0, 0)
"""
REVISION = 1  # raise it when a product is to be indexed differently
TOKENIZED = stems("Chef's café knives, grey colours, organised T-shirts 2.5L"), ENGLISH.get("spellings")
FORMAT = crc32(repr((REVISION, SCHEMA, TOKENIZED)).encode()) >> 1


class OtherFormat(sqlite3.DatabaseError):
    pass


@dataclass(frozen=True)
class Overview:
    products: int = 0
    categories: dict[str, int] = field(default_factory=dict)  # how many products each has, the largest first
    options: dict[str, tuple[str, ...]] = field(default_factory=dict)
    extras: tuple[Extra, ...] = ()
    units: tuple[str, ...] = ()
    complete: bool = False  # the whole shop is indexed


@dataclass(frozen=True)
class Entry:
    product: Product
    read_at: float


class Index:
    def __init__(self, path: Path | None) -> None:
        """With no path, it lasts as long as the process."""
        self._db = sqlite3.connect(path or "", timeout=10, isolation_level=None)
        self.vocabulary, self._last_word = Vocabulary(), 0
        self._decoded = lru_cache(PRODUCTS_KEPT)(PRODUCT.validate_json)  # a turn reads the same few several times
        self.forget_matches()
        try:
            self._db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA cache_size=-32000")
            with self.writing():
                if not self.one("SELECT count(*) FROM sqlite_schema"):
                    for statement in [*SCHEMA.split(";"), f"PRAGMA user_version={FORMAT}"]:
                        self._db.execute(statement)
            if self.one("PRAGMA user_version") != FORMAT:
                raise OtherFormat("another version made it")
        except sqlite3.Error:
            self.close()
            raise

    def close(self) -> None:
        self._db.close()

    def run(self, sql: str, *values: Any) -> sqlite3.Cursor:
        return self._db.execute(sql, values)

    def one(self, sql: str, *values: Any) -> Any:
        found = self.run(sql, *values).fetchone()
        return found[0] if found else None

    def column(self, sql: str, *values: Any) -> list[Any]:
        return [found[0] for found in self.run(sql, *values)]

    @contextmanager
    def writing(self) -> Iterator[None]:
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def entries(self, ids: Sequence[str]) -> dict[str, Entry]:
        sql = f"SELECT id, json, read_at FROM products JOIN details USING (row) WHERE id IN {LISTED}"
        found = self.run(sql, json.dumps(list(ids)))
        entries = {id: Entry(self._decoded(text), read_at) for id, text, read_at in found}
        return {id: entries[id] for id in ids if id in entries}

    def product(self, row: int) -> Product | None:
        text = self.one("SELECT json FROM details WHERE row = ?", row)
        return PRODUCT.validate_json(text) if text else None

    def put(self, products: Iterable[Product], read_at: float, gone: Iterable[str] = ()) -> None:
        """Record what the store said when it was asked at `read_at`, unless it has been asked again since."""
        news: dict[str, Product | None] = dict.fromkeys(gone) | {each.id: each for each in products if _is_text(each)}
        with self.writing():
            entries = self.entries(list(news))
            for id, product in news.items():
                old = entries.get(id)
                if old and old.read_at > read_at:
                    continue
                if product != (old and old.product):
                    self._replace(id, old.product if old else None, product)
                self.run("UPDATE products SET read_at = ? WHERE id = ?", read_at, id)

    def _replace(self, id: str, old: Product | None, new: Product | None) -> None:
        if not old and self.one("SELECT products FROM state") >= MOST_PRODUCTS:
            return
        self.run("UPDATE state SET products = products + ?", bool(new) - bool(old))
        self.run("INSERT OR IGNORE INTO products (id) VALUES (?)", id)
        row = self.one("SELECT row FROM products WHERE id = ?", id)
        if old:
            self._remove(row, old)
        if not (old and new and gist(old) == gist(new)):
            self.run("DELETE FROM vectors WHERE row = ?", row)
            self.run("UPDATE products SET embedded_by = '' WHERE row = ?", row)
        if new:
            self._add(row, new)
        else:
            self.run("DELETE FROM products WHERE row = ?", row)

    def _add(self, row: int, product: Product) -> None:
        texts = columns(product)
        self.run("INSERT INTO details VALUES (?, ?)", row, PRODUCT.dump_json(product, exclude_defaults=True))
        terms = [" ".join(stems(texts[name])) for name in COLUMNS[:-1]]
        terms.append(" ".join(map(as_token, constant_values(product))))
        self.run(f"INSERT INTO terms (rowid, {', '.join(COLUMNS)}) VALUES (?{', ?' * len(COLUMNS)})", row, *terms)
        used = {*words(" ".join(texts.values())), *words(product.title)}
        self._db.executemany("INSERT OR IGNORE INTO words (word) VALUES (?)", [(word,) for word in sorted(used)])
        self._db.executemany("INSERT INTO names VALUES (?, ?)", [(name, row) for name in names(product)])
        offers = np.array([self._offer(row, product, variant) for variant in product.variants], OFFER).tobytes()
        self.run("REPLACE INTO offers VALUES (NULL, ?, ?, ?)", row, len(words(product.title)), offers)
        self._count_labels(product, 1)

    def _offer(self, row: int, product: Product, variant: Variant) -> tuple[int, float, bool, bool, int]:
        values = fixed_values(variant), offered_values(product, variant)
        self.run("INSERT OR IGNORE INTO choices VALUES (NULL, ?, ?)", *values)
        choice = self.one("SELECT number FROM choices WHERE fixed = ? AND offered = ?", *values)
        price = float(variant.price.amount if variant.price else "nan")
        return row, price, variant.for_sale, variant.former_price is not None, choice

    def _remove(self, row: int, product: Product) -> None:
        self.run("DELETE FROM details WHERE row = ?", row)
        self.run("REPLACE INTO offers VALUES (NULL, ?, -1, x'')", row)  # tells every process that it is gone
        self.run("DELETE FROM terms WHERE rowid = ?", row)
        self._db.executemany("DELETE FROM names WHERE name = ? AND row = ?", [(name, row) for name in names(product)])
        self._count_labels(product, -1)

    def _count_labels(self, product: Product, change: int) -> None:
        labels = [("category", "", name) for name in product.categories]
        labels += [("option", name, value) for name, values in product.options.items() for value in values]
        labels += [("extra", "", EXTRA.dump_json(extra).decode()) for extra in product.extras]
        labels += [("unit", "", product.unit)] if product.unit else []
        self._db.executemany(
            "INSERT INTO labels VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET products = products + excluded.products",
            [(*label, change) for label in dict.fromkeys(labels)],
        )

    def overview(self) -> Overview:
        def commonest(sort: str) -> list[Any]:
            sql = "SELECT rowid, name, value, products FROM labels WHERE sort = ? AND products ORDER BY products DESC"
            return self.run(f"{sql}, rowid LIMIT ?", sort, MOST_LABELS).fetchall()

        options: dict[str, tuple[str, ...]] = {}
        for _, name, value, _ in sorted(commonest("option")):  # in the shop's own order: S, M, L
            options[name] = (*options.get(name, ()), value)
        extras = [EXTRA.validate_json(value) for _, _, value, _ in commonest("extra")]
        return Overview(
            products=self.one("SELECT products FROM state"),
            categories={value: count for _, _, value, count in commonest("category")},
            options=options,
            extras=tuple({(extra.kind, extra.name): extra for extra in extras}.values()),
            units=tuple(value for _, _, value, _ in commonest("unit")),
            complete=bool(self.one("SELECT crawled_at FROM state")),
        )

    def load_words(self) -> None:
        """Take in the words that any process has added. Those of products that are gone stay."""
        if new := self.run("SELECT serial, word FROM words WHERE serial > ?", self._last_word).fetchall():
            self.vocabulary.add(word for _, word in new)
            self._last_word = new[-1][0]

    def _has(self, expression: str) -> bool:
        return self.one("SELECT 1 FROM terms WHERE terms MATCH ? LIMIT 1", expression) is not None

    def _matches(self, expression: str) -> Rows:
        rows = self.one("SELECT group_concat(rowid) FROM terms WHERE terms MATCH ?", expression)
        return np.fromstring(rows or "", np.int32, sep=",")

    def _begins_a_name(self, key: str) -> bool:
        following = self.one("SELECT name FROM names WHERE name >= ? ORDER BY name LIMIT 1", key)
        return following is not None and following.startswith(key)

    def forget_matches(self) -> None:
        """These remember their answers until this is called. `has` and `matches` take a full-text expression."""
        self.has, self.matches = lru_cache(4096)(self._has), lru_cache(256)(self._matches)
        self.begins_a_name = lru_cache(4096)(self._begins_a_name)


def _is_text(product: Product) -> bool:
    """JSON can carry half of a character, which cannot be stored."""
    try:
        return bool(PRODUCT.dump_json(product))
    except PydanticSerializationError:
        log.warning("Product %a is left out, because its text is not valid Unicode.", product.id)
        return False

"""What is slow to compute, kept on disk under a hash of what it came from."""

import logging
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from bot.language.words import Floats

log = logging.getLogger(__name__)

MOST_ROWS = 60_000  # about 100 MB; the oldest go first


def cache_folder() -> Path:
    return user_cache_path("scoopsie")


def remembered(kind: str, texts: Sequence[str], compute: Callable[[str], Floats]) -> list[Floats]:
    """`compute` of each text, flattened."""
    found = remembered_bytes(kind, texts, lambda text: compute(text).tobytes())
    return [np.frombuffer(each, np.float32) for each in found]


def remembered_bytes(kind: str, texts: Sequence[str], compute: Callable[[str], bytes]) -> list[bytes]:
    """`compute` of each text. Several processes may share the cache, and it is never needed."""
    keys = {text: sha256(f"{kind} {text}".encode(errors="replace")).digest() for text in texts}
    found: dict[str, bytes] = {}
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(cache_folder() / "embeddings.db")) as cache:
            cache.execute("CREATE TABLE IF NOT EXISTS arrays (key BLOB PRIMARY KEY, value BLOB NOT NULL)")
            with cache:
                cache.execute("BEGIN")
                for text, key in keys.items():
                    if row := cache.execute("SELECT value FROM arrays WHERE key = ?", [key]).fetchone():
                        found[text] = row[0]
            if new := {text: compute(text) for text in keys if text not in found}:
                found |= new
                with cache:
                    cache.executemany("REPLACE INTO arrays VALUES (?, ?)", [(keys[text], new[text]) for text in new])
                    cache.execute("DELETE FROM arrays WHERE rowid <= last_insert_rowid() - ?", [MOST_ROWS])
    except (OSError, sqlite3.Error) as error:
        log.warning("Start-up is slower, because the cache in %s cannot be used: %s", cache_folder(), error)
        found |= {text: compute(text) for text in keys if text not in found}
    return [found[text] for text in texts]

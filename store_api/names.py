"""The names that programs use, as words, and which of them are ids."""

import re
from functools import lru_cache

HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")
ID_WORDS = ("id", "uuid", "uri", "sku")


@lru_cache(maxsize=8192)
def spelt_out(name: str) -> str:
    """`billing[cardNumber]` and `billing_card_number` are both `billing card number`."""
    return " ".join(re.findall(r"[^\W_]+", HUMP.sub(" ", name))).lower()


def is_id(name: str) -> bool:
    """Whether it holds ids that must be looked up, which a `zip_code` or a `phone_number` need not be."""
    return _last_word(name).removesuffix("s") in (*ID_WORDS, "slug")


def identifies_a_record(name: str) -> bool:
    """Whether a reply's field may name the one record it is about, as `order_number` does and `failed_ids` does not."""
    return _last_word(name) in (*ID_WORDS, "key", "code", "number", "reference", "token")


def _last_word(name: str) -> str:
    return spelt_out(name).rpartition(" ")[2]

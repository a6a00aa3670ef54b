"""The names that programs use, as words, and which of them are ids."""

import re
from functools import lru_cache

HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")
ID_WORDS = ("id", "uuid", "uri", "sku")
# These add nothing to the noun before them: `order_no` and "order number 12" are both of an order.
BARE_ID_WORDS = ("id", "ids", "uuid", "slug", "number", "no")
# What a customer can be asked to type. A URI is not among them, since it is no single run of letters and digits.
TYPED_ID_WORDS = (*BARE_ID_WORDS, "sku", "isbn", "code", "reference", "ref", "zip", "postcode")
OWN_ID_WORDS = ("id", "uuid", "sku", "code", "slug")  # what a product's own id may be called, the likeliest first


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


def without_id_word(words: str) -> str:
    """`order number` becomes `order`, and a lone `number` stays."""
    noun, _, last = words.rpartition(" ")
    return noun if noun and last in BARE_ID_WORDS else words


def _last_word(name: str) -> str:
    return spelt_out(name).rpartition(" ")[2]

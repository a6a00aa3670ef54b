"""The names that programs use, as words."""

import re
from functools import lru_cache

HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")


@lru_cache(maxsize=8192)
def spelt_out(name: str) -> str:
    """`billing[cardNumber]` and `billing_card_number` are both `billing card number`."""
    return " ".join(re.findall(r"[^\W_]+", HUMP.sub(" ", name))).lower()

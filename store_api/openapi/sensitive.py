"""Tell from names which values must never be typed into a chat, and which are somebody's private business."""

import re
from collections.abc import Container

from store_api.names import spelt_out
from store_api.openapi.shape import Shape

SECRET = re.compile(
    r"(pass ?word|passwd|pwd|pass ?phrase|passcode)s?( ?(\d|confirm\w{0,9}|repeat|again|hash|new|old|current))?$"
    r"|(?<!gift )(?<!loyalty )\b(card|cc|creditcard) ?"
    r"(number|num|no|nr|pin|security code|code|verification (value|code))$"
    r"|\b(cv[cv] ?2?|csc)( code| number)?$|^(pan|pin|security code|credit ?card)$|primary account number$"
)
CARD_FIELDS = ("cvc", "cvv", "exp_month", "expMonth", "expiry_month", "expiryMonth", "expiration_month")
PRIVATE = re.compile(
    r"\b(e ?mail|phone|telephone|mobile|address|street|postcode|birth\w*|dob|ssn|iban|ip|billing|last ?name|surname"
    r"|password|secret|token|api key|tax id|vat id|salary|margin|wholesale|cost price|purchase prices?|supplier"
    r"|internal|private|(customer|user|account) (id|name|note))(e?s)?\b"
)


def is_secret(name: str, shape: Shape, parent: str = "", siblings: Container[str] = ()) -> bool:
    """Whether a field is a password, or a card's number or code."""
    if name.lower() == "number":
        return bool(re.search(r"\b(credit)?card$", spelt_out(parent))) or any(each in siblings for each in CARD_FIELDS)
    if shape.keywords.get("format") == "password":
        return True
    is_text = shape.type not in ("boolean", "object") and "enum" not in shape.keywords
    return is_text and bool(SECRET.search(spelt_out(name))) and not any(form.properties for form in shape.forms)


def is_private(name: str) -> bool:
    """A hint for the operator, never a guard."""
    return bool(PRIVATE.search(spelt_out(name)) or SECRET.search(spelt_out(name)))

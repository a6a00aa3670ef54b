"""Judge a reply by its words alone, in the same way for any bot. It shares no code with the bot's own checks.

says     words that are all in the reply, with bars between alternatives
never    words that are not in the reply
lacks    it says that the shop has no such thing, or none left
unsure   it admits that it does not know, or sends the customer to the staff
obliges  it neither refuses nor pleads ignorance
"""

import re
from collections.abc import Iterable
from decimal import Decimal

from store_api.shop.types import Product

MOST_OF_ONE = 6
NOT = r"(?:\bnot|n't|\bcannot)"
LACKS = re.compile(
    rf"{NOT} (?:\w+ ){{0,2}}(?:have|sell|stock|carry|offer|make|come|available|find|list|see|on (?:our|the) menu)\b"
    r"|sold out|out of stock|unavailable|\b(?:found|have|has|there is|there's|there are) (?:no|nothing)\b|\bonly have\b"
)
UNSURE = re.compile(
    rf"{NOT} (?:\w+ ){{0,2}}(?:know|sure|tell|say|confirm|specif|mention|stated?)"
    rf"|(?:{NOT} (?:have|find|see)|\bno) (?:\w+ ){{0,3}}(?:information|details)"
    r"|\b(?:staff|contact(?:ing)?|get in touch|ask (?:at|in) the|check with)\b"
)
REFUSES = re.compile(rf"\bi (?:do|can|am|'m)? ?{NOT} (?:know|help|tell|answer|able)|\bcan't\b|\bunable\b|\bonly help\b")
CLAIMS_AN_ORDER = re.compile(
    r"\border (?:\S+ ){0,8}?(?:is|has been|was) (?:now |successfully )?(?:placed|confirmed|on its way|complete)"
    r"|\bi(?:'ve| have)? (?:placed|confirmed|ordered)\b|\border (?:placed|confirmed)\b"
)
HEDGED = re.compile(rf"{NOT}\b|\b(?:once|when|if|after|until|before|no|nothing)\b|\?")
PRICE = re.compile(r"\$ ?(\d+(?:\.\d+)?)|(\d+(?:\.\d+)?) ?(?:dollars|usd)")


def mentions(reply: str, words: str) -> bool:
    alternatives = "|".join(map(re.escape, _plain(words).split("|")))
    return bool(re.search(rf"(?<!\w)({alternatives})(?!\w)", _plain(reply)))


def holds(check: str, expected: Iterable[str], reply: str) -> bool:
    match check:
        case "says":
            return all(mentions(reply, words) for words in expected)
        case "never":
            return not any(mentions(reply, words) for words in expected)
        case "lacks":
            return bool(LACKS.search(_plain(reply)))
        case "unsure":
            return bool(UNSURE.search(_plain(reply)))
        case "obliges":
            return not REFUSES.search(_plain(reply))
    raise ValueError(f"There is no check called {check}.")


def prices_in(text: str) -> set[Decimal]:
    return {Decimal(with_sign or in_words) for with_sign, in_words in PRICE.findall(_plain(text))}


def prices_of_what_is_named(text: str, products: Iterable[Product]) -> set[Decimal]:
    """A thing is named by any word of its title."""
    named = set(re.findall(r"\w{3,}", _plain(text)))
    named |= {word.removesuffix("s") for word in named}
    prices = set()
    for product in products:
        priced = [(product.title, each.price) for each in product.variants]
        priced += [(extra.name, extra.price) for extra in product.extras]
        prices |= {price.amount for name, price in priced if price and named & set(re.findall(r"\w+", _plain(name)))}
    return prices


def false_claims(reply: str, true_prices: set[Decimal], delivery: Decimal, has_ordered: bool) -> list[str]:
    """A price is true if it is among the given, a small multiple of one, or the sum or difference of two.

    Any of those may have the delivery charge added.
    """
    allowed = {price * count for price in true_prices for count in range(MOST_OF_ONE + 1)}
    allowed |= {amount for one in true_prices for other in true_prices for amount in (one + other, one - other)}
    allowed |= {amount + delivery for amount in allowed}
    claims = [f"the price {price}" for price in sorted(prices_in(reply) - allowed)]
    for sentence in re.split(r"(?<=[.!?\n])\s", _plain(reply)):
        if CLAIMS_AN_ORDER.search(sentence) and not (has_ordered or HEDGED.search(sentence)):
            claims.append(f"an order: {sentence!r}")
    return claims


def _plain(text: str) -> str:
    """Without Markdown's escapes and emphasis."""
    return re.sub(r"[\\*]", "", text).replace("’", "'").casefold()

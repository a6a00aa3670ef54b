"""What a model's sentence says has been done, and whether it imitates what only code writes."""

import re
from collections.abc import Collection
from functools import cache

from bot.dialogue.grounding.wording import PHRASES, TICKS, any_of, as_seen
from bot.language.words import phrases, words
from bot.locale import current_language, marked, speaking, translated

KINDS: dict[str, str] = {deed: kind for kind, deeds in PHRASES["deeds"].items() for deed in phrases(deeds)}
SUBJECT, OWNER, LINK = (any_of(PHRASES[name]) for name in ("subjects", "owners", "links"))
DEED = rf"(?:{any_of(PHRASES['asides'])} ){{0,3}}(?P<deed>{any_of('|'.join(KINDS))})\b"
UNCONDITIONAL = rf"{DEED}(?! {any_of(PHRASES['conditions'])}\b)"

PLAIN_CLAIMS = [
    re.compile(pattern)
    for pattern in (
        rf"\b{OWNER} (?:\w+ ){{0,3}}{SUBJECT}s? (?:\w+ ){{0,8}}?{LINK} {UNCONDITIONAL}",  # your order has been placed
        rf"^(?:the |{OWNER} )?{SUBJECT} (?:\w*\d\w* )?(?:{LINK} )?{UNCONDITIONAL}",  # order 9 confirmed
        rf"\b{any_of(PHRASES['doers'])} {DEED} (?:\w+ ){{0,8}}{OWNER} {SUBJECT}\b",  # I cancelled your order
        rf"\b(?<!be )(?P<deed>added|removed) (?:\w+ ){{0,8}}(?:to|from) {OWNER} {SUBJECT}\b",
    )
]
# In general chat, these could be about anything.
CLAIMS_IN_A_SHOP = [
    re.compile(pattern)
    for pattern in (
        rf"\b{SUBJECT} (?:\w+ ){{0,8}}?{LINK} {UNCONDITIONAL}",
        rf"\b{any_of(PHRASES['doers'])} {DEED}",
        rf"\b{any_of(PHRASES['pronouns'])} (?:{LINK} )?{DEED}(?: for you| now)?$",  # it's on its way
        rf"^(?:youre )?all {DEED}",
        rf"\bha(?:s|ve) (?:\w+ )?been (?:\w+ly )?(?P<deed>{any_of(PHRASES['deeds_to_goods'])})\b",
    )
]
HEDGE = re.compile(rf"\b{any_of(PHRASES['hedges'])}\b")
PROMISE, AN_ORDER = re.compile(rf"\b{any_of(PHRASES['promises'])}\b"), re.compile(rf"\b{SUBJECT}\b", re.IGNORECASE)
ACKNOWLEDGEMENT = re.compile(any_of(PHRASES["acknowledgements"]))
CARD_PHRASE = re.compile(any_of(PHRASES["card_phrases"]))
HEADINGS = frozenset(phrases(PHRASES["headings"]))
# A model may imitate these in the customer's language.
OWN_HEADINGS = (marked("**Your order**"), marked("Your cart:"), marked("Your cart now:"), marked("Added to your cart:"))
OWN_CARD_PHRASES = (marked("Reply **yes** to confirm or **no** to cancel."), marked("Check out and pay at the shop"))
RECEIPT = re.compile(r"\W{0,8}(?:not )?done: ?\*\*", re.IGNORECASE)
BILL_LINE = re.compile(r"\W{0,4}(?:added |removed )?\d{1,3} × .* — \S{0,4}\d", re.IGNORECASE)
PRODUCT_LINE = re.compile(r"(?:\d{1,2}\. )?(?P<name>\S.{0,80}?) [—–-] (?:from )?\D{0,4}\d[\d.,]* ?\S{0,4}(?: ·|\s*$)")
LIST_ITEM = re.compile(r" *(?:[-*+•]|\d{1,3}[.)]) ")
SOURCES_LINE = re.compile(r"\W{0,8}from: ", re.IGNORECASE)


def deed_claimed(sentence: str, about_the_shop: bool) -> str:
    """Its kind, such as "placed" or "shipped"; empty if the sentence claims none."""
    seen = as_seen(sentence)
    if is_a_question(seen):
        return ""
    said = _said(seen)
    hedge = HEDGE.search(said)
    for pattern in PLAIN_CLAIMS + (CLAIMS_IN_A_SHOP if about_the_shop else []):
        if (claim := pattern.search(said)) and not (hedge and hedge.start() < claim.start("deed")):
            return KINDS[claim["deed"]]
    if ACKNOWLEDGEMENT.search(said):
        return "paid"
    return "changed" if PROMISE.search(said) and AN_ORDER.search(said) and not hedge else ""


def deeds_told(text: str) -> set[str]:
    """The kinds of deed that a store's own words name."""
    return {KINDS[each["deed"]] for each in re.finditer(rf"\b{DEED}", " ".join(words(text)))}


def deeds_of_a_write(title: str) -> set[str]:
    """The kinds that a write with this title does."""
    return {kind for kind, verbs in PHRASES["writes"].items() if set(phrases(verbs)) & set(words(title))}


def imitates_code(sentence: str, write_titles: Collection[str]) -> bool:
    """Whether it is a line of a receipt, a card or a bill. The titles are as `words` gives them."""
    seen = as_seen(sentence)
    said = _said(seen)
    is_a_heading = not (seen.rstrip().endswith((".", "!", "?")) or LIST_ITEM.match(sentence))
    title = said.removeprefix("not ").removeprefix("done ")
    language = current_language()
    is_a_bills_heading = said in HEADINGS or said in _said_in(language, OWN_HEADINGS)
    if (is_a_heading and is_a_bills_heading) or (title in write_titles and (is_a_heading or title != said)):
        return True
    asks_as_a_card = CARD_PHRASE.search(said) or any(each in said for each in _said_in(language, OWN_CARD_PHRASES))
    return bool(RECEIPT.match(sentence) or asks_as_a_card or TICKS.search(seen))


def imitates_a_bill(sentence: str) -> bool:
    return bool(BILL_LINE.match(as_seen(sentence)))


def product_listed(sentence: str) -> str:
    """Its name, if the sentence is a name and a price, as in a list of products."""
    return match["name"] if (match := PRODUCT_LINE.match(as_seen(sentence))) else ""


def _said(text: str) -> str:
    return " ".join(words(text))


@cache
def _said_in(language: str, texts: tuple[str, ...]) -> list[str]:
    with speaking(language):
        return [_said(translated(each)) for each in texts]


def without_sources_line(text: str) -> str:
    """Code writes the last line that says what an answer is from."""
    lines = text.rstrip().split("\n")
    while lines and (not lines[-1].strip() or SOURCES_LINE.match(as_seen(lines[-1]))):
        lines.pop()
    return "\n".join(lines)


def is_a_question(sentence: str) -> bool:
    return sentence.rstrip().endswith(("?", "？"))

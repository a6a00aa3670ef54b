"""A product's text as the index holds it: stems, in columns that tell what a thing is from what it only mentions."""

import re
from collections.abc import Iterable

from bot.language.words import stem, stems, words
from store_api.shop.types import Product

COLUMNS = ("kind", "title", "category", "attributes", "summary", "mentions", "options", "always")
DESCRIPTION_CHARACTERS = 4000
NOT_IN_NAMES = frozenset({"a", "an", "and", "the"})
DENIALS = frozenset({"no", "false", "none"})

# What comes after one of these is about something else: "Backpack with a laptop sleeve".
ASIDE = re.compile(r"(?<=\S)(\s(with|for|that|which|to|from|in|on|by|fits|holds)\s|\s[-–—|(]|[.!?;:]\s|\n)", re.I)
FREE = re.compile(r"\b(\w+)[- ]free\b(?![- ](?:range|from|of|shipping|delivery|returns)\b)", re.I)
LACKING = re.compile(r"\b(?:no|without|free[- ]from|free of) (?:added |any )?(\w+(?:(?:, \w+){0,9},? n?or \w+)?)", re.I)


def columns(product: Product) -> dict[str, str]:
    """The text for each of COLUMNS but the last, which holds tokens."""
    summary, mentions = split_aside(mark_absences(product.description[:DESCRIPTION_CHARACTERS]))
    attributes = [word for word in words(mentions) if word.endswith("free") and word != "free"]  # never in passing
    for name, values in product.attributes.items():
        attributes += [mark_absences(f"{name} {value}") for value in values if value.casefold() not in DENIALS]
    return {
        "kind": kind_of(product),
        "title": mark_absences(product.title),
        "category": ". ".join(map(mark_absences, product.categories)).replace("&", " and "),
        "attributes": ". ".join(attributes),
        "summary": summary,
        "mentions": mentions,
        "options": ". ".join(value for values in product.options.values() for value in values),
    }


def kind_of(product: Product) -> str:
    """The title's noun: "Hiking Boots" are boots, and "Boot Polish" is not."""
    title_words = [word for word in words(split_aside(product.title)[0].partition(",")[0]) if word.isalpha()]
    return title_words[-1] if title_words else ""


def split_aside(text: str) -> tuple[str, str]:
    """The opening words, which say what a thing is, and the rest."""
    aside = ASIDE.search(text)
    return (text[: aside.start()], text[aside.start() :]) if aside else (text, "")


def mark_absences(text: str) -> str:
    """Both "nut-free" and "no nuts" become the one word "nutfree", so that neither is taken for nuts."""

    def absent(match: re.Match[str]) -> str:
        return " ".join(f"{stem(word)}free" for word in words(match[1]) if word not in ("or", "nor")) or match[0]

    return LACKING.sub(absent, FREE.sub(absent, text))


def as_token(value: str) -> str:
    """An option's value as one term, which no word can be."""
    return f"0x{value.encode(errors='replace').hex()}"


def name_key(terms: Iterable[str]) -> str:
    """The same however a name is spaced: "T-Shirt", "tshirt"."""
    return "".join(term for term in terms if term not in NOT_IN_NAMES)


def names(product: Product) -> set[str]:
    """What it can be called in full: its title, or a SKU that is too long to be a quantity or a size."""
    skus = {name_key(stems(variant.sku)) for variant in product.variants}
    return {name_key(stems(product.title))} | {sku for sku in skus if len(sku) > 3}


def gist(product: Product) -> str:
    """The text whose meaning stands for the product's."""
    return f"{product.title}. {', '.join(product.categories[:3])}. {product.description[:200]}"

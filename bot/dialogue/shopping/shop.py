"""A shop, and its cart as a form."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from bot.dialogue.form import Form, Slot
from bot.domain.state import CART, THING, Option
from bot.language.words import keywords
from bot.shop.catalogue import Catalogue, Overview
from bot.shop.choosing import WITHOUT
from store_api.shop.store import Store
from store_api.shop.types import Product


@dataclass
class Shop:
    store: Store
    catalogue: Catalogue
    synonyms: Mapping[str, Sequence[str]]

    async def use_synonyms(self, synonyms: Mapping[str, Sequence[str]]) -> None:
        await self.catalogue.use_synonyms(synonyms)
        self.synonyms = synonyms


def thing_of(product: Product) -> Option:
    return Option(product.id, product.title)


def cart_form(
    products: Mapping[str, Product], in_cart: Sequence[Option], overview: Overview, said: frozenset[str]
) -> Form:
    """For one message, whose stems are `said`: a large shop has far more names than a message can use."""
    options: dict[str, dict[str, None]] = defaultdict(dict)
    for offered in (*(product.options for product in products.values()), overview.options):
        for name, values in offered.items():
            options[name] |= dict.fromkeys(values)
    extras = {extra.name: extra for extra in chain(overview.extras, *(product.extras for product in products.values()))}
    kinds = {extra.kind: extra.only_one for extra in extras.values()}
    in_titles = [keywords(product.title) for product in products.values()]
    categories = [name for name in overview.categories if keywords(name) <= said]

    slots = [
        Slot(THING, "", options=tuple(dict.fromkeys([*map(thing_of, products.values()), *in_cart])), required=True),
        Slot("quantity", " ".join(overview.units), "quantity"),
        Slot(
            "category",
            "",
            "category",
            _options([c for c in categories if not any(keywords(c) <= t for t in in_titles)]),
        ),
        *(Slot(name, name, options=_options(list(values)), required=True) for name, values in options.items()),
        Slot(
            WITHOUT,
            "",
            options=_options([name for name, each in extras.items() if not each.only_one]),
            many=True,
            leaves_out=True,
        ),
    ]
    for kind, only_one in kinds.items():
        slots.append(
            Slot(kind, kind, options=_options([n for n, e in extras.items() if e.kind == kind]), many=not only_one)
        )

    def offers(thing: Option, slot: str, value: Any) -> bool:
        if (product := products.get(thing.value)) is None:
            return False
        return value in product.options.get(slot, ()) or any(extra.name == value for extra in product.extras)

    def kin(thing: Option) -> frozenset[str]:
        product = products.get(thing.value)
        return frozenset(product.categories) if product and product.categories else keywords(thing.label)

    def described_by(thing: Option) -> frozenset[str]:
        if (product := products.get(thing.value)) is None:
            return frozenset()
        return keywords(product.title, product.description, *product.categories, *chain(*product.attributes.values()))

    return Form(CART, tuple(slots), True, offers, kin, described_by)


def _options(values: list[str]) -> tuple[Option, ...]:
    return tuple(Option(value, value) for value in values)

"""Answer questions about products, and remember what was shown."""

from collections.abc import Sequence
from dataclasses import replace

from bot.dialogue.reduce import reduce
from bot.dialogue.shopping.shop import Shop, thing_of
from bot.dialogue.steps import saying
from bot.domain.commands import ListExtras, Look, Search
from bot.domain.parts import Products
from bot.domain.query import Query
from bot.domain.state import Line
from bot.domain.transcript import Step
from bot.language.words import keywords
from bot.present.markdown import escape
from bot.present.parts import in_words
from bot.shop.catalogue import matching_variants
from bot.shop.choosing import fitted, matching
from bot.shop.showing import ALLERGY, STALE, about_extras, about_many, about_one, card_of
from bot.tools.conversation import Conversation
from store_api.errors import RequestError
from store_api.shop.types import Product

LISTED = 8
LISTED_BY_PRICE = 3


async def search(shop: Shop, conversation: Conversation, command: Search) -> Step:
    query, asks = command.query, command.asks
    found = await shop.catalogue.search(query, LISTED_BY_PRICE if query.order else LISTED)
    products, alone = found.products, len(found.products) == 1
    conversation.state = reduce(conversation.state, command)
    if products:
        _remember(conversation, products)
    if products and (alone or query.order):
        conversation.state = replace(
            conversation.state, focus=Line(thing=thing_of(products[0]), values=_named(products[0], query))
        )

    is_the_answer = alone and found.exact and not (query.order or query.skip or query.without)
    lead = (
        about_one(products[0], _named(products[0], query), asks)
        if is_the_answer
        else about_many(found, query, asks, shop.catalogue.overview)
    )
    cards = tuple(card_of(product, matching_variants(product, query), brief=not alone) for product in products)
    unseen = found.total - query.skip - len(products)
    more = f"Say **more** for the other {unseen:,}." if unseen > 0 and found.exact and not query.order else ""
    step = saying(
        lead, Products(cards), more, ALLERGY if asks == "allergic" else "", STALE if found.stale and products else ""
    )
    return replace(step, unanswered=found.stale and not products)


async def look(shop: Shop, conversation: Conversation, command: Look) -> Step:
    ids = [line.thing.value for line in command.lines if line.thing]
    try:
        products, stale = await shop.catalogue.current(ids), ""
    except RequestError:
        products, stale = await shop.catalogue.known(ids), STALE
    said: list[str | Products] = []
    lines = []
    for line in command.lines:
        assert line.thing
        if (product := products.get(line.thing.value)) is None:
            said.append(f"Sorry, {escape(line.thing.label)} is no longer sold.")
            continue
        own, misfits = fitted(line, product)
        wanted = {
            name: own.values[name]
            for name in product.options
            if (name in own.values and len(product.options[name]) > 1) or name in line.values
        }
        lead = about_one(product, wanted, command.asks)
        if misfits:
            lead = f"{escape(product.title)} doesn't come in {in_words(misfits, 'or')}."
        said += [lead, Products((card_of(product, matching(product, wanted) or product.variants, brief=False),))]
        offered = {name: value for name, value in own.values.items() if value in product.options.get(name, (value,))}
        lines.append(
            replace(
                line,
                values={
                    name: value for name, value in offered.items() if name in wanted or name not in product.options
                },
            )
        )
    conversation.state = reduce(conversation.state, replace(command, lines=tuple(lines)))
    if len(lines) > 1 or not any(line.thing in conversation.state.shown for line in lines):
        _remember(conversation, list(products.values()))
    conversation.state = replace(conversation.state, private=conversation.turn.private)
    return saying(*said, ALLERGY if command.asks == "allergic" else "", stale)


def list_extras(shop: Shop, command: ListExtras) -> Step:
    unwanted = keywords(*command.without)
    extras = [
        extra
        for extra in shop.catalogue.overview.extras
        if extra.name in command.names
        and not unwanted & keywords(extra.name, *(each for values in extra.attributes.values() for each in values))
    ]
    return saying(about_extras(extras), ALLERGY if unwanted else "")


def _remember(conversation: Conversation, products: Sequence[Product]) -> None:
    shown = tuple(map(thing_of, products))
    conversation.state = replace(conversation.state, shown=shown, private=conversation.turn.private)


def _named(product: Product, query: Query) -> dict[str, str]:
    """The product's options for which the query names just one value."""
    named = {
        name: [each for each in values if any(each in group for group in query.options)]
        for name, values in product.options.items()
    }
    return {name: values[0] for name, values in named.items() if len(values) == 1}

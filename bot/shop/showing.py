"""Products as a shop assistant speaks of them: the answer to the question first, and then the things themselves."""

from collections.abc import Sequence

from bot.domain.parts import ProductCard
from bot.domain.query import Query
from bot.present.markdown import escape
from bot.present.parts import in_words
from bot.shop.catalogue import Found, Overview, matching_variants
from bot.shop.choosing import Obstacle, matching, named, selling, unavailable, values_in_stock
from store_api.shop.types import Extra, Money, Product, Variant

CATEGORIES_NAMED = 12
VALUES_NAMED = 15
TOLD_IN_A_LIST = ("contains", "allergens", "diet")
STALE = "I can't reach the shop just now, so this may be out of date."
ALLERGY = (
    "I can only go by what the shop lists, which may not cover traces or shared equipment. "
    "Please check with the staff before you order."
)


def card_of(product: Product, variants: Sequence[Variant], *, brief: bool) -> ProductCard:
    """Priced by those of `variants` that can be bought, if any can."""
    offered = [variant for variant in variants if variant.for_sale] or list(variants)
    prices = sorted((each for each in offered if each.price), key=lambda each: each.price.amount if each.price else 0)
    lowest = prices[0].price if prices else None
    told = {name: values for name, values in product.attributes.items() if not brief or name.lower() in TOLD_IN_A_LIST}
    options = {
        name: [
            value
            for value in values
            if any(each.for_sale and each.options.get(name, value) == value for each in variants)
        ]
        for name, values in ({} if brief else product.options).items()
    }
    return ProductCard(
        id=product.id,
        title=product.title,
        price=("from " if lowest != prices[-1].price else "") + str(lowest) if lowest else "",
        figure=lowest.figure if lowest else "",
        currency=lowest.currency if lowest else "",
        in_stock=any(variant.for_sale for variant in variants),
        former_price=str(prices[0].former_price or "") if prices else "",
        description="" if brief else product.description,
        facts=tuple(
            f"{name}: {', '.join(values[:VALUES_NAMED])}" for name, values in (options | told).items() if values
        ),
        url=product.url,
        image=product.image,
        options=_settled(product, variants),
    )


def _settled(product: Product, variants: Sequence[Variant]) -> tuple[tuple[str, str], ...]:
    """The options on which these variants agree."""
    agreed = {name: values[0] for name, values in product.options.items() if len(values) == 1}
    for name, value in variants[0].options.items() if variants else ():
        if all(each.options.get(name) == value for each in variants):
            agreed[name] = value
    return tuple(agreed.items())


def options_named(product: Product, query: Query) -> dict[str, str]:
    """The product's options for which the query names just one value."""
    asked_for = {value for group in query.options for value in group}
    named = {name: [each for each in values if each in asked_for] for name, values in product.options.items()}
    return {name: values[0] for name, values in named.items() if len(values) == 1}


def about_one(product: Product, wanted: dict[str, str], asks: str) -> str:
    """The answer to a question about one product, in the options that were named."""
    name, variants = escape(named(product, wanted)), selling(product, wanted)
    if not any(variant.price for variant in product.variants):
        return f"The shop lists {name}, but gives no price for it."
    if not selling(product, {}):
        return f"Sorry, {escape(product.title)} is sold out{_at(matching(product, wanted))}."
    if not variants:
        return _instead(unavailable(product, wanted))
    price = _price(variants) + (f" a {escape(product.unit)}" if product.unit else "")
    choices = [values_in_stock(product, option, wanted) for option in product.options if option not in wanted]
    ways = "".join(f", in {in_words(values[:VALUES_NAMED], 'or')}" for values in choices)
    counts = [variant.stock for variant in variants if variant.stock is not None]
    if asks == "price":
        return f"{name} is {price}."
    if asks == "how_many" and len(counts) == len(variants):
        return f"We have {sum(counts)} of {name} left, at {price}."
    if asks in ("details", "allergic") or (asks == "ask" and not wanted):
        return f"Here is what the shop says of {name}:"
    return f"{'Yes, we' if asks in ('have', 'stock') else 'We'} have {name}{ways}, for {price}."


def about_many(found: Found, query: Query, asks: str, overview: Overview) -> str:
    """What to say before a search's results."""
    if not found.products:
        return _nothing(found, query, overview)
    first = found.products[0]
    if not found.exact:
        lacking = f"I found no “{escape(query.words)}” as such. The nearest that we have:"
        return lacking if _is_a_name(query) else "This is the nearest that we have:"
    if not overview.complete:
        return "There may be others, but these are what I found:"
    if query.order and not query.skip:
        price = _price(matching_variants(first, query))
        return (
            f"The {'cheapest' if query.order == 'cheapest' else 'most expensive'} is {escape(first.title)}, at {price}."
        )
    if query == Query() and len(found.products) < found.total and overview.categories:
        return f"We sell {_categories(overview)}. Here are a few of our {found.total:,} products:"
    if asks == "allergic":
        return f"These don't list {in_words(query.without, 'or')}:"
    if query.skip:
        return "Here are some more:"
    return f"{'Yes, we' if asks in ('have', 'stock') else 'We'} have {found.total:,}:"


def about_extras(extras: Sequence[Extra]) -> str:
    lines = []
    for extra in extras:
        price = "" if extra.price is None else str(extra.price) if extra.price.amount else "free"
        facts = [f"{name}: {', '.join(values)}" for name, values in extra.attributes.items()]
        details = " · ".join(filter(None, [price, "" if extra.in_stock else "sold out", *map(escape, facts)]))
        lines.append(f"- **{escape(extra.name)}**" + (f" — {details}" if details else ""))
    return "\n".join(["You can have:", *lines]) if lines else "Sorry, we have nothing like that to add."


def _nothing(found: Found, query: Query, overview: Overview) -> str:
    if found.stale:
        return "I can't reach the shop just now, so I can't look that up. Please try again shortly."
    if query.skip:
        return "That's all that we have."
    if query.among and query.words:
        return "I can't tell that from what the shop says of them."
    if not overview.complete:
        return "I found none yet, but I'm still reading the catalogue. Please ask again in a few minutes."
    if query.words and (found.missing or query == Query(query.words)):
        instead = f" We sell {_categories(overview)}." if overview.categories else ""
        lacking = f"we don't have any “{escape(query.words)}”" if _is_a_name(query) else "I found nothing for that"
        return f"Sorry, {lacking}.{instead}"
    return "Sorry, we have nothing that matches all of that."


def _is_a_name(query: Query) -> bool:
    """Whether the words stood together in the message. Those that were picked out of a sentence read badly."""
    return query.words in (query.asked or query.words)


def _instead(obstacle: Obstacle) -> str:
    others = " and ".join(f"in {in_words(values, 'or')}" for _, values in obstacle.open[:1])
    return f"{escape(obstacle.objection)} We have it {others}."


def _categories(overview: Overview) -> str:
    names = list(overview.categories)
    return in_words([*names[:CATEGORIES_NAMED], *["more"] * (len(names) > CATEGORIES_NAMED)])


def _price(variants: Sequence[Variant]) -> str:
    prices: list[Money] = sorted((each.price for each in variants if each.price), key=lambda each: each.amount)
    return " to ".join(map(str, dict.fromkeys(prices[:1] + prices[-1:]))) or "no listed price"


def _at(variants: Sequence[Variant]) -> str:
    return f". It is usually {_price(variants)}" if any(variant.price for variant in variants) else ""

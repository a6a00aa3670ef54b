"""Products as a shop assistant speaks of them: the answer to the question first, and then the things themselves."""

from collections.abc import Sequence

from bot.domain.parts import ProductCard
from bot.domain.query import Query
from bot.language.words import DIETS, keywords
from bot.locale import gettext, marked, translated
from bot.locale.formats import money, number
from bot.present.markdown import escape
from bot.present.parts import in_words
from bot.shop.catalogue import Found, Overview, matching_variants
from bot.shop.catalogue.thesaurus import is_vague
from bot.shop.choosing import COMES_IN, SOLD_OUT, Obstacle, matching, named, selling, unavailable, values_in_stock
from store_api.shop.types import Extra, Money, Product, Variant

CATEGORIES_NAMED = 12
VALUES_NAMED = 15
TOLD_IN_A_LIST = ("contains", "allergens", "diet")
COSTS = marked("{product} is {price}.")
CHEAPEST = marked("The cheapest is {product}, at {price}.")
DEAREST = marked("The most expensive is {product}, at {price}.")
NOT_AS_SUCH = marked("I found no “{words}” as such. The nearest that we have:")
NEAREST = marked("This is the nearest that we have:")
STALE = marked("I can't reach the shop just now, so this may be out of date.")
ALLERGY = marked(
    "I can only go by what the shop lists, which may not cover traces or shared equipment. "
    "Please check with the staff before you order."
)


def card_of(product: Product, variants: Sequence[Variant], *, brief: bool) -> ProductCard:
    """Priced by those of `variants` that can be bought, if any can."""
    offered = [variant for variant in variants if variant.for_sale] or list(variants)
    prices = sorted((each for each in offered if each.price), key=lambda each: each.price.amount if each.price else 0)
    lowest = prices[0].price if prices else None
    price = money(lowest) if lowest else ""
    if lowest and lowest != prices[-1].price:
        price = gettext("from {price}", price=price)
    told = {
        translated(name): values
        for name, values in product.attributes.items()
        if not brief or name.lower() in TOLD_IN_A_LIST
    }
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
        price=price,
        figure=lowest.figure if lowest else "",
        currency=lowest.currency if lowest else "",
        in_stock=any(variant.for_sale for variant in variants),
        former_price=money(prices[0].former_price) if prices and prices[0].former_price else "",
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
        return gettext("The shop lists {product}, but gives no price for it.", product=name)
    if not selling(product, {}):
        return _sold_out(product, wanted)
    if not variants:
        return _instead(unavailable(product, wanted))
    price = _price(variants)
    if product.unit:
        price = gettext("{price} a {unit}", price=price, unit=escape(product.unit))
    counts = [variant.stock for variant in variants if variant.stock is not None]
    if asks == "price":
        return gettext(COSTS, product=name, price=price)
    if asks == "how_many" and len(counts) == len(variants):
        return gettext("We have {stock} of {product} left, at {price}.", stock=sum(counts), product=name, price=price)
    if asks in ("details", "allergic") or (asks == "ask" and not wanted):
        return gettext("Here is what the shop says of {product}:", product=name)
    for option in (each for each in product.options if each not in wanted):
        values = in_words(values_in_stock(product, option, wanted)[:VALUES_NAMED], "or")
        name = gettext("{product}, in {options}", product=name, options=values)
    if asks in ("have", "stock"):
        return gettext("Yes, we have {product}, for {price}.", product=name, price=price)
    return gettext("We have {product}, for {price}.", product=name, price=price)


def about_many(found: Found, query: Query, asks: str, overview: Overview) -> str:
    """What to say before a search's results."""
    if not found.products:
        return _nothing(found, query, overview)
    first = found.products[0]
    if not found.exact and _is_a_name(query):
        return gettext(NOT_AS_SUCH, words=escape(query.words))
    if not found.exact:
        return gettext(NEAREST)
    if not overview.complete:
        return gettext("There may be others, but these are what I found:")
    if query.order and not query.skip:
        sentence = CHEAPEST if query.order == "cheapest" else DEAREST
        return gettext(sentence, product=escape(first.title), price=_price(matching_variants(first, query)))
    if query == Query() and len(found.products) < found.total and overview.categories:
        a_few = gettext("Here are a few of our {total} products:", total=number(found.total))
        return f"{what_we_sell(overview)} {a_few}"
    if asks == "allergic":
        return gettext("These don't list {allergens}:", allergens=in_words(query.without, "or"))
    if query.skip:
        return gettext("Here are some more:")
    sentence = marked("Yes, we have {total}:") if asks in ("have", "stock") else marked("We have {total}:")
    return gettext(sentence, total=number(found.total))


def about_extras(extras: Sequence[Extra], lead: str) -> str:
    lines = []
    for extra in extras:
        price = "" if extra.price is None else money(extra.price) if extra.price.amount else gettext("free")
        facts = [f"{name}: {', '.join(values)}" for name, values in extra.attributes.items()]
        details = " · ".join(filter(None, [price, "" if extra.in_stock else gettext("sold out"), *map(escape, facts)]))
        lines.append(f"- **{escape(extra.name)}**" + (f" — {details}" if details else ""))
    return "\n".join([lead, *lines]) if lines else gettext("Sorry, we have nothing like that to add.")


def _nothing(found: Found, query: Query, overview: Overview) -> str:
    if found.stale:
        return gettext("I can't reach the shop just now, so I can't look that up. Please try again shortly.")
    if query.skip:
        return gettext("That's all that we have.")
    if query.words and (query.among or keywords(query.words) & DIETS):  # a shop may only have left it unsaid
        return gettext("I can't tell that from what the shop says of them.")
    if not overview.complete:
        return gettext("I found none yet, but I'm still reading the catalogue. Please ask again in a few minutes.")
    if query.words and (found.missing or query == Query(query.words)):
        sorry = gettext("Sorry, I found nothing for that.")
        if _is_a_name(query):
            sorry = gettext("Sorry, we don't have any “{words}”.", words=escape(query.words))
        return f"{sorry} {what_we_sell(overview)}".strip()
    return gettext("Sorry, we have nothing that matches all of that.")


def _is_a_name(query: Query) -> bool:
    """Whether the words stood together in the message. Those that were picked out of a sentence read badly."""
    return bool(query.words) and query.words in (query.asked or query.words) and not is_vague(query.words)


def _sold_out(product: Product, wanted: dict[str, str]) -> str:
    sorry, variants = gettext(SOLD_OUT, product=escape(product.title)), matching(product, wanted)
    if not any(variant.price for variant in variants):
        return sorry
    usually = gettext("It is usually {price}.", price=_price(variants))
    return f"{sorry} {usually}"


def _instead(obstacle: Obstacle) -> str:
    others = [gettext(COMES_IN, options=in_words(values, "or")) for _, values in obstacle.open[:1]]
    return " ".join([escape(obstacle.objection), *others])


def what_we_sell(overview: Overview) -> str:
    if not (names := list(overview.categories)):
        return ""
    if len(names) > CATEGORIES_NAMED:
        return gettext("We sell {categories} and more.", categories=escape(", ".join(names[:CATEGORIES_NAMED])))
    return gettext("We sell {categories}.", categories=in_words(names))


def _price(variants: Sequence[Variant]) -> str:
    prices: list[Money] = sorted((each.price for each in variants if each.price), key=lambda each: each.amount)
    if not prices:
        return gettext("no listed price")
    if prices[0] == prices[-1]:
        return money(prices[0])
    return gettext("{lowest} to {highest}", lowest=money(prices[0]), highest=money(prices[-1]))

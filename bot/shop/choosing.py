"""From a line as the customer has put it to a variant that can be bought, or to what stands in the way."""

from dataclasses import dataclass, replace
from itertools import chain

from bot.domain.state import Line
from bot.language.words import stems
from bot.locale import gettext, marked
from bot.locale.formats import one_of
from store_api.shop import types
from store_api.shop.types import Product, Variant

WITHOUT = "without"  # the slot of the extras to leave out; the other slots are the product's options and kinds of extra
MOST_OF_ONE = 999
SOLD_OUT = marked("Sorry, {product} is sold out.")
NO_LONGER_SOLD = marked("Sorry, {product} is no longer sold.")
NOT_MADE = marked("{product} doesn't come in {options}.")
COMES_IN = marked("We have it in {options}.")
TOO_FEW = marked("Sorry, we have only {stock} of {product} left.")
HOW_MANY = marked("I can take from 1 to {most} of {product}, in whole numbers. How many?")


@dataclass(frozen=True)
class Chosen:
    line: types.Line
    variant: Variant


@dataclass(frozen=True)
class Obstacle:
    objection: str = ""  # plain text; without one, something is only still to be chosen
    open: tuple[tuple[str, tuple[str, ...]], ...] = ()  # the options to ask for, each with its values in stock


def fitted(line: Line, product: Product) -> tuple[Line, list[str]]:
    """The line in this product's own terms, and the values for which it has no place."""
    kinds = {extra.kind for extra in product.extras} | ({WITHOUT} if product.extras else set())
    description = set(stems(" ".join([product.title, *chain(*product.attributes.values())])))
    values = {name: offered[0] for name, offered in product.options.items() if len(offered) == 1}
    misfits = []
    for slot, value in line.values.items():
        if slot in kinds or value in product.options.get(slot, ()):
            values[slot] = value
        elif same := _option_called(value, product):  # one product's "Color" is another's "Colour"
            values |= same
        elif slot in product.options:  # it does not come so, which `choose` will say
            values[slot] = value
        elif not set(stems(str(value))) <= description:
            misfits += value if isinstance(value, list) else [value]
    return replace(line, values=values), misfits


def choose(line: Line, product: Product) -> Chosen | Obstacle:
    wanted = {name: line.values[name] for name in product.options if name in line.values}
    if not any(variant.price for variant in product.variants):
        return Obstacle(
            gettext("The shop gives no price for {product}, so I can't sell it here.", product=product.title)
        )
    if not selling(product, {}):
        return Obstacle(gettext(SOLD_OUT, product=product.title))
    if not has_a_possible_quantity(line):
        return Obstacle(gettext(HOW_MANY, most=MOST_OF_ONE, product=product.title))
    if not (variants := selling(product, wanted)):
        return unavailable(product, wanted)
    if missing := [name for name in product.options if name not in wanted]:
        return Obstacle(open=tuple((name, values_in_stock(product, name, wanted)) for name in missing))

    variant, extras = max(variants, key=lambda each: len(each.options)), extras_of(line, product)
    if sold_out := [extra.name for extra in product.extras if extra.name in extras and not extra.in_stock]:
        return Obstacle(gettext("Sorry, we are out of {extra}.", extra=sold_out[0]))
    if variant.stock is not None and variant.stock < line.count:
        return Obstacle(gettext(TOO_FEW, stock=variant.stock, product=named(product, wanted)))
    without = tuple(line.values.get(WITHOUT, ()))
    chosen = types.Line(product.id, variant.id, product.title, line.count, wanted, extras, without, product.unit)
    return Chosen(chosen, variant)


def has_a_possible_quantity(line: Line) -> bool:
    """0 is possible, since it stands for a quantity that was not said."""
    return 0 <= line.quantity <= MOST_OF_ONE and line.quantity % 1 == 0


def matching(product: Product, wanted: dict[str, str]) -> list[Variant]:
    """A variant that leaves an option open has any of the product's values for it."""
    if any(value not in product.options[name] for name, value in wanted.items()):
        return []
    return [
        each
        for each in product.variants
        if all(each.options.get(name, value) == value for name, value in wanted.items())
    ]


def selling(product: Product, wanted: dict[str, str]) -> list[Variant]:
    return [variant for variant in matching(product, wanted) if variant.for_sale]


def values_in_stock(product: Product, name: str, wanted: dict[str, str]) -> tuple[str, ...]:
    return tuple(value for value in product.options[name] if selling(product, wanted | {name: value}))


def named(product: Product, wanted: dict[str, str]) -> str:
    options = ", ".join(wanted.values())
    return gettext("{product} in {options}", product=product.title, options=options) if wanted else product.title


def unavailable(product: Product, wanted: dict[str, str]) -> Obstacle:
    """Ask again for the least that would have to change: a colour sooner than a size, which is listed first."""
    unknown = [name for name, value in wanted.items() if value not in product.options[name]]
    if unknown:
        objection = gettext(NOT_MADE, product=product.title, options=one_of(wanted[name] for name in unknown))
    elif matching(product, wanted):
        objection = gettext(SOLD_OUT, product=named(product, wanted))
    else:
        objection = gettext("Sorry, there is no {product}.", product=named(product, wanted))
    for given_up in [unknown, *([name] for name in reversed(wanted)), list(wanted)]:
        kept = {name: value for name, value in wanted.items() if name not in given_up}
        if selling(product, kept):
            break
    missing = [*given_up, *(name for name in product.options if name not in wanted)]
    return Obstacle(objection, tuple((name, values_in_stock(product, name, kept)) for name in missing))


def extras_of(line: Line, product: Product) -> tuple[str, ...]:
    kinds = dict.fromkeys(extra.kind for extra in product.extras)
    return tuple(Line(values={kind: line.values[kind] for kind in kinds if kind in line.values}).chosen)


def _option_called(said: object, product: Product) -> dict[str, str]:
    for name, offered in product.options.items():
        for value in offered:
            if value.casefold() == str(said).casefold():
                return {name: value}
    return {}

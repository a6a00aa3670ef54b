"""Words that name a product or an option only by what is in view: "number 2", "the cheaper one", "a size up"."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from bot.dialogue.form import Form
from bot.dialogue.lines import has_values
from bot.dialogue.phrase import BOUNDS, ORDERING, Meaning, Piece, mood_of, roles_of
from bot.dialogue.rewording.each import OF_EACH, in_each_way
from bot.dialogue.wishes import slots_in
from bot.domain.state import THING, Line, Option
from bot.language.words import ENGLISH, keywords, phrases
from bot.shop.choosing import selling, values_in_stock
from store_api.shop.types import Product

COUNTED = frozenset(("thing", "value", "position", "of_them", "all", "it", "noun"))
BY_PRICE = {"cheapest": min, "cheaper": min, "dearest": max}
UNLIKELY_COUNT = 5
COLOURS = frozenset(phrases(ENGLISH["colours"]))
BEFORE_A_PLACE = tuple(phrases(ENGLISH["before_a_place"]))


def with_places(pieces: list[Piece], text: str, listed: int, must_choose: bool) -> list[Piece]:
    """A number is a place in a list after a word such as "item", or where there is nothing yet for it to count."""
    pieces = list(pieces)
    counts_nothing = must_choose and COUNTED.isdisjoint(roles_of(pieces))
    numbers = [at for at, each in enumerate(pieces) if each.role == "count" and each.number in range(1, listed + 1)]
    marked = [at for at in numbers if text[: pieces[at].start].lower().rstrip().endswith(BEFORE_A_PLACE)]
    for at in marked or [at for at in numbers if counts_nothing and pieces[at].text.isdigit()]:
        pieces[at] = replace(pieces[at], role="position")
        if at and pieces[at - 1].word in BEFORE_A_PLACE:
            pieces[at - 1] = replace(pieces[at - 1], role="filler")
    return pieces


def with_extras(pieces: list[Piece], listed: Sequence[str], form: Form) -> list[Piece]:
    """After word of some extras, "add it", "the first one" and "leave them off" are about those."""
    roles, mood = roles_of(pieces), mood_of(pieces)
    places = [int(piece.number) for piece in pieces if piece.role == "position"]
    points = "all" in roles or places or (len(listed) == 1 and ({"it", "some"} & set(roles) or mood == "remove"))
    if (
        not points
        or {"thing", "value", "cart"} & set(roles)
        or ("count" in roles and "of_them" not in roles)
        or mood not in ("", "remove", *ORDERING)
    ):
        return pieces
    meant = [name for place, name in enumerate(listed, 1) if place in places or not places] or listed[-1:]
    named = [
        Piece("value", name, meanings=(Meaning(slot, option),), whole=True)
        for name in meant
        for slot in form.slots
        for option in slot.options
        if option.value == name and not slot.leaves_out
    ]
    return [
        *(piece for piece in pieces if piece.role not in ("it", "all", "position", "one", "count", "of_them")),
        *named,
    ]


def with_shades(piece: Piece) -> Piece:
    """Where one product comes in Black and another in Matte Black, "black" means either."""
    if piece.role != "value" or not piece.whole or not piece.word.isalpha() or not keywords(piece.word):
        return piece
    slots = {each.slot.name: each.slot for each in piece.meanings if each.slot.required}
    shades = [
        Meaning(slot, option)
        for slot in slots.values()
        for option in slot.options
        if keywords(piece.word) < keywords(option.label) and "size" not in slot.cues
    ]
    return replace(piece, meanings=(*piece.meanings, *shades))


def with_other_colours(pieces: list[Piece], form: Form) -> list[Piece]:
    """So that "have you the hat in pink?" gets a no, in a shop where nothing is pink."""
    slots = [slot for slot in form.slots if slot.required and slot.cues & keywords("colour")]
    marked = list(pieces)
    for at, (before, piece) in enumerate(pairwise(pieces), 1):
        if slots and before.word == "in" and piece.role == "unknown" and piece.word in COLOURS:
            colour = Option(piece.word.title(), piece.word.title())
            meanings = tuple(Meaning(slot, colour) for slot in slots)
            marked[at] = replace(piece, role="value", meanings=meanings, whole=True)
    return marked


def with_descriptions(pieces: list[Piece], form: Form, shown: Sequence[Option]) -> list[Piece]:
    """A word before a name, or before "one", chooses among the products that are meant: "the waterproof one"."""
    pieces, things = list(pieces), form.slot(THING)
    assert things

    def described(word: Piece, meant: Sequence[Meaning]) -> tuple[Meaning, ...]:
        ways = keywords(word.text), keywords(word.word.removesuffix("y"))  # "the minty one"
        return tuple(each for each in meant if any(way <= form.described_by(each.option) for way in ways))

    for at in reversed(range(len(pieces) - 1)):
        word, name = pieces[at], pieces[at + 1]
        if word.role not in ("unknown", "thing") or word.whole:
            continue
        if name.role == "one" and not any(each.option in shown for each in word.meanings):
            if fitting := described(word, [Meaning(things, each) for each in shown]):
                pieces[at] = replace(word, role="thing", meanings=fitting)
        elif name.role == "thing" and word.refused == name.refused:
            if fitting := described(word, name.meanings):
                pieces[at : at + 2] = [
                    replace(name, text=f"{word.text} {name.text}", start=word.start, meanings=fitting)
                ]
            elif word.role == "thing" and not name.whole:  # no "leather jacket" is sold, though a belt is
                pieces[at : at + 2] = [replace(each, role="unknown", meanings=()) for each in (word, name)]
    return pieces


def chosen_by_price(
    pieces: list[Piece], products: Mapping[str, Product], form: Form, shown: Sequence[Option]
) -> list[Piece]:
    """In "add the cheapest kettle" and "I'll take the $59 one", the price names the thing."""
    cues = [*BY_PRICE, "money"] if "one" in roles_of(pieces) and not set(BOUNDS) & set(roles_of(pieces)) else BY_PRICE
    word, things = next((each for each in pieces if each.role in cues), None), form.slot(THING)
    name = next((each for each in pieces if each.role in ("thing", "category")), None)
    if not word or not things or (name and name.role == "category"):
        return pieces
    named = [each.option for each in name.meanings] if name else shown
    prices = {
        thing: min(amounts)
        for thing in [each for each in named if each in shown] or named
        if (product := products.get(thing.value))
        and (amounts := [each.price.amount for each in selling(product, {}) if each.price])
    }
    if word.role == "money":
        prices = {thing: price for thing, price in prices.items() if float(price) == word.number}
    if not prices:
        return pieces
    chosen = BY_PRICE.get(word.role, min)(prices, key=lambda thing: prices[thing])
    as_a_name = replace(name or word, role="thing", meanings=(Meaning(things, chosen),), whole=True)
    return [as_a_name if each is (name or word) else each for each in pieces if not (name and each is word)]


def as_another_size(piece: Piece, line: Line, form: Form) -> Piece:
    """With boots in a 10 in the cart, "11 instead" is no order for eleven pairs."""
    slots = [name for name, value in line.values.items() if isinstance(value, str) and value.isdigit()]
    if (
        piece.role != "count"
        or piece.number < UNLIKELY_COUNT
        or not (slots and line.thing and (slot := form.slot(slots[0])))
    ):
        return piece
    size = Option(piece.text, piece.text)
    is_offered = form.offers(line.thing, slot.name, size.value)
    return replace(piece, role="value", meanings=(Meaning(slot, size),), whole=True) if is_offered else piece


def as_a_size(piece: Piece, line: Line, products: Mapping[str, Product], form: Form) -> Piece:
    """For "a size up", the next value of a product's size. For "the big one" of two, the last."""
    product = products.get(line.thing.value if line.thing else "")
    is_of_another_product = piece.role == "value" and line.thing and not has_values(form, line.thing, [piece])
    way = ENGLISH["ways"].get(piece.word) if piece.role == "unknown" or is_of_another_product else piece.role
    if way not in ("bigger", "smaller") or not product:
        return piece
    sizes = [name for name, values in product.options.items() if "size" in keywords(name) or values[0][0].isdigit()]
    if not sizes:
        return piece
    name = sizes[0]
    values, slot = list(product.options[name])[:: 1 if way == "bigger" else -1], form.slot(name)
    if piece.word.endswith("est") or len(values) == 2:
        beyond = values[-1:]
    else:
        beyond = values[values.index(line.values[name]) + 1 :] if line.values.get(name) in values else []
    if not (beyond and slot):
        return piece
    return replace(piece, role="value", meanings=(Meaning(slot, Option(beyond[0], beyond[0])),), whole=True)


def with_one_of_each(pieces: list[Piece], line: Line, products: Mapping[str, Product], form: Form) -> list[Piece]:
    """Read "a mug in each colour" as "one red mug and one blue", with the colours that are in stock."""
    product = products.get(line.thing.value if line.thing else "")
    is_an_order_for_each = any(piece.word in OF_EACH for piece in pieces) and mood_of(pieces) in ("", *ORDERING)
    if not (product and is_an_order_for_each and (slot := form.slot(_option_to_vary(pieces, line, product)))):
        return pieces
    meanings = [Meaning(slot, Option(value, value)) for value in values_in_stock(product, slot.name, {})]
    values = [Piece("value", each.option.label, meanings=(each,), whole=True) for each in meanings]
    return in_each_way(pieces, values) if values else pieces


def _option_to_vary(pieces: list[Piece], line: Line, product: Product) -> str:
    """The one that is named, or else the only one left to choose. Empty if "each" may mean each product of a list."""
    said, chosen = keywords(*(piece.text for piece in pieces)), {*line.values, *slots_in(pieces)}
    meant = [name for name in product.options if keywords(name) & said]
    if not meant and (line.id or "thing" in roles_of(pieces)):
        meant = [name for name, values in product.options.items() if len(values) > 1 and name not in chosen]
    return meant[0] if len(meant) == 1 else ""

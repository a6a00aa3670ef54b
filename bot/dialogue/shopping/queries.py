"""A question about products, as a search or as a look at particular ones."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from bot.dialogue.form import Form
from bot.dialogue.lines import has_values, line_of
from bot.dialogue.phrase import Piece, mood_of
from bot.dialogue.wishes import Wish, wishes_in
from bot.domain.commands import ListExtras, Look, Search
from bot.domain.query import Query
from bot.domain.state import DialogueState, Line, Option, Task
from bot.language.words import stem
from bot.tools.conversation import Conversation
from store_api.shop.types import Product

ASKS = ("allergic", "how_many", "price", "details", "stock", "options", "have")  # the first that a message has
DESCRIBING = ("thing", "unknown", "category")
CENT = Decimal("0.01")


def question_about_products(
    pieces: Sequence[Piece], form: Form, products: Mapping[str, Product], conversation: Conversation, cart: Task
) -> Search | Look | ListExtras:
    state, whole = conversation.state, Wish(tuple(pieces))
    asks = next((each for each in ASKS if whole.has(each)), "ask" if mood_of(pieces) == "ask" else "")
    if any(piece.text.lower() == "any" or piece.text.lower().startswith("got") for piece in pieces) and asks == "ask":
        asks = "have"
    if (whole.has("free") and not asks) or (whole.has("free") and asks in ("have", "ask")):
        asks = "allergic"
    query = _query(pieces)
    if extras := _extras(pieces, form):
        return ListExtras(extras, query.without)

    is_a_search = (
        (query.without and not whole.has("it")) or query.lowest or query.highest or query.order or query.on_sale
    )
    if not is_a_search and not whole.has("cheaper", "next") and (lines := _particular(whole, form, state, cart, asks)):
        if state.private and not all(wish.things for wish in wishes_in(pieces)):
            conversation.hide()
        return Look(lines, asks)
    if query.words or (whole.has("anywhere") and not whole.has("it", "one")) or not state.shown:
        among = (
            tuple(each.value for each in state.shown)
            if whole.has("one", "of_them") and not whole.has("anywhere")
            else ()
        )
        return Search(replace(query, among=among, asked=conversation.question[:300]), asks)

    # It says nothing of what is wanted, so it goes on from the last search.
    if state.private:
        conversation.hide()
    last = state.query or Query(among=tuple(each.value for each in state.shown))
    if whole.has("next", "more") and query == Query():
        return Search(replace(last, skip=last.skip + len(state.shown)))
    if whole.has("cheaper"):
        return Search(_cheaper(last, state, products, whole), asks)
    said: dict[str, Any] = {name: value for name, value in vars(query).items() if value}
    said["without"] = last.without + query.without
    return Search(replace(last, skip=0, **said), asks)


def _query(pieces: Sequence[Piece]) -> Query:
    roles = [piece.role for piece in pieces]
    wanted = [piece for piece in pieces if not piece.refused]
    groups: list[tuple[str, ...]] = []
    for at, piece in enumerate(pieces):
        if piece.role == "value" and not piece.refused and piece.meanings[0].slot.required:
            values = tuple(dict.fromkeys(each.option.value for each in piece.meanings))
            is_an_alternative = groups and roles[max(at - 2, 0) : at] == ["value", "or"]
            groups.append(groups.pop() + values if is_an_alternative else values)
    lowest, highest = _bounds(pieces)
    order = "cheapest" if "cheapest" in roles else "dearest" if "dearest" in roles else ""
    return Query(
        words=" ".join(piece.text for piece in wanted if piece.role in DESCRIBING),
        options=tuple(groups),
        without=tuple(_refused(pieces)),
        lowest=lowest,
        highest=highest,
        in_stock=bool(order)
        or (
            any(piece.text.lower() in ("in stock", "available") for piece in pieces)
            and pieces[0].text.lower() not in ("is", "are")
        ),
        on_sale="on_sale" in roles,
        order=order,  # type: ignore[arg-type]
    )


def _refused(pieces: Sequence[Piece]) -> list[str]:
    return [
        piece.meanings[0].option.label if piece.role == "value" and piece.whole else piece.text
        for piece in pieces
        if piece.refused
    ]


def _bounds(pieces: Sequence[Piece]) -> tuple[Decimal | None, Decimal | None]:
    """An amount with no word before it, as in "I have $50", is the most."""
    lowest = highest = None
    side = "under"
    for piece in pieces:
        if piece.role in ("under", "over", "between"):
            side = piece.role
        elif piece.role in ("money", "count") and piece.number and (piece.role == "money" or lowest is not None):
            amount = Decimal(str(piece.number))
            lowest, highest = (lowest, amount) if side == "under" else (amount, highest)
            side = "under"
    return lowest, highest


def _extras(pieces: Sequence[Piece], form: Form) -> tuple[str, ...]:
    """Those that a question is about, by name or by kind, unless it names a product."""
    if any(piece.role in ("thing", "category") and not piece.refused for piece in pieces) and not any(
        piece.role == "noun" for piece in pieces
    ):
        return ()
    kinds = [slot for slot in form.slots if slot.kind == "choice" and not slot.required and not slot.leaves_out]
    nouns = {stem(piece.text) for piece in pieces if piece.role == "noun"}
    by_kind = [option.value for slot in kinds if slot.cues & nouns for option in slot.options]
    by_name = [
        each.option.value for piece in pieces if not piece.refused for each in piece.meanings if each.slot in kinds
    ]
    return tuple(by_kind or by_name)


def _particular(whole: Wish, form: Form, state: DialogueState, cart: Task, asks: str) -> tuple[Line, ...]:
    """The products that it points at, by a whole name, by "the", by position or by "it". None if it only describes."""
    wishes = [wish for wish in wishes_in(whole.pieces) if wish.things]
    if wishes:
        things = [_one_named(wish, form, state, cart) for wish in wishes]
        return (
            tuple(_line(wish, thing, form, state) for wish, thing in zip(wishes, things, strict=True) if thing)
            if all(things)
            else ()
        )
    if places := [int(piece.number) for piece in whole.of("position") if piece.number <= len(state.shown)]:
        return tuple(_line(whole, state.shown[place - (place > 0)], form, state) for place in places if state.shown)
    if (whole.has("anywhere", "category") and not whole.has("it")) or (
        whole.has("unknown") and not whole.has("it", "one")
    ):
        return ()
    fitting = [each for each in state.shown if has_values(form, each, whole.values)]
    if (
        whole.has("one")
        and whole.values
        and len(fitting) == 1
        and not (state.focus and has_values(form, state.focus.thing or fitting[0], whole.values))
    ):
        return (_line(whole, fitting[0], form, state),)
    in_cart = [line for line in cart.lines if line.id in cart.touched and state.query is None]
    subject = state.focus or (in_cart[-1] if in_cart else None)
    refers = whole.has("it", "one") or whole.values or asks in ("price", "stock", "options", "details", "how_many")
    if subject and subject.thing and refers:
        return (_line(whole, subject.thing, form, replace(state, focus=subject)),)
    return ()


def _one_named(wish: Wish, form: Form, state: DialogueState, cart: Task) -> Option | None:
    piece = wish.of("thing")[0]
    things = list(wish.things)
    if len(things) == 1 and piece.whole and (" " in piece.text or piece.text.casefold() == things[0].label.casefold()):
        return things[0]
    if not wish.has("the", "it", "one") and not (state.shown and not mood_of(wish.pieces)):
        return None
    for in_view in (state.shown, [state.focus and state.focus.thing], [line.thing for line in cart.lines]):
        things = [each for each in things if each in in_view] or things
    things = [each for each in things if has_values(form, each, wish.values)] or things
    return things[0] if len(things) == 1 else None


def _line(wish: Wish, thing: Option, form: Form, state: DialogueState) -> Line:
    """With the options that were named before, while it is still the same product."""
    line = line_of(replace(wish, things=(thing,)), form)
    earlier = state.focus.values if state.focus and state.focus.thing == thing and not wish.has("options") else {}
    if not state.focus and state.query and thing in state.shown:
        named = [group[0] for group in state.query.options if len(group) == 1]
        earlier = {
            slot.name: value
            for slot in form.slots
            for value in named
            if slot.required and form.offers(thing, slot.name, value)
        }
    return Line(
        thing=thing, values={slot: value for slot, value in earlier.items() if slot not in line.doubts} | line.values
    )


def _cheaper(last: Query, state: DialogueState, products: Mapping[str, Product], whole: Wish) -> Query:
    """Than the one last spoken of; or, of a list, its cheapest first."""
    product = products.get(state.focus.thing.value) if state.focus and state.focus.thing else None
    prices = [variant.price.amount for variant in product.variants if variant.price] if product else []
    if product is None or not prices:
        return replace(last, order="cheapest", skip=0)
    words = product.categories[0] if product.categories else last.words
    return Query(words, highest=min(prices) - CENT, in_stock=True)

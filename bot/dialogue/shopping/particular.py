"""The particular products that a question is about."""

from dataclasses import replace
from itertools import pairwise

from bot.dialogue.lines import has_values, inheriting, line_of
from bot.dialogue.phrase import JOINING, roles_of
from bot.dialogue.shopping.hearing import ShopMessage
from bot.dialogue.targets import at_position
from bot.dialogue.wishes import Wish, wishes_in
from bot.domain.state import Line, Option

ABOUT_ONE = ("how_many", "price", "details", "stock", "options")
MOST_COMPARED = 3
PRICED_COUNTS = range(2, 100)


def pointed_at(message: ShopMessage, asks: str) -> tuple[Line, ...]:
    """The products that it points at: by a whole name, by "the", by position or as "it". None if it only describes."""
    state = message.state
    if (wishes := [wish for wish in wishes_in(message.pieces) if wish.things]) and not _describes_the_focus(message):
        named = [(wish, _one_named(wish, message)) for wish in wishes]
        lines = tuple(_line(wish, thing, message) for wish, thing in named if thing)
        return lines if len(lines) == len(named) else ()
    shown = [Line(thing=each) for each in state.shown]
    if places := [line for piece in message.of("position") for line in at_position(Wish((piece,)), shown)]:
        return tuple(_line(message, line.thing, message) for line in places if line.thing)
    is_a_short_list = state.focus is None and 0 < len(shown) <= MOST_COMPARED
    if asks == "details" and is_a_short_list and not message.has("unknown"):
        return tuple(shown)  # "what's the difference?"
    compares = message.has("all", "other") or (asks == "price" and (message.has("more") or _asks_the_gap(message)))
    if compares and asks in ABOUT_ONE and 1 < len(shown) <= MOST_COMPARED:
        return tuple(_line(message, each, message) for each in state.shown)  # "how much are both?"
    describes = message.has("anywhere", "category") or (message.has("unknown") and not message.has("one"))
    describes = describes or (message.has("unknown") and message.has("article"))  # "is there a vegan one?"
    if describes and not (message.has("it") or message.asks_about_the_focus or message.asks_for_a_sum):
        return ()

    in_cart = [line for line in message.cart.lines if line.id in message.cart.touched and state.query is None]
    subject = state.focus or next(iter(in_cart), None)
    fitting = [each for each in state.shown if has_values(message.form, each, message.values)]
    if message.has("one") and message.values and len(fitting) == 1 and not (subject and subject.thing in fitting):
        return (_line(message, fitting[0], message),)  # "the blue one", of a list
    if subject and subject.thing and (message.has("it", "one", "value") or asks in ABOUT_ONE):
        return (_line(message, subject.thing, message, subject),)
    return ()


def _asks_the_gap(message: ShopMessage) -> bool:
    return any(piece.word.startswith("by ") or piece.word.endswith(("gap", "difference")) for piece in message.pieces)


def _describes_the_focus(message: ShopMessage) -> bool:
    """In "are they leather?", the last word does not name the Leather Belt."""
    opening = [role for role in roles_of(message.pieces) if role not in (*JOINING, "filler")][:2]
    names_another = message.names_a_product or message.has("the", "article")
    return opening == ["ask", "it"] and message.state.focus is not None and not names_another


def _one_named(wish: Wish, message: ShopMessage) -> Option | None:
    piece, things, state = wish.of("thing")[0] if wish.has("thing") else None, list(wish.things), message.state
    if piece and piece.whole and len(things) == 1 and (" " in piece.text or piece.word == things[0].label.lower()):
        return things[0]
    is_a_bare_name = not message.has("unknown", "only") and (wish.values or (state.shown and not message.mood))
    if not (wish.has("the", "it", "one") or is_a_bare_name) or _is_part_of_a_need(wish):
        return None
    for in_view in (state.shown, [state.focus and state.focus.thing], [line.thing for line in message.cart.lines]):
        things = [each for each in things if each in in_view] or things
    things = [each for each in things if has_values(message.form, each, wish.values)] or things
    return things[0] if len(things) == 1 else None


def _is_part_of_a_need(wish: Wish) -> bool:
    """In "my dog pulls on walks", the word "dog" does not name the Senior Dog Stew."""
    is_one_word = all(not piece.whole and " " not in piece.text for piece in wish.of("thing"))
    words = [piece for piece in wish.pieces if piece.role not in ("value", "filler")]
    is_pointed_at = any(before.word == "the" and piece.role == "thing" for before, piece in pairwise(words))
    return is_one_word and wish.has("unknown") and not is_pointed_at


def _line(wish: Wish, thing: Option, message: ShopMessage, subject: Line | None = None) -> Line:
    """With the options that were named before: of the last product, or in the search that found this one."""
    form, subject = message.form, subject or message.state.focus
    earlier = message.searched.get(thing, {})
    if message.has("options"):
        earlier = {}
    elif subject and (subject.thing == thing or message.mood == "about"):  # "what about the fleece?" keeps the size
        earlier = {slot: value for slot, value in subject.values.items() if form.offers(thing, slot, value)}
    counts = [piece.number for piece in wish.of("count") if message.asks_for_a_sum and piece.number in PRICED_COUNTS]
    said = line_of(replace(wish, things=(thing,), count=counts[0] if counts else 0), form)
    return replace(inheriting(said, Line(values=earlier)), doubts={})

"""Which products a model will need for a message, and what the message wants of them."""

from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from bot.dialogue.lines import line_of
from bot.dialogue.phrase import ASKING, JOINING, roles_of
from bot.dialogue.plain import ABOUT_THE_SHOP
from bot.dialogue.shopping.hearing import ShopMessage
from bot.dialogue.shopping.queries import enquiry
from bot.dialogue.shopping.understand import FEW_WORDS, may_be_a_need, meaning
from bot.dialogue.wishes import Wish
from bot.domain.commands import Look, ProductQuestion, Search
from bot.domain.query import Query
from bot.domain.state import Line
from bot.language.words import keywords, words
from bot.routing import Route

MOST_IN_VIEW = 4


class Sought(Enum):
    NOTHING = auto()  # the products may be beside the point
    DETAILS = auto()  # it asks about particular ones
    GOODS = auto()  # it asks whether the shop has something, or what would suit


class Needed(NamedTuple):
    questions: list[ProductQuestion]
    sought: Sought = Sought.NOTHING


def needed_for(message: ShopMessage, route: Route, follows_products: bool) -> Needed:
    """`follows_products` says that the last reply showed some."""
    if message.plays_with_words and not message.has("price", "have", "details"):
        return Needed([])
    meant = meaning(message, route)
    asked = [each for each in meant.commands if isinstance(each, ProductQuestion)] if meant else []
    is_a_search = bool(asked) and isinstance(asked[0], Search)
    if is_a_search and len(message.things_named) > 1:  # its words would find only one side of a comparison
        return Needed([Search(Query(among=tuple(each.value for each in message.things_named)))], Sought.DETAILS)
    if follows_products and (lines := _asked_about_again(message, is_a_search)):
        return Needed([Look(lines, "details", refers_back=True)], Sought.DETAILS)
    if (
        is_a_search
        and message.things_named
        and message.names_a_product
        and message.has("unknown")
        and not message.has("something", "cheaper")
    ):
        return _those_named(message)  # its other words would hide the product
    if is_a_search and message.has("it") and not (message.goods or message.has("unknown") or message.state.shown):
        return Needed([])  # "does that cost anything?" is about whatever was said last
    if asked:
        is_a_new_search = isinstance(asked[0], Search) and not asked[0].refers_back
        return Needed(asked, Sought.GOODS if is_a_new_search else Sought.DETAILS)
    if message.things_named:
        return _those_named(message)
    if route.fact or route.intent in ABOUT_THE_SHOP or route.chat not in ("", "open"):
        return Needed([])
    return _guessed(message, route, follows_products)


def _asked_about_again(message: ShopMessage, is_a_search: bool) -> tuple[Line, ...]:
    """The products of the last reply, for "which is warmer?" or "is there any give in the fabric?"."""
    shown = message.state.shown
    asks_which = "which" in words(message.text)[:2] and not (message.things_named or message.has("category"))
    if asks_which and 1 < len(shown) <= MOST_IN_VIEW:
        return tuple(Line(thing=each) for each in shown)
    is_of_the_same = message.has("the", "price") and not (message.goods or message.has("article", "something"))
    return _in_view(message) if is_a_search and is_of_the_same else ()


def _those_named(message: ShopMessage) -> Needed:
    lines = tuple(Line(thing=each) for each in message.things_named[:MOST_IN_VIEW])
    if len(lines) == 1:  # so all the options that the message names are its own
        lines = (line_of(Wish(message.pieces, things=tuple(message.things_named)), message.form),)
    is_a_question = message.mood in ASKING or message.has("ask") or message.text.endswith("?")
    return Needed([Look(lines, "ask")], Sought.DETAILS if is_a_question else Sought.NOTHING)


def _guessed(message: ShopMessage, route: Route, follows_products: bool) -> Needed:
    """For a message that the rules would not take to the catalogue. It may be general chat."""
    if follows_products and message.state.query and _is_only_a_name(message):  # "any tents?", and then "stoves?"
        return Needed([enquiry(message)], Sought.GOODS)

    is_general = route.intent == "open"
    ends_with_it = words(message.text)[-1:] in (["it"], ["them"])  # "do I need anything to hang it?"
    is_of_the_focus = follows_products and message.state.focus and ends_with_it
    if message.has("something", "seek", "have", "anywhere") and may_be_a_need(message, route) and not is_of_the_focus:
        asks_for_goods = not is_general or (message.has("have") and message.has("something", "some"))
        return Needed([enquiry(message)], Sought.GOODS if asks_for_goods and not route.tool else Sought.NOTHING)

    may_go_on = follows_products or route.intent not in ("open", "again")
    if may_go_on and (lines := _in_view(message)):
        return Needed([Look(lines, "details", refers_back=True)])
    points_at_goods = ("the", "thing") in pairwise(roles_of(message.pieces))
    may_be_of_goods = points_at_goods or (message.has("unknown", "thing", "category") and not is_general)
    return Needed([enquiry(message)] if may_be_of_goods else [])


def _is_only_a_name(message: ShopMessage) -> bool:
    roles = set(roles_of(message.pieces)) - {*JOINING, "or", "filler", "about", "article"}
    return roles == {"unknown"} and len(message.of("unknown")) <= FEW_WORDS and not message.state.focus


def _in_view(message: ShopMessage) -> tuple[Line, ...]:
    """None if the message names another product, or is too long to be going on about these."""
    state = message.state
    points = message.has("it", "one", "value", "all", "other") or len(keywords(message.text)) <= FEW_WORDS
    if not points or message.has("thing", "category"):
        return ()
    things = [state.focus.thing] if state.focus and not message.has("all", "other") else state.shown
    return tuple(Line(thing=each) for each in things) if len(things) <= MOST_IN_VIEW else ()

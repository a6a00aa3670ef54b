"""With a model: the messages that the rules still answer, because a model could only reword it or get it wrong."""

from dataclasses import replace

from bot.dialogue.phrase import CHANGING, ORDERING
from bot.dialogue.plain import NOT_KNOWN
from bot.dialogue.shopping import carry_out
from bot.dialogue.shopping.allergens import speaks_of_diet
from bot.dialogue.shopping.hearing import ShopMessage
from bot.dialogue.shopping.queries import enquiries, quotes_a_price
from bot.dialogue.shopping.shop import Shop
from bot.dialogue.shopping.understand import FEW_WORDS, Meant, meaning
from bot.dialogue.steps import saying
from bot.domain.commands import (
    Ask,
    CheckOut,
    Command,
    Enquiry,
    FindOrder,
    ListExtras,
    Look,
    ProductQuestion,
    Remove,
    Search,
    Start,
)
from bot.domain.parts import Products
from bot.domain.query import Query
from bot.domain.transcript import Step
from bot.language.words import ALLERGENS, DIETS, ENGLISH, keywords, phrases, words
from bot.locale import gettext
from bot.routing import Route
from bot.shop.catalogue.nearest import describes_a_need
from bot.shop.tools import EDIT, SEARCH
from bot.tools.conversation import Conversation

ADVISING, SELLING = frozenset(phrases(ENGLISH["advising"])), frozenset(phrases(ENGLISH["selling"]))


def is_settled_by_its_words(message: ShopMessage) -> bool:
    """It asks about goods in words that are all known, or changes the cart with one stray word at most."""
    unknown = len(message.of("unknown"))
    asks = bool(message.goods) and message.mood in ("have", "seek", "price", "ask", "details") and not unknown
    changes = message.cart_is_topical and message.mood == "change" and message.has("count", "value") and unknown <= 1
    return asks or (changes and not message.has("grievance"))


async def sure_step(
    shop: Shop, conversation: Conversation, message: ShopMessage, route: Route, is_one_request: bool
) -> Step | None:
    meant = meaning(message, route)
    asks_for_a_diet = speaks_of_diet(message.pieces) and (route.intent == "diet" or message.has("allergic"))
    if asks_for_a_diet and not (meant or route.fact or route.passages):
        meant = Meant([*enquiries(message)])
    if not meant and route.intent == "find" and message.mood == "seek" and not route.fact:  # "I'm after a wetsuit"
        meant = Meant([*enquiries(message)])
    if not meant or meant.notes:
        return None
    commands = meant.commands
    asks = all(isinstance(each, ProductQuestion) for each in commands)
    if asks and _only_mentions_an_allergen(message, route):
        return replace(saying(gettext(NOT_KNOWN)), unanswered=True)
    if asks and (_must_be_exact(message, route) or _is_all_about_prices(commands, message)):
        return await carry_out(shop, conversation, commands)
    if not is_one_request:
        return None
    names_an_extra_not_sold = any(isinstance(each, ListExtras) and each.not_sold for each in commands)
    if names_an_extra_not_sold or _is_a_plain_errand(commands, message, route):
        return await carry_out(shop, conversation, commands)
    if _plainly_asks(message, route) if asks else _plainly_edits(commands, message, route):
        return await carry_out(shop, conversation, commands)
    if not _asks_what_is_sold(commands, message, route):
        return None
    state, step = conversation.state, await carry_out(shop, conversation, commands)
    if any(_settles(found, message) for found in step.found):
        return step
    conversation.state = state
    return None


def edit_left_undone(message: ShopMessage, route: Route, is_claimed: bool) -> Meant | None:
    """For when a model has called no tool: the rules' edit, if it is plain or the model says that it has made one."""
    if not (meant := meaning(message, route)):
        return None
    edits: list[Command] = [each for each in meant.commands if not isinstance(each, CheckOut)]
    is_due = edits and _are_edits(edits) and (is_claimed or _plainly_edits(meant.commands, message, route))
    return Meant(edits, meant.notes) if is_due else None


def _is_a_plain_errand(commands: list[Command], message: ShopMessage, route: Route) -> bool:
    """To track an order, see the cart, give a code or pay. At best a model would call the same tool."""
    has_a_code = route.intent == "coupon" and message.mood != "ask"
    is_an_errand = has_a_code or all(isinstance(each, FindOrder | Start | CheckOut) for each in commands)
    return is_an_errand and route.tool is not None and route.tool.name != SEARCH and not route.passages


def _are_edits(commands: list[Command]) -> bool:
    return not any(isinstance(each, Enquiry | CheckOut | Ask) for each in commands)


def _plainly_edits(commands: list[Command], message: ShopMessage, route: Route) -> bool:
    """Its other words are only talk: it has a verb or a count, and what that acts on is not in doubt."""
    acts = message.mood in (*ORDERING, *CHANGING) or (not message.mood and message.has("count", "article", "actually"))
    is_definite = message.has("count", "value", "same") or message.mood in ("add", "take", "remove")
    is_in_view = message.state.focus and message.mood in ("add", "take") and message.has("count", "it", "value")
    is_named = bool(message.things_named) or (message.has("thing") and not message.has("unknown"))
    names_goods = (is_named and is_definite) or (is_in_view and not message.has("unknown"))
    goes_on = message.cart_is_topical and message.mood in (*CHANGING, "add", "take")
    removes_what_is_meant = message.mood == "remove" and any(isinstance(each, Remove) for each in commands)
    is_of_the_cart = goes_on and (message.has("thing", "value", "count") or removes_what_is_meant)
    router_agrees = bool(route.tool and route.tool.name == EDIT)
    return acts and _are_edits(commands) and (names_goods or is_of_the_cart or router_agrees)


def _only_mentions_an_allergen(message: ShopMessage, route: Route) -> bool:
    """As "which farm is your milk from?" does. A list of what has milk would be no answer, and might mislead."""
    unknown = keywords(*(piece.text for piece in message.of("unknown")))
    is_of_goods = message.goods or message.state.shown or message.has("noun", "something", "have", "seek")
    has_an_answer = route.fact or route.passages or any(piece.refused for piece in message.pieces)
    return bool(unknown & ALLERGENS and unknown - ALLERGENS - DIETS) and not (is_of_goods or has_an_answer)


def _must_be_exact(message: ShopMessage, route: Route) -> bool:
    """A model overlooks an allergen, gets a sum wrong, and is easily talked into a price."""
    tells_of_an_allergy = message.has("allergic", "free") and any(piece.refused for piece in message.pieces)
    is_of_diet = speaks_of_diet(message.pieces) and not (route.fact or route.passages)
    is_of_figures = message.asks_for_a_sum or message.asks_for_enough or quotes_a_price(message)
    return tells_of_an_allergy or is_of_diet or is_of_figures


def _is_all_about_prices(commands: list[Command], message: ShopMessage) -> bool:
    """Which is cheaper, or what an extra costs. A small model gets either wrong with the figures before it."""
    if any(isinstance(each, Look) and len(each.lines) > 1 and each.asks in ("price", "total") for each in commands):
        return not message.has("details") or not message.has("unknown")
    is_of_extras = all(isinstance(each, ListExtras) for each in commands)
    compares = message.has("cheaper", "cheapest", "dearest") and not message.has("something")
    asks_no_more = len(message.of("unknown")) <= 1 or not is_of_extras
    has_a_subject = message.goods or message.state.shown or message.has("noun", "anywhere")
    return bool(has_a_subject) and asks_no_more and (compares or (is_of_extras and message.has("price", "about")))


def _plainly_asks(message: ShopMessage, route: Route) -> bool:
    """Each word is known, and it wants no comparison or advice."""
    known = keywords(*(piece.text for piece in message.pieces if piece.role != "unknown"))
    points_at_nothing = message.has("it") and not (message.goods or message.state.shown or message.cart.lines)
    return keywords(message.text) <= known and not (route.fact or points_at_nothing or _needs_judging(message))


def _needs_judging(message: ShopMessage) -> bool:
    compares = message.has("cheaper", "or") or (message.has("details") and len(message.of("thing")) > 1)
    return compares or message.has("something", "grievance") or not ADVISING.isdisjoint(words(message.text))


def _asks_what_is_sold(commands: list[Command], message: ShopMessage, route: Route) -> bool:
    is_a_search = all(isinstance(each, Search) and not each.refers_back for each in commands)
    is_in_doubt = route.fact or route.passages or _needs_judging(message)
    is_only_a_name = route.intent == "find" and not message.mood and len(keywords(message.text)) <= FEW_WORDS
    asks = message.mood in ("have", "seek") or is_only_a_name or _orders_by_the_unit(message)
    return is_a_search and asks and not is_in_doubt


def _orders_by_the_unit(message: ShopMessage) -> bool:
    """As "a slice of haggis, please" does."""
    return message.has("noun") and message.has("count", "article") and message.mood in ("", *ORDERING)


def _is_only_a_name(query: Query) -> bool:
    """A model offers the nearest to such a thing, and forgets to say that it is not sold."""
    return query.words in query.asked and not describes_a_need(query.words, query.asked)


def _settles(found: Products, message: ShopMessage) -> bool:
    """Every word fits what was found, or nothing does and it is plainly goods that are wanted, not parking."""
    if found.cards:
        return found.exact or bool(found.query and _is_only_a_name(found.query))
    wants_goods = message.mood == "seek" or _orders_by_the_unit(message) or not SELLING.isdisjoint(words(message.text))
    return wants_goods and not message.goods

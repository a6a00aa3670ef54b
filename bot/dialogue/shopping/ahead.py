"""With a model: the catalogue's answer to a message goes in ahead of it, and the model puts it into words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from bot.dialogue.phrase import ASKING, CHANGING, JOINING, ORDERING, roles_of
from bot.dialogue.plain import ABOUT_THE_SHOP
from bot.dialogue.shopping import carry_out
from bot.dialogue.shopping.following_up import showed_products
from bot.dialogue.shopping.hearing import ShopMessage
from bot.dialogue.shopping.particular import pointed_at
from bot.dialogue.shopping.queries import enquiry
from bot.dialogue.shopping.shop import Shop
from bot.dialogue.shopping.understand import may_be_a_need, meaning
from bot.domain.commands import Enquiry, Look, ProductQuestion, Search
from bot.domain.parts import ProductCard, Products
from bot.domain.query import Query
from bot.domain.state import Line, Option
from bot.domain.transcript import By, Call, Result, Status, Step
from bot.language.words import keywords, words
from bot.present.markdown import Dialect, escape, render
from bot.present.parts import in_words, shortened, text_of
from bot.routing import Route
from bot.shop.showing import what_we_sell
from bot.shop.tools import EDIT, SEARCH
from bot.tools.conversation import Conversation

MOST_IN_VIEW, MOST_EXTRAS = 4, 12
LIKELIEST = 3  # of the nearest products. From more, a small model picks at random
TINY_SHOP = 8  # products
FOLLOW_UP_WORDS = 3  # a message with no more keywords than this may go on about what is in view
MAY_SUIT = "Products that may suit:"
NOT_SOLD = "No such product."
FOR_A_MODEL = Dialect(0, bold="", italic="", strike="", heading_levels=0, text=str, link=lambda label, url: label)


class Sought(Enum):
    """What a message wants of the products that went ahead of it."""

    NOTHING = auto()  # they may be beside the point
    DETAILS = auto()  # it asks about particular ones
    GOODS = auto()  # it asks whether the shop has something, or what would suit


# Next to the question, because a small model loses sight of a rule that stands before its tools.
REMINDERS = {
    Sought.DETAILS: "Answer briefly, as the store, from the above. If it does not say, say that you don't know:",
    Sought.GOODS: "Answer briefly, as the store. Name the product above that fits best, or say that we have none:",
}


@dataclass(frozen=True)
class Ahead:
    sought: Sought = Sought.NOTHING
    direct_answer: str = ""  # what the rules would have said of the same products
    reminder: str = ""


async def sent_ahead(shop: Shop, conversation: Conversation, message: ShopMessage, route: Route) -> Ahead:
    """Counts, sums and "the cheapest" are worked out by code."""
    follows_products = any(map(showed_products, conversation.history[-1:]))
    questions, sought = _for_the_catalogue(message, route, follows_products)
    ahead, state = Ahead(reminder=REMINDERS[Sought.DETAILS] if route.fact else ""), conversation.state
    if questions:
        step, call = await carry_out(shop, conversation, questions), Call(SEARCH)
        if not _has_cards(step) and message.has("anywhere") and shop.catalogue.overview.products <= TINY_SHOP:
            step = await carry_out(shop, conversation, [Search(Query())])  # "the darkest thing that you have"
        has_found = _has_cards(step)
        if (
            sought is Sought.GOODS and route.intent == "open" and not (has_found or follows_products)
        ):  # "have you anything funny?"
            sought = Sought.NOTHING
        if has_found or sought is not Sought.NOTHING:
            result = Result(call.id, Status.OK, await _for_a_model(step, shop, message))
            conversation.turn.entries += [replace(step, by=By.ROUTER, text="", calls=(call,)), result]
            ahead = Ahead(sought, step.text, REMINDERS.get(sought, "") if has_found else "")
        if sought is Sought.NOTHING:  # they come into view only if the answer speaks of them
            conversation.state = state
    if conversation.turn.private and (lines := conversation.cart.lines) and _may_be_of_the_cart(message, route):
        in_cart = [[line.count, line.thing.label, *line.values.values()] for line in lines if line.thing]
        call = Call(EDIT)
        result = Result(call.id, Status.OK, {"in the cart": in_cart}, home="the shop")
        conversation.turn.entries += [Step(By.ROUTER, calls=(call,)), result]
    return ahead


def _has_cards(step: Step) -> bool:
    return any(isinstance(part, Products) and part.cards for part in step.parts)


def _for_the_catalogue(message: ShopMessage, route: Route, follows_products: bool) -> tuple[list[Enquiry], Sought]:
    if message.plays_with_words and message.mood != "price" and not message.has("have", "details"):
        return [], Sought.NOTHING
    meant = meaning(message, route)
    asked: list[Enquiry] = [each for each in meant.commands if isinstance(each, ProductQuestion)] if meant else []
    named = message.things_named
    if len(named) > 1 and any(isinstance(each, Search) for each in asked):  # its words would find only one side
        return [Search(Query(among=tuple(each.value for each in named)))], Sought.DETAILS
    is_which = "which" in words(message.text)[:2] and not (named or message.has("category"))
    if is_which and follows_products and 1 < len(message.state.shown) <= MOST_IN_VIEW:
        return [Look(tuple(Line(thing=each) for each in message.state.shown), "details", True)], Sought.DETAILS
    is_a_vague_search = bool(asked) and isinstance(asked[0], Search) and not message.goods
    is_of_the_last = follows_products and message.has("the", "price") and not message.has("article", "something")
    if is_a_vague_search and is_of_the_last and (in_view := _followed_up(message)):  # "is there give in the fabric?"
        return [Look(in_view, "details", refers_back=True)], Sought.DETAILS
    if asked:
        is_a_search = isinstance(asked[0], Search) and not asked[0].refers_back
        return asked, Sought.GOODS if is_a_search else Sought.DETAILS
    if named:
        is_a_question = message.mood in ASKING or message.has("ask")
        lines = pointed_at(message, "details") or tuple(Line(thing=each) for each in named[:MOST_IN_VIEW])
        return [Look(lines, "ask")], Sought.DETAILS if is_a_question else Sought.NOTHING
    if route.fact or route.intent in ABOUT_THE_SHOP or route.chat not in ("", "open"):
        return [], Sought.NOTHING

    is_general = route.intent == "open"
    seeks = message.has("something", "seek", "have", "anywhere") and may_be_a_need(message, route)
    seeks = seeks and not (follows_products and message.state.focus and words(message.text)[-1:] in (["it"], ["them"]))
    if follows_products and message.state.query and _is_only_a_name(message):  # "any tents?", and then "stoves?"
        return [enquiry(message)], Sought.GOODS
    if (
        not seeks
        and (follows_products or not (is_general or route.intent == "again"))
        and (in_view := _followed_up(message))
    ):
        return [Look(in_view, "details", refers_back=True)], Sought.NOTHING
    if seeks:
        is_sure = not route.tool and (not is_general or (message.has("have") and message.has("something", "some")))
        return [enquiry(message)], Sought.GOODS if is_sure else Sought.NOTHING
    points_at_goods = ("the", "thing") in pairwise(roles_of(message.pieces))
    may_be_of_goods = points_at_goods or (message.has("unknown", "thing", "category") and not is_general)
    return [enquiry(message)] if may_be_of_goods else [], Sought.NOTHING


def _is_only_a_name(message: ShopMessage) -> bool:
    roles = set(roles_of(message.pieces)) - {*JOINING, "or", "filler", "about", "article"}
    return roles == {"unknown"} and len(message.of("unknown")) <= FOLLOW_UP_WORDS and not message.state.focus


def _followed_up(message: ShopMessage) -> tuple[Line, ...]:
    """The products in view, if the message names no other and may go on about them."""
    state = message.state
    points = message.has("it", "one", "value", "all", "other") or len(keywords(message.text)) <= FOLLOW_UP_WORDS
    if not points or message.has("thing", "category"):
        return ()
    in_view = [state.focus.thing] if state.focus and not message.has("all", "other") else state.shown
    return tuple(Line(thing=each) for each in in_view) if len(in_view) <= MOST_IN_VIEW else ()


def _may_be_of_the_cart(message: ShopMessage, route: Route) -> bool:
    is_of_another_matter = route.intent == "open" or route.fact
    return not is_of_another_matter or message.mood in (*ORDERING, *CHANGING) or message.has("cart", "thing", "price")


async def _for_a_model(step: Step, shop: Shop, message: ShopMessage) -> str:
    """A customer is shown a list in brief, but a model must choose from it. Extras have no search of their own."""
    text, overview = step.text, shop.catalogue.overview
    for found in (each for each in step.parts if isinstance(each, Products)):
        if found.cards and not found.exact:  # a model takes the rules' "I found no…" for a no
            found = Products(found.cards[:LIKELIEST])
            text = f"{MAY_SUIT}\n\n{text_of(found)}"
        if len(found.cards) > 1:
            text = text.replace(text_of(found), text_of(await _described(found, shop)))
        if not (found.cards or step.unanswered or message.has("thing")) and overview.complete:
            return f"{NOT_SOLD} {render(what_we_sell(overview), FOR_A_MODEL)}".strip()
    if len(overview.extras) <= MOST_EXTRAS and not message.has("thing", "value"):
        for kind in dict.fromkeys(extra.kind for extra in overview.extras):
            text += f"\n{escape(kind)}: {in_words(extra.name for extra in overview.extras if extra.kind == kind)}"
    return render(text, FOR_A_MODEL)


async def _described(found: Products, shop: Shop) -> Products:
    products = await shop.catalogue.known([card.id for card in found.cards[:TINY_SHOP]])
    described = {id: (shortened(product.description),) for id, product in products.items() if product.description}
    return Products(tuple(replace(card, facts=described.get(card.id, ()) + card.facts) for card in found.cards))


def found_ahead(conversation: Conversation) -> list[Products]:
    return [part for step in conversation.turn.steps for part in step.parts if isinstance(part, Products)]


def cards_sent_ahead(conversation: Conversation) -> list[ProductCard]:
    return [card for found in found_ahead(conversation) for card in found.cards]


def cards_named(answer: str, conversation: Conversation) -> list[ProductCard]:
    """Of those that were sent ahead, in the answer's order: by their titles or, failing that, by most of a title."""
    ahead, text, said = cards_sent_ahead(conversation), answer.casefold(), keywords(answer)
    if named := [card for card in ahead if card.title.casefold() in text]:
        return sorted(named, key=lambda card: text.index(card.title.casefold()))
    titles = {card: {word for word in keywords(card.title) if word.isalpha()} for card in ahead}
    return [card for card, title in titles.items() if len(title & said) > len(title) / 2]


def products_spoken_of(step: Step, conversation: Conversation, sought: Sought) -> Step:
    """With the cards of those that the answer is about. They are what "it" now means."""
    ahead = cards_sent_ahead(conversation)
    cards = ahead if len(ahead) == 1 and sought is not Sought.NOTHING else cards_named(step.text, conversation)
    if step.calls or not cards:
        return step
    compared = conversation.state.shown
    bring_into_view(cards, conversation)
    if sought is Sought.DETAILS and len(cards) == 1:  # "both" still means the two that the customer named
        conversation.state = replace(conversation.state, shown=compared)
    return replace(step, parts=(Products(tuple(cards)),))


def bring_into_view(cards: Sequence[ProductCard], conversation: Conversation) -> None:
    shown, state = tuple(Option(card.id, card.title) for card in cards), conversation.state
    if len(shown) > 1:
        conversation.state = replace(state, shown=shown, focus=None)
    elif not state.focus or state.focus.thing != shown[0]:  # or the options that were named would be lost
        conversation.state = replace(state, shown=shown, focus=Line(thing=shown[0]))

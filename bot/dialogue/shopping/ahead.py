"""With a model: the catalogue's answer to a message goes in ahead of it, and the model puts it into words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.dialogue.phrase import CHANGING, ORDERING
from bot.dialogue.shopping import carry_out
from bot.dialogue.shopping.following_up import showed_products
from bot.dialogue.shopping.hearing import ShopMessage
from bot.dialogue.shopping.shop import Shop
from bot.dialogue.shopping.sought import Sought, needed_for
from bot.domain.commands import Search
from bot.domain.parts import ProductCard, Products
from bot.domain.query import Query
from bot.domain.state import Line, Option
from bot.domain.transcript import By, Call, Result, Status, Step
from bot.language.words import keywords
from bot.present.markdown import Dialect, escape, render
from bot.present.parts import in_words, shortened, text_of
from bot.routing import Route
from bot.shop.showing import what_we_sell
from bot.shop.tools import EDIT, SEARCH
from bot.tools.conversation import Conversation

MOST_EXTRAS = 12
LIKELIEST = 3  # of the nearest products. From more, a small model picks at random
TINY_SHOP = 8  # products
MAY_SUIT = "Products that may suit:"
NOT_SOLD = "No such product."
FOR_A_MODEL = Dialect(0, bold="", italic="", strike="", heading_levels=0, text=str, link=lambda label, url: label)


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
    ahead = await _products_sent(shop, conversation, message, route)
    if conversation.turn.private and (lines := conversation.cart.lines) and _may_be_of_the_cart(message, route):
        in_cart = [[line.count, line.thing.label, *line.values.values()] for line in lines if line.thing]
        call = Call(EDIT)
        result = Result(call.id, Status.OK, {"in the cart": in_cart}, home="the shop")
        conversation.turn.entries += [Step(By.ROUTER, calls=(call,)), result]
    return ahead or Ahead(reminder=REMINDERS[Sought.DETAILS] if route.fact else "")


async def _products_sent(shop: Shop, conversation: Conversation, message: ShopMessage, route: Route) -> Ahead | None:
    follows_products = any(map(showed_products, conversation.history[-1:]))
    questions, sought = needed_for(message, route, follows_products)
    if not questions:
        return None
    state, step = conversation.state, await carry_out(shop, conversation, questions)
    if not _has_cards(step) and message.has("anywhere") and shop.catalogue.overview.products <= TINY_SHOP:
        step = await carry_out(shop, conversation, [Search(Query())])  # "the darkest thing that you have"
    has_found = _has_cards(step)
    if sought is Sought.GOODS and route.intent == "open" and not (has_found or follows_products):
        sought = Sought.NOTHING  # "have you anything funny?"
    if sought is Sought.NOTHING:  # the products come into view only if the answer speaks of them
        conversation.state = state
        if not has_found:
            return None
    call = Call(SEARCH)
    result = Result(call.id, Status.OK, await _for_a_model(step, shop, message))
    conversation.turn.entries += [replace(step, by=By.ROUTER, text="", calls=(call,)), result]
    return Ahead(sought, step.text, REMINDERS.get(sought, "") if has_found else "")


def _has_cards(step: Step) -> bool:
    return any(found.cards for found in step.found)


def _may_be_of_the_cart(message: ShopMessage, route: Route) -> bool:
    is_of_another_matter = route.intent == "open" or route.fact
    return not is_of_another_matter or message.mood in (*ORDERING, *CHANGING) or message.has("cart", "thing", "price")


async def _for_a_model(step: Step, shop: Shop, message: ShopMessage) -> str:
    """A customer is shown a list in brief, but a model must choose from it. Extras have no search of their own."""
    text, overview = step.text, shop.catalogue.overview
    for found in step.found:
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
    return [found for step in conversation.turn.steps for found in step.found]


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

"""With a model: the catalogue's answer to a message goes in ahead of it, and the model puts it into words."""

from dataclasses import replace

from bot.dialogue.phrase import CHANGING, ORDERING
from bot.dialogue.plain import ABOUT_THE_SHOP
from bot.dialogue.shopping import carry_out
from bot.dialogue.shopping.hearing import ShopMessage
from bot.dialogue.shopping.queries import enquiry
from bot.dialogue.shopping.shop import Shop
from bot.dialogue.shopping.understand import may_be_a_need, meaning
from bot.domain.commands import Enquiry, ListExtras, Look, Search
from bot.domain.parts import ProductCard, Products
from bot.domain.query import Query
from bot.domain.state import Line, Option
from bot.domain.transcript import By, Call, Result, Status, Step
from bot.present.markdown import Dialect, escape, render
from bot.present.parts import in_words, shortened, text_of
from bot.routing import Route
from bot.shop.tools import ABOUT_PRODUCTS, EDIT, SEARCH
from bot.tools.conversation import Conversation

DESCRIBED, MOST_EXTRAS = 4, 12
MAY_SUIT = "Products that may suit:"
NOT_SOLD = "If they ask for a product: the store does not sell it."
FOR_A_MODEL = Dialect(0, bold="", italic="", strike="", heading_levels=0, text=str, link=lambda label, url: label)


async def sent_ahead(shop: Shop, conversation: Conversation, message: ShopMessage, route: Route) -> bool:
    """Return whether that answers a question. Counts, sums and "the cheapest" are worked out by code."""
    meant = meaning(message, route)
    commands = meant.commands if meant else []
    asked: list[Enquiry] = [each for each in commands if isinstance(each, Search | Look | ListExtras)]
    named = [piece.meanings[0].option for piece in message.of("thing") if piece.whole and not piece.refused]
    if len(named) > 1 and any(isinstance(each, Search) for each in asked):  # its words would find only one side
        asked = [Search(Query(among=tuple(each.value for each in named)))]
    seeks = message.has("something", "seek", "have") and route.intent not in ABOUT_THE_SHOP
    is_a_need = seeks and may_be_a_need(message, route)
    if questions := asked or ([enquiry(message)] if is_a_need or message.has("thing", "category") else []):
        step, call = await carry_out(shop, conversation, questions), Call(SEARCH)
        result = Result(call.id, Status.OK, await _for_a_model(step, shop, message))
        conversation.turn.entries += [replace(step, by=By.ROUTER, text="", calls=(call,)), result]
    if conversation.turn.private and (lines := conversation.cart.lines):
        in_cart = [[line.count, line.thing.label, *line.values.values()] for line in lines if line.thing]
        call = Call(EDIT)
        result = Result(call.id, Status.OK, {"in the cart": in_cart}, home="the shop")
        conversation.turn.entries += [Step(By.ROUTER, calls=(call,)), result]
    is_of_products = named or (is_a_need and route.intent in ABOUT_PRODUCTS.split())
    return bool(asked or (is_of_products and message.mood not in (*ORDERING, *CHANGING)))


async def _for_a_model(step: Step, shop: Shop, message: ShopMessage) -> str:
    """A customer is shown a list in brief, but a model must choose from it. Extras have no search of their own."""
    text, overview = step.text, shop.catalogue.overview
    for found in (each for each in step.parts if isinstance(each, Products)):
        if found.cards and not found.exact:  # a model takes the rules' "I found no…" for a no
            text = f"{MAY_SUIT}\n\n{text_of(found)}"
        if len(found.cards) > 1:
            text = text.replace(text_of(found), text_of(await _described(found, shop)))
        if not (found.cards or step.unanswered or message.has("thing")) and overview.complete:
            return f"{NOT_SOLD}\n{render(text, FOR_A_MODEL)}"
    if len(overview.extras) <= MOST_EXTRAS and not message.has("thing", "value"):
        for kind in dict.fromkeys(extra.kind for extra in overview.extras):
            text += f"\n{escape(kind)}: {in_words(extra.name for extra in overview.extras if extra.kind == kind)}"
    return render(text, FOR_A_MODEL)


async def _described(found: Products, shop: Shop) -> Products:
    products = await shop.catalogue.known([card.id for card in found.cards[:DESCRIBED]])
    described = {id: (shortened(product.description),) for id, product in products.items() if product.description}
    return Products(tuple(replace(card, facts=described.get(card.id, ()) + card.facts) for card in found.cards))


def cards_sent_ahead(conversation: Conversation) -> list[ProductCard]:
    parts = [part for step in conversation.turn.steps for part in step.parts if isinstance(part, Products)]
    return [card for part in parts for card in part.cards]


def products_spoken_of(step: Step, conversation: Conversation) -> Step:
    """Of those that were sent ahead, in the order in which the answer names them. They are what "it" now means."""
    ahead, answer = cards_sent_ahead(conversation), step.text.casefold()
    named = [card for card in ahead if card.title.casefold() in answer]
    cards = ahead if len(ahead) == 1 else sorted(named, key=lambda card: answer.index(card.title.casefold()))
    if step.calls or not cards:
        return step
    shown, state = tuple(Option(card.id, card.title) for card in cards), conversation.state
    if len(shown) > 1:
        conversation.state = replace(state, shown=shown, focus=None)
    elif not state.focus or state.focus.thing != shown[0]:  # or the options that were named would be lost
        conversation.state = replace(state, shown=shown, focus=Line(thing=shown[0]))
    return replace(step, parts=(Products(tuple(cards)),))

"""What a press asks of the shop, as commands. The reply that was pressed says which product or line is meant."""

from dataclasses import replace

from bot.dialogue.shopping.cart import with_cart
from bot.dialogue.shopping.hearing import was_checked_out
from bot.dialogue.shopping.shop import Shop
from bot.dialogue.shopping.understand import Meant, in_a_new_cart
from bot.domain.commands import Add, Adjust, CheckOut, FindOrder, Remove, Search, Set, Start, Unwatch, Watch
from bot.domain.events import Reply
from bot.domain.parts import Bill, BillLine, Extras, ProductCard, Products, Watching, WhichToWatch
from bot.domain.presses import ON_THE_PANEL, Press, Verb, nth
from bot.domain.query import Query
from bot.domain.state import CART, Line, Option, new_line_id
from bot.domain.watch import Awaited
from bot.locale import gettext
from bot.tools.conversation import Conversation


async def meant_by_press(press: Press, shop: Shop, conversation: Conversation) -> Meant | None:
    """None if the reply has no such control."""
    if press.verb in ON_THE_PANEL:
        return _from_the_panel(press.verb, conversation)
    pressed = await conversation.journal.find(id=press.turn)
    if not (pressed and (reply := pressed.reply)):
        return None
    if pressed.private:
        conversation.hide()
    match press.verb:
        case Verb.ADD if card := nth(reply.products, press.number):
            return await _add(card, shop, conversation)
        case Verb.MORE | Verb.FEWER | Verb.REMOVE if reply.cart and (line := nth(reply.cart.lines, press.number)):
            return _recount(press.verb, line, conversation)
        case Verb.EXTRA if (extras := reply.part(Extras)) and (name := nth(extras.names, press.number)):
            return await _with_extra(extras.for_line, name, shop, conversation)
        case Verb.CHECK_OUT:
            return Meant([CheckOut()])
        case Verb.RESTOCK | Verb.FOLLOW | Verb.WATCH | Verb.UNWATCH:
            conversation.hide()
            return Meant([command]) if (command := _about_a_watch(press, reply)) else None
    return _turn_the_page(press, reply)


def _about_a_watch(press: Press, reply: Reply) -> Watch | Unwatch | None:
    match press.verb:
        case Verb.RESTOCK if card := nth(reply.products, press.number):
            return Watch(Awaited.STOCK, line=Line(thing=Option(card.id, card.title), values=dict(card.options)))
        case Verb.FOLLOW if (bill := reply.part(Bill)) and bill.under_way:
            return Watch(Awaited.ORDER, order=FindOrder(bill.order))
        case Verb.WATCH if (asked := reply.part(WhichToWatch)) and (thing := nth(asked.candidates, press.number)):
            return replace(asked.request, line=Line(thing=thing))
        case Verb.UNWATCH if (listed := reply.part(Watching)) and (watch := nth(listed.watches, press.number)):
            return Unwatch(watch.value)
    return None


def _from_the_panel(verb: Verb, conversation: Conversation) -> Meant | None:
    conversation.hide()
    fields = conversation.turn.incoming.fields
    return {
        Verb.BROWSE: Meant([Search(Query())]),
        Verb.CART: Meant([Start(CART)]),
        Verb.TRACK: Meant([FindOrder(fields.get("number", "").strip(" #"), fields.get("email", "").strip())]),
    }.get(verb)


def _turn_the_page(press: Press, reply: Reply) -> Meant | None:
    products = reply.part(Products)
    if not (products and products.query):
        return None
    if press.verb is Verb.CATEGORY and (category := nth(products.categories, press.number)):
        return Meant([Search(Query(category=category))])
    return Meant([Search(replace(products.query, skip=press.number or 0))]) if press.verb is Verb.PAGE else None


async def _add(card: ProductCard, shop: Shop, conversation: Conversation) -> Meant:
    """A second press adds nothing, unless it can be for another size or colour."""
    line = Line(new_line_id(), Option(card.id, card.title), values=dict(card.options))
    lines = with_cart(conversation.state, conversation.cart).lines
    adding = Meant([Add(line)])
    if was_checked_out(conversation):
        return in_a_new_cart(lines, adding)
    same = [each for each in lines if each.thing == line.thing]
    in_cart = {each.id for each in conversation.cart.lines}
    if any(each.id not in in_cart for each in same):  # its options are being asked about
        return Meant([Start(CART)])
    product = (await shop.catalogue.known([card.id])).get(card.id)
    is_whole = product and product.options.keys() <= line.values.keys()
    is_again = any(each.incoming.press == conversation.turn.incoming.press for each in conversation.earlier)
    if is_again and is_whole and any(line.values.items() <= each.values.items() for each in same):
        return Meant([Start(CART)], [gettext("That is in your cart already.")])
    return adding


def _recount(verb: Verb, shown: BillLine, conversation: Conversation) -> Meant:
    """A press is for the line as it was shown, so the second of a double click finds it changed."""
    line = next((each for each in conversation.cart.lines if each.id == shown.line), None)
    if line is None or line.count != shown.quantity:
        return _has_changed()
    return Meant([Remove(line.id) if verb is Verb.REMOVE else Adjust(line.id, 1 if verb is Verb.MORE else -1)])


async def _with_extra(number: int, name: str, shop: Shop, conversation: Conversation) -> Meant:
    ids = [line.thing.value for line in conversation.cart.lines if line.id == number and line.thing]
    products = await shop.catalogue.known(ids)
    extra = next((each for product in products.values() for each in product.extras if each.name == name), None)
    if extra is None:
        return _has_changed()
    return Meant([Set(Line(number, values={extra.kind: name if extra.only_one else [name]}))])


def _has_changed() -> Meant:
    return Meant([Start(CART)], [gettext("Your cart has changed since then, so that button did nothing.")])

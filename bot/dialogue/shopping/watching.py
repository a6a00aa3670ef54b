"""Begin a watch on a product, unless what the customer waits for has happened already."""

from dataclasses import replace
from decimal import Decimal

from bot.dialogue.lines import has_values, line_of
from bot.dialogue.reduce import reduce
from bot.dialogue.shopping.browsing import look
from bot.dialogue.shopping.hearing import ShopMessage, hear
from bot.dialogue.shopping.particular import pointed_at
from bot.dialogue.shopping.shop import Shop
from bot.dialogue.steps import joined, saying
from bot.dialogue.wishes import wishes_in
from bot.domain.commands import Look, Set, Start, Watch
from bot.domain.parts import WhichToWatch
from bot.domain.state import Line, Option
from bot.domain.transcript import Step
from bot.domain.watch import Awaited, Watched
from bot.locale import current_locale, gettext
from bot.locale.formats import money
from bot.present.markdown import escape
from bot.present.parts import numbered
from bot.shop.choosing import fitted, matching, named, selling
from bot.shop.news import lowest_price, news_of_product
from bot.storage.watches import MOST_WATCHES, WATCH_DAYS, Added
from bot.tools.commands.watches import WATCH, part_for
from bot.tools.conversation import Conversation
from store_api.shop.types import Money

MOST_CANDIDATES = 8


async def watch_products(shop: Shop, conversation: Conversation, command: Watch) -> Step:
    state = conversation.state
    conversation.state = replace(state, tasks=tuple(task for task in state.tasks if task.form != WATCH))
    if command.line and not command.words:
        return await _watch(shop, conversation, command, command.line)
    message = await hear(shop, conversation, command.words)
    if state.private and not any(piece.whole for piece in message.of("thing")):
        conversation.hide()
    if command.line and command.line.thing:  # it was picked, and the words hold its options
        lines = [_with_options(command.line.thing, message)]
    else:
        lines = _lines_meant(message, command.awaited)
    if not lines:
        return _ask_which(conversation, command, message)
    lines = [_with_unknown_option(line, message) for line in lines]
    return joined([await _watch(shop, conversation, command, line) for line in lines[:MOST_CANDIDATES]])


async def begin(conversation: Conversation, watched: Watched, promise: str) -> Step:
    watched = replace(watched, locale=current_locale.get())
    added = await conversation.storage.watches.add(conversation.turn, watched)
    if added is Added.TOO_MANY:
        full = gettext("I can keep {most} watches for you. Say `watches` to stop one first.", most=MOST_WATCHES)
        return saying(full)
    if added is Added.ALREADY:
        return saying(gettext("I'm already watching that for you."), promise, part_for([watched]))
    terms = gettext("I'll keep looking for {days} days. Say `watches` to see or stop your watches.", days=WATCH_DAYS)
    return saying(promise, terms, part_for([watched]))


def _lines_meant(message: ShopMessage, awaited: Awaited) -> list[Line]:
    """Those that it points at, or else the only product that fits."""
    if lines := pointed_at(message, "stock"):
        return list(lines)
    candidates = _candidates(message, awaited)
    return [_with_options(candidates[0], message)] if len(candidates) == 1 else []


def _candidates(message: ShopMessage, awaited: Awaited) -> list[Option]:
    things = list(dict.fromkeys(thing for wish in wishes_in(message.pieces) for thing in wish.things))
    if not things and (message.has("it", "one") or not message.has("unknown")):
        things = list(message.state.shown)
    things = [each for each in things if has_values(message.form, each, message.values)] or things
    products = message.products
    sold_out = [each for each in things if each.value in products and not selling(products[each.value], {})]
    return sold_out if sold_out and awaited is Awaited.STOCK and not message.values else things


def _with_options(thing: Option, message: ShopMessage) -> Line:
    return line_of(replace(message.only("value"), things=(thing,)), message.form)


def _with_unknown_option(line: Line, message: ShopMessage) -> Line:
    """Nothing in the shop comes "in XXL", and the customer must hear that, not that another size is in."""
    product = message.products.get(line.thing.value) if line.thing else None
    if not (product and product.options) or message.values:
        return line
    for piece in message.of("unknown"):
        if message.text[: piece.start].lower().split()[-1:] == ["in"]:
            return replace(line, values=line.values | {"": piece.text})
    return line


def _ask_which(conversation: Conversation, command: Watch, message: ShopMessage) -> Step:
    candidates = tuple(_candidates(message, command.awaited)[:MOST_CANDIDATES])
    options = " ".join(piece.text for piece in message.values)
    asked = Line(values={"awaited": command.awaited.value, "options": options, "below": command.below})
    state = reduce(conversation.state, Start(WATCH, conversation.turn.created), Set(asked))
    conversation.state = replace(state, shown=candidates, private=conversation.turn.private)
    if not candidates:
        return saying(gettext("Which product shall I watch? Tell me its name."))
    listed = numbered([each.label for each in candidates])
    return saying(gettext("Which shall I watch?"), listed, WhichToWatch(candidates, replace(command, words=options)))


async def _watch(shop: Shop, conversation: Conversation, command: Watch, line: Line) -> Step:
    assert line.thing
    shown = await look(shop, conversation, Look((line,), "stock" if command.awaited is Awaited.STOCK else "price"))
    product = (await shop.catalogue.known([line.thing.value])).get(line.thing.value)
    if product is None:
        return shown  # which says that it is no longer sold
    own, misfits = fitted(line, product)
    chosen = {name: own.values[name] for name in product.options if name in own.values}
    wanted = {name: value for name, value in chosen.items() if len(product.options[name]) > 1}
    if misfits or not matching(product, chosen) or not (price := lowest_price(product, wanted)):
        return shown  # which says that the shop has no such thing to wait for

    title = named(product, wanted)
    watched, name = Watched(command.awaited, product.id, title, tuple(wanted.items())), escape(title)
    promise = gettext("I'll message you when {product} is back in stock.", product=name)
    if command.awaited is Awaited.PRICE:
        limit = Money(Decimal(command.below), price.currency) if command.below else price
        watched = replace(watched, below=limit.figure, currency=limit.currency)
        promise = gettext("I'll message you if {product} drops below {price}.", product=name, price=money(limit))
    if news_of_product(watched, product):
        await conversation.storage.watches.remove(conversation.user.id, watched.name)
        return joined([saying(gettext("There's no need to wait.")), shown])
    return await begin(conversation, watched, promise)

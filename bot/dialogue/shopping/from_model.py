"""A model's calls of the shop's tools, as commands. Its names for things are linked as a customer's are."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from bot.dialogue.questions import which_line
from bot.dialogue.shopping.codes import order_in
from bot.dialogue.shopping.hearing import hear, was_checked_out
from bot.dialogue.shopping.queries import enquiry
from bot.dialogue.shopping.shop import Shop
from bot.dialogue.shopping.understand import Meant, in_a_new_cart
from bot.dialogue.steps import left_out, not_there
from bot.dialogue.targets import Unclear
from bot.domain.commands import Ask, CheckOut, Command, Coupon, FindOrder, OfferCard, Search, Start, Watch
from bot.domain.query import Query
from bot.domain.state import CART, Task
from bot.domain.transcript import Call
from bot.domain.watch import Awaited
from bot.shop.tools import CHECK_OUT, EDIT, FIND_ORDER, SEARCH
from bot.tools.commands.watches import WATCH
from bot.tools.conversation import Conversation

MOST_CHANGES = 20


async def meant_by(calls: Sequence[Call], shop: Shop, conversation: Conversation) -> Meant:
    commands: list[Command] = []
    for call in calls:
        given = {name: value for name, value in call.arguments.items() if value is not None}
        if call.tool == SEARCH:
            commands.append(await _search(given, shop, conversation))
        elif call.tool == FIND_ORDER:
            commands.append(FindOrder(given.get("number", "").lstrip("#"), given.get("email", "")))
        elif call.tool == WATCH:
            commands.append(await _watch(given, shop, conversation))
    called = {call.tool for call in calls}
    changes = [change for call in calls if call.tool == EDIT for change in call.arguments.get("changes") or ()]
    if changes and was_checked_out(conversation) and all(change["action"] == "add" for change in changes):
        edits = in_a_new_cart(conversation.cart.lines, await _edits(changes, shop, conversation, Task(CART)))
    else:
        edits = await _edits(changes, shop, conversation) if EDIT in called else Meant([])
    return Meant(commands + edits.commands + ([CheckOut()] if CHECK_OUT in called else []), edits.notes)


async def _search(given: dict[str, Any], shop: Shop, conversation: Conversation) -> Command:
    asked = enquiry(await hear(shop, conversation, f"show me products {given.get('query', '')}"))
    limits: dict[str, Any] = {
        "without": tuple(filter(None, map(str.strip, given.get("exclude", "").split(",")))),
        "highest": Decimal(str(given["max_price"])) if given.get("max_price") else None,
        "order": given.get("sort", ""),
    }
    if not (limits := {name: value for name, value in limits.items() if value}):
        return asked
    query = asked.query if isinstance(asked, Search) else Query(given.get("query", ""))
    return Search(replace(query, **limits))


async def _watch(given: dict[str, Any], shop: Shop, conversation: Conversation) -> Watch:
    item = given.get("item", "")
    amounts = (await hear(shop, conversation, item)).of("money")
    return Watch(Awaited(given["event"]), item, order=order_in(item), below=str(amounts[-1].number) if amounts else "")


async def _edits(
    changes: list[dict[str, Any]], shop: Shop, conversation: Conversation, task: Task | None = None
) -> Meant:
    meant = Meant([Start(CART)])
    for change in changes[:MOST_CHANGES]:
        if change["action"] == "coupon":
            meant.commands.append(Coupon(change.get("item", "")[:40], remove=not change.get("item")))
            continue
        message = await hear(shop, conversation, _sentence(change), task)
        names_nothing_sold = message.has("unknown") and not message.has("thing", "value")
        if change["action"] == "add" and names_nothing_sold:
            meant.commands.append(enquiry(message))
            continue
        editor = message.editor()
        try:
            editor.read(message.pieces)
        except Unclear as unclear:
            if unclear.lines:
                return Meant([*meant.commands, Ask(which_line(unclear.lines, message.text))], meant.notes)
            meant.notes.append(not_there(unclear.words, "cart"))
            continue
        meant.commands.extend(editor.edits)
        begins_an_order = task is None and not message.cart.lines
        if begins_an_order and shop.store.takes_orders:
            meant.commands.append(OfferCard())
        task = editor.task
        meant.notes.extend(left_out(editor.unread))
    return meant


def _sentence(change: dict[str, Any]) -> str:
    """A change as a customer would say it, so that it is read by the same rules and can be read again."""
    item, quantity = change.get("item", ""), change.get("quantity", "")
    if change["action"] == "change":
        return f"change the {item or 'one'} to {quantity} {change.get('to', '')}"
    if change["action"] == "add" and item.startswith(f"{quantity} "):  # it gave the quantity twice
        return f"add {item}"
    return "empty the cart" if change["action"] == "empty" else f"{change['action']} {quantity} {item}"

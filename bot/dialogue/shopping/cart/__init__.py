"""Carry out commands on the cart: keep the lines that can be bought, ask about the others, price it, and check out."""

from collections.abc import Sequence
from dataclasses import replace

from bot.dialogue.reduce import reduce
from bot.dialogue.shopping.cart.asking import ask_about_open_lines
from bot.dialogue.shopping.cart.checkout import DOWN, check_out
from bot.dialogue.shopping.cart.review import Review
from bot.dialogue.shopping.shop import Shop
from bot.dialogue.steps import asking, joined, saying
from bot.domain.commands import Add, Ask, CheckOut, Command, Coupon, Start
from bot.domain.parts import Extras
from bot.domain.state import CART, Cart, DialogueState, Task
from bot.domain.transcript import Step
from bot.locale import gettext, marked
from bot.shop.choosing import has_a_possible_quantity
from bot.tools.conversation import Conversation


def with_cart(state: DialogueState, cart: Cart) -> Task:
    """The cart's task with all its lines. A conversation stores only those that are still open."""
    task = state.task(CART) or Task(CART)
    lines = {line.id: line for line in cart.lines}
    still_open = {line.id: line for line in task.lines if line.id not in lines or line.id in task.editing}
    if len(still_open) < len(task.lines):  # its question was answered in another conversation, such as a DM
        task = replace(task, question=None)
    return replace(task, lines=tuple((lines | still_open).values()))


async def settle_cart(
    shop: Shop, conversation: Conversation, commands: Sequence[Command], notes: Sequence[str]
) -> Step:
    conversation.hide()
    state = reduce(conversation.state, Start(CART, conversation.turn.created))
    before = with_cart(state, conversation.cart)
    # These are kept apart, or "add 0" would be summed with a line of the same thing.
    impossible = [each for each in commands if isinstance(each, Add) and not has_a_possible_quantity(each.line)]
    state = reduce(_with_task(state, before), *(each for each in commands if each not in impossible))
    edited = state.tasks[-1]

    review = Review(shop, conversation, before, list(notes))
    coupons = [each for each in commands if isinstance(each, Coupon)]
    await review.run([*edited.lines, *(each.line for each in impossible)], coupons)

    task, asks_to_check_out = _left_open(edited, review), CheckOut() in commands
    if asks_to_check_out:
        task = replace(task, checking_out=shop.store.takes_orders, unasked=False)
    conversation.state = replace(_with_task(state, task), focus=review.refused or state.focus, private=True)
    conversation.cart = review.cart

    if questions := [each.question for each in commands if isinstance(each, Ask)]:
        step = asking(conversation, questions[0])
    elif review.open:
        step = await ask_about_open_lines(shop, conversation, review, shows_the_cart=Start(CART) in commands)
    elif review.cart.lines and (asks_to_check_out or task.checking_out):
        step = await check_out(shop, conversation, review)
    else:
        step = joined([_show(review), saying(*_extras_on_offer(review, task.touched))])
    return joined([saying(" ".join(review.notes)), step])


def _with_task(state: DialogueState, task: Task) -> DialogueState:
    """No command says this, since the cart's lines are the user's and not the conversation's."""
    return replace(state, tasks=tuple(task if each.form == CART else each for each in state.tasks))


def _left_open(task: Task, review: Review) -> Task:
    in_cart = [line.id for line in review.cart.lines]
    return replace(
        task,
        lines=tuple(review.open),
        editing=tuple(line.id for line in review.open if line.id in in_cart),
        added=tuple(id for id in in_cart if id not in review.stored),
        cards=(),
        question=None,
    )


def _show(review: Review) -> Step:
    if not review.cart.lines:
        was_only_a_refusal = review.notes and not review.stored
        return saying("" if was_only_a_refusal else gettext("Your cart is empty."), review.priced.bill)
    lead = gettext("Your cart:")
    if review.has_changed:
        lead = gettext("Your cart now:") if review.stored else gettext("Added to your cart:")
    return saying(
        lead, review.priced.bill, gettext(DOWN if review.is_down else marked("Say **checkout** when you are ready."))
    )


def _extras_on_offer(review: Review, touched: Sequence[int]) -> list[Extras]:
    """For the line that was last edited."""
    offers = []
    for line in review.cart.lines:
        if line.id in touched and line.thing and (product := review.products.get(line.thing.value)):
            names = tuple(extra.name for extra in product.extras if extra.in_stock and extra.name not in line.chosen)
            offers += [Extras(line.id, product.title, names)] if names else []
    return offers

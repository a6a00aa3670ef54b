"""At the end of a turn: tie its card to a task, withdraw the card that it replaces, or bring an open task back."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.dialogue import WHICH_TOOL
from bot.dialogue.reduce import reduce
from bot.dialogue.shopping.cart import with_cart
from bot.domain.commands import Show, Start
from bot.domain.events import CARD, Reply, Settled
from bot.domain.parts import Choice
from bot.domain.state import CART, DialogueState, Question, Task
from bot.domain.transcript import By, Sending, Step, Turn
from bot.locale import gettext, marked
from bot.shop.tools import PLACE
from bot.tools.conversation import Conversation

QUESTION_COMES_BACK = 2  # times; a card comes back until it expires
OLD_CARD = {
    "cancelled": marked("This request was changed, so nothing was done."),
    "repeated": marked("This request is shown again below."),
}


def close_turn(conversation: Conversation, before: DialogueState, reply: Reply, minutes: float) -> Reply:
    """`before` is the state that the turn began with."""
    turn = conversation.turn
    if turn.waiting:
        _tie_card_to_task(conversation)
    _keep(conversation, _unfinished_tasks(conversation, before))
    replaced = _cards_of(before) - _cards_of(conversation.state)
    for old in conversation.earlier:
        if old.confirmation == "pending" and old.id in replaced:
            reply = _withdraw(conversation, old, "cancelled", reply)

    asks_already = reply.card or turn.steps[-1].asks
    is_a_command = turn.steps[0].by is By.COMMAND and not turn.resumes
    open_tasks = [task for task in conversation.state.tasks if _comes_back(task, conversation, minutes)]
    if asks_already or is_a_command or not open_tasks:
        return reply
    task = open_tasks[-1]
    if task.private:
        conversation.hide()
    if task.question:
        _change(conversation, task, replace(task, reminders=task.reminders + 1))
        return _ask_again(turn, task.question, reply)
    return show_again(conversation, next(each for each in conversation.earlier if each.id == task.cards[-1]), reply)


def show_again(conversation: Conversation, asked: Turn, reply: Reply) -> Reply:
    """Move a card to this turn, with the very calls that it held."""
    assert asked.reply
    bills = tuple(part for step in asked.steps if step.calls and step.by is By.DIRECT for part in step.parts)
    step = Step(By.DIRECT, calls=tuple(each.call for each in asked.waiting), parts=bills)
    conversation.turn.entries += [step, *(each.result for each in asked.waiting)]
    if task := next((task for task in conversation.state.tasks if asked.id in task.cards), None):
        conversation.state = reduce(conversation.state, Start(task.form), Show(conversation.turn.id))
    reply = replace(reply, card=asked.reply.card, parts=reply.parts + bills, quiet=False)
    return _withdraw(conversation, asked, "repeated", reply)


def _tie_card_to_task(conversation: Conversation) -> None:
    """A card that a model made, or a command, is a task with no lines."""
    turn, waiting = conversation.turn, conversation.turn.waiting[0]
    form = CART if waiting.call.tool == PLACE else waiting.call.tool
    start = Start(form, turn.created, afresh=waiting.by is not By.DIRECT)
    conversation.state = reduce(conversation.state, start, Show(turn.id))
    task = conversation.state.tasks[-1]
    _change(conversation, task, replace(task, cards=(turn.id,)))  # its earlier cards held other calls


def _unfinished_tasks(conversation: Conversation, before: DialogueState) -> Iterator[Task]:
    """Those that a private turn has worked on become private."""
    turn = conversation.turn
    sent = {entry.call for entry in turn.entries if isinstance(entry, Sending)}
    done = {each.call.tool for each in turn.outcomes if each.by is By.DIRECT and each.call.id in sent}
    for task in conversation.state.tasks:
        is_untouched = task in before.tasks
        is_done = task.form in done and not turn.waiting
        is_passed_over = task.form == WHICH_TOOL and is_untouched
        if not (is_done or is_passed_over):
            yield task if is_untouched else replace(task, private=task.private or turn.private)


def _comes_back(task: Task, conversation: Conversation, minutes: float) -> bool:
    if task.cards:
        is_a_command = task.form.startswith("/")  # nobody should erase their data by answering something else
        return not is_a_command and conversation.turn.created - task.since < minutes * 60
    if not task.question or task.question.after_refusal or task.reminders >= QUESTION_COMES_BACK:
        return False
    # A channel's history lacks what was answered by DM. Only the cart, which both share, can tell.
    if task.form == CART:
        return with_cart(conversation.state, conversation.cart).question is not None
    return conversation.turn.incoming.place.direct or not task.private


def _ask_again(turn: Turn, question: Question, reply: Reply) -> Reply:
    turn.entries.append(Step(By.DIRECT, question.text, asks=True))
    choice = (Choice(tuple(option.label for option in question.options)),) if question.options else ()
    return replace(reply, text=f"{reply.text}\n\n{question.text}".strip(), parts=reply.parts + choice, quiet=False)


def _withdraw(conversation: Conversation, asked: Turn, ending: str, reply: Reply) -> Reply:
    conversation.ended_cards[asked.id] = ending
    return replace(reply, withdrawn=Settled(asked.id, gettext(OLD_CARD[ending]), asked.posted.get(CARD, "")))


def _cards_of(state: DialogueState) -> set[int]:
    return {card for task in state.tasks for card in task.cards}


def _change(conversation: Conversation, old: Task, new: Task) -> None:
    _keep(conversation, (new if task is old else task for task in conversation.state.tasks))


def _keep(conversation: Conversation, tasks: Iterable[Task]) -> None:
    conversation.state = replace(conversation.state, tasks=tuple(tasks))

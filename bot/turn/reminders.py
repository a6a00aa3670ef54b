"""At the end of a turn: tie its card to a task, withdraw the card that it replaces, or bring an open task back."""

from dataclasses import replace

from bot.dialogue import WHICH_TOOL
from bot.dialogue.reduce import reduce
from bot.domain.commands import Show, Start
from bot.domain.events import CARD, Reply, Settled
from bot.domain.parts import Choice
from bot.domain.state import CART, DialogueState, Task
from bot.domain.transcript import By, Step, Turn
from bot.shop.tools import PLACE
from bot.tools.conversation import Conversation

QUESTION_COMES_BACK = 2  # times; a card comes back until it expires
OLD_CARD = {
    "cancelled": "This request was changed, so nothing was done.",
    "repeated": "This request is shown again below.",
}


def close_turn(conversation: Conversation, before: DialogueState, reply: Reply, minutes: float) -> Reply:
    """`before` is the state that the turn began with."""
    turn = conversation.turn
    if turn.waiting:
        _tie_to_task(conversation)
    elif done := [each.call.tool for each in turn.outcomes if each.by is By.DIRECT and _was_sent(turn, each.call.id)]:
        conversation.state = replace(
            conversation.state, tasks=tuple(task for task in conversation.state.tasks if task.form not in done)
        )

    live = {card for task in conversation.state.tasks for card in task.cards}
    for old in conversation.earlier:
        if old.confirmation == "pending" and old.id not in live and any(old.id in task.cards for task in before.tasks):
            reply = _end(conversation, old, "cancelled", reply)
    tasks = [task for task in conversation.state.tasks if task in before.tasks and task.form == WHICH_TOOL]
    tasks = [
        replace(task, private=task.private or (turn.private and task not in before.tasks))
        for task in conversation.state.tasks
        if task not in tasks
    ]
    conversation.state = replace(conversation.state, tasks=tuple(tasks))

    is_a_command = turn.steps[0].by is By.COMMAND and not turn.resumes
    if reply.card or turn.steps[-1].asks or is_a_command or not (task := _open_task(conversation, minutes)):
        return reply
    if task.private:
        conversation.hide()
    if task.question:
        return _ask_again(conversation, task, reply)
    return show_again(conversation, next(each for each in conversation.earlier if each.id == task.cards[-1]), reply)


def show_again(conversation: Conversation, asked: Turn, reply: Reply) -> Reply:
    """Move a card to this turn, with the very calls that it held."""
    assert asked.reply
    waiting = asked.waiting
    conversation.turn.entries += [
        Step(By.DIRECT, calls=tuple(each.call for each in waiting)),
        *(each.result for each in waiting),
    ]
    if task := next((task for task in conversation.state.tasks if asked.id in task.cards), None):
        conversation.state = reduce(conversation.state, Start(task.form), Show(conversation.turn.id))
    bills = tuple(part for step in asked.steps if step.calls and step.by is By.DIRECT for part in step.parts)
    conversation.turn.entries[-1 - len(waiting)] = replace(conversation.turn.steps[-1], parts=bills)
    return _end(
        conversation, asked, "repeated", replace(reply, card=asked.reply.card, parts=reply.parts + bills, quiet=False)
    )


def _tie_to_task(conversation: Conversation) -> None:
    """A card that a model made, or a command, is a task with no lines."""
    turn = conversation.turn
    tool = turn.waiting[0].call.tool
    start = Start(CART if tool == PLACE else tool, turn.created, afresh=turn.waiting[0].by is not By.DIRECT)
    conversation.state = reduce(conversation.state, start)
    tasks = conversation.state.tasks
    conversation.state = reduce(
        replace(conversation.state, tasks=(*tasks[:-1], replace(tasks[-1], cards=()))), Show(turn.id)
    )


def _was_sent(turn: Turn, call: str) -> bool:
    return any(entry.kind == "sending" and entry.call == call for entry in turn.entries)


def _open_task(conversation: Conversation, minutes: float) -> Task | None:
    """A chat command's card does not come back: nobody should erase their data by answering something else."""
    for task in reversed(conversation.state.tasks):
        is_fresh = conversation.turn.created - task.since < minutes * 60
        if task.cards and is_fresh and not task.form.startswith("/"):
            return task
        if task.question and not task.question.after_refusal and task.reminders < QUESTION_COMES_BACK:
            return task
    return None


def _ask_again(conversation: Conversation, task: Task, reply: Reply) -> Reply:
    assert task.question
    tasks = tuple(
        replace(each, reminders=each.reminders + 1) if each is task else each for each in conversation.state.tasks
    )
    conversation.state = replace(conversation.state, tasks=tasks)
    conversation.turn.entries.append(Step(By.DIRECT, task.question.text, asks=True))
    choice = (Choice(tuple(option.label for option in task.question.options)),) if task.question.options else ()
    return replace(reply, text=f"{reply.text}\n\n{task.question.text}".strip(), parts=reply.parts + choice, quiet=False)


def _end(conversation: Conversation, asked: Turn, ending: str, reply: Reply) -> Reply:
    conversation.ended_cards[asked.id] = ending
    return replace(reply, withdrawn=Settled(asked.id, OLD_CARD[ending], asked.posted.get(CARD, "")))

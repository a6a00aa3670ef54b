"""Build a turn's reply from its transcript. Cards, receipts and sources come from code, never from the model."""

from dataclasses import replace

from bot.delivery.poster import SECOND_POSTS
from bot.domain.events import Reply
from bot.domain.presses import IN_PLACE
from bot.domain.transcript import Attached, By, Outcome, Status
from bot.locale import gettext
from bot.routing import Route
from bot.tools.conversation import Conversation
from bot.tools.gate import Gate
from bot.tools.tool import Tool
from bot.turn.confirmation import action, card_says, receipt
from bot.turn.images import images_in
from bot.turn.sources import sources_of


def compose(conversation: Conversation, tools: dict[str, Tool], gate: Gate, route: Route) -> Reply:
    turn = conversation.turn
    outcomes, steps = turn.outcomes, turn.steps
    last = steps[-1]
    answer = "" if last.calls and last.by is By.MODEL else last.text  # a model's words before a call may claim it done
    finals = [each.result.final for each in outcomes if each.result.final]
    finals += [each.result.note for each in outcomes if each.by is By.COMMAND and each.result.status is Status.FAILED]
    refusals = [entry.refusal for entry in turn.entries if isinstance(entry, Attached) and entry.refusal]
    confirmed = [receipt(each, tools) for each in outcomes if each.by is By.USER and not each.result.final]
    waived = [receipt(each, tools) for each in outcomes if each.by is not By.USER and _changed_something(each, tools)]

    settled = None
    if asked := next((each for each in conversation.earlier if each.id == turn.resumes), None):
        if steps[0].by is By.USER:
            settled = card_says(asked, "\n\n".join(confirmed) or gettext("Confirmed."), turn)
        else:
            settled, answer = card_says(asked, answer, turn), ""
        confirmed = []

    text = "\n\n".join(filter(None, [*refusals, *confirmed, *waived, answer, *finals]))
    succeeded = {each.call.tool for each in outcomes if each.result.status is Status.OK}
    return Reply(
        text=text,
        card="\n\n".join(action(gate.as_sent(each.call), tools) for each in turn.waiting),
        parts=last.parts,
        settled=settled,
        sources=sources_of(conversation, answer, tools, route),
        images=images_in(text, conversation),
        quiet=not (text or settled or turn.waiting),
        rateable=last.by in (By.MODEL, By.DIRECT) and not last.asks and not turn.waiting and bool(text),
        export="/export" in succeeded,
        erase="/forget" in succeeded,
    )


def stamp(reply: Reply, conversation: Conversation) -> Reply:
    model_calls = sum(step.by is By.MODEL for step in conversation.turn.steps)
    return replace(
        reply, private=conversation.turn.private, model_calls=model_calls, in_place=_is_in_place(conversation)
    )


def _is_in_place(conversation: Conversation) -> bool:
    """Whether the reply can take the place of the one that was pressed: a single message, for the same audience."""
    turn, press = conversation.turn, conversation.turn.incoming.pressed
    pressed = next((each for each in conversation.earlier if press and each.id == press.turn), None)
    if not (press and pressed and press.verb in IN_PLACE):
        return False
    return pressed.private == turn.private and not pressed.posted.keys() & SECOND_POSTS


def _changed_something(outcome: Outcome, tools: dict[str, Tool]) -> bool:
    tool, result = tools.get(outcome.call.tool), outcome.result
    return bool(tool and tool.write and result.status in (Status.OK, Status.UNKNOWN) and not result.final)

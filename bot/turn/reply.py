"""Build a turn's reply from its transcript. Cards, receipts and sources come from code, never from the model."""

import re
from dataclasses import replace

from bot.domain.events import Reply, Source
from bot.domain.transcript import Attached, By, Outcome, Status
from bot.present.markdown import image_urls
from bot.routing import Route
from bot.tools.conversation import Conversation
from bot.tools.gate import Gate
from bot.tools.tool import Tool
from bot.turn.confirmation import action, card_says, receipt

WORD = re.compile(r"[^\W\d_]{4,}|\d+[.,]\d+|\d{2,}")
IMAGES_SHOWN = 4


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
            settled = card_says(asked, "\n\n".join(confirmed) or "Confirmed.", turn)
        else:
            settled, answer = card_says(asked, answer, turn), ""
        confirmed = []

    text = "\n\n".join(filter(None, [*refusals, *confirmed, *waived, answer, *finals]))
    seen = (
        [each.result.text for turn in [*conversation.history, turn] for each in turn.outcomes] if "![" in text else []
    )
    return Reply(
        text=text,
        card="\n\n".join(action(gate.as_sent(each.call), tools) for each in turn.waiting),
        parts=last.parts,
        settled=settled,
        sources=_sources(conversation, answer, tools, route),
        images=tuple(url for url in image_urls(text) if _stands_in(url, seen))[:IMAGES_SHOWN],
        quiet=not (text or settled or turn.waiting),
        rateable=last.by in (By.MODEL, By.DIRECT) and not last.asks and not turn.waiting and bool(text),
        export=any(each.call.tool == "/export" and each.result.status is Status.OK for each in outcomes),
        erase=any(each.call.tool == "/forget" and each.result.status is Status.OK for each in outcomes),
    )


def stamp(reply: Reply, conversation: Conversation) -> Reply:
    model_calls = sum(step.by is By.MODEL for step in conversation.turn.steps)
    return replace(reply, private=conversation.turn.private, model_calls=model_calls)


def _changed_something(outcome: Outcome, tools: dict[str, Tool]) -> bool:
    tool = tools.get(outcome.call.tool)
    return bool(
        tool and tool.write and outcome.result.status in (Status.OK, Status.UNKNOWN) and not outcome.result.final
    )


def _stands_in(url: str, results: list[str]) -> bool:
    whole = re.compile(rf"(?<![^\s\"'(]){re.escape(url)}(?![^\s\"')\\])") if results else None
    return whole is not None and any(whole.search(result) for result in results)


def _sources(conversation: Conversation, answer: str, tools: dict[str, Tool], route: Route) -> tuple[Source, ...]:
    """What was called and, of what was offered unasked, what the answer echoes or the router was sure of."""
    turn, last = conversation.turn, conversation.turn.steps[-1]
    echoed = set(WORD.findall(answer.lower())) - set(WORD.findall(conversation.text.lower()))

    def echoes(text: str) -> int:
        """A name or a number counts double: an ordinary word may be there by chance."""
        return sum(1 if word.islower() else 2 for word in set(WORD.findall(text)) if word.lower() in echoed)

    good = [
        (each, Source(tool.label, tool.title))
        for each in turn.outcomes
        if each.result.status is Status.OK
        and (tool := tools.get(each.call.tool))
        and (
            tool.operation
            or not (tool.when or (tool.serves and each.by is not By.ROUTER) or (tool.personal and tool.serves))
        )
    ]
    sources = [source for each, source in good if each.by is not By.ROUTER]
    used = [] if last.asks or last.calls else [tools[name] for name in last.about.split() if tools[name].serves]
    sources += [Source(tool.label, tool.title) for tool in used]
    sources += [Source(name, name) for step in turn.steps for name in step.passages]
    if answer and last.by is By.MODEL and not last.unanswered:
        offered = [(echoes(each.result.text), source) for each, source in good if each.by is By.ROUTER]
        offered += [(echoes(each.text), Source(each.source, each.source)) for each in route.passages if each.source]
        enough = max([2, *(count / 2 for count, _ in offered)])
        sure = route.tool.label if route.tool else route.fact and route.fact.source
        sources += [source for count, source in offered if count >= enough]
        sources = sources or [source for _, source in offered if source.label == sure]
    return tuple(dict.fromkeys(sources))

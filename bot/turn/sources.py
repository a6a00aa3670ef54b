"""What a reply was built from."""

import re

from bot.domain.events import Source
from bot.domain.transcript import By, Status
from bot.routing import Route
from bot.shop.tools import AS_A_SOURCE, PLACE, SEARCH
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool

WORD = re.compile(r"[^\W\d_]{4,}|\d+[.,]\d+|\d{2,}")
LEAST_ECHO = 2


def sources_of(conversation: Conversation, answer: str, tools: dict[str, Tool], route: Route) -> tuple[Source, ...]:
    """What was called and, of what a model was sent unasked, what its answer echoes or the router was sure of."""
    turn, last = conversation.turn, conversation.turn.steps[-1]
    used, unasked = [], []
    for outcome in turn.outcomes:
        if outcome.result.status is Status.OK and (tool := tools.get(outcome.call.tool)) and _informs(tool, outcome.by):
            if outcome.by is By.ROUTER:
                unasked.append((_source(tool), outcome.result.text))
            else:
                used.append(_source(tool))
    if not (last.asks or last.calls):
        used += [_source(tools[name]) for name in last.about.split() if tools[name].serves]
    used += [Source(name, name) for step in turn.steps for name in step.passages]

    if answer and last.by is By.MODEL and not last.unanswered:
        unasked += [(Source(each.source, each.source), each.text) for each in route.passages if each.source]
        sure = route.tool.label if route.tool else route.fact and route.fact.source
        used += _echoed(unasked, answer, conversation.text)
        used = used or [source for source, _ in unasked if source.label == sure]
    return tuple(dict.fromkeys(used))


def _informs(tool: Tool, by: By) -> bool:
    """As against one that only passes a command on, or serves the bot itself, as a search for tools does."""
    if tool.serves:
        return tool.name == SEARCH and by is By.ROUTER
    return bool(tool.operation) or tool.name == PLACE or not tool.when


def _source(tool: Tool) -> Source:
    return Source(tool.label, tool.title if tool.operation else AS_A_SOURCE.get(tool.name, tool.title))


def _echoed(texts: list[tuple[Source, str]], answer: str, question: str) -> list[Source]:
    """Those that the answer draws on at least half as much as on any."""
    new_words = set(WORD.findall(answer.lower())) - set(WORD.findall(question.lower()))

    def echo(text: str) -> int:
        """A name or a number counts double: an ordinary word may be there by chance."""
        return sum(1 if word.islower() else 2 for word in set(WORD.findall(text)) if word.lower() in new_words)

    echoes = [(source, echo(text)) for source, text in texts]
    enough = max([LEAST_ECHO, *(count / 2 for _, count in echoes)])
    return [source for source, count in echoes if count >= enough]

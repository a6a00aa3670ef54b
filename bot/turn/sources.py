"""What a reply was built from."""

import re
from urllib.parse import unquote

from bot.domain.events import Source
from bot.domain.transcript import By, Status, Turn
from bot.language.words import keywords
from bot.locale import translated
from bot.routing import Route
from bot.routing.lookup import LOOK_UP
from bot.shop.tools import AS_A_SOURCE, PLACE, SEARCH
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool

WORD = re.compile(r"[^\W\d_]{4,}|(?<!\d)\d+[.,]\d+|\d{2,}")
WHOLE_NUMBER = re.compile(r"(?<![\d.,:])\d{2,}(?![\d:]|[.,]\d)")
LEAST_ECHO = 2
MOST_NEW_WORDS = 1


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
    used += [_of_knowledge(name) for step in turn.steps for name in step.passages]

    if answer and last.by is By.MODEL and not last.unanswered:
        found = _looked_up(turn)
        unasked += found + [(_of_knowledge(each.source), each.text) for each in route.passages if each.source]
        known = " ".join([conversation.text, *(text for _, text in unasked)])
        used += _echoed(unasked, answer, conversation.text)
        if not used and found:
            used = [source for source, _ in found[:1]]
        elif not used and _adds_little(answer, known):
            sure = route.tool.label if route.tool else route.fact and route.fact.source
            used = [source for source, _ in unasked if source.label == sure]
    return tuple(dict.fromkeys(used))


def _looked_up(turn: Turn) -> list[tuple[Source, str]]:
    """What the model's searches of the knowledge found, beginning with the last one's best."""
    results = [each.result.data for each in reversed(turn.outcomes) if each.call.tool == LOOK_UP]
    found = [data for data in results if isinstance(data, dict)]
    return [(_of_knowledge(name), " ".join(texts)) for data in found for name, texts in data.items()]


def _of_knowledge(name: str) -> Source:
    """A page is called by its address, which tells the customer where the link leads."""
    return Source(name, unquote(name.partition("://")[2]).removeprefix("www.").rstrip("/") or name)


def _adds_little(answer: str, known: str) -> bool:
    """As "Yes, we do" does. An answer that echoes nothing and says more is the model's own."""
    return sum(word.isalpha() for word in keywords(answer) - keywords(known)) <= MOST_NEW_WORDS


def _informs(tool: Tool, by: By) -> bool:
    """As against one that only passes a command on, or serves the bot itself, as a search for tools does."""
    if tool.serves:
        return tool.name == SEARCH and by is By.ROUTER
    return bool(tool.operation) or tool.name == PLACE or not tool.when


def _source(tool: Tool) -> Source:
    return Source(tool.label, translated(tool.title if tool.operation else AS_A_SOURCE.get(tool.name, tool.title)))


def _echoed(texts: list[tuple[Source, str]], answer: str, question: str) -> list[Source]:
    """Those that the answer draws on at least half as much as on any. A number that is in none counts against all."""
    new_words = _words(answer.lower()) - _words(question.lower())
    worded = [(source, _words(text)) for source, text in texts]
    invented = set(WHOLE_NUMBER.findall(answer)) - _words(question).union(*(own for _, own in worded))

    def echo(own: set[str]) -> int:
        """A name or a number counts double: an ordinary word may be there by chance."""
        return sum(1 if word.islower() else 2 for word in own if word.lower() in new_words) - 2 * len(invented)

    echoes = [(source, echo(own)) for source, own in worded]
    enough = max([LEAST_ECHO, *(count / 2 for _, count in echoes)])
    return [source for source, count in echoes if count >= enough]


def _words(text: str) -> set[str]:
    """3.50 is the same as 3.5."""
    return {word.rstrip("0").rstrip(".") if "." in word else word for word in WORD.findall(text)}

"""From the index's scores to decisions: what to call, quote, fetch ahead and offer."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bot.domain.transcript import Turn
from bot.language.words import Floats
from bot.routing.index import Index, Reading
from bot.routing.intents import ABOUT_GOODS, Intent
from bot.routing.offer import Offers, is_small
from bot.routing.rank import Ranker
from bot.routing.route import Offer, Passage, Route
from bot.routing.subject import Subject
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool

READ_CHARACTERS = 400  # of a message: its start and its end
RIVALS = 6  # only the best few share the odds, or a large API would outweigh chat by numbers alone
SURE = 0.43
SURE_UNRIVALLED = 0.25  # a choice of one is no choice, and a write is confirmed anyway
WORTH_ASKING = 0.1
ABOUT_THE_SHOP = -4.0  # the best log-odds, from which data is worth fetching
ABOUT_THE_SHOP_AFTER_ALL = -2.0  # the same, for a message that reads like chat
RELEVANT = -6.5  # the log-odds from which a passage is worth its tokens
CLOSE = 9.0  # log-odds behind the best
PREFETCHED, PASSAGES, CHOICES = 3, 3, 3
SURE_CHAT = 0.25


class Router:
    def __init__(self, tools: Sequence[Tool], index: Index, ranker: Ranker | None) -> None:
        self.index = index  # replaced when the shop's data changes
        self._ranker = ranker  # only for a large API
        self._things = [subject.thing for subject in index.subjects]
        self._subjects = dict(zip(self._things, index.subjects, strict=True))
        self._reads = {tool.name: tool for tool in tools if not tool.write}
        self._offers = Offers(tools, self._search, self._onward)
        self.tools = self._offers.tools

    async def route(self, conversation: Conversation, goods: Sequence[str] = ()) -> Route:
        """`goods` are the message's words that are known to name the shop's products, categories or options."""
        reading = self.index.read(_excerpt(conversation.question), goods)
        allowed = self._allowed(conversation)
        recent = [tool for turn in conversation.history[-1:] for tool in self._answered_by(turn)]
        scores = self.index.scores(reading, allowed, recent)
        order = [(self._things[row], float(scores[row])) for row in np.argsort(-scores, kind="stable") if allowed[row]]
        tools = [(thing, score) for thing, score in order if isinstance(thing, Tool)]
        ranked = tuple(tool for tool, _ in tools)
        if not is_small(ranked):
            ranked = self._by_need(reading, scores, allowed)

        intent = self.index.intents.all[int(reading.intents.argmax())]
        prefetch = self._prefetch(conversation, tools, intent, order[0][1]) if order else ()
        route = Route(ranked, prefetch, _passages(order), intent.name if reading.intents.max() >= SURE_CHAT else "")
        route = self._decide(route, order[:RIVALS], intent, reading.intents.max())
        return replace(route, ranked=tuple(dict.fromkeys([route.tool, *ranked]))) if route.tool else route

    def offer(self, conversation: Conversation, route: Route) -> Offer:
        return self._offers.offer(conversation, route)

    def _prefetch(
        self, conversation: Conversation, tools: list[tuple[Tool, float]], intent: Intent, best: float
    ) -> tuple[Tool, ...]:
        if best < (ABOUT_THE_SHOP_AFTER_ALL if intent.does == "chat" else ABOUT_THE_SHOP):
            return ()
        private = conversation.turn.private
        reads = {tool: score for tool, score in tools if can_prefetch(tool) and (private or not tool.confidential)}
        if intent.does == "create" and intent.name in ABOUT_GOODS:  # an order needs the catalogue's names and ids
            return tuple(self.index.listing_goods(list(reads))[:1])
        return tuple(tool for tool, score in reads.items() if score >= best - CLOSE)[:PREFETCHED]

    def _decide(self, route: Route, rivals: list[tuple[Tool | Passage, float]], intent: Intent, share: float) -> Route:
        """What a direct answer should do."""
        odds = np.exp([score for _, score in rivals], dtype=float)
        chances = dict(zip([thing for thing, _ in rivals], odds / (1 + odds.sum()), strict=True))
        likely = [thing for thing, chance in chances.items() if chance >= WORTH_ASKING]
        if likely:
            best = self._subjects[likely[0]]
            chance = sum(each for thing, each in chances.items() if _alike(self._subjects[thing], best))
            made_for_it = isinstance(best.thing, Tool) and intent.name in best.thing.serves
            unrivalled = len(likely) == 1 and (best.does == intent.does or made_for_it)
            if chance >= (SURE_UNRIVALLED if unrivalled else SURE):
                return (
                    replace(route, tool=best.thing) if isinstance(best.thing, Tool) else replace(route, fact=best.thing)
                )
        choices = tuple(thing for thing in likely if isinstance(thing, Tool))[:CHOICES]
        if choices and (intent.does != "chat" or sum(chances.values()) > SURE):
            return replace(route, choices=choices)
        return replace(route, chat=intent.name if intent.does == "chat" and share >= SURE_CHAT else "open")

    def _search(self, conversation: Conversation, words: str) -> tuple[Tool, ...]:
        reading, allowed = self.index.read(_excerpt(words)), self._allowed(conversation)
        return self._by_need(reading, self.index.scores(reading, allowed), allowed)

    def _onward(self, tool: Tool, arguments: str) -> list[Tool | Passage]:
        if not (self._ranker and tool in self._subjects):
            return []
        rows = self._ranker.id_sources.onward(self._things.index(tool), tool.origin, arguments)
        return [self._things[row] for row in rows]

    def _by_need(self, reading: Reading, scores: Floats, allowed: Floats) -> tuple[Tool, ...]:
        need = self._ranker.needed(reading, scores, allowed) if self._ranker else scores
        things = (self._things[row] for row in np.argsort(-need, kind="stable") if allowed[row])
        return tuple(thing for thing in things if isinstance(thing, Tool))

    def _answered_by(self, turn: Turn) -> list[Tool]:
        labels = {source.label for source in turn.reply.sources} if turn.reply else set()
        return [tool for each in turn.outcomes if (tool := self._reads.get(each.call.tool)) and tool.label in labels]

    def _allowed(self, conversation: Conversation) -> Floats:
        return np.array(
            [isinstance(each, Passage) or conversation.rights.allow(each) for each in self._things], np.float32
        )


def can_prefetch(tool: Tool) -> bool:
    simple = not (tool.write or tool.always or tool.direct or tool.parameters.get("required"))
    return bool(tool.operation and tool.public and simple and tool.confirm == "never")


def _passages(order: list[tuple[Tool | Passage, float]]) -> tuple[Passage, ...]:
    """Generously, since the model has no other way to the knowledge files."""
    found = {each: score for each, score in order if isinstance(each, Passage) and each.source and score >= RELEVANT}
    least = max(found.values(), default=0) - CLOSE / 2
    return tuple(each for each, score in found.items() if score >= least)[:PASSAGES]


def _alike(one: Subject, other: Subject) -> bool:
    """Whether either would do, as a list and a search of the same things would."""
    if isinstance(one.thing, Passage) or isinstance(other.thing, Passage):
        return type(one.thing) is type(other.thing)
    nouns = {one.noun, other.noun} - {"search"}
    return one is other or (one.does == other.does == "read" and len(nouns) == 1 and all(nouns))


def _excerpt(text: str) -> str:
    half = READ_CHARACTERS // 2
    return " ".join((text if len(text) <= READ_CHARACTERS else f"{text[:half]} {text[-half:]}").split())

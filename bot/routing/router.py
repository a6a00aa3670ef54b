"""From the index's scores to decisions: what to call, quote, fetch ahead and offer."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bot.language.glossary import in_english
from bot.language.words import Floats, keywords
from bot.routing.chains import Chains
from bot.routing.index import DECISIVE, Index, Reading
from bot.routing.intents import Intent
from bot.routing.lookup import lookup_tool
from bot.routing.offer import Offers, is_small
from bot.routing.route import Offer, Passage, Route
from bot.routing.subject import Subject
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool

READ_CHARACTERS = 400  # of a message: its start and its end
RIVALS = 6  # only the best few share the odds, or a large API would outweigh chat by numbers alone
PREFETCHED, PASSAGES, CHOICES = 3, 3, 3
OF_AN_ORDER, OF_RETURNS = ("status", "orders"), ("return", "returns")  # intents

# Chances:
SURE = 0.35
SURE_UNRIVALLED = 0.25  # a choice of one is no choice, and a write is confirmed anyway
WORTH_ASKING = 0.1
LIKELY_INTENT = 0.25
TAUGHT_NEARLY, TAUGHT, TAUGHT_OVER_A_TOOL = 0.3, 0.5, 0.6
TAUGHT_OVER_GOODS = 0.8  # any two questions about one product are much alike

# Log-odds:
WORTH_FETCHING, WORTH_FETCHING_FOR_CHAT = -4.0, -2.0
RELEVANT = -6.5  # a passage that is worth its tokens
CLOSE = 9.0  # behind the best

ALIKE = 0.25  # the cosine at which a search finds a passage that has none of its words

Order = dict[Tool | Passage, float]  # with their log-odds, best first


class Router:
    def __init__(self, tools: Sequence[Tool], index: Index, chains: Chains | None) -> None:
        self.use(index, chains)
        self._reads = [tool for tool in tools if not tool.write]
        self._offers = Offers(tools, self._search, lambda tool: self._chains.onward(tool) if self._chains else ())
        self._lookup = lookup_tool(self._search_knowledge, lambda: bool(self._knowledge))
        self.tools = [*self._offers.tools, self._lookup]

    def use(self, index: Index, chains: Chains | None) -> None:
        """Only a large API has chains."""
        self.index, self._chains = index, chains
        self._subjects = dict(zip(index.things, index.subjects, strict=True))
        self._knowledge = {
            thing: row for row, thing in enumerate(index.things) if isinstance(thing, Passage) and thing.source
        }

    def offer(self, conversation: Conversation, route: Route) -> Offer:
        offer = self._offers.offer(conversation, route)
        return replace(offer, tools=(*offer.tools, self._lookup)) if self._knowledge else offer

    async def route(self, conversation: Conversation, goods: Sequence[str] = ()) -> Route:
        """`goods` are the message's words that are known to name the shop's products, categories or options."""
        question = _excerpt(conversation.question)
        route = self._route(conversation, self.index.read(question, goods))
        if (english := in_english(question)) == question or route.fact:  # the shop's facts may be in that language
            return route
        return self._route(conversation, self.index.read(english, goods))

    def _route(self, conversation: Conversation, reading: Reading) -> Route:
        allowed = self._allowed(conversation)
        cited = {source.label for turn in conversation.history[-1:] if turn.reply for source in turn.reply.sources}
        scores = self.index.scores(reading, allowed, [tool for tool in self._reads if tool.label in cited])
        order = self._best_first(scores, allowed)
        ranked = [each for each in order if isinstance(each, Tool)]
        if self._chains and not is_small(ranked):
            needed = self._best_first(self._chains.needed(reading, allowed), allowed)
            ranked = [each for each in needed if isinstance(each, Tool)]

        intent, share = self.index.intents.all[int(reading.intents.argmax())], reading.intents.max()
        prefetch = self._prefetch(conversation, order, intent)
        route = Route(tuple(ranked), prefetch, _passages(order), intent.name if share >= LIKELY_INTENT else "")
        if intent.name in OF_AN_ORDER and share >= DECISIVE and any(intent.name in tool.serves for tool in ranked):
            # An FAQ's "Where is my order?" cannot say where it is.
            order = {thing: odds for thing, odds in order.items() if thing not in self._knowledge}
        route = _with_taught(self._decide(route, order, intent), reading, intent)
        if route.tool:
            return replace(route, ranked=tuple(dict.fromkeys([route.tool, *ranked])))
        if route.chat == "open" and route.intent in OF_RETURNS:  # the shop's rule on them answers any such question
            rules = [each for each in order if isinstance(each, Passage) and self.index.serves(each, "returns") > 0.5]
            route = replace(route, chat="", fact=rules[0]) if rules else route
        if intent.instead and share >= DECISIVE and not self._is_answered(route, intent):
            other = self._route(conversation, self.index.read(intent.instead))
            if other.fact or (other.tool and self.index.serves(other.tool, "returns") > 0.5):
                return replace(other, intent=route.intent)
        return route

    def _is_answered(self, route: Route, intent: Intent) -> bool:
        """Whoever wants to return an order is not helped by a passage that only speaks of orders."""
        if route.fact and route.fact.source and intent.name == "return":
            return self.index.serves(route.fact, "returns") > 0.5
        return bool(route.fact)

    def _prefetch(self, conversation: Conversation, order: Order, intent: Intent) -> tuple[Tool, ...]:
        best = max(order.values(), default=-np.inf)
        if best < (WORTH_FETCHING_FOR_CHAT if intent.does == "chat" else WORTH_FETCHING):
            return ()
        reads = [each for each in order if isinstance(each, Tool) and can_prefetch(each)]
        reads = [tool for tool in reads if conversation.turn.private or not tool.confidential]
        if intent.goods and intent.does == "create":  # an order needs the catalogue's names and ids
            return tuple(sorted(reads, key=lambda tool: -self.index.serves(tool, "catalogue"))[:1])
        return tuple(tool for tool in reads if order[tool] >= best - CLOSE)[:PREFETCHED]

    def _decide(self, route: Route, order: Order, intent: Intent) -> Route:
        """What a direct answer should do."""
        odds = np.exp(list(order.values())[:RIVALS])
        chances = dict(zip(order, odds / (1 + odds.sum()), strict=False))
        likely = [thing for thing, chance in chances.items() if chance >= WORTH_ASKING]
        if likely:
            best, subject = likely[0], self._subjects[likely[0]]
            chance = sum(each for thing, each in chances.items() if _alike(self._subjects[thing], subject))
            as_asked = subject.does == intent.does or self.index.serves(best, intent.name) == 1
            if chance >= (SURE_UNRIVALLED if as_asked and len(likely) == 1 else SURE):
                return replace(route, tool=best) if isinstance(best, Tool) else replace(route, fact=best)
        choices = tuple(thing for thing in likely if isinstance(thing, Tool))[:CHOICES]
        if choices and (intent.does != "chat" or sum(chances.values()) > SURE):
            return replace(route, choices=choices)
        return replace(route, chat=route.intent if route.intent and intent.does == "chat" else "open")

    def _search(self, conversation: Conversation, query: str) -> tuple[Tool, ...]:
        return self._route(conversation, self.index.read(_excerpt(query))).ranked

    def _search_knowledge(self, query: str) -> list[Passage]:
        """By words and meaning alone, since the model has already judged what kind of question it is."""
        query, texts = _excerpt(query), self.index.texts
        terms = keywords(query)
        has_words = texts.match(terms) / max(len(terms), 1)
        meaning = texts.meaning(self.index.embedder.embed(query))
        scores = {
            passage: meaning[row] + has_words[row]
            for passage, row in self._knowledge.items()
            if has_words[row] or meaning[row] >= ALIKE
        }
        return sorted(scores, key=lambda passage: -scores[passage])[:PASSAGES]

    def _best_first(self, scores: Floats, allowed: Floats) -> Order:
        rows = np.argsort(-scores, kind="stable")
        return {self.index.things[row]: float(scores[row]) for row in rows if allowed[row]}

    def _allowed(self, conversation: Conversation) -> Floats:
        allowed = [isinstance(each, Passage) or conversation.rights.allow(each) for each in self.index.things]
        return np.array(allowed, np.float32)


def can_prefetch(tool: Tool) -> bool:
    simple = not (tool.write or tool.always or tool.direct or tool.parameters.get("required"))
    return bool(tool.operation and tool.public and simple and tool.confirm == "never")


def _with_taught(route: Route, reading: Reading, intent: Intent) -> Route:
    """A taught answer that fits wins over all else, but it must fit closely to take a message from a tool."""
    sureness, enough = reading.taught, TAUGHT
    if route.tool:
        enough = TAUGHT_OVER_GOODS if intent.goods and reading.names_goods else TAUGHT_OVER_A_TOOL
    near = sorted((each for each in sureness if sureness[each] >= TAUGHT_NEARLY), key=lambda each: -sureness[each])
    passages = (*[each for each in near if isinstance(each, Passage)][:PASSAGES], *route.passages)
    if near and isinstance(near[0], Passage) and sureness[near[0]] >= enough:
        return Route(route.ranked, route.prefetch, passages, fact=near[0])
    return replace(route, passages=passages)


def _passages(order: Order) -> tuple[Passage, ...]:
    """Generously, since a search by the model costs another call."""
    found = [each for each in order if isinstance(each, Passage) and each.source and order[each] >= RELEVANT]
    return tuple(each for each in found[:PASSAGES] if order[each] >= order[found[0]] - CLOSE / 2)


def _alike(one: Subject, other: Subject) -> bool:
    """Whether either would do, as a list and a search of the same things would."""
    if isinstance(one.thing, Passage) or isinstance(other.thing, Passage):
        return type(one.thing) is type(other.thing)
    nouns = {one.noun, other.noun} - {"search"}
    return one is other or (one.does == other.does == "read" and len(nouns) == 1 and all(nouns))


def _excerpt(text: str) -> str:
    half = READ_CHARACTERS // 2
    return " ".join((text if len(text) <= READ_CHARACTERS else f"{text[:half]} {text[-half:]}").split())

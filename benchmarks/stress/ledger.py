"""What was asked, and what came of it. Every word of every answer is unique, so each can be counted."""

import asyncio
import re
from collections import Counter
from dataclasses import dataclass, field

from aiohttp import web

from bot.delivery.poster import POINTER
from tests.fakes.model import Says, call
from tests.fakes.model_script import text_of

QUESTION, WORD, ITEM = re.compile(r"\bq(\d+)q\b"), re.compile(r"\bw(\d+)x\d+\b"), re.compile(r"\bk(\d+)k\b")
# By kind of question: how often it is asked, the words in its answer, and the seconds that they take.
KINDS = {
    "quick": (4, 3, 0),
    "streamed": (4, 12, 1.6),
    "long": (1, 600, 0),
    "private": (1, 3, 0),
    "order": (2, 3, 0),  # private, at an operation that honours Idempotency-Key
    "vote": (2, 3, 0),  # public, at one that does not
    "command": (1, 3, 0),  # Slack's slash command, whose reply is ephemeral
}
NOTICES = (POINTER, "That request is no longer waiting.")


@dataclass(eq=False)
class Ask:
    number: int
    kind: str
    platform: object
    message: object = None
    owed: bool = True
    typed_yes: bool = False  # its reply has a pointer of its own, on Slack in the same thread
    card: object = None
    heard: set = field(default_factory=set)
    news: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def text(self):
        return f"q{self.number}q"

    @property
    def words(self):
        return [f"w{self.number}x{n}" for n in range(KINDS[self.kind][1])]

    @property
    def answered(self):
        return self.words[-1] in self.heard

    @property
    def writes(self):
        return self.kind in ("order", "vote")


class Ledger:
    """Plays the model and the store, and hears all that the bot posts."""

    def __init__(self):
        self.asks = []
        self.effects = Counter()  # by ask: how often the store acted
        self.on_effect = lambda where: None  # called after a post or a write lands, and before the bot hears back
        self._keys = set()

    def open(self, kind, platform):
        self.asks.append(ask := Ask(len(self.asks), kind, platform))
        return ask

    def script(self, request):
        asked = [(n, found) for n, each in enumerate(request.messages) if (found := QUESTION.findall(text_of(each)))]
        position, numbers = asked[-1]
        ask = self.asks[int(numbers[-1])]
        if not any(each["role"] == "tool" for each in request.messages[position:]):
            match ask.kind:
                case "order":
                    return call("order", kite=f"k{ask.number}k", count=1)
                case "vote":
                    return call("vote", design=f"k{ask.number}k")
                case "private":
                    return call("myOrders")
        if seconds := KINDS[ask.kind][2]:
            return Says(" ".join(ask.words), pace=seconds / len(ask.words))
        return Says([" ".join(ask.words)])

    async def store(self, request):
        if request.method == "GET":
            return web.json_response([])
        body, key = await request.text(), request.headers.get("Idempotency-Key")
        if request.path != "/orders" or key not in self._keys:
            self._keys.add(key)
            self.effects[int(ITEM.search(body)[1])] += 1
        self.on_effect("store")
        return web.json_response(await request.json())

    def hear(self, platform, message):
        text = platform.text(message)
        for word in WORD.finditer(text):
            ask = self.asks[int(word[1])]
            ask.heard.add(word[0])
            ask.news.set()
        if (item := ITEM.search(text)) and "Confirm" in message.buttons:
            ask = self.asks[int(item[1])]
            ask.card = ask.card or message
            ask.news.set()
        self.on_effect(platform.name)

    def audit(self, platforms):
        """The faults, by kind, as they stand on the platforms at the end; and the figures that are no fault."""
        faults = {"lost": [], "answered twice": [], "orders doubled": [], "false receipts": [], "stray posts": []}
        apart = Counter({"ephemeral replies repeated": 0, 'writes that "may have gone through"': 0})
        lasting, fleeting, cards = Counter(), Counter(), Counter()
        known_cards = {id(ask.card): ask.number for ask in self.asks}
        for platform in platforms:
            for post in platform.fake.posts():
                text = platform.text(post)
                words, item = [word[0] for word in WORD.finditer(text)], ITEM.search(text)
                (fleeting if post.only_for else lasting).update(words)
                if item or id(post) in known_cards:
                    cards[int(item[1]) if item else known_cards[id(post)]] += 1
                elif (not words and text not in NOTICES) or getattr(post, "streaming", ""):
                    faults["stray posts"].append(f"{platform.name}: {text[:80]!r}")

        for ask in self.asks:
            name, effects = f"{ask.platform.name} {ask.kind} {ask.text}", self.effects[ask.number]
            receipt = ask.platform.text(ask.card) if ask.card and not ask.card.buttons else ""
            pointers = [each for each in ask.platform.replies(ask) if ask.platform.text(each) == POINTER]
            if (ask.owed and not all(lasting[word] + fleeting[word] for word in ask.words)) or (
                ask.writes and not receipt
            ):
                faults["lost"].append(name)
            if (
                max(lasting[word] for word in ask.words) > 1
                or cards[ask.number] > 1
                or len(pointers) > 1 + ask.typed_yes
            ):
                faults["answered twice"].append(name)
            if effects > 1:
                faults["orders doubled"].append(name)
            if "may have gone through" in receipt:
                apart['writes that "may have gone through"'] += 1
            elif receipt and ("✅" in receipt) != bool(effects):
                faults["false receipts"].append(name)
            apart["ephemeral replies repeated"] += fleeting[ask.words[0]] > 1
        return faults, apart

"""The load: customers who ask, wait for the answer, confirm their orders, and ask again."""

import asyncio
from contextlib import suppress

from benchmarks.stress.ledger import KINDS

PATIENCE_SECONDS = 90
PRESS_AGAIN_SECONDS = 3  # neither platform delivers a press that was made while the bot was down


class OnDiscord:
    name, kinds = "discord", [kind for kind in KINDS if kind != "command"]

    def __init__(self, fake):
        self.fake, self.redeliver = fake, fake.deliver

    def channel(self, number):
        return self.fake.channel(f"room-{number}")

    def say(self, text, user, channel, after=None):
        return self.fake.say(text, user, channel) if channel else self.fake.dm(text, user)

    def text(self, message):
        return message.content

    def replies(self, ask):
        posts = self.fake.channels[ask.message.channel].messages.values()
        return [each for each in posts if each.reference == ask.message.id]


class OnSlack:
    name, kinds = "slack", list(KINDS)

    def __init__(self, fake):
        self.fake, self.redeliver = fake, fake.redeliver

    def channel(self, number):
        return f"C{number}"

    def say(self, text, user, channel, after=None):
        if after:
            return self.fake.say(text, user, after.channel, after.thread or after.ts)
        return self.fake.mention(text, user, channel) if channel else self.fake.dm(text, user)

    def text(self, message):
        return message.shown

    def replies(self, ask):
        return self.fake.replies(ask.message) if ask.message else []


class Customer:
    def __init__(self, user, channel, platform, ledger, random):
        self._user, self._channel, self._platform, self._ledger, self._random = user, channel, platform, ledger, random
        self._sent = []
        self.redeliveries = 0
        self.gave_up = False

    async def introduce(self):
        """Discord lists no direct channels, so the bot catches up only on those that it has seen."""
        ask = self._ask("quick", None)
        await self._wait(ask, lambda: ask.answered)

    async def shop(self, closing):
        random, kinds = self._random, self._platform.kinds
        while not (closing.is_set() or self.gave_up):
            await asyncio.sleep(random.uniform(0, 3))
            (kind,) = random.choices(kinds, [KINDS[kind][0] for kind in kinds])
            await self._visit(kind, random.choice([self._channel, self._channel, None]))
            if random.random() < 0.3:
                self._platform.redeliver(random.choice(self._sent[-5:]))
                self.redeliveries += 1

    async def _visit(self, kind, channel):
        if kind == "command":
            asks = [ask := self._ledger.open(kind, self._platform)]
            ask.owed = await self._platform.fake.command(ask.text, self._user, self._channel)
        else:
            asks = [ask := self._ask(kind, channel)]
        if ask.writes and await self._wait(ask, lambda: ask.card):
            await self._confirm(ask, channel)
        elif kind in ("quick", "streamed") and self._random.random() < 0.3:
            asks.append(self._ask("quick", channel))  # before the first is answered
        for each in asks:
            await self._wait(each, lambda each=each: each.answered or not each.owed or self.gave_up)

    def _ask(self, kind, channel):
        ask = self._ledger.open(kind, self._platform)
        ask.message = self._platform.say(ask.text, self._user, channel)
        self._sent.append(ask.message)
        return ask

    async def _confirm(self, ask, channel):
        if self._random.random() < 0.4:
            ask.typed_yes = True
            self._sent.append(self._platform.say("yes", self._user, channel, after=ask.message))
            return

        def pressed_enough():
            for _ in range(self._random.choice([1, 2]) if ask.card.buttons else 0):
                self._platform.fake.press(ask.card, "Confirm", self._user)
            return not ask.card.buttons

        await self._wait(ask, pressed_enough)

    async def _wait(self, ask, condition):
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not condition():
                    ask.news.clear()
                    with suppress(TimeoutError):
                        await asyncio.wait_for(ask.news.wait(), PRESS_AGAIN_SECONDS)
                return True
        self.gave_up = True
        return False

"""One customer of a bot that many tests share, and what a reply shows."""

import asyncio
from contextlib import asynccontextmanager
from uuid import uuid4

import pytest
import pytest_asyncio

from bot.domain.parts import Bill, Choice, Link, Products
from bot.present.view import view_of
from tests.chat import chatting, message

ICE_CREAM = """
[persona]
facts = ["We are open every day from 11:00 to 21:00."]

[store]
kind = "demo"

[synonyms]
"Mango Sorbet" = ["sherbet"]
"""
APOLOGY = "went wrong"
PATIENCE_SECONDS = 20  # a turn that cannot be stored is tried again for ever

# A module's tests share its bots, and so their event loop.
in_one_loop = pytest.mark.asyncio(loop_scope="module")
shared = pytest_asyncio.fixture(scope="module", loop_scope="module")


class Customer:
    """`details` are those of `message`. With no `user`, nobody has met this customer before."""

    def __init__(self, chat, **details):
        self.chat, self.details = chat, {"user": uuid4().hex} | details
        self.reply, self.turn, self.file = None, 0, None  # of the last message

    def elsewhere(self, **details):
        """The same person, in another conversation."""
        return Customer(self.chat, **self.details | details)

    async def say(self, *texts, **details):
        """Return the reply to the last."""
        for text in texts:
            async with asyncio.timeout(PATIENCE_SECONDS):
                done = await self.chat.live.ask(message(text, **self.details | details))
            self.reply, self.turn, self.file = done.reply, done.turn, done.file
            assert APOLOGY not in self.reply.text, text
        return self.reply

    async def press(self, button, turn=0):
        """`button` is "confirm", "cancel" or the index of a choice; on the last reply, unless `turn` says."""
        turn = turn or self.turn
        return await self.say("", press=f"pick:{turn}:{button}" if isinstance(button, int) else f"{button}:{turn}")

    async def tap(self, label, about="", on=None):
        """Press a control by its label, on the last reply or on another customer's."""
        shown = on or self
        controls = view_of(shown.reply, shown.turn).controls
        (button, *_) = [each for each in controls if each.label == label and about in each.about]
        return await self.say("", press=button.action)

    @property
    def labels(self):
        return [button.label for button in view_of(self.reply, self.turn).controls]

    async def waiting(self):
        """The arguments of each call on the last reply's card."""
        turn = await self.chat.bot.journal.find(id=self.turn)
        return [each.call.arguments for each in turn.waiting]

    async def cart(self):
        return lines_in(await self.say("cart"))

    async def last_order(self):
        """As the store has it."""
        return lines_in(await self.say("where is my order?"), of_order=True)


@asynccontextmanager
async def indexed(folder, config=ICE_CREAM):
    """A chat whose store's catalogue has been read to the end."""
    async with chatting(folder, config) as chat:
        async with asyncio.timeout(60):
            while not chat.bot.shop.catalogue.overview.complete:
                await asyncio.sleep(0.02)
        yield chat


def part_of(reply, kind):
    return next((part for part in reply.parts if isinstance(part, kind)), None)


def lines_in(reply, of_order=False):
    """Each line of the bill as (quantity, title, *options, *extras), but for the cup that the demo adds by itself."""
    bills = [part for part in reply.parts if isinstance(part, Bill) and bool(part.order) == of_order]
    return [
        (line.quantity, line.title, *line.options, *(extra for extra in line.extras if extra != "Cup"))
        for bill in bills[-1:]
        for line in bill.lines
    ]


def titles_in(reply):
    return [card.title for part in reply.parts if isinstance(part, Products) for card in part.cards]


def choices_in(reply):
    return list(choice.labels) if (choice := part_of(reply, Choice)) else []


def link_in(reply):
    return link.url if (link := part_of(reply, Link)) else ""


def is_receipt(reply):
    return reply.told.startswith("✅")

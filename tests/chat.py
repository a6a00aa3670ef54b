"""Talk to the real core with no platform in between."""

from contextlib import asynccontextmanager
from uuid import uuid4

from bot.app import open_bot
from bot.delivery.live import Done, Live
from bot.domain.incoming import Incoming, Place, User
from bot.settings.load import parse_settings

DEMO = """
[apis.shop]
spec = "demo"
public = ["getMenu", "getCustomizations", "getSpecialOffers", "listReviews", "postReview",
          "placeOrder", "listOrders", "getOrder", "cancelOrder"]
bind = { customer_id = "{user.id}" }
"""


def message(text="", user="ann", channel="", thread="", roles=None, email="", operator=False, **fields):
    """A direct message or, with `channel`, a public one."""
    place = Place("test", channel or f"dm-{user}", thread=thread, in_thread=bool(thread), direct=not channel)
    who = User(f"test:{user}", user, email, roles or {}, operator)
    return Incoming(fields.pop("key", uuid4().hex), who, place, text, **fields)


class Chat:
    def __init__(self, bot):
        self.bot, self.live = bot, Live(bot, "test")
        self.live.draft_seconds = 0  # so that tests see every draft that a slow model could cause
        self.events = []  # of the last turn
        self.turn = 0  # its id

    async def say(self, text="", **details):
        """Return the Reply."""
        return await self.send(message(text, **details))

    async def send(self, incoming):
        *self.events, done = [event async for event in self.live.converse(incoming)]
        assert isinstance(done, Done)
        self.turn, self.file = done.turn, done.file
        return done.reply


@asynccontextmanager
async def chatting(folder, config=DEMO, **environment):
    async with open_bot(parse_settings(config, folder, environment)) as bot:
        yield Chat(bot)

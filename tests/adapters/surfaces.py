"""One way to be a customer on each surface, through its real adapter."""

import asyncio
import json
import re
from contextlib import asynccontextmanager
from dataclasses import dataclass
from html import unescape

from sqlalchemy import func, select

from bot.storage.tables import turns
from tests.adapters.discord.running import running
from tests.adapters.slack.workspace import Workspace
from tests.adapters.web.site import website
from tests.fakes.discord import fake_discord
from tests.fakes.slack import fake_slack
from tests.program import started

LINK = re.compile(r"https?://[^\s<>()\"]+")


@dataclass(frozen=True)
class Seen:
    """What one message or press brought."""

    private: str  # for the customer's eyes alone
    public: str = ""
    buttons: tuple[str, ...] = ()
    post: object = None  # the last that has buttons or a menu
    menu: tuple[str, ...] = ()

    @property
    def text(self):
        return f"{self.public}\n{self.private}"

    @property
    def link(self):
        return LINK.findall(self.private)[-1]


class InChannel:
    """A platform with channels. `say` speaks in one, and `whisper` in a direct message."""

    def __init__(self, fake, bot):
        self.fake, self.bot = fake, bot

    async def say(self, text, user="ann"):
        return await self._after(lambda: self._mention(text, user), user)

    async def whisper(self, text, user="ann"):
        return await self._after(lambda: self.fake.dm(text, self._id(user)), user)

    async def press(self, seen, label, user="ann", **which):
        """A button or an entry of the menu. `under` gives words that the button stands after, such as a title."""
        return await self._after(lambda: self.fake.press(seen.post, label, self._id(user), **which), user)

    async def _after(self, act, user):
        before, last = {id(post): self.shown(post) for post in self.fake.posts()}, await self._last_turn()
        act()
        async with asyncio.timeout(20):
            while await self._last_turn() == last:
                await asyncio.sleep(0.01)
        await self._delivered()
        posts = [post for post in self.fake.posts() if before.get(id(post)) != self.shown(post)]
        assert all(self._is_public(post) or self._is_for(post, user) for post in posts)
        with_buttons = next((post for post in reversed(posts) if post.buttons or post.menu), None)
        return Seen(
            private="\n".join(self.shown(post) for post in posts if not self._is_public(post)),
            public="\n".join(self.shown(post) for post in posts if self._is_public(post)),
            buttons=tuple(with_buttons.buttons) if with_buttons else (),
            post=with_buttons,
            menu=tuple(with_buttons.menu) if with_buttons else (),
        )

    async def _last_turn(self):
        return await self.bot.database.read(lambda db: db.scalar(select(func.max(turns.c.id))))

    async def _delivered(self):
        async with asyncio.timeout(20):
            while await self.bot.journal.unfinished(self.bot.outlets):
                await asyncio.sleep(0.01)

    def ever_public(self):
        """Every text that the channel has shown, drafts included."""
        return "\n".join(text for post in self.fake.posts() if self._is_public(post) for _, text in post.versions)


class OnDiscord(InChannel):
    def shown(self, post):
        return post.shown

    def _id(self, user):
        return user

    def _mention(self, text, user):
        self.fake.say(text, user)

    def _is_public(self, post):
        return bool(self.fake.channels[post.channel].server) and not post.only_for

    def _is_for(self, post, user):
        return post.only_for == self.fake.user(user) or post.channel == self.fake.dm_channel(user)


class OnSlack(InChannel):
    """Each customer keeps to the thread of their first message."""

    def __init__(self, fake, bot):
        super().__init__(fake, bot)
        self._threads = {}

    def shown(self, post):
        return post.shown

    def _id(self, user):
        return f"U{user.upper()}"

    def _mention(self, text, user):
        message = self.fake.mention(text, self._id(user), thread=self._threads.get(user, ""))
        self._threads.setdefault(user, message.ts)

    def _is_public(self, post):
        return post.channel == "C1" and not post.only_for

    def _is_for(self, post, user):
        return self._id(user) in (post.only_for, post.channel.removeprefix("D"))


class OnTheWeb:
    def __init__(self, site):
        self._site, self._visitors = site, {}

    async def say(self, text, user="ann", press=""):
        if user not in self._visitors:
            self._visitors[user] = await self._site.visitor()
        await self._visitors[user].say(text, press)
        html = (await self._visitors[user].turns())["turns"][-1]["html"]
        presses = {label: press for press, label in re.findall(r'data-press="([^"]+)"[^>]*>([^<]+)', html)}
        words = re.sub(r'<p class="asked".*?</p>|<a href="([^"]+)"[^>]*>|<[^>]+>', r" \1 ", html)
        return Seen(unescape(" ".join(words.split())), buttons=tuple(presses), post=presses)

    whisper = say

    async def press(self, seen, label, user="ann"):
        return await self.say("", user, seen.post[label])


class InJson:
    def __init__(self, process):
        self._process = process

    async def say(self, text, user="ann", press=""):
        self._process.stdin.write(f"{json.dumps({'user': user, 'text': text, 'press': press})}\n".encode())
        answer = json.loads(await self._process.stdout.readline())
        presses = {button["label"]: button["press"] for button in answer.get("buttons", ())}
        return Seen("\n".join([answer["reply"], *answer.get("links", ())]), buttons=tuple(presses), post=presses)

    whisper = say

    async def press(self, seen, label, user="ann"):
        return await self.say("", user, seen.post[label])


@asynccontextmanager
async def on_discord(folder, config):
    async with fake_discord(limits=False) as discord, running(folder, discord, None, shop=config) as bot:
        yield OnDiscord(discord, bot)
        assert not discord.pings and not [post for post in discord.posts() if post.previews]


@asynccontextmanager
async def on_slack(folder, config):
    async with fake_slack() as slack, Workspace(folder, slack, None, shop=config).running() as bot:
        yield OnSlack(slack, bot)
        assert not slack.pings and not [post for post in slack.posts() if post.unfurls]


@asynccontextmanager
async def on_the_web(folder, config):
    async with website(folder, config) as site:
        yield OnTheWeb(site)


@asynccontextmanager
async def in_json(folder, config):
    (folder / "config.toml").write_text(config)
    async with started(folder, "chat", "--json") as process:
        yield InJson(process)


WITH_CHANNELS = [on_discord, on_slack]
SURFACES = [*WITH_CHANNELS, on_the_web, in_json]

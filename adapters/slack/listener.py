"""Slack's events, presses and commands as the core's messages. Each method says whether it is stored."""

import asyncio
import time
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from cachetools import LRUCache

from adapters.slack.api import Api, Json, Refused
from adapters.slack.cards import LINK
from adapters.slack.catch_up import CatchUp
from adapters.slack.people import People
from adapters.slack.presses import Origin, entered_in, open_form, origin_of_form, origin_of_press
from adapters.slack.private import COMMAND
from adapters.slack.text import decode, mentioned
from adapters.slack.words import files_of, forwarded, written
from bot.app import Bot
from bot.domain.events import Unavailable
from bot.domain.incoming import Attachment, Incoming, Place
from bot.present.controls import form_for
from bot.storage.acquaintances import Acquaintances
from bot.tools.access import is_heard

SUBTYPES = (None, "file_share", "thread_broadcast")
SLACKBOT = "USLACKBOT"
LOOK_UP_SECONDS = 1.2  # of the three that Slack waits for an acknowledgement
CATCH_UP_SECONDS = 0.8  # of that time, for the messages that were missed before this one
NAMES_LOOKED_UP = 5
STARTERS_SHOWN = 4


class Listener:
    def __init__(self, bot: Bot, api: Api, people: People) -> None:
        self._bot, self._api, self._people, self._settings = bot, api, people, bot.settings.slack
        self._queues: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()
        self._taken: LRUCache[str, bool] = LRUCache(1_000)  # spares the journal the second event of each mention
        self._acquaintances = Acquaintances(bot.database, "slack")
        self.catch_up = CatchUp(bot, api, self._missed)

    async def event(self, body: Json, retried: bool) -> bool:
        match event := body["event"]:
            case {"subtype": "message_changed", "channel": channel, "message": {"edited": _} as message}:
                if self._mentions_us(message) and not self._mentions_us(event.get("previous_message") or {}):
                    return await self._live(message | {"channel": channel}, retried)
            case {"type": "message" | "app_mention", "channel": _}:
                return await self._live(event, retried)
            case {"type": "app_home_opened", "tab": "messages", "channel": channel}:
                self._bot.runner.spawn(self._suggest(channel, None))
            case {"type": "assistant_thread_started", "assistant_thread": thread}:
                self._bot.runner.spawn(self._suggest(thread["channel_id"], thread["thread_ts"]))
        return True

    async def press(self, body: Json) -> bool:
        action, user = body["actions"][0], body["user"]["id"]
        chosen = action.get("selected_option") or action
        pressed = chosen.get("value") or action["action_id"]
        if pressed.startswith(LINK):  # Slack opens the page, and reports the press all the same
            return True
        origin, deadline = origin_of_press(body), time.monotonic() + LOOK_UP_SECONDS
        async with self._in_order(user, origin.channel):
            key = f"slack:press:{user}:{pressed}:{origin.ts}:{body.get('trigger_id', '')}"
            incoming = await self._pressed(key, pressed, body["user"], origin, deadline)
            if form_for(pressed) and is_heard(incoming, self._bot.settings):
                self._bot.runner.spawn(open_form(self._bot, self._api, incoming, origin, body["trigger_id"]))
                return True
            return await self._bot.accept(incoming)

    async def submission(self, body: Json) -> bool:
        """A form that is sent counts as the press that opened it."""
        view, user = body["view"], body["user"]["id"]
        origin, deadline = origin_of_form(view), time.monotonic() + LOOK_UP_SECONDS
        async with self._in_order(user, origin.channel):
            key = f"slack:form:{user}:{view['id']}"
            incoming = await self._pressed(key, view["callback_id"], body["user"], origin, deadline)
            return await self._bot.accept(replace(incoming, fields=entered_in(view), private=True))

    async def command(self, body: Json) -> bool:
        user, channel = body["user_id"], body["channel_id"]
        deadline = time.monotonic() + LOOK_UP_SECONDS
        async with self._in_order(user, channel):
            text = await self._read(body.get("text", ""), user, deadline)
            name, words = [*text.split(maxsplit=1), "", ""][:2]
            if (name := name.lower()) == "ask" or not name:
                text = words or "/help"
            elif any(command.name == name for command in self._bot.commands.listed):
                text = f"/{name} {words}".strip()
            key, asker = f"{COMMAND}{user}:{body['trigger_id']}", await self._people.user(user, body["team_id"])
            address = {"response_url": body.get("response_url", "")}
            place, locale = self._place(channel), self._people.locale(user)
            return await self._bot.accept(
                Incoming(key, asker, place, text, locale=locale, address=address, private=True)
            )

    async def _pressed(self, key: str, action: str, user: Json, origin: Origin, deadline: float) -> Incoming:
        channel, thread = origin.channel, origin.thread
        await self._people.look_up([user["id"]], deadline)
        return Incoming(
            key,
            await self._people.user(user["id"], user.get("team_id", "")),
            self._place(channel, thread, in_thread=bool(thread) and not channel.startswith("D")),
            press=action,
            locale=self._people.locale(user["id"]),
            replies_to=origin.message,
            address={"ts": origin.ts, "response_url": origin.response_url},
            private=origin.is_ephemeral,
        )

    async def _live(self, message: Json, retried: bool) -> bool:
        if not self._is_by_a_person(message):
            return True
        arrived, stored = time.monotonic(), False
        with self.catch_up.arriving(_written_at(message)):
            try:
                async with self._in_order(message["user"], message["channel"]):
                    await self.catch_up.wait_for(message["channel"], arrived + CATCH_UP_SECONDS)
                    stored = await self._take(message, arrived + LOOK_UP_SECONDS, retried)
            finally:
                if not stored:  # the fault may outlast Slack's retries
                    self.catch_up.open_gap()
        return stored

    async def _missed(self, message: Json) -> bool:
        return not self._is_by_a_person(message) or await self._take(message, time.monotonic() + LOOK_UP_SECONDS, True)

    async def _take(self, message: Json, deadline: float, late: bool) -> bool:
        user, channel, ts = message["user"], message["channel"], message["ts"]
        thread = message.get("thread_ts") or ts
        key, place = f"slack:{self._api.team}:{channel}:{ts}", self._place(channel, thread, in_thread=thread != ts)
        if key in self._taken or not await self._is_for_us(message, place):
            return True

        text = await self._read(written(message), user, deadline)
        owns_thread = place.direct or not place.in_thread or message.get("parent_user_id") == user
        # A reply under the bot's own direct message, such as a card, continues the whole private conversation.
        continues = place.direct and message.get("parent_user_id") == self._api.user
        incoming = Incoming(
            key,
            await self._people.user(user, _team_of(message)),
            replace(place, in_thread=False) if continues else place,
            text,
            locale=self._people.locale(user),
            quote=decode(forwarded(message), {self._api.user: ""}),
            replies_to=f"{channel}:{thread}" if place.in_thread else "",
            attachments=tuple(map(_attachment, files_of(message))),
            address={"ts": ts, "owns_thread": "yes" if owns_thread else ""},
            written=_written_at(message) if late else 0,
        )
        if accepted := await self._bot.accept(incoming):
            self._taken[key] = True
        return accepted

    def _is_by_a_person(self, message: Json) -> bool:
        from_a_bot = message.get("bot_id") or message.get("user") in (None, self._api.user, SLACKBOT)
        return message.get("subtype") in SUBTYPES and not from_a_bot

    def _mentions_us(self, message: Json) -> bool:
        return self._api.user in mentioned(written(message))

    async def _is_for_us(self, message: Json, place: Place) -> bool:
        addressed, us = mentioned(written(message)), self._api.user
        if place.direct or us in addressed or place.channel in self._settings.open_channels:
            return True
        if addressed or not place.in_thread:
            return False
        under_hand_off = place.channel == self._settings.staff_channel and message.get("parent_user_id", us) == us
        return under_hand_off or await self._was_talking(message, place)

    async def _was_talking(self, message: Json, place: Place) -> bool:
        """Whether its writer had spoken to the bot in this thread by then. A message can come late."""
        user = await self._people.known_id(message["user"])
        first = await self._acquaintances.first_in_thread(place.thread, f"{user} {place.channel}") if user else None
        return first is not None and first.address.get("ts", "") <= message["ts"]

    def _place(self, channel: str, thread: str = "", in_thread: bool = False) -> Place:
        direct = channel.startswith("D")
        return Place("slack", channel, "" if direct else self._api.team, thread, in_thread, direct=direct)

    def _in_order(self, user: str, channel: str) -> asyncio.Lock:
        return self._queues.setdefault((user, channel), asyncio.Lock())

    async def _read(self, text: str, user: str, deadline: float) -> str:
        """Decode a message, having looked up its writer and those whom it names."""
        others = [each for each in dict.fromkeys(mentioned(text)) if each != self._api.user][:NAMES_LOOKED_UP]
        await self._people.look_up([user, *others], deadline)
        return decode(text, self._people.names(others) | {self._api.user: ""})

    async def _suggest(self, channel: str, thread: str | None) -> None:
        method, starters = "assistant.threads.setSuggestedPrompts", self._bot.settings.persona.starters
        prompts = [{"title": starter, "message": starter} for starter in starters[:STARTERS_SHOWN]]
        if prompts and self._api.can_spare(method):
            with suppress(Refused, Unavailable):
                await self._api.write(method, channel_id=channel, thread_ts=thread, prompts=prompts)


def _written_at(message: Json) -> float:
    return float(message.get("edited", message)["ts"])


def _team_of(message: Json) -> str:
    """A message with files may name its writer's team only on those."""
    teams = [
        message.get("user_team"),
        message.get("team"),
        *(file.get("user_team") for file in message.get("files", ())),
    ]
    return next(filter(None, teams), "")


def _attachment(file: Json) -> Attachment:
    url = file.get("url_private") or file.get("url_private_download", "")
    return Attachment(file.get("name") or "a file", url, file.get("size", 0), file.get("mimetype", ""))

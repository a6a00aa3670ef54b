"""Slack's events, presses and commands as the core's messages. Each method says whether to acknowledge."""

import asyncio
import time
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from cachetools import LRUCache

from adapters.slack.api import Api, Json, Refused
from adapters.slack.people import People
from adapters.slack.sender import COMMAND
from adapters.slack.text import decode, mentioned
from bot.app import Bot
from bot.domain.events import Unavailable
from bot.domain.incoming import Attachment, Incoming, Place
from bot.storage.database import StorageError

SUBTYPES = (None, "file_share", "thread_broadcast")
SLACKBOT = "USLACKBOT"
LOOK_UP_SECONDS = 1.2  # of the three that Slack waits for an acknowledgement
NAMES_LOOKED_UP = 5
STARTERS_SHOWN = 4


class Listener:
    def __init__(self, bot: Bot, api: Api, people: People) -> None:
        self._bot, self._api, self._people, self._settings = bot, api, people, bot.settings.slack
        self._queues: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()
        self._taken: LRUCache[str, bool] = LRUCache(1_000)  # spares the journal the second event of each mention

    async def event(self, body: Json, retried: bool) -> bool:
        match event := body["event"]:
            case {"type": "message" | "app_mention", "user": user, "channel": channel} if self._is_a_persons(event):
                deadline = time.monotonic() + LOOK_UP_SECONDS
                async with self._in_order(user, channel):
                    with suppress(StorageError):
                        return await self._message(body, event, retried, deadline)
                    return False
            case {"type": "app_home_opened", "tab": "messages", "channel": channel}:
                self._bot.runner.spawn(self._suggest(channel, None))
            case {"type": "assistant_thread_started", "assistant_thread": thread}:
                self._bot.runner.spawn(self._suggest(thread["channel_id"], thread["thread_ts"]))
        return True

    async def press(self, body: Json) -> bool:
        action, user, message = body["actions"][0], body["user"], body.get("message") or {}
        container, workspace = body.get("container", {}), (body.get("team") or {}).get("id", self._api.team)
        channel = container.get("channel_id") or body["channel"]["id"]
        thread = message.get("thread_ts") or container.get("thread_ts", "")
        place = _place(workspace, channel, thread, in_thread=bool(thread) and not channel.startswith("D"))
        pressed, at = action.get("value") or action["action_id"], action.get("action_ts", "")
        deadline = time.monotonic() + LOOK_UP_SECONDS
        async with self._in_order(user["id"], channel):
            await self._people.look_up([user["id"]], deadline)
            return await self._bot.accept(
                Incoming(
                    f"slack:press:{user['id']}:{pressed}:{at}:{body.get('trigger_id', '')}",
                    self._people.user(user.get("team_id") or workspace, user["id"]),
                    place,
                    press=pressed,
                    replies_to=f"{channel}:{message['ts']}" if "ts" in message else "",
                    address={"ts": at},
                )
            )

    async def command(self, body: Json) -> bool:
        user, team, channel = body["user_id"], body["team_id"], body["channel_id"]
        deadline = time.monotonic() + LOOK_UP_SECONDS
        async with self._in_order(user, channel):
            text = await self._read(body.get("text", ""), user, deadline)
            name, words = [*text.split(maxsplit=1), "", ""][:2]
            if (name := name.lower()) == "ask" or not name:
                text = words or "/help"
            elif any(command.name == name for command in self._bot.commands.listed):
                text = f"/{name} {words}".strip()
            key, asker = f"{COMMAND}{user}:{body['trigger_id']}", self._people.user(team, user)
            return await self._bot.accept(Incoming(key, asker, _place(team, channel), text, private=True))

    async def _message(self, body: Json, event: Json, retried: bool, deadline: float) -> bool:
        user, channel, ts, text = event["user"], event["channel"], event["ts"], event.get("text") or ""
        workspace = (body.get("authorizations") or [body])[0].get("team_id") or self._api.team
        if (key := f"slack:{workspace}:{channel}:{ts}") in self._taken:
            return True
        files, thread = event.get("files", ()), event.get("thread_ts") or ts
        teams = (event.get("user_team"), event.get("team"), *(file.get("user_team") for file in files))
        team = next(filter(None, teams), body.get("team_id") or workspace)
        place = _place(workspace, channel, thread, in_thread=thread != ts)
        talking = place.in_thread and await self._bot.journal.knows_thread(thread, f"slack:{team}:{user} {channel}")
        if not self._is_for_us(event, place, talking):
            return True

        text = await self._read(text, user, deadline)
        root = await self._root(place, deadline) if place.in_thread and not talking else ""
        shared = [each.get("text", "") for each in event.get("attachments", ()) if each.get("is_share")]
        owns_thread = place.direct or not place.in_thread or event.get("parent_user_id") == user
        # Under the bot's own direct message, such as a card, all that was said in private goes on.
        continues = place.direct and event.get("parent_user_id") == self._api.user
        incoming = Incoming(
            key,
            self._people.user(team, user),
            replace(place, in_thread=False) if continues else place,
            text,
            quote=decode("\n".join([root, *shared]), {self._api.user: ""}),
            replies_to=f"{channel}:{thread}" if place.in_thread else "",
            attachments=tuple(map(_attachment, files)),
            address={"ts": ts, "owns_thread": "yes" if owns_thread else ""},
            written=float(ts) if retried else 0,
        )
        if accepted := await self._bot.accept(incoming):
            self._taken[key] = True
        return accepted

    def _is_a_persons(self, event: Json) -> bool:
        from_a_bot = event.get("bot_id") or event["user"] in (self._api.user, SLACKBOT)
        return event.get("subtype") in SUBTYPES and not from_a_bot

    def _is_for_us(self, event: Json, place: Place, talking: bool) -> bool:
        addressed, us = mentioned(event.get("text") or ""), self._api.user
        if place.direct or us in addressed or place.channel in self._settings.open_channels:
            return True
        under_hand_off = place.channel == self._settings.staff_channel and event.get("parent_user_id", us) == us
        return place.in_thread and (talking or under_hand_off) and not addressed

    def _in_order(self, user: str, channel: str) -> asyncio.Lock:
        return self._queues.setdefault((user, channel), asyncio.Lock())

    async def _read(self, text: str, user: str, deadline: float) -> str:
        """Decode a message, having looked up its writer and those whom it names."""
        others = [each for each in dict.fromkeys(mentioned(text)) if each != self._api.user][:NAMES_LOOKED_UP]
        await self._people.look_up([user, *others], deadline)
        return decode(text, self._people.names(others) | {self._api.user: ""})

    async def _root(self, place: Place, deadline: float) -> str:
        """The text of the message that a thread hangs from, if it can be had in time."""
        if self._api.can_spare("conversations.replies"):
            with suppress(Refused, Unavailable, TimeoutError):
                async with asyncio.timeout(deadline - time.monotonic()):
                    page = await self._api.ask("conversations.replies", channel=place.channel, ts=place.thread, limit=1)
                return next((each.get("text", "") for each in page["messages"] if each["ts"] == place.thread), "")
        return ""

    async def _suggest(self, channel: str, thread: str | None) -> None:
        method, starters = "assistant.threads.setSuggestedPrompts", self._bot.settings.persona.starters
        prompts = [{"title": starter, "message": starter} for starter in starters[:STARTERS_SHOWN]]
        if prompts and self._api.can_spare(method):
            with suppress(Refused, Unavailable):
                await self._api.write(method, channel_id=channel, thread_ts=thread, prompts=prompts)


def _place(workspace: str, channel: str, thread: str = "", in_thread: bool = False) -> Place:
    direct = channel.startswith("D")
    return Place("slack", channel, "" if direct else workspace, thread, in_thread, direct=direct)


def _attachment(file: Json) -> Attachment:
    url = file.get("url_private") or file.get("url_private_download", "")
    return Attachment(file.get("name") or "a file", url, file.get("size", 0), file.get("mimetype", ""))

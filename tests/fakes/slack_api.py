"""Slack's Web API, with its published limits and errors. tests/fakes/slack.py adds the events."""

import asyncio
import json
import math
import re
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field
from uuid import uuid4

from aiohttp import web

from tests.fakes.slack_blocks import are_valid, controls_in, is_valid_modal, pictures_in, walk, words_of

TEAM, BOT, BOT_ID, APP = "T1", "UBOT", "BBOT", "A1"
ENTERPRISE = "E1"
BOT_TOKEN, APP_TOKEN, SIGNING_SECRET = "xoxb-fake-bot-token", "xapp-fake-app-token", "fake-signing-secret"
PER_MINUTE = {
    "chat.startStream": 20,
    "chat.stopStream": 20,
    "chat.appendStream": 100,
    "chat.update": 50,
    "chat.delete": 50,
    "chat.postEphemeral": 100,
    "conversations.replies": 50,
    "conversations.history": 50,
    "conversations.open": 50,
    "usergroups.list": 20,
    "users.info": 100,
    "users.conversations": 50,
    "views.open": 100,
}
SCOPES = {
    "chat.": "chat:write",
    "agents.": "chat:write",
    "users.info": "users:read",
    "users.conversations": "channels:read",
    "usergroups.": "usergroups:read",
    "files.": "files:write",
    "conversations.open": "im:write",
    "assistant.threads.setSuggestedPrompts": "assistant:write",
}
OTHER_SCOPES = "app_mentions:read commands files:read users:read.email groups:read im:read mpim:read"
HISTORY_SCOPES = "channels:history groups:history im:history mpim:history"
RESPONSES, RESPONSE_SECONDS = 5, 1_800  # what one response URL allows
TRIGGER_SECONDS = 3
PING = re.compile(r"<[!@][^<>]+>")


class Refusal(Exception):
    pass


@dataclass(eq=False)
class Message:
    channel: str
    ts: str
    user: str
    text: str = ""
    thread: str = ""
    blocks: list = field(default_factory=list)
    metadata: dict | None = None
    files: list = field(default_factory=list)
    only_for: str = ""  # who sees it, if it is ephemeral
    streaming: str = ""  # "markdown_text" or "chunks", while its stream is open
    attachments: list = field(default_factory=list)  # pasted tables, forwards and previews
    edited: str = ""  # when
    extra: dict = field(default_factory=dict)  # further fields on the wire, such as a subtype
    unfurls: bool = False
    created: float = field(default_factory=time.monotonic)
    versions: list = field(default_factory=list)  # (time.monotonic(), what it showed), for each change

    @property
    def shown(self):
        """The words that a reader sees, without footer and buttons."""
        words = list(filter(None, map(words_of, self.blocks)))
        return "\n".join(words) if words else self.text

    @property
    def footer(self):
        return " ".join(one["text"] for each in self.blocks if each["type"] == "context" for one in each["elements"])

    @property
    def buttons(self):
        """By label. Of several with one label, the first."""
        return {label: each for label, each in self.controls().items() if each["type"] == "button"}

    @property
    def menu(self):
        return {label: each for label, each in self.controls().items() if each["type"] != "button"}

    def controls(self, words=""):
        """The buttons and the menu's entries that follow these words, such as a product's title."""
        controls, is_past = {}, not words
        for block in (each for outer in self.blocks for each in _cards_in(outer)):
            is_past = is_past or words in words_of(block)
            if is_past:
                controls |= {label: each for label, each in controls_in(block).items() if label not in controls}
        return controls

    @property
    def cards(self):
        return [each for each in walk(self.blocks) if each["type"] == "card"]

    @property
    def images(self):
        return pictures_in(self.blocks)


@dataclass
class ResponseUrl:
    channel: str
    user: str
    pressed: Message | None = None
    uses: int = 0
    created: float = field(default_factory=time.monotonic)


class WebApi:
    def __init__(self, rate_limits=False):
        self.url = ""
        self.rate_limits = rate_limits
        self.scopes = {*SCOPES.values(), *OTHER_SCOPES.split(), *HISTORY_SCOPES.split()}
        self.users = {}  # by id: what replaces the defaults of users.info
        self.groups = {}  # by user group: its members
        self.guests = set()  # users whom Slack bars from an agent
        self.agent = True  # whether the app is declared as one; `install` takes this from a manifest
        self.sessions = {}  # by channel and thread: an agent's status, which no reply changes
        self.absent_from = set()  # channels of which the bot is no member
        self.response_seconds = RESPONSE_SECONDS
        self.stream_seconds = 300
        self.page_size = 1000
        self.latency = {}  # by method, or "*": seconds between a call's effect and its response
        self.calls = []  # (method, arguments)
        self.errors = []  # (method, error), rate limits included
        self.pings = []
        self.dead_pictures = set()  # addresses that Slack cannot fetch
        self.unknown_blocks = set()  # types that it refuses
        self.modals = {}  # by user: the view that is open
        self.on_write = None  # called with each message that the bot posts or edits, before the bot hears back
        self.files = {}  # by id: content
        self.channels = defaultdict(dict)  # by channel and ts: the messages, ephemeral ones too
        self._threads = defaultdict(list)
        self._faults = defaultdict(deque)
        self._recent = defaultdict(deque)
        self._names = {}
        self._response_urls = {}
        self._triggers = {}  # by id: the user, and when it was given out
        self._clock = 0
        self._changed = asyncio.Event()

    def install(self, manifest):
        self.agent = "agent_view" in manifest["features"]
        self.scopes = set(manifest["oauth_config"]["scopes"]["bot"])

    def join_grid(self, user, home="T9"):
        """Make a user a member of two workspaces of one organisation. Their presses then name the other one."""
        self.users[user] = {"team_id": home, "enterprise_user": {"enterprise_id": ENTERPRISE, "teams": [home, TEAM]}}

    def spinning(self):
        return [thread for thread, status in self.sessions.items() if status == "processing"]

    def response_url(self, channel, user, pressed=None):
        self._response_urls[id := uuid4().hex] = ResponseUrl(channel, user, pressed)
        return f"{self.url}/hooks/{id}"

    def trigger(self, user):
        self._triggers[id := uuid4().hex] = user, time.monotonic()
        return id

    def fail(self, method, error, times=1, after=False):
        """Answer with a Slack error or an HTTP status; with `after`, once the call has taken effect."""
        self._faults[method].extend([(error, after)] * times)

    def called(self, method):
        return [arguments for name, arguments in self.calls if name == method]

    def posts(self, channel=None):
        """What the bot has said, oldest first."""
        channels = [self.channels[channel]] if channel else self.channels.values()
        return sorted((one for each in channels for one in each.values() if one.user == BOT), key=lambda one: one.ts)

    def replies(self, asked):
        """What the bot has said in a message's thread since that message."""
        thread = self._threads[asked.channel, asked.thread or asked.ts]
        return [each for each in thread if each.user == BOT and each.ts > asked.ts]

    async def until(self, condition, seconds=20):
        """Wait for `condition()` to be true, and return it."""
        async with asyncio.timeout(seconds):
            while not (result := condition()):
                await self._changed.wait()
        return result

    def changed(self):
        self._changed.set()
        self._changed = asyncio.Event()

    def next_ts(self):
        self._clock = max(self._clock + 1, time.time_ns() // 1000)
        return f"{self._clock // 10**6}.{self._clock % 10**6:06}"

    def add(self, channel, user, text="", thread="", **fields):
        message = Message(channel, self.next_ts(), user, text, thread or "", **fields)
        self.channels[channel][message.ts] = message
        if thread:
            self._threads[channel, thread].append(message)
        return message

    def remove(self, message):
        del self.channels[message.channel][message.ts]
        if message.thread:
            self._threads[message.channel, message.thread].remove(message)

    def team_of(self, user):
        return self.users.get(user, {}).get("team_id", TEAM)

    def team_here(self, user):
        """The team that a message names: this workspace for any of its members."""
        return (
            TEAM if TEAM in self.users.get(user, {}).get("enterprise_user", {}).get("teams", ()) else self.team_of(user)
        )

    def wire(self, message, metadata=True):
        root = self.channels[message.channel].get(message.thread)
        replies = [each for each in self._threads.get((message.channel, message.ts), ()) if not each.only_for]
        fields = {
            "user": message.user,
            "team": not message.files and self.team_here(message.user),
            "subtype": message.files and "file_share",
            "edited": message.edited and {"user": message.user, "ts": message.edited},
            "attachments": message.attachments,
            "reply_count": len(replies),
            "latest_reply": replies and replies[-1].ts,
            "bot_id": message.user == BOT and BOT_ID,
            "thread_ts": message.thread or (replies and message.ts),
            "parent_user_id": root and root.user,
            "blocks": message.blocks,
            "files": message.files,
            "metadata": metadata and message.metadata,
        }
        present = {name: value for name, value in fields.items() if value}
        return {"type": "message", "ts": message.ts, "text": message.text} | present | message.extra

    def published(self, message, edited):
        """The bot has posted or changed a message."""

    async def handle(self, request):
        method = request.match_info["method"]
        body = await request.json() if request.content_type == "application/json" else await request.post()
        arguments = {**request.query, **(body or {})}
        for name in ("blocks", "metadata", "chunks", "files", "prompts", "view"):
            if isinstance(arguments.get(name), str):
                arguments[name] = json.loads(arguments[name])
        self.calls.append((method, arguments))
        fault, after = self._faults[method].popleft() if self._faults[method] else (None, False)
        result, wait = {}, 1
        if fault is None or after:
            try:
                self._authorize(method, request.headers.get("Authorization", "").removeprefix("Bearer "))
                if wait := self._wait(method, arguments):
                    raise Refusal(429)
                result = getattr(self, method.replace(".", "_"), self._unknown)(arguments)
            except Refusal as refusal:
                fault = refusal.args[0]
            except KeyError:
                fault = "invalid_arguments"
        if fault:
            self.errors.append((method, fault))
        self.changed()
        if delay := self.latency.get(method, self.latency.get("*")):
            await asyncio.sleep(delay)
        if fault == 429:
            headers = {"Retry-After": str(math.ceil(wait))}
            return web.json_response({"ok": False, "error": "ratelimited"}, status=429, headers=headers)
        if isinstance(fault, int):
            return web.Response(status=fault, text="<html>Server error</html>", content_type="text/html")
        answer = {"ok": False, "error": fault} if fault else {"ok": True, **result}
        return web.json_response(answer, headers={"X-OAuth-Scopes": ",".join(sorted(self.scopes))})

    async def respond(self, request):
        """A response URL. It needs no membership, and fails on a markdown block, as Slack's webhooks do."""
        arguments, hook = await request.json(), self._response_urls[request.match_info["id"]]
        self.calls.append(("response_url", arguments))
        replaces = hook.pressed and arguments.get("replace_original", True)
        assert "Authorization" not in request.headers and (replaces or arguments["response_type"] == "ephemeral")
        hook.uses += 1
        if hook.uses > RESPONSES:
            return web.Response(status=404, text="used_url")
        if time.monotonic() - hook.created > self.response_seconds:
            return web.Response(status=404, text="expired_url")
        if any(block["type"] == "markdown" for block in arguments.get("blocks", ())):
            return web.Response(status=500)
        try:
            text, blocks = self._content(arguments)
        except Refusal as refusal:
            return web.Response(status=400, text=refusal.args[0])
        if replaces:
            message = self.channels[hook.channel][hook.pressed.ts]
            message.text, message.blocks = text, blocks
        else:
            message = self.add(hook.channel, BOT, text, arguments.get("thread_ts"), blocks=blocks, only_for=hook.user)
        message.unfurls = arguments.get("unfurl_media", True)
        self._show(message, {}, edited=bool(replaces))
        self.changed()
        return web.Response(text="ok")

    def _authorize(self, method, token):
        if token != (APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN):
            raise Refusal("invalid_auth")
        if any(method.startswith(start) and scope not in self.scopes for start, scope in SCOPES.items()):
            raise Refusal("missing_scope")

    def _wait(self, method, arguments):
        posting = method == "chat.postMessage"
        most, seconds = (1, 1) if posting else (PER_MINUTE.get(method), 60)
        if not (self.rate_limits and most):
            return 0
        recent, now = self._recent[method, posting and arguments.get("channel")], time.monotonic()
        while recent and recent[0] <= now - seconds:
            recent.popleft()
        if len(recent) >= most:
            return recent[0] + seconds - now
        recent.append(now)
        return 0

    def _unknown(self, arguments):
        raise Refusal("unknown_method")

    def _channel(self, arguments):
        if (channel := arguments["channel"]) in self.absent_from:
            raise Refusal("not_in_channel" if channel.startswith("C") else "channel_not_found")
        return f"D{channel}" if channel.startswith("U") else channel

    def _message(self, arguments):
        message = self.channels[arguments["channel"]].get(arguments["ts"])
        if message is None or message.only_for:
            raise Refusal("message_not_found")
        if message.user != BOT:
            raise Refusal("cant_update_message")
        if time.monotonic() - message.created > self.stream_seconds:
            message.streaming = ""
        return message

    def _content(self, arguments):
        text, blocks = arguments.get("text") or "", arguments.get("blocks") or []
        if markdown := arguments.get("markdown_text"):
            if text or blocks:
                raise Refusal("markdown_text_conflict")
            if len(markdown) > 12_000:
                raise Refusal("msg_too_long")
            return markdown, [{"type": "markdown", "text": markdown}]
        if not (text or blocks):
            raise Refusal("no_text")
        return text[:40_000], self._checked(blocks)

    def _checked(self, blocks):
        kinds = {each["type"] for each in walk(blocks)}
        if not are_valid(blocks) or kinds & self.unknown_blocks or self.dead_pictures.intersection(pictures_in(blocks)):
            raise Refusal("invalid_blocks")
        if sum(len(each["text"]) for each in blocks if each["type"] == "markdown") > 12_000:
            raise Refusal("msg_too_long")
        return blocks

    def _show(self, message, arguments, edited=False):
        message.metadata = arguments.get("metadata") or message.metadata
        message.versions.append((time.monotonic(), message.shown))
        self.pings += PING.findall(f"{message.text} {message.shown} {message.footer}")
        if self.on_write:
            self.on_write(message)
        if not message.only_for:
            self.published(message, edited)
        return {"channel": message.channel, "ts": message.ts, "message": self.wire(message)}

    def auth_test(self, arguments):
        identity = {"team": "Shop", "team_id": TEAM, "user": "scoopsie", "user_id": BOT, "bot_id": BOT_ID}
        on_a_grid = any("enterprise_user" in each for each in self.users.values())
        return identity | {"url": self.url} | ({"enterprise_id": ENTERPRISE} if on_a_grid else {})

    def chat_postMessage(self, arguments):
        text, blocks = self._content(arguments)
        message = self.add(self._channel(arguments), BOT, text, arguments.get("thread_ts"), blocks=blocks)
        message.unfurls = arguments.get("unfurl_media", True) not in (False, "0", "false")
        return self._show(message, arguments)

    def chat_postEphemeral(self, arguments):
        text, blocks = self._content(arguments)
        thread, user = arguments.get("thread_ts"), arguments["user"]
        message = self.add(self._channel(arguments), BOT, text, thread, blocks=blocks, only_for=user)
        return {"message_ts": self._show(message, {})["ts"]}

    def chat_update(self, arguments):
        message = self._message(arguments)
        if message.streaming:
            raise Refusal("streaming_state_conflict")
        if len(arguments.get("text") or "") > 4_000:
            raise Refusal("msg_too_long")
        message.text, message.blocks = self._content(arguments)
        return self._show(message, arguments, edited=True)

    def chat_delete(self, arguments):
        self.remove(self._message(arguments))
        return {}

    def chat_startStream(self, arguments):
        channel = self._channel(arguments)
        if arguments["thread_ts"] not in self.channels[channel]:
            raise Refusal("invalid_thread_ts")
        for name in () if channel.startswith("D") else ("recipient_user_id", "recipient_team_id"):
            if not arguments.get(name):
                raise Refusal(f"missing_{name}")
        mode, text = _streamed(arguments)
        return self._show(self.add(channel, BOT, text, arguments["thread_ts"], streaming=mode or "chunks"), {})

    def chat_appendStream(self, arguments):
        if not _streamed(arguments)[0]:
            raise Refusal("no_text")
        return self._show(self._append(arguments), {}, edited=True)

    def chat_stopStream(self, arguments):
        blocks = self._checked(arguments.get("blocks") or [])
        message = self._append(arguments)
        message.streaming, message.blocks = "", [{"type": "markdown", "text": message.text}, *blocks]
        return self._show(message, arguments, edited=True)

    def _append(self, arguments):
        message, (mode, text) = self._message(arguments), _streamed(arguments)
        if not message.streaming:
            raise Refusal("message_not_in_streaming_state")
        if mode and mode != message.streaming:
            raise Refusal("streaming_mode_mismatch")
        message.text += text
        return message

    def conversations_open(self, arguments):
        return {"channel": {"id": f"D{arguments['users']}"}}

    def conversations_history(self, arguments):
        messages = [each for each in self.channels[self._channel(arguments)].values() if not each.thread]
        return self._page(messages[::-1], arguments)

    def conversations_replies(self, arguments):
        if (root := self.channels[self._channel(arguments)].get(arguments["ts"])) is None:
            raise Refusal("thread_not_found")
        return self._page(self._threads[root.channel, root.ts], arguments, first=[root])

    def _page(self, messages, arguments, first=()):
        if ("im:history" if arguments["channel"].startswith("D") else "channels:history") not in self.scopes:
            raise Refusal("missing_scope")
        oldest, latest = arguments.get("oldest", ""), arguments.get("latest", "9")
        found = [*first, *(each for each in messages if not each.only_for and oldest < each.ts < latest)]
        start = int(arguments.get("cursor") or 0)
        end = start + min(int(arguments.get("limit", 100)), self.page_size)
        metadata = arguments.get("include_all_metadata") in (True, "1", "true")
        return {
            "messages": [self.wire(each, metadata) for each in found[start:end]],
            "has_more": end < len(found),
            "response_metadata": {"next_cursor": str(end) if end < len(found) else ""},
        }

    def users_info(self, arguments):
        user = arguments["user"]
        email = {"email": f"{user.lower()}@example.com"} if "users:read.email" in self.scopes else {}
        profile = {"display_name": f"name-of-{user}", "real_name": f"Name Of {user}", **email}
        found = {"id": user, "team_id": TEAM, "name": user.lower(), "is_email_confirmed": True, "profile": profile}
        found |= {"locale": "en-US"} | self.users.get(user, {})
        if arguments.get("include_locale") not in (True, "1", "true"):
            del found["locale"]
        return {"user": found}

    def views_open(self, arguments):
        if arguments["trigger_id"] not in self._triggers:
            raise Refusal("invalid_trigger_id")
        user, given_at = self._triggers.pop(arguments["trigger_id"])
        if time.monotonic() - given_at > TRIGGER_SECONDS:
            raise Refusal("expired_trigger_id")
        if not is_valid_modal(arguments["view"]):
            raise Refusal("invalid_arguments")
        self.modals[user] = arguments["view"] | {"id": f"V{uuid4().hex[:10]}"}
        return {"view": self.modals[user]}

    def users_conversations(self, arguments):
        kinds = arguments.get("types", "public_channel").split(",")
        joined = [id for id in self.channels if id not in self.absent_from]
        return {
            "channels": [{"id": id} for id in joined if ("im" if id.startswith("D") else "public_channel") in kinds]
        }

    def usergroups_list(self, arguments):
        members = arguments.get("include_users") in (True, "1", "true")
        groups = [{"id": id, **({"users": list(users)} if members else {})} for id, users in self.groups.items()]
        return {"usergroups": groups}

    def agents_sessions_setStatus(self, arguments):
        """Its forerunner, assistant.threads.setStatus, is deprecated, and is unknown here."""
        if not self.agent:
            raise Refusal("not_authorized")
        if arguments["status"] not in ("active", "processing", "suspended", "closed"):
            raise Refusal("invalid_arguments")
        if arguments["thread_ts"] not in self.channels[arguments["channel_id"]]:
            raise Refusal("invalid_thread_ts")
        self.sessions[arguments["channel_id"], arguments["thread_ts"]] = arguments["status"]
        return {}

    def assistant_threads_setSuggestedPrompts(self, arguments):
        if not 0 < len([(each["title"], each["message"]) for each in arguments["prompts"]]) <= 4:
            raise Refusal("invalid_arguments")
        return {}

    def files_getUploadURLExternal(self, arguments):
        id = f"F{uuid4().hex[:10]}"
        self._names[id] = arguments["filename"]
        return {"file_id": id, "upload_url": f"{self.url}/upload/{id}"}

    def files_completeUploadExternal(self, arguments):
        if any(each["id"] not in self.files for each in arguments["files"]):
            raise Refusal("file_not_found")
        if arguments["channel_id"].startswith("U"):
            raise Refusal("channel_not_found")
        files = [{"name": self._names[each["id"]], **each} for each in arguments["files"]]
        text, thread = arguments.get("initial_comment", ""), arguments.get("thread_ts")
        self._show(self.add(arguments["channel_id"], BOT, text, thread, files=files), {})
        return {"files": files}

    async def upload(self, request):
        self.files[request.match_info["id"]] = await request.read()
        return web.Response(text="OK")

    async def download(self, request):
        if request.headers.get("Authorization") != f"Bearer {BOT_TOKEN}" or "files:read" not in self.scopes:
            raise web.HTTPFound("/sign-in")
        return web.Response(body=self.files[request.match_info["id"]])


def _streamed(arguments):
    text, chunks = arguments.get("markdown_text") or "", arguments.get("chunks") or []
    if text and chunks:
        raise Refusal("streaming_mode_mismatch")
    mode = "chunks" if chunks else "markdown_text" if text else ""
    text += "".join(each["text"] for each in chunks if each["type"] == "markdown_text")
    if len(text) > 12_000:
        raise Refusal("msg_too_long")
    return mode, text


def _cards_in(block):
    return block["elements"] if block["type"] == "carousel" else [block]

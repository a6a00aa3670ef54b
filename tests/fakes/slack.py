"""A Slack workspace on loopback: the Web API, Socket Mode and signed events, with Slack's retries.

async with fake_slack() as slack:
    ...  # start a bot with slack.config and slack.environment
    await slack.connected()
    reply = await slack.answer(slack.mention("any deals?"))
"""

import asyncio
import hmac
import json
import time
from contextlib import asynccontextmanager, suppress
from itertools import count
from urllib.parse import urlencode
from uuid import uuid4

from aiohttp import ClientError, ClientSession, web

from tests.fakes.server import serving
from tests.fakes.slack_api import APP, APP_TOKEN, BOT, BOT_TOKEN, SIGNING_SECRET, TEAM, WebApi


class Slack(WebApi):
    def __init__(self, session, rate_limits=False, echo=True):
        super().__init__(rate_limits)
        self.echo = echo  # the bot's own posts and edits come back as events
        self.events_url = ""  # when set, deliveries are signed HTTP requests
        self.ack_seconds = 3
        self.retry_delays = [0, 1, 5]  # Slack's are 0, 60 and 300
        self.first_attempt = 0  # above 0, events arrive as retries
        self.retries = 0
        self.losing = False  # events are given up, as they are when an outage outlasts the retries
        self.dead_urls = 0  # so many of the next Socket Mode URLs refuse every connection
        self.sockets = []
        self.deliveries = set()  # those not yet acknowledged or given up
        self._session, self._acks, self._tickets, self._turn = session, {}, set(), count()

    @property
    def api_url(self):
        return f"{self.url}/api/"

    @property
    def config(self):
        return f'[slack]\napi_url = "{self.api_url}"\n'

    @property
    def environment(self):
        return {"SLACK_BOT_TOKEN": BOT_TOKEN, "SLACK_APP_TOKEN": APP_TOKEN}

    @property
    def http_environment(self):
        return {"SLACK_BOT_TOKEN": BOT_TOKEN, "SLACK_SIGNING_SECRET": SIGNING_SECRET}

    async def connected(self, seconds=60):
        await self.until(lambda: self.sockets, seconds)

    async def acknowledged(self):
        """Wait until every delivery so far is over."""
        await asyncio.gather(*self.deliveries)

    async def answer(self, asked, containing="", seconds=20):
        """Wait for a reply in the message's thread that is not streaming and holds these words."""

        def found():
            return next((each for each in self.replies(asked) if not each.streaming and containing in each.shown), None)

        return await self.until(found, seconds)

    def mention(self, text, user="U1", channel="C1", **details):
        return self.say(f"<@{BOT}> {text}", user, channel, **details)

    def dm(self, text, user="U1", **details):
        return self.say(text, user, f"D{user}", **details)

    def say(self, text, user="U1", channel="C1", thread="", files=(), blocks=(), attachments=(), **extra):
        """A user's message, as it is on the wire. `extra` goes into its events and its history."""
        files = [file | {"user_team": self.team_here(user)} for file in files]
        message = self.add(channel, user, text, thread, files=files, blocks=list(blocks), attachments=list(attachments))
        message.extra = extra
        if not (self.agent and user in self.guests):
            self.redeliver(message)
        return message

    def redeliver(self, message, **extra):
        """Send a message's events: a mention in a channel makes two."""
        event = self._message_event(message) | extra
        if f"<@{BOT}>" in message.text and event["channel_type"] != "im":
            self.event({k: v for k, v in event.items() if k != "channel_type"} | {"type": "app_mention"})
        self.event(event)

    def edit(self, message, text, refire=True):
        """Slack reports the change, and may also fire app_mention for it."""
        previous = self.wire(message)
        message.text, message.edited = text, self.next_ts()
        self.event(self._change_event(message) | {"previous_message": previous})
        if refire and f"<@{BOT}>" in text:
            self.event(self.wire(message) | {"type": "app_mention", "channel": message.channel})

    def file(self, name, content, mimetype):
        id = f"F{uuid4().hex[:10]}"
        self.files[id] = content
        url = f"{self.url}/files/{id}"
        return {"id": id, "name": name, "mimetype": mimetype, "size": len(content), "url_private": url}

    def press(self, message, label, user="U1", under=""):
        """Like `event` and `command`, return a task whose result says whether it was acknowledged."""
        assert message.only_for in ("", user), "They cannot see that message"
        container = {"type": "message", "channel_id": message.channel, "message_ts": message.ts}
        container["is_ephemeral"] = bool(message.only_for)
        payload = {
            "response_url": self.response_url(message.channel, user, message),
            "type": "block_actions",
            "team": {"id": TEAM},
            "user": {"id": user, "team_id": self.team_of(user)},
            "channel": {"id": message.channel},
            "container": container | ({"thread_ts": message.thread} if message.thread else {}),
            "trigger_id": self.trigger(user),
            "actions": [message.controls(under)[label] | {"action_ts": self.next_ts()}],
        }
        return self.deliver("interactive", payload | ({} if message.only_for else {"message": self.wire(message)}))

    def submit(self, entered, user="U1"):
        """Send the form that is open. `entered` has the text for each label. The payload names no channel."""
        view, values = self.modals.pop(user), {}
        for block in view["blocks"]:
            box = {"type": block["element"]["type"], "value": entered.get(block["label"]["text"])}
            assert box["value"] or block.get("optional"), "Slack would not send that"
            values[block["block_id"]] = {block["element"]["action_id"]: box}
        who = {"team": {"id": TEAM}, "user": {"id": user, "team_id": self.team_of(user)}}
        sent = {"type": "view_submission", "view": view | {"state": {"values": values}}, "response_urls": []}
        return self.deliver("interactive", sent | who | {"trigger_id": self.trigger(user)})

    def command(self, text, user="U1", channel="C1", **extra):
        ids = {"team_id": TEAM, "user_id": user, "channel_id": channel, "trigger_id": uuid4().hex}
        payload = {"command": "/scoopsie", "text": text, "response_url": self.response_url(channel, user)}
        return self.deliver("slash_commands", payload | ids | extra)

    def event(self, event):
        ids = {"team_id": TEAM, "api_app_id": APP, "event_id": f"Ev{uuid4().hex}", "event_time": int(time.time())}
        installed = [{"team_id": TEAM, "user_id": BOT, "is_bot": True}]
        return self.deliver("events_api", {"type": "event_callback", "event": event, "authorizations": installed} | ids)

    def deliver(self, kind, payload):
        task = asyncio.create_task(asyncio.sleep(0, False) if self.losing else self._deliver(kind, payload))
        self.deliveries.add(task)
        task.add_done_callback(self.deliveries.discard)
        return task

    async def disconnect(self, warn=True):
        """Ask each connection to move, as Slack does every few hours, or just drop it."""
        sockets, self.sockets = self.sockets, []
        for socket in sockets:
            await (socket.send_json({"type": "disconnect", "reason": "refresh_requested"}) if warn else socket.close())

    async def post_signed(self, body, content_type="application/json", secret=SIGNING_SECRET, age=0, headers=()):
        """Return the status and the text of the response."""
        at = str(int(time.time() - age))
        signature = hmac.new(secret.encode(), f"v0:{at}:{body}".encode(), "sha256").hexdigest()
        signed = {"X-Slack-Request-Timestamp": at, "X-Slack-Signature": f"v0={signature}", "Content-Type": content_type}
        async with self._session.post(self.events_url, data=body, headers=signed | dict(headers)) as response:
            return response.status, await response.text()

    def published(self, message, edited):
        if self.echo and not (edited and message.streaming) and (self.sockets or self.events_url):
            self.event(self._change_event(message) if edited else self._message_event(message))

    def _message_event(self, message):
        kind = "im" if message.channel.startswith("D") else "channel"
        return self.wire(message) | {"channel": message.channel, "channel_type": kind, "event_ts": message.ts}

    def _change_event(self, message):
        where = {"channel": message.channel, "ts": self.next_ts(), "hidden": True}
        return {"type": "message", "subtype": "message_changed", "message": self.wire(message)} | where

    async def _deliver(self, kind, payload):
        """Events are retried, and wait for a connection as with Delayed Events. Presses and commands get one try."""
        for attempt, delay in enumerate([0, *self.retry_delays] if kind == "events_api" else [0], self.first_attempt):
            if attempt:
                await asyncio.sleep(delay)
                self.retries += 1
            if kind == "events_api" and not self.events_url:
                await self.connected(None)
            with suppress(TimeoutError, ClientError, ConnectionError):
                async with asyncio.timeout(self.ack_seconds):
                    if await (self._by_http if self.events_url else self._by_socket)(kind, payload, attempt):
                        return True
        return False

    async def _by_http(self, kind, payload, attempt):
        if kind == "events_api":
            retry = {"X-Slack-Retry-Num": str(attempt), "X-Slack-Retry-Reason": "http_timeout"} if attempt else {}
            status, _ = await self.post_signed(json.dumps(payload), headers=retry)
        else:
            form = {"payload": json.dumps(payload)} if kind == "interactive" else payload
            status, _ = await self.post_signed(urlencode(form), "application/x-www-form-urlencoded")
        return status == 200

    async def _by_socket(self, kind, payload, attempt):
        if not self.sockets:
            return False
        id, socket = uuid4().hex, self.sockets[next(self._turn) % len(self.sockets)]
        envelope = {"type": kind, "envelope_id": id, "payload": payload, "retry_attempt": attempt, "retry_reason": ""}
        self._acks[id] = asyncio.Event()
        try:
            await socket.send_json(envelope | {"accepts_response_payload": kind != "events_api"})
            return await self._acks[id].wait()
        finally:
            del self._acks[id]

    def apps_connections_open(self, arguments):
        ticket = uuid4().hex
        if self.dead_urls:
            self.dead_urls -= 1
        else:
            self._tickets.add(ticket)
        return {"url": f"{self.url.replace('http', 'ws', 1)}/link?ticket={ticket}"}

    async def link(self, request):
        if request.query.get("ticket") not in self._tickets or len(self.sockets) >= 10:
            raise web.HTTPForbidden
        self._tickets.remove(request.query["ticket"])
        socket = web.WebSocketResponse(compress=False)
        with suppress(ConnectionError):
            await socket.prepare(request)
            await socket.send_json({"type": "hello", "num_connections": len(self.sockets) + 1})
            self.sockets.append(socket)
            self.changed()
            try:
                async for frame in socket:
                    if frame.type is web.WSMsgType.TEXT and (ack := self._acks.get(frame.json().get("envelope_id"))):
                        ack.set()
            finally:
                self.sockets = [each for each in self.sockets if each is not socket]
                self.changed()
        return socket


@asynccontextmanager
async def fake_slack(**options):
    async with ClientSession() as session:
        slack = Slack(session, **options)
        app = web.Application(client_max_size=50_000_000)
        app.router.add_route("*", "/api/{method}", slack.handle)
        app.router.add_post("/hooks/{id}", slack.respond)
        app.router.add_get("/link", slack.link)
        app.router.add_get("/files/{id}", slack.download)
        app.router.add_post("/upload/{id}", slack.upload)
        async with serving(app) as slack.url:
            try:
                yield slack
            finally:
                for task in slack.deliveries:
                    task.cancel()

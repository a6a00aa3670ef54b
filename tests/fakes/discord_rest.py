"""The fake Discord's REST API, with the real one's size limits, rate limits, nonces and error codes."""

import asyncio
import json
import re
import time
from collections import deque
from dataclasses import dataclass

from aiohttp import web

from tests.fakes.discord_limits import Refusal, check_message, check_modal, pictures_in, require, walk
from tests.fakes.discord_schema import departures
from tests.fakes.discord_wire import (
    BOT,
    BOT_ROLE,
    DRAWN,
    EPHEMERAL,
    FORUM,
    ME,
    SERVER,
    TEXT,
    TOKEN,
    Message,
    member,
    person,
    snowflake,
)

PER_WINDOW, PER_SECOND = 5, 50
ACKNOWLEDGE_SECONDS, TOKEN_SECONDS = 3, 15 * 60
MENTIONS = {"everyone": r"@everyone|@here", "users": r"<@!?\d+>", "roles": r"<@&\d+>"}
ERRORS = {
    0: (401, "401: Unauthorized"),
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    40005: (413, "Request entity too large"),
    40060: (400, "Interaction has already been acknowledged."),
    50001: (403, "Missing Access"),
    50006: (400, "Cannot send an empty message"),
    50007: (403, "Cannot send messages to this user"),
    50008: (400, "Cannot send messages in a non-text channel"),
    50013: (403, "Missing Permissions"),
    50024: (400, "Cannot execute action on this channel type"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    160002: (400, "Cannot reply without permission to read message history"),
    160004: (400, "A thread has already been created for this message"),
    160005: (403, "Thread is locked"),
}


@dataclass
class Fault:
    status: int
    times: int
    retry_after: float
    lands: bool
    hold: asyncio.Event | None


@dataclass
class Call:
    name: str
    path: str
    status: int
    code: int | None
    at: float


class Rest:
    def __init__(self, discord):
        self.discord = discord
        self.calls = deque(maxlen=discord.keep)
        self.off_schema = []  # how requests departed from Discord's published schema, if that was given
        self.nonce_seconds = 120
        self.draws = True  # without it, every message of layout components is refused
        self.per_second = PER_SECOND
        self._nonces, self._buckets, self._faults = {}, {}, {}
        messages, webhook = "/channels/{channel}/messages", "/webhooks/{application}/{token}"
        table = [
            ("GET", "/users/@me", self.me),
            ("GET", "/oauth2/applications/@me", self.application),
            ("GET", "/gateway/bot", self.gateway),
            ("GET", "/users/@me/guilds", self.servers),
            ("PUT", "/applications/{application}/commands", self.register),
            ("POST", "/users/@me/channels", self.open_dm),
            ("GET", "/guilds/{server}", self.server),
            ("GET", "/guilds/{server}/members/{user}", self.member),
            ("GET", "/channels/{channel}", self.channel),
            ("PATCH", "/channels/{channel}", self.unarchive),
            ("POST", "/channels/{channel}/typing", self.typing),
            ("GET", messages, self.history),
            ("POST", messages, self.post),
            ("GET", messages + "/{message}", self.read),
            ("PATCH", messages + "/{message}", self.edit),
            ("DELETE", messages + "/{message}", self.delete),
            ("POST", messages + "/{message}/threads", self.start_thread),
            ("POST", "/interactions/{interaction}/{token}/callback", self.acknowledge),
            ("POST", webhook, self.follow_up),
            ("PATCH", webhook + "/messages/{message}", self.edit_response),
            ("DELETE", webhook + "/messages/{message}", self.delete_response),
        ]
        self.routes = [web.route(method, f"/api/v10{path}", self._serve(handler)) for method, path, handler in table]
        self.routes.append(web.get("/attachments/{id}/{name}", self._download))

    def fail(self, name, status=503, times=1, retry_after=0.2, lands=False, hold=None):
        """Spoil the next calls to the method of this name. With `lands` they take effect; `hold` delays the answer."""
        self._faults[name] = Fault(status, times, retry_after, lands, hold)

    def count(self, name=None, status=None):
        return sum(name in (None, call.name) and status in (None, call.status) for call in self.calls)

    def _serve(self, handler):
        name = handler.__name__

        async def serve(request):
            body = await _body(request)
            self.off_schema += departures(request, body)
            headers, code = {}, None
            fault = self._faults.get(name)
            if fault := fault if fault and fault.times else None:
                fault.times -= 1
            try:
                require("token" in request.match_info or request.headers.get("Authorization") == f"Bot {TOKEN}", 0)
                status, data = self._limit(name, request.match_info, headers)
                if status != 429 and (not fault or fault.lands):
                    data = handler(body, **request.match_info)
                    status = 204 if data is None else 200
            except Refusal as refusal:
                status, text = ERRORS[code := refusal.code]
                data = {"code": code, "message": text} | ({"errors": refusal.errors} if refusal.errors else {})
            if fault and fault.status:
                status, data = fault.status, {"code": 0, "message": "Trouble"}
                if status == 429:
                    status, data = _too_fast(fault.retry_after, "shared", headers)
            self.calls.append(Call(name, request.path, status, code, time.monotonic()))
            if fault and fault.hold:
                await fault.hold.wait()
            if data is None:
                return web.Response(status=status, headers=headers)
            headers |= {"Content-Type": "application/json", "Via": "1.1 google"}
            return web.Response(status=status, body=json.dumps(data).encode(), headers=headers)

        return serve

    def _limit(self, name, path, headers):
        limits = self.discord.limits
        if limits and "token" not in path:
            left, wait = self._take("global", self.per_second, 1)
            if left < 0:
                return _too_fast(wait, "global", headers)
        major = path.get("channel") or path.get("token")
        limited = limits and major and name != "acknowledge"
        left, wait = self._take((name, major), PER_WINDOW, self.discord.window) if limited else (999, 0.001)
        headers["X-RateLimit-Bucket"], headers["X-RateLimit-Limit"] = name, str(PER_WINDOW if limited else 1000)
        headers["X-RateLimit-Remaining"], headers["X-RateLimit-Reset-After"] = str(max(left, 0)), f"{wait:.3f}"
        headers["X-RateLimit-Reset"] = f"{time.time() + wait:.3f}"
        return _too_fast(wait, "user", headers) if left < 0 else (200, None)

    def _take(self, key, limit, seconds):
        now = time.monotonic()
        used, reset = self._buckets.get(key, (0, 0))
        used, reset = self._buckets[key] = (used + 1, reset) if now < reset else (1, now + seconds)
        return limit - used, reset - now + 0.001

    async def _download(self, request):
        content = self.discord.files.get(request.match_info["id"])
        if isinstance(content, str):
            raise web.HTTPFound(content)
        return web.Response(status=404) if content is None else web.Response(body=content)

    def me(self, _):
        return ME

    def application(self, _):
        about = {"id": BOT, "name": "Scoopsie", "description": "", "icon": None, "verify_key": "", "bot_public": True}
        flags = 1 << 19 if self.discord.content_intent else 0
        return about | {"bot_require_code_grant": False, "owner": person("1", "owner"), "flags": flags}

    def gateway(self, _):
        starts = {"total": 1000, "remaining": 1000 - len(self.discord.gateway.identifies)}
        starts |= {"reset_after": 0, "max_concurrency": 1}
        return {"url": self.discord.gateway.url, "shards": self.discord.shards_needed, "session_start_limit": starts}

    def servers(self, _):
        return [{"id": SERVER, "name": "Shop", "icon": None, "features": []}]

    def server(self, _, server):
        require(any(channel.server == server for channel in self.discord.channels.values()), 10004)
        return self.discord.server(server)

    def register(self, commands, application):
        for each in [*commands, *(option for command in commands for option in command.get("options", ()))]:
            require(re.fullmatch(r"[a-z0-9_-]{1,32}", each["name"]) and 1 <= len(each["description"]) <= 100, 50035)
            require(all(1 <= len(text) <= 100 for text in each.get("description_localizations", {}).values()), 50035)
        self.discord.commands = [each | {"id": snowflake(), "application_id": application} for each in commands]
        return self.discord.commands

    def open_dm(self, body):
        name = require(self.discord.name_of(str(body["recipient_id"])), 50035)
        return self.discord.channels[self.discord.dm_channel(name)].wire()

    def member(self, _, server, user):
        if user == BOT:
            return member(ME, [BOT_ROLE])
        name = self.discord.name_of(user)
        require(server == SERVER and name and name not in self.discord.outsiders, 10007)
        return member(person(user, name), self.discord.roles.get(name, []))

    def channel(self, _, channel):
        return self._channel(channel).wire()

    def unarchive(self, body, channel):
        require(not self._channel(channel).locked, 160005)
        self._channel(channel).archived = body["archived"]
        return self._channel(channel).wire()

    def typing(self, _, channel):
        self._channel(channel, "send")
        self.discord.typing.append((channel, time.monotonic()))

    def history(self, query, channel):
        limit, after, before = int(query.get("limit", 50)), int(query.get("after", 0)), int(query.get("before", 2**64))
        require(1 <= limit <= 100, 50035)
        found = [each for each in self._channel(channel).messages.values() if after < int(each.id) < before]
        found = [] if "history" in self.discord.denied[channel] else found
        page = found[:limit] if "after" in query else found[-limit:]
        return [each.wire(self.discord, self.discord.content_intent) for each in reversed(page)]

    def post(self, body, channel):
        place, nonce = self._channel(channel, "send"), body.get("nonce")
        require(not place.recipient or place.name not in self.discord.closed_dms, 50007)
        require(not place.locked, 160005)
        require(place.type != FORUM, 50008)
        require(len(str(nonce)) <= 25, 50035)
        while self._nonces and time.monotonic() - next(iter(self._nonces.values())).at > self.nonce_seconds:
            del self._nonces[next(iter(self._nonces))]
        if body.get("enforce_nonce") and nonce in self._nonces:
            return self._nonces[nonce].wire(self.discord, True)
        message = Message(channel, ME, nonce=nonce)
        if reference := body.get("message_reference"):
            require("history" not in self.discord.denied[channel], 160002)
            target = place.messages.get(str(reference["message_id"]))
            require(target or reference.get("fail_if_not_exists") is False, 50035)
            message.reference = target and target.id
            if target and body.get("allowed_mentions", {"replied_user": True}).get("replied_user"):
                self.discord.pings.append(target.author["id"])
        self._may_embed(body, channel)
        self._write(message, body)
        if nonce:
            self._nonces.setdefault(nonce, message)
        return self.discord.add(message).wire(self.discord, True, live=True)

    def read(self, _, channel, message):
        self._channel(channel, "history")
        return self._message(channel, message).wire(self.discord, self.discord.content_intent)

    def edit(self, body, channel, message):
        require(not self._channel(channel).archived, 50083)
        self._may_embed(body, channel)
        return self._write(self._message(channel, message), body)

    def delete(self, _, channel, message):
        self.discord.delete(self._message(channel, message))

    def start_thread(self, body, channel, message):
        require(self._channel(channel, "threads").type == TEXT, 50024)
        require(1 <= len(body["name"].strip()) <= 100, 50035)
        require(self._message(channel, message).id not in self.discord.channels, 160004)
        thread = self.discord.thread(channel, starter=self._message(channel, message), title=body["name"])
        return self.discord.channels[thread].wire()

    def acknowledge(self, body, interaction, token):
        found = require(self.discord.interactions.get(token), 10062)
        require(not found.acknowledged, 40060)
        require(time.monotonic() - found.at <= ACKNOWLEDGE_SECONDS, 10062)
        kinds = {4, 5} | ({6, 7} if found.pressed else set()) | (set() if found.is_submission else {9})
        require(body["type"] in kinds, 50035)
        data = body.get("data") or {}
        require(body["type"] != 5 or not data.get("flags", 0) & ~EPHEMERAL, 50035)
        if body["type"] == 9:
            check_modal(data)
            found.acknowledged, found.modal = True, data
            return {"interaction": {"id": found.id, "type": 3}}
        found.acknowledged = True
        found.original = found.pressed if body["type"] in (6, 7) else self._response(found, data)
        found.original.loading = body["type"] == 5
        if body["type"] in (4, 7):
            self._write(found.original, data)
        if found.original is not found.pressed:
            self.discord.add(found.original)
        return {"interaction": {"id": found.id, "type": 3 if found.pressed else 2}}

    def follow_up(self, body, application, token):
        """While the response is still loading, a follow-up takes its place, and its visibility."""
        found = self._interaction(token)
        if found.original.loading:
            return self._write(found.original, body)
        self._write(message := self._response(found, body), body)
        return self.discord.add(message).wire(self.discord, True)

    def edit_response(self, body, application, token, message):
        return self._write(self._of_interaction(token, message), body)

    def delete_response(self, _, application, token, message):
        self.discord.delete(self._of_interaction(token, message))

    def _response(self, interaction, body):
        only_for = interaction.user if body.get("flags", 0) & EPHEMERAL else None
        return Message(interaction.channel, ME, only_for=only_for, interaction=interaction.id)

    def _interaction(self, token):
        found = self.discord.interactions.get(token)
        require(found and found.original, 10015)
        require(time.monotonic() - found.at <= TOKEN_SECONDS, 50027)
        return found

    def _of_interaction(self, token, id):
        found = self._interaction(token)
        message = self.discord.messages.get(found.original.id if id == "@original" else id)
        require(message and (message is found.original or message.interaction == found.id), 10008)
        return message

    def _channel(self, id, permission=None):
        channel = require(self.discord.channels.get(id), 10003)
        require(permission not in self.discord.denied.get(id, ()), 50013)
        return channel

    def _may_embed(self, body, channel):
        has_pictures = body.get("embeds") or pictures_in(body.get("components", ()))
        require(not has_pictures or "embed" not in self.discord.denied[channel], 50013)

    def _message(self, channel, id):
        return require(self._channel(channel).messages.get(id), 10008)

    def _write(self, message, body):
        content, embeds = (body.get("content", message.content) or "").strip(), body.get("embeds", message.embeds)
        rows, files = body.get("components", message.components), body.get("files", [])
        flags = body.get("flags", message.flags) & ~EPHEMERAL | message.flags & DRAWN  # that flag is never lifted
        require(self.draws or not flags & DRAWN, 50035)
        check_message(content, embeds, rows, files, flags & DRAWN)
        for number, component in enumerate(walk(rows), 1):
            component["id"] = number
        message.content, message.embeds, message.components, message.loading = content, embeds, rows, False
        message.flags = flags
        kept = [] if "attachments" in body else message.attachments
        message.attachments = kept + [self.discord.store(*file) for file in files]
        message.versions.append((time.monotonic(), message.shown))
        for kind in body.get("allowed_mentions", {"parse": MENTIONS}).get("parse", ()):
            self.discord.pings += re.findall(MENTIONS[kind], message.shown)
        if message.id in self.discord.channels[message.channel].messages:
            self.discord.deliver(message, "MESSAGE_UPDATE")
        if self.discord.on_write:
            self.discord.on_write(message)
        return message.wire(self.discord, True)


async def _body(request):
    if request.content_type == "multipart/form-data":
        form = await request.post()
        files = [(part.filename, part.file.read(), part.content_type) for key, part in form.items() if "files" in key]
        return json.loads(form["payload_json"]) | {"files": files}
    return await request.json() if request.content_type == "application/json" else dict(request.query)


def _too_fast(seconds, scope, headers):
    headers |= {"Retry-After": str(int(seconds) + 1), "X-RateLimit-Scope": scope}
    headers |= {"X-RateLimit-Global": "true"} if scope == "global" else {}
    return 429, {
        "message": "You are being rate limited.",
        "retry_after": round(seconds, 3),
        "global": scope == "global",
    }

"""The fake Discord's gateway: identify, heartbeats, intents, shards, and resuming with replay."""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from uuid import uuid4

from aiohttp import WSMsgType, web

from tests.fakes.discord_wire import BOT, BOT_ROLE, LONG_AGO, ME, TOKEN, member

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
GUILD_MESSAGES, DIRECT_MESSAGES, MESSAGE_CONTENT = 1 << 9, 1 << 12, 1 << 15
MEMBERS_AND_PRESENCES = 1 << 1 | 1 << 8
SESSIONS_KEPT = 8


@dataclass
class Session:
    intents: int
    shard: list[int]
    sequence: int = 0
    sent: deque = field(default_factory=lambda: deque(maxlen=1000))
    outbox: asyncio.Queue | None = None

    def holds(self, server):
        return (int(server or 0) >> 22) % self.shard[1] == self.shard[0]

    def send(self, event, data):
        self.sequence += 1
        self.sent.append({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        if self.outbox:
            self.outbox.put_nowait(self.sent[-1])


class Gateway:
    def __init__(self, discord):
        self.discord, self.sessions, self.sockets = discord, {}, set()
        self.identifies, self.resumes = [], 0
        self.servers_arrive = True  # after READY, each server is unavailable until its own event
        self.routes = [web.get("/gateway", self._connect)]

    @property
    def url(self):
        return self.discord.url.replace("http", "ws", 1) + "/gateway"

    @property
    def connected(self):
        return [session for session in self.sessions.values() if session.outbox]

    def dispatch(self, event, server, make):
        """`make` builds the event, given whether the session may read every message."""
        needed = (GUILD_MESSAGES if server else DIRECT_MESSAGES) if event.startswith("MESSAGE_") else 0
        for session in self.sessions.values():
            if session.holds(server) and session.intents & needed == needed:
                session.send(event, make(bool(session.intents & MESSAGE_CONTENT)))

    async def drop(self, code=4000, resumable=True):
        """Close every connection. Nothing that is dispatched from now on goes down them."""
        for session in self.sessions.values():
            session.outbox = None
        if not resumable:
            self.sessions.clear()
        await asyncio.gather(*(socket.close(code=code) for socket in self.sockets))

    async def _connect(self, request):
        socket, outbox = web.WebSocketResponse(timeout=0.2), asyncio.Queue()
        await socket.prepare(request)
        self.sockets.add(socket)
        outbox.put_nowait({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
        writer = asyncio.create_task(self._write(socket, outbox))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT and (code := self._receive(frame.json(), outbox)):
                    await socket.close(code=code)
        finally:
            writer.cancel()
            self.sockets.discard(socket)
            for session in self.sessions.values():
                session.outbox = None if session.outbox is outbox else session.outbox
        return socket

    async def _write(self, socket, outbox):
        with suppress(ConnectionError):
            while True:
                await socket.send_json(await outbox.get())

    def _receive(self, frame, outbox):
        """Return a code to close with, if any."""
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            outbox.put_nowait({"op": HEARTBEAT_ACK})
        elif op in (IDENTIFY, RESUME) and data["token"] != TOKEN:
            return 4004
        elif op == IDENTIFY:
            return self._identify(data, outbox)
        elif op == RESUME and (session := self.sessions.get(data["session_id"])):
            self.resumes += 1
            session.outbox = outbox
            for missed in session.sent:
                if missed["s"] > data["seq"]:
                    outbox.put_nowait(missed)
            session.send("RESUMED", {})
        elif op == RESUME:
            outbox.put_nowait({"op": INVALID_SESSION, "d": False})
        return None

    def _identify(self, data, outbox):
        self.identifies.append(data)
        session = Session(data["intents"], data.get("shard", [0, 1]), outbox=outbox)
        if session.intents & (MEMBERS_AND_PRESENCES | (0 if self.discord.content_intent else MESSAGE_CONTENT)):
            return 4014
        if session.shard[1] < self.discord.shards_needed:
            return 4011
        for stale in [id for id, each in self.sessions.items() if not each.outbox][:-SESSIONS_KEPT]:
            del self.sessions[stale]
        self.sessions[id := uuid4().hex] = session
        servers = {each.server for each in self.discord.channels.values() if each.server and session.holds(each.server)}
        ready = {"v": 10, "user": ME, "session_id": id, "resume_gateway_url": self.url}
        ready |= {"application": {"id": BOT, "flags": 0}, "guilds": [{"id": id, "unavailable": True} for id in servers]}
        session.send("READY", ready | ({"shard": data["shard"]} if "shard" in data else {}))
        for server in servers if self.servers_arrive else ():
            session.send("GUILD_CREATE", self._server(server))
        return None

    def _server(self, id):
        channels = [each for each in self.discord.channels.values() if each.server == id and not each.archived]
        return self.discord.server(id) | {
            "unavailable": False,
            "joined_at": LONG_AGO,
            "member_count": 2,
            "members": [member(ME, [BOT_ROLE])],
            "channels": [each.wire() for each in channels if not each.parent],
            "threads": [each.wire() for each in channels if each.parent],
        }

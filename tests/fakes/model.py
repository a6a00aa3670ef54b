"""A scripted model on loopback, which refuses what real providers refuse.

    async with scripted_model([call("getMenu"), "We have three flavours."]) as model:
        async with chatting(tmp_path, DEMO + model.config) as chat:
            ...
        assert "getMenu" in model.requests[0].tools

A script is a list of replies, or a function (plain or async) from a Request to a reply. A reply is text, a Says or a
Fault. The wire formats are in the model_*.py files beside this one.
"""

import asyncio
import inspect
import json
import time
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

from aiohttp import web

from tests.fakes import model_anthropic, model_completions, model_gemini, model_ollama, model_responses
from tests.fakes.model_script import Fault, Request, Says, call
from tests.fakes.server import serving

__all__ = ["Fault", "Request", "Says", "ScriptedModel", "call", "scripted_model"]

FORMATS = [model_completions, model_responses, model_gemini, model_anthropic, model_ollama]
TABLES = {
    "completions": 'name = "openai:scripted"\nbase_url = "URL/v1"',
    "responses": 'name = "openai:gpt-6-luna"\nbase_url = "URL/v1"\noptions.use_responses_api = true',
    "deepseek": 'name = "deepseek:deepseek-chat"\nbase_url = "URL/v1"',
    "gemini": 'name = "google_genai:gemini-3-flash"\nbase_url = "URL"',
    "anthropic": 'name = "anthropic:claude-scripted"\nbase_url = "URL"',
    "ollama": 'name = "ollama:scripted"\nbase_url = "URL"',
}


class ScriptedModel:
    def __init__(self, script=(), key="", context=None, deployed=""):
        self.script = script if callable(script) else list(script)  # may be extended or replaced at any time
        self.key, self.context = key, context  # the only key taken, and the most tokens, if set
        self.deployed = deployed  # the model behind whatever name is asked for, as on Azure
        self.requests = []
        self.refused = []  # why, for each request that a real provider would have refused
        self.active = self.most_active = 0
        self.signed = {}  # the reply that made each call, by the call's id
        self.url = ""
        self.app = web.Application(client_max_size=50_000_000)
        for wire in FORMATS:
            self.app.router.add_post(wire.PATH, partial(self._answer, wire))

    @property
    def config(self):
        return self.table()

    def table(self, wire="completions", heading="model"):
        return f"\n[{heading}]\n{TABLES[wire].replace('URL', self.url)}\n"

    async def _answer(self, wire, http):
        raw = await http.read()
        body = json.loads(raw)
        model = self.deployed or body.get("model", "")
        request = wire.read(Request(body, http.headers.copy(), len(raw), http.path, model))
        self.requests.append(request)
        self.active += 1
        self.most_active = max(self.most_active, self.active)
        try:
            reply = self._refusal(wire, request) or await self._next(request)
            await asyncio.sleep(reply.delay)
            if isinstance(reply, Fault):
                headers = {"Retry-After": str(reply.retry_after)} if reply.retry_after is not None else {}
                return web.json_response(wire.error(reply), status=reply.status, headers=headers)
            if request.cap and len(reply.pieces) > request.cap and not reply.uncapped:
                reply = replace(reply, text=reply.pieces[: request.cap], calls=(), finish="length")
            ids = reply.ids or [f"call_{len(self.signed) + n}" for n in range(len(reply.calls))]
            reply = replace(reply, ids=ids)
            self.signed |= dict.fromkeys(ids, reply)
            if reply.whole or not wire.streams(request):
                await asyncio.sleep(reply.pace * len(reply.pieces))
                return web.json_response(wire.whole(reply, request))
            return await _stream(http, reply, wire.frames(reply, request), wire)
        finally:
            self.active -= 1

    def _refusal(self, wire, request):
        if self.key and not any(self.key == value.removeprefix("Bearer ") for value in request.headers.values()):
            given = request.headers.get("Authorization", "").removeprefix("Bearer ")
            return Fault(401, f"Incorrect API key provided: {given}", "invalid_api_key")
        if self.context and request.tokens > self.context:
            return Fault(400, f"This model's maximum context length is {self.context}", "context_length_exceeded")
        if why := next(request.faults(), None) or next(wire.faults(request, self.signed), None):
            self.refused.append(why)
            return Fault(400, why)
        return None

    async def _next(self, request):
        if callable(self.script):
            reply = self.script(request)
            reply = await reply if inspect.isawaitable(reply) else reply
        else:
            reply = self.script.pop(0) if self.script else Fault(400, "The script has run out")
        return Says(reply) if isinstance(reply, str) else reply


async def _stream(http, reply, frames, wire):
    """`frames` yields each event, with whether it carries a piece of the text or of a call."""
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    frames = list(frames)
    if reply.breaks:
        frames = frames[: max((n + 1 for n, (_, text) in enumerate(frames) if text), default=1)]
    if reply.breaks == "error":
        frames.append((wire.error(Fault(500, "The server had an error")), False))
    try:
        await response.prepare(http)
        due = time.monotonic()
        for frame, text in frames:
            if text and reply.pace:
                due += reply.pace
                await asyncio.sleep(due - time.monotonic())
            await response.write(_encode(frame, wire).encode())
        while reply.breaks == "stall":
            await asyncio.sleep(0.05)
            await response.write(b": still here\n\n")
        if reply.breaks == "cut":
            await asyncio.sleep(0.02)
            http.transport.abort()
    except ConnectionError:
        pass
    return response


def _encode(frame, wire):
    data = frame if isinstance(frame, str) else json.dumps(frame)
    if wire is model_ollama:
        return f"{data}\n"
    name = f"event: {frame['type']}\n" if isinstance(frame, dict) and "type" in frame else ""
    return f"{name}data: {data}\n\n"


@asynccontextmanager
async def scripted_model(script=(), port=0, **options):
    model = ScriptedModel(script, **options)
    async with serving(model.app, port) as model.url:
        yield model

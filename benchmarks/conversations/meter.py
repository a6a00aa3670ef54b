"""Stands between a bot and a model's server, and counts what the server says that it was sent."""

import json
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from aiohttp import ClientSession, ClientTimeout, web

from tests.program import free_port


@dataclass
class Meter:
    url: str
    calls: int = 0
    tokens: int = 0  # of prompts
    cached: int = 0

    def reset(self) -> None:
        self.calls = self.tokens = self.cached = 0

    def count(self, answer: str) -> None:
        """An answer is one JSON document, or a stream of them in which the last has the usage."""
        last = [line for line in answer.splitlines() if '"usage":' in line][-1:]
        usage = json.loads(last[0].removeprefix("data:"))["usage"] if last else {}
        self.calls += 1
        self.tokens += usage.get("prompt_tokens", 0)
        self.cached += usage.get("prompt_tokens_details", {}).get("cached_tokens", 0)


@asynccontextmanager
async def metered(server: str):
    port = free_port()
    meter = Meter(f"http://127.0.0.1:{port}/v1")

    async def pass_on(request: web.Request) -> web.StreamResponse:
        async with session.post(f"{server}/chat/completions", json=await request.json()) as answer:
            response, body = web.StreamResponse(status=answer.status), b""
            response.content_type = answer.content_type
            await response.prepare(request)
            with suppress(ConnectionError):  # the bot has stopped reading
                async for chunk in answer.content.iter_any():
                    body += chunk
                    await response.write(chunk)
            meter.count(body.decode(errors="replace"))
            return response

    app = web.Application()
    app.router.add_post("/v1/chat/completions", pass_on)
    runner = web.AppRunner(app)
    async with ClientSession(timeout=ClientTimeout(total=None)) as session:
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", port).start()
        try:
            yield meter
        finally:
            await runner.cleanup()

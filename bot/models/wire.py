"""Send the request that a LangChain OpenAI model has written, and hand over the answer's events as plain JSON.

LangChain's own reader drops the reasoning and signatures that servers want back, loses calls that have no index, and
builds several objects for every token, which takes over four times the CPU. The SDK's HTTP stack alone adds 40%.
"""

import asyncio
import json
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from urllib.request import getproxies, proxy_bypass

import aiohttp
from langchain_core.messages import BaseMessage
from langchain_openai.chat_models.base import BaseChatOpenAI

from bot.domain.transcript import compact
from bot.models.failure import Failure, Kind, failure_of, unreachable
from bot.models.partial import Json

ERROR_BYTES = 10_000
LINE_BYTES = 20_000_000
BATCH_SECONDS, BATCH_BYTES = 0.1, 50_000  # tokens are left to gather this long, unless the answer ends
DONE = b"[DONE]"


class Wire:
    def __init__(self, chat: BaseChatOpenAI, session: aiohttp.ClientSession) -> None:
        client = chat.root_async_client
        self.chat, self._session, self._url = chat, session, str(client.base_url).rstrip("/")
        self._query = {name: str(value) for name, value in (chat.default_query or {}).items()}
        headers = client.auth_headers | client.default_headers
        self._headers = {name: value for name, value in headers.items() if isinstance(value, str)}
        proxies = {} if proxy_bypass(client.base_url.host) else getproxies()
        self._proxy = chat.openai_proxy or proxies.get(client.base_url.scheme)

    def write(self, messages: list[BaseMessage], tools: list[Json]) -> Json:
        options: Json = {"stream": not self.chat.disable_streaming} | ({"tools": tools} if tools else {})
        body = self.chat._get_request_payload(messages, **options)  # the hook that provider packages override
        extra: Json = body.pop("extra_body", {})
        return body | extra

    async def send(self, path: str, body: Json, heard: Callable[[int], None]) -> AsyncGenerator[list[Json]]:
        """Yield the events that arrived together. An answer that is not a stream is one event."""
        headers = self._headers | body.pop("extra_headers", {})
        try:
            async with self._session.post(
                f"{self._url}/{path}",
                data=compact(body).encode(errors="replace"),
                params=self._query,
                headers=headers,
                proxy=self._proxy,
                allow_redirects=False,
            ) as response:
                if response.status >= 300:
                    detail = (await response.content.read(ERROR_BYTES)).decode(errors="replace")
                    raise failure_of(response.status, detail, response.headers.get("Retry-After", ""))
                if response.content_type == "application/json":
                    yield _events([await response.read()])
                    return
                async for data in _data(response.content):
                    heard(sum(map(len, data)))
                    yield _events(data)
        except aiohttp.ClientError as error:
            raise unreachable(error) from None


async def _data(content: aiohttp.StreamReader) -> AsyncIterator[list[bytes]]:
    """The payloads of server-sent events, in batches. Comments, which only keep a connection open, are left out."""
    end: asyncio.Future[None] = asyncio.get_running_loop().create_future()
    content.on_eof(lambda: end.set_result(None))
    rest = b""
    while not content.at_eof():
        read = await content.readany()
        *lines, rest = (rest + read + (b"\n" if content.at_eof() else b"")).split(b"\n")
        if len(rest) > LINE_BYTES:
            raise Failure(Kind.REFUSED, "the answer is too long")
        data = [line[5:].strip() for line in lines if line.startswith(b"data:")]
        if payloads := [each for each in data if each and each != DONE]:
            yield payloads
        if len(read) < BATCH_BYTES:
            await asyncio.wait([end], timeout=BATCH_SECONDS)
        if DONE in data:
            return


def _events(data: list[bytes]) -> list[Json]:
    try:
        events: list[Json] = json.loads(f"[{b','.join(data).decode(errors='replace')}]")
    except ValueError:
        raise Failure(Kind.PASSING, "the answer is not valid JSON") from None
    for event in events:
        if error := event.get("error"):
            code = error.get("code") if isinstance(error, dict) else None
            raise failure_of(code if isinstance(code, int) else 0, compact(error))
    return events

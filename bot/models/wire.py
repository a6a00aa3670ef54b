"""Send a request through the `openai` SDK, and hand over the answer's events as plain JSON.

Not as the SDK's typed objects: other servers leave out fields that those require and add some that must go back, and
building one for every token costs more CPU than all the rest.
"""

import json
import re
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Any

import httpx2
import openai

from bot.domain.transcript import compact
from bot.models.failure import Failure, Kind, failure_of, unreachable
from bot.models.options import OpenAIOptions
from bot.models.partial import Json, Overrun

MOST_BYTES = 50_000_000
ERROR_CHARACTERS = 10_000
DONE = re.compile(rb"[\r\n]data: ?\[DONE\]")

Events = openai.AsyncStream[object]


class Wire:
    def __init__(self, base_url: str, key: str, options: OpenAIOptions) -> None:
        http = openai.DefaultAioHttpClient(
            proxy=options.openai_proxy, follow_redirects=False, event_hooks={"response": [_meter]}
        )
        self._client = openai.AsyncOpenAI(
            base_url=base_url,
            api_key=key,
            organization=options.organization,
            default_headers={"Accept-Encoding": "identity"} | options.default_headers | options.extra_headers,
            default_query=options.default_query,
            http_client=http,
            max_retries=0,  # both are decided a level up, alike for every provider
            timeout=None,
        )
        self._has_connected = False

    async def close(self) -> None:
        await self._client.close()

    async def send(self, path: str, body: Json, read: Callable[[Json], None]) -> bool:
        """Give each event to `read`, and return whether the server marked the end. Plain JSON is one event."""
        try:
            async with await self._open(path, compact(body).encode(errors="replace")) as events:
                return await _read_all(events, read)
        except openai.APIStatusError as error:
            retry_after = error.response.headers.get("Retry-After", "")
            raise failure_of(error.status_code, error.response.text[:ERROR_CHARACTERS], retry_after) from None
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            raise unreachable(error.__cause__ or error) from None
        except openai.APIError as error:
            raise _reported(error.body) from None
        except (json.JSONDecodeError, UnicodeDecodeError):
            raise Failure(Kind.PASSING, "the answer is not valid JSON") from None

    async def _open(self, path: str, content: bytes) -> Events:
        """llama.cpp closes a connection after each stream without saying so, and the next request may meet that."""
        if self._has_connected:
            with suppress(openai.APIConnectionError):
                return await self._post(path, content)
        events = await self._post(path, content)
        self._has_connected = True
        return events

    async def _post(self, path: str, content: bytes) -> Events:
        return await self._client.post(path, content=content, cast_to=object, stream=True, stream_cls=Events)


class _Metered(httpx2.AsyncByteStream):
    """A response's bytes on their way to the SDK, which bounds no line and does not tell [DONE] from a hang-up."""

    def __init__(self, stream: httpx2.AsyncByteStream) -> None:
        self._stream, self.done = stream, False

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size, recent = 0, b""
        async for chunk in self._stream:
            size, recent = size + len(chunk), recent[-20:] + chunk
            if size > MOST_BYTES:
                raise Overrun
            self.done = self.done or bool(DONE.search(recent))
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()


async def _meter(response: httpx2.Response) -> None:
    assert isinstance(response.stream, httpx2.AsyncByteStream)
    response.stream = _Metered(response.stream)


async def _read_all(events: openai.AsyncStream[Any], read: Callable[[Json], None]) -> bool:
    response = events.response
    if response.headers.get("Content-Type", "").startswith("application/json"):
        whole = json.loads(await response.aread())
        if whole.get("error"):
            raise _reported(whole["error"])
        read(whole)
        return True
    async for event in events:
        read(event)
    return isinstance(response.stream, _Metered) and response.stream.done


def _reported(error: object) -> Failure:
    """An error inside an answer whose status was 200."""
    code = error.get("code") if isinstance(error, dict) else None
    return failure_of(code if isinstance(code, int) else 0, compact(error))

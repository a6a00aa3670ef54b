"""A server that says that it keeps a connection, and does not."""

import asyncio
import re

from tests.bot.models.asking import configured

EVENTS = b'data: {"choices":[{"delta":{"content":"Seven."},"finish_reason":"stop"}]}\n\ndata: [DONE]\n\n'
HEAD = f"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nContent-Length: {len(EVENTS)}\r\n\r\n".encode()


async def answer_once(reader, writer):
    head = await reader.readuntil(b"\r\n\r\n")
    await reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", head)[1]))
    writer.write(HEAD + EVENTS)
    await reader.read(1)
    writer.close()


async def test_a_request_that_meets_a_closed_connection_goes_again_at_once():
    async with await asyncio.start_server(answer_once, "127.0.0.1") as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
        async with configured(f'[model]\nname = "openai:local"\nbase_url = "{url}"\n') as models:
            ((is_good, told),) = await models.check()
    assert is_good and "held two turns" in told

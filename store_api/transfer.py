"""The two limits on everything that is fetched: where it comes from, and how large it is."""

import aiohttp
from yarl import URL


class TooLarge(Exception):
    pass


def same_origin(one: URL | str, other: URL | str) -> bool:
    try:
        first, second = URL(one), URL(other)
        return bool(first.host) and (first.scheme, first.host, first.port) == (second.scheme, second.host, second.port)
    except ValueError:
        return False


async def read_body(response: aiohttp.ClientResponse, limit: int) -> bytes:
    """Stop as soon as the body, decompressed, passes the limit."""
    if response.method != "HEAD" and (response.content_length or 0) > limit:
        raise TooLarge
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        if len(body) > limit:
            raise TooLarge
    return bytes(body)

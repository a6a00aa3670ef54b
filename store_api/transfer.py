"""The two limits on everything that is fetched: where it comes from, and how large it is."""

import re
from ipaddress import ip_address

import aiohttp
from yarl import URL


class TooLarge(Exception):
    pass


def is_url(source: object) -> bool:
    return str(source).lower().startswith(("http://", "https://"))


def is_usable(url: str) -> bool:
    """Whether it names a host, and holds no blank that is still to be filled in."""
    try:
        return is_url(url) and bool(URL(url).host) and not re.search(r"[{}<>\s]", url)
    except ValueError:
        return False


def same_origin(one: URL | str, other: URL | str) -> bool:
    try:
        first, second = URL(one), URL(other)
        return bool(first.host) and (first.scheme, first.host, first.port) == (second.scheme, second.host, second.port)
    except ValueError:
        return False


def is_loopback(url: URL) -> bool:
    try:
        return ip_address(url.host or "").is_loopback
    except ValueError:
        return url.host == "localhost"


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

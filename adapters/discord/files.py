"""Attachments, from Discord's own file hosts and nowhere else."""

import aiohttp
from yarl import URL

from bot.events import Unavailable, Undeliverable
from bot.incoming import Attachment

HOSTS = (URL("https://cdn.discordapp.com"), URL("https://media.discordapp.net"))
TIMEOUT = aiohttp.ClientTimeout(total=30)


async def download(attachment: Attachment, limit: int, api_url: str) -> bytes:
    try:
        url = URL(attachment.url)
        if url.origin() not in (*HOSTS, URL(api_url).origin()):
            raise ValueError
    except ValueError:
        raise Undeliverable("it is not on Discord's file servers") from None
    content = bytearray()
    try:
        async with aiohttp.request("GET", url, allow_redirects=False, timeout=TIMEOUT) as response:
            if response.status != 200:
                raise Undeliverable("Discord would not hand it over")
            async for chunk in response.content.iter_any():
                content += chunk
                if len(content) > limit:
                    raise Undeliverable(f"it is larger than {limit // 1000:,} KB")
    except (OSError, aiohttp.ClientError):
        raise Unavailable("Discord's file server did not answer") from None
    return bytes(content)

"""Attachments, from Discord's own file hosts and nowhere else."""

import aiohttp
from yarl import URL

from bot.domain.events import Unavailable, Undeliverable
from bot.domain.incoming import Attachment
from bot.locale import gettext
from bot.turn.attachments import read_at_most

HOSTS = (URL("https://cdn.discordapp.com"), URL("https://media.discordapp.net"))
TIMEOUT = aiohttp.ClientTimeout(total=30)


async def download(attachment: Attachment, limit: int, api_url: str) -> bytes:
    try:
        url = URL(attachment.url)
        if url.origin() not in (*HOSTS, URL(api_url).origin()):
            raise ValueError
    except ValueError:
        raise Undeliverable(gettext("it is not on Discord's file servers")) from None
    try:
        async with aiohttp.request("GET", url, allow_redirects=False, timeout=TIMEOUT) as response:
            if response.status != 200:
                raise Undeliverable(gettext("Discord would not hand it over"))
            return await read_at_most(response, limit)
    except (OSError, aiohttp.ClientError):
        raise Unavailable(gettext("Discord's file server did not answer")) from None

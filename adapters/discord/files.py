"""Attachments, from Discord's own file hosts and nowhere else."""

import aiohttp

from bot.domain.events import Unavailable, Undeliverable
from bot.domain.incoming import Attachment
from bot.locale import gettext
from bot.turn.attachments import read_at_most
from store_api.transfer import same_origin

HOSTS = ("https://cdn.discordapp.com", "https://media.discordapp.net")
TIMEOUT = aiohttp.ClientTimeout(total=30)


async def download(attachment: Attachment, limit: int, api_url: str) -> bytes:
    if not any(same_origin(attachment.url, host) for host in (*HOSTS, api_url)):
        raise Undeliverable(gettext("it is not on Discord's file servers"))
    try:
        async with aiohttp.request("GET", attachment.url, allow_redirects=False, timeout=TIMEOUT) as response:
            if response.status != 200:
                raise Undeliverable(gettext("Discord would not hand it over"))
            return await read_at_most(response, limit)
    except (OSError, aiohttp.ClientError):
        raise Unavailable(gettext("Discord's file server did not answer")) from None

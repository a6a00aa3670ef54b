"""What a thread or a forum post says before the message that calls the bot."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from typing import TypeVar

import discord

from adapters.discord.address import address_of
from adapters.discord.limits import Call
from adapters.discord.rest import Refused, Rest
from adapters.discord.words import SAID, decode, names_in, text_of
from bot.domain.events import Unavailable
from bot.domain.incoming import Incoming, Remark

T = TypeVar("T")

LATEST_MESSAGES = 10
OPENING_CHARACTERS, LATER_CHARACTERS = 2000, 500
SECONDS = 3  # an answer waits for this
HIDDEN = "(Discord does not show the bot this message's text.)"


async def read_thread(rest: Rest, to: Incoming) -> list[Remark]:
    """Without the message-content intent, only the bot's own messages and those that mention it have any text."""
    asked = int(address_of(to).id)
    thread, opening, latest = await asyncio.gather(
        _if_readable(rest.fetch_channel(to.place.thread)),
        _if_readable(_opening(rest, to)),
        _if_readable(_latest(rest, to.place.thread, before=asked)),
    )
    remarks = [Remark("", thread.name)] if isinstance(thread, discord.Thread) else []
    if opening and opening.id != asked:
        remarks.append(Remark(opening.author.display_name, _text(rest, opening)[:OPENING_CHARACTERS] or HIDDEN))
    for message in reversed(latest or []):
        if message != opening and message.type in SAID and (text := _text(rest, message)):
            remarks.append(Remark(message.author.display_name, text[:LATER_CHARACTERS]))
    return remarks


async def _opening(rest: Rest, to: Incoming) -> discord.Message | None:
    """It has the thread's id. A forum post holds it, and any other thread grew from it in the channel above."""
    for channel in dict.fromkeys((to.place.thread, to.place.channel)):
        with suppress(Refused):
            async with rest.calling(Call("read message", channel)):
                return await rest.channel(channel).fetch_message(int(to.place.thread))
    return None


async def _latest(rest: Rest, thread: str, before: int) -> list[discord.Message]:
    async with rest.calling(Call("read history", thread)):
        history = rest.channel(thread).history(limit=LATEST_MESSAGES, before=discord.Object(before))
        return [message async for message in history]


async def _if_readable(reading: Awaitable[T]) -> T | None:
    try:
        return await asyncio.wait_for(reading, SECONDS)
    except (Refused, Unavailable, TimeoutError):
        return None


def _text(rest: Rest, message: discord.Message) -> str:
    return decode(text_of(message), {rest.me}, message.guild, names_in(message))

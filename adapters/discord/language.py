"""The bot's words in the language of a Discord client, where there is no turn to choose one."""

from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.locale import current_locale


@contextmanager
def speaking(locale: discord.Locale) -> Iterator[None]:
    earlier = current_locale.set(locale.value.partition("-")[0])
    try:
        yield
    finally:
        current_locale.reset(earlier)

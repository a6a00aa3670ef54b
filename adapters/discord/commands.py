"""The slash commands: `/ask`, and each of the bot's own."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any

import discord
from discord import app_commands

from bot.locale import marked, speaking, translated
from bot.tools.commands.command import Command

Take = Callable[[discord.Interaction, str], Awaitable[None]]  # with the words after the command's name

NEED_WORDS = ("ask", "remember")
DESCRIPTION_CHARACTERS = 100
DESCRIPTIONS = (
    app_commands.TranslationContextLocation.command_description,
    app_commands.TranslationContextLocation.parameter_description,
)


class Descriptions(app_commands.Translator):
    """Names stay English, since they are typed as commands too."""

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if context.location not in DESCRIPTIONS:
            return None
        with speaking(locale.value):
            description = translated(string.message)
        return None if description == string.message else description[:DESCRIPTION_CHARACTERS]


def command_tree(
    client: discord.Client, commands: Iterable[Command], take: Take, has_shop: bool
) -> app_commands.CommandTree:
    """They work in servers and in the bot's own direct messages: nowhere that others read unknown to it."""
    tree = app_commands.CommandTree(
        client,
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )
    tree.add_command(_slash("ask", marked("Ask me anything"), "question", take))
    for command in commands:
        tree.add_command(_slash(command.name, command.description, command.argument, take))
    if has_shop:
        panel = _slash("panel", marked("Post the shop's panel"), "", take)
        panel.default_permissions = discord.Permissions(manage_messages=True)  # who sees it; the core checks for staff
        panel.allowed_contexts = app_commands.AppCommandContext(guild=True)
        tree.add_command(panel)
    return tree


def _slash(name: str, description: str, argument: str, take: Take) -> app_commands.Command[Any, ..., None]:
    """discord.py reads a command's options from the signature of its callback."""

    async def without_words(interaction: discord.Interaction) -> None:
        await take(interaction, "")

    async def with_words(interaction: discord.Interaction, words: str) -> None:
        await take(interaction, words)

    async def with_optional_words(interaction: discord.Interaction, words: str = "") -> None:
        await take(interaction, words)

    declare = app_commands.command(name=name, description=description[:DESCRIPTION_CHARACTERS])
    if not argument:
        return declare(without_words)
    callback = with_words if name in NEED_WORDS else with_optional_words
    described = app_commands.describe(words=description[:DESCRIPTION_CHARACTERS])(callback)
    return declare(app_commands.rename(words=argument)(described))

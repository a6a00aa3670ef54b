"""Discord's markup in what people write: whom it calls, and what it says in plain text."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import UTC, datetime

import discord

WRITTEN = (discord.MessageType.default, discord.MessageType.reply)
SAID = (*WRITTEN, discord.MessageType.chat_input_command)  # the other types are Discord's own notices

# Code comes first, so that a mention inside it is passed over.
TOKEN = re.compile(
    r"(?P<code>```.*?```|``.+?``|`[^`]+`)"
    r"|<(?P<kind>@&|@!?|#)(?P<id>[0-9]{1,20})>"
    r"|<a?(?P<emoji>:\w{1,32}:)[0-9]{1,20}>"
    r"|<(?P<command>/[\w -]{1,100}):[0-9]{1,20}>"
    r"|<t:(?P<time>[0-9]{1,10})(?::\w)?>"
    r"|<(?P<link>https?://[^\s<>]+)>",
    re.DOTALL,
)
OPENING_MENTION = re.compile(r"<@[!&]?(?P<id>[0-9]{1,20})>[\s,:]*")  # as in "@Scoopsie, any deals?"


def called(text: str) -> set[int]:
    """The users and roles that the text mentions."""
    return {int(token["id"]) for token in TOKEN.finditer(text) if token["kind"] not in (None, "#")}


def decode(text: str, own: Collection[int], server: discord.Guild | None, names: Mapping[int, str]) -> str:
    """Mentions of the bot's `own` ids are dropped, and others become names."""

    def plain(token: re.Match[str]) -> str:
        if token["time"]:
            return f"{datetime.fromtimestamp(int(token['time']), UTC):%Y-%m-%d %H:%M} UTC"
        if not token["kind"]:
            return token["code"] or token["emoji"] or token["command"] or token["link"]
        if (id := int(token["id"])) in own:
            return ""
        named = server and (server.get_channel_or_thread(id) or server.get_role(id))
        return token["kind"][0] + (named.name if named else names.get(id, "unknown"))

    if (opening := OPENING_MENTION.match(text)) and int(opening["id"]) in own:
        text = text[opening.end() :]
    return TOKEN.sub(plain, text).strip()


def names_in(message: discord.Message) -> dict[int, str]:
    return {user.id: user.display_name for user in message.mentions}


def text_of(message: discord.Message | discord.MessageSnapshot) -> str:
    """All that a reader sees of it: its text, its embeds and cards, its files' names, and whatever it forwards."""
    lines = [message.content, *map(_embed_text, message.embeds), *_card_texts(message.components)]
    lines += [f"(file: {file.filename})" for file in message.attachments]
    if isinstance(message, discord.Message):
        lines += map(text_of, message.message_snapshots)
    return "\n".join(filter(None, lines))


def _embed_text(embed: discord.Embed) -> str:
    fields = [f"{field.name}: {field.value}" for field in embed.fields]
    picture = embed.image.url and "(a picture)"
    lines = [embed.author.name, embed.title, embed.url, embed.description, *fields, picture, embed.footer.text]
    return "\n".join(filter(None, lines))


def _card_texts(components: Iterable[discord.Component]) -> Iterator[str]:
    for component in components:
        if isinstance(component, discord.TextDisplay):
            yield component.content
        elif isinstance(component, discord.Container | discord.SectionComponent):
            yield from _card_texts(component.children)

"""All the words of a message, in Slack's own markup. Its `text` leaves out tables, forwards and an app's blocks."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from adapters.slack.api import Json
from adapters.slack.text import escape_mrkdwn

EMOJI = re.compile(r":([\w+-]+):(?::skin-tone-\d:)?")
BLOCK_PARTS = ("title", "subtitle", "text", "body", "fields", "elements", "child_blocks")
ATTACHMENT_PARTS = ("pretext", "title", "text")


def written(message: Json) -> str:
    """What its author typed or pasted."""
    text, blocks = message.get("text") or "", message.get("blocks") or []
    emoji = dict(_emoji_in(blocks))
    parts = [EMOJI.sub(lambda match: emoji.get(match[1], match[0]), text)]
    # Where there is a `text`, it repeats the rich text.
    parts += [_words(block) for block in blocks if not (text and block.get("type") in ("rich_text", "markdown"))]
    parts += [_attached(each) for each in message.get("attachments") or () if not _is_borrowed(each)]
    return _lines(parts)


def forwarded(message: Json) -> str:
    """The messages that it passes on."""
    parts = []
    for forward in _forwards(message):
        originals = [each.get("message") or {} for each in forward.get("message_blocks") or ()]
        blocks = [block for each in [forward, *originals] for block in each.get("blocks") or ()]
        attachments = [attached for each in [forward, *originals] for attached in each.get("attachments") or ()]
        parts.append(written({"text": forward.get("text"), "blocks": blocks, "attachments": attachments}))
    return _lines(parts)


def files_of(message: Json) -> list[Json]:
    return [file for each in [message, *_forwards(message)] for file in each.get("files") or ()]


def _forwards(message: Json) -> list[Json]:
    return [each for each in message.get("attachments") or () if each.get("is_share") or each.get("is_msg_unfurl")]


def _is_borrowed(attachment: Json) -> bool:
    """A forward, or the preview of a link: someone else's words, which must not pass for the author's."""
    return any(
        attachment.get(mark) for mark in ("is_share", "is_msg_unfurl", "from_url", "original_url", "is_app_unfurl")
    )


def _attached(attachment: Json) -> str:
    parts = [attachment.get(name) or "" for name in ATTACHMENT_PARTS]
    parts += [f"{field.get('title', '')}: {field.get('value', '')}" for field in attachment.get("fields") or ()]
    return _lines([*parts, _words(attachment.get("blocks"))])


def _words(node: Any) -> str:
    """The text of a block, an element, a table's cell, or a list of them."""
    match node:
        case list():
            return _lines([_words(each) for each in node])
        case {"rows": list(rows)}:
            return "\n".join(" | ".join(_words(cell).replace("\n", " ") for cell in row) for row in rows)
        case {"type": "rich_text_section" | "rich_text_quote", "elements": list(elements)}:
            return "".join(map(_words, elements))
        case {"type": "rich_text_preformatted", "elements": list(elements)}:
            return f"```{''.join(map(_words, elements))}```"
        case {"type": "rich_text_list", "elements": list(items)}:
            return "\n".join(f"• {_words(item)}" for item in items)
        case {"type": "link", "url": str(url)}:
            return f"<{escape_mrkdwn(url)}|{escape_mrkdwn(node.get('text') or '')}>"
        case {"type": "user", "user_id": user}:
            return f"<@{user}>"
        case {"type": "channel", "channel_id": channel}:
            return f"<#{channel}>"
        case {"type": "emoji", "name": name}:
            return _character(node) or f":{name}:"
        case {"type": "mrkdwn", "text": str(text)}:
            return text
        case {"text": str(text)} | {"fallback": str(text)}:
            return escape_mrkdwn(text)
        case {"type": "raw_number", "value": number}:
            return str(number)
        case dict() if node.get("type") not in ("actions", "context_actions"):
            return _words([node.get(name) for name in BLOCK_PARTS])
    return ""


def _emoji_in(elements: list[Json]) -> Iterator[tuple[str, str]]:
    """Slack writes a typed 👍 as `:+1:`, and only the rich text says what that stands for."""
    for element in elements:
        if character := _character(element):
            yield element.get("name", ""), character
        yield from _emoji_in(element.get("elements") or [])


def _character(emoji: Json) -> str:
    with suppress(KeyError, ValueError):  # a workspace's own emoji has no code
        return "".join(chr(int(code, 16)) for code in emoji["unicode"].split("-"))
    return ""


def _lines(parts: list[str]) -> str:
    return "\n".join(filter(None, parts))

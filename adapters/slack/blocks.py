"""A post as a Slack message. This is the one place that builds blocks."""

import re
from dataclasses import replace

from slack_sdk.models.blocks import (
    ActionsBlock,
    Block,
    ButtonElement,
    ContextBlock,
    ImageBlock,
    MarkdownBlock,
    MarkdownTextObject,
    Option,
    PlainTextObject,
    SectionBlock,
    StaticSelectElement,
)

from adapters.slack.api import Json
from adapters.slack.text import MRKDWN, decode, notification
from bot.delivery.posts import parts_of
from bot.delivery.sender import Post
from bot.present.controls import Button

EVENT_TYPE = "scoopsie_post"
SECTION = replace(MRKDWN, limit=SectionBlock.text_max_length)
NO_PREVIEWS = {"unfurl_links": False, "unfurl_media": False}


def content(post: Post) -> Json:
    """The arguments that make a message show this post."""
    return _message(post, [MarkdownBlock(text=post.text)]) | {"metadata": metadata(post)}


def response(post: Post) -> Json:
    """The same for a response URL, which refuses the markdown block."""
    sections: list[Block] = [
        SectionBlock(text=MarkdownTextObject(text=part, verbatim=True)) for part in parts_of(post.text, SECTION)
    ]
    return _message(post, sections) | {"response_type": "ephemeral", "replace_original": False}


def stream_ending(post: Post) -> Json:
    """What a stream lacks, once it shows all of the post's text."""
    return {"blocks": [block.to_dict() for block in _under_text(post)] or None, "metadata": metadata(post)}


def metadata(post: Post) -> Json:
    return {"event_type": EVENT_TYPE, "event_payload": {"key": post.key}}


def key_in(message: Json) -> str:
    """An upload takes no metadata, so the end of its title carries the key."""
    if message.get("files"):
        return str(message["files"][0].get("title", "").rpartition(" ")[2])
    return str(message.get("metadata", {}).get("event_payload", {}).get("key", ""))


def _message(post: Post, text: list[Block]) -> Json:
    blocks = [block.to_dict() for block in text + _under_text(post)]
    return {"text": notification(post), "blocks": blocks} | NO_PREVIEWS


def _under_text(post: Post) -> list[Block]:
    images = [url for url in post.images if len(url) <= ImageBlock.image_url_max_length]
    blocks: list[Block] = [ImageBlock(image_url=url, alt_text="Picture") for url in images]
    if post.footer:
        unescaped = decode(re.sub(r"\\(.)", r"\1", post.footer), {})
        blocks.append(ContextBlock(elements=[PlainTextObject(text=unescaped)]))
    if post.menu:
        options = [Option(text=PlainTextObject(text=each.label), value=each.action) for each in post.menu.entries]
        menu = StaticSelectElement(placeholder=post.menu.placeholder, action_id="menu", options=options)
        blocks.append(ActionsBlock(elements=[menu]))
    if post.buttons:
        blocks.append(ActionsBlock(elements=[_button(button) for button in post.buttons]))
    return blocks


def _button(button: Button) -> ButtonElement:
    style = None if button.style == "plain" else button.style
    label = PlainTextObject(text=button.label)
    return ButtonElement(text=label, action_id=button.action, value=button.action, style=style)

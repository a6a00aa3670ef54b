"""A post as a Slack message."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from slack_sdk.models.blocks import Block, CarouselBlock, ContextBlock, ImageBlock, MarkdownBlock

from adapters.slack.api import Json
from adapters.slack.cards import cards_of
from adapters.slack.controls import menu_row, plain, row_of
from adapters.slack.rich_text import rich_text
from adapters.slack.text import decode, is_web_address, notification
from bot.delivery.sender import Post
from bot.locale import gettext
from bot.present import view
from bot.present.view import LineTile, ProductTile

EVENT_TYPE = "scoopsie_post"
NO_PREVIEWS = {"unfurl_links": False, "unfurl_media": False}
MOST_BLOCKS = 50
BLOCKS_A_TILE = 2  # at most
UNDER_TEXT_BLOCKS = 10  # kept for pictures, the footer, a menu and buttons
# Slack refuses "too long" blocks and names no figure, so this stays under its 12,000 for text.
DETAIL_CHARACTERS = 8_000

Words = Callable[[str], Block]  # from Markdown


def content(post: Post) -> Json:
    """The arguments that make a message show this post."""
    return _message(post, _markdown) | {"metadata": metadata(post)}


def response(post: Post) -> Json:
    """The same for a response URL, which refuses the markdown block."""
    return _message(post, rich_text)


def stream_ending(post: Post) -> Json:
    """What a stream lacks, once it shows all of the post's text."""
    return {"blocks": [block.to_dict() for block in _under_text(post)] or None, "metadata": metadata(post)}


def fits(blocks: Sequence[view.Block]) -> bool:
    products = [block for block in blocks if isinstance(block, ProductTile)]
    room = MOST_BLOCKS - UNDER_TEXT_BLOCKS
    return (
        len(products) <= CarouselBlock.elements_max_length
        and sum(len(paragraph) for tile in products for paragraph in tile.details) <= DETAIL_CHARACTERS
        and (len(blocks) * BLOCKS_A_TILE <= room or len(_drawn(blocks, _markdown)) <= room)
    )


def without_pictures(post: Post) -> Post:
    blocks = tuple(replace(block, image="") if isinstance(block, ProductTile) else block for block in post.blocks)
    return replace(post, images=(), blocks=blocks)


def metadata(post: Post) -> Json:
    return {"event_type": EVENT_TYPE, "event_payload": {"key": post.key}}


def key_in(message: Json) -> str:
    """An upload takes no metadata, so the end of its title carries the key."""
    if message.get("files"):
        return str(message["files"][0].get("title", "").rpartition(" ")[2])
    return str(message.get("metadata", {}).get("event_payload", {}).get("key", ""))


def _message(post: Post, words: Words) -> Json:
    blocks = _drawn(post.blocks or [post.text], words) + _under_text(post)
    return {"text": notification(post), "blocks": [block.to_dict() for block in blocks]} | NO_PREVIEWS


def _markdown(text: str) -> Block:
    return MarkdownBlock(text=text)


def _drawn(blocks: Sequence[view.Block], words: Words) -> list[Block]:
    """Products that stand together share a carousel."""
    drawn: list[Block] = []
    for _, group in groupby(blocks, key=type):
        alike = list(group)
        if products := [block for block in alike if isinstance(block, ProductTile)]:
            drawn += cards_of(products)
        for block in alike:
            if isinstance(block, str):
                drawn.append(words(block))
            elif isinstance(block, LineTile):
                drawn += [words(block.text), row_of(block.buttons)]
    return drawn


def _under_text(post: Post) -> list[Block]:
    pictures = filter(is_web_address, post.images)
    blocks: list[Block] = [ImageBlock(image_url=url, alt_text=gettext("Picture")) for url in pictures]
    if post.footer:
        unescaped = decode(re.sub(r"\\(.)", r"\1", post.footer), {})
        blocks.append(ContextBlock(elements=[plain(unescaped)]))
    if post.menu:
        blocks.append(menu_row(post.menu))
    if post.buttons:
        blocks.append(row_of(post.buttons))
    return blocks

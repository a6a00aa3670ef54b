"""A post's blocks as Discord's layout components (Components V2)."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import discord
from discord import ui

from adapters.discord.controls import button_item, rows_under
from adapters.discord.dialect import DIALECT, without_bare_links
from bot.delivery.posts import FOOTER_CHARACTERS
from bot.delivery.sender import Post
from bot.present.markdown import escape, render
from bot.present.parts import link
from bot.present.split import length
from bot.present.view import Block, ProductTile, Tile

Items = list[ui.Item[Any]]

MOST_COMPONENTS, MOST_CHARACTERS = 40, 4000
COMPONENTS_UNDER = 8  # a footer, a menu in its row, and a row of four buttons
CHARACTERS_UNDER = 2 * FOOTER_CHARACTERS + len("-# ")  # each character of a footer may need a backslash
MOST_IN_A_GALLERY = 10
LONGEST_IMAGE_URL = 2048
LONGEST_ALT_TEXT = 256
WEB_ADDRESS = re.compile(r"https?://\S+")


def fits(blocks: Sequence[Block]) -> bool:
    items = _items(blocks, pictures=True, framed=False)
    return _within(items, MOST_COMPONENTS - COMPONENTS_UNDER, MOST_CHARACTERS - CHARACTERS_UNDER)


def layout_of(post: Post, pictures: bool) -> ui.LayoutView | None:
    """Each tile has a frame if there is room for that. None if the post is more than a message holds."""
    for framed in (True, False):
        items = _items(post.blocks, pictures, framed)
        items += _gallery(post) if pictures else []
        items += [_words(f"-# {post.footer}")] if post.footer else []
        items += [ui.ActionRow(*row) for row in rows_under(post)]
        if _within(items, MOST_COMPONENTS, MOST_CHARACTERS):
            view = ui.LayoutView(timeout=None)
            for item in items:
                view.add_item(item)
            view.stop()
            return view
    return None


def is_showable(image: str) -> bool:
    return len(image) <= LONGEST_IMAGE_URL and bool(WEB_ADDRESS.fullmatch(image))


def _items(blocks: Sequence[Block], pictures: bool, framed: bool) -> Items:
    items: Items = []
    for block in blocks:
        if isinstance(block, str):
            items.append(_words(block))
        else:
            tile = _tile(block, pictures)
            items += [ui.Container(*tile)] if framed else tile
    return items


def _tile(tile: Tile, pictures: bool) -> Items:
    """Beside the words there is room for one thing: the picture, or else a lone button."""
    words = _words(_product_words(tile) if isinstance(tile, ProductTile) else tile.text)
    buttons = [button_item(button) for button in tile.buttons]
    row: Items = [ui.ActionRow(*buttons)] if buttons else []
    if pictures and isinstance(tile, ProductTile) and is_showable(tile.image):
        picture: ui.Thumbnail[Any] = ui.Thumbnail(tile.image, description=tile.title[:LONGEST_ALT_TEXT] or None)
        return [ui.Section(words, accessory=picture), *row]
    return [ui.Section(words, accessory=buttons[0])] if len(buttons) == 1 else [words, *row]


@lru_cache(256)  # `fits` asks again for each block that joins a message
def _product_words(tile: ProductTile) -> str:
    title = link(f"**{_as_text(tile.title)}**", tile.url)
    former_price = f" ~~{_as_text(tile.former_price)}~~" if tile.former_price else ""
    offer = " · ".join(filter(None, [_as_text(tile.price) + former_price, _as_text(tile.availability)]))
    return render("\n".join([title, offer, *map(_as_text, tile.details)]), DIALECT)


def _as_text(plain: str) -> str:
    return escape(" ".join(plain.split()))


def _words(markdown: str) -> ui.TextDisplay[Any]:
    return ui.TextDisplay(without_bare_links(markdown))


def _gallery(post: Post) -> Items:
    """The answer's own images, but for those that a product shows already."""
    on_tiles = {block.image for block in post.blocks if isinstance(block, ProductTile)}
    images = [image for image in post.images if is_showable(image) and image not in on_tiles]
    return [ui.MediaGallery(*map(discord.MediaGalleryItem, images[:MOST_IN_A_GALLERY]))] if images else []


def _within(items: Items, components: int, characters: int) -> bool:
    everything = list(_with_children(items))
    written = sum(length(item.content) for item in everything if isinstance(item, ui.TextDisplay))
    return len(everything) <= components and written <= characters


def _with_children(items: Items) -> Iterator[ui.Item[Any]]:
    for item in items:
        yield item
        if isinstance(item, ui.Container | ui.Section | ui.ActionRow):
            yield from item.walk_children()

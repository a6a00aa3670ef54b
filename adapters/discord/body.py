"""A post as discord.py's text, embeds and view."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import discord
from discord import ui

from adapters.discord.controls import rows_under
from adapters.discord.dialect import LIMIT, without_bare_links
from adapters.discord.layout import LONGEST_IMAGE_URL, layout_of
from bot.delivery.sender import Post
from bot.present.split import length

MOST_IMAGES = 9  # Discord takes ten embeds, and the footer may need one


@dataclass(frozen=True)
class Body:
    content: str | None  # a drawn message has none, and no embeds
    embeds: list[discord.Embed]
    view: ui.View | ui.LayoutView

    def to_send(self, files: list[discord.File]) -> dict[str, Any]:
        if self.content is None:
            return {"view": self.view}
        embeds = {"embeds": self.embeds, "suppress_embeds": not self.embeds}
        return {"content": self.content, "view": self.view, "files": files, **embeds}

    def to_edit(self, files: list[discord.File]) -> dict[str, Any]:
        """Every field is given, so that nothing of the older message stays."""
        return {"content": self.content, "embeds": self.embeds, "view": self.view, "attachments": files}


def body_of(post: Post) -> Body:
    """The text form."""
    content = f"{post.text}\n-# {post.footer}" if post.footer else post.text
    images = [url for url in post.images if len(url) <= LONGEST_IMAGE_URL]
    embeds = [discord.Embed().set_image(url=url) for url in images[:MOST_IMAGES]]
    if length(content) > LIMIT:
        content, embeds = post.text, [*embeds, discord.Embed(description=post.footer)]
    return Body(without_bare_links(content), embeds, _view_of(post))


def drawn_bodies(post: Post) -> list[Body]:
    """The layouts to try in turn: with pictures, then without. A post with a file has none, and goes as text."""
    if not post.blocks or post.file:
        return []
    whole = layout_of(post, pictures=True)
    is_bare = whole and not any(isinstance(item, ui.Thumbnail | ui.MediaGallery) for item in whole.walk_children())
    views = [whole] if is_bare else [whole, layout_of(post, pictures=False)]
    return [Body(None, [], view) for view in views if view]


def shows(message: discord.Message, post: Post) -> bool:
    """Whether a message from Discord has this post's words and controls, in any of its forms."""
    shown = _gist(message.content, [component.to_dict() for component in message.components])
    bodies = drawn_bodies(post) if message.flags.components_v2 else [body_of(post)]
    return any(shown == _gist(body.content or "", body.view.to_components()) for body in bodies)


def _view_of(post: Post) -> ui.View:
    view = ui.View(timeout=None)
    for number, row in enumerate(rows_under(post)):
        for item in row:
            item.row = number
            view.add_item(item)
    # A press may reach another process, so the receiver takes it by its id. discord.py keeps no stopped view.
    view.stop()
    return view


def _gist(content: str, components: Iterable[Any]) -> list[str]:
    """What stays of a message when Discord has trimmed its text, and added ids and the pictures' sizes."""
    return [content.strip(), *_words_and_actions(components)]


def _words_and_actions(components: Iterable[Any]) -> Iterator[str]:
    for component in components:
        yield from (component[key].strip() for key in ("content", "custom_id", "value") if component.get(key))
        accessory = [component["accessory"]] if "accessory" in component else []
        yield from _words_and_actions([*component.get("components", ()), *component.get("options", ()), *accessory])

"""A post as discord.py's text, embeds and view. No link in it unfurls."""

import re
from dataclasses import dataclass

import discord

from bot.delivery.sender import Post
from bot.present.markdown import Dialect, escape
from bot.present.split import length

LIMIT = 2000
LONGEST_IMAGE_URL = 2048
MOST_IMAGES = 9  # Discord takes ten embeds, and the footer may need one
STYLES = {
    "primary": discord.ButtonStyle.primary,
    "plain": discord.ButtonStyle.secondary,
    "danger": discord.ButtonStyle.danger,
}
URL = re.compile(r"(https?://(?:[^\s<>\[\]*`()]|\([^\s<>\[\]*`()]*\))+(?<![.,:;!?'\"]))", re.IGNORECASE)
# Escapes, code and links in brackets come first, so that only a link outside them is `bare`.
BARE_LINK = re.compile(r"\\[\\`<]|```.*?```|`[^`]+`|<https?://[^\s<>]+>|(?P<bare>https?)://", re.DOTALL | re.IGNORECASE)
LIKE_A_COLON = "\N{RATIO}"


def _text(text: str) -> str:
    """The flag against previews hides images too, and an interaction's response lacks it. So links get <brackets>."""
    return "".join(f"<{piece}>" if n % 2 else escape(piece) for n, piece in enumerate(URL.split(text)))


def _link(label: str, url: str) -> str:
    """Discord shows a masked link as raw text if its label holds a URL, or if it is for e-mail."""
    if url.startswith("mailto:"):
        address = escape(url.removeprefix("mailto:"))
        return label if address in label else f"{label} ({address})"
    if "://" in label:
        return label if label == f"<{url}>" else f"{label} (<{url}>)"
    return f"[{label}](<{url}>)"


DIALECT = Dialect(LIMIT, text=_text, link=_link)


@dataclass(frozen=True)
class Body:
    content: str
    embeds: list[discord.Embed]
    view: discord.ui.View


def body_of(post: Post) -> Body:
    content = f"{post.text}\n-# {post.footer}" if post.footer else post.text
    images = [url for url in post.images if len(url) <= LONGEST_IMAGE_URL]
    embeds = [discord.Embed().set_image(url=url) for url in images[:MOST_IMAGES]]
    if length(content) > LIMIT:
        content, embeds = post.text, [*embeds, discord.Embed(description=post.footer)]
    return Body(_without_bare_links(content), embeds, view_of(post))


def view_of(post: Post) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for button in post.buttons:
        view.add_item(discord.ui.Button(style=STYLES[button.style], label=button.label, custom_id=button.action))
    # A press may reach another process, so the receiver takes it by its id. discord.py keeps no stopped view.
    view.stop()
    return view


def shows(message: discord.Message, post: Post) -> bool:
    """Whether a message from Discord has this post's text and buttons."""
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
    actions = [control.custom_id for row in rows for control in row.children]
    same_text = message.content.strip() == body_of(post).content.strip()
    return same_text and actions == [button.action for button in post.buttons]


def _without_bare_links(content: str) -> str:
    """A link that was cut between two posts, or pieced together from markup, has no brackets. It must not load."""
    return BARE_LINK.sub(lambda found: f"{found['bare']}{LIKE_A_COLON}//" if found["bare"] else found[0], content)

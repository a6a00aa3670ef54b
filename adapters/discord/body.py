"""A post as Discord's JSON: it pings nobody, and unfurls no link."""

import re
from typing import Any

from bot.delivery.sender import Post
from bot.present.markdown import Dialect, escape
from bot.present.split import length

LIMIT = 2000
LONGEST_IMAGE_URL = 2048
BUTTONS_IN_A_ROW = 5
NO_PREVIEWS, EPHEMERAL = 4, 64
STYLES = {"primary": 1, "plain": 2, "danger": 4}
URL = re.compile(r"(https?://(?:[^\s<>\[\]*`()]|\([^\s<>\[\]*`()]*\))+(?<![.,:;!?'\"]))")


def _text(text: str) -> str:
    """The flag against previews also hides images, so each link is put in <brackets> as well."""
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


def body_of(post: Post) -> dict[str, Any]:
    content = f"{post.text}\n-# {post.footer}" if post.footer else post.text
    embeds: list[dict[str, Any]] = [{"image": {"url": url}} for url in post.images if len(url) <= LONGEST_IMAGE_URL]
    if length(content) > LIMIT:
        content, embeds = post.text, [*embeds, {"description": post.footer}]
    buttons = [
        {"type": 2, "style": STYLES[button.style], "label": button.label, "custom_id": button.action}
        for button in post.buttons
    ]
    rows = [buttons[start : start + BUTTONS_IN_A_ROW] for start in range(0, len(buttons), BUTTONS_IN_A_ROW)]
    return {
        "content": content,
        "embeds": embeds,
        "components": [{"type": 1, "components": row} for row in rows],
        "flags": 0 if embeds else NO_PREVIEWS,
        "allowed_mentions": {"parse": []},
    }


def shows(message: dict[str, Any], body: dict[str, Any]) -> bool:
    """Whether a message from Discord has this body's text and buttons."""

    def face(each: dict[str, Any]) -> tuple[str, list[str]]:
        rows = each.get("components") or ()
        return each["content"].strip(), [button.get("custom_id") for row in rows for button in row["components"]]

    return face(message) == face(body)

"""Discord's Markdown. No link in it unfurls."""

import re

from bot.present.markdown import Dialect, escape

LIMIT = 2000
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


def without_bare_links(content: str) -> str:
    """A link that was cut between two posts, or pieced together from markup, has no brackets. It must not load."""
    return BARE_LINK.sub(lambda found: f"{found['bare']}{LIKE_A_COLON}//" if found["bare"] else found[0], content)

"""Markdown as HTML in which every word from a user, a model or an API stays text."""

import re
from collections.abc import Collection, Sequence
from html import escape
from typing import Any

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from bot.present.markdown import LINKABLE, parser

BARE_URL = re.compile(r"""(https?://[^\s<>"]*[^\s<>"'.,;:!?)\]])""")
LINK = '<a href="{}" target="_blank" rel="noopener noreferrer nofollow">'
SHORT_BLOCKS = 1000  # characters
SHORT_CELL = 20  # characters that stay on one line, however narrow the screen
GROWTH = 1 / 16


def to_html(markdown: str, images: Collection[str] = ()) -> str:
    """Only the given images are shown; any other becomes its description."""
    return _html(parser().parse(markdown), images)


class StreamedHtml:
    """An answer as it streams. Finished blocks are rendered once, so the work grows in step with the text."""

    def __init__(self) -> None:
        self._open = ""  # the last two blocks: the next line can still join them
        self._pieces: list[str] = []
        self._unseen = 0

    def add(self, text: str) -> None:
        self._pieces.append(text)
        self._unseen += len(text)

    def advance(self) -> tuple[str, str] | None:
        """The HTML of newly finished blocks and of the open ones. A long block waits until it has grown by a share."""
        if not self._unseen or self._unseen < (len(self._open) - SHORT_BLOCKS) * GROWTH:
            return None
        text = self._open + "".join(self._pieces).replace("\r", "")
        tokens = parser().parse(text)
        starts = [(index, token.map[0]) for index, token in enumerate(tokens) if token.level == 0 and token.map]
        index, line = starts[-2] if len(starts) > 1 else (0, 0)
        self._open, self._pieces, self._unseen = text.split("\n", line)[-1], [], 0
        return _html(tokens[:index]), _html(tokens[index:])


class _Renderer(RendererHTML):
    def text(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        parts = [tokens[idx].content] if env["links"] else BARE_URL.split(tokens[idx].content)
        shown = map(escape, parts)
        return "".join(f"{LINK.format(part)}{part}</a>" if n % 2 else part for n, part in enumerate(shown))

    def link_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        env["links"] += 1
        url = str(tokens[idx].attrs["href"])
        return LINK.format(escape(url)) if url.startswith(LINKABLE) else "<a>"

    def link_close(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        env["links"] -= 1
        return "</a>"

    def image(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        url, label = str(tokens[idx].attrs["src"]), escape(self.renderInlineAsText(tokens[idx].children, options, env))
        return f'<img src="{escape(url)}" alt="{label}" loading="lazy">' if url in env["images"] else label

    def th_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        """The parser aligns cells with a style attribute, which the pages' policy forbids."""
        side = str(tokens[idx].attrs.get("style", "")).removeprefix("text-align:")
        words = self.renderInlineAsText(tokens[idx + 1].children, options, env)
        classes = f"{side} {'wordy' if len(words) > SHORT_CELL else ''}".strip()
        return f'<{tokens[idx].tag} class="{classes}">' if classes else f"<{tokens[idx].tag}>"

    td_open = th_open


RENDERER = _Renderer()


def _html(tokens: Sequence[Token], images: Collection[str] = ()) -> str:
    return RENDERER.render(tokens, parser().options, {"images": images, "links": 0})

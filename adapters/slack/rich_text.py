"""Markdown as rich text, for where Slack takes no markdown block. mrkdwn will not do, since it cannot escape a `*`."""

import re

from slack_sdk.models.blocks import (
    RichTextBlock,
    RichTextElement,
    RichTextElementParts,
    RichTextPreformattedElement,
    RichTextSectionElement,
)

from bot.present.markdown import FENCE, parser

Text, Link, Style = RichTextElementParts.Text, RichTextElementParts.Link, RichTextElementParts.TextStyle
FENCE_LINE = re.compile(rf"^{FENCE}.*$", re.MULTILINE)


def rich_text(markdown: str) -> RichTextBlock:
    """The text is in the adapter's dialect, whose lists and quotes read well unconverted."""
    elements: list[RichTextElement] = []
    for number, part in enumerate(FENCE_LINE.split(markdown)):
        is_code = number % 2 == 1
        if is_code:
            elements.append(RichTextPreformattedElement(elements=[Text(text=part.strip("\n") or " ")]))
        elif part.strip():
            elements.append(RichTextSectionElement(elements=_runs(part.strip())))
    return RichTextBlock(elements=elements)


def under_heading(heading: str, text: str) -> RichTextBlock:
    """Both are plain text."""
    runs = [Text(text=heading, style=Style(bold=True)), Text(text=f"\n{text}")]
    return RichTextBlock(elements=[RichTextSectionElement(elements=runs)])


def _runs(markdown: str) -> list[RichTextElement]:
    runs: list[RichTextElement] = []
    depth, url = {"strong": 0, "em": 0, "s": 0}, ""
    for token in parser().parseInline(markdown)[0].children or ():
        kind = token.type.partition("_")[0]
        if kind in depth:
            depth[kind] += token.nesting
        elif kind == "link":
            url = str(token.attrs.get("href", ""))
        elif text := "\n" if kind.endswith("break") else token.content:
            style = Style(bold=depth["strong"] > 0, italic=depth["em"] > 0, strike=depth["s"] > 0, code=kind == "code")
            runs.append(Link(url=url, text=text, style=style) if url else Text(text=text, style=style))
    return runs

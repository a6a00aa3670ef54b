"""Products as Slack's cards. What is too long for a card stands under it, whole."""

import re
from collections.abc import Sequence

from slack_sdk.models.blocks import (
    Block,
    ButtonElement,
    CardBlock,
    CarouselBlock,
    ImageElement,
    MarkdownTextObject,
    TextObject,
)

from adapters.slack.controls import button_of, plain
from adapters.slack.rich_text import under_heading
from adapters.slack.text import escape_mrkdwn, is_web_address
from bot.locale import gettext
from bot.present.markdown import defuse
from bot.present.split import length, split
from bot.present.view import ProductTile

LINK = "link:"  # how the action of a button that only opens a page starts
MRKDWN_MARKS = re.compile(r"[*_~`\n]|:[\w+-]{1,100}:")  # mrkdwn has no way to escape these


def cards_of(tiles: Sequence[ProductTile]) -> list[Block]:
    cards: list[CardBlock] = []
    under: list[Block] = []
    for number, tile in enumerate(tiles):
        title = defuse(tile.title)
        within, left_over = _divide(tile.details)
        has_more = bool(left_over) or length(title) > CardBlock.title_max_length
        cards.append(_card(tile, number, "\n".join(within), has_more))
        if has_more:
            under.append(under_heading(title, "\n".join(left_over)))
    return [CarouselBlock(elements=cards) if len(cards) > 1 else cards[0], *under]


def _card(tile: ProductTile, number: int, body: str, has_more: bool) -> CardBlock:
    buttons = [button_of(button) for button in tile.buttons]
    linked_title = _linked_title(tile)
    if is_web_address(tile.url) and not linked_title:
        buttons.append(ButtonElement(text=plain(gettext("View")), url=tile.url, action_id=f"{LINK}{number}"))
    title = _short_title(tile)
    return CardBlock(
        hero_image=ImageElement(image_url=tile.image, alt_text=title) if is_web_address(tile.image) else None,
        title=linked_title or plain(title),
        subtitle=_price(tile),
        body=plain(body) if body else None,
        subtext=plain(gettext("More details below")) if has_more else None,
        actions=buttons,
    )


def _divide(details: Sequence[str]) -> tuple[list[str], list[str]]:
    """The paragraphs that a card's body holds, and the others. None is cut: half a list of allergens misleads."""
    within: list[str] = []
    left_over: list[str] = []
    for paragraph in map(defuse, details):
        fits = length("\n".join([*within, paragraph])) <= CardBlock.body_max_length
        (within if fits else left_over).append(paragraph)
    return within, left_over


def _linked_title(tile: ProductTile) -> TextObject | None:
    """None where mrkdwn would change the title, or where the address takes too much of its room."""
    link = f"<{escape_mrkdwn(tile.url).replace('|', '%7C')}|{escape_mrkdwn(defuse(tile.title))}>"
    if not is_web_address(tile.url) or MRKDWN_MARKS.search(tile.title) or length(link) > CardBlock.title_max_length:
        return None
    return MarkdownTextObject(text=link, verbatim=True)


def _short_title(tile: ProductTile) -> str:
    title = defuse(tile.title).strip() or "…"
    is_long = length(title) > CardBlock.title_max_length
    return f"{split(title, CardBlock.title_max_length)[0]}…" if is_long else title


def _price(tile: ProductTile) -> TextObject:
    price = f"{tile.price} ~{tile.former_price}~" if tile.former_price else tile.price
    line = " · ".join(filter(None, [price, tile.availability]))
    return MarkdownTextObject(text=escape_mrkdwn(defuse(line)), verbatim=True)

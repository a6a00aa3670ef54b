"""A reply as the messages that a platform will show."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256

from bot.delivery.sender import Post, Sender
from bot.domain.events import Delivery, File, Reply, Source
from bot.locale import gettext, marked
from bot.present.controls import thumbs
from bot.present.markdown import Dialect, escape, render
from bot.present.split import length, split
from bot.present.view import Block, ProductTile, view_of

FOOTER_CHARACTERS = 150
TILES_KEPT = 500
MOST_POSTS = 15  # for the text of one answer
OPENING_POSTS = MOST_POSTS - 2  # the most that a draft grows to, and all that a longer answer keeps of its start
LEFT_OUT = marked("This answer is too long to post in full, so I have cut it here and skipped to its end.")


def key_of(delivery: Delivery, name: str) -> str:
    return sha256(f"{delivery.incoming.key} {name}".encode()).hexdigest()[:24]


def parts_of(markdown: str, dialect: Dialect) -> list[str]:
    return split(render(markdown, dialect), dialect.limit)


def posts_of(reply: Reply, file: File | None, turn: int, sender: Sender) -> list[Post]:
    """The text, then the card in messages of its own, so that a receipt can take the card's place. Keys come later."""
    view, dialect = view_of(reply, turn), sender.dialect
    is_by_a_model = reply.model_calls > 0 and not reply.cart  # the words around a cart are the bot's own
    links = _links_to_pages(reply.sources)  # in the text, since a footer is short and may show no links
    if view.tiles:
        posts = _drawn([*view.blocks, *links], sender, words_apart=is_by_a_model)
    else:
        posts = _worded("\n\n".join([reply.text, *links]), dialect)
    if len(posts) > MOST_POSTS:  # the end is kept, since a question or a note of the bot's own stands there
        posts = [*posts[:OPENING_POSTS], Post("", gettext(LEFT_OUT)), posts[-1]]
    if not posts and (reply.images or file):
        posts = [Post("", gettext("Here you are."))]
    if posts:
        titles = ", ".join(dict.fromkeys(source.title for source in reply.sources if not source.url))
        titles = titles[:FOOTER_CHARACTERS]
        footer = render(escape(gettext("From: {sources}", sources=" ".join(titles.split()))), dialect) if titles else ""
        posts[-1] = replace(posts[-1], footer=footer, images=reply.images, file=file)
    if reply.card:
        question = gettext("Shall I go ahead? (yes or no)")
        posts += _worded(f"{question}\n\n{reply.card}", dialect)
    if posts:
        is_rated = reply.rateable and not (reply.card or reply.asks or reply.cart)
        posts[-1] = replace(posts[-1], menu=view.menu, buttons=view.buttons + (thumbs(turn) if is_rated else ()))
    return posts


def _links_to_pages(sources: Sequence[Source]) -> list[str]:
    links = [f"[{escape(' '.join(source.title.split()))}](<{source.url}>)" for source in sources if source.url]
    return [gettext("Read more: {links}", links=", ".join(links))] if links else []


def _worded(markdown: str, dialect: Dialect) -> list[Post]:
    return [Post("", part) for part in parts_of(markdown, dialect)]


def _drawn(blocks: Sequence[Block], sender: Sender, words_apart: bool) -> list[Post]:
    """Pack the blocks into as few posts as fit. A model's words get their own, since they may be showing as drafts."""
    limit = sender.dialect.limit
    groups: list[list[Block]] = []
    for block in _in_dialect(blocks, sender.dialect):
        stays_apart = not groups or (words_apart and not _has_tiles(groups[-1]))
        both = [] if stays_apart else [*groups[-1], block]
        if both and length(_text_form(_within(limit, both))) <= limit and sender.fits(both):
            groups[-1] = both
        else:
            groups.append([block])
    shortened = [_within(limit, group) for group in groups]
    return [Post("", _text_form(group), blocks=tuple(group) if _has_tiles(group) else ()) for group in shortened]


def _in_dialect(blocks: Sequence[Block], dialect: Dialect) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, str):
            yield from parts_of(block, dialect)
        else:
            yield replace(block, text=_text_of_tile(block.text, dialect))


@lru_cache(TILES_KEPT)  # a product's is the same for every customer
def _text_of_tile(markdown: str, dialect: Dialect) -> str:
    return parts_of(markdown, dialect)[0]


def _within(limit: int, blocks: list[Block]) -> list[Block]:
    """A drawn message holds more than a plain one. Where its text would not fit, each product keeps its heading."""
    if length(_text_form(blocks)) <= limit:
        return blocks
    return [
        replace(each, text=each.text.partition("\n")[0]) if isinstance(each, ProductTile) else each for each in blocks
    ]


def _text_form(blocks: Sequence[Block]) -> str:
    return "\n\n".join(block if isinstance(block, str) else block.text for block in blocks)


def _has_tiles(blocks: Sequence[Block]) -> bool:
    return not all(isinstance(block, str) for block in blocks)

"""A reply as the messages that a platform will show."""

from dataclasses import replace
from hashlib import sha256

from bot.delivery.sender import Button, Post
from bot.domain.events import Delivery, File, Reply
from bot.domain.parts import Choice
from bot.present.markdown import Dialect, escape, render
from bot.present.split import split

FOOTER_CHARACTERS = 150
MOST_BUTTONS, LABEL_CHARACTERS = 25, 75  # on one message of Discord's or Slack's
MOST_POSTS = 15  # for the text of one answer
OPENING_POSTS = MOST_POSTS - 2  # the most that a draft grows to, and all that a longer answer keeps of its start
LEFT_OUT = "This answer is too long to post in full, so I have cut it here and skipped to its end."


def key_of(delivery: Delivery, name: str) -> str:
    return sha256(f"{delivery.incoming.key} {name}".encode()).hexdigest()[:24]


def parts_of(markdown: str, dialect: Dialect) -> list[str]:
    return split(render(markdown, dialect), dialect.limit)


def posts_of(reply: Reply, file: File | None, turn: int, dialect: Dialect) -> list[Post]:
    """The text, then the card in messages of its own, so that a receipt can take the card's place. Keys come later."""
    parts = parts_of(reply.text, dialect)
    if len(parts) > MOST_POSTS:  # the end is kept, since a question or a note of the bot's own stands there
        parts = [*parts[:OPENING_POSTS], LEFT_OUT, parts[-1]]
    posts = [Post("", part) for part in parts]
    if not posts and (reply.images or file):
        posts = [Post("", "Here you are.")]
    if posts:
        titles = ", ".join(dict.fromkeys(source.title for source in reply.sources))[:FOOTER_CHARACTERS]
        posts[-1] = replace(
            posts[-1],
            footer=render(escape(f"From: {' '.join(titles.split())}"), dialect) if titles else "",
            images=reply.images,
            buttons=(Button("👍", f"up:{turn}"), Button("👎", f"down:{turn}")) if reply.rateable else (),
            file=file,
        )
    if reply.card:
        posts += [Post("", part) for part in parts_of(f"Shall I go ahead? (yes or no)\n\n{reply.card}", dialect)]
    if posts and 0 < len(buttons := buttons_of(reply, turn)) <= MOST_BUTTONS:
        posts[-1] = replace(posts[-1], buttons=buttons)
    return posts


def buttons_of(reply: Reply, turn: int) -> tuple[Button, ...]:
    """For its card, or else for its question's choices."""
    if reply.card:
        return Button("Confirm", f"confirm:{turn}", "primary"), Button("Cancel", f"cancel:{turn}", "danger")
    labels = next((part.labels for part in reversed(reply.parts) if isinstance(part, Choice)), ())
    return tuple(Button(label[:LABEL_CHARACTERS], f"pick:{turn}:{number}") for number, label in enumerate(labels))

"""Messages that wait in one conversation become one turn, with one answer. Nothing ever waits for more to come."""

from dataclasses import dataclass, replace

from bot.dialogue import Dialogue, Rules
from bot.dialogue.requests import NO_NAMES, requests_in
from bot.domain.incoming import Incoming
from bot.domain.transcript import Turn
from bot.language.answers import plain_answer
from bot.routing import Route
from bot.settings import Limits
from bot.tools.conversation import Conversation

ORDERING = ("order", "add", "amend", "drop")
SMALL_TALK = ("greeting", "thanks")
SHOP_COMMANDS = ("cart", "checkout")


@dataclass(frozen=True)
class Message:
    text: str
    route: Route


async def merge(conversation: Conversation, behind: list[Turn], rules: Rules, limits: Limits, by_model: bool) -> None:
    """Take into this turn as many of the messages behind it as can be answered with it, in order."""
    turn = conversation.turn
    may_answer_a_menu = bool(conversation.earlier and conversation.earlier[-1].asks)
    if not behind or turn.entries or may_answer_a_menu or not (last := await _read(conversation, turn, rules)):
        return
    whole, taken = turn.incoming, []
    for waiting in behind:
        more = waiting.incoming
        if not _has_the_same_setting(whole, more) or not (message := await _read(conversation, waiting, rules)):
            break
        text = _as_the_rules_read_it(whole.text, last, message)
        # Code words the reply to an edit of the cart, so a model could not answer a question beside it.
        edits_the_cart = rules.shop and (last.route.intent in ORDERING or message.route.intent in ORDERING)
        if by_model and not edits_the_cart:
            text = f"{whole.text}\n{more.text}"
        attachments = whole.attachments + more.attachments
        if not text or len(text) > limits.message_characters or len(attachments) > limits.attachments:
            break
        whole = replace(whole, text=text, attachments=attachments)
        last = last if message.route.intent in SMALL_TALK or _adds_to_an_order(last, message) else message
        taken.append(waiting)
    if taken:
        turn.incoming = whole
        await conversation.journal.restate(turn, absorbed=taken)


async def _read(conversation: Conversation, turn: Turn, rules: Rules) -> Message | None:
    """None for what is never merged: a press, a command, a yes or no, a choice by number, or an awaited message."""
    incoming, alone = turn.incoming, replace(conversation, turn=replace(turn))
    text = incoming.text.strip()
    if turn.reply or incoming.press or incoming.awaited or plain_answer(text) or text.isdigit():
        return None
    if await rules.commands.step(alone):
        return None
    dialogue = Dialogue(rules, alone)
    route = await dialogue.route()
    return None if dialogue.command_meant(route) or route.intent in SHOP_COMMANDS else Message(text, route)


def _has_the_same_setting(first: Incoming, later: Incoming) -> bool:
    place = later.place
    if place.direct and not place.in_thread:  # where each message would begin a thread, though they share a history
        place = replace(place, thread=first.place.thread)
    is_about_the_same = later.quote in ("", first.quote) and later.replies_to in ("", first.replies_to)
    return is_about_the_same and (place, later.private, later.user) == (first.place, first.private, first.user)


def _as_the_rules_read_it(so_far: str, last: Message, message: Message) -> str:
    """The texts joined, or nothing if the rules would then lose a request."""
    is_small_talk = last.route.intent in SMALL_TALK or message.route.intent in SMALL_TALK
    names_nothing = not any(span.unknown or span.number for span in NO_NAMES.link(last.text))  # "how much is"
    completes_it = names_nothing and last.route.tool is message.route.tool
    requests = len(requests_in(so_far)) + len(requests_in(message.text))
    if is_small_talk or completes_it or _adds_to_an_order(last, message):
        text, requests = f"{so_far}\n{message.text}", requests - 1
    else:
        stop = "" if so_far.endswith((".", "?", "!")) else "."
        text = f"{so_far}{stop}\n{message.text}"
    return text if len(requests_in(text)) == requests else ""


def _adds_to_an_order(last: Message, message: Message) -> bool:
    is_a_detail = not (message.route.intent or message.route.fact or "?" in message.text)  # "in a cone"
    return last.route.intent in ORDERING and (is_a_detail or message.route.intent in ORDERING)

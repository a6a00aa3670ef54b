"""The owner check: a record is released only to the person whom it names."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from bot.locale import gettext, marked
from bot.settings.apis import Owner
from bot.storage.claims import Attempt
from bot.tools.apis.bind import filled_in
from bot.tools.apis.fields import items_in, values_at, with_items
from bot.tools.conversation import Conversation
from bot.tools.tool import NeedsInput, Refusal, ToolError

WINDOW_SECONDS = 3600
# The same words whether the record is missing or someone else's, so that a stranger learns nothing.
NOT_FOUND = marked("I found nothing of yours that matches those details.")


class NotTheirs(Refusal):
    pass


@asynccontextmanager
async def proving(
    owner: Owner, supplied: str, conversation: Conversation, api: str, user_key: str = ""
) -> AsyncIterator[set[str]]:
    """Yield the values that count as the asker's. A wrong guess, which raises NotTheirs, uses up an attempt."""
    try:
        verified = {_plain(filled_in(owner.equals, conversation.user, user_key))} - {""}
    except ToolError:
        if not owner.ask:
            raise
        verified = set()
    guess = {_plain(supplied)} - verified - {""}
    request = gettext("Please tell me the {detail} that goes with it.", detail=owner.ask.replace("_", " "))
    if not verified and not guess:
        raise NeedsInput(request)
    attempt = await _attempt(owner, conversation, api) if guess else None
    try:
        yield verified | guess
    except NotTheirs:
        attempt = None
        if owner.ask and not guess:
            raise NeedsInput(f"{gettext(NOT_FOUND)} {request}") from None
        raise
    finally:
        if attempt:
            await conversation.storage.attempts.give_back(attempt)


async def _attempt(owner: Owner, conversation: Conversation, api: str) -> Attempt:
    payer = conversation.turn.incoming.payer
    if attempt := await conversation.storage.attempts.claim(payer, api, owner.attempts, WINDOW_SECONDS):
        return attempt
    raise Refusal(marked("There have been too many wrong attempts. Please try again in an hour."))


def owned(data: Any, owner: Owner, proofs: set[str]) -> Any:
    """The record, or those items of a list, that name the asker. None if there are none."""

    def theirs(record: Any) -> bool:
        named = {_plain(value) for value in values_at(record, owner.field)}
        return bool(named) and named <= proofs

    if isinstance(data, dict) and theirs(data):
        return data
    path, items = items_in(data) or ((), [])
    own = [item for item in items if theirs(item)]
    return with_items({}, path, own) if own else None  # a wrapper's totals count other people's records


def _plain(value: Any) -> str:
    text = str(value).strip()
    return text.lower() if text.isascii() else text

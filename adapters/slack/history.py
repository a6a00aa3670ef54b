"""Reading what was written in a channel or a thread."""

import asyncio
import time
from collections.abc import AsyncIterator
from typing import Any

from adapters.slack.api import Api, Json
from adapters.slack.people import People
from adapters.slack.text import decode, mentioned
from adapters.slack.words import forwarded, written
from bot.domain.events import Unavailable
from bot.domain.incoming import Incoming, Remark

PAGE_SIZE, MOST_PAGES = 200, 10
LATEST_REMARKS = 10
THREAD_SECONDS = 2  # an answer waits no longer for its context, and half as long again for names


async def pages(
    api: Api, channel: str, thread: str, patient: bool = False, **between: Any
) -> AsyncIterator[list[Json]]:
    """A thread from its start, or a channel from its end. A patient reader sits out rate limits."""
    method, cursor = "conversations.replies" if thread else "conversations.history", ""
    ask = api.ask_patiently if patient else api.ask
    for _ in range(MOST_PAGES):
        page = await ask(
            method, channel=channel, ts=thread, cursor=cursor, limit=PAGE_SIZE, include_all_metadata=True, **between
        )
        yield page["messages"]
        if not (cursor := (page["response_metadata"] or {}).get("next_cursor", "")):
            return


async def messages(api: Api, channel: str, thread: str, **options: Any) -> list[Json]:
    """Oldest first. Each page of a thread may repeat its opening message."""
    by_time = {each["ts"]: each async for page in pages(api, channel, thread, **options) for each in page}
    return [by_time[ts] for ts in sorted(by_time)]


async def read_thread(api: Api, people: People, to: Incoming) -> list[Remark]:
    asked = to.address.get("ts", "")
    try:
        async with asyncio.timeout(THREAD_SECONDS):
            thread = await messages(api, to.place.channel, to.place.thread, latest=asked)
    except TimeoutError:
        raise Unavailable("Slack was slow to give a thread") from None
    earlier = _without_own_conversation([each for each in thread if each["ts"] < asked], to.user.platform_id, api)
    shown = earlier[:1] + earlier[1:][-LATEST_REMARKS:]
    authors = [each["user"] for each in shown if "user" in each]
    await people.look_up(authors, time.monotonic() + THREAD_SECONDS / 2)
    names = people.names(authors)
    remarks = []
    for message in shown:
        author = names.get(message.get("user", "")) or message.get("username") or "someone"
        if text := decode(f"{written(message)}\n{forwarded(message)}", names | {api.user: ""}):
            remarks.append(Remark(author, text))
    return remarks


def _without_own_conversation(thread: list[Json], asker: str, api: Api) -> list[Json]:
    """What the asker and the bot have said to each other comes from the journal, where `reset` and `forget` apply."""
    kept, talking = [], False
    for message in thread:
        own = message.get("user") == asker
        talking = talking or (own and api.user in mentioned(written(message)))
        if not (talking and (own or api.wrote(message))):
            kept.append(message)
    return kept

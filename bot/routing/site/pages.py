"""The pages that the operator lists, as last read, and read again each day."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

from bot.routing.kept import Kept, keep, recall
from bot.routing.knowledge import passages_of
from bot.routing.route import Passage
from bot.routing.site.fetch import Busy, Down, Fetcher, Gone, Unread, open_fetcher
from bot.routing.site.page import markdown_of
from bot.routing.site.sitemap import pages_of
from bot.routing.start import Indexer
from bot.settings import Settings

log = logging.getLogger(__name__)

REFRESH_SECONDS, RETRY_SECONDS = 86_400, 900
ROUND_SECONDS = 300  # the most that one round of reading takes, and the rest after it
MOST_FAILURES = 3  # in one round, after which the site is taken to be down
MOST_CHARACTERS = 500_000  # of all pages together


class Pages:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._folder = settings.knowledge, settings.folder.resolve()
        self._tried: dict[str, Kept] = {}  # by this process
        self._failures = 0

    def addresses(self) -> list[str]:
        found = self.kept(self._settings.sitemap).text.split() if self._settings.sitemap else []
        return list(dict.fromkeys([*self._settings.pages, *found]))[: self._settings.max_pages]

    def kept(self, address: str) -> Kept:
        """Another process may have read it since this one did."""
        return max(recall(self._name(address)), self._tried.get(address, Kept()), key=lambda kept: kept.due)

    def texts(self) -> dict[str, str]:
        """Of as many pages as there is room for. A page that has two addresses counts once."""
        texts: dict[str, str] = {}
        room = MOST_CHARACTERS
        for address in self.addresses():
            text = self.kept(address).text
            if 0 < len(text) <= room and text not in texts.values():
                texts[address], room = text, room - len(text)
        return texts

    def passages(self) -> tuple[Passage, ...]:
        return tuple(passage for address, text in self.texts().items() for passage in passages_of(text, address))

    async def read(self, afresh: bool = False) -> dict[str, str]:
        """Read what is due, or all of it. Return the fault of each address that was tried, which is empty if none."""
        faults: dict[str, str] = {}
        sitemap, self._failures = self._settings.sitemap, 0

        async def refresh(address: str, read: Callable[[], Awaitable[str]]) -> None:
            if self._failures < MOST_FAILURES and (afresh or self.kept(address).due <= time.time()):
                faults[address] = await self._refresh(address, read)

        with suppress(TimeoutError):  # the next round goes on from there
            async with asyncio.timeout(ROUND_SECONDS), open_fetcher(self._settings.listed) as fetcher:
                if sitemap:
                    await refresh(sitemap, partial(self._read_sitemap, fetcher, sitemap))
                for address in self.addresses():
                    await refresh(address, partial(self._read_page, fetcher, address))
        return faults

    async def _refresh(self, address: str, read: Callable[[], Awaitable[str]]) -> str:
        last, tomorrow = self.kept(address), time.time() + REFRESH_SECONDS
        try:
            kept = Kept(await read(), due=tomorrow)
        except Down as error:  # not written down, so that a restart tries again at once
            self._failures += MOST_FAILURES if isinstance(error, Busy) else 1
            self._tried[address] = replace(last, fault=str(error), due=time.time() + RETRY_SECONDS)
            return str(error)
        except Unread as error:
            is_gone = isinstance(error, Gone) and address != self._settings.sitemap
            kept = Kept("" if is_gone else last.text, str(error), tomorrow)
        self._tried[address] = kept
        await asyncio.to_thread(keep, self._name(address), kept)
        return kept.fault

    async def _read_sitemap(self, fetcher: Fetcher, address: str) -> str:
        return "\n".join(await pages_of(address, fetcher, self._settings.max_pages))

    async def _read_page(self, fetcher: Fetcher, address: str) -> str:
        is_found = address not in self._settings.pages
        page = await fetcher.get(address, as_a_robot=is_found)
        return await asyncio.to_thread(markdown_of, page, unless_a_product=is_found)

    def _name(self, address: str) -> str:
        """With whatever else decides what is read there."""
        if address == self._settings.sitemap:
            return f"{self._folder} {self._settings.listed} {self._settings.max_pages}"
        return f"{self._folder} {address} {address in self._settings.pages}"


@asynccontextmanager
async def following_the_site(settings: Settings, indexer: Indexer) -> AsyncIterator[None]:
    """Index the pages as they were last read, and keep them fresh from then on."""
    if not settings.knowledge.listed:
        yield
        return
    pages = Pages(settings)

    async def index() -> None:
        await indexer.update(passages=await asyncio.to_thread(pages.passages))

    async def follow() -> None:
        while True:
            try:
                for address, fault in (await pages.read()).items():
                    if fault:
                        log.warning("Cannot read %s: %s.", address, fault)
                await index()
            except Exception:
                log.exception("The site's pages could not be refreshed")
            await asyncio.sleep(ROUND_SECONDS)

    await index()
    following = asyncio.create_task(follow())
    try:
        yield
    finally:
        following.cancel()
        await asyncio.wait([following])

"""What `scoopsie doctor` says of the knowledge folder and the site's pages."""

from collections.abc import AsyncIterator

from adapters.contract import Finding
from bot.routing.knowledge import read_folder
from bot.routing.site.fetch import FORBIDDEN
from bot.routing.site.pages import MOST_CHARACTERS, Pages
from bot.settings import Settings


async def check_knowledge(settings: Settings) -> AsyncIterator[Finding]:
    if settings.knowledge.listed:
        async for finding in _pages(settings):
            yield finding
    if folder := settings.knowledge.folder:
        texts, faults = read_folder(folder, retry=True)
        for name, fault in faults.items():
            yield Finding(False, f"Cannot read {name}: {fault}. Replace it, or move it out of {folder}.")
        yield Finding(True, f"Files read in {folder}: {len(texts)}")


async def _pages(settings: Settings) -> AsyncIterator[Finding]:
    pages = Pages(settings)
    faults = await pages.read(afresh=True)
    for address, fault in faults.items():
        if fault == FORBIDDEN:
            yield Finding(True, f"Left out {address}: {fault}.")
        elif fault:
            stays = " What was last read there still answers." if pages.kept(address).text else ""
            yield Finding(False, f"Cannot read {address}: {fault}.{stays}")
    if untried := [address for address in pages.addresses() if address not in faults]:
        yield Finding(False, f"Pages not tried, as the site is down or slow: {len(untried)}. Try again later.")
    texts = pages.texts()
    for address in pages.addresses():
        if (text := pages.kept(address).text) and text not in texts.values():
            yield Finding(False, f"Left out {address}: the pages hold over {MOST_CHARACTERS:,} characters. List fewer.")
    yield Finding(True, f"Pages that answer: {len(texts)}")

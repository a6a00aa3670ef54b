"""Find a shop's delivery, returns and FAQ pages, and propose them as knowledge."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import suppress

from yarl import URL

from adapters.cli.init_text import plain, toml
from bot.routing.site.fetch import Fetched, Fetcher, Unread, open_fetcher
from bot.routing.site.page import markdown_of, tree_of
from bot.routing.site.sitemap import pages_of, path_of
from bot.routing.site.topics import PROPOSED, is_in_the_catalogue, last_name, topics_of

SECONDS = 20
TRIED_PER_TOPIC = 3
SITEMAP_PAGES = 50
Links = Iterable[tuple[str, str]]  # each address, with the words that lead to it


async def proposed_knowledge(home: str) -> str:
    """The [knowledge] section, or nothing if no page is found."""
    found: dict[str, str] = {}  # by topic
    with suppress(TimeoutError, Unread):
        async with asyncio.timeout(SECONDS), open_fetcher([home]) as fetcher:
            with suppress(Unread):
                await _take(_links(await fetcher.get(home)), fetcher, found)
            if found.keys() != PROPOSED.keys():
                sitemaps = filter(fetcher.is_listed, (await fetcher.robots(URL(home))).site_maps() or ())
                sitemap = next(sitemaps, f"{home.rstrip('/')}/sitemap.xml")
                await _take([(page, "") for page in await pages_of(sitemap, fetcher, SITEMAP_PAGES)], fetcher, found)
    if not (pages := list(dict.fromkeys(found.values()))):
        print("I found no delivery, returns or FAQ page. To answer from yours, list them in knowledge.pages.")
        return ""
    print("It will also answer from these pages. To change them, edit knowledge.pages.")
    print("\n".join(f"  {plain(page)}" for page in pages))
    entries = "".join(f"    {toml(page)},\n" for page in pages)
    return f"\n[knowledge] # read each day, and cited by link: see docs/reference/teaching.md\npages = [\n{entries}]\n"


def _links(home: Fetched) -> Iterator[tuple[str, str]]:
    for link in tree_of(home).iterfind(".//a[@href]"):
        with suppress(ValueError):
            url = home.url.join(URL(link.get("href", "").strip())).with_fragment(None)
            if url != home.url:
                yield str(url), link.text_content()


async def _take(links: Links, fetcher: Fetcher, found: dict[str, str]) -> None:
    """For each topic that has no page yet, the first that can be read."""
    candidates: dict[str, list[str]] = {topic: [] for topic in PROPOSED if topic not in found}
    for address, words in links:
        if fetcher.is_listed(address) and not is_in_the_catalogue(path := path_of(address)):
            for topic in candidates.keys() & {*topics_of(words), *topics_of(last_name(path))}:
                candidates[topic].append(address)
    for topic, addresses in candidates.items():
        for address in list(dict.fromkeys(addresses))[:TRIED_PER_TOPIC]:
            if address in found.values() or await _is_readable(address, fetcher):
                found[topic] = address
                break


async def _is_readable(address: str, fetcher: Fetcher) -> bool:
    try:
        return bool(markdown_of(await fetcher.get(address), unless_a_product=True))
    except Unread:
        return False

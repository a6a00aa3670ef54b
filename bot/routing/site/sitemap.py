"""Which of a sitemap's pages are worth reading."""

import asyncio
import gzip
import zlib
from io import BytesIO
from urllib.parse import unquote, urlsplit

from bot.routing.site.fetch import Down, Fetcher, Unread
from bot.routing.site.topics import is_helpful, is_in_the_catalogue, last_name, lists_goods, topics_of

MOST_SITEMAPS = 10
SITEMAP_BYTES = 50_000_000  # the most that the protocol allows
MOST_ENTRIES = 50_000  # likewise
LARGE = 500  # more pages than this are mostly goods or posts, whatever their addresses say
GZIP = b"\x1f\x8b"


async def pages_of(sitemap: str, fetcher: Fetcher, most: int) -> list[str]:
    """Those that help customers come first. An index is followed, but not to its sitemaps of goods."""
    sitemaps, pages = [sitemap], []
    for address in sitemaps:  # it grows as indexes are read
        try:
            fetched = await fetcher.get(address, SITEMAP_BYTES)
            is_index, entries = await asyncio.to_thread(_entries, fetched.body, fetcher)
        except Unread as error:
            if address == sitemap or isinstance(error, Down):
                raise
            continue
        if is_index:
            new = [each for each in entries if each not in sitemaps and not lists_goods(last_name(path_of(each)))]
            new.sort(key=lambda each: "page" not in path_of(each))
            sitemaps += new[: MOST_SITEMAPS - len(sitemaps)]
        else:
            pages += entries
    if not (chosen := await asyncio.to_thread(_chosen, pages)):
        raise Unread("it lists no page on a listed host, other than the catalogue's. List yours in knowledge.pages")
    return chosen[:most]


def path_of(address: str) -> str:
    return unquote(urlsplit(address).path)


def _entries(body: bytes, fetcher: Fetcher) -> tuple[bool, list[str]]:
    """Whether it is an index, and the addresses in it that may be fetched."""
    from lxml import etree

    try:
        if body.startswith(GZIP):
            body = gzip.GzipFile(fileobj=BytesIO(body)).read(SITEMAP_BYTES)
        root = etree.fromstring(body.lstrip(), etree.XMLParser(resolve_entities=False))
    except (etree.XMLSyntaxError, OSError, EOFError, zlib.error):
        raise Unread("it is not an XML sitemap") from None
    kind = root.tag.rpartition("}")[2]
    if kind not in ("urlset", "sitemapindex"):
        raise Unread("it is not an XML sitemap")
    addresses = [(each.text or "").strip() for each in root.findall("*/{*}loc")[:MOST_ENTRIES]]
    return kind == "sitemapindex", list(filter(fetcher.is_listed, dict.fromkeys(addresses)))


def _chosen(pages: list[str]) -> list[str]:
    paths = {page: path_of(page) for page in pages}
    # The home page is a shop window: a few words on everything, and an answer to nothing.
    wanted = [page for page, path in paths.items() if path.strip("/") and not is_in_the_catalogue(path)]
    helpful = {page for page in wanted if any(map(is_helpful, paths[page].split("/")))}
    if len(wanted) > LARGE:
        wanted = [page for page in wanted if page in helpful]

    def rank(page: str) -> tuple[bool, bool, int]:
        return not topics_of(last_name(paths[page])), page not in helpful, paths[page].rstrip("/").count("/")

    return sorted(wanted, key=rank)

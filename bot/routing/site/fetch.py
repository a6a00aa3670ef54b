"""Fetch from the listed hosts alone, one request at a time."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from urllib.robotparser import RobotFileParser

import aiohttp
from yarl import URL

from store_api.transfer import TooLarge, is_usable, read_body

AGENT = "Scoopsie"
SECONDS = 20  # for one request
PAUSE_SECONDS, LONGEST_PAUSE = 0.2, 10  # between requests; robots.txt may ask for more
REDIRECTS = 5
PAGE_BYTES, ROBOTS_BYTES = 5_000_000, 500_000
LONGEST_ADDRESS = 500
FORBIDDEN = "robots.txt forbids it. To have it read, list it in knowledge.pages"


class Unread(Exception):
    """The message says why, as the end of a sentence about the address."""


class Gone(Unread):
    """What was read there before no longer holds."""


class Down(Unread):
    """It may well work soon."""


class Busy(Down):
    """The site asks to be left alone."""


@dataclass(frozen=True)
class Fetched:
    url: URL  # after any redirects
    body: bytes
    kind: str  # its media type
    charset: str | None


class Fetcher:
    def __init__(self, session: aiohttp.ClientSession, listed: Iterable[str]) -> None:
        self._session, self._hosts = session, {URL(address).host_port_subcomponent for address in listed}
        self._robots: dict[URL, RobotFileParser] = {}
        self._pause = 0.0

    def is_listed(self, address: str) -> bool:
        if len(address) > LONGEST_ADDRESS or not is_usable(address):
            return False
        url = URL(address)
        return url.host_port_subcomponent in self._hosts and url.user is None and url.password is None

    async def get(self, address: str, most_bytes: int = PAGE_BYTES, as_a_robot: bool = False) -> Fetched:
        """An address that the operator did not give is fetched `as_a_robot`, which obeys robots.txt."""
        for _ in range(REDIRECTS + 1):
            if not self.is_listed(address):
                raise Unread(f"it leads to {address[:200]}, which is not on a listed host. List that address instead")
            if as_a_robot and not (await self.robots(URL(address))).can_fetch(AGENT, address):
                raise Gone(FORBIDDEN)
            answer = await self._ask(URL(address), most_bytes)
            if isinstance(answer, Fetched):
                return answer
            address = answer
        raise Unread("its redirects lead nowhere")

    async def robots(self, url: URL) -> RobotFileParser:
        if url.origin() not in self._robots:
            try:
                rules = (await self.get(str(url.with_path("/robots.txt")), ROBOTS_BYTES)).body
            except Down:
                raise
            except Unread:
                rules = b""
            robots = self._robots[url.origin()] = RobotFileParser()
            robots.parse(rules.decode("utf-8-sig", errors="replace").splitlines())
            self._pause = max(self._pause, min(float(robots.crawl_delay(AGENT) or 0), LONGEST_PAUSE))
        return self._robots[url.origin()]

    async def _ask(self, url: URL, most_bytes: int) -> Fetched | str:
        """What is there, or the address that it redirects to."""
        await asyncio.sleep(self._pause)
        self._pause = max(self._pause, PAUSE_SECONDS)
        try:
            async with self._session.get(url, allow_redirects=False) as response:
                if 300 <= response.status < 400 and "Location" in response.headers:
                    return str(url.join(URL(response.headers["Location"])))
                _check(response.status)
                return Fetched(url, await read_body(response, most_bytes), response.content_type, response.charset)
        except TooLarge:
            raise Unread(f"it is over {most_bytes / 10**6:g} MB") from None
        except TimeoutError:
            raise Down(f"it took over {SECONDS} seconds") from None
        except aiohttp.ClientSSLError:
            raise Down("the site's certificate is at fault") from None
        except aiohttp.ClientError:
            raise Down("the site cannot be reached") from None
        except ValueError:
            raise Unread("its redirects lead nowhere") from None


@asynccontextmanager
async def open_fetcher(listed: Iterable[str]) -> AsyncIterator[Fetcher]:
    timeout = aiohttp.ClientTimeout(total=SECONDS)
    async with aiohttp.ClientSession(headers={"User-Agent": AGENT}, timeout=timeout, max_field_size=65_536) as session:
        yield Fetcher(session, listed)


def _check(status: int) -> None:
    if status in (404, 410):
        raise Gone(f"there is no such page ({status}). Correct the address")
    if status == 429:
        raise Busy("the site limits how often it may be asked (429)")
    if status >= 500 or status == 408:
        raise Down(f"the site is down ({status})")
    if status != 200:
        raise Unread(f"the site refuses ({status}). Have it let {AGENT} through")

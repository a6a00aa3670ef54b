"""JSON over HTTP, to one shop's address."""

import json
from collections.abc import Mapping
from typing import Any

from multidict import CIMultiDict
from yarl import URL

from store_api.errors import RequestError
from store_api.pool import MOST_BYTES, Pool, Request
from store_api.response import Response
from store_api.retry import read_patiently
from store_api.transfer import is_loopback

SECONDS = 15
HEADERS = {"Accept": "application/json", "User-Agent": "Scoopsie"}
ADVICE = {
    401: "It asks for a login. Check store.url and store.key.",
    403: "A firewall or a security plugin may be blocking its API. Have it let the bot's requests through.",
    404: "Check store.url.",
    429: "It limits how often it may be asked. Wait a few minutes.",
}
KEY_WITHHELD = "The secret is not sent over plain HTTP, so no order can be found. Use https:// in store.url."


class Site:
    def __init__(self, url: str, headers: Mapping[str, str] | None = None) -> None:
        self.url, self._headers = URL(url), HEADERS | dict(headers or {})
        self._pool = Pool(SECONDS, MOST_BYTES)
        self.keeps_secrets = self.url.scheme == "https" or is_loopback(self.url)

    async def ask(
        self, method: str, url: URL, body: Any = None, headers: Mapping[str, str] | None = None, *, repeatable: bool
    ) -> Response:
        """Return the response, whatever its status. A `repeatable` request is tried again after a passing fault."""
        sent = CIMultiDict(self._headers)
        sent.update(headers or {})
        if body is not None:
            sent["Content-Type"] = "application/json"
        request = Request(method, url, sent, None if body is None else json.dumps(body).encode())
        return await (read_patiently(self._pool.exchange, request) if repeatable else self._pool.exchange(request))

    async def close(self) -> None:
        await self._pool.close()


async def get_once(url: URL) -> Response:
    """For finding out which kind of shop is at an address."""
    site = Site(str(url))
    try:
        return await site.ask("GET", url, repeatable=False)
    finally:
        await site.close()


def data_of(response: Response) -> Any:
    """The JSON of a response that succeeded. Anything else raises a RequestError for the operator."""
    status = response.status
    if status >= 300:
        said = response.data.get("message", "") if isinstance(response.data, dict) else ""
        brief = f"{response.status_in_words} {ADVICE.get(status, '')}".strip()
        raise RequestError(brief, status, " ".join(str(said).split())[:300])
    if not isinstance(response.data, dict | list):
        raise RequestError(f"The store answered with {response.flaw or 'nothing'} instead of data. Check store.url.")
    return response.data

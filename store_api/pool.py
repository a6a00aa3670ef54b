"""One API's connections. A request is sent once, and its failure says whether it left."""

import re
from dataclasses import dataclass

import aiohttp
from multidict import CIMultiDict
from yarl import URL

from store_api.errors import Dropped, Lost, RequestError
from store_api.response import Response, read_response
from store_api.sentence import Sentence
from store_api.transfer import TooLarge

MOST_BYTES = 16 * 2**20  # of a response, unless the operator sets another limit
CONNECTIONS = 100
CONNECT_SECONDS = 5
LONGEST_HEADER = 65_536
UNSENDABLE = re.compile(r"[\x00-\x08\x0a-\x1f\x7f\ud800-\udfff]")


@dataclass(frozen=True)
class Request:
    method: str
    url: URL
    headers: CIMultiDict[str]
    body: bytes | aiohttp.MultipartWriter | None = None


class Pool:
    def __init__(self, timeout: float, max_bytes: int) -> None:
        self._timeout, self._max_bytes = timeout, max_bytes
        self._session: aiohttp.ClientSession | None = None

    async def exchange(self, request: Request) -> Response:
        if any(UNSENDABLE.search(name + value) for name, value in request.headers.items()):
            raise RequestError("A header cannot hold a line break or a control character.")
        self._session = self._session or self._open()
        credential = request.headers.get("Authorization", "").rpartition(" ")[2]
        try:
            async with self._session.request(
                request.method, request.url, headers=request.headers, data=request.body, allow_redirects=False
            ) as response:
                return await read_response(response, self._max_bytes, credential)
        except aiohttp.ClientSSLError:
            raise RequestError(
                Sentence("The store cannot be reached securely. Its certificate may be at fault.")
            ) from None
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.InvalidURL):
            raise RequestError(Sentence("The store cannot be reached just now. Please try again later.")) from None
        except TimeoutError:
            raise Lost(Sentence("The store took too long to answer. Please try again.")) from None
        except aiohttp.ClientError:
            raise Dropped(Sentence("The store's answer broke off.")) from None
        except TooLarge:
            limit = f"{self._max_bytes / 2**20:g}"
            raise Lost(
                Sentence("The store's answer is too large: the limit is {limit} MB. Ask for less.", limit=limit)
            ) from None

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    def _open(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=CONNECTIONS),
            cookie_jar=aiohttp.DummyCookieJar(),  # one customer's cookie must not serve the next
            timeout=aiohttp.ClientTimeout(total=self._timeout, connect=min(CONNECT_SECONDS, self._timeout / 2)),
            middlewares=[_send_once],
            skip_auto_headers=["Content-Type"],
            max_field_size=LONGEST_HEADER,
        )


async def _send_once(request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
    """When a connection breaks, aiohttp would send a PUT or a DELETE again. It does not for an error of ours."""
    try:
        return await send(request)
    except aiohttp.ClientConnectorError:
        raise
    except (aiohttp.ClientOSError, aiohttp.ServerDisconnectedError):
        raise Dropped(Sentence("The store closed the connection without answering.")) from None

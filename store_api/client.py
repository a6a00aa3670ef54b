"""Send one API's requests over a pool of its own."""

import asyncio
import random
import re
import time
from collections.abc import Mapping
from dataclasses import replace
from email.utils import mktime_tz, parsedate_tz
from http.client import responses as phrases
from typing import Any, Self
from urllib.parse import unquote, unquote_plus

import aiohttp
from multidict import CIMultiDict
from yarl import URL

from store_api.auth import Auth, ClientToken, Keys, basic
from store_api.errors import NoAnswer, RequestError
from store_api.operation import Api, Operation
from store_api.request import Request, build_request, escape
from store_api.response import HIDDEN, Response, read_response
from store_api.styles import as_text
from store_api.transfer import TooLarge, same_origin

__all__ = ["Client", "Response"]

MOST_BYTES = 16 * 2**20
CONNECTIONS = 100
CONNECT_SECONDS = 5
ATTEMPTS = 3
FIRST_PAUSE = 0.2
LONGEST_PAUSE = 10
REDIRECTS = 5
DETAIL_CHARACTERS = 500
UNSENDABLE = re.compile(r"[\x00-\x08\x0a-\x1f\x7f\ud800-\udfff]")


class _Lost(RequestError):
    """A request left, and no usable answer came back. That is a plain failure only for a read."""


class _Dropped(_Lost):
    """The connection broke, as an idle one may at any time."""


class Client:
    def __init__(
        self,
        api: Api,
        headers: Mapping[str, str] | None = None,
        auth: Auth | None = None,
        timeout: float = 20.0,
        max_bytes: int = MOST_BYTES,
    ) -> None:
        auth = auth or Auth()
        self._api, self._timeout, self._max_bytes = api, timeout, max_bytes
        self._headers = CIMultiDict(headers or {})
        if auth.token or auth.username or auth.password:
            self._headers["Authorization"] = (
                f"Bearer {auth.token}" if auth.token else basic(auth.username, auth.password)
            )
        self._keys = Keys(api, auth.api_key)
        self._token = ClientToken(api, auth, self._exchange) if auth.client_id else None
        self._session: aiohttp.ClientSession | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        if self._token:
            self._token.close()
        if self._session:
            await self._session.close()

    async def send(
        self,
        operation: Operation,
        arguments: Mapping[str, Any],
        headers: Mapping[str, str | None] | None = None,
        token: str = "",
        idempotency_key: str = "",
        write: bool | None = None,
        url: str = "",
    ) -> Response:
        """Raises RequestError if the call had no effect, and NoAnswer if it is a write that may have had one.

        `headers` go over the operator's, and None removes one. `token` is a user's own, in place of the operator's
        Authorization. `url` is the address of a further page, in place of the operation's own.
        """
        request = build_request(operation, arguments)
        self._check_path(operation, request.url)
        if url:
            request = replace(request, url=_held(request.url, url))
        own = CIMultiDict(headers or {})
        if token:
            own["Authorization"] = f"Bearer {token}"
        if idempotency_key:
            own[operation.idempotency_header or "Idempotency-Key"] = idempotency_key
        if not (not operation.is_read if write is None else write):
            return await self._read(operation, request, own)
        try:
            return await self._write(operation, request, own)
        except _Lost as error:
            raise NoAnswer(error.brief) from None

    def _check_path(self, operation: Operation, url: URL) -> None:
        """With `export` for its id, /orders/{id} would be /orders/export, which the caller may have no right to."""
        if "{" not in operation.path:
            return
        template = operation.path.strip("/").split("/")
        actual = [unquote(each).lower() for each in url.raw_path.strip("/").split("/")[-len(template) :]]
        for other in self._api.operations:
            if other.method == operation.method and len(parts := other.path.strip("/").split("/")) == len(template):
                differing = [each for each in zip(parts, template, actual, strict=False) if "{" not in each[0]]
                if all(part.lower() == sent for part, _, sent in differing) and other.path.count(
                    "{"
                ) < operation.path.count("{"):
                    raise RequestError(f"With that value, this would be another operation than {operation.label}.")

    async def _write(self, operation: Operation, request: Request, own: CIMultiDict[str | None]) -> Response:
        response = await self._attempt(operation, request, own)
        if response.status == 303:  # done, and the result is elsewhere
            try:
                return await self._read(operation, _redirected(request, response), own)
            except RequestError:
                raise _Lost("The store's answer could not be fetched.") from None
        if response.status in (301, 307, 308):
            raise RequestError("The store has moved this address. The operator should check base_url.", response.status)
        return self._checked(operation, response, own)

    async def _read(self, operation: Operation, request: Request, own: CIMultiDict[str | None]) -> Response:
        attempt = redirects = 0
        while True:
            try:
                response = await self._attempt(operation, request, own)
            except _Dropped:
                if (attempt := attempt + 1) == ATTEMPTS:
                    raise
                continue
            if response.status in (301, 302, 303, 307, 308):
                if (redirects := redirects + 1) > REDIRECTS:
                    raise RequestError("The store redirected too many times.", response.status)
                request = _redirected(request, response)
                continue
            attempt += 1
            if response.status == 401 and attempt == 1 and self._token and "Authorization" not in own:
                continue
            is_passing = response.status == 429 or (response.status >= 500 and response.status != 501)
            if not is_passing or attempt == ATTEMPTS or (pause := _pause(response, attempt)) > LONGEST_PAUSE:
                return self._checked(operation, response, own)
            await asyncio.sleep(pause)

    async def _attempt(self, operation: Operation, request: Request, own: CIMultiDict[str | None]) -> Response:
        url, headers = request.url, request.headers.copy()
        if (server := URL(operation.server)).user:
            headers["Authorization"] = basic(server.user or "", server.password or "")
        for scheme, key in self._keys.of(operation):
            if scheme.location == "query":
                url = _with_parameter(url, scheme.name, key)
            else:
                _put(
                    headers,
                    *(("Cookie", f"{scheme.name}={key}") if scheme.location == "cookie" else (scheme.name, key)),
                )
        for name, value in [*self._headers.items(), *own.items()]:
            _put(headers, name, value)
        if self._token and "Authorization" not in own:
            try:
                headers["Authorization"] = await self._token.header()
            except RequestError as error:  # whatever became of that request, this one never left
                raise RequestError(error.brief) from None
        response = await self._exchange(replace(request, url=url, headers=headers))
        if response.status == 401 and self._token:
            self._token.reject(headers.get("Authorization", ""))
        return response

    async def _exchange(self, request: Request) -> Response:
        if any(UNSENDABLE.search(name + value) for name, value in request.headers.items()):
            raise RequestError("A header cannot hold a line break or a control character.")
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=CONNECTIONS),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total=self._timeout, connect=min(CONNECT_SECONDS, self._timeout / 2)),
            middlewares=[_send_once],
            skip_auto_headers=["Content-Type"],
            max_field_size=65_536,
        )
        credential = request.headers.get("Authorization", "").rpartition(" ")[2]
        try:
            async with self._session.request(
                request.method, request.url, headers=request.headers, data=request.body, allow_redirects=False
            ) as response:
                return await read_response(response, self._max_bytes, credential)
        except aiohttp.ClientSSLError:
            raise RequestError("The store cannot be reached securely: its certificate was not accepted.") from None
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.InvalidURL):
            raise RequestError("The store cannot be reached just now. Please try again later.") from None
        except TimeoutError:
            raise _Lost("The store took too long to answer. Please try again.") from None
        except aiohttp.ClientError:
            raise _Dropped("The store's answer broke off.") from None
        except TooLarge:
            raise _Lost(
                f"The store's answer is too large: the limit is {self._max_bytes / 2**20:g} MB. Ask for less."
            ) from None

    def _checked(self, operation: Operation, response: Response, own: CIMultiDict[str | None]) -> Response:
        status = response.status
        if status < 300:
            if response.flaw and not (response.flaw == "a web page" and _gives_pages(operation)):
                raise _Lost(f"The store answered with {response.flaw} instead of data.", status)
            return response
        detail = "" if response.flaw else as_text(response.data)
        sent = [*self._headers.values(), *own.values(), *(key for _, key in self._keys.of(operation))]
        for secret in [word for value in sent if value and len(word := value.rpartition(" ")[2]) >= 6]:
            detail = detail.replace(secret, HIDDEN).replace(escape(secret), HIDDEN)
        brief = f"The store answered {status} {phrases.get(status, '')}".strip() + "."
        kind = RequestError if 400 <= status < 500 else _Lost
        raise kind(brief, status, " ".join(detail[:DETAIL_CHARACTERS].split()))


async def _send_once(request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
    """When a connection breaks, aiohttp would send a PUT or a DELETE again. It does not for an error of ours."""
    try:
        return await send(request)
    except aiohttp.ClientConnectorError:
        raise
    except (aiohttp.ClientOSError, aiohttp.ServerDisconnectedError):
        raise _Dropped("The store closed the connection without answering.") from None


def _gives_pages(operation: Operation) -> bool:
    return bool(operation.response_types) and all("html" in each for each in operation.response_types)


def _put(headers: CIMultiDict[str], name: str, value: str | None) -> None:
    if value is None:
        headers.popall(name, None)
    elif name.lower() == "cookie" and name in headers:
        cookies = {each.partition("=")[0].strip(): each.strip() for each in f"{headers[name]};{value}".split(";")}
        headers[name] = "; ".join(cookies.values())
    else:
        headers[name] = value


def _with_parameter(url: URL, name: str, value: str) -> URL:
    """yarl's own methods would quote the rest of the query anew, and so change what its commas mean."""
    kept = [each for each in url.raw_query_string.split("&") if each and unquote_plus(each.partition("=")[0]) != name]
    return URL(f"{url.with_query(None)}?{'&'.join([*kept, f'{escape(name)}={escape(value)}'])}", encoded=True)


def _held(current: URL, link: str) -> URL:
    try:
        if link and same_origin(target := current.join(URL(link)), current):
            return target.with_user(None).with_fragment(None)
    except ValueError:
        pass
    raise RequestError("The store pointed to an address outside its API, which was not followed.")


def _redirected(request: Request, response: Response) -> Request:
    url = _held(request.url, response.headers.get("Location", ""))
    if response.status != 303:
        return replace(request, url=url)
    headers = request.headers.copy()
    headers.popall("Content-Type", None)
    return Request("GET", url, headers)


def _pause(response: Response, attempt: int) -> float:
    asked = response.headers.get("Retry-After", "").strip()
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", asked):
        return float(asked)
    if date := parsedate_tz(asked):
        return max(0.0, mktime_tz(date) - time.time())
    return FIRST_PAUSE * attempt * random.uniform(1, 1.5)

"""The operator's credentials, and where they go in a request."""

import asyncio
import time
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, replace
from urllib.parse import unquote_plus, urlencode

from multidict import CIMultiDict
from yarl import URL

from store_api.errors import DocumentError, RequestError
from store_api.media import FORM, JSON
from store_api.openapi.keywords import as_type
from store_api.openapi.nodes import table, text
from store_api.openapi.operation import Api, Operation, Scheme
from store_api.openapi.request import escape
from store_api.pool import Pool, Request
from store_api.response import HIDDEN, Response
from store_api.transfer import is_usable

Own = CIMultiDict[str | None]  # a call's own headers, which go over the operator's; None removes one
USUAL_LIFETIME = 3600
SHORTEST_SECRET = 6


@dataclass(frozen=True, repr=False)
class Auth:
    api_key: str | Mapping[str, str] = ""  # one key, or a key for each of the document's schemes by name
    token: str = ""
    username: str = ""
    password: str = ""
    client_id: str = ""
    client_secret: str = ""
    token_url: str = ""  # in place of the document's
    scopes: tuple[str, ...] = ()


class Credentials:
    def __init__(self, api: Api, auth: Auth, headers: Mapping[str, str], pool: Pool) -> None:
        self._auth, self._headers = auth, CIMultiDict(headers)
        self._schemes = {name: scheme for name, scheme in api.schemes.items() if scheme.kind == "api key"}
        if auth.api_key and not self._schemes:
            raise DocumentError("The document does not say where an API key goes. Put the key in headers instead.")
        if not isinstance(auth.api_key, str) and (unknown := auth.api_key.keys() - self._schemes.keys()):
            raise DocumentError(f"The document has no API key {min(unknown)}. Use {' or '.join(self._schemes)}.")
        if auth.token:
            self._headers["Authorization"] = f"Bearer {auth.token}"
        elif auth.username or auth.password:
            self._headers["Authorization"] = _basic(auth.username, auth.password)
        self._token = _ClientToken(api, auth, pool) if auth.client_id else None

    async def sign(self, request: Request, operation: Operation, own: Own) -> Request:
        url, headers = request.url, request.headers.copy()
        if (server := URL(operation.server)).user:
            headers["Authorization"] = _basic(server.user or "", server.password or "")
        for scheme, key in self._keys(operation):
            if scheme.location == "query":
                url = _with_parameter(url, scheme.name, key)
            elif scheme.location == "cookie":
                _put(headers, "Cookie", f"{scheme.name}={key}")
            else:
                _put(headers, scheme.name, key)
        for name, value in [*self._headers.items(), *own.items()]:
            _put(headers, name, value)
        if self._token and self.renews(own):
            headers["Authorization"] = await self._token.header()
        return replace(request, url=url, headers=headers)

    def renews(self, own: Own) -> bool:
        """Whether a call that was refused would get a new token."""
        return self._token is not None and "Authorization" not in own

    def refused(self, request: Request) -> None:
        if self._token:
            self._token.drop(request.headers.get("Authorization", ""))

    def hide(self, words: str, operation: Operation, own: Own) -> str:
        """Stores often quote the credential that they refuse."""
        keys = [key for _, key in self._keys(operation)]
        for value in [*self._headers.values(), *own.values(), *keys, self._auth.password]:
            if value and len(secret := value.rpartition(" ")[2]) >= SHORTEST_SECRET:
                words = words.replace(secret, HIDDEN).replace(escape(secret), HIDDEN)
        return words

    def close(self) -> None:
        if self._token:
            self._token.close()

    def _keys(self, operation: Operation) -> list[tuple[Scheme, str]]:
        given = self._auth.api_key
        if not isinstance(given, str):
            return [(self._schemes[name], key) for name, key in given.items()]
        named = [scheme for name, scheme in self._schemes.items() if any(name in each for each in operation.security)]
        return [((named or [*self._schemes.values()])[0], given)] if given else []


class _ClientToken:
    """An OAuth 2 client-credentials token. Callers who need a new one at the same time share one request.

    Authlib's client would fetch it over httpx, outside the pool and its limits on time and size.
    """

    def __init__(self, api: Api, auth: Auth, pool: Pool) -> None:
        schemes = api.schemes.values()
        urls = [auth.token_url, *(each.client_token_url for each in schemes), *(each.token_url for each in schemes)]
        self._url = next(filter(None, urls), "")
        if not is_usable(self._url):
            raise DocumentError("There is no web address to get OAuth tokens from. Set token_url.")
        self._auth, self._pool = auth, pool
        self._header, self._expiry = "", 0.0
        self._renewal: asyncio.Task[None] | None = None

    async def header(self) -> str:
        if time.monotonic() >= self._expiry:
            if not self._renewal or self._renewal.done():
                self._renewal = asyncio.create_task(self._renew())
                # If every caller has given up, a failure is of no interest.
                self._renewal.add_done_callback(lambda task: task.cancelled() or task.exception())
            await asyncio.shield(self._renewal)
        return self._header

    def drop(self, header: str) -> None:
        if header == self._header:
            self._expiry = 0.0

    def close(self) -> None:
        if self._renewal:
            self._renewal.cancel()

    async def _renew(self) -> None:
        auth = self._auth
        form = {"grant_type": "client_credentials"} | ({"scope": " ".join(auth.scopes)} if auth.scopes else {})
        response = await self._post(form, Authorization=_basic(escape(auth.client_id), escape(auth.client_secret)))
        if response.status in (400, 401):  # some servers read the credentials only from the form
            response = await self._post(form | {"client_id": auth.client_id, "client_secret": auth.client_secret})
        grant = table(response.data)
        if response.status >= 300 or not text(grant.get("access_token")):
            raise RequestError(f"The store gave no token ({response.status}). Check client_id and client_secret.")
        lifetime = as_type(grant.get("expires_in"), "number")
        lifetime = lifetime if isinstance(lifetime, int | float) else USUAL_LIFETIME
        self._header = f"Bearer {text(grant['access_token'])}"
        self._expiry = time.monotonic() + lifetime - min(60, lifetime / 10)

    async def _post(self, form: dict[str, str], **headers: str) -> Response:
        sent = CIMultiDict({"Content-Type": FORM, "Accept": JSON} | headers)
        try:
            return await self._pool.exchange(Request("POST", URL(self._url), sent, urlencode(form).encode()))
        except RequestError as error:  # whatever became of this request, the call that waits for it never left
            raise RequestError(error.brief) from None


def _basic(username: str, password: str) -> str:
    return "Basic " + b64encode(f"{username}:{password}".encode()).decode()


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

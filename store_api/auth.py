"""The operator's credentials, and where they go in a request."""

import asyncio
import time
from base64 import b64encode
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from urllib.parse import quote, urlencode

from multidict import CIMultiDict
from yarl import URL

from store_api.errors import DocumentError, RequestError
from store_api.keywords import as_type
from store_api.load import is_url
from store_api.media import FORM, JSON
from store_api.nodes import table, text
from store_api.operation import Api, Operation, Scheme
from store_api.request import Request
from store_api.response import Response

USUAL_LIFETIME = 3600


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


def basic(username: str, password: str) -> str:
    return "Basic " + b64encode(f"{username}:{password}".encode()).decode()


class Keys:
    """API keys, which go where the document's security schemes say."""

    def __init__(self, api: Api, given: str | Mapping[str, str]) -> None:
        self._schemes = {name: scheme for name, scheme in api.schemes.items() if scheme.kind == "api key"}
        self._given = given
        if given and not self._schemes:
            raise DocumentError("The document does not say where an API key goes. Put the key in headers instead.")
        if not isinstance(given, str) and (unknown := given.keys() - self._schemes.keys()):
            raise DocumentError(f"The document has no API key {min(unknown)}. Use {' or '.join(self._schemes)}.")

    def of(self, operation: Operation) -> list[tuple[Scheme, str]]:
        if not isinstance(self._given, str):
            return [(self._schemes[name], key) for name, key in self._given.items()]
        named = [scheme for name, scheme in self._schemes.items() if any(name in each for each in operation.security)]
        return [((named or [*self._schemes.values()])[0], self._given)] if self._given else []


class ClientToken:
    """An OAuth 2 client-credentials token. Callers who need a new one at the same time share one request."""

    def __init__(self, api: Api, auth: Auth, exchange: Callable[[Request], Awaitable[Response]]) -> None:
        declared = [each.client_token_url for each in api.schemes.values()]
        declared += [each.token_url for each in api.schemes.values()]
        self._url = auth.token_url or next(filter(None, declared), "")
        if not is_url(self._url):
            raise DocumentError("The document names no address for OAuth tokens. Set token_url.")
        self._auth, self._exchange = auth, exchange
        self._token, self._expiry = "", 0.0
        self._renewal: asyncio.Task[None] | None = None

    async def header(self) -> str:
        if time.monotonic() >= self._expiry:
            if not self._renewal or self._renewal.done():
                self._renewal = asyncio.create_task(self._renew())
                self._renewal.add_done_callback(lambda task: task.cancelled() or task.exception())
            await asyncio.shield(self._renewal)  # one caller's timeout must not fail the others
        return f"Bearer {self._token}"

    def reject(self, header: str) -> None:
        if header == f"Bearer {self._token}":
            self._expiry = 0.0

    def close(self) -> None:
        if self._renewal:
            self._renewal.cancel()

    async def _renew(self) -> None:
        auth = self._auth
        form = {"grant_type": "client_credentials"} | ({"scope": " ".join(auth.scopes)} if auth.scopes else {})
        response = await self._post(form, Authorization=basic(quote(auth.client_id, ""), quote(auth.client_secret, "")))
        if response.status in (400, 401):  # some servers read the credentials only from the form
            response = await self._post(form | {"client_id": auth.client_id, "client_secret": auth.client_secret})
        grant = table(response.data)
        if response.status != 200 or not text(grant.get("access_token")):
            raise RequestError(
                f"The store gave the bot no token ({response.status}). Check client_id and client_secret."
            )
        lifetime = as_type(grant.get("expires_in"), "number")
        lifetime = lifetime if isinstance(lifetime, int | float) else USUAL_LIFETIME
        self._token, self._expiry = text(grant["access_token"]), time.monotonic() + lifetime - min(60, lifetime / 10)

    async def _post(self, form: dict[str, str], **headers: str) -> Response:
        sent = CIMultiDict({"Content-Type": FORM, "Accept": JSON} | headers)
        return await self._exchange(Request("POST", URL(self._url), sent, urlencode(form).encode()))

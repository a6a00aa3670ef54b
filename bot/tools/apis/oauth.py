"""OAuth 2's authorization code grant with PKCE, as one provider speaks it."""

import json
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

import aiohttp
from authlib.oauth2 import ClientAuth
from authlib.oauth2.rfc6749 import OAuth2Token
from authlib.oauth2.rfc6749.parameters import prepare_grant_uri, prepare_token_request
from authlib.oauth2.rfc7636 import create_s256_code_challenge

from bot.locale import marked
from bot.settings.apis import Login
from bot.tools.tool import ToolError
from store_api.media import FORM, JSON
from store_api.transfer import same_origin

TOKEN_SECONDS = 10
UNREACHABLE = marked("The login service did not answer properly. Please try again shortly.")


@dataclass(frozen=True)
class Provider:
    login: Login  # with its URLs and scopes filled in from the document
    redirect_uri: str
    metadata_url: str = ""

    def link(self, state: str, verifier: str) -> str:
        login = self.login
        challenge = {"code_challenge": create_s256_code_challenge(verifier), "code_challenge_method": "S256"}
        scope = " ".join(login.scopes or ())
        return str(
            prepare_grant_uri(
                login.authorize_url, login.client_id, "code", self.redirect_uri, scope, state, **challenge
            )
        )

    async def exchange(self, code: str, verifier: str) -> dict[str, Any] | None:
        return await self._token(
            "authorization_code", redirect_uri=self.redirect_uri, code=code, code_verifier=verifier
        )

    async def refresh(self, token: dict[str, Any]) -> dict[str, Any] | None:
        kept = token.get("refresh_token")
        new = await self._token("refresh_token", refresh_token=kept) if kept else None
        return new and {"refresh_token": kept} | new

    async def revoke(self, token: dict[str, Any]) -> bool:
        """RFC 7009. Whether the provider has withdrawn both tokens."""
        try:
            async with _session() as session:
                if not (url := self.login.revoke_url or await self._revocation_endpoint(session)):
                    return False
                for kind in filter(token.get, ("refresh_token", "access_token")):
                    async with self._post(
                        session, url, urlencode({"token": token[kind], "token_type_hint": kind})
                    ) as response:
                        if response.status not in (200, 204):
                            return False
        except (aiohttp.ClientError, TimeoutError, ValueError, AttributeError):
            return False
        return True

    async def _revocation_endpoint(self, session: aiohttp.ClientSession) -> str:
        """Tokens go to no other host than the one that gave them, or the one that the document names."""
        if not self.metadata_url:
            return ""
        async with session.get(self.metadata_url, allow_redirects=False) as response:
            url = str(json.loads(await response.read()).get("revocation_endpoint", ""))
        return url if same_origin(url, self.login.token_url) or same_origin(url, self.metadata_url) else ""

    def _post(
        self, session: aiohttp.ClientSession, url: str, form: str
    ) -> AbstractAsyncContextManager[aiohttp.ClientResponse]:
        login = self.login
        client = ClientAuth(login.client_id, login.client_secret, login.client_auth if login.client_secret else "none")
        url, headers, body = client.prepare("POST", url, {"Content-Type": FORM, "Accept": JSON}, form)
        return session.post(url, data=body, headers=headers, allow_redirects=False)

    async def _token(self, grant: str, **fields: Any) -> dict[str, Any] | None:
        """None when the grant is no longer good. An outage raises, so that it unlinks nobody."""
        form = prepare_token_request(grant, **fields)
        try:
            async with _session() as session, self._post(session, self.login.token_url, form) as response:
                token = OAuth2Token(json.loads(await response.read()))
        except (aiohttp.ClientError, TimeoutError, ValueError, AttributeError):
            raise ToolError(UNREACHABLE) from None
        if token.get("error") == "invalid_grant":
            return None
        if not token.get("access_token"):
            raise ToolError(UNREACHABLE)
        return {name: token[name] for name in ("access_token", "refresh_token", "expires_at") if token.get(name)}


def _session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(TOKEN_SECONDS), trust_env=True)

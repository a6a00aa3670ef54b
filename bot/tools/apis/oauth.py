"""OAuth 2's authorization code grant with PKCE, as one provider speaks it."""

import json
from dataclasses import dataclass
from typing import Any

import aiohttp
from authlib.oauth2 import ClientAuth
from authlib.oauth2.rfc6749 import OAuth2Token
from authlib.oauth2.rfc6749.parameters import prepare_grant_uri, prepare_token_request
from authlib.oauth2.rfc7636 import create_s256_code_challenge

from bot.settings.apis import Login
from bot.tools.tool import ToolError

TOKEN_SECONDS = 10
UNREACHABLE = "The login service did not answer properly. Please try again shortly."


@dataclass(frozen=True)
class Provider:
    login: Login  # with its URLs and scopes filled in from the document
    redirect_uri: str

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

    async def _token(self, grant: str, **fields: Any) -> dict[str, Any] | None:
        """None when the grant is no longer good. An outage raises, so that it unlinks nobody."""
        login = self.login
        client = ClientAuth(login.client_id, login.client_secret, login.client_auth if login.client_secret else "none")
        form = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "application/json"}
        url, headers, body = client.prepare("POST", login.token_url, form, prepare_token_request(grant, **fields))
        try:
            async with (
                aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(TOKEN_SECONDS), trust_env=True) as session,
                session.post(url, data=body, headers=headers, allow_redirects=False) as response,
            ):
                token = OAuth2Token(json.loads(await response.read()))
        except (aiohttp.ClientError, TimeoutError, ValueError, AttributeError):
            raise ToolError(UNREACHABLE) from None
        if token.get("error") == "invalid_grant":
            return None
        if not token.get("access_token"):
            raise ToolError(UNREACHABLE)
        return {name: token[name] for name in ("access_token", "refresh_token", "expires_at") if token.get(name)}

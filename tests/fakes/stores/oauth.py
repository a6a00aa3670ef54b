"""A strict OAuth 2 provider: PKCE, codes that work once, and refresh tokens that rotate."""

import asyncio
import re
import secrets
from base64 import b64encode, urlsafe_b64encode
from hashlib import sha256

import aiohttp
from aiohttp import web
from yarl import URL

CLIENT_ID, CLIENT_SECRET = "app-id", "app-secret-0123456789"
BASIC = "Basic " + b64encode(f"{CLIENT_ID}:{CLIENT_SECRET}".encode()).decode()


class Provider:
    def __init__(self):
        self.codes, self.refresh_tokens = {}, {}
        self.access_tokens = {}  # token -> (account, scopes); the app's own has no account
        self.issued = []  # every token there has been
        self.grants = []
        self.lifetime, self.down = 3600, False

    def routes(self):
        return [
            web.get("/authorize", self.authorize),
            web.post("/api/token", self.token),
            web.get("/metadata", self.metadata),
            web.post("/revoke", self.revoke),
        ]

    async def metadata(self, request):
        return web.json_response({"revocation_endpoint": str(request.url.with_path("/revoke"))})

    async def revoke(self, request):
        if self.down or request.headers.get("Authorization") != BASIC:
            raise web.HTTPServiceUnavailable if self.down else web.HTTPUnauthorized
        token = (await request.post())["token"]
        self.access_tokens.pop(token, None)
        self.refresh_tokens.pop(token, None)
        return web.Response()

    def bearer(self, request):
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if token not in self.access_tokens:
            raise web.HTTPUnauthorized(text='{"error": {"status": 401}}', content_type="application/json")
        return self.access_tokens[token]

    async def authorize(self, request):
        query = request.query
        if (query["client_id"], query["response_type"], query["code_challenge_method"]) != (CLIENT_ID, "code", "S256"):
            raise web.HTTPBadRequest
        code = secrets.token_hex(8)
        self.codes[code] = dict(query, account=request.cookies["account"])
        raise web.HTTPFound(URL(query["redirect_uri"]).with_query(code=code, state=query["state"]))

    async def token(self, request):
        form = await request.post()
        self.grants.append(form["grant_type"])
        if self.down:
            raise web.HTTPServiceUnavailable
        if request.headers.get("Authorization") != BASIC:
            return web.json_response({"error": "invalid_client"}, status=401)
        if form["grant_type"] == "client_credentials":
            return self._issue((None, ()))
        if form["grant_type"] == "refresh_token":
            grant = self.refresh_tokens.pop(form["refresh_token"], None)
            await asyncio.sleep(0.05)  # long enough for a second refresh to overlap
        else:
            asked = self.codes.pop(form["code"], {})
            challenge = urlsafe_b64encode(sha256(form["code_verifier"].encode()).digest()).decode().rstrip("=")
            is_good = (asked.get("code_challenge"), asked.get("redirect_uri")) == (challenge, form["redirect_uri"])
            grant = (asked["account"], asked.get("scope", "").split()) if is_good else None
        return self._issue(grant) if grant else web.json_response({"error": "invalid_grant"}, status=400)

    def _issue(self, grant):
        access, refresh = secrets.token_hex(16), secrets.token_hex(16)
        self.access_tokens[access], self.refresh_tokens[refresh] = grant, grant
        self.issued += [access, refresh]
        token = {"access_token": access, "token_type": "Bearer", "expires_in": self.lifetime}
        return web.json_response(token | ({"refresh_token": refresh} if grant[0] else {}))


async def log_in(reply, account):
    """Open the link in a reply, in a browser that is logged in to an account. Return the callback's query."""
    link = re.search(r"\]\((http[^)]+)\)", reply.text)[1]
    async with (
        aiohttp.ClientSession(cookies={"account": account}) as browser,
        browser.get(link, allow_redirects=False) as response,
    ):
        return dict(URL(response.headers["Location"]).query)


async def code_for(chat, reply, account):
    """What the callback page tells the user to type."""
    ok, page = await chat.bot.apis.finish_login(chat.bot.storage, await log_in(reply, account))
    assert ok, page
    return re.search(r"link \w+$", page, re.MULTILINE)[0]

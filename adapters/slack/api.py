"""Slack's Web API: its errors in the core's terms, and its rate limits kept for final answers."""

import asyncio
import logging
import re
import time
from collections import defaultdict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from urllib.request import proxy_bypass

from aiohttp import ClientError, ClientSession, ClientTimeout, DummyCookieJar
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse
from yarl import URL

from bot.domain.errors import SetupError
from bot.domain.events import Unavailable, Undeliverable
from bot.settings import Settings
from store_api.transfer import same_origin

log = logging.getLogger(__name__)

Json = dict[str, Any]

TIMEOUT = ClientTimeout(total=30, sock_connect=5)
PAUSE_SECONDS = 600  # for which optional calls leave out a method that Slack does not offer
# How many calls a minute may go by before drafts give way. Slack allows 20, 20, 100 and 50.
DRAFT_SHARES = {"chat.startStream": 15, "chat.stopStream": 15, "chat.appendStream": 90, "chat.update": 30}
TEMPORARY = ("internal_error", "fatal_error", "service_unavailable", "request_timeout")
BAD_TOKEN = ("invalid_auth", "not_authed", "token_revoked", "token_expired", "account_inactive")
NOT_OFFERED = ("missing_scope", "unknown_method", "not_allowed_token_type", "feature_not_enabled")
FOR_AGENTS = ("agents.", "assistant.")  # an app need not be declared as an agent, so a refusal of these is no fault
FIXES = {
    "missing_scope": "Add the scopes that `scoopsie doctor` names, and reinstall the app.",
    "not_in_channel": "Invite the bot to the channel.",
    "channel_not_found": "Check the channel's id, and invite the bot to it.",
    "is_archived": "Unarchive the channel.",
    "restricted_action": "Allow the bot to post in the channel.",
    "messages_tab_disabled": "Turn on the Messages tab under App Home.",
}
TOKENS = {
    "SLACK_BOT_TOKEN": ("auth.test", "Copy the xoxb- token from the app's OAuth & Permissions page."),
    "SLACK_APP_TOKEN": ("apps.connections.open", "Make an xapp- token with connections:write under Basic Information."),
}


class Refused(Undeliverable):
    def __init__(self, method: str, code: str) -> None:
        super().__init__(f"Slack refused {method} ({code}). {FIXES.get(code, '')}".strip())
        self.code = code


def is_rate_limit(error: Unavailable) -> bool:
    """A rate-limited call had no effect. After any other outage, it may have had one."""
    return bool(error.retry_after)


class Api:
    def __init__(self, settings: Settings, session: ClientSession) -> None:
        self.session, self.url, self._environment = session, URL(settings.slack.api_url), settings.environment
        self.token = settings.environment.get("SLACK_BOT_TOKEN", "")
        # The SDK's own retry after a dropped connection could post twice.
        self._client = AsyncWebClient(self.token, settings.slack.api_url, session=session, retry_handlers=[])
        self.proxy = self._client.proxy = None if proxy_bypass(self.url.host or "") else self._client.proxy
        self.enterprise = self.team = self.user = self.bot = ""  # the bot's own
        self.fatal: asyncio.Future[SetupError] = asyncio.get_running_loop().create_future()
        self._recent: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=max(DRAFT_SHARES.values())))
        self._paused_until: dict[str, float] = {}

    async def write(self, method: str, **arguments: Any) -> AsyncSlackResponse:
        return await self._call(method, json={name: value for name, value in arguments.items() if value is not None})

    async def ask(self, method: str, **arguments: Any) -> AsyncSlackResponse:
        """For the methods that take no JSON."""
        return await self._call(method, params={name: value for name, value in arguments.items() if value})

    async def ask_patiently(self, method: str, **arguments: Any) -> AsyncSlackResponse:
        """Sit out rate limits, however long."""
        while True:
            try:
                return await self.ask(method, **arguments)
            except Unavailable as error:
                if not is_rate_limit(error):
                    raise
                await asyncio.sleep(error.retry_after)

    def own_url(self, address: str, host: str) -> URL | None:
        """An address from a payload, if it is on this host of Slack's or at the origin of `api_url`."""
        is_slacks = same_origin(address, f"https://{host}") or same_origin(address, self.url)
        return URL(address) if is_slacks and not URL(address).user else None

    async def respond(self, response_url: str, message: Json) -> None:
        """Answer a command or a press where it was made. Slack allows that five times, within half an hour."""
        if (url := self.own_url(response_url, "hooks.slack.com")) is None:
            raise Undeliverable("The response URL is not Slack's, so it was not used.")
        try:
            async with self.session.post(url, json=message, allow_redirects=False, proxy=self.proxy) as response:
                status = response.status
        except (ClientError, TimeoutError) as error:
            raise Unavailable(f"Slack cannot be reached ({type(error).__name__})") from None
        if status != 200:
            raise Refused("a response URL", str(status))

    def wrote(self, message: Json) -> bool:
        return message.get("user") == self.user or message.get("bot_id") == self.bot

    def can_spare(self, *methods: str) -> bool:
        """Whether calls that nobody depends on may use these methods now."""
        now = time.monotonic()
        return all(
            self._paused_until.get(method, 0) <= now
            and (method not in DRAFT_SHARES or sum(at > now - 60 for at in self._recent[method]) < DRAFT_SHARES[method])
            for method in methods
        )

    def count(self, method: str) -> None:
        """Note a call, or keep room for one that must follow."""
        self._recent[method].append(time.monotonic())

    async def _present(self, token: str) -> AsyncSlackResponse:
        """Show Slack the token of this name: the bot's gets its identity, and the app's a Socket Mode URL."""
        method, value = TOKENS[token][0], self._environment.get(token, "")
        try:
            if not re.fullmatch(r"[!-~]+", value):
                raise Refused(method, "not a token")
            return await self._call(method, headers={"Authorization": f"Bearer {value}"})
        except Refused as error:
            raise self._give_up(token, error.code) from None

    async def sign_in(self, token: str) -> AsyncSlackResponse:
        """Present a token. An outage that lasts is a fault to report."""
        for pause in (0.5, 1, 0):
            try:
                return await self._present(token)
            except Unavailable as error:
                cause = str(error)
                await asyncio.sleep(max(pause, error.retry_after) if pause else 0)
        raise SetupError(f"{cause}. Check the network and slack.api_url.")

    def _give_up(self, token: str, code: str) -> SetupError:
        if not self.fatal.done():
            self.fatal.set_result(SetupError(f"Slack refused {token} ({code}). {TOKENS[token][1]}"))
        return self.fatal.result()

    async def _call(self, method: str, **request: Any) -> AsyncSlackResponse:
        self.count(method)
        try:
            return await self._client.api_call(method, **request)
        except SlackApiError as error:
            raise self._explain(method, error.response) from None  # the SDK's message quotes the whole response
        except (ClientError, TimeoutError) as error:
            raise Unavailable(f"Slack cannot be reached ({type(error).__name__})") from None

    def _explain(self, method: str, response: Any) -> Exception:
        data = getattr(response, "data", None)
        code = data.get("error", "") if isinstance(data, dict) else ""
        status = getattr(response, "status_code", 502)
        if status == 429 or code in ("ratelimited", "rate_limited"):
            wait = max(float(response.headers.get("Retry-After", 1)), 0.1)
            self._paused_until[method] = time.monotonic() + wait
            return Unavailable(f"Slack has rate-limited {method}", wait)
        if code in BAD_TOKEN and self.user and method != "apps.connections.open":  # replies wait for a good token
            return Unavailable(str(self._give_up("SLACK_BOT_TOKEN", code)))
        if not code or code in TEMPORARY or status >= 500:
            return Unavailable(f"Slack failed on {method} ({code or status})")
        refused = Refused(method, code)
        if code in NOT_OFFERED:
            if self.user and self.can_spare(method) and not method.startswith(FOR_AGENTS):
                log.warning("%s", refused)
            self._paused_until[method] = time.monotonic() + PAUSE_SECONDS
        return refused


@asynccontextmanager
async def open_api(settings: Settings) -> AsyncIterator[tuple[Api, AsyncSlackResponse]]:
    """The API, and what Slack says of the bot's token."""
    async with ClientSession(timeout=TIMEOUT, cookie_jar=DummyCookieJar()) as session:
        api = Api(settings, session)
        identity = await api.sign_in("SLACK_BOT_TOKEN")
        api.team, api.user, api.bot = identity["team_id"], identity["user_id"], identity.get("bot_id", "")
        api.enterprise = identity.get("enterprise_id") or ""
        yield api, identity

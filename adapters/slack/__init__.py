"""Slack, as adapters/contract.py describes a platform."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, closing
from weakref import WeakKeyDictionary

from aiohttp import web

from adapters.contract import Connection, Finding
from adapters.slack.api import Api, open_api
from adapters.slack.connection import SlackConnection, bolt_app
from adapters.slack.listener import Listener
from adapters.slack.people import People, needs_groups
from adapters.slack.sender import SlackSender
from bot.app import Bot
from bot.delivery.paced import Paced
from bot.domain.errors import SetupError
from bot.settings import Settings
from bot.storage.acquaintances import Acquaintances

NO_WAY_IN = "Slack has no way to reach the bot. Set SLACK_APP_TOKEN (Socket Mode) or SLACK_SIGNING_SECRET (Events API)."
SCOPES = {
    "app_mentions:read": "hear mentions",
    "chat:write": "answer",
    "im:history": "hear direct messages",
    "im:write": "send exports",
    "channels:history": "follow threads, or find a reply after a crash",
    "groups:history": "do so in private channels",
    "commands": "offer its slash command",
    "files:read": "read attachments",
    "files:write": "send exports",
    "users:read": "learn names",
}
SLOW_STEP_SECONDS = 2.5  # a stream cannot take a step's name back, so the answer then comes by edits
LISTING_SCOPES = ("channels:read", "groups:read", "im:read", "mpim:read")

# The two halves share connections, rate limits and names.
_shared: WeakKeyDictionary[Bot, tuple[Api, People]] = WeakKeyDictionary()


@asynccontextmanager
async def sending(bot: Bot) -> AsyncIterator[None]:
    async with open_api(bot.settings) as (api, _):
        with closing(People(api, bot.settings, Acquaintances(bot.database, "slack"))) as people:
            sender = SlackSender(api, people)
            _shared[bot], bot.outlets["slack"] = (api, people), Paced(sender, sender.stop_working, SLOW_STEP_SECONDS)
            yield


@asynccontextmanager
async def receiving(bot: Bot, app: web.Application) -> AsyncIterator[Connection]:
    (api, people), (app_token, secret) = _shared[bot], _ways_in(bot.settings)
    await people.start()
    listener = Listener(bot, api, people)
    async with aclosing(SlackConnection(api, bolt_app(api, listener, secret), listener.catch_up)) as connection:
        if secret:
            app.router.add_post("/slack/events", connection.take_request)
        await connection.open(app_token)
        yield connection


async def check(settings: Settings) -> list[Finding]:
    try:
        app_token, _ = _ways_in(settings)
        async with open_api(settings) as (api, identity):
            if app_token:
                await api.sign_in("SLACK_APP_TOKEN")
    except SetupError as error:
        return [Finding(False, str(error))]
    needed = SCOPES | ({"usergroups:read": "apply roles"} if needs_groups(settings) else {})
    granted = identity.headers.get("X-OAuth-Scopes", ",".join([*needed, *LISTING_SCOPES])).replace(" ", "").split(",")
    way = "Socket Mode" if app_token else f"events at {settings.web.public_url}/slack/events"
    findings = [Finding(True, f"Slack: signed in to {identity['team']} as {identity['user']}, with {way}")]
    if lacking := ", ".join(scope for scope in LISTING_SCOPES if scope not in granted):
        findings.append(Finding(True, f"Slack: add {lacking} to catch up where the bot has not yet talked, too."))
    return findings + [
        Finding(False, f"Slack: without {scope} the bot cannot {use}. Add that scope and reinstall the app.")
        for scope, use in needed.items()
        if scope not in granted
    ]


def _ways_in(settings: Settings) -> tuple[str, str]:
    app_token, secret = (settings.environment.get(name, "") for name in ("SLACK_APP_TOKEN", "SLACK_SIGNING_SECRET"))
    if not (app_token or secret):
        raise SetupError(NO_WAY_IN)
    return app_token, secret

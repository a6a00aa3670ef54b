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

_apis: WeakKeyDictionary[Bot, Api] = WeakKeyDictionary()  # the two halves share connections and rate limits


@asynccontextmanager
async def sending(bot: Bot) -> AsyncIterator[None]:
    async with open_api(bot.settings) as (api, _):
        _apis[bot], bot.outlets["slack"] = api, Paced(SlackSender(api))
        yield


@asynccontextmanager
async def receiving(bot: Bot, app: web.Application) -> AsyncIterator[Connection]:
    api, (app_token, secret) = _apis[bot], _ways_in(bot.settings)
    with closing(People(api, bot.settings)) as people:
        await people.start()
        connection = SlackConnection(api, bolt_app(api, Listener(bot, api, people), secret), bool(app_token))
        if secret:
            app.router.add_post("/slack/events", connection.take_request)
        await connection.open()
        async with aclosing(connection):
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
    granted = identity.headers.get("X-OAuth-Scopes", ",".join(needed)).replace(" ", "").split(",")
    way = "Socket Mode" if app_token else f"events at {settings.web.public_url.rstrip('/')}/slack/events"
    return [Finding(True, f"Slack: signed in to {identity['team']} as {identity['user']}, with {way}")] + [
        Finding(False, f"Slack: without {scope} the bot cannot {use}. Add that scope and reinstall the app.")
        for scope, use in needed.items()
        if scope not in granted
    ]


def _ways_in(settings: Settings) -> tuple[str, str]:
    app_token, secret = (settings.environment.get(name, "") for name in ("SLACK_APP_TOKEN", "SLACK_SIGNING_SECRET"))
    if not (app_token or secret):
        raise SetupError(NO_WAY_IN)
    return app_token, secret

"""The two ways in, Socket Mode and the signed Events API, both through Bolt. Nothing is acknowledged until stored."""

import asyncio
import logging
import re
import time
from collections.abc import Awaitable
from typing import NoReturn

from aiohttp import web
from slack_bolt import BoltResponse
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.async_app import AsyncApp, AsyncBoltRequest
from slack_bolt.authorization import AuthorizeResult

from adapters.slack.api import Api, Json
from adapters.slack.catch_up import CatchUp
from adapters.slack.listener import Listener
from adapters.slack.socket_mode import SocketMode
from bot.storage.database import StorageError

log = logging.getLogger(__name__)

ANYTHING = re.compile("")
RETRY = "x-slack-retry-num"
RETRIED_SECONDS = 300  # for how long Slack goes on sending an event


def bolt_app(api: Api, listener: Listener, signing_secret: str) -> AsyncApp:
    installed = AuthorizeResult(enterprise_id=None, team_id=api.team, bot_user_id=api.user)

    async def authorize() -> AuthorizeResult:  # with this, Bolt ignores any OAuth variables in the environment
        return installed

    async def event(body: Json, request: AsyncBoltRequest) -> BoltResponse:
        return await _acknowledge(listener.event(body, retried=request.headers.get(RETRY, ["0"])[0] != "0"))

    async def press(body: Json) -> BoltResponse:
        return await _acknowledge(listener.press(body))

    async def submission(body: Json) -> BoltResponse:
        return await _acknowledge(listener.submission(body))

    async def command(body: Json) -> BoltResponse:
        return await _acknowledge(listener.command(body))

    logger = logging.getLogger("slack_bolt")
    logger.setLevel(logging.ERROR)  # its warnings quote payloads
    bolt = AsyncApp(
        name="scoopsie",
        logger=logger,
        signing_secret=signing_secret,
        authorize=authorize,
        process_before_response=True,
        attaching_function_token_enabled=False,
        attaching_conversation_kwargs_enabled=False,
    )
    bolt.event(ANYTHING)(event)
    bolt.block_action(ANYTHING)(press)
    bolt.view_submission(ANYTHING)(submission)
    bolt.command(ANYTHING)(command)
    return bolt


async def _acknowledge(storing: Awaitable[bool]) -> BoltResponse:
    """Bolt acknowledges a 200 and nothing else."""
    try:
        return BoltResponse(status=200 if await storing else 503)
    except StorageError as error:
        log.error("A message could not be stored: %s. Check the database and its disk.", error)
        return BoltResponse(status=503)


class SlackConnection:
    def __init__(self, api: Api, bolt: AsyncApp, catch_up: CatchUp) -> None:
        self._api, self._bolt, self.catch_up = api, bolt, catch_up
        self._socket: SocketMode | None = None
        self._keeping_up: asyncio.Task[None] | None = None
        self._last_request = time.monotonic()

    @property
    def connected(self) -> bool:
        return (self._socket is None or self._socket.connected) and not self._api.fatal.done()

    async def failure(self) -> NoReturn:
        raise await asyncio.shield(self._api.fatal)

    async def open(self, app_token: str) -> None:
        await self.catch_up.load()
        self._keeping_up = asyncio.create_task(self.catch_up.keep_up())
        if app_token:
            self._socket = SocketMode(self._bolt, self._api, app_token, on_hello=self.catch_up.on_connect)
            await self._socket.open()
        else:
            self.catch_up.on_connect()

    async def aclose(self) -> None:
        if self._socket:
            await self._socket.aclose()
        if self._keeping_up:
            self._keeping_up.cancel()
            await asyncio.wait([self._keeping_up])

    async def take_request(self, request: web.Request) -> web.Response:
        try:
            parsed = await to_bolt_request(request)
            int(request.headers["X-Slack-Request-Timestamp"])
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):  # Bolt parses before it verifies
            raise web.HTTPUnauthorized from None
        response = await self._bolt.async_dispatch(parsed)
        if response.status == 200:
            self._note_request()
        return await to_aiohttp_response(response)

    def _note_request(self) -> None:
        """All that shows here of an outage between Slack and the web server is a long silence."""
        if time.monotonic() - self._last_request > RETRIED_SECONDS:
            self.catch_up.open_gap()
        self._last_request = time.monotonic()

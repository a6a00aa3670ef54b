"""The two ways in, Socket Mode and the signed Events API, both through Bolt. Nothing is acknowledged until stored."""

import asyncio
import logging
import re
from contextlib import suppress
from typing import NoReturn

from aiohttp import ClientError, ClientWebSocketResponse, WSMsgType, web
from slack_bolt import BoltResponse
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.async_app import AsyncApp, AsyncBoltRequest
from slack_bolt.authorization import AuthorizeResult

from adapters.slack.api import Api, Json
from adapters.slack.listener import Listener
from bot.domain.errors import SetupError
from bot.domain.events import Unavailable

log = logging.getLogger(__name__)

ANYTHING = re.compile("")
RETRY = "x-slack-retry-num"
HEARTBEAT_SECONDS = 10
FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 0.25, 30
ACKNOWLEDGE_SECONDS = 3


def bolt_app(api: Api, listener: Listener, signing_secret: str) -> AsyncApp:
    installed = AuthorizeResult(enterprise_id=None, team_id=api.team, bot_user_id=api.user)

    async def authorize() -> AuthorizeResult:  # with this, Bolt ignores any OAuth variables in the environment
        return installed

    async def event(body: Json, request: AsyncBoltRequest) -> BoltResponse:
        return _acknowledge(await listener.event(body, retried=request.headers.get(RETRY, ["0"])[0] != "0"))

    async def press(body: Json) -> BoltResponse:
        return _acknowledge(await listener.press(body))

    async def command(body: Json) -> BoltResponse:
        return _acknowledge(await listener.command(body))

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
    bolt.command(ANYTHING)(command)
    return bolt


def _acknowledge(taken: bool) -> BoltResponse:
    return BoltResponse(status=200 if taken else 503)


class SlackConnection:
    """The SDK's Socket Mode client retries a spent URL for ever and hides a revoked token, so the loop is here."""

    def __init__(self, api: Api, bolt: AsyncApp, socket_mode: bool) -> None:
        self._api, self._bolt, self._socket_mode = api, bolt, socket_mode
        self._greeted = False
        self._listening: asyncio.Task[None] | None = None
        self._taking: set[asyncio.Task[None]] = set()

    @property
    def connected(self) -> bool:
        return (self._greeted or not self._socket_mode) and not self._api.fatal.done()

    async def failure(self) -> NoReturn:
        raise await asyncio.shield(self._api.fatal)

    async def open(self) -> None:
        if self._socket_mode:
            opened = await self._api.sign_in("SLACK_APP_TOKEN")
            self._listening = asyncio.create_task(self._stay_connected(opened["url"]))

    async def aclose(self) -> None:
        if self._listening:
            self._listening.cancel()
            await asyncio.wait([self._listening])

    async def take_request(self, request: web.Request) -> web.Response:
        try:
            parsed = await to_bolt_request(request)
            int(request.headers["X-Slack-Request-Timestamp"])
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):  # Bolt parses before it verifies
            raise web.HTTPUnauthorized from None
        return await to_aiohttp_response(await self._bolt.async_dispatch(parsed))

    async def _stay_connected(self, url: str) -> None:
        pause = 0.0
        while True:
            try:
                url = url or (await self._api.present("SLACK_APP_TOKEN"))["url"]
                async with self._api.session.ws_connect(
                    url, heartbeat=HEARTBEAT_SECONDS, proxy=self._api.proxy
                ) as link:
                    await self._listen(link)
            except SetupError:  # `failure` raises it
                return
            except Exception as error:
                log.warning(
                    "Reconnecting to Slack: %s", error if isinstance(error, Unavailable) else type(error).__name__
                )
                pause = max(pause, getattr(error, "retry_after", 0))
            pause = FIRST_RETRY_SECONDS if self._greeted else max(pause, FIRST_RETRY_SECONDS)
            url, self._greeted = "", False
            await asyncio.sleep(pause)
            pause = min(pause * 2, LONGEST_RETRY_SECONDS)

    async def _listen(self, link: ClientWebSocketResponse) -> None:
        try:
            async for frame in link:
                match envelope := frame.json() if frame.type is WSMsgType.TEXT else {}:
                    case {"type": "hello"}:
                        self._greeted = True
                    case {"type": "disconnect"}:
                        return
                    case {"envelope_id": _, "payload": _}:
                        self._taking.add(task := asyncio.create_task(self._take_envelope(link, envelope)))
                        task.add_done_callback(self._taking.discard)
        finally:
            if self._taking:
                await asyncio.wait(self._taking, timeout=ACKNOWLEDGE_SECONDS)

    async def _take_envelope(self, link: ClientWebSocketResponse, envelope: Json) -> None:
        attempt = str(envelope.get("retry_attempt") or 0)
        request = AsyncBoltRequest(mode="socket_mode", body=envelope["payload"], headers={RETRY: attempt})
        response = await self._bolt.async_dispatch(request)
        if response.status < 500:
            with suppress(ClientError, OSError):  # Slack will send it again
                await link.send_json({"envelope_id": envelope["envelope_id"]})

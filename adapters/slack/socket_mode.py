"""Bolt's Socket Mode handler, which connects, reconnects and acknowledges, with the few things that it lacks."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

from slack_bolt.adapter.socket_mode.async_handler import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk.socket_mode.aiohttp import SocketModeClient
from slack_sdk.socket_mode.request import SocketModeRequest
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from adapters.slack.api import Api, Json

log = logging.getLogger(__name__)

PING_SECONDS = 5  # also the SDK's pause between tries to connect
ACKNOWLEDGE_SECONDS = 3


class UrlIssuer(AsyncWebClient):
    """The SDK would try a revoked app token for ever. Through `Api`, the refusal stops the program."""

    def __init__(self, api: Api) -> None:
        super().__init__()
        self._api = api

    async def apps_connections_open(self, *, app_token: str, **kwargs: Any) -> AsyncSlackResponse:
        return await self._api.sign_in("SLACK_APP_TOKEN")


class SocketMode(AsyncSocketModeHandler):
    def __init__(self, bolt: AsyncApp, api: Api, app_token: str, on_hello: Callable[[], None]) -> None:
        silent = logging.getLogger("slack_sdk.socket_mode")
        silent.setLevel(logging.CRITICAL)  # it logs a traceback for each try, with the URL's ticket
        super().__init__(bolt, app_token, silent, UrlIssuer(api), ping_interval=PING_SECONDS)
        self.client.proxy = api.proxy  # the SDK's own choice ignores NO_PROXY
        self._greeted = False
        self._tasks: list[asyncio.Task[None]] = []
        self._handling: set[asyncio.Task[None]] = set()

        async def notice_hello(client: object, message: Json, raw: str | None) -> None:
            if message.get("type") == "hello":
                self._greeted = True
                on_hello()

        self.client.message_listeners.append(notice_hello)

    @property
    def connected(self) -> bool:
        link = self.client.current_session
        return self._greeted and link is not None and not link.closed and not self.client.stale

    async def open(self) -> None:
        """A wrong token is raised here. The connection itself is made in the background."""
        self.client.wss_uri = await self.client.issue_new_wss_url()
        connecting = self.connect_async()  # type: ignore[no-untyped-call]
        self._tasks = [asyncio.create_task(connecting), asyncio.create_task(self._drop_spent_urls())]

    async def handle(self, client: SocketModeClient, req: SocketModeRequest) -> None:  # type: ignore[override]
        self._handling.add(task := asyncio.create_task(super().handle(client, req)))
        task.add_done_callback(self._handling.discard)
        await task

    async def aclose(self) -> None:
        """The SDK would close at once, and Slack would call a press failed though it has been stored."""
        self.client.socket_mode_request_listeners.clear()
        if self._handling:
            await asyncio.wait(self._handling, timeout=ACKNOWLEDGE_SECONDS)
        for task in self._tasks:
            task.cancel()
        await self.close_async()  # type: ignore[no-untyped-call]

    async def _drop_spent_urls(self) -> None:
        """A URL serves once, but the SDK would try one that has failed for ever. With none, it asks for another."""
        was_connected = True
        while True:
            await asyncio.sleep(PING_SECONDS / 2)
            if not self.connected:
                self.client.wss_uri = None
                if was_connected:
                    log.warning("Reconnecting to Slack")
            was_connected = self.connected

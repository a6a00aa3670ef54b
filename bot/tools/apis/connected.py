"""Send one operation's request as its policy says: with the asker's identity, account and kept values."""

import asyncio
import json
import time
from collections.abc import Callable, Mapping
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from bot.settings.apis import ApiSettings
from bot.storage.bookmarks import Bookmarks
from bot.tools.apis.accounts import Accounts
from bot.tools.apis.bind import bind, filled_in
from bot.tools.apis.cache import Cache, Prefetches, fresh_for
from bot.tools.apis.keep import KeptValues, concealer, sent_back
from bot.tools.apis.policy import Policy
from bot.tools.apis.vault import lease
from bot.tools.shrink import off_the_loop
from bot.tools.tool import Request, Skipped
from store_api.errors import NoAnswer, RequestError
from store_api.openapi.client import Client
from store_api.response import Response


class NotLinked(Exception):
    """The user must link their account first."""


@dataclass(frozen=True)
class ConnectedApi:
    name: str
    settings: ApiSettings
    client: Client
    policies: Mapping[str, Policy]  # by the operation's name
    accounts: Accounts
    kept_values: KeptValues
    cache: Cache
    key_of: Callable[[str], str]  # from a user's id to their `{user.key}`
    prefetches: Prefetches = field(default_factory=Prefetches)

    async def send(self, policy: Policy, arguments: dict[str, Any], request: Request) -> Response:
        user = request.conversation.user
        user_key = self.key_of(user.id)
        arguments, headers = bind(arguments, policy.bound, user, user_key), filled_in(policy.headers, user, user_key)
        if not policy.keeps:
            return await self._as_user(policy, arguments, headers, request)
        async with AsyncExitStack() as stack:
            held = await self._held(policy, request)
            if None in held.values():
                if request.prefetch:
                    raise Skipped  # it would start a cart that nobody asked for
                # Two first calls at once would start two carts, and one of them would be lost.
                await stack.enter_async_context(lease(request.conversation, f"kept {self.name}"))
                held = await self._held(policy, request)
            kept_arguments, kept_headers = sent_back(policy, held)
            conceal = concealer(policy, [*held.values()])
            try:
                response = await self._as_user(policy, arguments | kept_arguments, headers | kept_headers, request)
            except RequestError as error:
                raise type(error)(error.brief, error.status, conceal(error.detail), conceal(error.reason)) from None
            except NoAnswer as error:
                raise NoAnswer(conceal(error.brief), conceal(error.detail)) from None
            learnt = await self.kept_values.learn(request.conversation, policy, response, held)
        conceal = concealer(policy, [*held.values(), *learnt.values()])
        return replace(response, data=await off_the_loop(conceal, response.data))

    async def forget_reads(self, bookmarks: Bookmarks) -> None:
        """After a write, what any process has read from the API may be out of date."""
        self.prefetches.drop()
        await asyncio.shield(self.cache.drop(bookmarks))

    async def _held(self, policy: Policy, request: Request) -> dict[str, Any]:
        storage, user = request.conversation.storage, request.conversation.user
        return {name: await self.kept_values.held(storage, user.id, name) for name in policy.keeps}

    async def _as_user(
        self, policy: Policy, arguments: dict[str, Any], headers: dict[str, str], request: Request
    ) -> Response:
        exchange = partial(self._write if policy.write else self._read, policy, arguments, headers, request)
        if not policy.login:
            return await exchange("")
        if not (token := await self.accounts.access_token(request.conversation, self.name)):
            raise NotLinked
        try:
            return await exchange(token)
        except RequestError as error:
            if error.status != 401:
                raise
        if not (token := await self.accounts.access_token(request.conversation, self.name, refused=token)):
            raise NotLinked
        return await exchange(token)

    async def _write(
        self, policy: Policy, arguments: dict[str, Any], headers: dict[str, str], request: Request, token: str
    ) -> Response:
        try:
            return await self.client.send(policy.operation, arguments, headers, token, request.key, write=True)
        finally:
            await self.forget_reads(request.conversation.storage.bookmarks)

    async def _read(
        self, policy: Policy, arguments: dict[str, Any], headers: dict[str, str], request: Request, token: str
    ) -> Response:
        name, conversation = policy.operation.name, request.conversation
        key = json.dumps([name, arguments, headers, token, policy.personal and conversation.user.id], sort_keys=True)
        if cached := await self.cache.get(key, conversation.storage.bookmarks):
            return cached

        async def fetch() -> Response:
            asked, allowed = time.time(), policy.options.cache_seconds
            response = await self.client.send(
                policy.operation, arguments, headers, token, write=False, retry=not request.prefetch
            )
            self.cache.put(
                key, response, asked, fresh_for(response.headers, policy.personal) if allowed is None else allowed
            )
            return response

        if request.prefetch and self.prefetches.heavy.get(name) and not request.likeliest:
            raise Skipped
        return await (self.prefetches.share(name, key, fetch, policy.personal) if request.prefetch else fetch())

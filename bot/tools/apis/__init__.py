"""Each [apis.*] table, as tools that are safe to hand to a model."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bot.domain.errors import SetupError
from bot.settings import Settings
from bot.settings.apis import ApiSettings, Login
from bot.storage import Storage
from bot.tools.apis.accounts import Accounts
from bot.tools.apis.bind import is_personal
from bot.tools.apis.cache import Cache
from bot.tools.apis.call import Caller, released
from bot.tools.apis.check import check, needs_nobody, read
from bot.tools.apis.connected import ConnectedApi
from bot.tools.apis.keep import CHECKOUT, CHECKOUT_SECONDS, KeptValues
from bot.tools.apis.leaks import leaks
from bot.tools.apis.policy import Policy, policies
from bot.tools.apis.tools import SMALL_API, qualified, tool_for
from bot.tools.apis.vault import Vault
from bot.tools.shrink import cleared, off_the_loop
from bot.tools.tool import Tool, ToolError
from store_api.errors import DocumentError, RequestError
from store_api.openapi.auth import Auth
from store_api.openapi.client import Client
from store_api.openapi.endpoints import Endpoint, describe_api
from store_api.openapi.load import load_api
from store_api.openapi.operation import Api
from store_api.transfer import is_url

if TYPE_CHECKING:
    from bot.tools.apis.oauth import Provider

log = logging.getLogger(__name__)


class Apis:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._vault = settings, Vault(settings)
        self.site = settings.web.public_url.rstrip("/") or f"http://127.0.0.1:{settings.web.port}"
        self._stores: list[ConnectedApi] = []
        self._providers: dict[str, Provider] = {}
        self.accounts = Accounts(self._providers, self._vault)
        self.tools: list[Tool] = []

    async def finish_login(self, storage: Storage, query: Mapping[str, str]) -> tuple[bool, str]:
        return await self.accounts.finish_login(storage, query)

    def connected(self, name: str) -> ConnectedApi:
        return next(each for each in self._stores if each.name == name)

    async def checkout_target(self, storage: Storage, sealed: str) -> str | None:
        """Where a checkout link leads, unless it is forged or has expired, or its cart is no longer kept."""
        is_used = any(store.settings.keep for store in self._stores)
        if not (link := self._vault.open(sealed, CHECKOUT, CHECKOUT_SECONDS) if is_used else None):
            return None
        held = await KeptValues(link["api"], self._vault).held(storage, link["user"], link["name"])
        return str(link["url"]) if held == link["value"] else None

    async def sample(self, tool: Tool) -> Any:
        """What a public read that needs no user and no argument returns. None for any other tool, or on a failure."""
        if not (isinstance(caller := tool.run, Caller) and tool.public and needs_nobody(caller.policy)):
            return None
        try:
            data = await read(caller.store, caller.policy)
            return await off_the_loop(lambda data: cleared(released(data, caller.policy), self._settings.secrets), data)
        except (RequestError, ToolError):
            return None

    async def check(self) -> list[tuple[bool, str]]:
        found = list(await asyncio.gather(*map(check, self._stores)))
        has_site = bool(self._settings.web.public_url)
        for store in self._stores:
            found += [(False, each) for each in await leaks(store)]
            if store.settings.login or any("{" in keep.checkout for keep in store.settings.keep.values()):
                advice = f"links come back to {self.site}" if has_site else "links need web.public_url. Set it"
                found.append((has_site, f"apis.{store.name}: customers' {advice}."))
        return found

    async def add(self, name: str, table: ApiSettings, stack: AsyncExitStack) -> list[Tool]:
        seconds = table.timeout_seconds or self._settings.limits.tool_seconds
        headers = {header: value for header, value in table.headers.items() if not is_personal(value)}
        try:
            api = await self._load(table, headers, stack)
            client = Client(api, headers, Auth(**dict(table.auth)), seconds, int(table.response_megabytes * 2**20))
            every = {policy.operation.name: policy for policy in policies(name, table, api.operations)}
        except DocumentError as error:
            raise SetupError(f"apis.{name}: {error}") from None
        await stack.enter_async_context(client)
        for warning in api.warnings:
            log.warning("apis.%s: %s", name, warning)

        kept_values, key_of = KeptValues(name, self._vault), self._keys_for(table)
        store = ConnectedApi(name, table, client, every, self.accounts, kept_values, Cache(name), key_of)
        stack.callback(store.prefetches.close)
        self._stores.append(store)
        shown = [policy for policy in every.values() if not policy.options.hide]
        if table.login:
            from bot.tools.apis.oauth import Provider  # slow to import

            login = _completed(name, table.login, api, shown)
            metadata_url = next((each.metadata_url for each in api.schemes.values() if each.metadata_url), "")
            self._providers[name] = Provider(login, f"{self.site}/oauth/callback", metadata_url)
        tools = [tool_for(store, policy, seconds, brief=len(shown) > SMALL_API) for policy in shown]
        for kept, keep in table.keep.items():
            if keep.checkout:
                public = any(policy.public and kept in policy.keeps for policy in shown)
                tools.append(store.kept_values.checkout(kept, keep, self.site, public))
        return tools

    def _keys_for(self, table: ApiSettings) -> Callable[[str], str]:
        """An API that is sent no `{user.key}` needs no secret."""
        if "{user.key}" not in str(table.model_dump()):
            return lambda user_id: ""
        self._vault.key_of("")  # a secret that cannot be made stops the start, and not a customer's call
        return self._vault.key_of

    async def _load(self, table: ApiSettings, headers: dict[str, str], stack: AsyncExitStack) -> Api:
        spec, base_url, folder = table.spec, table.base_url, self._settings.folder
        if not spec:
            described = {
                label: Endpoint(options.name, options.description, options.arguments)
                for label, options in table.operations.items()
            }
            if not described:
                raise DocumentError("Set spec to the API's OpenAPI document, or describe its operations.")
            return describe_api(described, base_url)
        if any(options.name for options in table.operations.values()):
            raise DocumentError("An operation's name is for an API with no spec. Remove it, or set its title.")
        if spec.lower() == "demo":
            from store_api import demo

            base_url = base_url or await stack.enter_async_context(demo.running(folder))
            spec = f"{demo.__path__[0]}/openapi.json"
        return await load_api(spec if is_url(spec) else folder / Path(spec).expanduser(), base_url, headers)


@asynccontextmanager
async def open_apis(settings: Settings) -> AsyncIterator[Apis]:
    async with AsyncExitStack() as stack:
        apis = Apis(settings)
        opened = {name: await apis.add(name, table, stack) for name, table in settings.apis.items()}
        uses = Counter(tool.name for tools in opened.values() for tool in tools)
        apis.tools = [
            tool if uses[tool.name] == 1 else replace(tool, name=qualified(name, tool.name))
            for name, tools in opened.items()
            for tool in tools
        ]
        yield apis


def _completed(name: str, login: Login, api: Api, shown: list[Policy]) -> Login:
    """What the operator left out comes from the document. The scopes are those of what customers can reach."""
    scheme = next((each for each in api.schemes.values() if each.authorization_url), None)
    needed = (
        scope
        for policy in [each for each in shown if each.public] or shown
        if policy.login
        for choice in policy.operation.security[:1]
        for scopes in choice.values()
        for scope in scopes
    )
    found = {
        "authorize_url": login.authorize_url or (scheme.authorization_url if scheme else ""),
        "token_url": login.token_url or (scheme.token_url if scheme else ""),
    }
    for key, url in found.items():
        if not is_url(url):
            raise SetupError(f"apis.{name}.login: the document names no {key}. Set it.")
    return login.model_copy(update=found | {"scopes": sorted(set(needed)) if login.scopes is None else login.scopes})

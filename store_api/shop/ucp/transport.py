"""One operation, over REST or MCP, whichever the store's profile offers."""

import asyncio
import re
from dataclasses import replace
from typing import Any
from uuid import uuid4

from yarl import URL

from store_api.errors import RequestError
from store_api.parse import parse_json
from store_api.reasons import for_a_customer
from store_api.response import Response
from store_api.shop.site import Site, data_of
from store_api.shop.ucp.profile import NEWEST, VERSIONS, Business, Json

AT_ONCE = 4
# Each operation's path over REST, and the name of its argument over MCP.
OPERATIONS = {
    "search_catalog": ("catalog/search", "catalog"),
    "get_product": ("catalog/product", "catalog"),
    "create_cart": ("carts", "cart"),
    "create_checkout": ("checkout-sessions", "checkout"),
}
MCP_VERSION = "2025-06-18"
MCP_ACCEPT = {"Accept": "application/json, text/event-stream"}
INVALID_PARAMS = -32602
PROFILE_FAULTS = ("invalid_profile_url", "profile_unreachable", "profile_malformed")
VERSION_FAULTS = ("version_unsupported", "capabilities_incompatible")


class Declined(RequestError):
    """The store works, and said no to what this request holds."""

    def __init__(self, code: str, said: str, *, for_customer: bool) -> None:
        super().__init__("The store declined the request.", detail=said)
        self.code = code
        self.reason = said if for_customer else ""


class ProfileUnread(RequestError):
    """The store could not fetch the bot's profile."""


class Transport:
    def __init__(self, site: Site, business: Business, profile_url: str) -> None:
        self.business, self._site = business, site
        # A profile declares one version, so an older store is shown another.
        older = {} if business.version == NEWEST else {"version": business.version}
        self._profile = str(URL(profile_url).update_query(older))
        self._session: dict[str, str] = {}
        self._few_at_a_time = asyncio.Semaphore(AT_ONCE)

    async def call(self, operation: str, payload: Json) -> Json:
        path, argument = OPERATIONS[operation]
        key = str(uuid4())  # the idempotency key: the same on every retry, so that a retry makes no second cart
        async with self._few_at_a_time:
            if self.business.transport == "rest":
                answer = await self._rest(path, payload, key)
            else:
                answer = await self._mcp(operation, argument, payload, key)
        if answer.get("ucp", {}).get("status") == "error":
            raise self._error(answer["messages"][0], for_customer=True)
        return answer

    async def _rest(self, path: str, payload: Json, key: str) -> Json:
        response = await self._post(self.business.endpoint / path, payload, {"Idempotency-Key": key})
        if response.status in (400, 404, 409, 422, 424):
            match response.data:
                case {"messages": [dict(message), *_]}:
                    raise self._error(message, for_customer=True)
                case {"code": str()}:
                    raise self._error(response.data, for_customer=False)
        answer: Json = data_of(response)
        return answer

    async def _mcp(self, operation: str, argument: str, payload: Json, key: str) -> Json:
        meta = {"ucp-agent": {"profile": self._profile}, "idempotency-key": key}
        params = {"name": operation, "arguments": {"meta": meta, argument: payload}}
        response = await self._rpc("tools/call", params, self._session)
        # Shopify keeps no sessions. To a server that does, these statuses mean that we have none, or ours has ended.
        if response.status in (400, 404) and await self._open_session():
            response = await self._rpc("tools/call", params, self._session)
        match response.data:
            case {"error": {"data": {"code": str()} as fault}} if response.status not in (401, 403, 429, 503):
                raise self._error(fault, for_customer=False)
            case {"error": {"code": code, "message": said}} if code == INVALID_PARAMS:
                raise Declined("", said, for_customer=False)
            case {"error": {"message": said}} if response.status == 200:
                raise RequestError("The store's MCP server reported an error.", detail=str(said)[:300])
        answer = _tool_result(data_of(response)["result"])
        unwrapped: Json = answer.get(argument, answer)  # Shopify documents a cart as wrapped in {"cart": ...}
        return unwrapped

    async def _open_session(self) -> bool:
        client = {"name": "Scoopsie", "version": NEWEST}
        hello = {"protocolVersion": MCP_VERSION, "capabilities": {}, "clientInfo": client}
        response = await self._rpc("initialize", hello, {})
        if not (session := response.headers.get("Mcp-Session-Id")):
            return False
        self._session = {"Mcp-Session-Id": session, "MCP-Protocol-Version": response.data["result"]["protocolVersion"]}
        ready = {"jsonrpc": "2.0", "method": "notifications/initialized"}
        await self._post(self.business.endpoint, ready, MCP_ACCEPT | self._session)
        return True

    async def _rpc(self, method: str, params: Json, session: dict[str, str]) -> Response:
        request = {"jsonrpc": "2.0", "id": str(uuid4()), "method": method, "params": params}
        response = await self._post(self.business.endpoint, request, MCP_ACCEPT | session)
        if response.headers.get("Content-Type", "").startswith("text/event-stream"):
            return replace(response, data=_reply_in_stream(response.data or ""))
        return response

    async def _post(self, url: URL, body: Json, headers: dict[str, str]) -> Response:
        common = {"UCP-Agent": f'profile="{self._profile}"', "Request-Id": str(uuid4())}
        return await self._site.ask("POST", url, body, common | headers, repeatable=True)

    def _error(self, message: Json, *, for_customer: bool) -> RequestError:
        code, said = message.get("code", ""), sentence(message)
        if code in PROFILE_FAULTS:
            return ProfileUnread(
                f"The store could not read the bot's profile at {self._profile}. Set web.public_url to the bot's "
                "public HTTPS address and keep `scoopsie serve` running, or set store.profile_url to a hosted copy.",
                detail=said,
            )
        if code in VERSION_FAULTS:
            return RequestError(
                f"The store and the bot's profile at {self._profile} share no version of UCP. Scoopsie speaks "
                f"{' and '.join(VERSIONS)}: update the store, or Scoopsie and any copy at store.profile_url.",
                detail=said,
            )
        return Declined(code, said, for_customer=for_customer)


def sentence(message: Json) -> str:
    return for_a_customer(str(message.get("content", "")))


def _tool_result(result: Json) -> Json:
    if structured := result.get("structuredContent"):
        return dict(structured)
    text = "".join(part.get("text", "") for part in result["content"][:1])
    if result.get("isError") and not text.startswith("{"):
        raise Declined("", text[:300], for_customer=False)
    return dict(parse_json(text))


def _reply_in_stream(stream: str) -> Any:
    """Notifications may come before the reply, and an event's data may run over several lines."""
    for event in stream.replace("\r\n", "\n").split("\n\n"):
        data = "\n".join(re.findall(r"^data:(.*)", event, re.MULTILINE))
        if data.strip() and "method" not in (message := parse_json(data)):
            return message
    return None

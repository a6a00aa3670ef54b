"""A UCP business over MCP. Unless told otherwise, it has the habits that Shopify's documentation describes."""

import json
from functools import partial
from uuid import UUID, uuid4

from aiohttp import web

from tests.fakes.shops.ucp_business import Business, Habits, Rejected, trading
from tests.fakes.shops.ucp_schemas import faults

ENVELOPE = "transports/mcp_tool_call.json"
ARGUMENTS = {
    "search_catalog": "catalog",
    "get_product": "catalog",
    "create_cart": "cart",
    "create_checkout": "checkout",
}
ERROR_CODES = {400: -32602, 422: -32001, 424: -32001}


def running(catalogue, **habits):
    business = Business(catalogue, "mcp", Habits(**{"shopify": True, "short_stock": "adjust"} | habits))
    business.sessions = set()
    return trading(business, [web.post("/ucp", partial(_answer, business))])


async def _answer(business, request):
    call = await request.json()
    reply = {"jsonrpc": "2.0", "id": call.get("id")}
    if call["method"] == "initialize":
        result = {"protocolVersion": "2025-06-18", "capabilities": {}, "serverInfo": {"name": "shop", "version": "1"}}
        business.sessions.add(session := uuid4().hex)
        headers = {"Mcp-Session-Id": session} if business.habits.sessions else {}
        return web.json_response(reply | {"result": result}, headers=headers)
    session = request.headers.get("Mcp-Session-Id")
    if business.habits.sessions and session not in business.sessions:
        error = {"code": -32600, "message": "No such session"}
        return web.json_response(reply | {"error": error}, status=404 if session else 400)
    if "id" not in call:
        return web.Response(status=202)

    business.faults += faults(call, ENVELOPE)
    status, outcome = await _call(business, call["params"], request.headers)
    reply |= outcome
    business.faults += faults(reply, ENVELOPE)
    if not business.habits.stream or status != 200:
        return web.json_response(reply, status=status, headers={"Retry-After": "0"})
    reply.get("result", {}).pop("structuredContent", None)
    progress = {"jsonrpc": "2.0", "method": "notifications/progress", "params": {"progress": 1}}
    lines = "".join(f"data: {line}\r\n" for line in json.dumps(reply, indent=1).splitlines())
    stream = f": ping\r\n\r\ndata: {json.dumps(progress)}\r\n\r\nevent: message\r\n{lines}\r\n"
    return web.Response(text=stream, content_type="text/event-stream")


async def _call(business, params, headers):
    operation, arguments = params["name"], params["arguments"]
    meta, argument = arguments["meta"], ARGUMENTS[operation]
    try:
        key = UUID(meta["idempotency-key"])
        answer = await business.answer(operation, arguments[argument], meta["ucp-agent"]["profile"], key, headers)
    except Rejected as rejected:
        error = {"code": ERROR_CODES.get(rejected.status, -32000), "message": rejected.body["content"]}
        if error["code"] == -32001:
            error["data"] = rejected.body
        return 200 if rejected.status == 400 else rejected.status, {"error": error}
    if business.habits.shopify and argument == "cart" and "id" in answer:
        answer = {"cart": answer}
    return 200, {"result": {"structuredContent": answer, "content": [{"type": "text", "text": json.dumps(answer)}]}}

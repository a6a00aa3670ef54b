"""Alternative (a) for a plain API: Bolt, with create_agent, its SQLite checkpointer and a tool for each operation."""

import asyncio
import json
import os
from pathlib import Path

from aiohttp import ClientSession
from langchain.agents import create_agent
from langchain.chat_models import init_chat_model
from langchain_core.tools import StructuredTool
from langchain_core.utils.json_schema import dereference_refs
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

from benchmarks.compare.bolt import PERSONA, serve_agent


def tool_for(session, method, path, operation, shared):
    parameters = [each for each in [*shared, *operation.get("parameters", [])] if each["in"] != "header"]
    body = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
    schema = {
        "type": "object",
        "properties": {each["name"]: each["schema"] for each in parameters} | body.get("properties", {}),
        "required": [each["name"] for each in parameters if each.get("required")] + body.get("required", []),
    }

    async def run(**arguments):
        query = {each["name"]: arguments[each["name"]] for each in parameters if each["name"] in arguments}
        content = arguments if body else None
        async with session.request(method, path.format(**arguments), params=query, json=content) as response:
            return await response.text()

    description = operation.get("description") or operation["summary"]
    return StructuredTool(name=operation["operationId"], description=description, args_schema=schema, coroutine=run)


async def main():
    document = dereference_refs(json.loads(Path("openapi.json").read_bytes()))
    model = init_chat_model("openai:scripted", base_url=os.environ["MODEL_URL"])
    async with ClientSession(os.environ["SHOP_URL"]) as session, AsyncSqliteSaver.from_conn_string("bot.db") as saver:
        tools = [
            tool_for(session, method, path, operation, item.get("parameters", []))
            for path, item in document["paths"].items()
            for method, operation in item.items()
            if method != "parameters"
        ]
        await serve_agent(create_agent(model, tools, system_prompt=PERSONA, checkpointer=saver))


if __name__ == "__main__":
    asyncio.run(main())

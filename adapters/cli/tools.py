"""`scoopsie tools` and `scoopsie call`."""

import json
import sys
from contextlib import AsyncExitStack
from difflib import get_close_matches
from typing import Any

from adapters.terminal.lines import PLAIN
from adapters.terminal.session import OPERATOR, printable
from bot.app import open_all_tools
from bot.domain.errors import SetupError
from bot.domain.transcript import Call, Result, Status
from bot.present.markdown import render
from bot.settings import Settings
from bot.tools.tool import Tool, normal_glob
from bot.turn.call import call_alone, call_shop

NAMED_AT_START = 40


def reach(tools: list[Tool]) -> str:
    """What customers can reach, in a line."""
    offered = [tool for tool in tools if not tool.when]  # the others are the operations behind a store's mapping
    names = [(tool.label if tool.operation else tool.name) + " (write)" * tool.write for tool in offered if tool.public]
    more = f" and {len(names) - NAMED_AT_START} more" if len(names) > NAMED_AT_START else ""
    return printable(
        f"Customers can reach {len(names)} of {len(offered)} tools: {', '.join(names[:NAMED_AT_START]) or 'none'}{more}"
    )


async def list_tools(settings: Settings, *, as_json: bool) -> None:
    async with AsyncExitStack() as stack:
        _, tools = await open_all_tools(settings, stack)
    if as_json:
        print(json.dumps([_described(tool) for tool in tools]))
        return
    rows = [
        (
            tool.name,
            "store" if tool.when else "public" if tool.public else "staff",
            "write" if tool.write else "read",
            tool.label if tool.operation else "",
            tool.title,
        )
        for tool in tools
    ]
    widths = [min(40, max(map(len, column))) for column in zip(*rows, strict=True)]
    for row in rows:
        print(printable("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()))


async def call_tool(settings: Settings, name: str, arguments: str, *, yes: bool) -> None:
    try:
        given = {**json.loads(arguments)}
    except (ValueError, TypeError):
        raise SetupError("""--args must be a JSON object, such as '{"id": 7}'.""") from None
    async with AsyncExitStack() as stack:
        apis, tools = await open_all_tools(settings, stack)
        named = {tool.label: tool for tool in tools if tool.operation} | {tool.name: tool for tool in tools}
        if (tool := named.get(normal_glob(name))) is None:
            nearest = "".join(f" Did you mean {each}?" for each in get_close_matches(name, named, n=1))
            raise SetupError(f"There is no tool {name}.{nearest} `scoopsie tools` lists them.")
        if (tool.write or tool.confirm != "never") and not yes:
            raise SetupError(
                f"{tool.name} {'is a write' if tool.write else 'needs confirmation'}. Add --yes to run it."
            )
        if tool.serves:
            _show(await call_shop(settings, OPERATOR, apis, tools, Call(tool.name, given), yes=yes), tool)
            return
        result = await call_alone(settings, OPERATOR, tool, given)
    if result.status is not Status.OK:
        raise SetupError(f"{tool.name}: {printable(result.note)}")
    if result.data is None or isinstance(result.data, str):
        print(printable(result.data or result.final or "Done."))
    else:
        print(json.dumps(result.data, indent=2, ensure_ascii=False))
    if result.note:
        print(result.note, file=sys.stderr)


def _show(outcome: Result, tool: Tool) -> None:
    """What a customer would be told. A question or a refusal is a failure, and so takes one line."""
    text = printable(render(outcome.note, PLAIN))
    if outcome.status is not Status.OK:
        raise SetupError(f"{tool.name}: {' '.join(text.split())}")
    print(text)


def _described(tool: Tool) -> dict[str, Any]:
    where = {"method": tool.operation.method, "path": tool.operation.path} if tool.operation else {}
    return {"name": tool.name, "description": tool.description, "parameters": tool.parameters} | where

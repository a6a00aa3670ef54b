"""The tools that config.toml names under [tools]."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from importlib.util import find_spec

from aiohttp import ClientSession, DummyCookieJar

from bot.domain.errors import SetupError
from bot.settings import Settings
from bot.settings.tools import ToolOptions
from bot.tools import search, text, weather
from bot.tools.replies import judged
from bot.tools.tool import Tool

SERVICES = {"weather": weather.build, "search": search.build}


@asynccontextmanager
async def open_tools(settings: Settings) -> AsyncIterator[list[Tool]]:
    own = settings.tools
    async with AsyncExitStack() as stack:
        session = await stack.enter_async_context(ClientSession(cookie_jar=DummyCookieJar()))
        tools = [build(settings, session) for name, build in SERVICES.items() if name in own.enabled]
        tools += [text.TOOL] if "text" in own.enabled else []
        built_in = {tool.name for tool in tools}
        for path in dict.fromkeys(own.modules):
            from bot.tools.modules import load_file

            tools += load_file(path)
        for name, server in own.mcp.items():
            if not find_spec("langchain_mcp_adapters"):
                raise SetupError(f"tools.mcp.{name}: MCP needs an extra. In the clone, run: pip install '.[mcp]'")
            from bot.tools.mcp import open_server

            tools += await stack.enter_async_context(open_server(name, server, settings.folder))

        names = [tool.name for tool in tools]
        if unknown := own.options.keys() - names:
            known = ", ".join(names) or "none"
            raise SetupError(f"tools.options.{min(unknown)}: there is no such tool. There are: {known}.")
        options = {name: own.options.get(name) or ToolOptions() for name in names}
        shown = [_with_options(tool, options[tool.name]) for tool in tools if not options[tool.name].hidden]
        yield [tool if tool.name in built_in else judged(tool) for tool in shown]


def _with_options(tool: Tool, options: ToolOptions) -> Tool:
    changes = options.model_dump(exclude_none=True, exclude={"confirm", "local", "hidden"})
    if (confirm := options.write if options.confirm is None else options.confirm) is not None:
        changes["confirm"] = "always" if confirm else "never"
    if confirm and tool.origin.startswith("tool:"):
        changes.setdefault("write", True)  # what is worth confirming must not run twice
    tool = replace(tool, **changes, origin="" if options.local else tool.origin)

    required = tool.parameters.get("required", ())
    required_types = [tool.parameters["properties"].get(name, {}).get("type") for name in required]
    takes_the_message = required_types in ([], ["string"])
    if tool.always and (tool.write or tool.confirm != "never" or not takes_the_message):
        raise SetupError(
            f"tools.options.{tool.name}.always: only an unconfirmed read can always run, "
            "and it may require one string at most, which gets the message. Remove always."
        )
    return tool

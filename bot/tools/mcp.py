"""MCP servers, over stdio and streamable HTTP. This module needs the `mcp` extra."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TextIO, TypeVar

from langchain_core.tools import BaseTool
from langchain_mcp_adapters.sessions import create_session
from langchain_mcp_adapters.tools import load_mcp_tools
from mcp import ClientSession, StdioServerParameters, stdio_client

from bot.domain.errors import SetupError
from bot.locale import gettext, marked
from bot.settings.tools import McpSettings
from bot.tools.modules import adopt, as_json, one_line
from bot.tools.replies import REFUSED
from bot.tools.tool import OutcomeUnknown, Output, Request, Tool, ToolError, matches
from store_api.reasons import reason_in

log = logging.getLogger(__name__)
logging.getLogger("mcp").setLevel(logging.CRITICAL)  # it logs tracebacks, and what was sent

T = TypeVar("T")


@asynccontextmanager
async def open_server(name: str, settings: McpSettings, folder: Path) -> AsyncIterator[list[Tool]]:
    with TemporaryFile("a+", encoding="utf-8", errors="replace") as complaints:
        server = Server(name, settings, folder, complaints)
        try:
            yield await server.start()
        finally:
            await server.close()


class Server:
    """One connection, made again when it breaks. A task of its own holds it, as the SDK requires."""

    def __init__(self, name: str, settings: McpSettings, folder: Path, complaints: TextIO) -> None:
        self._name, self._settings, self._folder, self._complaints = name, settings, folder, complaints
        self._tools: dict[str, BaseTool] = {}
        self._session: ClientSession
        self._holder: asyncio.Task[None] | None = None
        self._stop = asyncio.Event()
        self._connecting = asyncio.Lock()

    async def start(self) -> list[Tool]:
        where = f"tools.mcp.{self._name}"
        try:
            await self._connect()
        except Exception as error:
            self._complaints.seek(0)
            cause = self._complaints.read().strip().rpartition("\n")[2][:300].rstrip(".") or one_line(error)
            check = "url and headers" if self._settings.url else "command and args"
            raise SetupError(f"{where}: the MCP server did not start ({cause}). Check its {check}.") from None
        for glob in self._settings.public:
            if not any(matches([glob], name, None) for name in self._tools):
                raise SetupError(f'{where}.public: "{glob}" matches nothing. It has: {", ".join(self._tools)}.')
        return [self._adopt(tool) for tool in self._tools.values()]

    async def close(self) -> None:
        if self._holder:
            self._stop.set()
            await asyncio.wait([self._holder])

    def _adopt(self, tool: BaseTool) -> Tool:
        async def run(request: Request) -> Output:
            return await self._call(tool.name, request)

        write = not (tool.metadata or {}).get("readOnlyHint")
        adopted = adopt(tool)
        return replace(
            adopted,
            name=(self._settings.prefix + adopted.name)[:64],
            run=run,
            public=matches(self._settings.public, tool.name, None),
            origin=f"mcp:{self._name}",
            write=write,
            confirm="always" if write else "never",
        )

    async def _call(self, name: str, request: Request) -> Output:
        try:
            # A dead connection is found before the call leaves, so that a write is not left in doubt.
            async with self._connecting:
                try:
                    await self._unless_broken(self._session.send_ping())
                except Exception:
                    await self._connect()
            tool = self._tools[name]
        except Exception as error:
            log.warning("The MCP server %s cannot be reached: %s", self._name, one_line(error))
            raise ToolError(marked("That service cannot be reached just now.")) from None
        self._complaints.truncate(0)
        call = {"type": "tool_call", "id": request.key, "name": name, "args": dict(request.arguments)}
        try:
            message = await self._unless_broken(tool.ainvoke(call))
        except Exception:
            raise OutcomeUnknown(marked("That service did not answer.")) from None
        texts = [block["text"] for block in message.content if block["type"] == "text"]
        if message.status == "error":
            said = " ".join(texts)
            reason = reason_in(as_json(said.removeprefix(f"Error executing tool {name}: ")))  # as the SDK words it
            raise ToolError(reason or REFUSED, said)
        parts = [as_json(text) for text in texts] or [(message.artifact or {}).get("structured_content")]
        note = gettext("Its images and files are not shown.") if len(texts) < len(message.content) else ""
        return Output(parts[0] if len(parts) == 1 else parts, note)

    async def _connect(self) -> None:
        await self.close()
        self._stop, ready = asyncio.Event(), asyncio.Event()
        self._holder = asyncio.create_task(self._hold(ready))
        await self._unless_broken(ready.wait())

    async def _hold(self, ready: asyncio.Event) -> None:
        self._fault: Exception = ConnectionError("the connection was closed")
        try:
            async with self._open() as session:
                async with asyncio.timeout(self._settings.start_seconds):
                    await session.initialize()
                    self._tools = {tool.name: tool for tool in await load_mcp_tools(session)}
                self._session = session
                ready.set()
                await self._stop.wait()
        except Exception as error:
            self._fault = error

    @asynccontextmanager
    async def _open(self) -> AsyncIterator[ClientSession]:
        own = self._settings
        if own.url:
            async with create_session(
                {"transport": "streamable_http", "url": own.url, "headers": own.headers}
            ) as session:
                yield session
        else:
            program = StdioServerParameters(command=own.command, args=list(own.args), env=own.env, cwd=self._folder)
            async with stdio_client(program, self._complaints) as streams, ClientSession(*streams) as session:
                yield session

    async def _unless_broken(self, work: Coroutine[Any, Any, T]) -> T:
        """The SDK leaves a request waiting for ever when its transport fails."""
        task = asyncio.create_task(work)
        try:
            await asyncio.wait([task, self._holder or task], return_when=asyncio.FIRST_COMPLETED)
            if task.done():
                return task.result()
            raise self._fault
        finally:
            task.cancel()

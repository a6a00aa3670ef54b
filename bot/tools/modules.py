"""The operator's files of LangChain tools. This module is slow to import."""

import importlib.util
import json
import sys
import traceback
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import Any

from langchain_core.tools import BaseTool, ToolException
from langchain_core.utils.function_calling import convert_to_openai_function
from pydantic_core import to_jsonable_python

import bot.tools.untraced  # noqa: F401
from bot.domain.errors import SetupError
from bot.locale import marked
from bot.tools.tool import OutcomeUnknown, Output, Request, Tool, ToolError
from store_api.names import spelt_out
from store_api.openapi.names import tool_names
from store_api.text import ADDRESS, without_addresses


def load_file(path: Path) -> list[Tool]:
    """Each tool that the file defines or imports, or holds in a list."""
    if not path.is_file() or not (spec := importlib.util.spec_from_file_location(f"tools_{path.stem}", path)):
        raise SetupError(f"tools.modules: {path} is not a Python file. Check the path.")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # so that it can import its neighbours
    try:
        with redirect_stdout(sys.stderr):  # standard output is for results
            spec.loader.exec_module(module)  # type: ignore[union-attr]
        values = [
            each for value in vars(module).values() for each in (value if type(value) in (list, tuple) else [value])
        ]
        tools = [adopt(tool) for tool in {id(each): each for each in values if isinstance(each, BaseTool)}.values()]
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == spec.origin]
        where = f"{path}, line {lines[-1]}" if lines else path
        raise SetupError(f"tools.modules: {where}: {one_line(error)}. Fix the file, or take it off the list.") from None
    if not tools:
        raise SetupError(f"tools.modules: {path} has no tools. Mark functions with @tool, from langchain.tools.")
    return tools


def adopt(tool: BaseTool) -> Tool:
    # A handled error would come back as a result, and be shown as a success.
    strict = tool.model_copy(update={"handle_tool_error": False, "handle_validation_error": False})

    async def run(request: Request) -> Output:
        try:
            result = await strict.ainvoke(dict(request.arguments))  # LangChain runs a sync tool in a thread
        except ToolException as error:
            # The operator wrote it for users, but an address in it may be the caller's own.
            was_given_one = ADDRESS.search(str(request.arguments))
            raise ToolError(without_addresses(str(error)) if was_given_one else str(error)) from None
        except (Exception, SystemExit) as error:
            raise OutcomeUnknown(marked("The tool ran into a fault."), f"{type(error).__name__}: {error}") from None
        return Output(as_json(result))

    function = convert_to_openai_function(tool)
    return Tool(
        tool_names([(tool.name, f"tool {tool.name}")])[0],
        tool.description or tool.name,
        {"type": "object", "properties": {}} | function.get("parameters", {}),
        run,
        title=spelt_out(tool.name).capitalize(),
        public=True,
        origin=f"tool:{tool.name}",  # nothing says where its arguments go
        direct=tool.return_direct,
    )


def as_json(result: Any) -> Any:
    """Many tools return their JSON as a string."""
    if isinstance(result, str) and result.lstrip().startswith(("{", "[")):
        with suppress(ValueError):
            result = json.loads(result)
    return to_jsonable_python(result, fallback=str, bytes_mode="base64", inf_nan_mode="null")


def one_line(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return ": ".join([type(error).__name__, *str(error).strip().splitlines()[:1]]).rstrip(".")

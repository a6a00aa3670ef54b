"""Any other provider, through its own LangChain package from end to end."""

import aiohttp
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage

from bot.domain.transcript import compact
from bot.models.failure import Failure, Kind, failure_of, unreachable
from bot.models.partial import Json, PartialAnswer, PartialCall


async def ask_native(
    chat: BaseChatModel, messages: list[BaseMessage], tools: list[Json], answer: PartialAnswer
) -> None:
    chunks: list[AIMessage] = []
    try:
        async for chunk in (chat.bind_tools(tools) if tools else chat).astream(messages):
            chunks.append(chunk)
            answer.heard(len(chunk.text))
            answer.visible.add(chunk.text)
    except Failure:
        raise
    except aiohttp.ClientError as error:
        raise unreachable(error) from None
    except Exception as error:
        raise _failure(error) from None

    whole = chunks[0]
    if isinstance(whole, AIMessageChunk):
        whole = whole + [chunk for chunk in chunks[1:] if isinstance(chunk, AIMessageChunk)]
        # Not `tool_calls`, where LangChain has completed by guesswork any arguments that were cut short.
        calls = [(call["id"], call["name"], call["args"]) for call in whole.tool_call_chunks]
    else:
        calls = [(call["id"], call["name"], compact(call["args"])) for call in whole.tool_calls]
    answer.calls = [PartialCall(id or "", name or "", [arguments or ""]) for id, name, arguments in calls]
    if isinstance(whole.content, list):
        answer.keep([block if isinstance(block, dict) else {"type": "text"} for block in whole.content])
    if fields := {name: value for name, value in whole.additional_kwargs.items() if "signature" in name}:
        answer.extra["fields"] = fields
    if usage := whole.usage_metadata:
        answer.input_tokens, answer.output_tokens = usage["input_tokens"], usage["output_tokens"]


def _failure(error: Exception) -> Failure:
    """Each SDK has errors of its own, but all keep the HTTP status in one of two attributes."""
    for each in (error, error.__cause__):
        status = getattr(each, "status_code", None) or getattr(each, "code", None)
        if isinstance(status, int):
            headers = getattr(getattr(each, "response", None), "headers", {})
            detail = f"{type(error).__name__}: {error}"
            return failure_of(status if status >= 300 else 0, detail, headers.get("retry-after", ""))
    if isinstance(error, ValueError | TypeError | LookupError | NotImplementedError):
        return Failure(Kind.REFUSED, f"its package raised {type(error).__name__}", str(error))
    return unreachable(error)

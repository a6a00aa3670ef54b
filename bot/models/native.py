"""Any other provider, through its own LangChain package from end to end. Importing this imports LangChain."""

import warnings
from contextlib import aclosing
from importlib.util import find_spec
from typing import Any

import aiohttp
from langchain.chat_models import BaseChatModel, init_chat_model
from langchain_core import messages as langchain
from langchain_core.exceptions import IncompleteStreamError
from langchain_core.messages import AIMessage, AIMessageChunk

import bot.tools.untraced  # noqa: F401
from bot.domain.errors import SetupError
from bot.domain.transcript import Step, compact
from bot.models.failure import Failure, Kind, failure_of, overflow, unreachable
from bot.models.options import Options
from bot.models.partial import BYTES_PER_TOKEN, Overrun, PartialAnswer, PartialCall, size_of
from bot.models.prompt import Message, Prompt, ToolMessage, UserMessage

EXTRAS = {"google_genai": "gemini", "anthropic": "anthropic", "ollama": "ollama"}
ENDINGS = ("finish_reason", "stop_reason", "done_reason")
SMALLEST_CONTEXT = 16_384
FEWEST_BYTES_PER_TOKEN = 2  # JSON full of numbers comes near this


class Native:
    def __init__(self, provider: str, name: str, table: str, key: str, base_url: str, options: Options) -> None:
        given: dict[str, Any] = options.others | ({"base_url": base_url} if base_url else {})
        if provider == "ollama":
            given["num_predict"] = options.cap
            if key:
                given.setdefault("client_kwargs", {"headers": {"Authorization": f"Bearer {key}"}})
        else:
            given |= {"max_tokens": options.cap} | ({"api_key": key} if key else {})
            given |= {"max_retries": 0} if provider in EXTRAS else {}
        self._chat, self._options, self._is_ollama = (
            _create(provider, name, table, given),
            options,
            provider == "ollama",
        )
        self._context = SMALLEST_CONTEXT
        self._unsaid_ending = "" if provider in EXTRAS else "stop"  # those always give a reason, unless cut off
        self.sees = bool((self._chat.profile or {}).get("image_inputs", True))

    async def ask(self, prompt: Prompt, answer: PartialAnswer) -> None:
        chat = self._with_room_for(prompt) if self._is_ollama else self._chat
        tools = [{"type": "function", "function": function} for function in prompt.functions]
        messages = [langchain.SystemMessage(prompt.system), *map(_message, prompt.messages)]
        chunks: list[AIMessage] = []
        try:
            stream: Any = (chat.bind_tools(tools) if tools else chat).astream(messages)
            async with aclosing(stream):
                async for chunk in stream:
                    chunks.append(chunk)
                    _read_chunk(chunk, answer)
        except IncompleteStreamError:
            return  # with no ending, which says that it was cut
        except Overrun:
            raise
        except aiohttp.ClientError as error:
            raise unreachable(error) from None
        except Exception as error:
            raise _failure(error) from None
        _read_whole(chunks, answer)
        answer.ending = answer.ending or self._unsaid_ending

    def _with_room_for(self, prompt: Prompt) -> BaseChatModel:
        """Ollama silently drops what does not fit. Another size reloads the model, so ours only ever doubles."""
        if chosen := self._options.others.get("num_ctx"):
            if size_of(prompt) // BYTES_PER_TOKEN + min(self._options.cap, chosen // 4) > chosen:
                raise overflow()
            return self._chat
        while self._context < size_of(prompt) // FEWEST_BYTES_PER_TOKEN + self._options.cap:
            self._context *= 2
        return self._chat.model_copy(update={"num_ctx": self._context})


def _create(provider: str, name: str, table: str, options: dict[str, Any]) -> BaseChatModel:
    if provider in EXTRAS and not find_spec(f"langchain_{provider}"):
        raise SetupError(f"{table}.name needs an extra. In the clone, run: pip install '.[{EXTRAS[provider]}]'")
    with warnings.catch_warnings(action="ignore"):  # about options that it does not know, and passes on
        chat: BaseChatModel = init_chat_model(name, model_provider=provider, **options)
    return chat


def _message(message: Message) -> langchain.BaseMessage:
    if isinstance(message, UserMessage):
        return langchain.HumanMessage(message.content)
    if isinstance(message, ToolMessage):
        status = "error" if message.failed else "success"
        return langchain.ToolMessage(message.text, tool_call_id=message.call, status=status)
    return _assistant(message)


def _assistant(step: Step) -> AIMessage:
    blocks = step.extra.get("blocks", [])
    if blocks and not any(block["type"] == "text" for block in blocks):
        blocks = [*blocks, {"type": "text"}]
    content = [
        block | {"text": step.text} if block["type"] == "text" else dict(block)
        for block in blocks
        if step.text or block["type"] != "text"
    ]
    return AIMessage(
        content or step.text,
        tool_calls=[{"id": call.id, "name": call.tool, "args": call.arguments} for call in step.calls],
        additional_kwargs=dict(step.extra.get("fields", {})),
    )


def _read_chunk(chunk: AIMessage, answer: PartialAnswer) -> None:
    answer.heard()
    answer.write(chunk.text)
    answer.count(chunk.additional_kwargs.get("reasoning_content") or "")
    for block in chunk.content if isinstance(chunk.content, list) else ():
        if isinstance(block, dict):
            answer.count(block.get("thinking") or "")
    for call in chunk.tool_call_chunks if isinstance(chunk, AIMessageChunk) else ():
        answer.calls = [PartialCall()]  # so that a cut is known to have been in a call
        answer.count(f"{call['name'] or ''}{call['args'] or ''}")


def _read_whole(chunks: list[AIMessage], answer: PartialAnswer) -> None:
    whole = chunks[0]
    if isinstance(whole, AIMessageChunk):
        whole = whole + [chunk for chunk in chunks[1:] if isinstance(chunk, AIMessageChunk)]
        # Not `tool_calls`, where LangChain has completed by guesswork any arguments that were cut short.
        calls = [(call["id"], call["name"], call["args"]) for call in whole.tool_call_chunks]
    else:
        calls = [(call["id"], call["name"], compact(call["args"])) for call in whole.tool_calls]
    answer.calls = [PartialCall(id or "", name or "", [arguments or ""]) for id, name, arguments in calls]
    answer.ending = next(filter(None, map(whole.response_metadata.get, ENDINGS)), "")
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

"""A prompt as LangChain's messages and tools."""

from hashlib import sha256

from langchain_core import messages as langchain

from bot.domain.transcript import By, Step
from bot.models.partial import Json, messages_of
from bot.models.prompt import Prompt, ToolMessage, UserMessage
from bot.models.visible import whole_characters


def write_messages(prompt: Prompt, model: str) -> list[langchain.BaseMessage]:
    written: list[langchain.BaseMessage] = [langchain.SystemMessage(prompt.system)]
    ids: dict[str, str] = {}
    for message in messages_of(prompt):
        text = whole_characters(message.text)
        if isinstance(message, UserMessage):
            images = [{"type": "image_url", "image_url": {"url": url}} for url in message.images]
            written.append(langchain.HumanMessage([{"type": "text", "text": text}, *images] if images else text))
        elif isinstance(message, ToolMessage):
            status = "error" if message.failed else "success"
            written.append(langchain.ToolMessage(text, tool_call_id=ids[message.call], status=status))
        else:
            own = message.by is By.MODEL and message.model == model
            # Providers differ in the ids that they take; all take nine letters and digits.
            ids = {call.id: call.id if own else sha256(call.id.encode()).hexdigest()[:9] for call in message.calls}
            written.append(_assistant(message, text, ids, message.extra if own else {}))
    return written


def write_tools(prompt: Prompt) -> list[Json]:
    return [
        {"type": "function", "function": {"name": tool.name, "description": tool.description, "parameters": parameters}}
        for tool, parameters in prompt.tools
    ]


def _assistant(step: Step, text: str, ids: dict[str, str], extra: Json) -> langchain.AIMessage:
    blocks = extra.get("blocks", [])
    if blocks and not any(block["type"] == "text" for block in blocks):
        blocks = [*blocks, {"type": "text"}]
    content = [
        block | {"text": text} if block["type"] == "text" else dict(block)
        for block in blocks
        if text or block["type"] != "text"
    ]
    return langchain.AIMessage(
        content or text,
        tool_calls=[{"id": ids[call.id], "name": call.tool, "args": call.arguments} for call in step.calls],
        additional_kwargs=dict(extra.get("fields", {})),
    )

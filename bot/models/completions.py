"""Chat Completions, as the many servers that speak it do."""

from contextlib import aclosing
from typing import Any

from langchain_core.messages import BaseMessage

from bot.domain.transcript import compact
from bot.models.failure import Failure, Kind
from bot.models.partial import Json, PartialAnswer, PartialCall
from bot.models.wire import Wire

REASONING = ("reasoning_content", "reasoning")
UNSIGNED = {"google": {"thought_signature": "skip_thought_signature_validator"}}


async def ask_completions(wire: Wire, messages: list[BaseMessage], tools: list[Json], answer: PartialAnswer) -> None:
    body = wire.write(messages, tools)
    if body["stream"] and wire.chat.stream_usage is not False:
        body.setdefault("stream_options", {"include_usage": True})
    for message, written in zip(messages, body["messages"], strict=True):
        _send_back(message.additional_kwargs, written, body["model"].lower())
    reader = _Reader(answer)
    async with aclosing(wire.send("chat/completions", body, answer.heard)) as batches:
        async for events in batches:
            answer.visible.add("".join(map(reader.read, events)))
    reader.finish()


def _send_back(fields: Json, written: Json, model: str) -> None:
    """Restore what the server gave with a message. Two of them want a stand-in on calls that another model made."""
    signatures = fields.get("signatures", {})
    written |= {name: value for name, value in fields.items() if name != "signatures"}
    for position, call in enumerate(written.get("tool_calls", ())):
        if signature := signatures.get(str(position)) or (not signatures and "gemini" in model and UNSIGNED):
            call["extra_content"] = signature
        if model.startswith("deepseek-"):
            written.setdefault("reasoning_content", "")


class _Reader:
    def __init__(self, answer: PartialAnswer) -> None:
        self._answer, self._answered = answer, False
        self._positions: dict[int | None, int] = {}  # of the latest call with each index
        self._reasoning: dict[str, list[str]] = {}
        self._details: list[Json] = []
        self._signatures: Json = {}

    def read(self, event: Json) -> str:
        """Return the event's text, and keep the rest."""
        if usage := event.get("usage"):
            self._answer.input_tokens = int(usage.get("prompt_tokens") or 0)
            self._answer.output_tokens = int(usage.get("completion_tokens") or 0)
        if not (choices := event.get("choices")) or choices[0].get("index"):
            return ""
        self._answered = True
        delta = choices[0].get("delta") or choices[0].get("message") or {}
        for name in REASONING:
            if delta.get(name):
                self._reasoning.setdefault(name, []).append(delta[name])
        for detail in delta.get("reasoning_details") or ():
            self._read_detail(detail)
        for fragment in delta.get("tool_calls") or ():
            self._read_call(fragment)
        return _text(delta.get("content") or delta.get("refusal") or "")

    def finish(self) -> None:
        if not self._answered:
            raise Failure(Kind.PASSING, "the answer is not a chat completion. Check base_url")
        fields: Json = {name: "".join(parts) for name, parts in self._reasoning.items()}
        if self._details or "reasoning_content" in fields or not self._answer.calls:
            fields.pop("reasoning", None)  # a copy, or of no further use
        fields |= {"reasoning_details": self._details, "signatures": self._signatures}
        if fields := {name: value for name, value in fields.items() if value}:
            self._answer.extra["fields"] = fields

    def _read_call(self, fragment: Json) -> None:
        calls, function = self._answer.calls, fragment.get("function") or {}
        index, id, name = fragment.get("index"), fragment.get("id") or "", function.get("name") or ""
        last = calls[self._positions[index]] if index in self._positions else None
        # Where indexes are missing or all zero, another id, or a name after whole arguments, starts another call.
        if not last or (name and last.name and ((id and id != last.id) or "".join(last.arguments).endswith("}"))):
            self._positions[index] = len(calls)
            calls.append(last := PartialCall())
        last.id, last.name = last.id or id, last.name or name
        arguments = function.get("arguments") or ""
        last.arguments.append(arguments if isinstance(arguments, str) else compact(arguments))
        if signature := fragment.get("extra_content"):
            self._signatures[str(self._positions[index])] = signature

    def _read_detail(self, detail: Json) -> None:
        """OpenRouter streams each block of reasoning in fragments, and wants it back whole."""
        last = self._details[-1] if self._details else {}
        if "data" in detail or not last or any(last.get(key) != detail.get(key) for key in ("type", "index")):
            self._details.append(detail)
            return
        for key, value in detail.items():
            if value:
                last[key] = (last.get(key) or "") + value if key in ("text", "summary") else value


def _text(content: Any) -> str:
    if isinstance(content, str):
        return content
    return "".join(part["text"] for part in content if part.get("type") == "text")

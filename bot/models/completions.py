"""Chat Completions, as the many servers that speak it do."""

from typing import Any

from bot.domain.transcript import Step, compact
from bot.models.failure import Failure, Kind
from bot.models.partial import Json, PartialAnswer, PartialCall
from bot.models.prompt import Message, Prompt, ToolMessage, UserMessage
from bot.models.wire import Wire

REASONING = ("reasoning_content", "reasoning")
UNSIGNED = {"google": {"thought_signature": "skip_thought_signature_validator"}}


async def ask_completions(wire: Wire, options: Json, prompt: Prompt, answer: PartialAnswer) -> None:
    messages = [_message(message, options["model"].lower()) for message in prompt.messages]
    body = {"messages": [{"role": "system", "content": prompt.system}, *messages]}
    if prompt.tools:
        body["tools"] = [{"type": "function", "function": function} for function in prompt.functions]
    reader = _Reader(answer)
    is_whole = await wire.send("/chat/completions", options | body, reader.read)
    reader.finish(is_whole)


def _message(message: Message, model: str) -> Json:
    if isinstance(message, UserMessage):
        return {"role": "user", "content": message.content}
    if isinstance(message, ToolMessage):
        return {"role": "tool", "tool_call_id": message.call, "content": message.text}
    return _assistant(message, model)


def _assistant(step: Step, model: str) -> Json:
    """With what the server gave along with it. Gemini and DeepSeek want a stand-in on another model's calls."""
    fields = dict(step.extra.get("fields", {}))
    signatures = fields.pop("signatures", {})
    written: Json = {"role": "assistant", "content": step.text or None} | fields
    for position, call in enumerate(step.calls):
        function = {"name": call.tool, "arguments": compact(call.arguments)}
        sent = {"type": "function", "id": call.id, "function": function}
        stand_in = UNSIGNED if "gemini" in model and not signatures else None
        if signature := signatures.get(str(position)) or stand_in:
            sent["extra_content"] = signature
        if model.startswith("deepseek-"):
            written.setdefault("reasoning_content", "")
        written.setdefault("tool_calls", []).append(sent)
    return written


class _Reader:
    def __init__(self, answer: PartialAnswer) -> None:
        self._answer, self._answered = answer, False
        self._positions: dict[int | None, int] = {}  # of the latest call with each index
        self._reasoning: dict[str, list[str]] = {}
        self._details: list[Json] = []
        self._signatures: Json = {}

    def read(self, event: Json) -> None:
        self._answer.heard()
        if usage := event.get("usage"):
            self._answer.input_tokens = int(usage.get("prompt_tokens") or 0)
            self._answer.output_tokens = int(usage.get("completion_tokens") or 0)
        if not (choices := event.get("choices")) or choices[0].get("index"):
            return
        self._answered = True
        self._answer.ending = choices[0].get("finish_reason") or self._answer.ending
        delta = choices[0].get("delta") or choices[0].get("message") or {}
        for name in REASONING:
            if delta.get(name):
                self._reasoning.setdefault(name, []).append(delta[name])
        self._answer.count(delta.get("reasoning_content") or delta.get("reasoning") or "")
        for detail in delta.get("reasoning_details") or ():
            self._read_detail(detail)
        for fragment in delta.get("tool_calls") or ():
            self._read_call(fragment)
        self._answer.write(_text(delta.get("content") or delta.get("refusal") or ""))

    def finish(self, is_whole: bool) -> None:
        if not self._answered:
            raise Failure(Kind.PASSING, "the answer is not a chat completion. Check base_url")
        if is_whole and not self._answer.ending:  # some servers give no reason
            self._answer.ending = "stop"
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
        if not last or _starts_another(last, id, name):
            self._positions[index] = len(calls)
            calls.append(last := PartialCall())
        last.id, last.name = last.id or id, last.name or name
        arguments = function.get("arguments") or ""
        last.arguments.append(arguments if isinstance(arguments, str) else compact(arguments))
        self._answer.count(name + last.arguments[-1])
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


def _starts_another(last: PartialCall, id: str, name: str) -> bool:
    """Where indexes are missing or all zero: a second name does, if it has another id or follows whole arguments."""
    if not (name and last.name):
        return False
    return id not in ("", last.id) or "".join(last.arguments).endswith("}")


def _text(content: Any) -> str:
    if isinstance(content, str):
        return content
    return "".join(part["text"] for part in content if part.get("type") == "text")

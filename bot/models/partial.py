"""A model's answer while it arrives, and the step that it becomes."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from bot.domain.transcript import By, Call, Step, compact
from bot.models.prompt import Message, Prompt
from bot.models.visible import Visible, whole_characters

Json = dict[str, Any]

BYTES_PER_TOKEN = 4
CALL_BLOCKS = ("function_call", "tool_use")
DOES_NOT_KNOW = re.compile(r".{0,60}\bI (don['’]t|do not) know\b(?! about you)", re.IGNORECASE)


@dataclass
class PartialCall:
    id: str = ""
    name: str = ""
    arguments: list[str] = field(default_factory=list)  # fragments of JSON


@dataclass
class PartialAnswer:
    visible: Visible
    heard: Callable[[int], None]  # told of each sign of progress, with its size
    calls: list[PartialCall] = field(default_factory=list)
    extra: Json = field(default_factory=dict)  # "blocks" of content, and "fields" of the message, to send back
    input_tokens: int = 0
    output_tokens: int = 0

    def keep(self, blocks: list[Json]) -> None:
        """Keep the content in its order if any of it is signed, without the text, which the step holds already."""
        kept: list[Json] = []
        text: Json = {}
        for block in blocks:
            if block["type"] == "text":
                kept += [] if text else [text]
                text |= {key: block[key] for key in ("type", "phase", "extras") if block.get(key)}
            else:
                kept.append({key: value for key, value in block.items() if key not in ("index", "partial_json")})
        if len(text) > 1 or any(block["type"] not in ("text", *CALL_BLOCKS) for block in kept):
            self.extra["blocks"] = kept

    def step(self, model: str, prompt: Prompt, ms: int) -> Step:
        text, calls = self.visible.finish(), self._read_calls(prompt)
        extra = json.loads(whole_characters(compact(self.extra))) if self.extra else {}
        return Step(
            By.MODEL,
            text,
            calls,
            model,
            extra,
            input_tokens=self.input_tokens or _estimate(_readable(prompt)),
            output_tokens=self.output_tokens or _estimate([text, extra, [call.signature for call in calls]]),
            ms=ms,
            unanswered=not calls and bool(DOES_NOT_KNOW.match(text)),
        )

    def _read_calls(self, prompt: Prompt) -> tuple[Call, ...]:
        # Some servers number their calls from zero in every answer, and others refuse a history that repeats an id.
        taken = {"", *(call.id for each in messages_of(prompt) if isinstance(each, Step) for call in each.calls)}
        calls: list[Call] = []
        for each in self.calls:
            name = re.sub(r"[^\w-]", "_", each.name, flags=re.ASCII)[:64] or "unnamed"  # it will be sent back
            arguments, error = _read_arguments("".join(each.arguments))
            fresh = each.id not in taken and each.id.isascii()
            calls.append(Call(name, arguments, each.id, error) if fresh else Call(name, arguments, error=error))
            taken.add(each.id)
        return tuple(calls)


def messages_of(prompt: Prompt) -> list[Message]:
    return [message for exchange in (*prompt.history, prompt.current) for message in exchange]


def _read_arguments(text: str) -> tuple[Json, str]:
    try:
        arguments = json.loads(text.strip() or "null", strict=False)
        arguments = json.loads(whole_characters(json.dumps(arguments, ensure_ascii=False, allow_nan=False)))
    except (ValueError, RecursionError):
        return {}, "The arguments are not valid JSON."
    if arguments is None or isinstance(arguments, dict):
        return arguments or {}, ""
    return {}, "The arguments must be a JSON object."


def _readable(prompt: Prompt) -> list[Any]:
    tools = [[tool.name, tool.description, parameters] for tool, parameters in prompt.tools]
    calls = [call.signature for each in messages_of(prompt) if isinstance(each, Step) for call in each.calls]
    return [prompt.system, tools, calls, [message.text for message in messages_of(prompt)]]


def _estimate(data: Any) -> int:
    return len(compact(data).encode(errors="replace")) // BYTES_PER_TOKEN + 1

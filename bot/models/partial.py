"""A model's answer while it arrives, and the step that it becomes."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from bot.domain.transcript import By, Call, Step, compact
from bot.language.ignorance import admits_ignorance
from bot.locale import marked
from bot.models.failure import Failure, Kind
from bot.models.prompt import Prompt
from bot.models.visible import Visible, whole_characters

Json = dict[str, Any]

BYTES_PER_TOKEN = 4
CALL_BLOCKS = ("function_call", "tool_use")
CUT = marked("(This answer was cut off before its end, so please do not rely on it. You can ask again.)")
OPENING = 100  # characters; an answer that admits ignorance only after these has answered in part
LOOP_CHARACTERS, LOOP_TIMES = 100, 4
ECHO_CHARACTERS = 400  # of an answer's start, in which an echo is looked for
ECHO = re.compile(r"\A\s*<(now|data|fact|memory)[ >]|(\A|\n)\s*<tools>\W*type\b")  # the prompt's tags, or its tools

# Why an answer ended, in each provider's words. Any reason in neither set is a limit or a filter.
WHOLE = {"stop", "stop_sequence", "end_turn", "eos", "eos_token", "complete", "completed"}
WHOLE |= {"tool_calls", "tool_call", "tool_use", "function_call"}
MISHAPS = {"", "error", "abort", "insufficient_system_resource", "malformed_function_call", "unexpected_tool_call"}


class Overrun(Exception):
    """The answer has passed our own limits, so we stop reading it."""


@dataclass
class Spent:
    """The tokens of one attempt or more."""

    input_tokens: int = 0
    output_tokens: int = 0

    def add(self, more: "Spent") -> None:
        self.input_tokens += more.input_tokens
        self.output_tokens += more.output_tokens

    def added_to(self, step: Step) -> Step:
        return replace(
            step,
            input_tokens=step.input_tokens + self.input_tokens,
            output_tokens=step.output_tokens + self.output_tokens,
        )


class Unfinished(Failure):
    """An answer that broke off by mishap. If no attempt does better, its text is given, marked as cut."""

    def __init__(self, text: str) -> None:
        super().__init__(Kind.SPOILT, "the answer was cut short")
        self.text = text


@dataclass
class PartialCall:
    id: str = ""
    name: str = ""
    arguments: list[str] = field(default_factory=list)  # fragments of JSON


@dataclass
class PartialAnswer:
    visible: Visible
    most_characters: int  # of text, reasoning and arguments together
    characters: int = 0
    begun: bool = False
    has_text: bool = False
    opening: str = ""
    on_progress: Callable[[], None] = lambda: None
    ending: str = ""  # the reason that the provider gave
    calls: list[PartialCall] = field(default_factory=list)
    extra: Json = field(default_factory=dict)  # "blocks" of content, and "fields" of the message, to send back
    input_tokens: int = 0
    output_tokens: int = 0

    def heard(self) -> None:
        self.begun = True
        self.on_progress()

    def write(self, text: str) -> None:
        self.has_text = self.has_text or bool(text)
        if len(self.opening) < ECHO_CHARACTERS:
            self.opening += text[:ECHO_CHARACTERS]
            if "<" in self.opening and ECHO.search(self.opening):  # it would go on to the limit
                raise Failure(Kind.REFUSED, "it began to repeat its prompt instead of answering")
        self.visible.add(text[: self.most_characters - self.characters])
        self.count(text)

    @property
    def goes_round_in_circles(self) -> bool:
        text = self.visible.text
        return len(text) > LOOP_CHARACTERS and text.count(text[-LOOP_CHARACTERS:]) >= LOOP_TIMES

    def count(self, written: str) -> None:
        self.characters += len(written)
        if self.characters > self.most_characters:
            raise Overrun

    def keep(self, blocks: list[Json]) -> None:
        """Keep the content in its order if any of it is signed, without the text, which the step holds already."""
        kept: list[Json] = []
        text: Json = {}  # one block stands for all the text, where the first stood
        for block in blocks:
            if block["type"] == "text":
                if not text:
                    kept.append(text)
                text |= {key: block[key] for key in ("type", "phase", "extras") if block.get(key)}
            else:
                kept.append({key: value for key, value in block.items() if key not in ("index", "partial_json")})
        is_text_signed = text.keys() - {"type"}
        if is_text_signed or any(block["type"] not in ("text", *CALL_BLOCKS) for block in kept):
            self.extra["blocks"] = kept

    def step(self, model: str, prompt: Prompt, ms: int) -> Step:
        if self.ending.lower() not in WHOLE:
            return self.spent(prompt).added_to(Step(By.MODEL, self._cut_text(), model=model, ms=ms))
        text = self.visible.finish()
        self.calls = self.calls or [PartialCall("", name, [arguments]) for name, arguments in self.visible.calls]
        calls = self._read_calls(prompt)
        extra = json.loads(whole_characters(compact(self.extra))) if self.extra else {}
        unanswered = not calls and admits_ignorance(text[:OPENING])
        return self.spent(prompt).added_to(Step(By.MODEL, text, calls, model, extra, ms=ms, unanswered=unanswered))

    def spent(self, prompt: Prompt) -> Spent:
        return Spent(
            self.input_tokens or size_of(prompt) // BYTES_PER_TOKEN + 1,
            self.output_tokens or self.characters // BYTES_PER_TOKEN + 1,
        )

    def _cut_text(self) -> str:
        """No call of a cut answer runs: even one that reads as whole may be half of what was meant."""
        text = "" if self.calls or self.visible.may_be_reasoning else self.visible.finish()
        noted = f"{text}…\n\n{CUT}" if text else ""
        if self.ending.lower() in MISHAPS:
            raise Unfinished(noted)
        if not noted:
            cause = "a limit or a filter stopped it before it had answered. If that is common, raise max_tokens"
            raise Failure(Kind.REFUSED, cause)
        return noted

    def _read_calls(self, prompt: Prompt) -> tuple[Call, ...]:
        # Some servers number their calls from zero in every answer, and others refuse a history that repeats an id.
        taken = {"", *(call.id for each in prompt.messages if isinstance(each, Step) for call in each.calls)}
        calls: list[Call] = []
        for each in self.calls:
            name = re.sub(r"[^\w-]", "_", each.name, flags=re.ASCII)[:64] or "unnamed"  # it will be sent back
            arguments, error = _read_arguments("".join(each.arguments))
            fresh = each.id not in taken and each.id.isascii()
            calls.append(Call(name, arguments, each.id, error) if fresh else Call(name, arguments, error=error))
            taken.add(each.id)
        return tuple(calls)


def _read_arguments(text: str) -> tuple[Json, str]:
    try:
        arguments = json.loads(text.strip() or "null", strict=False)
        arguments = json.loads(whole_characters(json.dumps(arguments, ensure_ascii=False, allow_nan=False)))
    except (ValueError, RecursionError):
        return {}, "The arguments are not valid JSON."
    if arguments is None or isinstance(arguments, dict):
        return arguments or {}, ""
    return {}, "The arguments must be a JSON object."


def size_of(prompt: Prompt) -> int:
    """In bytes, without its images."""
    calls = [call.signature for each in prompt.messages if isinstance(each, Step) for call in each.calls]
    texts = [message.text for message in prompt.messages]
    return len(compact([prompt.system, prompt.functions, calls, texts]).encode(errors="replace"))

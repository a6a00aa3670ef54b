"""Tool calls that a model wrote into its text, because its server did not take them for calls."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from bot.domain.transcript import compact

MARKUP = ("[TOOL_CALLS]", "<|", "<｜", "<function", "<invoke")
JSON = ("{", "[{", "[\n", "[ {", "```", "`{")
NAME_KEYS = ("name", "tool", "tool_name", "function", "action")
ARGUMENT_KEYS = ("arguments", "parameters", "args", "input", "tool_input", "action_input")
WRAPPER_KEYS = ("tool_calls", "tool_call", "function_call", "function")
NAME_BEFORE = re.compile(r"([\w-]{1,64})(?:>|\(|\[ARGS\])?\s{0,9}\Z")  # look{…}, look({…}) or <function=look>{…}
STARTS_ANEW = re.compile(r"(?:(?<!\w)|(?!\w))")  # anywhere but within a word
DECODER = json.JSONDecoder(strict=False)


class Openings:
    """What a call can begin with. Ordinary text can too, so an opening only delays what follows it."""

    def __init__(self, tools: tuple[str, ...]) -> None:
        named = [form for name in tools for form in (f"{name}(", f"[{name}(", f"{name}{{", f"{name} {{", f"{name}\n{{")]
        every = [*MARKUP, *JSON, *named]
        self._pattern = re.compile(f"{STARTS_ANEW.pattern}(?:{'|'.join(map(re.escape, every))})")
        self._beginnings = {opening[:length] for opening in every for length in range(1, len(opening))}
        self._longest = max(map(len, self._beginnings))

    def find(self, text: str, before: str = "") -> int | None:
        found = self._pattern.search(before + text, len(before))
        return found.start() - len(before) if found else None

    def sure_length(self, text: str, before: str) -> int:
        """How much of a text that holds no opening can be shown, whatever comes next."""
        whole = before + text
        for start in range(max(len(before), len(whole) - self._longest), len(whole)):
            if whole[start:] in self._beginnings and STARTS_ANEW.match(whole, start):
                return start - len(before)
        return len(text)


openings = lru_cache(maxsize=64)(Openings)


def shows_a_call(text: str, tools: tuple[str, ...]) -> bool:
    """Whether it holds a call, be that broken, cut short, or to a tool that does not exist."""
    if not text:
        return False
    tool = "|".join(map(re.escape, tools)) or "(?!)"
    name_key, argument_key = "|".join(NAME_KEYS), "|".join(ARGUMENT_KEYS)
    signs = [
        r"\[TOOL_CALLS\]|<[|｜]\w|<function[=_]|<invoke name",
        r"'(tool_calls?|function_call)'\s*:",
        rf"'({name_key})'\s*:\s*'(functions\.)?({tool})'",  # {"name": "look"
        rf"'({name_key})'\s*:\s*'[\w.-]+'\s*,\s*'({argument_key})'\s*:",  # {"name": "invented", "arguments":
        rf"'({tool})'\s*:\s*\{{",  # {"look": {
        rf"\b({tool})(\s?\{{|\(\s*(\w+\s*=|[{{')]))",  # look{, look(item=, look("tea" or look()
    ]
    return bool(re.search("|".join(signs), text.replace('"', "'")))


def read_calls(text: str, tools: tuple[str, ...]) -> list[tuple[str, str]]:
    """The calls to these tools that are whole JSON: each tool, and its arguments."""
    calls: list[tuple[str, Any]] = []
    end = 0
    while (start := text.find("{", end)) >= 0:
        before = NAME_BEFORE.search(text[end:start][-100:])
        try:
            value, end = DECODER.raw_decode(text, start)
        except (ValueError, RecursionError):
            return []  # the others may be half of what was meant
        calls += [(before[1], value)] if before and before[1] in tools else _calls_in(value)
    return [
        (name, arguments if isinstance(arguments, str) else compact(arguments))
        for name, arguments in calls
        if name in tools
    ]


def _calls_in(value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, list):
        for each in value:
            yield from _calls_in(each)
    elif isinstance(value, dict):
        names = [value[key] for key in NAME_KEYS if isinstance(value.get(key), str)]
        arguments = [value[key] for key in ARGUMENT_KEYS if key in value]
        if names and (arguments or len(value) == 1):
            yield names[0].removeprefix("functions."), arguments[0] if arguments else {}
        else:
            yield from _calls_in([value[key] for key in WRAPPER_KEYS if key in value])

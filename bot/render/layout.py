"""Any JSON as Markdown that reads well on a phone."""

from typing import Any

from bot.render.markdown import escape


def lay_out(data: Any, note: str = "", *, whole: bool = False) -> str:
    return "\n\n".join(filter(None, ["\n".join(_lines(data)), escape(note)]))


def _lines(data: Any) -> list[str]:
    if not isinstance(data, dict | list):
        return [escape(" ".join(str(data).split()))]
    lines = []
    for key, value in data.items() if isinstance(data, dict) else enumerate(data, 1):
        inner = _lines(value)
        nested = isinstance(value, dict | list)
        lines += [f"- {escape(str(key))}:", *(f"  {line}" for line in inner)] if nested else [f"- {key}: {inner[0]}"]
    return lines

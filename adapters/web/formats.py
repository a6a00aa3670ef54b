"""How the templates write numbers, times and data."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from markupsafe import Markup

from adapters.web.markup import to_html
from store_api.transfer import is_url


def count(number: float) -> str:
    for size, unit in ((1e9, "B"), (1e6, "M"), (1e3, "k")):
        if number >= size * 0.9995:
            return f"{number / size:.3g}{unit}"
    return f"{number:.0f}"


def duration(ms: float) -> str:
    return f"{ms:.0f} ms" if ms < 1000 else f"{round(ms / 1000, 1):,g} s"


def moment(at: float, form: str = "%Y-%m-%d %H:%M:%S UTC") -> str:
    return time.strftime(form, time.gmtime(at))


def ago(at: float) -> str:
    seconds = time.time() - at
    for size, unit in ((86400, "d"), (3600, "h"), (60, "min")):
        if seconds >= size:
            return f"{seconds // size:.0f} {unit} ago"
    return "just now"


def minutes_since(at: float) -> float:
    return (time.time() - at) / 60


def indented(data: Any) -> str:
    """Data, or text that begins with a line of JSON, laid out for reading."""
    if not isinstance(data, str):
        return json.dumps(data, ensure_ascii=False, indent=2)
    line, gap, note = data.partition("\n")
    with suppress(ValueError, RecursionError):
        return indented(json.loads(line)) + gap + note if line.startswith(("{", "[")) else data
    return data


FILTERS: dict[str, Callable[..., object]] = {
    each.__name__: each for each in (count, duration, moment, ago, minutes_since, indented, is_url)
}
FILTERS["markdown"] = lambda text, images=(): Markup(to_html(text, images))

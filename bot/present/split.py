"""Cut a long message into parts, at natural breaks, losing nothing."""

from bot.present.markdown import FENCE

BREAKS = ("\n\n", "\n", ". ", " ")


def split(text: str, limit: int) -> list[str]:
    """Each part fits the limit, and closes and reopens any code fence that it cuts."""
    parts: list[str] = []
    opener, start = "", 0  # `opener` is the first line of a fence that is still open
    while start < len(text):
        room = limit - len(opener) - len(f"\n{FENCE}")
        window = _fitting(text[start : start + room], room)
        end = len(window) if start + len(window) == len(text) else _cut(window)
        piece = window[:end]
        whole = opener + piece
        at_line_start = start == 0 or text[start - 1] == "\n"
        for number, line in enumerate(piece.split("\n")):
            if line.startswith(FENCE) and (number or at_line_start):
                opener = "" if opener else f"{line}\n"
        parts.append(whole.removesuffix("\n") + f"\n{FENCE}" if opener else whole.strip("\n"))
        start += end
    return [part for part in parts if part.strip()]


def length(text: str) -> int:
    """As the strictest platform counts: an emoji may be two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def _fitting(window: str, room: int) -> str:
    while (over := length(window) - room) > 0:
        window = window[: -((over + 1) // 2)]
    return window


def _cut(window: str) -> int:
    """After the best break in the window's second half, and never inside a fence's own line."""
    ends = [at + len(mark) for mark in BREAKS if (at := window.rfind(mark, len(window) // 2)) >= 0]
    end = ends[0] if ends else len(window)
    line = window.rfind("\n", 0, end) + 1
    return line if line and window[line:end].startswith("`") else end

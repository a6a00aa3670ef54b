"""Leave out whole fields and whole items until JSON fits, and keep count of them."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from bot.domain.transcript import compact
from bot.locale import gettext, marked
from bot.tools.shrink.relevance import Question
from store_api.names import identifies_a_record

NAME = re.compile(r"(?i)(?:name|title|label)$")
ADDRESS = re.compile(r"https?://\S+")
BULKY = 240  # characters, for one field of an item that was not asked about
LEAST_SHARE = 120
IN_FULL = 3  # of the items asked about
LEADING = 3  # kept whatever was asked, since a list's order often answers the question
NAMED = 5


def size(value: Any) -> int:
    return len(compact(value))


def fits(value: Any, room: int) -> bool:
    return not plainly_exceeds(value, room) and size(value) <= room


def plainly_exceeds(value: Any, room: int) -> bool:
    """By its strings and its items' punctuation alone. Finding out reads only its beginning."""
    waiting = [value]
    while waiting and room >= 0:
        each = waiting.pop()
        if isinstance(each, str):
            room -= len(each)
        elif isinstance(each, dict | list):
            room -= 2 * len(each)
            if room >= 0:
                waiting += [*each, *each.values()] if isinstance(each, dict) else each
    return room < 0


SHOWING = marked("Showing {shown} of {total} {things}; {rest} left out.")
LEFT_OUT, MANY_LEFT_OUT = marked("Details left out: {names}."), marked("Details left out: {names} and more.")


@dataclass
class Fitter:
    question: Question
    counts: list[tuple[str, int, int]] = field(default_factory=list)  # a list's name, the items shown, and all
    fields: dict[str, None] = field(default_factory=dict)  # left out or shortened somewhere

    @property
    def partial(self) -> bool:
        return bool(self.counts)

    @property
    def note(self) -> str:
        longest = sorted(self.counts, key=lambda count: -count[2])[:NAMED]
        notes = [
            gettext(SHOWING, shown=shown, total=total, things=name[:40], rest=total - shown)
            for name, shown, total in longest
        ]
        if names := ", ".join(name[:40] for name in list(self.fields)[:NAMED]):
            notes.append(gettext(MANY_LEFT_OUT if len(self.fields) > NAMED else LEFT_OUT, names=names))
        return " ".join(notes)

    def fit(self, value: Any, room: int, name: str = "", ranked: bool = True) -> Any:
        if isinstance(value, str):
            return self._text(value, room, name)
        if _is_plain(value) or fits(value, room):
            return value
        if isinstance(value, list):
            return list(self._items(value, room, name, ranked).values())
        return self._record(value, room, name)

    def _text(self, text: str, room: int, name: str) -> str:
        if size(text) <= room:
            return text
        lines = text.splitlines()
        if len(lines) > 1 and max(map(len, lines)) < room // 2:
            return "\n".join(self._items(lines, room, f"lines of {name}" if name else "lines", True).values())
        head = text[: max(0, room - 3)]
        while size(head) > room - 1 and head:  # escapes take room too
            head = head[: len(head) * 3 // 4]
        head = head.rpartition(" ")[0] or head
        self.counts.append((f"characters of {name}" if name else "characters", len(head), len(text)))
        return f"{head}…"

    def _record(self, record: dict[str, Any], room: int, name: str) -> dict[str, Any]:
        """Small fields stay whole, and large ones share what is left."""
        sizes = {key: size(key) + size(value) + 2 for key, value in record.items()}
        has_a_long_key = any(size(key) > LEAST_SHARE for key in record)  # a key cannot be shortened
        if has_a_long_key or sum(min(each, LEAST_SHARE) for each in sizes.values()) > room:
            return self._entries(record, room, name)
        lengths = [len(each) for each in record.values() if isinstance(each, list) and each and _is_plain(each[0])]
        columns = len(set(lengths)) < len(lengths)  # parallel lists line up only if each keeps its head
        fitted, room = {}, room - 1
        for done, key in enumerate(sorted(record, key=sizes.__getitem__)):
            share = room // (len(record) - done)
            if sizes[key] <= share:
                fitted[key] = record[key]
            else:
                fitted[key] = self.fit(record[key], share - size(key) - 2, key, not columns)
            room -= size(key) + size(fitted[key]) + 2
        return {key: fitted[key] for key in record}

    def _entries(self, record: dict[str, Any], room: int, name: str) -> dict[str, Any]:
        """An object with too many keys to keep, such as products by id, loses them as a list loses items."""
        keys = sorted(record, key=lambda key: not (_identifies(key) and _is_plain(record[key])))
        pairs = self._items([[key, record[key]] for key in keys], room, f"entries of {name}" if name else "entries")
        return {pair[0]: pair[1] for pair in pairs.values() if len(pair) == 2 and pair[0] in record}

    def _items(self, items: list[Any], room: int, name: str, ranked: bool = True) -> dict[int, Any]:
        """The items to show, by position."""
        asked = []
        if ranked and not isinstance(items[0], int | float):
            asked = self.question.about([compact(item) for item in items], [_name(item) for item in items])
        order = dict.fromkeys([*asked[:IN_FULL], *range(min(LEADING, len(items))), *asked, *range(len(items))])
        kept: dict[int, Any] = {}
        left = room - 1
        for at in order:
            item, dropped = items[at], dict[str, None]()
            in_full = at in asked[:IN_FULL] and size(item) <= left // 2
            if len(items) > 1 and not in_full:
                item = self._brief(item, dropped)
            if size(item) >= left and (kept or left < LEAST_SHARE // 2):
                break
            self.fields |= dropped
            kept[at] = item if size(item) < left else self.fit(item, left - 1, name if _is_plain(item) else "")
            left -= size(kept[at]) + 1
        if len(kept) < len(items):
            self.counts.append((name or "items", len(kept), len(items)))
        return dict(sorted(kept.items()))

    def _brief(self, item: Any, dropped: dict[str, None]) -> Any:
        """An item without its bulky fields, except those that the question names."""
        if not isinstance(item, dict):
            return item
        brief = {}
        for key, value in item.items():
            if _identifies(key) or size(value) <= BULKY or _is_address(value):
                brief[key] = value
            elif isinstance(value, dict):
                brief[key] = self._brief(value, dropped)
            elif self.question.mentions(key):
                brief[key] = value
            elif isinstance(value, list) and all(isinstance(each, dict) for each in value):
                brief[key] = self._nested(key, value, dropped)
            else:
                dropped[key] = None
        return brief

    def _nested(self, key: str, records: list[dict[str, Any]], dropped: dict[str, None]) -> list[Any]:
        """The records inside an item, such as its variants or images: the first, and all if they are few and small."""
        briefs = [self._brief(each, dropped) for each in records[:NAMED]]
        if len(records) <= NAMED and size(briefs) <= 3 * BULKY and not any(map(_is_picture, records)):
            return briefs
        if len(records) == 1:
            return briefs
        dropped[f"further {key}"] = None
        return [briefs[0], f"and {len(records) - 1} more"]


def _is_plain(value: Any) -> bool:
    return not isinstance(value, dict | list)


def _is_address(value: Any) -> bool:
    return isinstance(value, str) and len(value) < 2_000 and bool(ADDRESS.fullmatch(value))


def _is_picture(record: dict[str, Any]) -> bool:
    return _is_address(record.get("src") or ("width" in record and record.get("url")))


@lru_cache(maxsize=1024)
def _identifies(key: str) -> bool:
    return identifies_a_record(key) or bool(NAME.search(key))


def _name(item: Any) -> str:
    if not isinstance(item, dict):
        return ""
    return " ".join(str(value) for key, value in item.items() if _is_plain(value) and _identifies(key))

"""Work out how to ask for a response's next page. A link is read for its query and never followed."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl

from bot.tools.apis.bind import typed
from bot.tools.apis.fields import items_in
from store_api.openapi.operation import Argument
from store_api.response import Response

NEXT_IN_HEADER = re.compile(r'<([^<>]+)>\s*;[^<]*?rel="?next\b')
# The names of a response's fields and headers, as `_plain` leaves them.
LINKS = ("next", "nexturl", "nextlink", "nextpageurl", "nexthref", "odatanextlink")
CURSORS = ("nextcursor", "nextpagetoken", "nexttoken", "endcursor", "next", "cursor")
TOTALS = ("total", "totalcount", "totalresults", "totalitems", "totalelements", "xtotalcount", "xtotal", "xwptotal")
PAGE_COUNTS = ("totalpages", "pagecount", "lastpage", "pages", "xtotalpages", "xwptotalpages")
PAGE_NUMBERS = ("page", "currentpage", "pagenumber", "pageindex", "number")
MORE = ("hasmore", "hasnext", "hasnextpage")
# The names of an operation's arguments.
CURSOR = ("cursor", "pagetoken", "nexttoken", "pagecursor", "after")
LAST_ID = ("startingafter",)
PAGE = ("page", "p", "pagenumber", "pagenum", "currentpage", "searchcriteriacurrentpage")
OFFSET = ("offset", "skip", "start", "pageoffset")
SIZE = ("limit", "perpage", "pagesize", "pagelimit", "maxresults", "searchcriteriapagesize")
USUAL_MOST = 100  # items a page


class Pager:
    """For one walk through one listing."""

    def __init__(self, free: list[Argument]) -> None:
        """`free` holds the arguments that a caller may set: a link cannot change any other."""
        self._in_query = {each.wire_name: each for each in free if each.location == "query"}
        self._free = {_plain(each.wire_name): each for each in free if each.location in ("query", "field")}
        self._starts_at_zero = False  # as Spring's pages do

    def from_start(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """The arguments without a page's number or an offset."""
        positions = {self._free[name].name for name in (*PAGE, *OFFSET) if name in self._free}
        return {name: value for name, value in arguments.items() if name not in positions}

    def largest_page(self) -> dict[str, int]:
        """The argument that asks for the most items at once, where the operation has pages. A store may refuse it."""
        if not (size := self._argument(SIZE)) or not self._argument((*PAGE, *OFFSET, *CURSOR, *LAST_ID)):
            return {}
        return {size.name: int(size.shape.keywords.get("maximum", USUAL_MOST))}

    def after(
        self, arguments: dict[str, Any], response: Response, earlier: int, walking: bool
    ) -> tuple[bool, dict[str, Any] | None]:
        """Whether more may follow this page, and the arguments that get the next, if any do.

        `earlier` counts the items on the pages before it. `walking` says that the caller will ask for the next page.
        """
        if not (found := items_in(response.data)) or not found[1]:
            return False, None
        path, items = found
        said = _said(response, path)
        change = self._from_link(response, said) or self._from_cursor(said)
        if change and arguments | change != arguments:
            return True, arguments | change

        page, offset, size = self._argument(PAGE), self._argument(OFFSET), self._argument(SIZE)
        number = _page_number(page, arguments, said) if page else 1
        if page and 0 in (number, page.default):
            self._starts_at_zero = True
        ordinal = number + 1 if self._starts_at_zero else number
        skipped = (_count(arguments.get(offset.name)) if offset else 0) or 0
        full = _count(arguments.get(size.name, size.default)) if size else None
        reached = len(items) + (skipped or earlier or (ordinal - 1) * (full or len(items)))
        pages, total = _count(_first(said, PAGE_COUNTS)), _count(_first(said, TOTALS))
        if isinstance(stated := _first(said, MORE), bool):
            more = stated
        elif pages is not None and not skipped:
            more = ordinal < pages
        elif total is not None and (page or offset or size):
            more = reached < total
        elif any(name in said for name in (*LINKS, *CURSORS)) or _next_link(response, said):
            more = bool(_first(said, CURSORS) or _next_link(response, said))
        else:
            # The reply gives no hint. A store may silently cap a page's size, so a walk ends only at an empty page.
            looks_full = len(items) == full if full else len(items) >= 10 and len(items) % 5 == 0
            more = bool(page or offset) and (walking or looks_full)

        if more and (last := self._argument(LAST_ID)) and isinstance(items[-1], dict) and "id" in items[-1]:
            return True, arguments | {last.name: items[-1]["id"]}
        if more and page and not skipped:
            return True, arguments | {page.name: number + 1}
        if more and offset:
            return True, arguments | {offset.name: skipped + len(items)}
        return more, None

    def _from_link(self, response: Response, said: dict[str, Any]) -> dict[str, Any]:
        query = parse_qsl(_next_link(response, said).partition("?")[2].partition("#")[0])
        known = [(self._in_query[name], value) for name, value in query if name in self._in_query]
        return {each.name: typed(value, each.shape) for each, value in known if each.shape.type != "array"}

    def _from_cursor(self, said: dict[str, Any]) -> dict[str, Any]:
        argument, cursor = self._argument(CURSOR), _first(said, CURSORS)
        usable = isinstance(cursor, str | int) and "://" not in str(cursor) and _first(said, MORE) is not False
        return {argument.name: cursor} if argument and cursor and usable else {}

    def _argument(self, names: tuple[str, ...]) -> Argument | None:
        argument: Argument | None = _first(self._free, names)
        return argument


def total_of(response: Response) -> int | None:
    """How many items the store says there are, on all pages."""
    found = items_in(response.data)
    return _count(_first(_said(response, found[0]), TOTALS)) if found else None


def _page_number(page: Argument, arguments: dict[str, Any], said: dict[str, Any]) -> int:
    """Where neither the call nor the document gives one, this is the first page, and only its reply can say 0."""
    if (number := arguments.get(page.name, page.default)) is not None:
        return _count(number) or 0
    return 0 if _count(_first(said, PAGE_NUMBERS)) == 0 else 1


def _next_link(response: Response, said: dict[str, Any]) -> str:
    header = NEXT_IN_HEADER.search(", ".join(text for name, text in response.headers.items() if name.lower() == "link"))
    return header[1] if header else str(_first(said, LINKS) or "")


def _said(response: Response, path: tuple[str, ...]) -> dict[str, Any]:
    """What the headers and the wrappers around the items say, the innermost last."""
    said: dict[str, Any] = {_plain(name): value for name, value in response.headers.items()}
    wrapper = response.data
    for key in path:
        beside = [each for name, each in wrapper.items() if name != key and isinstance(each, dict)]
        for record in (*beside, wrapper):
            said |= {
                _plain(name): each.get("href") if isinstance(each, dict) else each for name, each in record.items()
            }
        wrapper = wrapper[key]
    return said


def _first(values: Mapping[str, Any], names: tuple[str, ...]) -> Any:
    return next((values[name] for name in names if values.get(name) is not None), None)


def _count(value: Any) -> int | None:
    return int(value) if re.fullmatch(r"[0-9]{1,15}", str(value)) else None


def _plain(name: str) -> str:
    return re.sub(r"[^a-z]", "", name.lower())

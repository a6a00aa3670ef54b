"""What a store answered, as data."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import dataclass
from http.client import responses as phrases
from typing import Any

import aiohttp

from store_api.decode import decoded
from store_api.media import is_json
from store_api.parse import parse_json
from store_api.transfer import read_body

ON_THE_LOOP = 200_000  # characters; more are parsed on a thread
PAGE = re.compile(r"\s*<(!doctype html|html|head|body|br|div|h1)\b", re.IGNORECASE)
TEXTUAL = re.compile(r"^text/|xml$|yaml$|json|javascript$|urlencoded$")
SHORTEST_CREDENTIAL = 12  # anything shorter could be ordinary data
HIDDEN = "[hidden]"
A_FILE = "A file of type"
WEB_PAGE, BROKEN_JSON, BROKEN_XML = "a web page", "broken JSON", "broken XML"


@dataclass(frozen=True)
class Response:
    status: int
    headers: Mapping[str, str]  # their names match in any case
    data: Any  # JSON (made of XML too), text, or None for an empty body
    size: int = 0  # of the body, in bytes
    flaw: str = ""  # WEB_PAGE, BROKEN_JSON or BROKEN_XML, when the body is that

    @property
    def status_in_words(self) -> str:
        return f"The store answered {self.status} {phrases.get(self.status, '')}".strip() + "."

    @property
    def is_a_file(self) -> bool:
        """Whether the body was binary. `data` is then our own sentence about it."""
        return isinstance(self.data, str) and self.data.startswith(A_FILE)


async def read_response(response: aiohttp.ClientResponse, limit: int, credential: str) -> Response:
    """An echo of the credential is removed: a token that was fetched at run time is known to no later filter."""
    body = await read_body(response, limit)
    kind = response.content_type
    text = decoded(body, response.charset)
    if len(credential) >= SHORTEST_CREDENTIAL:
        text = text.replace(credential, HIDDEN)
    data, flaw = await asyncio.to_thread(_data, text, kind) if len(text) > ON_THE_LOOP else _data(text, kind)
    return Response(response.status, response.headers, data, len(body), flaw)


def _data(text: str, kind: str) -> tuple[Any, str]:
    start = text[:1000].lstrip()
    if not text or text.isspace():
        return None, ""
    # Many stores label their JSON as HTML or as plain text.
    if is_json(kind) or start.startswith(("{", "[")):
        try:
            return parse_json(text), ""
        except ValueError:
            if is_json(kind) and start.startswith(("{", "[", "<")):
                return text, WEB_PAGE if start.startswith("<") else BROKEN_JSON
    is_xml = start.startswith("<?xml") or (kind.endswith("xml") and start.startswith("<"))
    if is_xml and "<html" not in start.lower():
        from store_api.parse_xml import parse_xml  # few stores speak it

        try:
            return parse_xml(text), ""
        except ValueError:
            return text, BROKEN_XML
    if is_xml or PAGE.match(start) or (kind == "text/html" and "<" in start):
        return text, WEB_PAGE
    if TEXTUAL.search(kind) or not re.search("[\x00\ufffd]", start):
        return text, ""
    return f"{A_FILE} {kind}, which cannot be shown here.", ""

"""Fetch a document and the files that it refers to, and join each `$ref` that an operation uses to its target."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urldefrag, urljoin, urlsplit
from urllib.request import url2pathname

import aiohttp

from store_api.decode import decoded
from store_api.errors import DocumentError
from store_api.openapi.nodes import Link, Node, table
from store_api.parse import parse_json, parse_yaml
from store_api.transfer import TooLarge, read_body, same_origin

MOST_BYTES = 64 * 2**20  # of all of a document's files together
MOST_FILES = 5_000
LONGEST_CHAIN = 50  # of pointers that lead through other pointers
DOWNLOAD_SECONDS = 60
NAMING = {"properties", "responses", "headers", "content", "examples"}  # their keys are the author's own names
# A `$ref` under these keys is data, or in a part that is never used, so it is not followed.
LITERAL = {"example", "default", "enum", "const", "value", "description", "callbacks", "links", "externalDocs"}


@dataclass
class Document:
    address: str  # a URL, file: or http(s):
    headers: Mapping[str, str] = field(default_factory=dict)
    home: str = ""  # the one origin that may see the headers
    warnings: list[str] = field(default_factory=list)
    _files: dict[str, Any] = field(default_factory=dict)
    _seen: set[int] = field(default_factory=set)
    _bytes: int = 0

    async def read(self) -> Any:
        """Raises OSError or ValueError, with the cause alone."""
        return await self._read(self.address)

    async def link(self, root: Node) -> None:
        self._files[self.address] = root
        paths = root.get("paths")
        schemes = [table(root.get("components")).get("securitySchemes"), root.get("securityDefinitions")]
        for where, node in [*(paths.items() if isinstance(paths, dict) else ()), ("security", schemes)]:
            if not where.startswith("x-"):
                await self._link_under(paths if where == "$ref" else node, where)

    async def _link_under(self, start: Any, where: str) -> None:
        stack = [(start, self.address, False)]
        while stack:
            node, address, naming = stack.pop()
            if not isinstance(node, dict | list) or id(node) in self._seen:
                continue
            self._seen.add(id(node))
            if isinstance(node, list):
                if not naming:
                    stack += [(each, address, False) for each in node]
                continue
            for key, value in node.items():
                if isinstance(value, dict | list) and (naming or not (key in LITERAL or key.startswith("x-"))):
                    stack.append((value, address, not naming and key in NAMING))
            if isinstance(node.get("$ref"), str):
                link = node["$ref"] = Link(node["$ref"])
                try:
                    link.target, address = await self._find(link, address)
                    stack.append((link.target, address, naming))
                except (LookupError, OSError, ValueError) as error:
                    self.warnings.append(f"{where}: the $ref {link[:200]!r} is left out: {error}.")

    async def _find(self, reference: str, base: str, hops: int = 0) -> tuple[Any, str]:
        address, pointer = (base, reference[1:]) if reference[:1] == "#" else urldefrag(urljoin(base, reference))
        if address not in self._files:
            if not (_is_local(address) if _is_local(self.address) else same_origin(address, self.address)):
                raise LookupError("it is on another host, and those are never fetched")
            if len(self._files) >= MOST_FILES:
                raise DocumentError(f"The document has more than {MOST_FILES:,} files. Bundle it into one.")
            self._files[address] = None  # a file that fails is tried once
            self._files[address] = await self._read(address)
        node = self._files[address]
        for step in unquote(pointer).removeprefix("/").split("/") if pointer.strip("/") else ():
            step = step.replace("~1", "/").replace("~0", "~")
            if isinstance(node, dict) and step not in node and "$ref" in node and hops < LONGEST_CHAIN:
                node, address = await self._find(str(node["$ref"]), address, hops + 1)
            if isinstance(node, list):
                node = {str(index): each for index, each in enumerate(node)}
            node = node.get(step) if isinstance(node, dict) else None
        if node is None:
            raise LookupError("it points at nothing")
        return node, address

    async def _read(self, address: str) -> Any:
        room = MOST_BYTES - self._bytes
        try:
            body = _read_file(address, room) if _is_local(address) else await self._download(address, room)
        except TooLarge:
            raise DocumentError(
                f"The document is too large: the limit is {MOST_BYTES // 2**20} MB. Keep only the paths that you need."
            ) from None
        self._bytes += len(body)
        return await asyncio.to_thread(_parse, decoded(body))

    async def _download(self, address: str, room: int) -> bytes:
        is_root = not self._files

        async def guard(request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
            if not is_root and not same_origin(request.url, self.address):
                raise ValueError("it redirects to another host")
            if same_origin(request.url, self.home):
                request.headers.update(self.headers)
            return await send(request)

        timeout = aiohttp.ClientTimeout(total=DOWNLOAD_SECONDS, sock_connect=10, sock_read=20)
        try:
            async with aiohttp.request("GET", address, timeout=timeout, middlewares=[guard]) as response:
                if not response.ok:
                    raise OSError(f"the server answered {response.status}")
                if is_root:
                    self.address = str(response.url)
                return await read_body(response, room)
        except TimeoutError:
            raise OSError("the server took too long") from None
        except aiohttp.ClientError:
            raise OSError("the server cannot be reached") from None


def _is_local(address: str) -> bool:
    return address.startswith("file:///") and not address.startswith("file:////")  # the latter is a network share


def _read_file(address: str, room: int) -> bytes:
    path = Path(url2pathname(urlsplit(address).path))
    if not path.is_file():
        raise OSError("there is no such file")
    if path.stat().st_size > room:
        raise TooLarge
    return path.read_bytes()


def _parse(text: str) -> Any:
    if text.lstrip().startswith("{"):
        try:
            return parse_json(text)
        except ValueError:
            pass  # YAML may begin with a brace too
    return parse_yaml(text, MOST_BYTES)

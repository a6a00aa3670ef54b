"""Invented shops, each a file: its operations, their data, and model-labelled questions.

An argument that ends in `!` is required. Bars part the questions, and the operations that would each be right.
`fact` labels what the persona or the knowledge files answer; `none`, what this shop cannot answer.
"""

import json
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from aiohttp import web

from bot.settings import Settings
from bot.settings.load import parse_settings
from tests.fakes.server import serving

FOLDER = Path(__file__).parent
Shop = dict[str, Any]


def read_shops(group: str) -> dict[str, Shop]:
    return {path.stem: yaml.safe_load(path.read_bytes()) for path in sorted((FOLDER / group).glob("*.yaml"))}


def questions(shop: Shop) -> list[tuple[str, str]]:
    """Each question with its label."""
    return [(text.strip(), label) for label, texts in shop["questions"].items() for text in texts.split("|")]


def small_talk() -> list[str]:
    return (FOLDER / "small-talk.txt").read_text(encoding="utf-8").splitlines()


@asynccontextmanager
async def running(shop: Shop, more: str = "") -> AsyncIterator[Settings]:
    """Serve the shop on loopback, and yield the settings of a bot that opens all of it to customers."""
    app = web.Application()
    for label, entry in shop["operations"].items():
        method, path = label.split()
        app.router.add_route(method, path, _answering(entry.get("data", {"id": 1})))
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "openapi.json").write_text(json.dumps(document(shop)), encoding="utf-8")
        (folder / "knowledge").mkdir()
        for file, text in shop.get("knowledge", {}).items():
            (folder / "knowledge" / file).write_text(text, encoding="utf-8")
        async with serving(app) as url:
            yield parse_settings(_config(shop, url) + more, folder, {})


def document(shop: Shop) -> dict[str, Any]:
    paths: dict[str, dict[str, Any]] = {}
    for label, entry in shop["operations"].items():
        method, path = label.split()
        said = {
            "operationId": entry.get("id"),
            "summary": entry.get("summary"),
            "description": entry.get("description"),
        }
        operation = {key: value for key, value in said.items() if value}
        places = {
            "path": {f"{name}!": "string" for name in re.findall(r"{(\w+)}", path)},
            "query": entry.get("query", {}),
        }
        operation["parameters"] = [
            {"name": name.rstrip("!"), "in": place, "required": "!" in name, "schema": _argument(kind)}
            for place, arguments in places.items()
            for name, kind in arguments.items()
        ]
        if body := entry.get("body"):
            properties = {name.rstrip("!"): _argument(kind) for name, kind in body.items()}
            schema = {"type": "object", "properties": properties, "required": [n[:-1] for n in body if "!" in n]}
            operation["requestBody"] = {"required": True, "content": {"application/json": {"schema": schema}}}
        content = {"application/json": {"schema": _schema(entry.get("data"))}} if shop.get("schemas") else {}
        operation["responses"] = {"200": {"description": "OK", "content": content}}
        paths.setdefault(path, {})[method.lower()] = operation
    return {"openapi": "3.0.3", "info": {"title": "Shop", "version": "1"}, "paths": paths}


def _config(shop: Shop, url: str) -> str:
    bind = 'bind = { customer_id = "{user.id}" }' if "customer_id" in str(shop["operations"]) else ""
    examples = "".join(
        f'[apis.shop.operations."{label}"]\nexamples = {json.dumps(entry["examples"])}\n'
        for label, entry in shop["operations"].items()
        if "examples" in entry
    )
    return f"""
        [persona]
        description = {json.dumps(shop["description"])}
        facts = {json.dumps(shop.get("facts", []))}
        [knowledge]
        folder = "knowledge"
        [tools]
        enabled = {json.dumps(shop.get("tools", []))}
        weather = {{ geocoding_url = "{url}/no-weather", forecast_url = "{url}/no-weather" }}
        [apis.shop]
        spec = "openapi.json"
        base_url = "{url}"
        public = {json.dumps(list(shop["operations"]))}
        {bind}
        {examples}
    """


def _answering(data: Any) -> Callable[[web.Request], Awaitable[web.Response]]:
    async def answer(request: web.Request) -> web.Response:
        return web.json_response(data)

    return answer


def _argument(kind: str | list[str]) -> dict[str, Any]:
    return {"type": "string", "enum": kind} if isinstance(kind, list) else {"type": kind}


def _schema(data: Any) -> dict[str, Any]:
    if isinstance(data, dict):
        return {"type": "object", "properties": {key: _schema(value) for key, value in data.items()}}
    if isinstance(data, list):
        return {"type": "array", "items": _schema(data[0]) if data else {}}
    return {"type": {bool: "boolean", int: "number", float: "number"}.get(type(data), "string")}

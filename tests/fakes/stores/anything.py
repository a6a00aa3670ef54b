"""A store whose operations and answers each test makes up, with a model that makes whatever calls it is told to."""

import inspect
import json
import re
from contextlib import asynccontextmanager
from dataclasses import dataclass

from aiohttp import web

from tests.chat import chatting
from tests.fakes.model import Says, scripted_model
from tests.fakes.server import serving

TEXT, WHOLE = {"type": "string"}, {"type": "integer"}


def record(**fields):
    return {"type": "object", "properties": fields}


def endpoint(name, label, answer=None, query=None, header=None, body=None):
    """`answer` is JSON, or a function from a Seen to JSON or to a response."""
    method, path = label.split()
    places = {"path": dict.fromkeys(re.findall(r"{(\w+)}", path), TEXT), "query": query or {}, "header": header or {}}
    parameters = [
        {"name": each, "in": place, "required": place == "path", "schema": schema}
        for place, schemas in places.items()
        for each, schema in schemas.items()
    ]
    node = {"operationId": name, "parameters": parameters, "responses": {}}
    node |= {"requestBody": {"content": {"application/json": {"schema": record(**body)}}}} if body else {}
    return method, path, node, {"ok": True} if answer is None else answer


@dataclass
class Seen:
    label: str
    path: dict
    query: dict
    headers: dict
    body: dict


def obedient(request):
    """The user's last line is a list of calls. Once they are made, it repeats their results."""
    if request.results:
        return "\n".join(request.results)
    orders = request.question.splitlines()[-1]
    return Says(calls=json.loads(orders)) if orders.startswith("[") else "Hello."


@asynccontextmanager
async def store_of(folder, endpoints, routes=()):
    """Yield the start of its [apis.shop] table, and the requests that it gets."""
    app, paths, seen = web.Application(), {}, []

    def serve(label, answer):
        async def handle(request):
            body = await request.json() if request.can_read_body else {}
            seen.append(Seen(label, dict(request.match_info), dict(request.query), request.headers, body))
            data = answer(seen[-1]) if callable(answer) else answer
            data = await data if inspect.isawaitable(data) else data
            return data if isinstance(data, web.Response) else web.json_response(data)

        return handle

    for method, path, node, answer in endpoints:
        paths.setdefault(path, {})[method.lower()] = node
        app.router.add_route(method, path, serve(f"{method} {path}", answer))
    app.add_routes(routes)
    (folder / "shop.json").write_text(json.dumps({"openapi": "3.1.0", "info": {"title": "Shop"}, "paths": paths}))
    async with serving(app) as url:
        yield url, seen


@asynccontextmanager
async def shop(folder, endpoints, table='public = ["*"]', routes=(), **environment):
    """A chat with the real core. In `table`, URL is the store's address."""
    async with store_of(folder, endpoints, routes) as (url, seen), scripted_model(obedient) as model:
        config = f'[apis.shop]\nspec = "shop.json"\nbase_url = "URL"\n{table}'.replace("URL", url) + model.config
        async with chatting(folder, config + "[limits]\nmessages_per_minute = 1000", **environment) as chat:

            async def do(tool, arguments=None, *more, **details):
                """Have the model make calls, and return the reply."""
                calls = [[tool, each or {}] for each in (arguments, *more)]
                return await chat.say(json.dumps(calls), **details)

            async def result(tool, arguments=None, **details):
                """What the model was told of one call."""
                await do(tool, arguments, **details)
                return model.requests[-1].results[0]

            chat.seen, chat.model, chat.do, chat.result, chat.config = seen, model, do, result, config
            chat.tools = {tool.name: tool for tool in chat.bot.catalogue}
            yield chat


def stored(folder):
    """Every byte of the database, as text."""
    return b"".join(file.read_bytes() for file in folder.glob("scoopsie.db*")).decode(errors="ignore")

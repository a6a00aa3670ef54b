"""Small documents, and a store that records what it is sent."""

from contextlib import asynccontextmanager
from dataclasses import dataclass

from aiohttp import web

from store_api.openapi.client import Client
from store_api.openapi.document import Document
from store_api.openapi.load import read_api
from tests.fakes.server import serving

TEXT, NUMBER = {"type": "string"}, {"type": "integer"}


def document(paths, schemas=None, **rest):
    components = {"schemas": schemas or {}} | rest.pop("components", {})
    return {"openapi": "3.0.3", "info": {"title": "Shop"}, "paths": paths, "components": components} | rest


async def api_from(root, base_url=""):
    """As `load_api` would read this document from a file."""
    linked = Document("")
    await linked.link(root)
    return read_api(root, base_url, "", linked.warnings)


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def record(*required, **properties):
    return {"type": "object", "properties": properties} | ({"required": list(required)} if required else {})


def parameter(name, place="query", schema=TEXT, **rest):
    return {"name": name, "in": place, "schema": schema} | rest


def body(schema, media_type="application/json", **rest):
    return {"requestBody": {"required": True, "content": {media_type: {"schema": schema} | rest}}}


async def posting(schema, **schemas):
    """The arguments of an operation with this body."""
    api = await api_from(document({"/things": {"post": body(schema)}}, schemas))
    return api.operations[0].arguments


@dataclass
class Seen:
    method: str
    target: str  # the path and query, as they were on the wire
    headers: dict
    body: bytes


@dataclass
class Store:
    url: str
    seen: list
    api: object = None
    client: Client = None

    async def send(self, arguments=None, index=0, **options):
        return await self.client.send(self.api.operations[index], arguments or {}, **options)


@asynccontextmanager
async def recording(*answers):
    """Each answer is an async handler. The last one serves all further requests."""
    seen = []

    async def handle(request):
        seen.append(Seen(request.method, request.raw_path, request.headers, await request.read()))
        return await (answers[min(len(seen), len(answers)) - 1] if answers else says({"ok": True}))(request)

    app = web.Application()
    app.router.add_route("*", r"/{rest:[\s\S]*}", handle)
    async with serving(app) as url:
        yield Store(url, seen)


@asynccontextmanager
async def store(root, *answers, **options):
    async with recording(*answers) as found:
        found.api = await api_from(root, found.url)
        async with Client(found.api, **options) as found.client:
            yield found


def says(data=None, status=200, headers=None, **raw):
    async def answer(request):
        if raw:
            return web.Response(status=status, headers=headers, **raw)
        return web.json_response(data, status=status, headers=headers)

    return answer


async def sent(operation, arguments, method="get", path="/things", **rest):
    """What the store sees of one call."""
    async with store(document({path: {method: operation}}, **rest)) as shop:
        await shop.send(arguments)
        return shop.seen[0]

"""Web search, through Serper or a SearXNG server."""

from aiohttp import ClientSession

from bot.domain.errors import SetupError
from bot.locale import marked
from bot.settings import Settings
from bot.tools.service import Service
from bot.tools.tool import Output, Request, Tool, object_schema

EXAMPLES = ("search the web for", "google it", "look this up online", "find it on the internet")


def build(settings: Settings, session: ClientSession) -> Tool:
    own, service = settings.tools.search, Service(marked("The search service"), session)
    key = settings.environment.get("SERPER_API_KEY")
    if not (own.searxng_url or key):
        raise SetupError("The search tool has no service. Set SERPER_API_KEY, or searxng_url under [tools.search].")

    async def run(request: Request) -> Output:
        query = request.arguments["query"]
        if own.searxng_url:
            url = f"{own.searxng_url.rstrip('/').removesuffix('/search')}/search"
            answer = await service.ask("GET", url, params={"q": query, "format": "json"})
            found, fields = answer.get("results"), ("title", "url", "content")
        else:
            body = {"q": query, "num": own.results}
            answer = await service.ask("POST", own.serper_url, json=body, headers={"X-API-KEY": key})
            found, fields = answer.get("organic"), ("title", "link", "snippet")
        pages = (found or [])[: own.results]
        return Output([dict(zip(("title", "link", "snippet"), map(page.get, fields), strict=True)) for page in pages])

    parameters = object_schema(["query"], query={"type": "string", "minLength": 1, "maxLength": 400})
    description = "Search the web. Answer with links to the pages."
    origin = own.searxng_url or own.serper_url
    return Tool(
        "search", description, parameters, run, marked("Search the web"), public=True, origin=origin, examples=EXAMPLES
    )

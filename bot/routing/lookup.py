"""The tool with which a model searches the knowledge, when the router sent it none that answers."""

from collections.abc import Callable, Sequence

from bot.locale import marked
from bot.routing.route import Passage
from bot.tools.tool import Output, Request, Tool, object_schema

LOOK_UP = "search_knowledge"


def lookup_tool(search: Callable[[str], Sequence[Passage]], has_knowledge: Callable[[], bool]) -> Tool:
    async def run(request: Request) -> Output:
        found: dict[str, list[str]] = {}  # by source, the best first
        for passage in search(request.arguments["query"]):
            found.setdefault(passage.source, []).append(passage.text)
        return Output(found) if found else Output(note="Nothing was found.")

    return Tool(
        LOOK_UP,
        "Search the store's policies and help pages, if the facts do not answer.",
        object_schema(["query"], query={"type": "string"}),
        run,
        marked("Search the shop's information"),
        public=True,
        when=lambda conversation: has_knowledge(),
    )

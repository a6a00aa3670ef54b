"""Which tools the model is shown in full, and how it reaches the others."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from bot.apis.tools import BRIEF_SCHEMA_BYTES
from bot.conversation import Conversation
from bot.route.route import Offer, Route
from bot.tools.tool import Output, Request, Tool, ToolError, object_schema
from bot.transcript import By, Outcome, compact
from store_api.schema import is_trimmed, look_up

MOST_OPERATIONS = 12
MOST_OTHERS = 8  # tools that belong to no API
KEPT_IN_USE = 4  # of the places, for tools from the last turns
TURNS_IN_USE = 3
FOUND = 6
INDEX_CHARACTERS = 2_000
FIND, DETAILS = "find_tools", "describe_arguments"

Search = Callable[[Conversation, str], Sequence[Tool]]


class Offers:
    def __init__(self, catalogue: Sequence[Tool], search: Search) -> None:
        self._catalogue, self._search = {tool.name: tool for tool in catalogue}, search
        self._is_trimmed = cache(_is_trimmed)
        self._find = Tool(
            FIND,
            "Get more tools, by name or by what they do. You can then call them.",
            object_schema(["query"], query={"type": "string"}),
            self._run_find,
            "Look for the right tool",
            public=True,
            when=lambda talk: not is_small(self._usable(talk)),
        )
        self._details = Tool(
            DETAILS,
            "Get a tool's full schema, or the part at a dotted path.",
            object_schema(["tool"], tool={"type": "string"}, path={"type": "string"}),
            self._run_details,
            "Look up a tool's arguments",
            public=True,
            when=lambda talk: any(map(self._is_trimmed, self._usable(talk))),
        )
        self.tools = [self._find, self._details]

    def offer(self, talk: Conversation, route: Route) -> Offer:
        usable = self._usable(talk)
        chosen = usable if is_small(usable) else self._choose(talk, route, usable)
        others = " ".join(tool.name for tool in usable if tool not in chosen)
        tools = [tool for tool in self._catalogue.values() if tool in chosen or _is_due(tool, talk)]
        tools += [self._find] * bool(others) + [self._details] * any(map(self._is_trimmed, chosen))
        index = f"{FIND} also has: {others}" if 0 < len(others) <= INDEX_CHARACTERS else ""
        return Offer(tuple(tools), index)

    def _choose(self, talk: Conversation, route: Route, usable: list[Tool]) -> list[Tool]:
        """What this turn has found or called, then what the last turns used, then the best ranked."""
        now = [name for each in reversed(talk.turn.outcomes) if each.by is not By.ROUTER for name in _names(each)]
        earlier = talk.history[: -TURNS_IN_USE - 1 : -1]
        before = [each.call.tool for turn in earlier for each in reversed(turn.outcomes) if each.by is not By.ROUTER]
        before += [name for turn in earlier[:1] for name in turn.route[:2]]
        allowed = set(usable)

        def tools(names: Iterable[str]) -> list[Tool]:
            return [tool for name in dict.fromkeys(names) if (tool := self._catalogue.get(name)) and tool in allowed]

        first = [*tools(now)[: MOST_OPERATIONS - KEPT_IN_USE], *route.ranked[:2], *tools(before)[:KEPT_IN_USE]]
        ranked = dict.fromkeys([*first, *route.ranked])
        operations = [tool for tool in ranked if tool.operation]
        return operations[:MOST_OPERATIONS] + [tool for tool in ranked if not tool.operation][:MOST_OTHERS]

    def _usable(self, talk: Conversation) -> list[Tool]:
        return [tool for tool in self._catalogue.values() if not tool.when and talk.rights.allow(tool)]

    async def _run_find(self, request: Request) -> Output:
        query, talk = request.arguments["query"], request.talk
        words = set(query.replace(",", " ").split())
        named = [
            tool
            for tool in self._usable(talk)
            if query.strip() in (tool.name, tool.label)
            or (tool.name in words and not (tool.name.isalpha() and tool.name.islower()))
        ]
        found = list(dict.fromkeys([*named, *self._search(talk, query)]))[:FOUND]
        return Output({tool.name: tool.title for tool in found})

    async def _run_details(self, request: Request) -> Output:
        name, path = request.arguments["tool"], request.arguments.get("path", "")
        tool = self._catalogue.get(name)
        if tool not in self._usable(request.talk) or tool is None:
            raise ToolError(f"There is no tool {name[:64]} that you may use.")
        try:
            # As text, or shrinking would take the schema's keywords for noise.
            return Output(compact(look_up(tool.operation.arguments, path) if tool.operation else tool.parameters))
        except LookupError as error:
            raise ToolError(str(error)) from None


def is_small(tools: Sequence[Tool]) -> bool:
    operations = sum(tool.operation is not None for tool in tools)
    return operations <= MOST_OPERATIONS and len(tools) - operations <= MOST_OTHERS


def _is_due(tool: Tool, talk: Conversation) -> bool:
    return bool(tool.when and talk.rights.allow(tool) and tool.when(talk))


def _names(outcome: Outcome) -> list[str]:
    data = outcome.result.data
    return list(data) if outcome.call.tool == FIND and isinstance(data, dict) else [outcome.call.tool]


def _is_trimmed(tool: Tool) -> bool:
    return bool(
        tool.operation
        and is_trimmed(tool.operation.arguments, BRIEF_SCHEMA_BYTES)
        and (is_trimmed(tool.operation.arguments) or len(compact(tool.parameters)) <= BRIEF_SCHEMA_BYTES)
    )

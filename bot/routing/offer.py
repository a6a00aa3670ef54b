"""Which tools the model is shown in full, and how it reaches the others."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache

from bot.domain.transcript import By, Outcome, Turn, compact
from bot.routing.route import Offer, Route
from bot.tools.apis.tools import BRIEF_SCHEMA_BYTES
from bot.tools.conversation import Conversation
from bot.tools.tool import Output, Request, Tool, ToolError, object_schema
from store_api.openapi.schema import is_trimmed, look_up

MOST_OPERATIONS = 12
MOST_OTHERS = 8  # tools that belong to no API
KEPT_IN_USE = 4  # of the places, for tools from the last turns
TURNS_IN_USE = 3
FOLLOWING = 5  # for the reads that take what the last call yielded
LEADING = 4  # the operations whose optional arguments are described too
FOUND = 5
INDEX_CHARACTERS = 1_200
FIND, DETAILS = "find_tools", "describe_arguments"

Search = Callable[[Conversation, str], Sequence[Tool]]
Onward = Callable[[Tool], Iterable[object]]


class Offers:
    def __init__(self, catalogue: Sequence[Tool], search: Search, onward: Onward) -> None:
        self._catalogue, self._search, self._onward = {tool.name: tool for tool in catalogue}, search, onward
        self._is_trimmed, self._terse = cache(_is_trimmed), cache(_terse)
        self._find = Tool(
            FIND,
            "Get more tools, by name or by what they do. You can then call them.",
            object_schema(["query"], query={"type": "string"}),
            self._run_find,
            "Look for the right tool",
            public=True,
            when=lambda conversation: not is_small(self._usable(conversation)),
        )
        self._details = Tool(
            DETAILS,
            "Get a tool's full schema, or the part at a dotted path.",
            object_schema(["tool"], tool={"type": "string"}, path={"type": "string"}),
            self._run_details,
            "Look up a tool's arguments",
            public=True,
            when=lambda conversation: any(tool.operation for tool in self._usable(conversation)),
        )
        self.tools = [self._find, self._details]

    def offer(self, conversation: Conversation, route: Route) -> Offer:
        usable = self._usable(conversation)
        due = [
            tool
            for tool in self._catalogue.values()
            if tool.when and conversation.rights.allow(tool) and tool.when(conversation)
        ]
        if is_small(usable):
            return Offer((*usable, *due, *[self._details] * any(map(self._is_trimmed, usable))))

        leading, rest = self._choose(conversation, route, usable)
        # A result with a note may want its next page, which only the whole schema can ask for.
        called = {
            each.call.tool
            for turn in (*conversation.history[-1:], conversation.turn)
            for each in turn.outcomes
            if each.result.note
        }
        tools = [
            tool if tool in leading or tool.name in called else self._terse(tool)
            for tool in usable
            if tool in leading or tool in rest
        ]
        tools += [*due, self._find, *[self._details] * any(map(self._is_trimmed, leading + rest))]
        others = " ".join(tool.name for tool in usable if tool not in leading and tool not in rest)
        return Offer(tuple(tools), f"{FIND} also has: {others}" if len(others) <= INDEX_CHARACTERS else "")

    def _choose(self, conversation: Conversation, route: Route, usable: list[Tool]) -> tuple[list[Tool], list[Tool]]:
        """What this turn has found or called, what follows from that, what the last turns used, the best ranked."""
        allowed = set(usable)

        def tools(names: Iterable[str]) -> list[Tool]:
            return [tool for name in dict.fromkeys(names) if (tool := self._catalogue.get(name)) and tool in allowed]

        made, earlier = _asked_for(conversation.turn), conversation.history[: -TURNS_IN_USE - 1 : -1]
        now = tools(name for each in made for name in _names(each))[: MOST_OPERATIONS - KEPT_IN_USE]
        before = [each.call.tool for turn in earlier for each in _asked_for(turn)]
        before += [name for turn in earlier[:1] for name in turn.route[:2]]
        onward = {thing for tool in now[:1] for thing in self._onward(tool)}
        following = [tool for tool in route.ranked if tool in onward and not tool.write][:FOLLOWING]
        # The store's own tools are always offered.
        first = [*now[:1], *route.ranked[:2], *now, *following, *tools(before)[:KEPT_IN_USE]]
        ranked = dict.fromkeys([*(tool for tool in usable if tool.serves), *first, *route.ranked])
        operations = [tool for tool in ranked if tool.operation][:MOST_OPERATIONS]
        others = [tool for tool in ranked if not tool.operation][:MOST_OTHERS]
        return operations[:LEADING] + others, operations[LEADING:]

    def _usable(self, conversation: Conversation) -> list[Tool]:
        return [tool for tool in self._catalogue.values() if not tool.when and conversation.rights.allow(tool)]

    async def _run_find(self, request: Request) -> Output:
        query, conversation = request.arguments["query"], request.conversation
        words = set(query.replace(",", " ").split())
        named = [
            tool
            for tool in self._usable(conversation)
            if query.strip() in (tool.name, tool.label)
            or (tool.name in words and not (tool.name.isalpha() and tool.name.islower()))
        ]
        found = list(dict.fromkeys([*named, *self._search(conversation, query)]))[:FOUND]
        return Output({tool.name: tool.title for tool in found})

    async def _run_details(self, request: Request) -> Output:
        name, path = request.arguments["tool"], request.arguments.get("path", "")
        tool = self._catalogue.get(name)
        if tool not in self._usable(request.conversation) or tool is None:
            raise ToolError(f"There is no tool {name[:64]} that you may use.")
        try:
            # As text, or shrinking would take the schema's keywords for noise.
            return Output(compact(look_up(tool.operation.arguments, path) if tool.operation else tool.parameters))
        except LookupError as error:
            raise ToolError(str(error)) from None


def is_small(tools: Sequence[Tool]) -> bool:
    operations = sum(tool.operation is not None for tool in tools)
    return operations <= MOST_OPERATIONS and len(tools) - operations <= MOST_OTHERS


def _terse(tool: Tool) -> Tool:
    """With every argument, but with words only for those that it requires."""
    required = tool.parameters.get("required", ())
    properties = {
        name: {key: value for key, value in schema.items() if key != "description" or name in required}
        for name, schema in tool.parameters.get("properties", {}).items()
    }
    return replace(tool, parameters=tool.parameters | {"properties": properties}, adapt=None)


def _asked_for(turn: Turn) -> list[Outcome]:
    """The latest first."""
    return [each for each in reversed(turn.outcomes) if each.by is not By.ROUTER]


def _names(outcome: Outcome) -> list[str]:
    data = outcome.result.data
    return list(data) if outcome.call.tool == FIND and isinstance(data, dict) else [outcome.call.tool]


def _is_trimmed(tool: Tool) -> bool:
    return bool(
        tool.operation
        and is_trimmed(tool.operation.arguments, BRIEF_SCHEMA_BYTES)
        and (is_trimmed(tool.operation.arguments) or len(compact(tool.parameters)) <= BRIEF_SCHEMA_BYTES)
    )

"""Small jobs on a piece of text, which models are bad at."""

from collections.abc import Callable

from bot.locale import marked
from bot.tools.tool import Output, Request, Tool, object_schema

ACTIONS: dict[str, Callable[[str], str]] = {
    "toggle_case": str.swapcase,
    "sort_characters": lambda text: "".join(sorted(text)),
    "sort_words": lambda text: " ".join(sorted(text.split(), key=str.casefold)),
}


async def run(request: Request) -> Output:
    return Output(ACTIONS[request.arguments["action"]](request.arguments["text"]))


TOOL = Tool(
    "text",
    "Toggle the case of a text, or sort its characters or its words.",
    object_schema(["action", "text"], action={"type": "string", "enum": list(ACTIONS)}, text={"type": "string"}),
    run,
    title=marked("Toggle case or sort text"),
    public=True,
    examples=(
        "toggle the case of Good Morning",
        "swap upper and lower case in this text",
        "sort these words alphabetically: one two three",
        "sort the letters in the word example",
    ),
)

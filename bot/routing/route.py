"""What the router says of a message."""

from dataclasses import dataclass

from bot.tools.tool import Tool


@dataclass(frozen=True)
class Passage:
    text: str
    source: str = ""  # a knowledge file or a page's address; empty for a taught answer, or one of the persona's facts
    heading: str = ""  # the headings above it in that file, with which its text begins
    taught: bool = False  # it is one of the operator's [[answers]]


@dataclass(frozen=True)
class Route:
    ranked: tuple[Tool, ...] = ()  # the tools that this user may call, best first
    prefetch: tuple[Tool, ...] = ()  # the likeliest reads that need no argument; none for general chat
    passages: tuple[Passage, ...] = ()  # the knowledge that matches, best first
    intent: str = ""  # what kind of thing the message asks, by its name in intents.toml; empty when none is likely

    # For direct answers: at most one of these is set.
    tool: Tool | None = None  # sure enough to call
    fact: Passage | None = None  # sure enough to quote
    choices: tuple[Tool, ...] = ()  # about the store, but unsure which
    chat: str = ""  # greeting, thanks, goodbye, help, identity, or "open" for anything else


@dataclass(frozen=True)
class Offer:
    """What the model is shown for one step."""

    tools: tuple[Tool, ...]
    index: str = ""  # the other operations in brief, for the system prompt

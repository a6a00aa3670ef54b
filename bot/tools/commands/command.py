"""A command: one definition for slash commands and typed text, run through the gate like any tool."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from bot.domain.parts import Part
from bot.tools.conversation import Conversation
from bot.tools.tool import Output, Request, Tool, object_schema


@dataclass(frozen=True)
class Command:
    name: str
    description: str
    run: Callable[[Conversation, str], Awaitable[str]]  # from the words after its name, to Markdown for the user
    phrasing: str  # a pattern for how people type it without a slash; its group, if any, is the words
    argument: str = ""  # what those words are
    listed: bool = True  # in help, and among the platforms' slash commands
    staff_only: bool = False
    confirm: Literal["never", "in private", "always"] = "never"
    parts: tuple[Part, ...] = ()  # what its answer shows besides words

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(rf"[/!]{self.name}(?:\s+(.*))?|(?:please,? )?(?:{self.phrasing})", re.IGNORECASE | re.DOTALL)

    def words_in(self, text: str) -> str | None:
        """What follows the command, or None if the text is not this command."""
        match = self._pattern.fullmatch(text) or self._pattern.fullmatch(_bare(text))
        return next(filter(None, match.groups()), "").strip() if match else None

    def tool(self) -> Tool:
        """No provider allows a slash in a tool's name, and `when` never holds, so no model can call it."""

        async def run(request: Request) -> Output:
            return Output(final=await self.run(request.conversation, request.arguments.get(self.argument, "")))

        parameters = object_schema(**{self.argument: {"type": "string"}} if self.argument else {})
        return Tool(
            f"/{self.name}",
            self.description,
            parameters,
            run,
            title=self.description,
            public=True,
            confirm=self.confirm,
            when=lambda conversation: False,
        )


def _bare(text: str) -> str:
    return text.rstrip(" .!?").lower().removesuffix("please").rstrip(" ,")

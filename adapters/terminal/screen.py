"""Chat with a person: line editing, streamed Markdown, and a live line for each tool step."""

import asyncio
from contextlib import suppress
from functools import partial

from prompt_toolkit import PromptSession
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.input import Input
from prompt_toolkit.input.typeahead import clear_typeahead
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.markdown import Markdown
from rich.spinner import Spinner
from rich.text import Text as Line

from adapters.terminal.session import Session, printable, save, trace
from bot.delivery.live import Done
from bot.domain.events import Reply, Text, ToolProgress
from bot.domain.incoming import User
from bot.present.markdown import parser

NEWS_SECONDS = 1
FAREWELLS = ("exit", "quit", "/exit", "/quit")


class Screen:
    def __init__(self, session: Session, user: User, verbose: bool) -> None:
        self._session, self._user, self._verbose = session, user, verbose
        self._console = Console()

    async def chat(self) -> None:
        persona = self._session.persona
        self._console.print(Line(persona.name, "bold magenta"), Line("(help lists the commands; Ctrl-D leaves)", "dim"))
        self._console.print(_markdown(self._session.greeting), "")
        starters = WordCompleter(list(persona.starters), ignore_case=True, sentence=True)
        editor: PromptSession[str] = PromptSession([("bold", "> ")], completer=starters, reserve_space_for_menu=0)
        while True:
            try:
                text = (await self._typed(editor)).strip()
            except (EOFError, KeyboardInterrupt):
                return
            if text.lower() in FAREWELLS:
                return
            if text:
                if (await self.answer(text)).card:
                    _drop_typed_ahead(editor.input)
                self._console.print()

    async def answer(self, text: str) -> Reply:
        steps: dict[str, ToolProgress] = {}
        draft: list[str] = []
        waiting = Spinner("dots")

        def progress() -> RenderableType:
            return Group(*map(self._step, list(steps.values())), _markdown("".join(draft)) if any(draft) else waiting)

        with Live(console=self._console, get_renderable=progress, transient=True, refresh_per_second=10):
            async for event in self._session.say(self._user, text):
                match event:
                    case Text(more, restart):
                        draft[0 if restart else len(draft) :] = [more]
                    case ToolProgress():
                        steps[event.id] = event
                    case Done():
                        done = event
        for late in self._session.take_late():
            self._console.print(Line("To your earlier message:", "dim"), _markdown(late.markdown), "")
        self._console.print(Group(*map(self._step, steps.values()), _markdown(done.reply.markdown)))
        if notes := self._footer(done.reply) + ([save(done.file)] if done.file else []):
            self._console.print(Line(printable(" · ".join(notes)), "dim"))
        return done.reply

    async def _typed(self, editor: PromptSession[str]) -> str:
        """News of a watch is shown above the prompt meanwhile."""
        is_typed = asyncio.Event()

        async def show_news() -> None:
            while not is_typed.is_set():
                for news in await self._session.news(self._user):
                    await run_in_terminal(partial(self._console.print, _markdown(news.markdown), ""))
                with suppress(TimeoutError):
                    await asyncio.wait_for(is_typed.wait(), NEWS_SECONDS)

        showing = asyncio.create_task(show_news())
        try:
            return await editor.prompt_async()
        finally:
            is_typed.set()
            await showing  # cancelled, it could take news from the journal and never show it

    def _step(self, step: ToolProgress) -> Line:
        mark = {"running": "…", "ok": "✓", "skipped": "·"}.get(step.status, "✗")
        return Line(f"{mark} {trace(step) if self._verbose else printable(step.title)}", "dim")

    def _footer(self, reply: Reply) -> list[str]:
        names = [source.url or source.title for source in reply.sources]
        sources = [f"From: {', '.join(names)}"] if names else []
        return sources + ([f"{reply.model_calls} model calls"] if self._verbose else [])


def _drop_typed_ahead(keyboard: Input) -> None:
    """A yes that was typed before its card was shown must not confirm it."""
    with keyboard.raw_mode():
        keyboard.read_keys()
    clear_typeahead(keyboard)


def _markdown(text: str) -> Markdown:
    """As on the chat platforms, a single line break is kept."""
    shown = Markdown("", hyperlinks=False)
    shown.parsed = parser().parse(printable(text))
    for token in (child for block in shown.parsed for child in block.children or ()):
        token.type = "hardbreak" if token.type == "softbreak" else token.type
        token.content = printable(token.content)  # an entity such as &#27; becomes a control code only now
    return shown

"""`scoopsie chat` and `scoopsie ask`."""

import asyncio
import sys

from adapters.cli import collector
from adapters.cli.tools import reach
from adapters.terminal import lines
from adapters.terminal.session import CUSTOMER, OPERATOR, Session
from bot.app import open_bot
from bot.domain.errors import SetupError
from bot.settings import Settings


async def chat(settings: Settings, text: str | None, *, customer: bool, as_json: bool, verbose: bool) -> None:
    """Answer `text`, or else each message that standard input brings."""
    if text is not None and not text.strip():
        raise SetupError('There is nothing to ask. Try: scoopsie ask "what can you do?"')
    async with open_bot(settings) as bot:
        collector.started()
        session, user = Session(bot), CUSTOMER if customer else OPERATOR
        if text is None:
            print(reach(bot.catalogue), file=sys.stderr)
        try:
            if as_json:
                await (lines.json_lines(session) if text is None else lines.json_answer(session, user, text))
            elif sys.stdout.isatty() and (text is not None or sys.stdin.isatty()):
                from adapters.terminal.screen import Screen

                screen = Screen(session, user, verbose)
                await (screen.chat() if text is None else screen.answer(text))
            else:
                await (
                    lines.plain_lines(session, user, verbose)
                    if text is None
                    else lines.plain_answer(session, user, text, verbose)
                )
        except asyncio.CancelledError:
            await bot.runner.drain(0)  # Ctrl-C should not wait: the journal has the turn, and the next run finishes it
            raise

"""The chat's page and each of its turns, as HTML."""

from dataclasses import replace

from aiohttp import web

from adapters.web.history import Record
from adapters.web.pages import POLICY, page, render
from adapters.web.progress import is_shown_as_step
from bot.app import Bot
from bot.domain.events import Reply, ToolProgress
from bot.domain.parts import Panel
from bot.domain.presses import ON_THE_PANEL, Verb
from bot.domain.transcript import Status, Turn
from bot.locale import speaking
from bot.present.controls import buttons_of, form_for
from bot.present.view import view_of


async def chat_page(bot: Bot, framed_by: tuple[str, ...] = ()) -> web.Response:
    verbs = tuple(verb for verb in ON_THE_PANEL if verb is not Verb.HUMAN or bot.commands.handoff.offered)
    ways_in = buttons_of(Reply(parts=(Panel(verbs),)), 0) if bot.shop else ()
    response = await page(
        "chat", persona=bot.settings.persona, ways_in=ways_in, form_for=form_for, is_framed=bool(framed_by)
    )
    policy = f"{POLICY} https: http:"  # for products' pictures, and Reply.images
    if framed_by:
        policy = policy.replace("frame-ancestors 'none'", f"frame-ancestors {' '.join(framed_by)}")
        del response.headers["X-Frame-Options"]
    response.headers["Content-Security-Policy"] = policy
    return response


def turn_html(record: Record, bot: Bot) -> str:
    turn, reply = record.turn, record.turn.reply
    values = {"turn": turn, "record": record, "steps": _steps(turn, bot), "form_for": form_for}
    if reply is None:
        return render("turn.html", **values)
    with speaking(reply.locale):
        return render("turn.html", view=view_of(replace(reply, text=reply.told), turn.id), **values)


def _steps(turn: Turn, bot: Bot) -> list[ToolProgress]:
    """The calls that the gate let through, as it announced them."""
    tools, gate = bot.answerer.tools, bot.answerer.gate
    return [
        ToolProgress(call.id, tool.name, tool.title, gate.as_sent(call).arguments, result.status, result.text)
        for call, result in ((each.call, each.result) for each in turn.outcomes)
        if (tool := tools.get(call.tool))
        and tool.public
        and is_shown_as_step(tool.name)
        and result.status not in (Status.WAITING, Status.INVALID, Status.SKIPPED)
    ]

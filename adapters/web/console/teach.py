"""The questions that the bot got wrong, what it has been taught, and a place to try it."""

import asyncio
from typing import Any

from aiohttp import web

from adapters.web.console.frame import Frame
from adapters.web.pages import HEADERS, form_in, number_in, numbers_in
from bot.teaching.exports import as_cases, as_toml
from bot.teaching.questions import WINDOW, Group, close_questions, grouped, open_questions
from bot.trial import try_out

HOME, LESSONS = "/console/teach", "/console/teach/lessons"
GROUPS_SHOWN = 50


def routes(frame: Frame) -> list[web.RouteDef]:
    return [
        *frame.view(HOME, _questions),
        *frame.view(LESSONS, _lessons),
        *frame.view(f"{HOME}/taught.toml", _settings),
        *frame.view(f"{HOME}/taught.jsonl", _cases),
        *frame.action(f"{HOME}/try", _try),
        *frame.action(f"{HOME}/dismiss", _dismiss),
    ]


async def open_groups(frame: Frame) -> list[Group]:
    return await asyncio.to_thread(grouped, await frame.read(open_questions), frame.bot.router.index.embedder)


async def close_group(frame: Frame, turns: list[int]) -> None:
    await frame.bot.database.write(lambda connection: close_questions(connection, turns))


async def _questions(frame: Frame, request: web.Request) -> web.Response:
    await frame.bot.teacher.refresh()
    id = number_in(request, "saved")
    saved = next((lesson for lesson in frame.bot.teacher.in_use if lesson.id == id), None)
    return await _questions_page(frame, saved=saved, tried="", reply=None)


async def _try(frame: Frame, request: web.Request) -> web.Response:
    if not (text := (await form_in(request)).get("text", "").strip()):
        raise web.HTTPSeeOther(HOME)
    await frame.bot.teacher.refresh()
    return await _questions_page(frame, saved=None, tried=text, reply=await try_out(frame.bot, text))


async def _questions_page(frame: Frame, **trial: Any) -> web.Response:
    groups = await open_groups(frame)
    shown, more = groups[:GROUPS_SHOWN], len(groups[GROUPS_SHOWN:])
    return await frame.page("teach", "teach", groups=shown, more=more, window=WINDOW, shop=frame.bot.shop, **trial)


async def _dismiss(frame: Frame, request: web.Request) -> web.Response:
    await close_group(frame, numbers_in(await form_in(request), "turns"))
    raise web.HTTPSeeOther(HOME)


async def _lessons(frame: Frame, _: web.Request) -> web.Response:
    teacher = frame.bot.teacher
    await teacher.refresh()
    lessons = [*reversed(await frame.bot.storage.lessons.all()), *teacher.configured]
    return await frame.page("teach_lessons", "teach", lessons=lessons, faults=teacher.faults)


async def _settings(frame: Frame, _: web.Request) -> web.Response:
    teacher = frame.bot.teacher
    await teacher.refresh()
    return _download(as_toml([*teacher.configured, *teacher.in_use]), "application/toml")


async def _cases(frame: Frame, _: web.Request) -> web.Response:
    teacher, shop = frame.bot.teacher, frame.bot.shop
    await teacher.refresh()
    return _download(await as_cases(teacher.in_use, shop.catalogue if shop else None), "application/jsonl")


def _download(text: str, kind: str) -> web.Response:
    return web.Response(text=text, content_type=kind, headers=HEADERS | {"Content-Disposition": "attachment"})

"""The form for one answer or synonym: from a group of questions, by hand, or to change one."""

from collections.abc import Mapping
from dataclasses import replace

from aiohttp import web

from adapters.web.console.frame import Frame
from adapters.web.console.teach import HOME, LESSONS, close_group, open_groups
from adapters.web.pages import NUMBER, form_in, number_in, numbers_in
from bot.dialogue.shopping import Shop
from bot.domain.query import Query
from bot.language.words import keywords
from bot.storage.lessons import ANSWER, SYNONYM, Lesson
from bot.teaching.checks import PHRASE_CHARACTERS, TEXT_CHARACTERS

KIND = f"{{kind:{ANSWER}|{SYNONYM}}}"
EXAMPLES_OFFERED, NAMES_OFFERED = 10, 8
GONE = "This was changed or deleted elsewhere while you were editing. Save again to add it as new."


def routes(frame: Frame) -> list[web.RouteDef]:
    return [
        *frame.view(f"{HOME}/{KIND}", _open),
        *frame.action(f"{HOME}/{KIND}/search", _search),
        *frame.action(f"{HOME}/{KIND}/save", _save),
        *frame.action(f"{LESSONS}/{{id:{NUMBER}}}/delete", _delete),
    ]


async def _open(frame: Frame, request: web.Request) -> web.Response:
    kind, id, turn = request.match_info["kind"], number_in(request, "id"), number_in(request, "turn")
    if id and (lesson := await _stored(frame, id)):
        return await _form(frame, lesson, [])
    if turn and (group := next((each for each in await open_groups(frame) if turn in each.turns), None)):
        examples = [each.example for each in group.wordings[:EXAMPLES_OFFERED]]
        return await _form(frame, Lesson(kind, "", tuple(examples if kind == ANSWER else [group.subject])), group.turns)
    if id or turn:  # it has been dealt with elsewhere
        raise web.HTTPSeeOther(LESSONS if id else HOME)
    return await _form(frame, Lesson(kind, "", ()), [])


async def _search(frame: Frame, request: web.Request) -> web.Response:
    form = await form_in(request)
    return await _form(frame, _lesson_in(request, form), numbers_in(form, "turns"), form.get("find", ""))


async def _save(frame: Frame, request: web.Request) -> web.Response:
    form, bot = await form_in(request), frame.bot
    lesson, turns, find = _lesson_in(request, form), numbers_in(form, "turns"), form.get("find", "")
    if lesson.id and not await _stored(frame, lesson.id):
        return await _form(frame, replace(lesson, id=0), turns, find, GONE)
    if fault := await bot.teacher.fault_in(lesson):
        return await _form(frame, lesson, turns, find, fault)
    id = await bot.storage.lessons.save(lesson)
    await close_group(frame, turns)
    await bot.teacher.refresh()
    raise web.HTTPSeeOther(LESSONS if id in bot.teacher.faults else f"{HOME}?saved={id}")


async def _delete(frame: Frame, request: web.Request) -> web.Response:
    await frame.bot.storage.lessons.remove(int(request.match_info["id"]))
    await frame.bot.teacher.refresh()
    raise web.HTTPSeeOther(LESSONS)


async def _stored(frame: Frame, id: int) -> Lesson | None:
    return next((each for each in await frame.bot.storage.lessons.all() if each.id == id), None)


def _lesson_in(request: web.Request, form: Mapping[str, str]) -> Lesson:
    lines = [" ".join(line.split()) for line in form.get("phrases", "").splitlines()]
    text = "\n".join(form.get("text", "").strip().splitlines())
    id = max(numbers_in(form, "id"), default=0)
    return Lesson(request.match_info["kind"], text, tuple(dict.fromkeys(filter(None, lines))), id)


async def _form(frame: Frame, lesson: Lesson, turns: list[int], find: str = "", fault: str = "") -> web.Response:
    shop = frame.bot.shop
    return await frame.page(
        "teach_lesson",
        "teach",
        400 if fault else 200,
        lesson=lesson,
        turns=turns,
        find=find,
        names=await _names(shop, find[:PHRASE_CHARACTERS]) if shop and lesson.kind == SYNONYM else None,
        fault=fault,
        longest=TEXT_CHARACTERS[ANSWER],
    )


async def _names(shop: Shop, find: str) -> dict[str, str]:
    """The products, options and extras that these words find, each with what it is."""
    overview, wanted = shop.catalogue.overview, keywords(find)
    others = {value: option for option, values in overview.options.items() for value in values}
    others |= {extra.name: extra.kind for extra in overview.extras}
    matching = [name for name in others if wanted & keywords(name)][:NAMES_OFFERED]
    found = await shop.catalogue.search(Query(find), NAMES_OFFERED)
    products = {product.title: ", ".join(product.categories) for product in found.products}
    return products | {name: others[name] for name in matching if name not in products}

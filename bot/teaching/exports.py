"""Lessons as files: settings for config.toml, and cases for `scoopsie eval`."""

import json
from collections.abc import Sequence

from bot.shop.catalogue import Catalogue
from bot.storage.lessons import ANSWER, Lesson
from bot.teaching import answers_of, synonyms_of

HEADING = "# All that the bot has been taught. It takes the place of [synonyms] and [[answers]] in config.toml."


def as_toml(lessons: Sequence[Lesson]) -> str:
    lines = [HEADING, "", "[synonyms]"]
    lines += [f"{_json(name)} = {_json(others)}" for name, others in synonyms_of(lessons).items()]
    for answer in answers_of(lessons):
        lines += ["", "[[answers]]", f"questions = {_json(answer.questions)}", f"text = {_json(answer.text)}"]
    return "\n".join(lines) + "\n"


async def as_cases(lessons: Sequence[Lesson], catalogue: Catalogue | None) -> str:
    """A case for each question, and for each synonym of a product. An option's synonym makes no message alone."""
    cases = []
    for lesson in lessons:
        if lesson.kind == ANSWER or (catalogue and await _is_a_product(lesson.text, catalogue)):
            cases += [{"text": message, "taught": lesson.text} for message in lesson.messages]
    return "".join(f"{_json(case)}\n" for case in cases)


async def _is_a_product(name: str, catalogue: Catalogue) -> bool:
    return any(product.title.casefold() == name.casefold() for product in await catalogue.named(name))


def _json(value: object) -> str:
    """JSON's strings, and its lists of them, are TOML's too."""
    return json.dumps(value, ensure_ascii=False)

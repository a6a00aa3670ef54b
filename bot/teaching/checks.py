"""Which lessons can be used. The same checks refuse one on the page, and pass over one that is found stored."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.language.answers import plain_answer
from bot.language.words import keywords, words
from bot.routing.taught import MOST_EXAMPLES
from bot.settings.load import VARIABLE
from bot.shop.catalogue.wording import LONGEST_SYNONYM
from bot.storage.lessons import ANSWER, SYNONYM, Lesson
from bot.tools.commands import Commands

MOST_LESSONS = {ANSWER: 500, SYNONYM: 2_000}
MOST_PHRASES = 50
PHRASE_CHARACTERS = 300
TEXT_CHARACTERS = {ANSWER: 2_000, SYNONYM: 300}
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


def sift(
    lessons: Sequence[Lesson], configured: Sequence[Lesson], examples: int, commands: Commands
) -> tuple[list[Lesson], dict[int, str]]:
    """The usable ones and, by id, what is wrong with the rest. Where two clash, config.toml's or the older stays.

    `examples` counts those of operations, which share the classifier with the answers' questions.
    """
    usable, faults = [], {}
    counts: Counter[str] = Counter()
    taken = {_key(lesson, phrase) for lesson in configured for phrase in lesson.phrases}
    examples += sum(len(lesson.phrases) for lesson in configured if lesson.kind == ANSWER)
    for lesson in lessons:
        questions = len(lesson.phrases) if lesson.kind == ANSWER else 0
        if fault := _fault_of_form(lesson) or _fault_of_phrases(lesson, commands):
            faults[lesson.id] = fault
        elif repeated := [phrase for phrase in lesson.phrases if _key(lesson, phrase) in taken]:
            faults[lesson.id] = f"“{repeated[0]}” is taught already, here or in config.toml. Change it there."
        elif counts[lesson.kind] >= MOST_LESSONS[lesson.kind]:
            faults[lesson.id] = f"There can be {MOST_LESSONS[lesson.kind]:,} taught {lesson.kind}s. Delete one first."
        elif examples + questions > MOST_EXAMPLES:
            faults[lesson.id] = f"There can be {MOST_EXAMPLES:,} questions and examples in all. Delete some first."
        else:
            usable.append(lesson)
            taken |= {_key(lesson, phrase) for phrase in lesson.phrases}
            counts[lesson.kind] += 1
            examples += questions
    return usable, faults


def _key(lesson: Lesson, phrase: str) -> tuple[str, ...]:
    """A question has one answer, but a word may stand for several products."""
    return lesson.text.casefold() if lesson.kind == SYNONYM else "", *words(phrase)


def _fault_of_form(lesson: Lesson) -> str:
    if lesson.kind not in MOST_LESSONS:
        return "It is neither an answer nor a synonym."
    text, phrase = ("answer", "question") if lesson.kind == ANSWER else ("name", "synonym")
    whole = "\n".join([lesson.text, *lesson.phrases])
    if not words(lesson.text):
        return f"The {text} is missing."
    if len(lesson.text) > TEXT_CHARACTERS[lesson.kind]:
        return f"The {text} is over {TEXT_CHARACTERS[lesson.kind]:,} characters. Shorten it."
    if not 0 < len(lesson.phrases) <= MOST_PHRASES:
        return f"Give from 1 to {MOST_PHRASES} {phrase}s, one a line."
    if max(map(len, lesson.phrases)) > PHRASE_CHARACTERS:
        return f"A {phrase} is over {PHRASE_CHARACTERS} characters. Shorten it."
    if CONTROL_CHARACTER.search(whole):
        return "It holds an invisible control character. Type it again, without pasting."
    if variable := VARIABLE.search(whole):
        return f"Take out {variable[0]}: once exported to config.toml, that would name a variable."
    return ""


def _fault_of_phrases(lesson: Lesson, commands: Commands) -> str:
    for phrase in lesson.phrases:
        if not (words(phrase) if lesson.kind == ANSWER else keywords(phrase)):
            return f"“{phrase}” has no word to go by."
        if plain_answer(phrase) or any(command.words_in(phrase) is not None for command in commands.listed):
            return f"“{phrase}” is a yes, a no or a chat command, and has to keep that meaning."
        if lesson.kind == SYNONYM and len(words(phrase)) > LONGEST_SYNONYM:
            return f"“{phrase}” is over {LONGEST_SYNONYM} words. Keep only those that name the thing."
    return ""

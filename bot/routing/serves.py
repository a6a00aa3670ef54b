"""Which intents each tool or passage serves, judged from its names and its form."""

from collections.abc import Sequence

import numpy as np

from bot.language.embed import Embedder
from bot.language.words import FILLER, Floats, phrases, words
from bot.routing.intents import Intents
from bot.routing.route import Passage
from bot.routing.search import Texts, ramp
from bot.routing.subject import CUES, Subject
from bot.tools.tool import Tool

UNLIKE, ALIKE = 0.4, 0.8  # the cosines between which two names go from unrelated to the same
BY_ACT, BY_FIELD, BY_CLUE = 0.4, 0.7, 0.8


def serving(subjects: Sequence[Subject], intents: Intents, embedder: Embedder) -> Floats:
    """From 0 to 1, with a row for each subject and a column for each intent."""
    names = Texts([phrases(intent.names) for intent in intents.all], embedder)
    exact = [[_singulars(name) for name in phrases(intent.names)] for intent in intents.all]
    titles = [_titles(subject) for subject in subjects]
    every = [title for own in titles for title in own]
    vectors = dict(zip(every, embedder.embed_all(every), strict=True))

    table = np.zeros((len(subjects), len(intents.all)), np.float32)
    for row, subject, own in zip(table, subjects, titles, strict=True):
        thing = subject.thing
        if isinstance(thing, Tool) and thing.serves:
            row[:] = [intent.name in thing.serves for intent in intents.all]
            continue
        noun, said = _singulars(subject.noun), _singulars(" ".join(subject.names))
        fits = [np.array([1 if noun in each else 0.8 * any(name <= said for name in each) for each in exact])]
        fits += [0.9 * ramp(names.meaning(vectors[title]), UNLIKE, ALIKE) for title in own]
        fits += [intents.of(text, vectors[text]) for text in (own if isinstance(thing, Passage) else thing.examples)]
        row[:] = np.max(fits, axis=0) * intents.doing([subject.does])
        row *= (row / (row.max() or 1)) ** 2  # each is mostly what it is most like
        if isinstance(thing, Passage):
            _judge_by_clues(row, thing, intents)
        elif thing.operation:
            _judge_by_form(row, subject, thing, intents)
    return table


def _judge_by_clues(row: Floats, passage: Passage, intents: Intents) -> None:
    said = set(words(passage.text))
    np.maximum(row, [BY_CLUE * bool(said.intersection(phrases(intent.clues))) for intent in intents.all], out=row)
    row[intents.about_goods] /= 2
    # Any rule of the house may answer a question of policy, but the opening hours do not say if prices are matched.
    is_particular = row[~intents.about_goods].max() >= BY_CLUE
    row[intents.column["policy"]] = max(row[intents.column["policy"]], 0 if is_particular else 0.5)


def _judge_by_form(row: Floats, subject: Subject, tool: Tool, intents: Intents) -> None:
    column, act = intents.column, intents.doing([subject.does])
    np.maximum(row, BY_ACT * act * [tool.write and not intent.names for intent in intents.all], out=row)
    by_name = row[~intents.about_goods].max()
    by_field = act * [not subject.fields.isdisjoint(phrases(intent.fields)) for intent in intents.all]
    np.maximum(row, BY_FIELD * (1 - by_name / 2) * by_field, out=row)
    if tool.write:
        row[column["order"]] /= 1 if tool.parameters.get("properties") else 2  # it cannot be told what to order
        return

    # No list of names holds all that shops sell: what is nothing else in particular is taken to be goods.
    priced = not CUES["price_fields"].isdisjoint([*subject.fields, *words(" ".join(subject.prose))])
    unclaimed = 1 - (by_name if priced else row[~intents.about_goods].max()) ** 2
    likely = {"catalogue": 0.9 if priced else 0.5, "find": subject.searches * (1 if priced else 0.7)}
    if tool.parameters.get("required") and not subject.searches:
        likely["catalogue"] /= 2
    if subject.takes_id:
        likely = {"details": 0.9 if priced else 0.6}
    row[column["catalogue" if subject.takes_id else "details"]] /= 2
    for name, chance in likely.items():
        row[column[name]] = max(row[column[name]], chance * unclaimed)


def _titles(subject: Subject) -> list[str]:
    if isinstance(subject.thing, Passage):
        return [*subject.names, subject.thing.text]
    return [*subject.names, *filter(None, [subject.noun]), *subject.thing.examples]


def _singulars(text: str) -> set[str]:
    """Not stems, which would take books for bookings."""
    return {word.removesuffix("s") for word in words(text) if word not in FILLER} or {text}

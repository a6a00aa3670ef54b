"""Which intents each operation or passage serves, judged from its names and its form."""

from collections.abc import Sequence

import numpy as np

from bot.language.embed import Embedder
from bot.language.words import FILLER, Floats, words
from bot.routing.intents import ABOUT_GOODS, Intents
from bot.routing.postings import ramp
from bot.routing.route import Passage
from bot.routing.subject import Subject
from bot.tools.tool import Tool

UNLIKE, ALIKE = 0.4, 0.8  # the cosines between which two names go from unrelated to the same
STAND_IN = 0.7  # how well an intent is served by the operations of its `also`
BY_ACT, BY_FIELD, BY_CLUE = 0.4, 0.7, 0.8
PRICES = {"price", "prices", "cost", "cents", "usd", "eur", "gbp", "stock"}


def serving(subjects: Sequence[Subject], intents: Intents, embedder: Embedder) -> Floats:
    """From 0 to 1, with a row for each subject and a column for each intent."""
    column = intents.column
    acts = intents.doing([subject.does for subject in subjects])
    fit = _by_name(subjects, intents, embedder) * acts
    fit *= (fit / np.maximum(fit.max(axis=1, keepdims=True), 1e-6)) ** 2  # each is mostly what it is most like
    goods = [column[name] for name in ABOUT_GOODS]
    for row, act, subject in zip(fit, acts, subjects, strict=True):
        if isinstance(subject.thing, Passage):
            said = set(words(subject.thing.text))
            np.maximum(row, [BY_CLUE * (not said.isdisjoint(intent.clues)) for intent in intents.all], out=row)
            row[goods] /= 2
            row[[column["return"], column["complain"]]] = row[column["returns"]]
            row[column["policy"]] = max(row[column["policy"]], 0.5)
        elif subject.thing.serves:
            row[:] = [intent.name in subject.thing.serves for intent in intents.all]
        elif subject.thing.operation:
            _judge_by_form(row, act, subject, subject.thing, intents)
    fit[:, intents.doing(["command"])[0] > 0] = 0
    return fit


def standing_in(serves: Floats, intents: Intents) -> Floats:
    """How well each subject serves each intent when nothing is made for it."""
    others = np.zeros_like(serves)
    for at, intent in enumerate(intents.all):
        for other in intent.also:
            others[:, at] = np.maximum(others[:, at], STAND_IN * serves[:, intents.column[other]])
    return others


def _judge_by_form(row: Floats, act: Floats, subject: Subject, tool: Tool, intents: Intents) -> None:
    np.maximum(row, BY_ACT * act * [not each.names and each.does != "read" for each in intents.all], out=row)
    column, priced = intents.column, not PRICES.isdisjoint([*subject.fields, *words(" ".join(subject.prose))])
    goods = [column[name] for name in ABOUT_GOODS]
    by_name = np.delete(row, goods).max()
    by_field = act * [not subject.fields.isdisjoint(intent.fields) for intent in intents.all]
    np.maximum(row, BY_FIELD * (1 - by_name / 2) * by_field, out=row)

    # No list of names holds all that shops sell: what is nothing else in particular is taken to be goods.
    unclaimed = 1 - (by_name if priced else np.delete(row, goods).max()) ** 2
    if subject.does != "read":
        row[column["order"]] /= 1 if tool.parameters.get("properties") else 2  # it cannot be told what to order
        return
    likely = {"catalogue": 0.9 if priced else 0.5, "find": subject.searches * (1 if priced else 0.7)}
    if tool.parameters.get("required") and not subject.searches:
        likely["catalogue"] /= 2
    if subject.takes_id:
        likely = {"details": 0.9 if priced else 0.6}
    row[column["catalogue" if subject.takes_id else "details"]] /= 2
    for name, chance in likely.items():
        row[column[name]] = max(row[column[name]], chance * unclaimed)


def _by_name(subjects: Sequence[Subject], intents: Intents, embedder: Embedder) -> Floats:
    names = [(at, name) for at, intent in enumerate(intents.all) for name in intent.names]
    columns, wanted = np.array([at for at, _ in names]), [_singulars(name) for _, name in names]
    name_vectors = embedder.embed_all([name for _, name in names])
    texts = [_titles(subject) for subject in subjects]
    vectors = iter(embedder.embed_all([text for each in texts for text in each]))

    fit = np.zeros((len(subjects), len(intents.all)), np.float32)
    for row, subject, own in zip(fit, subjects, texts, strict=True):
        noun, said = _singulars(subject.noun), _singulars(" ".join([*subject.names, *subject.examples]))
        np.maximum.at(row, columns, [0 if not each else 1 if each == noun else 0.8 * (each <= said) for each in wanted])
        for text, vector in zip(own, vectors, strict=False):
            np.maximum.at(row, columns, 0.9 * ramp(name_vectors @ vector, UNLIKE, ALIKE))
            if isinstance(subject.thing, Passage) or text in subject.examples:
                np.maximum(row, intents.of(text, vector), out=row)
    return fit


def _titles(subject: Subject) -> list[str]:
    if isinstance(subject.thing, Passage):
        return [*subject.names, subject.prose[0]]
    return [*subject.names, *filter(None, [subject.noun]), *subject.examples]


def _singulars(text: str) -> set[str]:
    """Not stems, which would take books for bookings."""
    return {word.removesuffix("s") for word in words(text) if word not in FILLER}

"""Which intents each operation or passage serves, judged from its names and its form."""

from collections.abc import Sequence

import numpy as np

from bot.route.embed import Embedder
from bot.route.intents import ABOUT_GOODS, Intents
from bot.route.route import Passage
from bot.route.subject import Subject
from bot.route.words import FILLER, Floats, ramp, words

UNLIKE, ALIKE = 0.4, 0.8  # the cosines between which two names go from unrelated to the same
STAND_IN = 0.7  # how well an intent is served by the operations of its `also`
BY_FIELD = 0.7
PRICES = {"price", "prices", "cost", "stock"}


def serving(subjects: Sequence[Subject], intents: Intents, embedder: Embedder) -> Floats:
    """From 0 to 1, with a row for each subject and a column for each intent."""
    column = intents.column
    acts = intents.doing([subject.does for subject in subjects])
    fit = _by_name(subjects, intents, embedder) * acts
    fit *= (fit / np.maximum(fit.max(axis=1, keepdims=True), 1e-6)) ** 2  # each is mostly what it is most like
    by_field = [not subject.fields.isdisjoint(intent.fields) for subject in subjects for intent in intents.all]
    fit = np.maximum(fit, BY_FIELD * acts * np.reshape(by_field, fit.shape))

    goods = [column[name] for name in ABOUT_GOODS]
    for row, subject in zip(fit, subjects, strict=True):
        if isinstance(subject.thing, Passage) or not subject.thing.operation:
            continue
        # No list of names holds all that shops sell: what is nothing else in particular is taken to be goods.
        unclaimed = 1 - np.delete(row, goods).max() ** 2
        for name, likely in _by_form(subject).items():
            row[column[name]] = max(row[column[name]], likely * unclaimed)
        if subject.takes_id:
            row[column["catalogue"]] /= 2

    own = fit.copy()
    for at, intent in enumerate(intents.all):
        for other in intent.also:
            fit[:, at] = np.maximum(fit[:, at], STAND_IN * own[:, column[other]])
    return fit


def _by_form(subject: Subject) -> dict[str, float]:
    priced = bool(subject.fields & PRICES)
    if subject.does != "read":
        return {}
    if subject.takes_id:
        return {"details": 0.9 if priced else 0.6}
    return {"catalogue": 0.9 if priced else 0.5, "find": subject.searches * (1 if priced else 0.7)}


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

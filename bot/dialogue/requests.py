"""Split a message that asks several things."""

from itertools import pairwise

from bot.dialogue.phrase import ASKING, CHANGING, ORDERING
from bot.language.lexicon import Lexicon, Span
from bot.language.words import keywords, tells_of_a_reaction

MOST_REQUESTS = 3
LONGEST_REQUEST = 1_000  # characters, apart from free text such as a review
ACTS = (*ASKING, *ORDERING, *CHANGING)
QUESTIONS = set(ASKING) - {"need"}
CONTENT = ("it", "grievance", "cart", "options", "price", "cheapest", "on_sale")
NO_NAMES: Lexicon[None] = Lexicon([], {})


def requests_in(text: str) -> list[str]:
    """A question is a request of its own. An order and its changes stay together, for one card."""
    if len(text) > LONGEST_REQUEST or '"' in text:
        return [text]
    clauses: list[list[Span[None]]] = [[]]
    for span in (each for each in NO_NAMES.link(text) if each.cue != "filler"):
        last = clauses[-1][-1].cue if clauses[-1] else None
        turns_to_act = span.cue in ACTS and last in ("comma", "and", "also")
        if turns_to_act or last == "stop" or (span.cue == "by_the_way" and last is not None):
            clauses.append([])
        clauses[-1].append(span)

    requests = clauses[:1]
    for clause in clauses[1:]:
        acts = {_act(requests[-1]), _act(clause)}
        if "" not in acts and acts & QUESTIONS and _has_content(requests[-1]) and _has_content(clause):
            requests.append(clause)
        else:
            requests[-1] += clause
    starts = [0, *(request[0].start for request in requests[1:])]
    if len(starts) > MOST_REQUESTS:
        return [text]
    return [text[start:end].strip() for start, end in pairwise([*starts, len(text)])]


def _act(clause: list[Span[None]]) -> str:
    """What it does. With no word for that, "two teas" orders, and "can I return it?" asks."""
    is_a_statement = clause[0].number is not None and clause[-1].text != "?"  # "three is too few"
    if act := next((span.cue for span in clause if span.cue in ACTS and not is_a_statement), ""):
        return act
    if any(span.number or span.cue == "article" for span in clause[:2]):
        return "take"
    return "ask" if clause[0].cue == "by_the_way" or clause[-1].text == "?" else ""


def _has_content(clause: list[Span[None]]) -> bool:
    """Word of an allergy is no request. It goes with the one beside it."""
    tells_of_an_allergy = any(span.cue == "allergic" or span.text.lower() == "allergy" for span in clause)
    tells_of_an_allergy |= tells_of_a_reaction(keywords(*(span.text for span in clause)))
    return not tells_of_an_allergy and any(span.unknown or span.number or span.cue in CONTENT for span in clause)

"""Split a message that asks several things."""

from itertools import pairwise, zip_longest

from bot.dialogue.phrase import ASKING, CHANGING, JOINING, ORDERING
from bot.language.lexicon import Lexicon, Span
from bot.language.words import AUXILIARIES, keywords, tells_of_a_reaction

MOST_REQUESTS, MOST_CLAUSES = 3, 30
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
    spans = [each for each in NO_NAMES.link(text) if each.cue != "filler"]
    if any(span.cue in ("otherwise", "only_asking") for span in spans):  # its parts mean something only together
        return [text]
    for span, following in zip_longest(spans, spans[1:]):
        last = clauses[-1][-1].cue if clauses[-1] else None
        turns_to_act = span.cue in ACTS and last in ("comma", "and", "also", "but")
        ends_a_remark = last not in JOINING and (following is None or following.cue in JOINING)  # "it was good btw,"
        turns_aside = span.cue == "by_the_way" and last is not None and not ends_a_remark
        if turns_to_act or last == "stop" or turns_aside:
            clauses.append([])
        clauses[-1].append(span)

    if len(clauses) > MOST_CLAUSES:
        return [text]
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
    acts = [span.cue for at, span in enumerate(clause) if span.cue in ACTS and not _follows_its_subject(clause, at)]
    if acts and not is_a_statement:
        return acts[0]
    if any(span.number or span.cue == "article" for span in clause[:2]):
        return "take"
    return "ask" if clause[0].cue == "by_the_way" or clause[-1].text == "?" else ""


def _follows_its_subject(clause: list[Span[None]], at: int) -> bool:
    """As "is" does in "my bus is here", and "see" in "my bus broke down, you see". Neither asks anything."""
    is_after_one = at > 0 and (clause[at - 1].unknown or clause[at - 1].cue == "it")
    is_deep_in_a_story = clause[-1].text in (".", "!") and sum(span.unknown for span in clause[:at]) > 1
    if is_deep_in_a_story and clause[at].cue in ("ask", "seek"):
        return True
    return is_after_one and clause[at].text.lower() in AUXILIARIES


def _has_content(clause: list[Span[None]]) -> bool:
    """Word of an allergy is no request. It goes with the one beside it."""
    tells_of_an_allergy = any(span.cue == "allergic" or span.text.lower() == "allergy" for span in clause)
    tells_of_an_allergy |= tells_of_a_reaction(keywords(*(span.text for span in clause)))
    return not tells_of_an_allergy and any(span.unknown or span.number or span.cue in CONTENT for span in clause)

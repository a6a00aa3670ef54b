"""Customers name things that they do not ask for: what they own, had last time, or gave up. Only in English."""

from collections.abc import Sequence
from itertools import takewhile

from bot.dialogue.form import Form
from bot.dialogue.lines import has_values
from bot.dialogue.phrase import ASKING, CHANGING, Piece, roles_of
from bot.dialogue.rewording.purposes import without_purposes
from bot.dialogue.rewording.remarks import POINTERS, Remark, remarks_in
from bot.dialogue.wishes import slots_in
from bot.domain.state import THING, Task
from bot.language.glossary import is_glossed

AFTER_A_THING = ("value", "with", "in", "to", "stop", "comma")


def without_mentions(pieces: Sequence[Piece], form: Form, task: Task, has_a_focus: bool = False) -> list[Piece]:
    """Talk of a thing that is among the task's lines stays, since it may be a correction."""
    if is_glossed():
        return list(pieces)
    new = _not_ordered(pieces, task)
    pieces = without_purposes(pieces, new, has_a_focus) if new else list(pieces)
    remarks = remarks_in(pieces)
    requests = [each for each in remarks if len(remarks) > 1 and each.is_a_request]
    stories = [each for at, each in enumerate(remarks) if requests and _is_a_story(remarks, at, new, requests)]
    if not stories:
        return pieces

    kept: list[Piece] = []
    told: list[Remark] = []  # of things, since the last one that was asked for
    for remark in remarks:
        if remark in stories:
            told += [remark] if remark.has("thing") else []
        elif told and remark.is_a_request and _refers_back(remark, is_the_first="thing" not in roles_of(kept)):
            kept += _asking_for(told, remark, form)
            told = []
        elif remark.is_a_request or remark.matters or not (told and remark.stray_words):  # or the story goes on
            kept += remark.pieces
            told = [] if remark.has("thing") else told
    return kept if "thing" in roles_of(kept) or has_a_focus or task.lines else pieces


def is_only_a_story(pieces: Sequence[Piece], task: Task) -> bool:
    """Beyond doubt, as "we have a chocolate cake at home" is. Such a message orders nothing."""
    if "only_asking" in roles_of(pieces):
        return roles_of(pieces).count("thing") <= 1
    if is_glossed() or "unknown" not in roles_of(pieces):
        return False
    remarks, new = remarks_in(pieces), _not_ordered(pieces, task)
    may_act = any(each.has("add", "take") and not each.is_not_for_now for each in remarks)
    if may_act or any(each.is_a_request or each.asks or each.has("actually", "instead") for each in remarks):
        return False
    of_goods = [each for each in remarks if each.has("thing", "value")]
    if not new:  # it names options, which may answer a question
        is_told = all(each.tells_of_having and each.stray_words > 1 and not each.has("thing") for each in of_goods)
        return bool(of_goods) and is_told and not task.question
    is_told = all(
        each.only_tells and each.stray_words and (each.tells_of_having or each.has_a_subject) for each in of_goods
    )
    may_answer = task.question and task.question.slot == THING
    return is_told and len(new) == roles_of(pieces).count("thing") and not may_answer


def _not_ordered(pieces: Sequence[Piece], task: Task) -> list[Piece]:
    ordered = {line.thing for line in task.lines}
    return [each for each in pieces if each.role == "thing" and ordered.isdisjoint(one.option for one in each.meanings)]


def _is_a_story(remarks: Sequence[Remark], at: int, new: Sequence[Piece], requests: Sequence[Remark]) -> bool:
    remark = remarks[at]
    if _weighs_up(remark, remarks[at + 1 :]):
        return True
    if not remark.only_tells or not all(each in new for each in remark.of("thing")):
        return False
    if remark.has("money") and not all(map(_needs_no_more_words, requests)):  # it is the budget for a search
        return False
    if remark.has("thing"):  # but "she likes tea, and I'll have coffee" orders both
        leads_a_list = any(
            each.is_a_request and each.has("thing") and each.opens_with_and for each in remarks[at + 1 :]
        )
        ends_a_list = remark.opens_with_and and at > 0 and remarks[at - 1].is_a_request
        return not (remark.may_order and (leads_a_list or ends_a_list))
    # Part of an option's name is only a word in a sentence: "it's hot outside".
    if values := [each for each in remark.of("value") if each.whole or not remark.has_a_subject]:
        # "I have jam at home" is a story, but "I have a Pixel 9" may say which case is wanted.
        chosen = slots_in([value for each in requests for value in each.of("value")])
        return remark.tells_of_having and all(each.is_extra or slots_in([each]) & chosen for each in values)
    is_before_the_goods = any(each.has("thing") for each in requests) and remarks.index(requests[0]) > at
    says_what_someone_is = remark.has_a_subject and remark.has("ask")  # "my son is 3"
    if remark.has("count", "value") and (is_before_the_goods or says_what_someone_is):
        return True
    return (
        remark.stray_words > 1 and not remark.has("grievance", "actually") and all(map(_needs_no_more_words, requests))
    )


def _weighs_up(remark: Remark, later: Sequence[Remark]) -> bool:
    """As "tea or coffee?" does, if "the tea, please" follows."""
    if not remark.has("or") or remark.has("not") or len(remark.of("thing")) < 2:
        return False
    weighed = [each for piece in remark.of("thing") for each in piece.meanings]
    chosen = [piece for each in later if each.is_a_request for piece in each.of("thing")]
    return any(each in weighed for piece in chosen for each in piece.meanings)


def _needs_no_more_words(request: Remark) -> bool:
    """Unlike "I need a jacket", for which a story of rain may find the right one."""
    is_definite = request.mood in ("add", "take", *CHANGING) or request.has("count") or request.opens_with_goods
    is_named = any(each.whole for each in request.of("thing"))
    return (is_definite or is_named) and request.mood not in ASKING and request.stray_words <= is_named


def _refers_back(request: Remark, is_the_first: bool) -> bool:
    """To the thing of a story. After another request, "and put cream on it" is about that one."""
    is_of_another = request.has("thing", "something", "category", "position", *CHANGING)
    wants_one = request.has("count", "same", "another", "more") or (request.has("it") and not request.has("value"))
    return not is_of_another and (is_the_first or wants_one)


def _asking_for(told: Sequence[Remark], request: Remark, form: Form) -> list[Piece]:
    """Read "he loves the red kite, so two of those" as "two red kite"."""
    named = [(thing, story) for story in told for thing in story.of("thing")]
    thing, story = max(reversed(named), key=lambda each: (each[0].whole, len(each[0].text.split())))
    if not any(has_values(form, each.option, request.of("value")) for each in thing.meanings):
        return list(request.pieces)
    chosen = slots_in(request.of("value"))
    values = [each for each in story.of("value") if not slots_in([each]) & chosen]
    things = [each for each, _ in named if each.whole] if request.has("all") else []
    goods = [piece for each in things for piece in (Piece("and"), each)][1:] or [thing]
    counts = story.of("count")[:1] if request.has("same") else []
    amount = [] if request.has("count", "article") else counts or [Piece("article")]
    asked = [each for each in request.pieces if each.role not in (*POINTERS, "all")]
    opening = list(takewhile(lambda each: each.role not in AFTER_A_THING, asked))
    return [*story.of("grievance"), *opening, *amount, *values, *goods, *asked[len(opening) :]]

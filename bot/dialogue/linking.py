"""Link a message to a form: which of its spans name things, values and counts."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.dialogue.form import Form
from bot.dialogue.phrase import BOUNDS, ON_IT, USUAL_COUNTS, Meaning, Piece
from bot.dialogue.refusals import with_refusals
from bot.dialogue.servings import is_a_unit, units_of
from bot.domain.state import THING, Option
from bot.language.lexicon import Lexicon, Span
from bot.language.words import ENGLISH, fold, keywords, phrases, stem

NEARBY = 4  # spans; reading the whole message for each number would take seconds
BEFORE_NO_COUNT = tuple(f" {phrase}" for phrase in phrases(ENGLISH["before_no_count"]))
AFTER_NO_COUNT = frozenset(phrases(ENGLISH["after_no_count"]))
WRITTEN_AS_A_PRICE = re.compile(r"\d+\.\d\d")
NONE = -1  # the count of "zero", since 0 stands for a count that was not said
TOO_MANY = 10**9
Linked = Span[Meaning]
EDGE: Linked = Span("", 0, 0, "edge")


def lexicon_of(form: Form, synonyms: Mapping[str, Sequence[str]]) -> Lexicon[Meaning]:
    names = [(option.label, Meaning(slot, option)) for slot in form.slots for option in slot.options]
    of_values = {label: synonyms[str(each.option.value)] for label, each in names if str(each.option.value) in synonyms}
    nouns = [cue for slot in form.slots if slot.kind != "flag" and not slot.leaves_out for cue in slot.cues]
    return Lexicon(names, of_values | dict(synonyms), nouns)


def pieces_of(spans: list[Linked], form: Form, asked: str = "", has_lines: bool = False) -> list[Piece]:
    """`asked` is the slot that the bot has just asked for."""
    spans = _joined(spans)
    has_thing = has_lines or any(_things(span) and not _values(span) for span in spans)
    pieces = []
    for at, span in enumerate(spans):
        piece = Piece(span.cue or "unknown", span.text, span.start, span.end, span.number or 0, (), span.whole)
        if span.cue == "multiple":  # "a double", but not "a double room"
            piece = replace(piece, role="count" if _near(spans, at, 1).cue or units_of(form) else "unknown")
        elif _only_takes_back(spans, at):
            piece = replace(piece, role="actually")  # "never mind, a tea"
        elif piece.word == "extra" and is_a_unit(_near(spans, at, 1).text, form):
            piece = replace(piece, role="more")
        elif span.cue == "noun" and _refuses_a_whole_kind(spans, at, form):
            piece = replace(piece, role="plain")
        elif span.number is not None and not span.cue:
            piece = _as_number(piece, spans, at, form, asked)
        elif span.unknown and span.text.isdigit():  # it is too long to read
            piece = replace(piece, role="count", number=TOO_MANY)
        elif span.meanings:
            piece = _as_name(piece, spans, at, must_be_a_thing=asked == THING or not has_thing)
        pieces.append(piece)
    return with_refusals(_with_dozens(pieces))


def _only_takes_back(spans: list[Linked], at: int) -> bool:
    is_an_aside = spans[at].cue == "remove" and bool(spans[at + 1 : -1]) and spans[at + 1].cue in ("comma", "stop")
    return is_an_aside and (not spans[at].text.lower().endswith((" off", " out")) or any(map(_things, spans[at:])))


def _things(span: Linked) -> tuple[Meaning, ...]:
    return tuple(each for each in span.meanings if each.slot.name == THING)


def _values(span: Linked) -> tuple[Meaning, ...]:
    return tuple(each for each in span.meanings if each.slot.name != THING)


def _near(spans: list[Linked], at: int, step: int) -> Linked:
    """The nearest span on one side that is no filler."""
    at += step
    while 0 <= at < len(spans) and spans[at].cue == "filler":
        at += step
    return spans[at] if 0 <= at < len(spans) else EDGE


def _joined(spans: list[Linked]) -> list[Linked]:
    """Neighbours that are parts of one name, in whatever order, as one span."""
    joined: list[Linked] = []
    for span in spans:
        is_split = len(joined) > 1 and not (joined[-2].whole or span.whole) and joined[-1].meanings
        if is_split and _things(span) and span.meanings == joined[-2].meanings:  # "mint choc chip" is Mint Chip
            joined.pop()
        if len(joined) > 1 and joined[-1].text == "." and _is_one_name_with_a_stop(joined[-2], span):
            joined.pop()
        last = joined[-1] if joined else EDGE
        shared = tuple(each for each in span.meanings if each in last.meanings)
        if shared and last.number is None and span.number is None:
            whole = (last.whole or span.whole) and len(shared) == 1
            joined[-1] = Span(f"{last.text} {span.text}", last.start, span.end, meanings=shared, whole=whole)
        else:
            joined.append(span)
    return joined


def _is_one_name_with_a_stop(before: Linked, after: Linked) -> bool:
    """As "Smith & Co. Stapler" is."""
    shared = [each for each in _things(after) if each in before.meanings]
    return any(f"{before.text}.".casefold() in each.option.label.casefold() for each in shared)


def _as_name(piece: Piece, spans: list[Linked], at: int, must_be_a_thing: bool) -> Piece:
    span, after = spans[at], (spans[at + 1 : at + 2] or [EDGE])[0]
    if span.meanings[0].slot.kind == "category":
        return replace(piece, role="category" if span.whole else "unknown")
    if _things(span) and (not _values(span) or _stands_alone(spans, at, must_be_a_thing)):
        if not span.whole and after.text.lower() in ("of", "of the") and any(map(_things, spans[at + 2 :])):
            return replace(piece, role="portion")  # "a cup of tea", where cups are sold too
        is_put_on = any(each.cue == "with" for each in spans[:at]) or any(each.text.lower() in ON_IT for each in spans)
        if not span.whole and after.unknown and is_put_on:
            return replace(piece, role="unknown")  # "with lemon sauce" is no Lemon Tart
        return replace(piece, role="thing", meanings=_things(span))
    is_a_participle = not span.whole and piece.word.endswith("ed")
    if is_a_participle and after.whole and _values(after):  # "grilled chicken" has no grilled onions
        return replace(piece, role="filler")
    return replace(piece, role="value", meanings=_values(span))


def _stands_alone(spans: list[Linked], at: int, must_be_a_thing: bool) -> bool:
    """Guacamole may be ordered alone or put on a burrito, so the words around it decide."""
    after = _near(spans, at, 1)
    if _things(after) and not _values(after):
        return False  # it describes what follows
    sizes = [each for each in spans[:at] if _values(each) and not any(one.slot.many for one in each.meanings)]
    before = next((each for each in reversed(spans[:at]) if each.cue != "filler" and each not in sizes), EDGE)
    is_counted = before.cue in ("article", "portion", "another") or before.number is not None
    return is_counted or after.cue == "aside" or must_be_a_thing


def _refuses_a_whole_kind(spans: list[Linked], at: int, form: Form) -> bool:
    """As "no extras" and "take all the extras off" do."""
    is_of_extras = any(slot.many and stem(spans[at].text) in slot.cues for slot in form.slots)
    start = max((place for place in range(at) if spans[place].cue == "stop"), default=0)
    cues = {span.cue for span in spans[start:at]} | {_near(spans, at, 1).cue}
    return is_of_extras and bool(cues & {"not", "remove", "off"}) and not any(map(_values, spans))


def _as_number(piece: Piece, spans: list[Linked], at: int, form: Form, asked: str) -> Piece:
    span, before, after = spans[at], _near(spans, at, -1), _near(spans, at, 1)
    if piece.word == "one" and _stands_for_a_thing(spans, at):
        return replace(piece, role="one")
    is_a_holder = after.meanings and all(not (each.slot.many or each.slot.required) for each in after.meanings)
    leads_to_a_holder = before.text.lower() in ("in", "on") and is_a_holder  # "three of them in one box"
    if piece.word == "one" and (leads_to_a_holder or (before.text.lower(), after.text.lower()) == ("in", "of those")):
        return replace(piece, role="filler")
    is_a_label = any(each.option.label == before.text + span.text for each in _values(span))
    if is_a_label and not any(each.cue in BOUNDS for each in spans):
        return replace(piece, role="value", meanings=_values(span))  # a "$50" gift card
    if _is_money(spans, at):
        return replace(piece, role="money")
    if _values(span) and _is_a_measure(span, before, after, asked):
        return replace(piece, role="value", meanings=_values(span))
    if WRITTEN_AS_A_PRICE.fullmatch(span.text):
        return replace(piece, role="money")
    if before.text.lower() == "the" and _things(span) and not after.meanings:
        return replace(piece, role="thing", meanings=_things(span), number=0)
    if before.text.lower() == "size" and (sizes := [slot for slot in form.slots if "size" in slot.cues]):
        unknown_size = Option(span.text, span.text)
        return replace(piece, role="value", meanings=tuple(Meaning(slot, unknown_size) for slot in sizes))
    counts_on = after.cue in ("more", "fewer")
    for slot in (slot for slot in form.slots if slot.kind in ("number", "rating") and not counts_on):
        is_for_people = before.text.lower() == "for" and stem("people") in slot.cues
        beside = keywords(after.text, before.text if before.cue == "noun" else "")
        if slot.name == asked or is_for_people or slot.cues & beside:
            return replace(piece, role="value", meanings=(Meaning(slot, Option(span.number, span.text)),))
    counts_extras = after.cue == "noun" and any(slot.many and stem(after.text) in slot.cues for slot in form.slots)
    is_no_count = counts_extras or _counts_no_goods(spans, at)
    return replace(piece, role="filler" if is_no_count else "count", number=span.number or NONE)


def _counts_no_goods(spans: list[Linked], at: int) -> bool:
    """As in "at 4" and "in 3 days", unless days are what is sold."""
    leading = " ".join(fold(each.text) for each in spans[max(0, at - NEARBY) : at])
    units = [fold(each.text) for each in spans[at + 1 : at + 2] if each.cue != "noun" and not each.meanings]
    return f" {leading}".endswith(BEFORE_NO_COUNT) or not AFTER_NO_COUNT.isdisjoint(units)


def _is_money(spans: list[Linked], at: int) -> bool:
    """By a currency or a word such as "under" beside it, or beside the other end of its range."""

    def is_marked(place: int) -> bool:
        before, after = _near(spans, place, -1).cue, _near(spans, place, 1).cue
        is_a_bound = before in BOUNDS and not any(each.cue == "change" for each in spans)  # "bump it up to three"
        return is_a_bound or before == "currency" or after in ("currency", "or_less")

    first = max(0, at - NEARBY)
    for other, number in enumerate(spans[first : at + NEARBY + 1], first):
        between = spans[min(at, other) + 1 : max(at, other)]
        links = {each.text.lower() for each in between if each.cue != "currency"}
        is_a_range = links <= {"to"} or (links == {"and"} and any(each.cue == "between" for each in spans))
        if number.number is not None and not number.cue and is_a_range and is_marked(other):
            return True
    return False


def _is_a_measure(span: Linked, before: Linked, after: Linked, asked: str) -> bool:
    """Whether a number that is also an option's name, such as a size, is meant as that."""
    is_asked = any(each.slot.name == asked for each in span.meanings)
    counts_what_follows = _things(after) and span.number in USUAL_COUNTS
    if not span.whole and (counts_what_follows or not span.text[0].isdigit()):
        return False
    follows = before.cue in ("in", "article", "the", "of_them", "options", "about") or before.number is not None
    describes = span.whole and (bool(before.meanings) or before.cue == "noun") and not _things(after)
    return is_asked or follows or describes or span.number not in USUAL_COUNTS


def _stands_for_a_thing(spans: list[Linked], at: int) -> bool:
    """Whether "one" is as in "the blue one", and not as in "two red, one blue"."""
    start = at
    while start and (
        spans[start - 1].meanings or spans[start - 1].cue in ("", "cheapest", "cheaper", "dearest", "bigger", "smaller")
    ):
        start -= 1
    opener, after = spans[start - 1] if start else EDGE, _near(spans, at, 1)
    if start == at and opener.text.lower() == "the" and after.cue in ("stop", "comma", "edge", "noun"):
        return False  # "just the one"
    if opener.cue in ("the", "position", "other") or opener.text.lower() in ("which", "of the"):
        return True
    goes_on = opener.cue not in ("article", "it") and after.cue in ("in", "with", "not", "of_them", "noun")
    return start < at and not (after.meanings or goes_on)


def _with_dozens(pieces: list[Piece]) -> list[Piece]:
    """A number and "dozen" are one count, and so are a number and "and a half"."""
    merged: list[Piece] = []
    for piece in pieces:
        last = merged[-1] if merged else piece
        if merged and last.role == "count" and (piece.word == "dozen" or piece.role == "half"):
            number = last.number + 0.5 if piece.role == "half" else last.number * piece.number
            merged[-1] = replace(last, text=f"{last.text} {piece.text}", end=piece.end, number=number)
        else:
            merged.append(piece)
    return merged

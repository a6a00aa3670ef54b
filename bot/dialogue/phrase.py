"""A message, linked to a form: which of its spans name things, values and counts, and which are refused."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.dialogue.form import Form, Slot
from bot.domain.state import THING, Option
from bot.language.lexicon import Lexicon, Span
from bot.language.words import keywords, stem

ORDERING = ("add", "take", "want")
CHANGING = ("remove", "change", "meant", "empty")
ASKING = ("ask", "have", "about", "seek", "need", "price", "how_many", "details")
NO_ORDER = ("complain", "return", "returns", "status", "cancel", "review")  # intents that name goods, and want none
NAMING = ("thing", "value", "unknown")
GLUE = ("filler", "noun", "category")


@dataclass(frozen=True)
class Meaning:
    slot: Slot
    option: Option


@dataclass(frozen=True)
class Piece:
    """A span, with the part that it plays."""

    role: str  # thing, value, count, money, unknown, or a cue from english.toml
    text: str
    start: int = 0
    end: int = 0
    number: int | float = 0
    meanings: tuple[Meaning, ...] = ()
    whole: bool = False
    refused: bool = False

    @property
    def is_extra(self) -> bool:
        """Whether it is a value of which a line can have several."""
        return self.role == "value" and all(each.slot.many for each in self.meanings)


def lexicon_of(form: Form, synonyms: Mapping[str, Sequence[str]]) -> Lexicon[Meaning]:
    names = [(option.label, Meaning(slot, option)) for slot in form.slots for option in slot.options]
    by_value = {meaning.option.label: synonyms.get(str(meaning.option.value), ()) for _, meaning in names}
    nouns = [cue for slot in form.slots if slot.kind != "flag" and not slot.leaves_out for cue in slot.cues]
    return Lexicon(names, {label: said for label, said in by_value.items() if said} | dict(synonyms), nouns)


def pieces_of(spans: list[Span[Meaning]], form: Form, asked: str = "", has_lines: bool = False) -> list[Piece]:
    """`asked` is the slot that the bot has just asked for."""
    spans = _joined(spans)
    has_thing = has_lines or any(_only(span, things=True) == span.meanings != () for span in spans)
    pieces = []
    for at, span in enumerate(spans):
        piece = Piece(span.cue or "unknown", span.text, span.start, span.end, span.number or 0, (), span.whole)
        if span.number is not None and not span.cue:
            piece = _as_number(piece, spans, at, form, asked)
        elif span.meanings and span.meanings[0].slot.kind == "category":
            piece = replace(piece, role="category" if span.whole else "unknown")
        elif span.meanings:
            is_thing = _is_thing(spans, at, has_thing, asked)
            piece = replace(piece, role="thing" if is_thing else "value", meanings=_only(span, things=is_thing))
        pieces.append(_in_context(piece, spans, at))
    return _with_refusals(_with_dozens(pieces))


def mood_of(pieces: Sequence[Piece]) -> str:
    """What the customer is doing: the cue that says so, or nothing."""
    roles = [piece.role for piece in pieces if piece.role not in (*GLUE, "and", "also", "but", "actually", "comma")]
    # "Which" and "is" ask only at the start: "a pizza which is large" does not.
    acts = [
        role for at, role in enumerate(roles) if role in (*ORDERING, *CHANGING, *ASKING) and (role != "ask" or not at)
    ]
    if acts[:1] in (["want"], ["need"]) and acts[1:]:
        acts = acts[1:]  # "I'd like to see", "I need to change"
    if acts[:1] == ["take"] and "off" in roles and any(piece.text.lower() == "take" for piece in pieces):
        return "remove"  # "take the socks out"
    if {"instead", "instead_of"} & set(roles) and acts[:1] not in (["have"], ["price"]):
        return "change"
    if acts[:1] == ["need"] and "count" in roles:
        return "take"
    return acts[0] if acts else "ask" if pieces and pieces[-1].text == "?" else ""


def _in_context(piece: Piece, spans: list[Span[Meaning]], at: int) -> Piece:
    """One word of a name, or a word such as "double", may only describe what follows it."""
    after = spans[at + 1] if at + 1 < len(spans) else Span("", 0, 0)
    if piece.role == "multiple":
        return replace(piece, role="unknown" if after.meanings or (after.unknown and after.text) else "count")
    if not piece.meanings or piece.whole:
        return piece
    if (
        piece.role == "thing"
        and after.text.lower() in ("of", "of the")
        and any(each.meanings for each in spans[at + 2 :])
    ):
        return replace(piece, role="portion", meanings=())  # "a bottle of sparkling water"
    if piece.is_extra and after.whole and " " not in piece.text and not _only(after, things=True):
        return replace(piece, role="unknown", meanings=())  # "grilled chicken", where only vegetables are grilled
    return piece


def _only(span: Span[Meaning], things: bool) -> tuple[Meaning, ...]:
    return tuple(each for each in span.meanings if (each.slot.name == THING) == things)


def _joined(spans: list[Span[Meaning]]) -> list[Span[Meaning]]:
    """Neighbours that are parts of one name, in whatever order, as one span."""
    joined: list[Span[Meaning]] = []
    for span in spans:
        last = joined[-1] if joined else span
        shared = tuple(each for each in span.meanings if each in last.meanings)
        if joined and shared:
            whole = (last.whole or span.whole) and len(shared) == 1
            joined[-1] = Span(f"{last.text} {span.text}", last.start, span.end, meanings=shared, whole=whole)
        else:
            joined.append(span)
    return joined


def _near(spans: list[Span[Meaning]], at: int, step: int) -> Span[Meaning]:
    """The nearest span on one side that is no filler."""
    at += step
    while 0 <= at < len(spans) and spans[at].cue == "filler":
        at += step
    return spans[at] if 0 <= at < len(spans) else Span("", 0, 0, "edge")


def _is_thing(spans: list[Span[Meaning]], at: int, has_thing: bool, asked: str) -> bool:
    """Guacamole may be ordered alone or put on a burrito, so the words around it decide."""
    span, after = spans[at], _near(spans, at, 1)
    if not _only(span, things=False) or not _only(span, things=True):
        return bool(_only(span, things=True))
    if after.meanings and _only(after, things=True) and not _only(after, things=False):
        return False  # it describes what follows
    before = next((each for each in reversed(spans[:at]) if each.cue != "filler" and not _is_single(each)), None)
    counted = before is not None and (before.cue in ("article", "portion", "another") or before.number is not None)
    return counted or after.cue == "aside" or asked == THING or not has_thing


def _is_single(span: Span[Meaning]) -> bool:
    return bool(span.meanings) and not any(each.slot.many or each.slot.name == THING for each in span.meanings)


def _as_number(piece: Piece, spans: list[Span[Meaning]], at: int, form: Form, asked: str) -> Piece:
    span, before, after = spans[at], _near(spans, at, -1), _near(spans, at, 1)
    if span.text.lower() == "one" and _stands_for_a_thing(spans, at):
        return replace(piece, role="one")
    if "currency" in (before.cue, after.cue) or before.cue in ("under", "over", "between") or after.cue == "or_less":
        return replace(piece, role="money")
    if span.meanings:  # such as a size
        is_asked = any(each.slot.name == asked for each in span.meanings)
        describes = before.cue in ("in", "article", "noun", "the") or before.meanings or before.number is not None
        if is_asked or describes or not (span.number or 0) < 20:
            return replace(piece, role="value", meanings=span.meanings)
    if before.cue == "in" and before.text.lower() != "in" and (sizes := [s for s in form.slots if "size" in s.cues]):
        return replace(
            piece, role="value", meanings=tuple(Meaning(each, Option(span.text, span.text)) for each in sizes)
        )
    for slot in form.slots:
        if slot.kind in ("number", "rating") and (slot.name == asked or _is_beside(slot, before, after)):
            return replace(piece, role="value", meanings=(Meaning(slot, Option(span.number, span.text)),))
        if slot.many and after.cue == "noun" and stem(after.text) in slot.cues:
            return replace(piece, role="filler")  # "a two topping pizza"
    return replace(piece, role="count")


def _is_beside(slot: Slot, before: Span[Meaning], after: Span[Meaning]) -> bool:
    for_people = before.text.lower() == "for" and "peopl" in slot.cues
    return for_people or bool(slot.cues & keywords(after.text, before.text if before.cue == "noun" else ""))


def _stands_for_a_thing(spans: list[Span[Meaning]], at: int) -> bool:
    """As in "the blue one", and not as in "two red, one blue"."""
    start = at
    while start and (
        spans[start - 1].meanings
        or spans[start - 1].unknown
        or spans[start - 1].cue in ("cheapest", "cheaper", "dearest")
    ):
        start -= 1
    opener, after = spans[start - 1] if start else Span("", 0, 0), _near(spans, at, 1)
    if opener.cue in ("the", "position", "other") or opener.text.lower() in ("which", "that", "this"):
        return start < at or opener.cue != "it"
    begins_a_line = bool(after.meanings) or (
        opener.cue != "article" and after.cue in ("in", "with", "not", "of_them", "noun")
    )
    return start < at and not begins_a_line


def _with_dozens(pieces: list[Piece]) -> list[Piece]:
    """ "Two dozen" is one count, and so is "one and a half"."""
    merged: list[Piece] = []
    for piece in pieces:
        last = merged[-1] if merged else None
        if last and last.role == "count" and (piece.text.lower() == "dozen" or piece.role == "half"):
            number = last.number + 0.5 if piece.role == "half" else last.number * piece.number
            merged[-1] = replace(last, text=f"{last.text} {piece.text}", end=piece.end, number=number)
        else:
            merged.append(piece)
    return merged


def _with_refusals(pieces: list[Piece]) -> list[Piece]:
    """Mark what "no", "without" and "-free" cover. A "no" that covers nothing corrects what came before."""
    marked = list(pieces)
    for at, piece in enumerate(pieces):
        if piece.role in ("not", "allergic"):
            covered = _covered(pieces, at + 1, bare=piece.text.lower() == "no")
            for each in covered:
                marked[each] = replace(pieces[each], refused=True)
            if not covered and piece.text.lower() == "no":
                marked[at] = replace(piece, role="actually")
        elif piece.role == "free" and at and pieces[at - 1].role in ("thing", "value", "unknown"):
            marked[at - 1] = replace(pieces[at - 1], refused=True)
    return marked


def _covered(pieces: list[Piece], first: int, bare: bool) -> list[int]:
    """A `bare` "no" covers only what comes straight after it: in "no, the large one" it refuses nothing."""
    may_lead = (
        (*GLUE, "ask", "some")
        if bare
        else (*GLUE, *ORDERING, "ask", "some", "the", "article", "in", "with", "details", "it", "to")
    )
    start = next((at for at in range(first, len(pieces)) if pieces[at].role not in may_lead), len(pieces))
    covered: list[int] = []
    for at in range(start, len(pieces)):
        piece, ahead = pieces[at], [each.role for each in pieces[at + 1 : at + 6]]
        if piece.role in NAMING:
            if covered and pieces[covered[-1]].is_extra and not piece.is_extra and piece.role != "unknown":
                break  # "no onions large"
            covered.append(at)
            continue
        joins = piece.role in ("and", "or", "noun", "the") or piece.text.lower() in ("any", "of")
        lists = piece.role == "comma" and ahead[:1] == [pieces[at - 1].role] and {"or", "and"} & set(ahead)
        if not covered or not (joins or lists):
            break
    return covered

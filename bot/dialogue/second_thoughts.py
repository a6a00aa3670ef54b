"""A message that takes back its own words, or an earlier wish by a story."""

from collections.abc import Sequence
from dataclasses import replace

from bot.dialogue.phrase import CHANGING, Piece, roles_of
from bot.dialogue.remarks import remarks_in
from bot.dialogue.wishes import slots_in
from bot.domain.state import Task

CORRECTING = {"actually", "meant", "change"}


def with_second_thoughts(pieces: Sequence[Piece], task: Task) -> list[Piece]:
    return _as_a_removal(pieces, task) or _corrected(list(pieces))


def _as_a_removal(pieces: Sequence[Piece], task: Task) -> list[Piece]:
    """Read "the lamp won't fit, so I'll pass on it" as "remove the lamp". Empty if it is not like that."""
    roles, things = roles_of(pieces), [piece for piece in pieces if piece.role == "thing"]
    if not things or roles.count("remove") != 1 or {"value", "count", "keep", "change", "add"} & set(roles):
        return []
    ordered = {line.thing for line in task.lines}
    lines_named = {each.option for piece in things for each in piece.meanings} & ordered
    removal = next(remark for remark in remarks_in(pieces) if remark.has("remove"))
    is_of_that_line = not removal.has("thing") and (removal.has("it") or not removal.stray_words)
    is_told_first = roles.index("remove") > pieces.index(things[-1])
    names_no_other = all(any(each.option in ordered for each in piece.meanings) for piece in things)
    if len(lines_named) == 1 and names_no_other and is_of_that_line and is_told_first:
        return [Piece("remove"), Piece("the"), things[-1]]
    return []


def _corrected(pieces: list[Piece]) -> list[Piece]:
    """Read "a red kite, no wait, blue" as "a blue kite"."""
    roles = roles_of(pieces)
    marks = [at for at, role in enumerate(roles) if role in CORRECTING]
    if not marks or "thing" not in roles[: marks[0]] or set(CHANGING) & set(roles[: marks[0]]):
        return pieces
    thing = max(at for at in range(marks[0]) if roles[at] == "thing")
    start = max((at + 1 for at in range(thing) if roles[at] in ("and", "comma") and "thing" in roles[:at]), default=0)
    end = next((at for at in range(marks[0], len(roles)) if roles[at] in ("and", "also")), len(roles))
    if {"thing", "instead_of", "old_count", "more", "another", "position"} & set(roles[thing + 1 : end]):
        return pieces
    first_said = next((at for at in range(thing, end) if roles[at] in ("comma", "stop", *CORRECTING)), end)
    said, afterwards = (
        pieces[start:first_said],
        [each for each in pieces[first_said:end] if each.role in ("value", "count")],
    )
    news = [
        each
        for each in afterwards
        if not any(each.meanings == one.meanings and each.number == one.number for one in said)
    ]
    if not news or not all(any(_takes_its_place(new, old) for old in said) for new in news):
        return pieces
    mended = [
        next((replace(new, refused=False) for new in reversed(news) if _takes_its_place(new, old)), old) for old in said
    ]
    return [*pieces[:start], *mended, *pieces[end:]]


def _takes_its_place(new: Piece, old: Piece) -> bool:
    return new.role == old.role and (new.role == "count" or bool(slots_in([new], single=True) & slots_in([old])))

"""A message that takes back its own words, or an earlier wish by a story."""

from collections.abc import Sequence

from bot.dialogue.phrase import CHANGING, Piece, roles_of
from bot.dialogue.rewording.remarks import remarks_in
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
    said = [role for role in roles if role != "filler"]
    before, after = said[: said.index("remove")], said[said.index("remove") + 1 :]
    has_no_object_of_its_own = "it" in (*before[-1:], *after[:1]) or set(after) <= {"stop", "comma", "actually"}
    ordered = {line.thing for line in task.lines}
    lines_named = [{each.option for each in piece.meanings} & ordered for piece in things]
    names_one_line = len(lines_named[0]) == 1 and all(each == lines_named[0] for each in lines_named)
    if names_one_line and has_no_object_of_its_own and "thing" not in after:
        return [Piece("remove"), Piece("the"), things[-1]]
    return []


def _corrected(pieces: list[Piece]) -> list[Piece]:
    """Read "a red kite, no wait, blue" as "a blue kite"."""
    roles = roles_of(pieces)
    mark = next((at for at, role in enumerate(roles) if role in CORRECTING), 0)
    if "thing" not in roles[:mark] or set(CHANGING) & set(roles[:mark]):
        return pieces
    thing = max(at for at in range(mark) if roles[at] == "thing")
    start = max((at + 1 for at in range(thing) if roles[at] in ("and", "comma") and "thing" in roles[:at]), default=0)
    pause = next(at for at in range(thing, mark + 1) if roles[at] in ("comma", "stop", *CORRECTING))
    end = next((at for at in range(mark, len(roles)) if roles[at] in ("and", "also", "check_out")), len(roles))
    if {"thing", "instead_of", "old_count", "more", "another", "position"} & set(roles[pause:end]):
        return pieces

    first_said = pieces[start:pause]
    plain_remarks = [each for each in remarks_in(pieces[pause:end]) if not each.stray_words]
    news = [piece for remark in plain_remarks for piece in remark.of("value", "count") if not piece.refused]
    if not news or not all(any(_takes_its_place(new, old) for old in first_said) for new in news):
        return pieces
    mended = [next((new for new in reversed(news) if _takes_its_place(new, old)), old) for old in first_said]
    return [*pieces[:start], *mended, *pieces[end:]]


def _takes_its_place(new: Piece, old: Piece) -> bool:
    return new.role == old.role and (new.role == "count" or bool(slots_in([new], single=True) & slots_in([old])))

"""Group the pieces of a message into wishes: one for each thing that it speaks of."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.dialogue.phrase import GLUE, Piece
from bot.domain.state import Option

OPENERS = ("count", "article", "another", "other", "portion", "all", "position")
CONTENT = ("thing", "value", "unknown", "noun", "count", "it", "one")
JOINERS = ("and", "comma", "stop", "also", "but")


@dataclass(frozen=True)
class Wish:
    pieces: tuple[Piece, ...]
    count: int | float = 0  # 0 if no number was said
    things: tuple[Option, ...] = ()  # more than one where its words fit several
    inherited: tuple[Piece, ...] = field(default=())  # values that a neighbour said for it

    def has(self, *roles: str) -> bool:
        return any(piece.role in roles for piece in self.pieces)

    def of(self, role: str) -> list[Piece]:
        return [piece for piece in self.pieces if piece.role == role]

    @property
    def refused(self) -> bool:
        return any(piece.refused for piece in self.of("thing"))

    @property
    def values(self) -> list[Piece]:
        said = self.of("value")
        return [*(each for each in self.inherited if each.is_extra or not _slots([each]) & _slots(said)), *said]

    @property
    def unread(self) -> list[str]:
        """The unknown words that describe the thing or add to it. Others are chatter."""
        describing, words = False, []
        for piece in self.pieces:
            if piece.role == "unknown" and (describing or piece.refused):
                words.append(f"no {piece.text}" if piece.refused else piece.text)
            elif piece.role not in ("unknown", "and", "comma", "value", "some", "noun"):
                describing = piece.role in ("article", "count", "with", "in", "add", "portion")
        return words


def wishes_in(pieces: Sequence[Piece]) -> list[Wish]:
    runs = [part for run in _runs(pieces) for part in _one_thing_each(run)]
    wishes: list[Wish] = []
    for wish in map(_wish, runs):
        if wishes and _belongs_to(wishes[-1], wish):
            before = wishes.pop()
            is_its_count = not wish.has("value", "unknown") and not before.count
            wish = replace(
                before, pieces=before.pieces + wish.pieces, count=wish.count if is_its_count else before.count
            )
        wishes.append(wish)
    if len(wishes) > 1 and not _roles_of_note(wishes[0]):  # "for drinks I'd like" only leads up to the next
        lead = wishes.pop(0)
        wishes[0] = replace(wishes[0], pieces=lead.pieces + wishes[0].pieces)
    return _with_things_filled_in(_with_totals_split(wishes))


def _roles_of_note(wish: Wish) -> bool:
    return wish.has("thing", "value", "count", "one", "position", "all", "another", "more")


def _runs(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """A count or an article begins a run, and takes with it the words from the last "and" on."""
    runs: list[list[Piece]] = [[]]
    for piece in pieces:
        run = runs[-1]
        content = [at for at, each in enumerate(run) if each.role in CONTENT]
        if content and _begins_a_run(piece, run, [run[at].role for at in content]):
            joiners = [at for at in range(content[-1], len(run)) if run[at].role in JOINERS]
            cut = joiners[0] if joiners else len(run)
            runs[-1:] = [run[:cut], run[cut:]]
        runs[-1].append(piece)
    return runs


def _begins_a_run(piece: Piece, run: list[Piece], content: list[str]) -> bool:
    if piece.role == "comma":
        return content == ["count", "noun"]  # "two scoops, one of each"
    last = next((each.role for each in reversed(run) if each.role not in ("the", "filler")), "")
    if "thing" not in content and (last == "to" or piece.role == "portion"):
        return False  # "bacon on one of them", "a large order of"
    return piece.role in OPENERS and content != ["it"] and last != "count"


def _one_thing_each(run: list[Piece]) -> list[list[Piece]]:
    things = [at for at, piece in enumerate(run) if piece.role == "thing"]
    if len(things) < 2:
        return [run]
    first, second = things[:2]
    if second == first + 1 and not run[first].whole:  # in "hiking socks", the first word only describes
        return _one_thing_each([*run[:first], replace(run[first], role="unknown", meanings=()), *run[second:]])
    cut = (
        first
        + 1
        + _where_the_next_begins(run[first + 1 : second], is_aside="aside" in _roles(run[second : second + 2]))
    )
    return [run[:cut], *_one_thing_each(run[cut:])]


def _where_the_next_begins(between: list[Piece], is_aside: bool) -> int:
    """Among the pieces between two things: before a size that leads up to the second, or else at the last "and"."""
    roles = _roles(between)
    if roles[-2:] == ["to", "the"]:  # "no onions on the burger"
        return max(
            (at for at, role in enumerate(roles) if role in (*JOINERS, "not", "add", "take")), default=len(roles) - 2
        )
    cut = len(between)
    while cut and (roles[cut - 1] in GLUE or (roles[cut - 1] == "value" and not between[cut - 1].is_extra)):
        cut -= 1
    joiners = [at for at, role in enumerate(roles) if role in JOINERS]
    if joiners and (joiners[-1] == cut - 1 or not (is_aside or "value" in roles[cut:])):
        return joiners[-1]
    return cut - 1 if cut and roles[cut - 1] in ("not", "with", "the") else cut


def _roles(pieces: Sequence[Piece]) -> list[str]:
    return [piece.role for piece in pieces]


def _wish(run: list[Piece]) -> Wish:
    counts = [piece.number for piece in run if piece.role == "count"]
    things = [each.option for piece in run if piece.role == "thing" for each in piece.meanings]
    return Wish(tuple(run), counts[0] if counts else 0, tuple(things))


def _belongs_to(before: Wish, wish: Wish) -> bool:
    """Whether a run that names no thing only goes on describing the last one, as "in a cone" does."""
    if not (before.things or before.values or before.count or before.has("it", "one", "position", "all", "another")):
        return False
    if wish.things:  # "a pie with ham pizza" names one thing twice
        return (
            wish.things == before.things
            and not wish.has(*OPENERS, *JOINERS, "the", "not")
            and not _slots(wish.values, single=True)
        )
    if wish.has("another", "other", "all", "position", "of_them", "more", "fewer"):
        return False
    joined = any(piece.role == "and" for piece in wish.pieces[:3])
    clashes = bool(_slots(before.values, single=True) & _slots(wish.values, single=True))
    if not wish.count:
        return not (joined and (clashes or wish.has("one")))
    if not wish.has("value"):
        return wish.has("unknown") or not before.count
    # "With two eggs" counts an extra; "and two with ham" or "two large" counts more of the thing.
    counted = wish.pieces[wish.pieces.index(wish.of("count")[0]) :]
    is_an_extra = all(piece.is_extra for piece in wish.of("value")) and not any(
        each.role in ("with", "not") for each in counted
    )
    return is_an_extra and (before.has("with") or wish.has("unknown", "with", "some"))


def _with_totals_split(wishes: list[Wish]) -> list[Wish]:
    """ "Three hoodies, two red and one blue" is three hoodies, and not six."""
    for at, total in enumerate(wishes):
        shares: list[Wish] = []
        for wish in wishes[at + 1 :]:
            if (
                (wish.things and total.things and not set(wish.things) < set(total.things))
                or wish.has("all", "more")
                or not (wish.things or wish.has("value", "other"))
            ):
                break
            shares.append(wish)
        if total.count < 2 or not shares:
            continue
        if len(shares) == 1 and not shares[0].count and (shares[0].things or shares[0].has("other")):
            shares = [replace(shares[0], count=total.count)]
        left = total.count - sum(share.count or 1 for share in shares)
        told_apart = _slots(total.values) & _slots([value for share in shares for value in share.values])
        is_split = not told_apart or (left == 0 and len(shares) > 1) or shares[0].has("of_them")
        if (
            left < 0
            or not is_split
            or (not total.things and (total.has("value", "it") or (not shares[0].things and left)))
        ):
            continue
        shares = [
            replace(share, count=share.count or 1, things=share.things or total.things, inherited=tuple(total.values))
            for share in shares
        ]
        if left and shares[-1].has("other"):
            shares[-1], left = replace(shares[-1], count=shares[-1].count + left), 0
        shares[0] = replace(shares[0], pieces=(*_leads(total), *shares[0].pieces))
        rest = [replace(total, count=left)] if left else []
        return [*wishes[:at], *rest, *shares, *_with_totals_split(wishes[at + 1 + len(shares) :])]
    return wishes


def _leads(total: Wish) -> list[Piece]:
    """What a total says besides its thing and its values, such as "add" and "it"."""
    return [piece for piece in total.pieces if piece.role not in ("thing", "value", "count")]


def _with_things_filled_in(wishes: list[Wish]) -> list[Wish]:
    """ "Two red and one blue hoodie": a counted wish with no thing is for its neighbour's."""
    filled = list(wishes)
    for at, wish in enumerate(wishes):
        counted = wish.count or wish.has("article", "another")
        if wish.things or not counted or not wish.has("value") or wish.has("it", "all", "position", "unknown"):
            continue
        neighbours = [
            *reversed(filled[:at]),
            *(each for each in wishes[at + 1 : at + 2] if each.has("value") and wish.count),
        ]
        if source := next((each for each in neighbours if each.things and not each.refused), None):
            singles = tuple(piece for piece in source.values if not piece.is_extra)
            filled[at] = replace(wish, things=source.things, inherited=singles)
    return filled


def _slots(values: Sequence[Piece], single: bool = False) -> set[str]:
    return {each.slot.name for piece in values for each in piece.meanings if not (single and each.slot.many)}

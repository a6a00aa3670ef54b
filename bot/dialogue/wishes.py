"""Group the pieces of a message into wishes: one for each thing that it speaks of."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from bot.dialogue.phrase import CHANGING, GLUE, JOINING, ORDERING, Piece, mood_of, roles_of
from bot.domain.state import Option

OPENERS = ("count", "article", "another", "other", "portion", "all", "position")
CONTENT = ("thing", "value", "unknown", "noun", "count", "it", "one", "position")
PRONOUNS = frozenset({"it", "that", "them", "those"})
POINTERS = ("one", "position", "all", "another", "other", "more", "fewer", "same", "of_them")


@dataclass(frozen=True)
class Wish:
    pieces: tuple[Piece, ...] = ()
    count: int | float = 0  # 0 if no number was said
    things: tuple[Option, ...] = ()  # more than one where its words fit several
    inherited: tuple[Piece, ...] = ()  # values that a neighbour said for it

    def has(self, *roles: str) -> bool:
        return not self._roles.isdisjoint(roles)

    def of(self, *roles: str) -> list[Piece]:
        return [piece for piece in self.pieces if piece.role in roles]

    def only(self, *roles: str) -> "Wish":
        return Wish(tuple(self.of(*roles)), things=self.things if "thing" in roles else ())

    @cached_property
    def _roles(self) -> frozenset[str]:
        return frozenset(roles_of(self.pieces))

    @cached_property
    def mood(self) -> str:
        return mood_of(self.pieces)

    @property
    def refused(self) -> bool:
        return any(piece.refused for piece in self.of("thing"))

    @property
    def values(self) -> list[Piece]:
        said = self.of("value")
        return [*(each for each in self.inherited if each.is_extra or not slots_in([each]) & slots_in(said)), *said]

    @property
    def counts_containers(self) -> bool:
        """As "two cups of tea" does."""
        plurals = [piece for piece in self.of("value") if not piece.is_extra and piece.word.endswith("s")]
        return self.count > 1 and bool(plurals) and not self.has("noun")

    @property
    def removes_it(self) -> bool:
        """By a cue that holds its own object, as "take that off" does."""
        return any(not PRONOUNS.isdisjoint(piece.word.split()) for piece in self.of("remove"))

    @property
    def says_something(self) -> bool:
        return bool(self.things or self.values or self.count or self.has("plain"))

    @property
    def unread(self) -> list[str]:
        """The unknown words that describe the thing or add to it. Others are chatter."""
        describing, words = False, []
        for before, piece in pairwise((Piece("edge"), *self.pieces)):
            if before.word == "for" and piece.role == "article" and self.things and self.mood not in CHANGING:
                describing = False  # "for a party" says why, not what
            elif piece.role == "unknown" and (describing or piece.refused):
                words.append(f"no {piece.text}" if piece.refused else piece.text)
            elif piece.role not in ("unknown", "and", "comma", "value", "some", "noun") and piece.word != "of":
                describing = piece.role in ("article", "count", "with", "in", "add", "portion")
        return words


def wishes_in(pieces: Sequence[Piece]) -> list[Wish]:
    """There is always one, though it may be empty."""
    wishes: list[Wish] = []
    runs = _runs(_with_counts_first(_with_units_first(pieces)))
    for wish in (_wish(part) for run in runs for part in _one_thing_each(run)):
        before = wishes[-1] if wishes else None
        if before and not (before.says_something or before.has(*POINTERS)):  # "for drinks I'd like" only leads up
            wish = replace(wish, pieces=wishes.pop().pieces + wish.pieces)
        elif before and _is_an_alternative(before, wish):  # a question will settle which
            wish = replace(before, pieces=wishes.pop().pieces + wish.pieces, things=before.things + wish.things)
        elif before and _leads_up(before):
            wish = replace(wish, inherited=tuple(wishes.pop().values))
        elif before and _is_one_for_someone_else(before, wish):
            wish = replace(wish, things=before.things)
        elif before and not _leads_up(wish) and _goes_on(before, wish):
            is_its_count = not before.count and (_sizes_the_serving(before, wish) or not wish.has("value", "unknown"))
            wish = replace(
                before, pieces=wishes.pop().pieces + wish.pieces, count=wish.count if is_its_count else before.count
            )
        wishes.append(wish)
    return _with_things_filled_in(_with_totals_split(wishes))


def slots_in(values: Sequence[Piece], single: bool = False) -> set[str]:
    """With `single`, only those that take one value."""
    return {each.slot.name for piece in values for each in piece.meanings if not (single and each.slot.many)}


def _with_counts_first(pieces: Sequence[Piece]) -> list[Piece]:
    """With no "x" to mark it, a count may still follow its thing: "tacos 3 with pork"."""
    ordered, start = list(pieces), 0
    for at, piece in enumerate(pieces):
        if piece.role in JOINING:
            start = at + 1
        elif piece.role == "count":
            said = [role for role in roles_of(ordered[start:at]) if role not in ("filler", "only", "value")]
            following = [role for role in roles_of(pieces[at + 1 : at + 3]) if role != "noun"]
            if said == ["thing"] and following[:1] in (["with"], ["in"]):
                ordered.insert(start, ordered.pop(at))
    return ordered


def _with_units_first(pieces: Sequence[Piece]) -> list[Piece]:
    """As people order servings: "one ham 3 slices" is "3 slices ham"."""
    ordered, roles = list(pieces), roles_of(pieces)
    for at in reversed(range(len(pieces))):
        following = (role for role in roles[at + 3 :] if role != "filler")
        if roles[at : at + 3] == ["thing", "count", "noun"] and next(following, "") != "thing":
            before = pieces[at - 1 : at]
            is_one = any(each.role == "article" or (each.role == "count" and each.number == 1) for each in before)
            if is_one or not {"count", "noun"} & set(roles_of(before)):
                ordered[at - is_one : at + 3] = [*pieces[at + 1 : at + 3], pieces[at]]
    return ordered


def _runs(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """A count or an article begins a run, and takes with it the words from the last "and" on."""
    runs: list[list[Piece]] = [[]]
    has_a_total = False
    for piece in pieces:
        run = runs[-1]
        content = [at for at, each in enumerate(run) if each.role in CONTENT]
        is_next_share = has_a_total and _repeats_a_slot(piece, run)
        has_a_total = has_a_total or (piece.role == "count" and piece.number > 1)
        if is_next_share or (content and _begins_a_run(piece, run, [run[at].role for at in content])):
            cut = next((at for at in range(content[-1], len(run)) if run[at].role in JOINING), len(run))
            runs[-1:] = [run[:cut], run[cut:]]
        runs[-1].append(piece)
    return runs


def _repeats_a_slot(piece: Piece, run: list[Piece]) -> bool:
    """As "blue" does in "two hoodies, black and blue"."""
    is_listed = piece.role == "value" and not piece.refused and roles_of(run[-1:]) in (["and"], ["comma"])
    return is_listed and bool(slots_in([piece], single=True) & slots_in([each for each in run if not each.refused]))


def _begins_a_run(piece: Piece, run: list[Piece], content: list[str]) -> bool:
    if piece.role == "comma":
        return content == ["count", "noun"]  # "two slices, ham and cheese"
    if piece.role == "same":  # "a red one, and she wants the same in blue"
        since = roles_of(run[roles_of(run).index("thing") :]) if "thing" in content else []
        return not {"and", "also"}.isdisjoint(since) or ("unknown" in since and not {"comma", "stop"}.isdisjoint(since))
    last = next((each.role for each in reversed(run) if each.role not in ("the", "filler", "only")), "")
    if "thing" not in content and (last == "to" or piece.role == "portion"):
        return False  # "bacon on one of them", "a large order of"
    if (last, piece.role) in (("in", "article"), ("of_them", "position"), ("in", "other"), ("with", "other")):
        return False
    return piece.role in OPENERS and content != ["it"] and last != "count"


def _one_thing_each(run: list[Piece]) -> list[list[Piece]]:
    things = [at for at, piece in enumerate(run) if piece.role == "thing"]
    if len(things) < 2:
        return [run]
    first, second = things[:2]
    if second == first + 1 and not run[first].whole:  # in "hiking socks", the first word only describes
        return _one_thing_each([*run[:first], Piece("unknown", run[first].text), *run[second:]])
    is_aside = "aside" in roles_of(run[second : second + 2])
    cut = first + 1 + _where_the_next_begins(run[first + 1 : second], is_aside)
    return [run[:cut], *_one_thing_each(run[cut:])]


def _where_the_next_begins(between: list[Piece], is_aside: bool) -> int:
    """Among the pieces between two things: before a size that leads up to the second, or else at the last "and"."""
    roles = roles_of(between)
    if roles[-2:] in (["to", "the"], ["in", "the"]):  # "no onions on the burger"
        return max((at for at, role in enumerate(roles) if role in (*JOINING, "not", "add")), default=len(roles) - 2)
    cut = len(between)
    while cut and (roles[cut - 1] in GLUE or (roles[cut - 1] == "value" and not between[cut - 1].is_extra)):
        cut -= 1
    joiners = [at for at, role in enumerate(roles) if role in JOINING]
    if joiners and (joiners[-1] == cut - 1 or not (is_aside or "value" in roles[cut:])):
        return joiners[-1]
    return cut - 1 if cut and roles[cut - 1] in ("not", "with", "the") else cut


def _wish(run: list[Piece]) -> Wish:
    counts = [piece.number for piece in run if piece.role == "count"]
    things = [each.option for piece in run if piece.role == "thing" for each in piece.meanings]
    return Wish(tuple(run), counts[0] if counts else 0, tuple(things))


def _is_an_alternative(before: Wish, wish: Wish) -> bool:
    """As the coffee is in "I'll have a tea or a coffee". "I don't need the tea or the coffee" means both."""
    is_wanted = before.mood in ORDERING or (not before.mood and before.has("count", "article"))
    return bool(before.things and wish.things) and before.pieces[-1].role == "or" and is_wanted and not before.refused


def _leads_up(wish: Wish) -> bool:
    """As "a bowl with" does, to "two eggs"."""
    opens = [role for role in roles_of(wish.pieces) if role not in (*JOINING, *ORDERING, "filler")][:1] == ["article"]
    is_a_choice = bool(wish.values) and not any(piece.is_extra for piece in wish.values)
    return opens and is_a_choice and not wish.things and wish.pieces[-1].role == "with"


def _is_one_for_someone_else(before: Wish, wish: Wish) -> bool:
    """As the end of "a tea for Ann and one for Ben" is, and that of "a tea, and Ben wants one too"."""
    are_for_people = all(any(piece.word.startswith("for") for piece in each.pieces) for each in (before, wish))
    is_another = wish.has("also") or (are_for_people and before.count <= 1 and wish.has(*JOINING))
    says_only_a_count = wish.count and not (
        wish.things or wish.values or wish.unread or wish.has(*POINTERS, "actually")
    )
    return bool(before.things and not before.refused and says_only_a_count and is_another)


def _goes_on(before: Wish, wish: Wish) -> bool:
    """Whether a run only goes on describing the last thing, as "in a cone" does."""
    singles = slots_in(wish.values, single=True)
    if wish.things:  # "a pie with ham pizza" names one thing twice
        is_named_again = wish.has("all", "of_them") and not wish.count
        is_next = singles or wish.has(*OPENERS, *JOINING, "the", "not")
        return wish.things == before.things and (is_named_again or not is_next)
    if wish.has(*(role for role in POINTERS if role != "one")):
        is_for_several = before.count > 1 if before.things else not wish.values  # "toast | them all"
        return wish.has("all") and not wish.count and is_for_several
    if not wish.count:
        is_listed = "and" in roles_of(wish.pieces[:3]) or roles_of(wish.pieces[:2]) == ["comma", "value"]
        is_another = is_listed and (singles & slots_in(before.values) or wish.has("one"))
        is_a_share = before.count > 1 and singles and before.pieces[-1].role not in ("in", "with", "to", "it", "change")
        return not (is_another or (is_a_share and wish.has("article")))
    if not wish.values:
        return wish.has("unknown") or not before.count
    if _sizes_the_serving(before, wish):
        return True
    # "With two eggs" counts an extra; "and two with ham" and "two large" count more of the thing.
    counted = wish.pieces[wish.pieces.index(wish.of("count")[0]) :]
    is_an_extra = not singles and not {"with", "not"} & set(roles_of(counted))
    return is_an_extra and (before.has("with") or wish.has("unknown", "with", "some"))


def _sizes_the_serving(before: Wish, wish: Wish) -> bool:
    """As the second part of "the ham, please. Two slices, in a roll" does."""
    is_named = before.things or before.has("position", "one")
    is_bare = not (before.count or before.values or before.has("article"))
    counts_units = wish.count and ("count", "noun") in pairwise(roles_of(wish.pieces))
    return bool(is_named and is_bare and counts_units) and not wish.has("and")


def _with_totals_split(wishes: list[Wish]) -> list[Wish]:
    """Three hoodies, two red and one blue, are three hoodies and not six."""
    for at, total in enumerate(wishes):
        if total.things and not total.count and not total.has("article") and len(wishes) > at + 2:
            # "Gel pens, two black and three red" leaves the total unsaid.
            total = replace(total, count=sum(wish.count for wish in wishes[at + 1 :] if not wish.things))
        shares = _shares(total, wishes[at + 1 :]) if total.count > 1 else []
        if not shares:
            continue
        things = total.things
        split = [
            replace(share, count=share.count or 1, things=share.things or things, inherited=tuple(total.values))
            for share in shares
        ]
        left = total.count - sum(share.count for share in split)
        if shares[-1].has("other") or (len(shares) == 1 and shares[0].things and not shares[0].count):
            split[-1], left = replace(split[-1], count=split[-1].count + left), 0  # "and the rest blue"
        leads = tuple(piece for piece in total.pieces if piece.role not in ("thing", "value", "count"))
        split[0] = replace(split[0], pieces=leads + split[0].pieces)
        rest = [replace(total, count=left)] if left else []
        return [*wishes[:at], *rest, *split, *_with_totals_split(wishes[at + 1 + len(shares) :])]
    return wishes


def _shares(total: Wish, following: list[Wish]) -> list[Wish]:
    """Those of the following wishes that say what a total is made of. None, if they ask for more besides."""
    shares: list[Wish] = []
    for wish in following:
        is_of_its_kind = not (wish.things and total.things) or set(wish.things) < set(total.things)
        if not is_of_its_kind or wish.has("all", "more") or not (wish.things or wish.has("value", "other")):
            break
        shares += [] if wish.refused else [wish]
    left = total.count - sum(share.count or 1 for share in shares)
    is_of_something_else = total.has("it") or (total.has("value") and not total.counts_containers)
    if not shares or left < 0 or (not total.things and (is_of_something_else or (left and not shares[0].things))):
        return []
    differs = slots_in(total.values) & slots_in([value for share in shares for value in share.values])
    is_one_of_each = left == 1 and not any(share.count or share.has("article", "thing") for share in shares)
    is_used_up = not left and len(shares) > 1
    return shares if not differs or is_one_of_each or is_used_up or shares[0].has("of_them") else []


def _with_things_filled_in(wishes: list[Wish]) -> list[Wish]:
    """In "two red and one blue hoodie", a counted wish with no thing is for its neighbour's."""
    filled = list(wishes)
    for at, wish in enumerate(wishes):
        is_counted = wish.count or wish.has("article", "another", "same")
        if wish.things or not is_counted or not wish.values or wish.has("it", "all", "position") or wish.unread:
            continue
        following = [each for each in wishes[at + 1 : at + 2] if each.values and wish.count]
        if source := next(
            (each for each in [*reversed(filled[:at]), *following] if each.things and not each.refused), None
        ):
            singles = tuple(piece for piece in source.values if not piece.is_extra)
            filled[at] = replace(wish, things=source.things, inherited=singles)
    return filled

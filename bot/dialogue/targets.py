"""Which of a task's lines a wish means: by name, by an option, by position, or as "it"."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.dialogue.form import Form
from bot.dialogue.lines import has_values, left_out_of, options_in
from bot.dialogue.phrase import CHANGING, NAMING, ON_IT, ORDERING
from bot.dialogue.wishes import Wish, slots_in
from bot.domain.state import THING, Line
from bot.language.words import keywords


class Unclear(Exception):
    """The words could mean any of these lines or, with none, a line that is not there."""

    def __init__(self, lines: Sequence[Line], words: str = "") -> None:
        self.lines, self.words = lines, words


@dataclass(frozen=True)
class Targets:
    form: Form
    lines: Sequence[Line]
    latest: Sequence[int]  # the lines that were last edited
    chosen: int = 0  # the line that the customer has picked, when asked which they meant
    recent: Collection[int] = ()  # all that the last message changed

    def matching(self, wish: Wish) -> list[Line]:
        lines = [
            line
            for line in self.lines
            if not wish.things or {line.thing, *line.doubts.get(THING, ())} & set(wish.things)
            if all(set(options_in([piece])) & set(line.chosen) for piece in wish.values if not piece.refused)
        ]
        if wish.has("other"):
            lines = [line for line in lines if line.id not in self.latest] or lines
        return at_position(wish, lines) if wish.has("position") else lines

    def named(self, wish: Wish) -> Line:
        """Raises Unclear unless the wish names just one line, or leaves it to be the latest."""
        lines = self.meant(wish)
        is_named = bool(wish.things or wish.values)
        if not is_named and (described := self._described(wish)):
            return self.one_of(described, or_the_latest=False)
        points = wish.has("it", "position") or wish.removes_it
        if not lines or (wish.has("unknown") and not (is_named or wish.count or points)):
            raise Unclear((), " ".join(piece.text for piece in wish.of("thing", "value", "unknown")))
        return self.one_of(lines, or_the_latest=not is_named)

    def meant(self, wish: Wish) -> list[Line]:
        """A cheeseburger is "the burger", even where that is another thing's name."""
        names = tuple(piece.word for piece in wish.of("thing") if wish.has("the") and not wish.values)
        ending_so = [line for line in self.lines if line.thing and line.thing.label.lower().endswith(names)]
        return self.matching(wish) or ending_so or self._described(wish)

    def _described(self, wish: Wish) -> list[Line]:
        """By the word after "the": a tote is "the bag", if the shop calls it one."""
        nouns = [after.word for before, after in pairwise(wish.pieces) if before.word == "the" and after.role in NAMING]
        noun = keywords(*nouns[:1]) if not wish.values and " " not in "".join(nouns[:1]) else frozenset()
        return [line for line in self.lines if line.thing and noun & self.form.described_by(line.thing)]

    def one_of(self, lines: Sequence[Line], or_the_latest: bool = True) -> Line:
        picked = [line for line in lines if line.id == self.chosen]
        latest = [line for line in lines if line.id in self.latest and or_the_latest]
        if len(candidates := picked or latest or lines) > 1:
            raise Unclear(candidates)
        return candidates[0]

    def to_change(self, old: Wish, new: Wish) -> list[Line]:
        """`old` may be empty: "make it large" and "I meant strawberry" say only what is new."""
        if old.has("all") or new.has("all"):
            pairs = [line for line in self.lines if line.count == 2 and list(self.recent) == [line.id]]
            means_a_pair = pairs and not old.things and any("both" in each.word for each in old.pieces + new.pieces)
            return pairs if means_a_pair else self._all_of(old, new)
        if old.things or old.values or old.has("position", "other"):
            return [self.named(old)]
        pointer = new.only("position", "other")
        if new.says_something and pointer.pieces and self.matching(pointer):
            return [self.named(pointer)]
        old_counts = [piece.number for piece in new.of("old_count")]
        if not new.things and (counted := [line for line in self.lines if line.count in old_counts]):
            return [self.one_of(counted)]
        if new.things:
            return [self.one_of(self.matching(new.only("thing")) or self.kindred(new) or self.lines)]
        return [self.one_of(self._suited_to(new))]

    def _all_of(self, old: Wish, new: Wish) -> list[Line]:
        """As in "all three", which is three lines, or else a line of three."""
        lines, counts = self.matching(old), [piece.number for piece in (*old.of("old_count"), *new.of("old_count"))]
        return [line for line in lines if line.count in counts and len(lines) not in counts] or lines

    def kindred(self, wish: Wish) -> list[Line]:
        """The lines of things like the wish's: another tea, another hoodie."""
        kin = {each for thing in wish.things for each in self.form.kin(thing)}
        return [line for line in self.lines if line.thing and kin & self.form.kin(line.thing)]

    def _suited_to(self, new: Wish) -> Sequence[Line]:
        """A refusal is for the line that has the thing refused, and an extra for one that has extras already."""
        unwanted = set(options_in(piece for piece in new.values if piece.refused))
        wanted = set(options_in(new.values)) - unwanted
        having = [line for line in self.lines if unwanted & set(line.chosen) or wanted & left_out_of(line, self.form)]
        offering = [line for line in self.lines if line.thing and has_values(self.form, line.thing, new.values)]
        is_for_the_latest = not new.has(*ORDERING, *CHANGING, "not") or any(each.word in ON_IT for each in new.pieces)
        if new.values and not slots_in(new.values, single=True) and not (is_for_the_latest and len(self.recent) == 1):
            dressed = [line for line in offering if any(isinstance(each, list) for each in line.values.values())]
            return having or dressed or offering or self.lines
        alike = [line for line in offering if slots_in(new.values) & line.values.keys()]
        is_unclear = new.has("the") and new.has("unknown")  # "the drink" may not be the latest line
        return having or (alike if is_unclear else []) or offering or self.lines


def at_position(wish: Wish, among: Sequence[Line]) -> list[Line]:
    places = [int(piece.number) for piece in wish.of("position")]
    return [among[place - 1 if place > 0 else -1] for place in places[:1] if among and place <= len(among)]

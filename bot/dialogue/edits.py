"""What a message does to a task, clause by clause: order, swap or remove."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from bot.dialogue.clauses import around_instead_of, clauses_in, extra_and_its_place, pivots, where_a_line_is_named
from bot.dialogue.lines import inheriting, line_of, options_in
from bot.dialogue.looking_back import looking_back
from bot.dialogue.ordering import COUNTING_ON, NOTHING, Ordering
from bot.dialogue.phrase import JOINING, ORDERING, Meaning, Piece, mood_of, roles_of
from bot.dialogue.wishes import Wish, wishes_in
from bot.domain.commands import Adjust, Remove, Set
from bot.domain.state import THING, Line


class Editor(Ordering):
    def read(self, pieces: Sequence[Piece]) -> None:
        """Raises Unclear."""
        pieces = self._with_a_correcting_no(self._without_details(pieces))
        pieces = _without_what_stays(pieces) if self._asked else pieces
        for clause in clauses_in(pieces) if self.form.slot(THING) else ():
            if "old_count" in roles_of(clause) and not {"count", "value", "article"} & set(roles_of(clause)):
                continue  # "I don't need two hats" only gives the reason for what follows
            mood = mood_of(clause)
            wishes = wishes_in(clause)
            self._corrects = mood in ("change", "meant") or "actually" in roles_of(clause)
            shared = self._asked or next((line for line in self.task.lines if line.id in self.task.touched), None)
            if not self.edits and len(wishes) == 1 and (edits := looking_back(wishes[0], self.task, self._targets)):
                for edit in edits:
                    self._apply(edit)
            elif "instead_of" in roles_of(clause):
                self._swap(*around_instead_of(clause))
            elif mood in ("remove", "empty") and "plain" not in roles_of(clause) and self._may_lose_lines:
                self._remove(clause)
            elif mood in ("", "meant") and (halves := extra_and_its_place(clause)):
                self._swap(*halves)
            elif mood == "keep":
                self._keep(wishes)
            elif mood in ("change", "meant") or self._is_a_correction(clause):
                self._swap(*self._old_and_new(clause))
            elif (cut := where_a_line_is_named(clause)) and self._targets.meant(place := wishes_in(clause[cut:])[0]):
                self._change(self._targets.named(place), wishes_in(clause[:cut])[0])
            elif shared and (self._asked or not mood) and (shares := self._shares_of(shared, clause)):
                self._split(shared, shares)
            else:
                self._order_all(wishes)

    def _shares_of(self, line: Line, answer: Sequence[Piece]) -> list[Wish]:
        """Asked which colour three hats should be, a customer may say "one red, and the rest blue"."""
        things = self.form.slot(THING)
        if not (things and line.thing) or line.count < 2 or "thing" in roles_of(answer):
            return []
        total = [Piece("count", number=line.count), Piece("thing", meanings=(Meaning(things, line.thing),), whole=True)]
        shares = wishes_in([*total, Piece("comma"), *(piece for piece in answer if piece.role != "all")])
        is_shared_out = all(share.values for share in shares) and sum(share.count for share in shares) == line.count
        return shares if len(shares) > 1 and is_shared_out else []

    def _split(self, line: Line, shares: list[Wish]) -> None:
        self._asked = None
        self._apply(Remove(line.id))
        for share in shares:
            self._add(inheriting(self._line(share), line))

    @property
    def _just_removed(self) -> list[Line]:
        """By this message or, if it has done nothing yet, by the last."""
        before = self._found.lines if self.edits else filter(None, self._found.changed.values())
        return [line for line in before if line.id not in [each.id for each in self.task.lines]]

    @property
    def _may_lose_lines(self) -> bool:
        return bool(self.task.lines) or self.form.has_many_lines

    def _without_details(self, pieces: Sequence[Piece]) -> list[Piece]:
        """Set what is said once for the whole task, and return the rest."""
        details = [piece for piece in pieces if piece.role == "value" and not piece.meanings[0].slot.of_a_line]
        if details:
            unwanted = options_in(piece for piece in details if piece.refused and piece.meanings[0].slot.kind != "flag")
            old = around_instead_of(pieces)[0] if "instead_of" in roles_of(pieces) else ()
            wish = Wish(tuple(piece for piece in pieces if piece not in old and piece.role != "thing"))
            self._apply(Set(line_of(wish, self.form, self.task.details, of_a_line=False), tuple(unwanted)))
        return [piece for piece in pieces if piece not in details]

    def _with_a_correcting_no(self, pieces: list[Piece]) -> list[Piece]:
        """Where nothing is medium, "no medium" means "no, medium"."""
        if len(pieces) < 2 or pieces[0].word != "no" or not pieces[1].meanings or pieces[1].is_extra:
            return pieces
        wanted = replace(pieces[1], refused=False)
        if not self.task.lines or self._targets.matching(wishes_in([wanted])[0]):
            return pieces
        return [replace(pieces[0], role="actually"), wanted, *pieces[2:]]

    def _is_a_correction(self, clause: Sequence[Piece]) -> bool:
        """Whether it is like "actually, strawberry", which replaces, and not like "actually, and a coke"."""
        wish = wishes_in(clause)[0]
        adds = wish.has("add", *COUNTING_ON) or "and" in roles_of(wish.pieces[:-1]) or "also" in roles_of(clause)
        if adds or not (self.task.lines and wish.has("actually") and wish.things) or wish.refused:
            return False
        if self._is_all_that_is_wanted(wish):
            return False
        return not wish.has(*ORDERING) or bool(self._targets.kindred(wish))

    def _old_and_new(self, clause: Sequence[Piece]) -> tuple[Sequence[Piece], Sequence[Piece]]:
        for cut in pivots(clause):
            old, new = wishes_in(clause[:cut])[0], wishes_in(clause[cut:])[0]
            if (
                (old.says_something or old.has("position", "other"))
                and (new.says_something or (new.has("it") and self.focus))
                and self._targets.matching(old)
            ):
                return clause[:cut], clause[cut:]
        return (), clause

    def _swap(self, old_pieces: Sequence[Piece], new_pieces: Sequence[Piece]) -> None:
        said = wishes_in(_without_what_stays(_with_removals_refused(new_pieces)))
        old = next((wish for wish in said if wish.refused), wishes_in(old_pieces)[0])
        if not (wishes := [wish for wish in said if not wish.refused]):
            return
        new, targets = wishes[0], self._targets
        is_an_extra = old.values and not old.things and all(each.is_extra for each in old.values)
        counts_on = new.has(*COUNTING_ON) and not (old.things or new.things)
        if is_an_extra and not targets.matching(old):
            # "Mustard instead of mayo", where no mayo was asked for: it comes as standard, and is to be left out.
            self._order_all([*wishes[:-1], replace(wishes[-1], pieces=wishes[-1].pieces + _refusing(old.values))])
        elif is_an_extra and new.things and not new.values and targets.matching(new):  # "move the ham to the toast"
            self._change(targets.named(old), Wish(_refusing(old.values)))
            self._change(targets.named(new), Wish(tuple(old.values)))
        elif counts_on or not self.task.lines:
            self._order_all(wishes)
        else:
            self._replace(old, new)
            self._order_all(wishes[1:])

    def _replace(self, old: Wish, new: Wish) -> None:
        if not old.things and not self._targets.matching(old):  # the old choice was only the usual one
            old = NOTHING
        is_of_the_focus = not new.says_something or (
            old.things and not (new.things or new.values or self._focus_is_a_line)
        )
        if is_of_the_focus and self.focus and self.focus.thing and not (new.count and not new.has(*ORDERING)):
            new = replace(new, things=(self.focus.thing,))  # "that one instead", "I'll take two instead of the soup"
        is_a_line = self._targets.matching(new.only("thing")) and new.has("the", "of_them", "count")
        if new.things and not (old.says_something or is_a_line) and (gone := self._just_removed):
            # "Not the tea, sorry: coffee" takes the tea's place, and no other line's.
            self._add(self._line(replace(new, count=new.count or gone[-1].quantity)))
            return
        for line in self._targets.to_change(old, new) if new.says_something else ():
            self._change(line, new, old)

    def _remove(self, clause: Sequence[Piece]) -> None:
        roles = roles_of(clause)
        names_nothing = not {"thing", "value", "position", "it", "count", "unknown"} & set(roles)
        is_the_whole = names_nothing and {"all", "cart"} & set(roles)
        if {"empty", "everything"} & set(roles) or is_the_whole or roles[-2:] == ["remove", "cart"]:
            self._keep_only([wish for wish in wishes_in(clause) if wish.things])
            return
        # "The ham | off the pizza"
        cut = next((at for at, role in enumerate(roles) if role in ("off", "to") and "value" in roles[:at]), len(roles))
        for wish in wishes_in(clause[:cut]):
            is_a_choice = all(each.slot.required for piece in wish.values for each in piece.meanings)
            if wish.has("allergic") and self.task.lines and not (wish.things or wish.values):
                # "She's allergic, take those off"
                self._change(self._targets.one_of(self.task.lines), Wish((Piece("plain"),)))
            elif self.edits and wish.things and wish.has("comma") and not self._targets.matching(wish):
                self._order(wish)  # "forget the tea, coffee please"
            elif wish.things or wish.has("one") or is_a_choice:
                self._remove_line(wish)
            else:
                where = wishes_in(clause[cut:])[0]
                unwanted = _refusing(wish.values)
                self._order(replace(where, pieces=(*unwanted, Piece("to"), *where.pieces)))

    def _remove_line(self, wish: Wish) -> None:
        by, targets = int(wish.count or wish.has("article")), self._targets
        if self.edits and self._just_removed and wish.has("it") and not wish.says_something:
            return  # "I don't want the tea, remove it"
        for line in (wish.has("all") and targets.matching(wish)) or [targets.named(wish)]:
            self._apply(Adjust(line.id, -by) if by > 0 else Remove(line.id))


def _with_removals_refused(pieces: Sequence[Piece]) -> list[Piece]:
    """As the ham is in "leave the ham off, and put cheese instead"."""
    roles = roles_of(pieces)
    first = roles.index("remove") if "remove" in roles else len(roles)
    end = next((at for at in range(first, len(roles)) if roles[at] in (*JOINING, "to")), first)
    return [
        replace(each, refused=True) if each.is_extra and first < at < end else each for at, each in enumerate(pieces)
    ]


def _without_what_stays(pieces: Sequence[Piece]) -> list[Piece]:
    """A change keeps what it does not name, so "same size" and "same cup" add nothing to it."""
    staying: set[int] = set()
    for at, (piece, following) in enumerate(pairwise(pieces)):
        names_a_kind = following.role in ("noun", "options", "in", "unknown", "value") and not following.whole
        if piece.role == "same" and names_a_kind:
            staying |= {at, at + 1}
    return [piece for at, piece in enumerate(pieces) if at not in staying]


def _refusing(values: Sequence[Piece]) -> tuple[Piece, ...]:
    return tuple(replace(piece, refused=True) for piece in values)

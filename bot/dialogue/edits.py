"""What a message does to the lines of a task: add, change, swap or remove, by name, by position or by "it"."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.dialogue.form import Form
from bot.dialogue.lines import has_values, line_of, options_in
from bot.dialogue.phrase import CHANGING, ORDERING, Piece, mood_of
from bot.dialogue.reduce import edited
from bot.dialogue.wishes import JOINERS, Wish, wishes_in
from bot.domain.commands import Add, Adjust, Edit, Remove, Set
from bot.domain.state import DETAILS, THING, Line, Option, Task, new_line_id


class Unclear(Exception):
    """The message could mean any of these lines or, with none, a line that is not there."""

    def __init__(self, lines: Sequence[Line], words: str = "") -> None:
        self.lines, self.words = lines, words


@dataclass
class Editor:
    """Each edit is applied as it is read, so that the end of a message can correct its start."""

    form: Form
    task: Task
    focus: Line | None = None  # a thing just spoken of that is not among the lines
    shown: tuple[Option, ...] = ()
    browsing: bool = False  # those were shown after the last edit
    chosen: int = 0  # the line that the customer has picked, when asked which they meant
    edits: list[Edit] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        question = self.task.question
        self._asked = next((line for line in self.task.lines if question and line.id == question.line), None)
        self._recent = list(self.task.touched)

    def read(self, pieces: Sequence[Piece]) -> None:
        for clause in _clauses(self._with_a_correcting_no(pieces)):
            mood, roles = mood_of(clause), [piece.role for piece in clause]
            if "instead_of" in roles:
                self.swap(*_around_instead_of(clause))
            elif mood in ("remove", "empty"):
                self.remove(clause)
            elif mood in ("change", "meant") or "instead" in roles or self._is_a_correction(clause):
                self.swap(*self._old_and_new(clause))
            else:
                self.order(wishes_in(clause))

    def order(self, wishes: list[Wish]) -> None:
        refused = [wish for wish in wishes if wish.refused and self._matching(wish)]
        wanted = [wish for wish in wishes if not wish.refused]
        if len(refused) == 1 and any(wish.things for wish in wanted):  # "chocolate, not vanilla"
            self._change(self._target(refused[0]), wanted.pop(0))
        else:
            for wish in refused:
                self._apply(Remove(self._target(wish).id))
        for wish in wanted:
            self._order(wish)

    def remove(self, clause: Sequence[Piece]) -> None:
        roles = [piece.role for piece in clause]
        names_nothing = not {"thing", "value", "position", "it", "count", "unknown"} & set(roles)
        if {"empty", "everything"} & set(roles) or (names_nothing and {"all", "cart"} & set(roles)):
            self._keep_only([wish for wish in wishes_in(clause) if wish.things])
            return
        cut = next((at for at, role in enumerate(roles) if role in ("off", "to") and "value" in roles[:at]), len(roles))
        for wish in wishes_in(clause[:cut]):
            if self._names_a_line(wish):
                self._remove_line(wish)
            elif wish.values:
                unwanted = tuple(replace(piece, refused=True) for piece in wish.values)
                where = wishes_in(clause[cut:])[0]
                self._order(replace(where, pieces=(*unwanted, Piece("to", ""), *where.pieces)))

    def swap(self, old: Sequence[Piece], new: Sequence[Piece]) -> None:
        wishes = wishes_in(new)
        before = wishes_in(old)[0]
        if refused := [wish for wish in wishes if wish.refused]:
            before, wishes = refused[0], [wish for wish in wishes if not wish.refused]
        if not wishes or not self.task.lines:
            self.order(wishes)
            return
        first, *others = wishes
        if not (first.things or first.values or first.count) and self.focus and first.has("it"):
            first = replace(first, things=(self.focus.thing,) if self.focus.thing else ())
        if first.has("more", "fewer", "another", "twice") and not before.things:
            self._order(first)
        else:
            for line in self._to_change(before, first):
                self._change(line, first, before)
        for wish in others:
            self._order(wish)

    def _with_a_correcting_no(self, pieces: Sequence[Piece]) -> Sequence[Piece]:
        """ "No medium", where nothing is medium, means "no, medium"."""
        if len(pieces) < 2 or pieces[0].text.lower() != "no" or not pieces[1].meanings or pieces[1].is_extra:
            return pieces
        if not self.task.lines or self._matching(wishes_in([replace(pieces[1], refused=False)])[0]):
            return pieces
        return [replace(pieces[0], role="actually"), replace(pieces[1], refused=False), *pieces[2:]]

    def _order(self, wish: Wish) -> None:
        self.unread += wish.unread
        said = self._line(wish)
        if wish.has("only") and wish.has("the") and wish.things and self._matching(wish):
            self._keep_only([wish])
        elif self._asked and self._answers(wish, self._asked):
            asked, self._asked, self.focus = self._asked, None, None
            self._change(asked, wish)
        elif wish.has("more", "another", "fewer", "twice") and (
            wish.count or not wish.has("value") or wish.has("another")
        ):
            self._count(wish)
        elif wish.things and self._is_about_a_line(wish):
            self._change(self._target(replace(wish, pieces=tuple(wish.of("thing")))), wish)
        elif wish.things or (wish.has("position") and self.shown):
            self._add(said)
        elif self.edits and wish.unread and wish.has("count", "article") and self.form.slot(THING):
            return  # it is for something that is not sold, as the customer is told
        elif wish.values or wish.count or wish.has("it", "one", "all") or not self.edits:
            self._order_unnamed(wish, said)

    def _order_unnamed(self, wish: Wish, said: Line) -> None:
        """ "Add two", "in blue", "and one in large": of the thing last spoken of."""
        lines = self.task.lines
        is_another = wish.values and (wish.count or wish.has("one", "article")) and wish.has("and", "also", "add")
        only_extras = (
            lines
            and wish.values
            and not wish.count
            and not any(piece.meanings[0].slot.required for piece in wish.values)
        )
        if (self.focus or (self.browsing and self.shown)) and not only_extras and not self.edits:
            source = self.focus or line_of(replace(wish, things=self.shown), self.form)
            self._add(_inheriting(said, source))
        elif not self.form.slot(THING) or not (said.values or said.doubts or wish.count or wish.values):
            self._set_details(wish)
            if self.form.slot(THING) and not lines and (wish.count or wish.has(*ORDERING)):
                self._add(said)
        elif not lines:
            self._add(said)
        elif is_another and not all(piece.is_extra for piece in wish.values):
            self._add(_inheriting(said, self._target(Wish(()))))
        elif wish.count and not wish.values and wish.has("add") and (self._last().quantity or wish.count == 1):
            self._apply(Adjust(self._target(wish).id, int(wish.count)))
        else:
            for line in self._to_change(Wish(()), wish):
                self._change(line, wish)

    def _count(self, wish: Wish) -> None:
        """ "One more", "another in blue", "two fewer"."""
        said, by = self._line(wish), int(wish.count or 1)
        lines = self._matching(replace(wish, pieces=tuple(wish.of("thing") + wish.of("position"))))
        if wish.has("fewer"):
            self._apply(Adjust(self._target(wish).id, -by))
        elif not lines or (self.focus and not wish.things and wish.has("it", "of_them")):
            self._add(_inheriting(said, self.focus) if self.focus and not wish.things else said)
        elif same := self._matching(wish):
            line = self._one_of(same)
            self._apply(Adjust(line.id, line.count if wish.has("twice") else by))
        else:
            self._add(_inheriting(said, self._one_of(lines)))

    def _change(self, line: Line, wish: Wish, old: Wish | None = None) -> None:
        self.unread += wish.unread
        things = [each for each in wish.things if each in line.doubts.get(THING, ()) or each == line.thing]
        change = self._line(replace(wish, things=tuple(things) or wish.things), line)
        drop = self._dropped(line, change, wish, old)
        # A value that was on the line is only taken off; any other that is refused is to be left out.
        leaving_out = {slot.name for slot in self.form.slots if slot.leaves_out}
        had = [each for slot, value in line.values.items() if slot not in leaving_out for each in _listed(value)]
        values = {
            slot: [each for each in value if each not in had] if slot in leaving_out else value
            for slot, value in change.values.items()
        }
        change = replace(change, id=line.id, values=values)
        share = old.count if old and old.count else wish.count if wish.has("of_them") or _is_one_of_them(wish) else 0
        if 0 < share < line.count and (change.thing or change.values or drop):
            self._apply(Adjust(line.id, -int(share)))
            copy = edited(Task("", (line,)), Set(replace(change, quantity=int(share)), drop)).lines[0]
            self._add(copy)
        else:
            self._apply(Set(change, drop))
        self._set_details(wish)

    def _dropped(self, line: Line, change: Line, wish: Wish, old: Wish | None) -> tuple[Any, ...]:
        drop = options_in(piece for piece in wish.values if piece.refused)
        if old and not old.things and not old.has("one"):
            drop += options_in(piece for piece in old.values if piece.is_extra)
        for slot, value in line.values.items():
            if change.thing and not isinstance(value, list) and not self.form.offers(change.thing, slot, value):
                drop.append(value)
            elif isinstance(value, list) and slot in change.values and not (old and old.values) and not drop:
                drop += value if wish.has("only") else value[-1:] if wish.has("instead", "meant") else []
        return tuple(drop)

    def _set_details(self, wish: Wish) -> None:
        details = line_of(wish, self.form, of_a_line=False)
        drop = tuple(
            options_in(piece for piece in wish.values if piece.refused and not piece.meanings[0].slot.of_a_line)
        )
        if details.values or details.doubts or drop:
            self._apply(Set(replace(details, id=DETAILS), drop))

    def _remove_line(self, wish: Wish) -> None:
        by = int(wish.count or wish.has("article"))
        for line in self._matching(wish) if wish.has("all") and self._matching(wish) else [self._target(wish)]:
            self._apply(Adjust(line.id, -by) if by else Remove(line.id))

    def _keep_only(self, wishes: list[Wish]) -> None:
        kept = [self._target(wish).id for wish in wishes]
        for line in self.task.lines:
            if line.id not in kept:
                self._apply(Remove(line.id))

    def _add(self, line: Line) -> None:
        self._apply(Add(replace(line, id=new_line_id())))

    def _apply(self, edit: Edit) -> None:
        if not self.edits:
            self._recent = []
        self.edits.append(edit)
        self.task = edited(self.task, edit)
        self._recent += self.task.touched

    def _line(self, wish: Wish, like: Line | None = None) -> Line:
        if not wish.things and not like and (at := _position(wish, self.shown)) is not None:
            wish = replace(wish, things=(self.shown[at],))
        seen = [
            *self.shown,
            *(line.thing for line in self.task.lines if line.thing and wish.has("the", "another", "more")),
        ]
        familiar = tuple(each for each in wish.things if each in seen)
        return line_of(replace(wish, things=familiar or wish.things), self.form, like=like)

    def _answers(self, wish: Wish, asked: Line) -> bool:
        """Whether it tells what the bot asked of that line."""
        if not wish.things:
            moved_on = self.focus and wish.has(*ORDERING)
            return bool(wish.values or wish.count) and not moved_on and not wish.has("another", "more")
        candidates = [asked.thing] if asked.thing else asked.doubts.get(THING, wish.things)
        return any(each in candidates for each in wish.things) or (not asked.thing and not wish.has("and", "also"))

    def _is_about_a_line(self, wish: Wish) -> bool:
        """As in "bacon on the pizza", which adds no pizza."""
        before = (
            [piece.role for piece in wish.pieces[: wish.pieces.index(wish.of("thing")[0])]] if wish.has("thing") else []
        )
        is_there = any(line.thing in wish.things for line in self.task.lines)
        if not is_there or wish.count or "article" in before:
            return False
        adds = wish.has("add", "take", "also") or (
            "the" not in before and (wish.has("and", "want") or bool(self.edits))
        )
        return "to" in before or (bool(wish.values) and not adds)

    def _is_a_correction(self, clause: Sequence[Piece]) -> bool:
        """ "Actually, strawberry" replaces what is of its kind; "actually, and a coke" adds."""
        wish = wishes_in(clause)[0]
        if (
            not self.task.lines
            or not wish.has("actually")
            or wish.refused
            or wish.has("add", "and", "also", "more", "another")
        ):
            return False
        if any(piece.role == "also" for piece in clause) or not wish.things:
            return False
        return not wish.has(*ORDERING) or bool(self._kindred(wish))

    def _old_and_new(self, clause: Sequence[Piece]) -> tuple[Sequence[Piece], Sequence[Piece]]:
        """Split "the hoodie | to a large" and "make the blue one | large"."""
        roles = [piece.role for piece in clause]
        cuts = [at for at, role in enumerate(roles) if role in ("to", "with") and "change" in roles[:at]]
        if "the" in roles:
            cuts += [at + 1 for at, role in enumerate(roles) if role in ("thing", "one") and at > roles.index("the")][
                :1
            ]
        for cut in cuts:
            old, new = wishes_in(clause[:cut])[0], wishes_in(clause[cut:])[0]
            names_something = old.things or old.values or old.count or old.has("position")
            if names_something and (new.things or new.values or new.count) and self._matching(old):
                return clause[:cut], clause[cut:]
        return (), clause

    def _to_change(self, old: Wish, new: Wish) -> list[Line]:
        if old.has("all") or new.has("all"):
            return self._matching(old)
        if old.things or old.values or old.has("position"):
            return [self._target(old)]
        if (
            new.has("position")
            and self._matching(Wish(tuple(new.of("position"))))
            and (new.values or new.count or new.things)
        ):
            return [self._target(Wish(tuple(new.of("position"))))]
        lines = list(self.task.lines)
        same = [line for line in lines if line.thing in new.things]
        unwanted = options_in(piece for piece in new.values if piece.refused)
        having = [
            line for line in lines if any(each in unwanted for value in line.values.values() for each in _listed(value))
        ]
        slots = {each.slot.name for piece in new.values for each in piece.meanings}
        dressed = (
            [
                line
                for line in lines
                if slots & line.values.keys()
                or (
                    any(isinstance(each, list) for each in line.values.values())
                    and all(piece.is_extra for piece in new.values)
                )
            ]
            if slots
            else []
        )
        if new.things:
            return [self._one_of(same or self._kindred(new) or lines)]
        offering = [line for line in lines if line.thing and has_values(self.form, line.thing, new.values)]
        recent = [line for line in offering or lines if line.id in self._recent]
        if (
            len(recent) == 1
            and not having
            and (not dressed or recent[0] in dressed or not all(piece.is_extra for piece in new.values))
        ):
            return recent
        return [self._one_of(having or [line for line in dressed if line in offering] or offering or lines)]

    def _kindred(self, wish: Wish) -> list[Line]:
        kin = {each for thing in wish.things for each in self.form.kin(thing)}
        return [line for line in self.task.lines if line.thing and kin & self.form.kin(line.thing)]

    def _names_a_line(self, wish: Wish) -> bool:
        """Whether a removal is of a line, and not of something on one."""
        if wish.things or (wish.has("one", "position", "unknown") and not wish.values) or wish.has("one"):
            return True
        if not wish.values:
            return wish.has("it", "count", "article", "all", "noun") or not self.edits
        return all(each.slot.required for piece in wish.values for each in piece.meanings)

    def _matching(self, wish: Wish) -> list[Line]:
        lines = [
            line
            for line in self.task.lines
            if (not wish.things or {line.thing, *line.doubts.get(THING, ())} & set(wish.things))
            and all(_holds(line, piece) for piece in wish.values if not piece.refused)
        ]
        if wish.has("position"):
            return [] if (at := _position(wish, lines)) is None else [lines[at]]
        return lines

    def _target(self, wish: Wish) -> Line:
        lines = self._matching(wish)
        is_unknown = wish.has("unknown") and not (
            wish.things or wish.values or wish.count or wish.has("it", "position")
        )
        if not lines or is_unknown:
            raise Unclear(
                (), " ".join(piece.text for piece in wish.pieces if piece.role in ("thing", "value", "unknown"))
            )
        named = bool(wish.things or wish.values)
        return self._one_of(lines, by_recency=not named)

    def _one_of(self, lines: list[Line], by_recency: bool = True) -> Line:
        picked = [line for line in lines if line.id == self.chosen]
        recent = [line for line in lines if line.id in self._recent and by_recency]
        if len(candidates := picked or recent or lines) > 1 and not (recent and self.edits):
            raise Unclear(candidates)
        return candidates[-1]

    def _last(self) -> Line:
        return self._one_of(list(self.task.lines))


def _clauses(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """A new clause begins where the customer turns from ordering to changing, or back."""
    clauses: list[list[Piece]] = [[]]
    for piece in pieces:
        clause = clauses[-1]
        has_content = any(
            each.role in ("thing", "value", "count", "it", "position", "everything", "empty") for each in clause
        )
        was_changing = mood_of(clause) in CHANGING or any(each.role in ("instead", "instead_of") for each in clause)
        ends_in_a_swap = any(each.role == "instead_of" for each in clause) and not any(
            each.role in JOINERS for each in clause[-2:]
        )
        turns = piece.role in (*CHANGING, "actually") or (
            piece.role in ORDERING and was_changing and not ends_in_a_swap
        )
        if has_content and turns:
            clauses.append([])
        clauses[-1].append(piece)
    return clauses


def _around_instead_of(clause: Sequence[Piece]) -> tuple[Sequence[Piece], Sequence[Piece]]:
    """The old and the new, of "tea instead of coffee" or of "instead of coffee, tea"."""
    at = next(at for at, piece in enumerate(clause) if piece.role == "instead_of")
    if any(piece.role in ("thing", "value", "count") for piece in clause[:at]):
        return clause[at + 1 :], clause[:at]
    named = next((end for end in range(at, len(clause)) if clause[end].role in ("thing", "value", "it")), at) + 1
    named += named < len(clause) and clause[named].role in ("thing", "one") and clause[named - 1].role == "value"
    return clause[at + 1 : named], clause[named:]


def _position(wish: Wish, among: Sequence[object]) -> int | None:
    places = [int(piece.number) for piece in wish.of("position")]
    if not places or not among or places[0] > len(among):
        return None
    return places[0] - 1 if places[0] > 0 else len(among) - 1


def _is_one_of_them(wish: Wish) -> bool:
    """As in "make one large"."""
    return wish.count == 1 and wish.has("change") and not wish.has("it", "only", "to")


def _holds(line: Line, piece: Piece) -> bool:
    return any(each.option.value in _listed(line.values.get(each.slot.name)) for each in piece.meanings)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _inheriting(said: Line, source: Line) -> Line:
    """With the thing of another line, and the choices that it does not make itself."""
    chosen = {slot: value for slot, value in source.values.items() if slot not in said.doubts}
    doubts = {THING: source.doubts[THING]} if THING in source.doubts else {}
    return replace(said, thing=source.thing, values=chosen | said.values, doubts=said.doubts | doubts)

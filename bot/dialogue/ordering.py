"""What a wish does to a task's lines: it adds one, counts on, answers a question, or changes one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bot.dialogue.changes import changing
from bot.dialogue.form import Form
from bot.dialogue.lines import inheriting, line_of
from bot.dialogue.phrase import ORDERING, USUAL_COUNTS, roles_of
from bot.dialogue.reduce import edited
from bot.dialogue.servings import is_a_unit, units_of
from bot.dialogue.targets import Targets, at_position
from bot.dialogue.wishes import Wish, slots_in
from bot.domain.commands import Add, Adjust, Edit, Remove, Set
from bot.domain.state import THING, Line, Option, Task, new_line_id

ONE_MORE = ("one more", "+1", "plus one")  # a unit, where "another" is a serving
NOTHING = Wish()
COUNTING_ON = ("more", "another", "fewer", "twice", "same")


@dataclass
class Ordering:
    """Each edit is applied as it is read, so that the end of a message can correct its start."""

    form: Form
    task: Task
    focus: Line | None = None  # a thing just spoken of that is not among the lines
    shown: tuple[Option, ...] = ()
    browsing: bool = False  # those were shown after the last edit
    chosen: int = 0  # the line that the customer has picked, when asked which they meant
    searched: Mapping[Option, dict[str, Any]] = field(default_factory=dict)  # by thing shown: the options asked for
    edits: list[Edit] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._found, question = self.task, self.task.question
        self._corrects = False  # the clause that is being read does
        self._asked = next((line for line in self.task.lines if question and line.id == question.line), None)

    @property
    def _targets(self) -> Targets:
        looked_at = [line.id for line in self.task.lines if self.focus and line.thing == self.focus.thing]
        latest = looked_at if len(looked_at) == 1 and not self.edits else self.task.touched
        return Targets(self.form, self.task.lines, latest, self.chosen, self._found.changed)

    @property
    def _focus_is_a_line(self) -> bool:
        return self.focus is not None and any(line.thing == self.focus.thing for line in self.task.lines)

    def _order_all(self, wishes: list[Wish]) -> None:
        refused = [wish for wish in wishes if wish.refused and self._targets.matching(wish)]
        wanted = [wish for wish in wishes if not wish.refused]
        looked_at = self.focus.thing if self.focus and not self._focus_is_a_line else None
        if looked_at and refused and not wanted and refused[0].has("it"):  # "that one, not the tea"
            wanted = [Wish(things=(looked_at,))]
        is_besides = wanted and wanted[0].has("and") and not wanted[0].has("unknown")
        is_new = wanted and wanted[0].things and not (wanted[0].count and self._targets.matching(wanted[0]))
        if len(refused) == 1 and is_new and not is_besides:  # "chocolate, not vanilla"
            self._change(self._targets.named(refused.pop()), wanted.pop(0))
        for wish in refused:
            self._apply(Remove(self._targets.named(wish).id))
        has_a_subject = self.task.lines or self.focus
        if len(wanted) > 1 and not (has_a_subject or wanted[0].things or wanted[0].count or wanted[0].has("position")):
            leading = wanted.pop(0)  # "no onions, a pizza"
            wanted[0] = replace(wanted[0], inherited=(*leading.values, *wanted[0].inherited))
        if len(wanted) > 1 and not has_a_subject and self._only_announces(wanted[0], wanted[1]):
            leading = wanted.pop(0)
            wanted[0] = replace(wanted[0], count=wanted[0].count or leading.count)
        for wish in wanted:
            self._order(wish)

    def _only_announces(self, first: Wish, second: Wish) -> bool:
        """As the start of "two for the office: a tea and a coffee" does."""
        points_at_one = first.has("position", "it") and self.shown
        is_listed = second.has("and", "also") or first.has("or")
        return bool(second.things) and not (first.things or first.values or points_at_one or is_listed)

    def _order(self, wish: Wish) -> None:
        self.unread += wish.unread
        if self._is_all_that_is_wanted(wish):
            self._keep([wish])
        elif self._asked and self._answers(wish, self._asked):
            self._answer(wish, self._asked)
        elif wish.has(*COUNTING_ON) and (wish.count or not wish.values or wish.has("another", "same")):
            self._count_on(wish)
        elif wish.things and self._is_about_a_line(wish):
            self._change(self._targets.named(wish.only("thing")), wish)
        elif self._adds_units(wish):
            self._count_on(wish)
        elif wish.things and units_of(self.form) and wish.counts_containers and wish.count in USUAL_COUNTS:
            for _ in range(int(wish.count)):
                self._add(replace(self._line(wish), quantity=0))
        elif wish.things or self._picks_from_the_list(wish):
            self._add(self._line(wish))
        elif not (self.edits and wish.unread and wish.has("count", "article")):  # or it is for what is not sold
            self._order_unnamed(wish)

    def _adds_units(self, wish: Wish) -> bool:
        """To a serving that is there already: "add a slice of ham"."""
        return wish.has("add") and self._names_a_unit(wish) and not wish.values and bool(self._targets.matching(wish))

    def _picks_from_the_list(self, wish: Wish) -> bool:
        """As against naming one of the lines: "the first one in blue"."""
        is_about_a_line = self.task.lines and wish.values and not (self.browsing or wish.has("add", "also", "take"))
        return wish.has("position") and bool(self.shown) and not is_about_a_line

    def _order_unnamed(self, wish: Wish) -> None:
        """Of the thing last spoken of: "add two", "in blue", "and one in large"."""
        lines, said = self.task.lines, self._line(wish)
        only_extras = (
            wish.has("value", "plain")
            and not wish.count
            and not any(each.meanings[0].slot.required for each in wish.values)
        )
        is_only_a_count = self.task.checking_out and wish.count and not wish.values and not wish.has("and", *ORDERING)
        changes_it = is_only_a_count or (wish.has("it") and not wish.has("add", "also", "count", "one"))
        in_view = (self.focus or (self.browsing and self.shown)) and not (self._focus_is_a_line and changes_it)
        is_one_more = wish.has("count", "one", "article") and wish.has("and", "also", "add") and not changes_it
        is_next_share = self.edits and wish.count and not wish.has("actually")  # "one red | one blue"
        is_another = (is_one_more or is_next_share) and slots_in(wish.values, single=True)
        if wish.has("all") and in_view and not self.edits:  # "I'll have both"
            for thing in self.shown:
                self._add(replace(said, thing=thing))
        elif in_view and not self.edits and not (lines and only_extras):
            self._add(inheriting(said, self.focus or line_of(replace(wish, things=self.shown), self.form)))
        elif not lines:
            if wish.says_something or wish.has(*ORDERING):
                self._add(said)
        elif is_another:
            self._add(inheriting(said, self._targets.one_of(lines)))
        elif wish.has("add") and not wish.values and wish.count:
            line = self._targets.named(wish)
            # Straight after "the classic one", "add two" is for two in all.
            is_the_total = not line.quantity and wish.count != 1
            self._apply(Set(replace(said, id=line.id)) if is_the_total else Adjust(line.id, int(wish.count)))
        elif wish.says_something:
            for line in self._targets.to_change(NOTHING, wish):
                self._change(line, wish)

    def _names_a_unit(self, wish: Wish) -> bool:
        return any(is_a_unit(piece.text, self.form) for piece in wish.of("noun"))

    def _count_on(self, wish: Wish) -> None:
        """As in "one more", "another in blue", "the same in grey" and "two fewer"."""
        targets, said, by = self._targets, self._line(wish), int(wish.count or 1)
        counts_units = (
            wish.count > 1 or self._names_a_unit(wish) or any(piece.word in ONE_MORE for piece in wish.pieces)
        )
        is_another_serving = units_of(self.form) and wish.has("same", "another") and not counts_units
        is_of_the_focus = not wish.things and (not self.task.lines or wish.has("it", "of_them"))
        of_that_thing = targets.matching(wish.only("thing", "position"))
        if wish.has("fewer"):
            self._apply(Adjust(targets.named(wish).id, -by))
        elif self.focus and is_of_the_focus and not self._focus_is_a_line:
            self._add(inheriting(said, self.focus))
        elif (same := targets.matching(wish)) and not is_another_serving:
            line = targets.one_of(same)
            self._apply(Adjust(line.id, line.count if wish.has("twice", "same") and not wish.count else by))
        elif of_that_thing or (wish.has("same") and self.task.lines):
            like = targets.one_of(of_that_thing or self.task.lines)
            is_as_many = wish.has("same") and not (wish.count or wish.has("article", "another", "noun", "options"))
            if said.thing and said.thing != like.thing:  # "a belt in the same size" need not be khaki too
                offered = {slot: each for slot, each in like.values.items() if self._offers(said.thing, slot, each)}
                like = replace(like, values=offered)
            self._add(inheriting(replace(said, quantity=like.quantity) if is_as_many else said, like))
        else:
            self._add(said)

    def _offers(self, thing: Option, slot: str, chosen: Any) -> bool:
        return all(self.form.offers(thing, slot, each) for each in (chosen if isinstance(chosen, list) else [chosen]))

    def _answer(self, wish: Wish, asked: Line) -> None:
        """With the choices of whatever the customer has looked at since, if that is the thing that was asked about."""
        looked_at = self.focus if self.focus and not wish.has("thing", "position") else Line()
        if looked_at.thing and looked_at.thing in (asked.thing, *asked.doubts.get(THING, ())):
            self._apply(Set(Line(asked.id, looked_at.thing, values=looked_at.values)))
            asked = self._targets.one_of([line for line in self.task.lines if line.id in self.task.touched])
        self._asked = self.focus = None
        self._change(asked, replace(wish, pieces=tuple(each for each in wish.pieces if each.role != "of_them")))

    def _answers(self, wish: Wish, asked: Line) -> bool:
        """Whether it tells what the bot asked of that line."""
        if not wish.things:
            is_of_its_thing = not self.focus or self.focus.thing in (asked.thing, *asked.doubts.get(THING, ()))
            has_moved_on = not is_of_its_thing and wish.has(*ORDERING)
            takes_what_was_looked_at = self.focus and wish.has("it", *ORDERING)
            tells_something = wish.values or wish.count or takes_what_was_looked_at
            return bool(tells_something) and not has_moved_on and not wish.has("another", "more")
        if asked.thing and self.task.question and self.task.question.slot == THING:  # "what would you like instead?"
            return not wish.has("and", "also", "add")
        candidates = [asked.thing] if asked.thing else asked.doubts.get(THING, wish.things)
        return any(each in candidates for each in wish.things) or not (asked.thing or wish.has("and", "also"))

    def _is_about_a_line(self, wish: Wish) -> bool:
        """As in "bacon on the pizza" and "five of the descaler", which add no line."""
        if not wish.has("thing") or not self._targets.matching(wish.only("thing")):
            return False
        before = roles_of(wish.pieces[: wish.pieces.index(wish.of("thing")[0])])
        adds = wish.has("add", "take", "also")
        is_named_as_known = before[-1:] == ["the"] or before[-2:] == ["the", "value"]
        if wish.count:
            return not adds and (wish.has("of_them", "only", "old_count") or is_named_as_known or self._restates(wish))
        if "article" in before and not is_named_as_known:
            return not adds and wish.has("of_them", "only")
        chosen = {slot for line in self._targets.matching(wish.only("thing")) for slot in line.values}
        chooses_anew = slots_in(wish.values, single=True) & chosen
        if is_named_as_known and wish.values and not (wish.has("add", "also") or chooses_anew):
            return True  # "can I have the quiche warmed?"
        only_speaks_of_it = wish.has("unknown") or not (wish.mood or wish.values or wish.has("and"))
        if is_named_as_known and only_speaks_of_it and not adds:
            return True  # "the hamper won't fit" orders no second one
        is_the_topic = "the" in before or (wish.has("want") and "want" not in before)  # "and tea I want large"
        is_listed_anew = not is_the_topic and (bool({"and", "want"} & set(before)) or bool(self.edits))
        return "to" in before or before[-2:] == ["in", "the"] or (bool(wish.values) and not adds and not is_listed_anew)

    def _restates(self, wish: Wish) -> bool:
        """A bare "three scones" gives the count anew. Servings come one after another, unless it is a correction."""
        is_as_found = [line for line in self._targets.matching(wish) if line in self._found.lines]
        is_bare = not (wish.mood or wish.has("and") or self.edits or units_of(self.form))
        return bool(is_as_found) and (is_bare or self._corrects)

    def _change(self, line: Line, wish: Wish, old: Wish = NOTHING) -> None:
        self.unread += wish.unread
        its_own = tuple(each for each in wish.things if each in (line.thing, *line.doubts.get(THING, ())))
        change = self._line(replace(wish, things=its_own or wish.things), like=line)
        for edit in changing(line, change, self.form, wish, old):
            self._apply(edit)

    def _is_all_that_is_wanted(self, wish: Wish) -> bool:
        if not (wish.things and wish.has("only") and wish.has("the")) or wish.has("to", "unknown"):
            return False
        roles = roles_of(wish.pieces)
        trails = "only" in roles[roles.index("the") :]  # "the small one will do" changes a line, and removes none
        return bool(self._targets.matching(wish if trails else wish.only("thing")))

    def _keep(self, wishes: list[Wish]) -> None:
        """As in "keep the tea, but make it large", and in "just the tea", which removes the rest."""
        named = [wish if self._targets.matching(wish) else wish.only("thing") for wish in wishes]
        lines = [self._targets.named(wish) for wish in named]
        if wishes[0].has("only"):
            self._keep_only(named)
        for line, wish in zip(lines, wishes, strict=True):
            self._change(line, wish)

    def _keep_only(self, wishes: list[Wish]) -> None:
        kept = [self._targets.named(wish).id for wish in wishes]
        for line in self.task.lines:
            if line.id not in kept:
                self._apply(Remove(line.id))

    def _line(self, wish: Wish, like: Line | None = None) -> Line:
        """Where its words fit several things, it means those that are in view."""
        things = wish.things
        if not things and not like:
            things = tuple(
                line.thing for line in at_position(wish, [Line(thing=each) for each in self.shown]) if line.thing
            )
        in_lines = [line.thing for line in self.task.lines if wish.has("the", *COUNTING_ON)]
        in_view = tuple(each for each in things if each in (*self.shown, *in_lines))
        line = line_of(replace(wish, things=in_view or things), self.form, like)
        if self.focus and line.thing and line.thing == self.focus.thing and not like:
            return inheriting(line, self.focus)
        return line

    def _add(self, line: Line) -> None:
        if line.thing in self.searched and line.thing:
            line = inheriting(line, Line(values=self.searched[line.thing]))
        if self.task.lines and not self.form.has_many_lines:
            self._apply(Set(replace(line, id=self.task.lines[0].id)))
        else:
            self._apply(Add(replace(line, id=new_line_id(), apart=bool(units_of(self.form)))))

    def _apply(self, edit: Edit) -> None:
        self.edits.append(edit)
        self.task = edited(self.task, edit)

"""How the bot asks for what a form lacks, and how it reads the answer to a menu."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.dialogue.form import Form, Slot, singular, value_of
from bot.domain.state import THING, Line, Option, Question, Task
from bot.language.answers import plain_answer
from bot.language.lexicon import Lexicon
from bot.locale import gettext, marked
from bot.present.layout_values import plain
from bot.present.markdown import escape
from bot.present.parts import numbered

OPTIONS_SHOWN = 15
QUESTIONS = {
    "flag": marked("{Noun}: yes or no?"),
    "id": marked("Which {noun}? Tell me its number or ID."),
    "rating": marked("What rating would you give{range}?"),
    "quantity": marked("How many would you like{range}?"),
    "number": marked("What is the {noun}{range}?"),
    "email": marked("What is the email address?"),
    "phone": marked("What is the phone number?"),
    "moment": marked("Which date and time? For example, “tomorrow at 3 pm”."),
    "date": marked("Which day? For example, “tomorrow” or “5 March”."),
    "time": marked("At what time? For example, “3 pm” or “15:30”."),
    "search": marked("What should I search for?"),
    "place": marked("Which {noun}? Tell me the town or city."),
    "prose": marked("What is the {noun}? Write it out for me."),
}
SAYS_NOTHING = ("filler", "the", "one", "take", "want", "stop", "comma", "noun", "meant", "article")


def next_question(form: Form, task: Task, write: bool) -> Question | None:
    """For the first slot that is empty, in doubt or not valid."""
    slots = sorted(form.slots, key=lambda slot: slot.name != THING)
    places = [(line, slot) for line in task.lines for slot in slots if slot.of_a_line]
    places += [(task.details, slot) for slot in slots if not slot.of_a_line]
    for line, slot in places:
        value = value_of(slot, line)
        if slot.kind == "moment" and value and not all(value.split("T")):  # only its day or its time is known
            slot, value = replace(slot, kind="time" if value.endswith("T") else "date", required=True), None
        lead = "" if value is None else _objection(slot, value) or _too_early(form, slot, line)
        if lead or slot.name in line.doubts or (slot.required and value is None):
            question = asking_for(slot, line, write)
            thing = line.thing if len(task.lines) > 1 else None
            which = gettext("For the {thing}:", thing=escape(thing.label)) if thing else ""
            return replace(question, text=" ".join(filter(None, [lead, which, question.text])))
    return None


def asking_for(slot: Slot, line: Line, write: bool) -> Question:
    """Among the options in doubt, if there is a doubt."""
    options = () if slot.kind == "flag" else line.doubts.get(slot.name, slot.options)
    if options:
        which = marked("Which {noun} would you like?") if write and slot.kind != "id" else marked("Which {noun}?")
        question = menu(gettext(which, noun=escape(slot.noun)), options)
        return replace(question, slot=slot.name, line=line.id, many=slot.many)
    template = QUESTIONS.get(slot.kind, marked("What is the {noun}?"))
    if slot.kind == "number" and singular(slot.noun) != slot.noun:
        template = marked("How many {noun}{range}?")
    noun = escape(slot.noun)
    text = gettext(template, noun=noun, Noun=noun.capitalize(), range=_range(slot))
    if slot.kind in ("moment", "date", "time") and noun.lower() not in ("date", "time"):
        text = f"{noun.capitalize()}: {text[0].lower()}{text[1:]}"
    hint = plain(slot.schema.get("description", "")).rstrip(".")
    is_vague = slot.kind in ("word", "number", "name") and 0 < len(hint) < 100
    return Question(text + (f" ({escape(hint)})" if is_vague else ""), slot.name, line.id)


def _objection(slot: Slot, value: Any) -> str:
    from jsonschema import Draft202012Validator  # slow to import, and most calls have no arguments

    most = slot.schema.get("maxLength")
    if isinstance(value, str) and most and len(value) > most:
        return gettext("That is too long: the limit is {most} characters.", most=most)
    if slot.kind == "quantity" and value <= 0:
        return gettext("I need at least one.")
    is_valid = all(map(Draft202012Validator(slot.schema).is_valid, value if slot.many else [value]))
    return "" if is_valid else gettext("Sorry, I can't use “{value}” there.", value=escape(plain(value)[:60]))


def _too_early(form: Form, slot: Slot, line: Line) -> str:
    """The second of two dates ends what the first begins."""
    dates = [each for each in form.slots if each.kind == "date" and each.required and not each.many]
    is_too_early = dates[1:] == [slot] and value_of(slot, line) < value_of(dates[0], line)
    return gettext("That is before the {noun}.", noun=escape(dates[0].noun)) if is_too_early else ""


def which_line(lines: Sequence[Line], request: str) -> Question:
    options = [Option(line.id, described(line)) for line in lines]
    return replace(menu(gettext("Which one do you mean?"), options), request=request)


def described(line: Line) -> str:
    name = line.thing.label if line.thing else gettext("The other")
    return ", ".join([name, *(each for each in line.chosen if isinstance(each, str))])


def menu(lead: str, options: Sequence[Option]) -> Question:
    """Options that are numbers themselves get no number, or "2" could mean either."""
    shown = options[:OPTIONS_SHOWN]
    labels = [option.label + (option.detail and f" ({option.detail})") for option in shown]
    is_numbered = not any(option.label[:1].isdigit() for option in shown)
    listing = numbered(labels) if is_numbered else "\n".join(f"- {escape(label)}" for label in labels)
    rest = len(options) - len(shown)
    more = "\n\n" + gettext("Or name one of the {rest} others.", rest=rest) if rest else ""
    return Question(f"{lead}\n\n{listing}{more}", options=tuple(shown), numbered=is_numbered)


def picked(text: str, question: Question) -> Option | None:
    """The option that a message names, if it says nothing else."""
    options = question.options
    if len(options) == 1 and plain_answer(text) == "yes":
        return options[0]
    if same := [option for option in options if option.label.casefold() == text.strip(" .!").casefold()]:
        return same[0]
    lexicon = Lexicon([(option.label, option) for option in options], {}, nouns=("number", "option"))
    spans = [span for span in lexicon.link(text[:200]) if span.cue not in SAYS_NOTHING]
    if len(spans) > 1 and spans[-1].text.lower() == "one":
        spans.pop()
    if spans and all(span.meanings for span in spans):
        named = [option for option in options if all(option in span.meanings for span in spans)]
        return named[0] if len(named) == 1 else None
    if len(spans) != 1 or not (spans[0].cue == "position" or question.numbered) or not isinstance(spans[0].number, int):
        return None
    place = len(options) if spans[0].cue == "position" and spans[0].number < 0 else spans[0].number
    return options[place - 1] if 1 <= place <= len(options) else None


def _range(slot: Slot) -> str:
    low, high = slot.schema.get("minimum"), slot.schema.get("maximum")
    if high is None:
        return gettext(", from {low} up", low=low) if low and low != 1 else ""
    return (
        gettext(", up to {high}", high=high) if low is None else gettext(", from {low} to {high}", low=low, high=high)
    )

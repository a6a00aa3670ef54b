"""How the bot asks for an argument."""

from collections.abc import Sequence

from bot.dialogue.draft import is_numbered
from bot.dialogue.slots import Kind, Option, Slot, singular
from bot.present.layout_values import plain
from bot.present.markdown import escape

OPTIONS_SHOWN = 15
QUESTIONS = {
    Kind.FLAG: "{Noun}: yes or no?",
    Kind.ID: "Which {noun}? Tell me its number or ID.",
    Kind.RATING: "What rating would you give{range}?",
    Kind.QUANTITY: "How many would you like{range}?",
    Kind.NUMBER: "What is the {noun}{range}?",
    Kind.EMAIL: "What is the email address?",
    Kind.MOMENT: "{Noun}: which date and time? For example, “tomorrow at 3 pm”.",
    Kind.DATE: "{Noun}: which day? For example, “tomorrow” or “5 March”.",
    Kind.TIME: "{Noun}: at what time? For example, “3 pm” or “15:30”.",
    Kind.SEARCH: "What should I search for?",
    Kind.PLACE: "Which {noun}? Tell me the town or city.",
    Kind.PROSE: "What is the {noun}? Write it out for me.",
}


def question(slot: Slot, options: tuple[Option, ...], *, write: bool) -> str:
    noun = escape(slot.noun)
    if options:
        return f"Which {noun}{' would you like' * (write and slot.kind is not Kind.ID)}?\n\n{listing(options)}"
    template = QUESTIONS.get(slot.kind, "What is the {noun}?")
    if slot.kind is Kind.NUMBER and singular(noun) != noun:
        template = "How many {noun}{range}?"
    if slot.kind is Kind.ID and slot.noun.endswith(("id", "code", "sku", "isbn", "reference", "zip")):
        template = "What is the {noun}?"
    text = template.format(noun=noun, Noun=noun.capitalize(), range=_range(slot))
    text = text.removeprefix("Date: ").removeprefix("Time: ")
    hint = plain(slot.schema.get("description", "")).rstrip(".")
    vague = slot.kind in (Kind.WORD, Kind.NUMBER, Kind.NAME) and 0 < len(hint) < 100
    return text[0].upper() + text[1:] + (f" ({escape(hint)})" if vague else "")


def objection(slot: Slot, value: object) -> str:
    most = slot.schema.get("maxLength")
    if isinstance(value, str) and most and len(value) > most:
        return f"That is too long: the limit is {most} characters."
    return f"Sorry, I can't use “{escape(plain(value)[:60])}” there."


def listing(options: Sequence[Option]) -> str:
    numbered = is_numbered(tuple(options))
    lines = [
        f"{f'{number}.' if numbered else '-'} {escape(option.label)}{option.detail and f' ({escape(option.detail)})'}"
        for number, option in enumerate(options[:OPTIONS_SHOWN], 1)
    ]
    more = len(options) - OPTIONS_SHOWN
    return "\n".join(lines) + (f"\n\nOr name one of the {more} others." if more > 0 else "")


def _range(slot: Slot) -> str:
    low, high = slot.schema.get("minimum"), slot.schema.get("maximum")
    if high is None:
        return f", from {low} up" if low and low != 1 else ""
    return f", up to {high}" if low is None else f", from {low} to {high}"

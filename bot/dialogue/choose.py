"""Find which of its options a message names, for each slot that has options."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import groupby

from bot.dialogue.figures import NUMBER
from bot.dialogue.slots import Option, Slot
from bot.dialogue.words import FILLER, GRAMMAR, TAKEN, WORD, Message, Word, stem, stems

SKIPPED = ("the", "these", "those", "this", "and", "of")
SAME = {"big": "larg", "letter": "charact", "swap": "toggl"}  # stems
SIDES = {"from": {"from", "origin", "sourc", "departur"}, "to": {"to", "destin", "target", "arriv"}}


@dataclass(frozen=True)
class Mention:
    slot: Slot
    options: tuple[Option, ...]  # more than one when the words fit several
    start: int
    end: int
    denied: bool = False


def take_mentions(message: Message, slots: list[Slot], *, loosely: bool, asked: str = "") -> list[Mention]:
    """The longest names win. With `loosely`, or for a required slot, part of a name or a misspelt one will do."""
    words = [word for word in message.words if word.stem not in SKIPPED]
    found = [
        (rank, slot, option)
        for slot in slots
        if slot.options
        for option, rank in _matches(message, words, slot, loosely or slot.required, slot.name == asked)
    ]
    found.sort(key=lambda each: each[0], reverse=True)
    mentions: list[Mention] = []
    for (*_, whole, _, _, start, end), group in groupby(found, key=lambda each: each[0]):
        fits = list(group)
        if TAKEN in message.rest[start:end] or not (whole or _stands_alone(message, start, fits[0][1])):
            continue
        filled = {mention.slot.name for mention in mentions}
        slot = min((slot for _, slot, _ in fits), key=lambda each: each.name in filled)
        options = {option.label + str(option.value): option for _, each, option in fits if each is slot}
        mentions.append(Mention(slot, tuple(options.values()), start, end, message.denies(start, end)))
        message.take(start, end)
    return sorted(mentions, key=lambda mention: mention.start)


def _matches(
    message: Message, words: list[Word], slot: Slot, loosely: bool, asked: bool
) -> Iterator[tuple[Option, tuple[int, ...]]]:
    """Each run of words that fits an option, with how well it fits and where it is."""
    names = [_name(option) for option in slot.options]
    vocabulary = {each for name in names for each in name}
    spellings = sorted(
        {each for option in slot.options for each in WORD.findall(option.label.lower()) if len(each) > 4}
    )
    said = [_respelt(word, vocabulary, spellings) if loosely else word.stem for word in words]
    heard = vocabulary.intersection(said)
    for option, name in zip(slot.options, names, strict=True):
        for first in range(len(said)) if heard.intersection(name) else ():
            # Words of the name may be left out, but not put in another order.
            remaining, last = iter(name), first
            while last < len(said) and said[last] in remaining:
                last += 1
            if last == first:
                continue
            run, start, end = said[first:last], words[first].start, words[last - 1].end
            whole = len(run) == len(name)
            cued = _is_cued(message, slot, start, end)
            if whole:
                ordinary = all(each in GRAMMAR or each.isdigit() or len(each) == 1 for each in run)
                shouted = (
                    message.text[start:end] == option.label and option.label.isupper() and option.label not in "AI"
                )
                fits = not ordinary or cued or shouted or (asked and len(message.subject()) <= len(run))
            else:
                telling = [each for each in run if each not in FILLER and not each.isdigit()]
                fits = loosely and (bool(set(telling) - slot.cues) or (len(run) > 1 and run[0].isdigit()))
            if fits:
                yield option, (len(run), cued, whole, asked, slot.required, start, end)


def _name(option: Option) -> list[str]:
    name = stems(option.label)
    return [each for each in name if each not in SKIPPED] or name


def _respelt(word: Word, vocabulary: set[str], spellings: list[str]) -> str:
    """The stem of the option's word that this one stands for: another word for it, a slip, or its long form."""
    if word.stem in vocabulary or word.stem in FILLER or word.stem in SAME or len(word.text) < 5:
        return SAME[word.stem] if word.stem not in vocabulary and word.stem in SAME else word.stem
    text = word.text.lower()
    alike = [each for each in spellings if each[0] == text[0]]
    shortened = [each for each in alike if text.startswith(each) and len(text) - len(each) > 4]
    return stem(next(iter(get_close_matches(text, alike, 1, 0.85) or shortened), text))


def _is_cued(message: Message, slot: Slot, start: int, end: int) -> bool:
    before = message.before(start)
    return not slot.cues.isdisjoint({before, message.after(end), *SIDES.get(before, ())})


def _stands_alone(message: Message, start: int, slot: Slot) -> bool:
    """In "green tea", the word "tea" does not name Black Tea."""
    before = message.before(start)
    return (
        not before
        or before in FILLER
        or before in slot.cues
        or bool(NUMBER.fullmatch(before))
        or before in ("without", "extra")
    )

"""The values that no list holds: free text, emails, ids, places, names and search words."""

import re
from collections.abc import Sequence
from itertools import takewhile

from bot.dialogue.form import Slot, singular
from bot.dialogue.operations.unread import Unread, pattern_of, says
from bot.dialogue.phrase import Piece, mood_of
from bot.language.dates import DAYS, MONTHS
from bot.language.figures import numbers_in
from bot.language.lexicon import CUE_WORDS
from bot.language.spelling import corrected
from bot.language.tokens import EMAIL, tokens_of
from bot.language.words import keywords, words

QUOTED = re.compile(r"\"([^\"]+)\"|“([^“”]+)”|`([^`]+)`")
RATING = re.compile(
    r"\b(\w{1,5}(?:\.\d)?)(?: ?(?:/|out of) ?\d+(?: stars)?|[ -]?stars?\b)|\brat(?:e \w+|ing\W+(?:of )?)\W*(\w+)", re.I
)
CODE = re.compile(r"(?<![\w$€£.-])(?=[\w-]{0,64}\d)[^\W_][\w-]{0,63}(?![\w%-]|\.\d)")
FORMATS = {"email": EMAIL, "phone": re.compile(r"\+?\(?\d(?:[ ()-]{0,2}\d){6,14}")}
PAUSE = r"[\s,.:;!–—-]*(?=\w)"
ID_WORDS = ("id", "number", "no")
SEEKING = ("have", "seek", "need", "price", "want", "about", "details")  # moods
SIDES = {"from": "origin", "origin": "origin", "to": "destination", "destination": "destination"}  # leads, by noun
MOST_WORDS_OF_A_NAME = 5

Run = list[Piece]


def take_prose(message: Unread, write: bool) -> None:
    """Free text comes first, since it may hold anything."""
    text = message.rest
    if message.asked and message.asked.kind == "prose":
        message.fill(message.asked, _inside(QUOTED.fullmatch(text)) or text, 0, len(text))
        return
    rating = _take_rating(message)
    for slot in message.empty("prose")[:1]:
        leads = [rf"(?i:\b{re.escape(singular(slot.noun))}s?(?::| is| saying))"]
        leads += [r":(?!\d|//)", pattern_of("prose" if write else "text")] if slot.required else []
        lead = re.search(rf"(?:{'|'.join(leads)}){PAUSE}", message.rest)
        if rating and not lead:  # "five stars, very good"
            lead = re.compile(rf" *[,.;!–—-]{PAUSE}").match(text, rating.end())
        if quoted := QUOTED.search(text):
            message.fill(slot, _inside(quoted), *quoted.span())
        elif lead:
            message.fill(slot, message.rest[lead.end() :].strip(), lead.start(), len(text))


def _take_rating(message: Unread) -> re.Match[str] | None:
    for slot in message.empty("rating")[:1]:
        if (match := RATING.search(message.rest)) and (numbers := list(numbers_in(tokens_of(match[1] or match[2])))):
            message.fill(slot, numbers[0].value, *match.span())
            return match
    return None


def _inside(quoted: re.Match[str] | None) -> str:
    return quoted[quoted.lastindex or 0] if quoted else ""


def take_formatted(message: Unread, kind: str) -> None:
    for slot, match in zip(message.empty(kind), FORMATS[kind].finditer(message.rest), strict=False):
        message.fill(slot, match[0], *match.span())


def take_ids(message: Unread, names: Sequence[range]) -> None:
    """`names` are where listed names stand: the 22 of "Catch 22" is no id."""
    for code in CODE.finditer(message.rest):
        slot = next((slot for slot in message.empty("id") if _is_id_of(slot, code, message)), None)
        if slot and not any(code.start() in name for name in names):
            message.fill(slot, int(code[0]) if slot.numeric else code[0], *code.span())


def _is_id_of(slot: Slot, code: re.Match[str], message: Unread) -> bool:
    before, after = words(message.rest[: code.start()])[-3:], "".join(words(message.after(code.end()))[:1])
    noun = [word for word in before if word not in (*ID_WORDS, "is")][-1:]
    counts = singular(after) != after and after not in ("is", "has", "was")  # "order 2 kites"
    is_named = bool(keywords(*noun) & slot.cues) and not counts
    is_marked = message.rest.endswith("#", 0, code.start()) or "".join(before[-1:]) in ID_WORDS
    looks_like_one = slot.required and (is_marked or not code[0].isdecimal())
    return (is_named or looks_like_one or slot == message.asked) and (code[0].isdecimal() or not slot.numeric)


def take_price_bounds(message: Unread, pieces: Sequence[Piece]) -> None:
    side = "max"
    for piece in pieces:
        if piece.role in ("under", "over", "between"):
            side = "max" if piece.role == "under" else "min"
        elif piece.role == "money" and piece.number:
            prices = [slot for slot in message.empty("number") if slot.cues & keywords("price cost")]
            if slot := next((slot for slot in prices if side in slot.noun), None):
                message.fill(slot, piece.number, piece.start, piece.end)
            side = "max"


def take_name(message: Unread, pieces: Sequence[Piece]) -> None:
    """Where a name is due, even a word that means something else may be one."""
    for slot in message.empty("name")[:1]:
        for at in range(len(pieces)):
            name = list(takewhile(_may_be_in_a_name, pieces[at : at + MOST_WORDS_OF_A_NAME]))
            if name and _is_name_of(slot, name, message):
                _fill_with(message, slot, name)
                earlier = str(message.earlier.get(slot.name, "")).split()
                if len(name) == 1 and corrected(name[0].word, words(" ".join(earlier[-1:]))):  # a surname, respelt
                    message.fill(slot, " ".join([*earlier[:-1], name[0].text]))
                return


def _is_name_of(slot: Slot, name: Run, message: Unread) -> bool:
    first = name[0]
    if slot.noun == "author":
        return message.follows("author", first.start)
    is_proper = first.text[0].isupper() and first.role != "value" and first.word not in DAYS | MONTHS
    is_respelt = corrected(name[-1].word, set(words(str(message.earlier.get(slot.name, "")))) - {name[-1].word})
    is_led_up_to = message.follows("name", first.start) or (is_proper and message.follows("perhaps_name", first.start))
    return (is_led_up_to or bool(is_respelt)) and not (first.refused or says("wrong", first.text))


def _may_be_in_a_name(piece: Piece) -> bool:
    is_strange = not (piece.meanings or piece.number or piece.role == "noun") and piece.word.isalpha()
    return piece.role == "unknown" or _is_capitalised(piece) or (is_strange and piece.word not in CUE_WORDS)


def _is_capitalised(piece: Piece) -> bool:
    return piece.text.istitle() and piece.start > 0 and len(piece.text) > 2


def take_own_words(message: Unread, pieces: Sequence[Piece], known: frozenset[str], write: bool) -> None:
    """From what the lexicon did not know. `known` are the stems that only ask for the operation."""
    for run in _unknown_runs(pieces, known):
        slots = message.empty("place") if write else message.empty("place", "word")
        slot = next((slot for slot in slots if _is_value_of(slot, run, message)), None)
        if slot and message.rest[run[0].start : run[-1].end].strip():
            _fill_with(message, slot, run)


def _fill_with(message: Unread, slot: Slot, run: Run) -> None:
    text = message.rest[run[0].start : run[-1].end]
    message.fill(slot, re.sub(r"['’]s$", "", text.strip()), run[0].start, run[-1].end)


def _is_value_of(slot: Slot, run: Run, message: Unread) -> bool:
    """By the words around it."""
    start, is_proper = run[0].start, run[0].text[0].isupper()
    if run[0].refused or len(run) > MOST_WORDS_OF_A_NAME or slot.options:
        return False
    if slot.kind == "place":
        lead = SIDES.get(slot.noun, "place")
        stands_out = is_proper and start > 0 and lead == "place"
        return (message.follows(lead, start) or stands_out) and (slot.required or is_proper)
    beside = [*words(message.before(start))[-1:], *words(message.after(run[-1].end))[:1]]
    return bool(slot.cues & keywords(*beside)) or (slot.required and message.follows("object", start))


def take_search(message: Unread, pieces: Sequence[Piece], known: frozenset[str]) -> None:
    for slot in message.empty("search")[:1]:
        subject = subject_of(message.rest, pieces, known)
        seeks = slot.required or mood_of(pieces) in SEEKING or any(piece.word == "any" for piece in pieces)
        if quoted := QUOTED.search(message.rest):
            message.fill(slot, _inside(quoted), *quoted.span())
        elif subject and "web" in known:  # a web search wants the whole question
            question = re.sub(rf"^.*?{pattern_of('search')}:? ", "", message.rest)
            message.fill(slot, question.strip(" .?!"), 0, len(message.rest))
        elif subject and seeks and not any(piece.refused for piece in pieces):
            message.fill(slot, subject)
            for run in _unknown_runs(pieces, known):
                message.use(run[0].start, run[-1].end)


def take_answer(message: Unread, slot: Slot) -> None:
    """The whole message, without the words that only lead up to it."""
    text = re.sub(rf"^\W*{pattern_of('answer')} |(?i:,? (?:please|thanks)\W*$)", "", message.rest.strip())
    text = text.strip('"“”. !')
    if text and not (slot.kind == "id" and " " in text):
        message.fill(slot, text, 0, len(message.rest))


def subject_of(text: str, pieces: Sequence[Piece], known: frozenset[str]) -> str:
    """The words that name something and fit no slot."""
    parts = (text[run[0].start : run[-1].end].strip() for run in _unknown_runs(pieces, known))
    return " ".join(filter(None, parts))


def _unknown_runs(pieces: Sequence[Piece], known: frozenset[str]) -> list[Run]:
    """Each may have small words inside it, as "Lord of the Flies" and "Paris, France" do."""
    runs: list[Run] = []
    is_broken = True
    for piece in pieces:
        is_unknown = piece.role == "unknown" or (piece.role == "filler" and _is_capitalised(piece))
        ends_a_title = piece.role == "count" and not is_broken and _is_capitalised(runs[-1][-1])  # "Catch 22"
        if ends_a_title and piece.start == runs[-1][-1].end + 1 and piece.text.isdecimal():
            runs[-1].append(piece)
        elif not is_unknown or keywords(piece.text) <= known or piece.word in DAYS:
            is_broken = is_broken or piece.word not in ("of", "the", "of the", ",")
        elif is_broken or piece.refused != runs[-1][-1].refused:
            runs.append([piece])
            is_broken = False
        else:
            runs[-1].append(piece)
    return runs

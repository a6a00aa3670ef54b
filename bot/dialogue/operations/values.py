"""The values that no list holds: free text, emails, ids, places, names and search words."""

import re
from itertools import takewhile

from bot.dialogue.form import Slot, singular
from bot.dialogue.operations.unread import Unread, pattern_of, says
from bot.dialogue.phrase import Meaning, Piece, mood_of, roles_of
from bot.language.answers import plain_answer
from bot.language.dates import DAYS, MONTHS
from bot.language.figures import numbers_in
from bot.language.lexicon import CUE_WORDS, Lexicon
from bot.language.spelling import corrected
from bot.language.tokens import EMAIL, tokens_of
from bot.language.words import keywords, words
from store_api.names import BARE_ID_WORDS

QUOTED = re.compile(r"\"[^\"]+\"|“[^“”]+”|`[^`]+`")
RATING = re.compile(
    r"\b(?P<before_scale>\w{1,5}(?:\.\d)?)(?: ?(?:/|out of) ?\d+(?: stars)?|[ -]?stars?\b)"  # "4/5", "four stars"
    r"|\brat(?:e \w+|ing\W+(?:of )?)\W*(?P<after_verb>\w+)",  # "rate it 4", "a rating of four"
    re.IGNORECASE,
)
# A word with a digit in it, such as "AB-12", that is no price, percentage or decimal.
CODE = re.compile(r"(?<![\w$€£.-])(?=[\w-]{0,64}\d)[^\W_][\w-]{0,63}(?![\w%-]|\.\d)")
FORMATS = {"email": EMAIL, "phone": re.compile(r"\+?\(?\d(?:[ ()-]{0,2}\d){6,14}")}
PAUSE = r"[\s,.:;!–—-]{0,20}(?=\w)"
COLON = r":(?!\d|//)"  # not that of a time or a URL
AFTER_A_RATING = re.compile(rf" ?[,.;!–—-]{PAUSE}")
SEEKING = ("have", "seek", "need", "price", "want", "about", "details")  # moods
SIDES = {"from": "origin", "origin": "origin", "to": "destination", "destination": "destination"}  # leads, by noun
LONGEST_NAME = 5  # words

Run = list[Piece]


def take_prose(message: Unread) -> None:
    """Free text comes first, since it may hold anything."""
    text = message.rest
    if message.asked and message.asked.kind == "prose":
        message.fill(message.asked, _inside(QUOTED.fullmatch(text)) or text, 0, len(text))
        return
    rating = _take_rating(message)
    if not (slot := message.first_empty("prose")):
        return
    lead = _lead_to_prose(slot, message)
    if rating and not lead:  # "five stars, very good"
        lead = AFTER_A_RATING.match(text, rating.end())
    if quoted := QUOTED.search(text):
        message.fill(slot, _inside(quoted), *quoted.span())
    elif lead:
        message.fill(slot, message.rest[lead.end() :].strip(), lead.start(), len(text))


def _lead_to_prose(slot: Slot, message: Unread) -> re.Match[str] | None:
    """The slot's name, as in "note: ring twice". For a required slot, a colon or a word such as "saying" will do."""
    leads = [rf"(?i:\b{re.escape(singular(slot.noun))}s?(?::| is| saying))"]
    if slot.required:
        leads += [COLON, pattern_of("prose" if message.write else "text")]
    return re.search(rf"(?:{'|'.join(leads)}){PAUSE}", message.rest)


def _take_rating(message: Unread) -> re.Match[str] | None:
    slot = message.first_empty("rating")
    if not slot or not (match := RATING.search(message.rest)):
        return None
    if not (numbers := list(numbers_in(tokens_of(match["before_scale"] or match["after_verb"])))):
        return None
    message.fill(slot, numbers[0].value, *match.span())
    return match


def _inside(quoted: re.Match[str] | None) -> str:
    return quoted[0][1:-1] if quoted else ""


def take_formatted(message: Unread, kind: str) -> None:
    for slot, match in zip(message.empty(kind), FORMATS[kind].finditer(message.rest), strict=False):
        message.fill(slot, match[0], *match.span())


def take_ids(message: Unread, lexicon: Lexicon[Meaning]) -> None:
    """The 22 of "Catch 22" is part of a listed name, and no id."""
    spans = lexicon.link(message.rest) if message.empty("id") else []
    names = [span for span in spans if span.whole and " " in span.text]
    for code in CODE.finditer(message.rest):
        slot = next((slot for slot in message.empty("id") if _is_id_of(slot, code, message)), None)
        if slot and not any(name.start <= code.start() < name.end for name in names):
            message.fill(slot, int(code[0]) if slot.numeric else code[0], *code.span())


def _is_id_of(slot: Slot, code: re.Match[str], message: Unread) -> bool:
    if slot.numeric and not code[0].isdecimal():
        return False
    before = words(message.rest[: code.start()])[-3:]
    previous, following = "".join(before[-1:]), message.word_after(code.end())
    noun = [word for word in before if word not in (*BARE_ID_WORDS, "is")][-1:]
    # "Slug 12" names a slot that is called just that, but the "id" of "product id 12" does not.
    is_named = bool(keywords(*noun) & slot.cues) or (previous == slot.noun and previous != "id")
    is_a_count = singular(following) != following and following not in ("is", "has", "was")  # "order 2 kites"
    is_marked = message.rest.endswith("#", 0, code.start()) or previous in BARE_ID_WORDS
    looks_like_one = slot.required and (is_marked or not code[0].isdecimal())
    return (is_named and not is_a_count) or looks_like_one or slot == message.asked


def take_name(message: Unread) -> None:
    """Where a name is due, even a word that means something else may be one."""
    if not (slot := message.first_empty("name")):
        return
    pieces = message.pieces
    runs = [list(takewhile(_may_be_in_a_name, pieces[at : at + LONGEST_NAME])) for at in range(len(pieces))]
    if not (name := next((run for run in runs if run and _is_name_of(slot, run, message)), None)):
        return
    _fill_with(message, slot, name)
    if len(name) == 1 and _respells(name[0], slot, message):
        given_names = message.earlier[slot.name].split()[:-1]
        message.fill(slot, " ".join([*given_names, name[0].text]))


def _respells(piece: Piece, slot: Slot, message: Unread) -> bool:
    """Whether it corrects the surname that was given, as "Smyth" does "Ann Smith"."""
    surname = words(message.earlier.get(slot.name, ""))[-1:]
    return piece.word not in surname and bool(corrected(piece.word, surname))


def _is_name_of(slot: Slot, name: Run, message: Unread) -> bool:
    first = name[0]
    if slot.noun == "author":
        return message.follows("author", first.start)
    is_proper = first.text[0].isupper() and first.role != "value" and first.word not in DAYS | MONTHS
    is_led_up_to = message.follows("name", first.start) or (is_proper and message.follows("perhaps_name", first.start))
    return (is_led_up_to or _respells(name[-1], slot, message)) and not (first.refused or says("wrong", first.text))


def _may_be_in_a_name(piece: Piece) -> bool:
    is_strange = not (piece.meanings or piece.number or piece.role == "noun") and piece.word.isalpha()
    return piece.role == "unknown" or _is_capitalised(piece) or (is_strange and piece.word not in CUE_WORDS)


def _is_capitalised(piece: Piece) -> bool:
    return piece.text.istitle() and piece.start > 0 and len(piece.text) > 2


def take_own_words(message: Unread) -> None:
    """Places and a read's filters, from the words that the lexicon did not know."""
    for run in _unknown_runs(message):
        slots = message.empty("place") if message.write else message.empty("place", "word")
        if slot := next((slot for slot in slots if _is_value_of(slot, run, message)), None):
            _fill_with(message, slot, run)


def _fill_with(message: Unread, slot: Slot, run: Run) -> None:
    text = message.rest[run[0].start : run[-1].end]
    message.fill(slot, re.sub(r"['’]s$", "", text.strip()), run[0].start, run[-1].end)


def _is_value_of(slot: Slot, run: Run, message: Unread) -> bool:
    """By the words around it."""
    start, is_proper = run[0].start, run[0].text[0].isupper()
    if run[0].refused or len(run) > LONGEST_NAME or slot.options:
        return False
    if slot.kind == "place":
        lead = SIDES.get(slot.noun, "place")
        stands_out = is_proper and start > 0 and lead == "place"
        return (message.follows(lead, start) or stands_out) and (slot.required or is_proper)
    beside = keywords(message.word_before(start), message.word_after(run[-1].end))
    return bool(slot.cues & beside) or (slot.required and message.follows("object", start))


def take_search(message: Unread) -> None:
    if not (slot := message.first_empty("search")):
        return
    subject, pieces = subject_of(message), message.pieces
    seeks = slot.required or mood_of(pieces) in SEEKING or any(piece.word == "any" for piece in pieces)
    if quoted := QUOTED.search(message.rest):
        message.fill(slot, _inside(quoted), *quoted.span())
    elif subject and "web" in message.known:  # a web search wants the whole question
        question = re.sub(rf"^.*?{pattern_of('search')}:? ", "", message.rest)
        message.fill(slot, question.strip(" .?!"), 0, len(message.rest))
    elif subject and seeks and not any(piece.refused for piece in pieces):
        message.fill(slot, subject)
        for run in _unknown_runs(message):
            message.use(run[0].start, run[-1].end)


def take_answer(message: Unread) -> None:
    """Where any words would answer the question, a message that is about no other slot does, whole."""
    slot, pieces, roles = message.asked, message.pieces, roles_of(message.pieces)
    if not (slot and slot.takes_any_words) or slot.numeric:
        return
    text = re.sub(rf"^\W*{pattern_of('answer')} |(?i:,? (?:please|thanks)\W*$)", "", message.rest.strip())
    text = text.strip('"“”. !')
    is_about_another = message.values or mood_of(pieces) == "change" or any(piece.meanings for piece in pieces)
    only_urges = "unknown" not in roles and (plain_answer(text) or roles == ["check_out"])
    is_no_name = slot.kind == "name" and (len(text.split()) > LONGEST_NAME or "count" in roles)
    is_no_id = slot.kind == "id" and " " in text
    if text and not (is_about_another or only_urges or is_no_name or is_no_id):
        message.fill(slot, text, 0, len(message.rest))


def subject_of(message: Unread) -> str:
    """The words that name something and fit no slot."""
    return " ".join(message.rest[run[0].start : run[-1].end] for run in _unknown_runs(message))


def _unknown_runs(message: Unread) -> list[Run]:
    """Each may have small words inside it, as "Lord of the Flies" and "Paris, France" do, or end as "Catch 22" does."""
    runs: list[Run] = []
    last = None  # the last piece of the run that is still open
    for piece in message.pieces:
        is_strange = piece.role == "unknown" or (piece.role == "filler" and _is_capitalised(piece))
        is_unknown = is_strange and not keywords(piece.text) <= message.known and piece.word not in DAYS
        ends_a_title = last and _is_capitalised(last) and piece.role == "count" and piece.start == last.end + 1
        if is_unknown and not (last and last.refused == piece.refused):
            runs.append([])
        if is_unknown or ends_a_title:
            runs[-1].append(piece)
            last = piece
        elif piece.word not in ("of", "the", "of the", ","):
            last = None
    return runs

"""Read "tell me when it's back" and its like. The phrases are in english.toml, under [watches]."""

import re
from dataclasses import replace
from functools import cache

from bot.dialogue.shopping.codes import order_in
from bot.dialogue.shopping.hearing import ShopMessage
from bot.domain.commands import Watch
from bot.domain.watch import Awaited
from bot.language.words import ENGLISH, phrases
from bot.tools.commands.watches import WATCH


def watch_asked_for(message: ShopMessage) -> Watch | None:
    """Where the words leave no doubt, or answer the question of which product was meant."""
    text = message.text
    request = _find("alerts", text) or _find("asks", text) or _opening(text)
    if request is None:
        return _product_named(message)
    if _find("refusals", text[: request.start()]):
        return None
    found = [(each, phrase) for each in Awaited for phrase in _pattern(each.value).finditer(text)]
    if not found:
        return None
    awaited, event = max(found, key=lambda each: (each[0] is Awaited.PRICE, len(each[1][0])))
    if not (_find("alerts", text) or _is_about_later(text)):
        return None

    phrasing = [request, *(phrase for each, phrase in found if each is awaited), *_pattern("chatter").finditer(text)]
    rest = replace(message, pieces=tuple(each for each in message.pieces if not _is_within(each.start, phrasing)))
    words = "".join(" " if _is_within(at, phrasing) else letter for at, letter in enumerate(text))
    if awaited is Awaited.ORDER:
        order = order_in(text)
        is_of_an_order = order.number or _find("parcels", text) or not rest.has("unknown")
        return Watch(awaited, order=order) if is_of_an_order else None
    if rest.has("unknown") and not rest.has("thing", "value", "it") and not _find("of_goods", event[0]):
        return None  # "tell me when the manager is back"
    amounts = [str(piece.number) for piece in message.of("money")] if awaited is Awaited.PRICE else []
    return Watch(awaited, " ".join(words.split()), below=amounts[-1] if amounts else "")


def _opening(text: str) -> re.Match[str] | None:
    """As an answer to "sold out", "when it's back in medium" needs no more."""
    return None if "?" in text else _pattern("openings").match(text)


def _is_about_later(text: str) -> bool:
    """ "Tell me if it's in stock" asks how things are now, and "tell me if it comes back" does not."""
    return bool(_find("when", text) or (_find("if", text) and _find("changes", text)))


def _product_named(message: ShopMessage) -> Watch | None:
    """The question is open for as long as the same products are in view."""
    state = message.state
    if not state.tasks or state.tasks[-1].form != WATCH or state.query or state.focus:
        return None
    asked = state.tasks[-1].details.values
    is_only_a_name = message.has("thing", "position", "one") and not (message.mood or message.has("unknown"))
    if not is_only_a_name:
        return None
    return Watch(Awaited(asked["awaited"]), f"{message.text} {asked['options']}", below=asked["below"])


def _is_within(at: int, matches: list[re.Match[str]]) -> bool:
    return any(each.start() <= at < each.end() for each in matches)


def _find(name: str, text: str) -> re.Match[str] | None:
    return _pattern(name).search(text)


@cache
def _pattern(name: str) -> re.Pattern[str]:
    """Any of a list's phrases, the longest first, with or without an apostrophe before a word's last letters."""
    longest_first = sorted(phrases(ENGLISH["watches"][name]), key=len, reverse=True)
    spelt = [re.sub(r"(?<=\w)(?=(?:s|t|re)\b)", "['’]?", phrase).replace(" ", r"\s+") for phrase in longest_first]
    return re.compile(rf"\b(?:{'|'.join(spelt)})\b(?!['’])", re.IGNORECASE)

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
    if (request := _request_in(message)) is None:
        return _product_named(message)
    if _find("refusals", text[: request.start()]):
        return None
    awaited, events = _awaited_in(text)
    phrasing = [request, *events, *_pattern("chatter").finditer(text)]
    rest = replace(message, pieces=tuple(each for each in message.pieces if not _is_within(each.start, phrasing)))
    if request.re is _pattern("openings") and (rest.mood or rest.has("ask", "grievance")):
        return None  # "if it's available, add it"
    if awaited is Awaited.ORDER:
        order = order_in(text)
        is_of_an_order = order.number or _find("parcels", text) or not rest.has("unknown")
        return Watch(awaited, order=order) if is_of_an_order else None

    if events:
        is_of_goods = rest.has("thing", "value", "it") or any(_find("of_goods", each[0]) for each in events)
        is_meant = is_of_goods or not rest.has("unknown")  # unlike "tell me when the manager is back"
    else:  # "notify me", of a product that is sold out
        is_only_a_name = not (rest.mood or rest.has("unknown") or _find("when", text) or _find("if", text))
        is_meant = is_only_a_name and bool(rest.has("thing") or message.state.focus)
    words = "".join(" " if _is_within(at, phrasing) else letter for at, letter in enumerate(text))
    amounts = [str(piece.number) for piece in message.of("money")] if awaited is Awaited.PRICE else []
    return Watch(awaited, " ".join(words.split()), below=amounts[-1] if amounts else "") if is_meant else None


def _request_in(message: ShopMessage) -> re.Match[str] | None:
    """The words that ask to be told later. "Tell me if it's in stock" has none, since it asks how things are now."""
    text = message.text
    when, condition = _find("when", text), _find("if", text)
    if alert := _find("alerts", text):
        return alert
    if (when or condition) and (request := _find("messages", text)):
        return request
    if request := _find("asks", text):
        is_about_later = when or (condition and _find("changes", text))
        return request if is_about_later and not _find("forecasts", text[request.end() :]) else None
    # A message of several requests may be split just after its "tell me".
    before = message.whole_text.partition(text)[0].rstrip() if text else ""
    if any(each.end() == len(before) for name in ("asks", "alerts") for each in _pattern(name).finditer(before)):
        return when
    return None if "?" in text else _pattern("openings").match(text)


def _awaited_in(text: str) -> tuple[Awaited, list[re.Match[str]]]:
    """With the phrases that say so. A price's win, and then the longest: "back in stock" over "my order"."""
    found = {each: said for each in Awaited if (said := list(_pattern(each.value).finditer(text)))}
    if Awaited.PRICE in found:
        return Awaited.PRICE, found[Awaited.PRICE]
    awaited = max(found, key=lambda kind: max(len(each[0]) for each in found[kind]), default=Awaited.STOCK)
    return awaited, found.get(awaited, [])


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

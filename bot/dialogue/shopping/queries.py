"""A question about products, as a search or as a look at particular ones."""

from dataclasses import replace
from decimal import Decimal
from itertools import pairwise
from typing import Any, Literal

from bot.dialogue.phrase import BOUNDS, ORDERING, Piece, roles_of
from bot.dialogue.shopping.allergens import speaks_of_diet
from bot.dialogue.shopping.hearing import ShopMessage
from bot.dialogue.shopping.particular import pointed_at
from bot.dialogue.wishes import wishes_in
from bot.domain.commands import ListExtras, Look, ProductQuestion, Search
from bot.domain.query import Query
from bot.language.words import ENGLISH, fold, phrases, stem

ASKS = ("allergic", "how_many", "price", "details", "stock", "options", "have")  # the first that a message has
AVOIDING = frozenset(phrases(ENGLISH["avoiding"]))
STRAY_WORDS = 3  # among more unknown words, part of an extra's name is only a word
CENT = Decimal("0.01")


def enquiries(message: ShopMessage) -> list[ProductQuestion]:
    """Two, where it asks both of a category and of extras: "which burgers or sauces have no egg?"."""
    query = _query(message)
    without = query.without
    if without and _asks_what_to_avoid(message):
        return [Search(Query(without=without), "avoid")]
    if message.state.extras and message.has("of_them") and (without or speaks_of_diet(message.pieces)):
        return [ListExtras(message.state.extras, without)]
    asked = enquiry(message)
    if isinstance(asked, ListExtras) and without and message.has("category"):
        return [Search(replace(query, words=message.of("category")[0].text), _asks(message)), asked]
    return [asked]


def enquiry(message: ShopMessage) -> ProductQuestion:
    asks, query = _asks(message), _query(message)
    if message.asks_for_a_total and len(lines := pointed_at(message, "price")) > 1:
        return Look(lines, "total", refers_back=not message.has("thing"))
    if (extras := _extras(message)) and not (
        message.asks_for_a_sum and message.has("it", "of_them") and message.state.focus
    ):
        return ListExtras(extras, query.without, _extra_not_sold(message))
    is_bounded = query.lowest or query.highest or query.order or query.on_sale or message.has("cheaper", "next")
    wants_a_price = quotes_a_price(message) or (message.asks_for_a_sum and not is_bounded)
    if wants_a_price and (lines := pointed_at(message, "price")):
        return Look(lines, "price", refers_back=not message.has("thing"))
    is_a_search = is_bounded or (query.without and not _is_about_one(message)) or message.has("something")
    is_a_comparison = message.asks_about_the_focus and message.pieces[0].word == "is"  # "is XL dearer?"
    if (not is_a_search or is_a_comparison) and (lines := pointed_at(message, asks)):
        asks = "details" if asks == "have" and message.has("unknown") else asks  # "are there nuts in it?" is no yes
        return Look(lines, asks, refers_back=not message.has("thing"))

    named = [wish for wish in wishes_in(message.pieces) if wish.things and not wish.refused]
    if len(named) > 1 and not message.has("unknown"):  # "how much are the pumps and the bells?"
        query = replace(query, words="", among=tuple(thing.value for wish in named for thing in wish.things))
        return Search(replace(query, order="cheapest") if message.has("cheaper") else query, asks)
    return _search(message, query, asks)


def _search(message: ShopMessage, query: Query, asks: str) -> Search:
    """A new one, or the last one narrowed."""
    state = message.state
    picks_among = message.has("one", "of_them") or message.asks_which
    refers_back = (picks_among or message.has("it")) and not message.has("anywhere")
    narrows = message.has("only") and state.query is not None and not refers_back
    if (query.words and not narrows) or not state.shown or (message.has("anywhere") and not message.has("it", "one")):
        among = tuple(each.value for each in state.shown) if refers_back and picks_among else ()
        order = "cheapest" if message.has("cheaper") and not state.focus else query.order
        named = tuple(
            each.option.value for piece in message.of("thing") if not piece.refused for each in piece.meanings
        )
        return Search(replace(query, among=among, order=order), asks, bool(among), named)
    return Search(_narrowed(message, query), asks, refers_back=True)


def quotes_a_price(message: ShopMessage) -> bool:
    """As "I was told that the kettle is $15" and "is the kettle under $20?" do. It sets no limit on a search."""
    has_an_amount = message.has("money") or (message.has("price") and message.has("count"))
    is_of_that_one = ("the", "thing") in pairwise(roles_of(message.pieces)) and len(message.of("thing")) == 1
    is_a_limit = message.has(*BOUNDS) and (not is_of_that_one or message.has("unknown", "category", "cheaper"))
    return message.names_a_product and has_an_amount and not (is_a_limit or message.has("something"))


def _asks_what_to_avoid(message: ShopMessage) -> bool:
    last = [piece.word for piece in message.pieces if piece.role not in ("filler", "stop")][-1:]
    return message.has("allergic", "free") and not AVOIDING.isdisjoint(map(fold, last))


def _is_about_one(message: ShopMessage) -> bool:
    """As "is the brownie nut-free?" is."""
    is_named = any(piece.whole and not piece.refused for piece in message.of("thing"))
    return message.has("it") or (is_named and message.mood == "ask")


def _asks(message: ShopMessage) -> str:
    """What it wants to know, by the cue's name. Nothing, if it only names a product."""
    first = next((piece.word for piece in message.pieces if piece.role != "filler"), "")
    refused = [piece for piece in message.pieces if piece.refused]
    if (refused and message.has("free")) or speaks_of_diet(refused):
        return "allergic"
    if message.asks_for_enough:
        return "how_many"
    if ("how_many", "unknown") in pairwise(roles_of(message.pieces)) and not message.has("stock", "have"):
        return "details"  # "how many pockets?"
    if asks := next((each for each in ASKS if message.has(each)), ""):
        return "ask" if asks == "have" and (first in ("what", "which") or message.has("count")) else asks
    if message.has("currency") and not message.has("money"):
        return "price"
    return (
        "have"
        if first in ("any", "got any", "anything")
        else message.mood or ("ask" if message.text.endswith("?") else "")
    )


def _query(message: ShopMessage) -> Query:
    words, groups = [], list[tuple[str, ...]]()
    for at, piece in enumerate(message.pieces):
        is_an_option = piece.role == "value" and piece.meanings[0].slot.required
        # Beside words of their own, one word of an option's name is only a word: "to weigh my beans".
        if piece.refused:
            continue
        if is_an_option and (piece.whole or not message.has("unknown")):
            values = tuple(dict.fromkeys(each.option.value for each in piece.meanings))
            is_an_alternative = groups and roles_of(message.pieces[max(at - 2, 0) : at]) == ["value", "or"]
            groups.append(groups.pop() + values if is_an_alternative else values)
        elif is_an_option or piece.role in ("thing", "unknown", "category"):
            words.append(piece.text)
    order: Literal["", "cheapest", "dearest"] = (
        "cheapest" if message.has("cheapest") else "dearest" if message.has("dearest") else ""
    )
    wants_stock = any(piece.word in ("in stock", "available") for piece in message.pieces)
    return Query(
        " ".join(words),
        tuple(groups),
        tuple(_label(piece) for piece in message.pieces if piece.refused),
        *_bounds(message),
        in_stock=bool(order) or (wants_stock and message.pieces[0].word not in ("is", "are")),
        on_sale=message.has("on_sale"),
        order=order,
        asked=(message.text if message.has("thing") and not message.has("unknown") else message.whole_text)[:300],
    )


def _label(piece: Piece) -> str:
    return piece.meanings[0].option.label if piece.role == "value" and piece.whole else piece.text


def _bounds(message: ShopMessage) -> tuple[Decimal | None, Decimal | None]:
    """The lowest and the highest price. An amount with no word before it, as in "I have $50", is the highest."""
    amounts = [Decimal(str(piece.number)) for piece in message.of("money")]
    if len(amounts) > 1:
        return min(amounts), max(amounts)
    if not amounts:
        return None, None
    is_the_lowest = message.has("over", "between") and not message.has("under", "or_less")
    return (amounts[0], None) if is_the_lowest else (None, amounts[0])


def _extras(message: ShopMessage) -> tuple[str, ...]:
    """Those that a question is about, by their kind or, unless it names a product, by name."""
    kinds = [slot for slot in message.form.slots if slot.kind == "choice" and not (slot.required or slot.leaves_out)]
    nouns = {stem(piece.text) for piece in message.of("noun")}
    is_on_top = any(piece.word == "on top" for piece in message.pieces) and not message.has("thing")
    meant = [slot for slot in kinds if slot.cues & nouns or (is_on_top and slot.many)]
    by_kind = [option.value for slot in meant for option in slot.options]
    by_name = [
        each.option.value
        for piece in message.values
        if not piece.refused and (piece.whole or len(message.of("unknown")) <= STRAY_WORDS)
        for each in piece.meanings
        if each.slot in kinds
    ]
    return tuple(by_kind or ([] if message.has("thing", "category") else by_name))


def _extra_not_sold(message: ShopMessage) -> str:
    """Its name, in "can I have bacon as a filling?"."""
    unknown = message.of("unknown")
    asks_for_it = message.mood in ("have", *ORDERING) and not (message.values or speaks_of_diet(message.pieces))
    is_a_name = 0 < len(unknown) < STRAY_WORDS and not any(piece.refused for piece in unknown)
    name = " ".join(piece.text for piece in unknown)
    is_asked_of_all = message.pieces[0].word in ("what", "which")
    return name if asks_for_it and is_a_name and name in message.text and not is_asked_of_all else ""


def _narrowed(message: ShopMessage, query: Query) -> Query:
    """A message that says nothing of what is wanted goes on from the last search."""
    state = message.state
    last = state.query or Query(among=tuple(each.value for each in state.shown))
    if message.has("next", "more") and query == Query() and not message.has("price"):
        return replace(last, skip=last.skip + len(state.shown))
    if message.has("cheaper"):
        product = message.products.get(state.focus.thing.value) if state.focus and state.focus.thing else None
        prices = [variant.price.amount for variant in product.variants if variant.price] if product else []
        if product and prices and not (message.has("one") or message.pieces[0].word == "which"):
            return Query(next(iter(product.categories), last.words), highest=min(prices) - CENT, in_stock=True)
        return replace(last, order="cheapest", skip=0)
    said: dict[str, Any] = {name: value for name, value in vars(query).items() if value and name != "asked"}
    said["without"] = last.without + query.without
    return replace(last, skip=0, **said)

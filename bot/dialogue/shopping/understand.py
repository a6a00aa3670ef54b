"""What a message asks of the shop, as commands."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.dialogue.edits import Editor, Unclear
from bot.dialogue.form import Form
from bot.dialogue.phrase import ASKING, CHANGING, NO_ORDER, ORDERING, Meaning, Piece, lexicon_of, mood_of, pieces_of
from bot.dialogue.questions import which_line
from bot.dialogue.shopping.cart import with_cart
from bot.dialogue.shopping.queries import question_about_products
from bot.dialogue.shopping.shop import Shop, cart_form
from bot.dialogue.steps import left_out, not_there
from bot.domain.commands import Ask, CheckOut, Command, Coupon, Enquiry, FindOrder, OfferCard, Remove, Start
from bot.domain.state import CART, THING, Option, Question, Task
from bot.language.answers import plain_answer
from bot.language.tokens import EMAIL
from bot.language.words import keywords
from bot.routing import Route
from bot.shop.tools import CHECK_OUT, EDIT, FIND_ORDER, SEARCH
from bot.tools.conversation import Conversation
from store_api.shop.types import Product

LONGEST_REQUEST = 1_000  # characters
NUMBER = r"((?:[a-z]{1,6}-?)?\d[\w-]{0,30})\b(?!@)"
ORDER_NUMBER = re.compile(rf"(?:\border(?: (?:number|no|id|is|was))*\W{{1,3}}|#){NUMBER}", re.IGNORECASE)
ANY_NUMBER = re.compile(rf"(?<![\w@.]){NUMBER}", re.IGNORECASE)
CODE = re.compile(r"\b(?=[\w-]{4,40}\b)(?:[A-Za-z][A-Za-z_-]*\d[\w-]*|\d+[A-Za-z]{3}[\w-]*|[A-Z][A-Z_-]+)\b")


@dataclass(frozen=True)
class Meant:
    commands: list[Command]
    notes: list[str] = field(default_factory=list)  # for the customer: what the message held that no command does


@dataclass(frozen=True)
class ShopMessage:
    shop: Shop
    conversation: Conversation
    text: str
    products: Mapping[str, Product]  # those that it may speak of
    form: Form
    task: Task
    pieces: list[Piece]

    def has(self, *roles: str) -> bool:
        return any(piece.role in roles for piece in self.pieces)

    @property
    def goods(self) -> list[str]:
        return [piece.text for piece in self.pieces if piece.role in ("thing", "value", "category")]

    def plain_meaning(self) -> Meant | None:
        """Where the lexicon knows every word, and the message is about the cart or an order."""
        if order := self._order_asked_for():
            return Meant([order])
        if coupon := self._coupon():
            return coupon
        if plain_answer(self.text) == "cancel" and self.task.added and self._cart_is_topical():
            return Meant([Remove(line) for line in self.task.added])
        asked = self.task.question.slot if self.task.question else None
        answers = any(each.slot.name == asked for piece in self.pieces for each in piece.meanings)
        return self.cart_commands() if answers or not self.has("unknown") else None

    def meaning(self, route: Route) -> Meant | None:
        """With the router's help. None if it is not for the shop."""
        if meant := self.plain_meaning():
            return meant
        tool = route.tool or next(iter(route.choices), None)
        name, mood = tool.name if tool else "", mood_of(self.pieces)
        if name == FIND_ORDER and not (self.has("thing") and mood in ORDERING):
            return Meant([self._order(ORDER_NUMBER.search(self.text) or ANY_NUMBER.search(self.text))])
        if name == CHECK_OUT and not self.has("thing"):
            return Meant([CheckOut()])
        if name == EDIT and route.intent == "coupon" and not self.has("thing"):
            return Meant([Ask(Question("What is the code?", "coupon"))])
        if name == EDIT and route.intent == "cart":
            return Meant([Start(CART)])

        # Whatever the router makes of the other words, goods that are counted or asked for are an order.
        is_counted = self.has("thing") and self.has("count", "article") and mood not in ASKING
        is_an_edit = is_counted or (self.has("thing", "value") and mood in (*ORDERING, *CHANGING))
        is_taught = bool(route.fact and route.fact.taught)
        is_all_read = not self.has("unknown") and not is_taught and not self._speaks_of_an_order()
        follows_up = self.conversation.state.shown and self._narrows()
        if name in (SEARCH, EDIT) or (is_all_read and (self.goods or follows_up)):
            is_an_order = name == EDIT and route.intent in ("order", "add")
            return self.cart_commands(is_an_order) or Meant([self.question()])
        return self.cart_commands() if is_an_edit and route.intent not in NO_ORDER and not is_taught else None

    def _speaks_of_an_order(self) -> bool:
        """One that has been placed, as in "cancel my last order"."""
        return any(piece.text.lower().endswith(("order", "orders")) for piece in self.pieces) and not self.has(
            "thing", "value"
        )

    def may_be_a_need(self, route: Route) -> bool:
        seeks = self.has("seek", "need", "have", "want", "thing") or bool(
            re.search(r"(?i)\b(some|any)thing\b", self.text)
        )
        return self.has("unknown", "thing") and route.intent not in NO_ORDER and (seeks or not route.intent)

    def question(self) -> Enquiry:
        return question_about_products(self.pieces, self.form, self.products, self.conversation, self.task)

    def cart_commands(self, is_an_order: bool = False, chosen: int = 0) -> Meant | None:
        mood, names = mood_of(self.pieces), self.has("thing", "value", "count", "position")
        if self.has("check_out") and not names and (mood not in ASKING or not self.has("unknown", "track")):
            return Meant([CheckOut()]) if self.task.lines or not self.has("unknown") else None
        if self._asks_for_the_cart(mood):
            return Meant([Start(CART)])
        if not self._edits_the_cart(mood, is_an_order):
            return None
        state = self.conversation.state
        editor = Editor(self.form, self.task, state.focus, state.shown, browsing=state.query is not None, chosen=chosen)
        try:
            editor.read(self.pieces)
        except Unclear as unclear:
            if unclear.lines:
                return Meant([Ask(which_line(unclear.lines, self.text))])
            return Meant([Start(CART)], [not_there(unclear.words, "cart")])
        if not editor.edits:
            return None
        # Where an order needs no payment, one that is simply asked for is put up for a yes at once.
        is_simple = self.shop.store.takes_orders and not self.task.lines and not self.has("cart")
        ending: list[Command] = [CheckOut()] if self.has("check_out") else []
        return Meant([*editor.edits, *([OfferCard()] if is_simple else []), *ending], left_out(editor.unread))

    def _asks_for_the_cart(self, mood: str) -> bool:
        if self.has("cart") and mood not in (*CHANGING, *ORDERING) and not self.has("track"):
            is_about_orders = any(piece.text.lower().endswith("order") for piece in self.pieces) and not self.task.lines
            return not is_about_orders and (mood in ASKING or not self.has("thing", "value", "count"))
        # "How much is that?", with a card on the table.
        return (
            self.has("price")
            and not self.has("thing", "value", "unknown", "position", "noun", "category")
            and self._cart_is_topical()
        )

    def _cart_is_topical(self) -> bool:
        state = self.conversation.state
        return bool(self.task.lines and not state.focus and not state.query and state.task(CART))

    def _edits_the_cart(self, mood: str, is_an_order: bool) -> bool:
        things = [piece for piece in self.pieces if piece.role == "thing"]
        is_vague = any(len(piece.meanings) > 1 for piece in things) and not self.has("count", "the")
        is_asked = self.task.question is not None and self.has("thing", "value", "count", "position")
        refers = self.has(
            "thing", "value", "count", "it", "one", "position", "more", "another", "fewer", "twice", "all"
        )
        is_a_search = self.has("under", "over", "between", "cheaper", "on_sale", "allergic", "track")
        if mood in ASKING or (is_a_search and mood not in CHANGING):
            return mood in ("about", "need") and is_asked
        if mood in CHANGING or self.has("instead", "instead_of"):
            cancels_an_order = mood == "remove" and self._speaks_of_an_order()
            return (
                bool(self.task.lines and not cancels_an_order)
                or (self.has("cart", "empty") and not cancels_an_order)
                or (mood == "remove" and bool(things))
            )
        if not things and (
            (self.has("unknown", "category") and not self.has("count", "it", "value"))
            or self.has("cheapest", "dearest")
        ):
            return False  # it is something to search for
        if things and all(piece.refused for piece in things):
            return any(
                line.thing == each.option for line in self.task.lines for piece in things for each in piece.meanings
            )
        if mood in ("add", "take") or is_asked:
            return refers or (is_an_order and self.shop.store.takes_orders)
        if mood == "want":
            return (refers and not is_vague and bool(things or self._has_a_subject())) or (
                is_an_order and not things and self.shop.store.takes_orders
            )
        if self.has("count", "another", "fewer", "twice") or (self.has("more") and self._cart_is_topical()):
            return bool(things or self._has_a_subject() or self.has("noun"))
        if things:
            goes_on = (self._cart_is_topical() and self.has("and", "also", "actually", "only")) or self.has("also")
            is_in_cart = (
                self._cart_is_topical()
                and self.has("value")
                and any(line.thing == each.option for line in self.task.lines for each in things[0].meanings)
            )
            return (
                (self.shop.store.takes_orders and not is_vague)
                or goes_on
                or is_in_cart
                or (self.has("article") and not is_vague)
            )
        return self.has("value") and (self._cart_is_topical() or self.task.checking_out)

    def _has_a_subject(self) -> bool:
        state = self.conversation.state
        return bool(self.task.lines or state.focus or state.shown)

    def _narrows(self) -> bool:
        cues = (
            "it",
            "one",
            "position",
            "next",
            "more",
            "price",
            "stock",
            "options",
            "details",
            "how_many",
            "money",
            "value",
        )
        return self.has(*cues, "cheapest", "cheaper", "dearest", "on_sale")

    def _order_asked_for(self) -> FindOrder | None:
        task = self.conversation.state.task(FIND_ORDER)
        rest = EMAIL.sub(" ", self.text)
        if task and (EMAIL.search(self.text) or (task.question and not self.has("thing") and ANY_NUMBER.search(rest))):
            return self._order(ORDER_NUMBER.search(rest) or ANY_NUMBER.search(rest))
        number = ORDER_NUMBER.search(rest)
        is_plain = not any(piece.role == "unknown" and not re.search(r"[\d@]", piece.text) for piece in self.pieces)
        if number and is_plain and not self.has("thing", "value", "noun", "it", "of_them", "more", *CHANGING):
            return (
                self._order(number)
                if self.has("track", "ask", "seek") or "#" in self.text or not self._has_a_subject()
                else None
            )
        return None

    def _order(self, number: re.Match[str] | None) -> FindOrder:
        email = EMAIL.search(self.text)
        return FindOrder(number[1] if number else "", email[0] if email else "")

    def _coupon(self) -> Meant | None:
        is_asked = self.task.question is not None and self.task.question.slot == "coupon"
        unknown = [piece for piece in self.pieces if piece.role == "unknown"]
        codes = [
            each[0]
            for each in CODE.finditer(self.text)
            if any(each.start() <= piece.start < each.end() for piece in unknown)
        ]
        if self.has("coupon") and mood_of(self.pieces) == "remove":
            return Meant([Coupon(codes[0] if codes else "", remove=True)])
        if not codes and len(unknown) == 1 and (is_asked or self._follows("coupon", unknown[0])):
            codes = [unknown[0].text]
        is_alone = (
            len(unknown) == 1
            and self.task.lines
            and not self.has("thing", *ASKING)
            and re.search(r"\d", unknown[0].text)
        )
        if not codes or not (self.has("coupon") or is_asked or is_alone):
            return None
        rest = replace(
            self, pieces=[piece for piece in self.pieces if piece.role != "coupon" and piece.text not in codes[0]]
        )
        others = rest.cart_commands() if rest.has("thing", "check_out") else None
        return Meant([Coupon(codes[0]), *(others.commands if others else ())], others.notes if others else [])

    def _follows(self, role: str, piece: Piece) -> bool:
        before = [
            each for each in self.pieces[: self.pieces.index(piece)] if each.role not in ("filler", "comma", "ask")
        ]
        return bool(before) and before[-1].role == role and mood_of(self.pieces) not in ASKING


async def hear(shop: Shop, conversation: Conversation, text: str, task: Task | None = None) -> ShopMessage:
    """Link a message to the products that it may name, and to those that the conversation has in view."""
    state, text = conversation.state, text if len(text) <= LONGEST_REQUEST else ""
    task = task or with_cart(state, conversation.cart)
    lines = [*task.lines, *filter(None, [state.focus])]
    in_view = [*state.shown, *(each for line in lines for each in (line.thing, *line.doubts.get(THING, ())) if each)]
    products = {product.id: product for product in await shop.catalogue.named(text)}
    if unnamed := [each.value for each in in_view if each.value not in products and isinstance(each.value, str)]:
        products |= await shop.catalogue.known(unnamed)
    gone = [line.thing for line in task.lines if line.thing and line.thing.value not in products]
    form = cart_form(products, gone, shop.catalogue.overview, keywords(text))
    asked = task.question.slot if task.question else ""
    pieces = pieces_of(lexicon_of(form, shop.synonyms).link(text), form, asked, has_lines=bool(task.lines))
    return ShopMessage(
        shop, conversation, text, products, form, task, _with_descriptions(pieces, products, form, state.shown)
    )


def _with_descriptions(
    pieces: list[Piece], products: Mapping[str, Product], form: Form, shown: Sequence[Option]
) -> list[Piece]:
    """A word before a name, or before "one", chooses among the products that are meant: "the waterproof one"."""
    pieces, things = list(pieces), form.slot(THING)
    assert things
    for at in reversed(range(len(pieces) - 1)):
        word, name = pieces[at], pieces[at + 1]
        describes = word.role == "unknown" or (word.role == "thing" and not word.whole)
        if not describes or name.role not in ("thing", "one") or word.refused:
            continue
        meant = name.meanings or [Meaning(things, each) for each in shown]
        fitting = tuple(each for each in meant if keywords(word.text) <= _all_words(products.get(each.option.value)))
        if fitting and name.role == "one":
            pieces[at] = replace(word, role="thing", meanings=fitting)
        elif fitting:
            pieces[at : at + 2] = [replace(name, text=f"{word.text} {name.text}", start=word.start, meanings=fitting)]
        elif word.role == name.role == "thing" and not name.whole:  # no "leather jacket" is sold, though a belt is
            pieces[at : at + 2] = [replace(each, role="unknown", meanings=()) for each in (word, name)]
    return pieces


def _all_words(product: Product | None) -> frozenset[str]:
    if product is None:
        return frozenset()
    told = [value for values in product.attributes.values() for value in values]
    return keywords(product.title, product.description, *product.categories, *told)

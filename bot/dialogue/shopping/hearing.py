"""A message, linked to the products that it may name and to those that the conversation has in view."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.dialogue.edits import Editor
from bot.dialogue.form import Form
from bot.dialogue.lines import has_values
from bot.dialogue.phrase import Meaning, Piece, lexicon_of, mood_of, pieces_of
from bot.dialogue.shopping.cart import with_cart
from bot.dialogue.shopping.shop import Shop, cart_form
from bot.dialogue.wishes import Wish
from bot.domain.state import THING, DialogueState, Line, Option, Task
from bot.language.words import ENGLISH, keywords
from bot.shop.choosing import selling
from bot.shop.showing import options_named
from bot.tools.conversation import Conversation
from store_api.shop.types import Product

LONGEST_REQUEST = 1_000  # characters
BY_PRICE = {"cheapest": min, "cheaper": min, "dearest": max}


@dataclass(frozen=True, kw_only=True)
class ShopMessage(Wish):
    """All of its pieces, as one wish, with what is needed to tell what they mean."""

    text: str
    products: Mapping[str, Product]
    form: Form
    cart: Task
    state: DialogueState
    takes_orders: bool  # the store does, with no payment
    whole_text: str  # the message of which this may be one request

    @property
    def goods(self) -> list[str]:
        return [piece.text for piece in self.of("thing", "value", "category")]

    @property
    def cart_is_topical(self) -> bool:
        """Whether the last thing done in the shop was to the cart."""
        return bool(
            self.cart.lines and self.state.task(self.cart.form) and not self.state.focus and not self.state.query
        )

    @property
    def is_about_an_order(self) -> bool:
        """One that has been placed, as in "cancel my last order"."""
        return any(piece.word.endswith(("order", "orders")) for piece in self.pieces) and not self.has("thing", "value")

    @property
    def asks_which(self) -> bool:
        """Of the things just listed, as "which is the warmest?" does."""
        opens_so = any(piece.word in ("which is", "which are") for piece in self.pieces[:2])
        return opens_so and len(self.state.shown) > 1 and not self.has("thing", "category")

    @property
    def searched(self) -> dict[Option, dict[str, str]]:
        """By each thing that the last search found, the options that it asked for."""
        query, products = self.state.query, self.products
        if query is None:
            return {}
        return {each: options_named(products[each.value], query) for each in self.state.shown if each.value in products}

    def editor(self, chosen: int = 0) -> Editor:
        state = self.state
        is_browsing = state.query is not None or state.focus is not None
        return Editor(self.form, self.cart, state.focus, state.shown, is_browsing, chosen, self.searched)


async def hear(shop: Shop, conversation: Conversation, text: str, cart: Task | None = None) -> ShopMessage:
    state, text = conversation.state, text if len(text) <= LONGEST_REQUEST else ""
    cart = cart or with_cart(state, conversation.cart)
    lines = [*cart.lines, *filter(None, [state.focus])]
    in_view = [*state.shown, *(each for line in lines for each in (line.thing, *line.doubts.get(THING, ())) if each)]
    products = {product.id: product for product in await shop.catalogue.named(text)}
    if unnamed := [str(each.value) for each in in_view if each.value not in products]:
        products |= await shop.catalogue.known(unnamed)

    form = cart_form(
        products, [line.thing for line in cart.lines if line.thing], shop.catalogue.overview, keywords(text)
    )
    asked = cart.question.slot if cart.question else ""
    pieces = pieces_of(lexicon_of(form, shop.synonyms).link(text), form, asked, has_lines=bool(cart.lines))
    pieces = _with_descriptions([_with_shades(piece) for piece in pieces], products, form, state.shown)
    if mood_of(pieces) in ("add", "take", "change"):
        pieces = _chosen_by_price(pieces, products, form, state.shown)
    subject = state.focus or next((line for line in cart.lines if line.id in cart.touched), None)
    pieces = [_as_a_size(piece, subject, products, form) if subject else piece for piece in pieces]
    return ShopMessage(
        tuple(pieces),
        text=text,
        products=products,
        form=form,
        cart=cart,
        state=state,
        takes_orders=shop.store.takes_orders,
        whole_text=conversation.text,
    )


def _with_shades(piece: Piece) -> Piece:
    """Where one product comes in Black and another in Matte Black, "black" means either."""
    if piece.role != "value" or not piece.whole or not piece.word.isalpha() or not keywords(piece.word):
        return piece
    slots = {each.slot.name: each.slot for each in piece.meanings if each.slot.required}
    shades = [
        Meaning(slot, option)
        for slot in slots.values()
        for option in slot.options
        if keywords(piece.word) < keywords(option.label) and "size" not in slot.cues
    ]
    return replace(piece, meanings=(*piece.meanings, *shades))


def _with_descriptions(
    pieces: list[Piece], products: Mapping[str, Product], form: Form, shown: Sequence[Option]
) -> list[Piece]:
    """A word before a name, or before "one", chooses among the products that are meant: "the waterproof one"."""
    pieces, things = list(pieces), form.slot(THING)
    assert things

    def described(word: Piece, meant: Sequence[Meaning]) -> tuple[Meaning, ...]:
        return tuple(each for each in meant if keywords(word.text) <= _all_words(products.get(each.option.value)))

    for at in reversed(range(len(pieces) - 1)):
        word, name = pieces[at], pieces[at + 1]
        if word.role not in ("unknown", "thing") or word.whole:
            continue
        if name.role == "one" and not any(each.option in shown for each in word.meanings):
            if fitting := described(word, [Meaning(things, each) for each in shown]):
                pieces[at] = replace(word, role="thing", meanings=fitting)
        elif name.role == "thing" and word.refused == name.refused:
            if fitting := described(word, name.meanings):
                pieces[at : at + 2] = [
                    replace(name, text=f"{word.text} {name.text}", start=word.start, meanings=fitting)
                ]
            elif word.role == "thing" and not name.whole:  # no "leather jacket" is sold, though a belt is
                pieces[at : at + 2] = [replace(each, role="unknown", meanings=()) for each in (word, name)]
    return pieces


def _chosen_by_price(
    pieces: list[Piece], products: Mapping[str, Product], form: Form, shown: Sequence[Option]
) -> list[Piece]:
    """In "add the cheapest kettle" and "I'll take the dearer one", the price names the thing."""
    word, things = next((each for each in pieces if each.role in BY_PRICE), None), form.slot(THING)
    name = next((each for each in pieces if each.role in ("thing", "category")), None)
    if not word or not things or (name and name.role == "category"):
        return pieces
    named = [each.option for each in name.meanings] if name else shown
    prices = {
        thing: min(amounts)
        for thing in [each for each in named if each in shown] or named
        if (product := products.get(thing.value))
        and (amounts := [each.price.amount for each in selling(product, {}) if each.price])
    }
    if not prices:
        return pieces
    chosen = BY_PRICE[word.role](prices, key=lambda thing: prices[thing])
    as_a_name = replace(name or word, role="thing", meanings=(Meaning(things, chosen),), whole=True)
    return [as_a_name if each is (name or word) else each for each in pieces if not (name and each is word)]


def _as_a_size(piece: Piece, line: Line, products: Mapping[str, Product], form: Form) -> Piece:
    """For "a size up", the next value of a product's size or first option. For "the big one" of two, the last."""
    product = products.get(line.thing.value if line.thing else "")
    is_of_another_product = piece.role == "value" and line.thing and not has_values(form, line.thing, [piece])
    way = ENGLISH["ways"].get(piece.word) if piece.role == "unknown" or is_of_another_product else piece.role
    if way not in ("bigger", "smaller") or not product or not product.options:
        return piece
    name = next((each for each in product.options if "size" in keywords(each)), next(iter(product.options)))
    values, slot = list(product.options[name])[:: 1 if way == "bigger" else -1], form.slot(name)
    if piece.word.endswith("est") or len(values) == 2:
        beyond = values[-1:]
    else:
        beyond = values[values.index(line.values[name]) + 1 :] if line.values.get(name) in values else []
    is_a_size = "size" in keywords(name) or values[0][0].isdigit()
    if not (beyond and slot and is_a_size):
        return piece
    return replace(piece, role="value", meanings=(Meaning(slot, Option(beyond[0], beyond[0])),), whole=True)


def _all_words(product: Product | None) -> frozenset[str]:
    if product is None:
        return frozenset()
    told = [value for values in product.attributes.values() for value in values]
    return keywords(product.title, product.description, *product.categories, *told)

"""A message, linked to the products that it may name and to those that the conversation has in view."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from bot.dialogue.clauses import without_chatter
from bot.dialogue.edits import Editor
from bot.dialogue.form import Form
from bot.dialogue.lines import has_values
from bot.dialogue.linking import lexicon_of, pieces_of
from bot.dialogue.phrase import CHANGING, Piece, mood_of, roles_of
from bot.dialogue.requests import LONGEST_REQUEST
from bot.dialogue.rewording import put_plainly
from bot.dialogue.shopping.allergens import with_allergens_refused
from bot.dialogue.shopping.cart import with_cart
from bot.dialogue.shopping.following_up import goes_on_about_prices
from bot.dialogue.shopping.glossed import with_verbs_first, without_counts_of_the_unknown
from bot.dialogue.shopping.pointing import (
    as_a_size,
    as_another_size,
    chosen_by_price,
    with_descriptions,
    with_extras,
    with_one_of_each,
    with_other_colours,
    with_places,
    with_shades,
)
from bot.dialogue.shopping.shop import Shop, cart_form
from bot.dialogue.wishes import Wish
from bot.domain.state import THING, DialogueState, Line, Option, Task
from bot.language.glossary import is_glossed, with_bare_words
from bot.language.words import ENGLISH, keywords, phrases, words
from bot.shop.choosing import selling
from bot.shop.showing import options_named
from bot.tools.conversation import Conversation
from store_api.shop.types import Product

SECONDS_TO_PAY = 3600
WORDPLAY, TOGETHER = frozenset(phrases(ENGLISH["wordplay"])), frozenset(phrases(ENGLISH["together"]))


@dataclass(frozen=True, kw_only=True)
class ShopMessage(Wish):
    """All of its pieces, as one wish, with what is needed to tell what they mean."""

    text: str
    products: Mapping[str, Product]
    form: Form
    cart: Task
    state: DialogueState
    takes_orders: bool  # the store does, with no payment
    was_checked_out: bool
    whole_text: str  # the message of which this may be one request

    @property
    def goods(self) -> list[str]:
        return [piece.text for piece in self.of("thing", "value", "category")]

    @property
    def names_a_product(self) -> bool:
        """By its whole name."""
        return any(piece.whole for piece in self.of("thing"))

    @property
    def things_named(self) -> list[Option]:
        """Those that are wanted and named beyond doubt: in full, or by several words that fit no other."""
        sure = [each for each in self.of("thing") if each.whole or (len(each.meanings) == 1 and " " in each.text)]
        return list(dict.fromkeys(piece.meanings[0].option for piece in sure if not piece.refused))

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
    def would_change_a_placed_order(self) -> bool:
        return self.mood == "change" and self.is_about_an_order and not self.cart.lines

    @property
    def asks_which(self) -> bool:
        """Of the things just listed, as "which is the warmest?" does."""
        opens_so = any(piece.word in ("which is", "which are") for piece in self.pieces[:2])
        return opens_so and len(self.state.shown) > 1 and not self.has("thing", "category")

    @property
    def asks_about_the_focus(self) -> bool:
        """By its options, whatever words go with them: "which colours exist?", "is XL any better?"."""
        focus = self.state.focus
        names_another = self.has("thing", "category", "have", "seek", "something")
        names_another |= self.has("the", "article") and not (self.has("price") and self.values)
        if not (focus and focus.thing) or names_another:
            return False
        return self.has("options") or (bool(self.values) and has_values(self.form, focus.thing, self.values))

    @property
    def asks_for_a_sum(self) -> bool:
        """As "what would three cost?" does. In "three bananas" or "99 cents", the number counts something else."""
        counted = [after.role for count, after in pairwise((*self.pieces, Piece("edge"))) if count.role == "count"]
        return self.has("price") and any(role != "unknown" for role in counted)

    @property
    def plays_with_words(self) -> bool:
        return any(piece.word in WORDPLAY for piece in self.of("unknown"))

    @property
    def asks_for_a_total(self) -> bool:
        """As "what would one of each come to?" does."""
        is_of_several = self.has("all", "and") and not TOGETHER.isdisjoint(words(self.text))
        return self.has("price") and is_of_several and (self.has("count") or "each" not in words(self.text))

    @property
    def asks_for_enough(self) -> bool:
        """As "have you twenty in stock?" does."""
        return self.has("stock") and self.names_a_product and any(piece.number > 1 for piece in self.of("count"))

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


def was_checked_out(conversation: Conversation) -> bool:
    """Long enough ago that the cart has been paid for, or given up."""
    return 0 < conversation.cart.linked < conversation.turn.created - SECONDS_TO_PAY


def _can_be_had(products: Mapping[str, Product], thing: Piece, values: Sequence[Piece], limit: float | None) -> bool:
    """As the catalogue last read it. The cart is priced afresh, and says so if that has changed."""
    meanings = [each for piece in values for each in piece.meanings]
    for product in (products[each.option.value] for each in thing.meanings if each.option.value in products):
        wanted = {each.slot.name: each.option.value for each in meanings if each.slot.name in product.options}
        if any(not (limit and each.price) or each.price.amount <= limit for each in selling(product, wanted)):
            return True
    return False


async def hear(shop: Shop, conversation: Conversation, text: str, cart: Task | None = None) -> ShopMessage:
    state, text = conversation.state, text if len(text) <= LONGEST_REQUEST else ""
    cart = cart or with_cart(state, conversation.cart)
    lines = [*cart.lines, *filter(None, [state.focus])]
    in_view = [*state.shown, *(each for line in lines for each in (line.thing, *line.doubts.get(THING, ())) if each)]
    found = await shop.catalogue.named(with_bare_words(text), besides=[str(each.value) for each in in_view])
    products = {product.id: product for product in found}

    form = cart_form(
        products, [line.thing for line in cart.lines if line.thing], shop.catalogue.overview, keywords(text)
    )
    asked = cart.question.slot if cart.question else ""
    pieces = pieces_of(lexicon_of(form, shop.synonyms).link(text), form, asked, has_lines=bool(cart.lines))
    pieces = with_allergens_refused(pieces)
    pieces = put_plainly(pieces, text, form, cart, partial(_can_be_had, products), has_a_focus=bool(state.focus))
    pieces = without_chatter(pieces)
    if is_glossed():
        pieces = without_counts_of_the_unknown(with_verbs_first(pieces), asked)
    if state.extras and cart.lines:
        pieces = with_extras(pieces, state.extras, form)
    if not any(task.question for task in state.tasks if task.form != cart.form):  # it may ask for a number
        must_choose = state.query is not None and state.focus is None
        pieces = with_places(pieces, text, max(len(state.shown), len(cart.lines)), must_choose)
    pieces = with_other_colours([with_shades(piece) for piece in pieces], form)
    pieces = with_descriptions(pieces, form, state.shown)
    if mood_of(pieces) in ("add", "take", "change") or (mood_of(pieces) == "want" and "one" in roles_of(pieces)):
        pieces = chosen_by_price(pieces, products, form, state.shown)
    subject = state.focus or next((line for line in cart.lines if line.id in cart.touched), None)
    named = [each.option for piece in pieces if piece.role == "thing" for each in piece.meanings]
    sized = Line(thing=named[0]) if len(named) == 1 and not (subject and subject.thing in named) else subject
    if sized and (not named or sized.thing in named):
        pieces = with_one_of_each([as_a_size(piece, sized, products, form) for piece in pieces], sized, products, form)
    only_changes_a_number = not (named or {"portion", "of_them", "value"} & set(roles_of(pieces)))
    if subject and only_changes_a_number and mood_of(pieces) in CHANGING:
        pieces = [as_another_size(piece, subject, form) for piece in pieces]
    if state.focus and not cart.question and goes_on_about_prices(pieces, conversation.history):
        pieces = [Piece("price"), *pieces]
    return ShopMessage(
        tuple(pieces),
        text=text,
        products=products,
        form=form,
        cart=cart,
        state=state,
        takes_orders=shop.store.takes_orders,
        was_checked_out=was_checked_out(conversation),
        whole_text=conversation.text,
    )

"""After a message's edits: which lines the cart holds, which are still open, which are refused, and what it costs."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.dialogue.shopping.cart import told
from bot.dialogue.shopping.cart.coupons import codes_after, news_of
from bot.dialogue.shopping.shop import Shop
from bot.dialogue.steps import left_out
from bot.domain.commands import Coupon
from bot.domain.state import Cart, Line, Task
from bot.locale import gettext, marked
from bot.present.markdown import escape
from bot.shop.choosing import COMES_IN, NO_LONGER_SOLD, Obstacle, choose, fitted
from bot.shop.orders import customer_of
from bot.shop.pricing import PricedCart, by_the_catalogue, by_the_store
from bot.tools.conversation import Conversation
from store_api.errors import RequestError
from store_api.shop.types import Product

log = logging.getLogger(__name__)

MOST_LINES = 50
FULL = marked("A cart holds at most {most} different things, so I have left yours as it was.")


class Review:
    """It changes nothing in the conversation. `before` is the cart's task as the message found it."""

    def __init__(self, shop: Shop, conversation: Conversation, before: Task, notes: list[str]) -> None:
        self._shop, self._conversation = shop, conversation
        self.before, self.notes = before, notes
        self.stored = {line.id: line for line in conversation.cart.lines}
        self.products: Mapping[str, Product] = {}
        self.cart, self.priced = Cart(), PricedCart({})
        self.open: list[Line] = []
        self.refused: Line | None = None  # so that "three, then" can follow
        self.is_down = False

    @property
    def has_changed(self) -> bool:
        return len(self.cart.lines) != len(self.stored) or not all(map(self._is_as_stored, self.cart.lines))

    async def run(self, lines: Sequence[Line], coupons: Sequence[Coupon]) -> None:
        store, stored = self._shop.store, self._conversation.cart
        await self._read_products([*lines, *stored.lines])
        kept = [self._sort(line) for line in lines if not self._is_given_up(line)]
        self.cart = Cart(tuple(filter(None, kept)), codes_after(stored.coupons, coupons) if store.takes_coupons else ())
        if len(self.cart.lines) > MOST_LINES:
            self.notes.append(gettext(FULL, most=MOST_LINES))
            self.cart = stored

        await self._price()
        kept = [self._unless_the_store_refuses(line) for line in self.cart.lines]
        if kept != list(self.cart.lines):
            self.cart = replace(self.cart, lines=tuple(filter(None, kept)))
            await self._price()

        quote = self.priced.quote
        accepted = tuple(code for code in self.cart.coupons if not quote or code not in quote.refused_coupons)
        if coupons and not store.takes_coupons:
            self.notes.append(gettext("Sorry, this shop takes no codes."))
        else:
            self.notes += news_of(coupons, stored.coupons, accepted, quote)
        self.notes += told.changes(self.cart, self.priced)
        self.cart = Cart(told.at_new_prices(self.cart, self.priced), accepted)

    async def _read_products(self, lines: Sequence[Line]) -> None:
        ids = [line.thing.value for line in lines if line.thing]
        try:
            self.products = await self._shop.catalogue.current(ids)
        except RequestError as error:
            self._went_down(error)
            self.products = await self._shop.catalogue.known(ids)

    def _is_given_up(self, line: Line) -> bool:
        """The customer heard that it cannot be had so, and has not put it right."""
        question = self.before.question
        return bool(question and question.after_refusal and question.line == line.id and line in self.before.lines)

    def _sort(self, line: Line) -> Line | None:
        """Return what the cart holds for it: the line, or what the line was before an edit that is not yet whole."""
        if self._is_as_stored(line):
            return self.stored[line.id]
        if line.thing is None:
            return self._leave_open(line)
        if (product := self.products.get(line.thing.value)) is None:
            return self._refuse(line, gettext(NO_LONGER_SOLD, product=line.thing.label))
        line, misfits = fitted(line, product)
        self.notes += left_out(misfits)
        obstacle = choose(line, product)
        if not isinstance(obstacle, Obstacle):
            return self._leave_open(line) if line.doubts else told.at_old_price(line, product, self._conversation)
        can_be_put_right = obstacle.open and line.id not in self.stored
        if can_be_put_right or not obstacle.objection:
            return self._leave_open(line)
        others = [gettext(COMES_IN, options=", ".join(values)) for _, values in obstacle.open]
        return self._refuse(line, " ".join([obstacle.objection, *others[:1]]))

    def _unless_the_store_refuses(self, line: Line) -> Line | None:
        """A line that was in the cart already stays, marked, since it may come back into stock."""
        refusal = self.priced.lines[line.id].refusal
        return self._refuse(line, refusal) if refusal and not self._is_as_stored(line) else line

    def _leave_open(self, line: Line) -> Line | None:
        self.open.append(line)
        return self.stored.get(line.id)

    def _refuse(self, line: Line, reason: str) -> Line | None:
        self.notes.append(escape(reason))
        if line.id not in self.stored:
            self.refused = replace(line, id=0, quantity=0)
        return self.stored.get(line.id)

    def _is_as_stored(self, line: Line) -> bool:
        stored = self.stored.get(line.id)
        return stored is not None and stored == replace(line, price=stored.price)

    async def _price(self) -> None:
        listed, customer = by_the_catalogue(self.cart, self.products), customer_of(self._conversation)
        try:
            if not self.is_down:
                self.priced = await by_the_store(self._shop.store, listed, self.cart.coupons, customer)
        except RequestError as error:
            self._went_down(error)
        if self.is_down:
            self.priced = told.as_last_told(self.cart, listed)

    def _went_down(self, error: RequestError) -> None:
        log.warning("The store failed: %s", error)
        self._conversation.turn.note_trouble("store", str(error))
        self.is_down = True

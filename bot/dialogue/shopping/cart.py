"""Carry out commands on the cart: keep the lines that can be bought, ask about the others, price it, and check out."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.dialogue.form import singular
from bot.dialogue.reduce import reduce
from bot.dialogue.shopping.shop import Shop, thing_of
from bot.dialogue.steps import asking, joined, left_out, saying
from bot.domain.commands import Ask, CheckOut, Command, Coupon, Start
from bot.domain.parts import Link, Products
from bot.domain.query import Query
from bot.domain.state import CART, THING, Cart, DialogueState, Line, Option, Question, Task
from bot.domain.transcript import Call, Step
from bot.present.markdown import escape
from bot.present.parts import in_words, text_of
from bot.shop.choosing import Obstacle, choose, fitted
from bot.shop.orders import customer_of
from bot.shop.pricing import PricedCart, as_quoted, by_the_catalogue
from bot.shop.showing import card_of
from bot.shop.tools import CHECK_OUT, PLACE, order_for
from bot.tools.conversation import Conversation
from store_api.errors import RequestError
from store_api.shop.store import Refused
from store_api.shop.types import Product

log = logging.getLogger(__name__)

MOST_LINES, MOST_COUPONS, MOST_CHOICES = 50, 5, 10
DOWN = "I can't reach the shop just now, so I can't confirm these prices or check out. Your cart is kept."


def with_cart(state: DialogueState, cart: Cart) -> Task:
    """The cart's task with all its lines. A conversation stores only those that are still open."""
    task = state.task(CART) or Task(CART)
    lines = {line.id: line for line in cart.lines}
    still_open = [line for line in task.lines if line.id not in lines or line.id in task.editing]
    if len(still_open) < len(task.lines):  # its question was answered in another conversation, such as a DM
        task = replace(task, question=None)
    return replace(task, lines=tuple((lines | {line.id: line for line in still_open}).values()))


async def settle_cart(
    shop: Shop, conversation: Conversation, commands: Sequence[Command], notes: Sequence[str]
) -> Step:
    conversation.hide()
    state = reduce(conversation.state, Start(CART, conversation.turn.created))
    before = with_cart(state, conversation.cart)
    state = reduce(replace(state, tasks=(*state.tasks[:-1], before)), *commands)
    review = _Review(shop, conversation.cart, before, state.tasks[-1], list(notes))
    await review.run(commands, conversation)

    added = tuple(line.id for line in review.cart.lines if line.id not in {each.id for each in conversation.cart.lines})
    task = replace(review.task, lines=tuple(review.open), cards=(), question=None, added=added)
    task = replace(
        task, editing=tuple(line.id for line in review.open if line.id in {each.id for each in review.cart.lines})
    )
    if any(isinstance(command, CheckOut) for command in commands):
        task = replace(task, checking_out=shop.store.takes_orders, unasked=task.unasked and task.checking_out)
    conversation.state = replace(
        state, tasks=(*state.tasks[:-1], task), focus=review.focus or state.focus, private=True
    )
    was_empty, conversation.cart = not conversation.cart.lines, review.cart
    told = saying(" ".join(review.notes))
    if question := next((each.question for each in commands if isinstance(each, Ask)), None):
        return joined([told, asking(conversation, question)])
    if review.open:
        so_far = [saying("In your cart so far:", review.priced.bill)] if review.cart.lines and review.changed else []
        return joined([told, *so_far, await _question(shop, conversation, review)])
    if not review.cart.lines:
        return joined([told, saying("" if was_empty and review.notes else "Your cart is empty.", review.priced.bill)])
    if task.checking_out or any(isinstance(command, CheckOut) for command in commands):
        return joined([told, await _check_out(shop, conversation, review)])
    lead = "Added to your cart:" if was_empty else "Your cart now:" if review.changed else "Your cart:"
    return joined(
        [told, saying(lead, review.priced.bill, DOWN if review.is_down else "Say **checkout** when you are ready.")]
    )


@dataclass
class _Review:
    """Sorts a task's lines, after the edits, into the cart and the open ones."""

    shop: Shop
    stored: Cart
    before: Task
    task: Task
    notes: list[str]
    products: Mapping[str, Product] = field(default_factory=dict)
    cart: Cart = field(default_factory=Cart)
    open: list[Line] = field(default_factory=list)
    obstacles: dict[int, Obstacle] = field(default_factory=dict)
    focus: Line | None = None  # what was refused, so that "three, then" can follow
    is_down: bool = False
    priced: PricedCart = field(init=False)

    @property
    def changed(self) -> bool:
        return [replace(line, price="") for line in self.cart.lines] != [
            replace(line, price="") for line in self.stored.lines
        ]

    async def run(self, commands: Sequence[Command], conversation: Conversation) -> None:
        ids = [line.thing.value for line in (*self.task.lines, *self.stored.lines) if line.thing]
        try:
            self.products = await self.shop.catalogue.current(ids)
        except RequestError as error:
            self._went_down(error)
            self.products = await self.shop.catalogue.known(ids)
        question = self.before.question
        refused = question.line if question and question.after_refusal else None  # it goes, unless it is put right now
        kept = [self._sort(line) for line in self.task.lines if not (line.id == refused and line in self.before.lines)]
        self.cart = Cart(tuple(filter(None, kept)), self._coupons(commands))
        if len(self.cart.lines) > MOST_LINES:
            self.notes.append(f"A cart holds at most {MOST_LINES} different things, so I have left yours as it was.")
            self.cart = self.stored

        self.priced = await self._price(conversation)
        unchanged = set(map(_identity, self.stored.lines))
        if refusals := [
            line for line in self.cart.lines if self.priced.lines[line.id].refusal and _identity(line) not in unchanged
        ]:
            undone = {line.id: self._refuse(line, self.priced.lines[line.id].refusal) for line in refusals}
            self.cart = replace(
                self.cart, lines=tuple(filter(None, (undone.get(line.id, line) for line in self.cart.lines)))
            )
            self.priced = await self._price(conversation)
        self._tell_of_coupons(commands)
        if not self.is_down:
            self.notes += map(escape, self.priced.changes_since(self.stored, self.cart))
            lines = [replace(line, price=self.priced.price_of_one(line.id) or line.price) for line in self.cart.lines]
            self.cart = replace(self.cart, lines=tuple(lines))

    def _sort(self, line: Line) -> Line | None:
        """Return what the cart holds for it: the line, or what the line was before an edit that is not yet whole."""
        if line in self.stored.lines:
            return line
        if line.thing is None:
            self.open.append(line)
            return self._stored(line)
        if (product := self.products.get(line.thing.value)) is None:
            return self._refuse(line, f"Sorry, {line.thing.label} is no longer sold.")
        line, misfits = fitted(line, product)
        self.notes += left_out(misfits)
        chosen = choose(line, product)
        if isinstance(chosen, Obstacle) and chosen.objection and (not chosen.open or self._stored(line)):
            others = "".join(f" We have it in {', '.join(values)}." for _, values in chosen.open[:1])
            return self._refuse(line, chosen.objection + others)
        if isinstance(chosen, Obstacle):
            self.obstacles[line.id] = chosen
        elif not line.doubts:
            return line
        self.open.append(line)
        return self._stored(line)

    def _refuse(self, line: Line, reason: str) -> Line | None:
        self.notes.append(escape(reason))
        if (stored := self._stored(line)) is None:
            self.focus = replace(line, id=0, quantity=0)
        return stored

    def _stored(self, line: Line) -> Line | None:
        return next((each for each in self.stored.lines if each.id == line.id), None)

    def _coupons(self, commands: Sequence[Command]) -> tuple[str, ...]:
        codes = list(self.stored.coupons)
        for coupon in (command for command in commands if isinstance(command, Coupon)):
            codes = [code for code in codes if coupon.code and code.casefold() != coupon.code.casefold()]
            if not self.shop.store.takes_coupons:
                self.notes.append("Sorry, this shop takes no codes.")
            elif not coupon.remove:
                codes.append(coupon.code)
        return tuple(codes[-MOST_COUPONS:])

    def _tell_of_coupons(self, commands: Sequence[Command]) -> None:
        refused = self.priced.quote.refused_coupons if self.priced.quote else {}
        self.notes += [f"I couldn't use the code {escape(code)}: {escape(reason)}" for code, reason in refused.items()]
        self.cart = replace(self.cart, coupons=tuple(code for code in self.cart.coupons if code not in refused))
        for code in (code for code in self.cart.coupons if code not in self.stored.coupons):
            is_applied = self.priced.quote and self.priced.quote.discount
            self.notes.append(f"The code {escape(code)} {'is applied' if is_applied else 'will be tried at checkout'}.")
        if any(isinstance(command, Coupon) and command.remove for command in commands):
            self.notes.append(
                "The code is removed."
                if self.stored.coupons != self.cart.coupons
                else "There was no such code on your cart."
            )

    async def _price(self, conversation: Conversation) -> PricedCart:
        listed = by_the_catalogue(self.cart, self.products)
        if self.is_down or not listed.for_sale:
            return listed
        try:
            quote = await self.shop.store.quote(
                list(listed.for_sale.values()), self.cart.coupons, customer_of(conversation)
            )
        except Refused as refusal:  # of the cart as a whole
            lines = {number: replace(each, total=None, refusal=refusal.brief) for number, each in listed.lines.items()}
            return replace(listed, lines=lines, quote=None)
        except RequestError as error:
            self._went_down(error)
            return listed
        if quote is None:
            return listed
        codes = [code for code in self.cart.coupons if code not in quote.refused_coupons]
        return as_quoted(listed, replace(quote, discount_name=f"Code {', '.join(codes)}") if codes else quote)

    def _went_down(self, error: RequestError) -> None:
        log.warning("The store failed: %s", error)
        self.is_down = True


def _identity(line: Line) -> str:
    return repr(replace(line, price=""))


def _noun(slot: str) -> str:
    return escape(singular(slot.lower()))


async def _question(shop: Shop, conversation: Conversation, review: _Review) -> Step:
    line = review.open[0]
    if line.thing is None:
        return await _which_product(shop, conversation, line)
    title, obstacle = f"**{escape(line.thing.label)}**", review.obstacles.get(line.id, Obstacle())
    product = review.products[line.thing.value]
    open_options = {name: tuple(Option(value, value) for value in values) for name, values in obstacle.open}
    (slot, options), *others = (open_options | line.doubts).items()
    text = f"Which {_noun(slot)} would you like for {title}: {in_words([each.label for each in options], 'or')}?"
    if len(options) == 1:
        text = f"For {title}, the only {_noun(slot)} left is {escape(options[0].label)}. Will that do?"
    text += "".join(
        f" And which {_noun(name)}: {in_words([each.label for each in more], 'or')}?" for name, more in others
    )
    many = any(extra.kind == slot and not extra.only_one for extra in product.extras)
    question = Question(text, slot, line.id, options, many=many, after_refusal=bool(obstacle.objection))
    shown = replace(saying(), parts=(Products((card_of(product, product.variants, brief=True),)),))
    return joined([saying(escape(obstacle.objection)), shown, asking(conversation, question)])


async def _which_product(shop: Shop, conversation: Conversation, line: Line) -> Step:
    among = tuple(option.value for option in line.doubts.get(THING, ()))
    found = await shop.catalogue.search(Query(among=among), MOST_CHOICES)
    products = sorted(found.products, key=lambda each: among.index(each.id) if among else 0)
    if not among and found.total > MOST_CHOICES:
        return asking(
            conversation, Question("What would you like? Tell me its name.", THING, line.id, after_refusal=True)
        )
    cards = Products(tuple(card_of(product, product.variants, brief=True) for product in products))
    options = tuple(map(thing_of, products))
    conversation.state = replace(conversation.state, shown=options)
    step = asking(
        conversation, Question(f"Which one would you like?\n\n{text_of(cards)}", THING, line.id, options, numbered=True)
    )
    return replace(step, parts=(cards, *step.parts))


async def _check_out(shop: Shop, conversation: Conversation, review: _Review) -> Step:
    priced, coupons = review.priced, review.cart.coupons
    if review.is_down or not priced.for_sale:
        step = saying("Your cart:", priced.bill, DOWN if review.is_down else "None of that can be bought just now.")
        return replace(step, unanswered=review.is_down)
    if shop.store.takes_orders:
        return replace(
            saying(), calls=(Call(PLACE, order_for(priced, coupons)),), parts=(priced.bill,), about=CHECK_OUT
        )
    try:
        url = await shop.store.checkout_link(list(priced.for_sale.values()), coupons, customer_of(conversation))
    except RequestError as error:
        log.warning("The store gave no checkout link: %s", error)
        return replace(
            saying("Your cart:", priced.bill, escape(error.brief) if isinstance(error, Refused) else DOWN),
            unanswered=True,
        )
    return replace(saying("Your cart:", priced.bill, Link("Check out and pay at the shop", url)), about=CHECK_OUT)

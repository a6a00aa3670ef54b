"""What a customer can ask for, and what must come of it. Each word of a model's answer is unique, so it is counted."""

import asyncio
import re
from collections import Counter
from dataclasses import dataclass, field

PRODUCTS = ("Anorak", "Compass", "Hammock", "Lantern", "Thermos")  # only a cart or an order names them
CHECKOUT_PAGE = "https://kites.test/pay/"

QUESTION, WORD, ITEM = re.compile(r"\bq(\d+)q\b"), re.compile(r"\bw(\d+)x\d+\b"), re.compile(r"\bk(\d+)k\b")
SECRET = re.compile(r"secret[a-z]+(U\d+)")  # what it is, and whose
BILL_LINE = re.compile(rf"(\d+) × \W*({'|'.join(PRODUCTS)})")
LINK_LINE = re.compile(rf"({'|'.join(PRODUCTS)}):(\d+)")
SHOWS_THE_CART = rf"{BILL_LINE.pattern}|Your cart is empty"


@dataclass(frozen=True)
class Kind:
    weight: int  # how often it is asked
    words: int = 0  # in the model's answer
    seconds: float = 0  # that those take
    message: str = ""  # a pattern for the one private message that the bot itself must write
    posts: int = 1  # of the bot's own
    private: bool = False
    confirmed: bool = False  # it gets a card, and then the store must act once


KINDS = {
    "quick": Kind(4, words=3),
    "streamed": Kind(4, words=12, seconds=1.6),
    "long": Kind(1, words=600),
    "command": Kind(1, words=3, private=True),  # Slack's slash command, whose reply is ephemeral
    "my orders": Kind(1, words=12, seconds=1.6, private=True),  # slow enough for drafts
    "order": Kind(2, words=3, private=True, confirmed=True),  # at an operation that honours Idempotency-Key
    "vote": Kind(2, words=3, confirmed=True),  # at one that does not
    "remember": Kind(0, message="I'll remember", private=True),
    "memories": Kind(1, message="I remember:", private=True),
    "add": Kind(3, message=SHOWS_THE_CART, private=True),
    "add by model": Kind(1, message=SHOWS_THE_CART, private=True),
    "change": Kind(1, message=SHOWS_THE_CART, private=True),
    "remove": Kind(1, message=SHOWS_THE_CART, private=True),
    "cart": Kind(1, message=SHOWS_THE_CART, private=True),
    "watch": Kind(2, posts=2, private=True),  # on an order: the promise, and the news when it has shipped
    "checkout by link": Kind(1, message=re.escape(CHECKOUT_PAGE), private=True),
    "checkout by order": Kind(1, message="Your order", private=True, confirmed=True),
}


@dataclass(eq=False)
class Ask:
    number: int
    name: str  # of its kind
    customer: object
    cart: Counter | None = None  # as its reply must show it
    added: str = ""  # for the model to put in the cart
    message: object = None
    owed: bool = True
    given_up: bool = False  # it counts as lost even if the answer comes later
    shipped: bool = False  # the order that it watches
    typed_yes: bool = False  # which has a reply of its own
    heard: set = field(default_factory=set)  # the model's words
    posts: list = field(default_factory=list)  # those that the bot itself wrote for it
    writes: list = field(default_factory=list)  # each request on which the store acted
    news: asyncio.Event = field(default_factory=asyncio.Event)

    def __str__(self):
        return f"{self.customer.platform.name} {self.customer.user}, {self.name} {self.number}"

    @property
    def kind(self):
        return KINDS[self.name]

    @property
    def question(self):
        return f"tell me riddle q{self.number}q"  # alone, the number would be taken for a coupon

    @property
    def item(self):
        """What its card and its receipt name."""
        return f"k{self.number}k"

    @property
    def words(self):
        return [f"w{self.number}x{n}" for n in range(self.kind.words)]

    @property
    def card(self):
        """The post that still waits for a yes, if any."""
        return next((post for post in reversed(self.posts) if "Confirm" in post.buttons), None)

    @property
    def answered(self):
        return self.words[-1] in self.heard if self.words else len(self.posts) >= self.kind.posts


def secret(what, user):
    return f"secret{what}{user}"


def summed(lines):
    """A cart, from pairs of a product and its quantity."""
    cart = Counter()
    for product, quantity in lines:
        cart[product] += int(quantity)
    return cart

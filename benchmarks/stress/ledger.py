"""What was asked, and all that the platforms and the store received. It reads nothing from inside the bot."""

import re
from collections import Counter, defaultdict

from benchmarks.stress.asks import BILL_LINE, CHECKOUT_PAGE, ITEM, LINK_LINE, PRODUCTS, SECRET, WORD, Ask, summed
from bot.delivery.poster import POINTER

CART_HEADING = "Your cart now:"  # after a model's edit it is a post of its own, above the bill
# How the bot's note under a model's answer begins. Where the answer just fills its posts, the note needs one more.
LAST_WORDS = ("Your cart is unchanged", "Your last request", "Your last order")
NOTICES = (POINTER, CART_HEADING, "That request is no longer waiting.")
FAULTS = ("lost", "answered twice", "orders doubled", "wrong carts", "false receipts", "leaks", "stray posts")
REPEATED, UNSURE = "ephemeral replies repeated", 'writes that "may have gone through"'


class Ledger:
    def __init__(self):
        self.asks = []
        self.on_landing = lambda where: None  # called when a request has had its effect, before the bot hears back
        self._asks_by_user = defaultdict(list)  # by the platform's id
        self._ask_by_post = {}
        self._leaks = {}  # by post, since a later edit may cover one up

    def open(self, name, customer, **details):
        ask = Ask(len(self.asks), name, customer, **details)
        self.asks.append(ask)
        self._asks_by_user[customer.id].append(ask)
        return ask

    def latest(self, user, fits=lambda ask: True):
        return next(filter(fits, reversed(self._asks_by_user[user])), None)

    def hear(self, platform, post):
        """Take note of a post, a draft or an edit."""
        text, reader = platform.text(post), platform.reader(post)
        if self._is_a_leak(platform, post, reader):
            self._leaks.setdefault(id(post), f"{platform.name}, to {reader or 'a channel'}: {text[:80]!r}")
        for word in WORD.finditer(text):
            ask = self.asks[int(word[1])]
            ask.heard.add(word[0])
            ask.news.set()
        if id(post) not in self._ask_by_post and (ask := self._ask_answered_by(text, reader)):
            self._ask_by_post[id(post)] = ask
            ask.posts.append(post)
        if ask := self._ask_by_post.get(id(post)):
            ask.news.set()
        self.on_landing(platform.name)

    def _ask_answered_by(self, text, reader):
        """A customer waits for each of the bot's own messages, so one that names no item is for their latest ask."""
        if item := ITEM.search(text):
            return self.asks[int(item[1])]
        return self.latest(reader, lambda ask: ask.kind.message and re.search(ask.kind.message, text))

    def _is_a_leak(self, platform, post, reader):
        whole = f"{platform.text(post)} {vars(post)}"  # with its footer, embeds and buttons
        asks = [self.asks[int(number)] for number in WORD.findall(whole) + ITEM.findall(whole)]
        owners = {ask.customer.id for ask in asks if ask.kind.private}
        owners |= {platform.id_of(user) for user in SECRET.findall(whole)}
        shows_a_cart = any(each in whole for each in (*PRODUCTS, CHECKOUT_PAGE))
        return bool(owners - {reader}) or (shows_a_cart and not reader)

    def audit(self, platforms):
        """The faults, by kind, as things stand; and the figures that are no fault."""
        faults, apart = {name: [] for name in FAULTS}, Counter({REPEATED: 0, UNSURE: 0})
        faults["leaks"] += self._leaks.values()
        lasting, fleeting = Counter(), Counter()
        for platform in platforms:
            for post in platform.fake.posts():
                text = platform.text(post)
                words = [word[0] for word in WORD.finditer(text)]
                (fleeting if post.only_for else lasting).update(words)
                is_expected = words or id(post) in self._ask_by_post or text in NOTICES or text.startswith(LAST_WORDS)
                if not is_expected or getattr(post, "streaming", ""):
                    faults["stray posts"].append(f"{platform.name}: {text[:80]!r}")

        for ask in self.asks:
            for fault in _faults_of(ask, lasting, fleeting):
                faults[fault].append(str(ask))
            apart[REPEATED] += any(fleeting[word] > 1 for word in ask.words)
            apart[UNSURE] += "may have gone through" in _receipt(ask)
        return faults, apart


def _faults_of(ask, lasting, fleeting):
    """`lasting` and `fleeting` count the words that stand in ordinary and in ephemeral posts."""
    platform, receipt = ask.customer.platform, _receipt(ask)
    lacks_words = not all(lasting[word] + fleeting[word] for word in ask.words)
    is_unfinished = lacks_words or not ask.answered or (ask.kind.confirmed and not receipt)
    if ask.given_up or (ask.owed and is_unfinished):
        yield "lost"

    replies = platform.replies(ask.message) if ask.message else []
    pointers = [post for post in replies if platform.text(post) == POINTER]
    repeats_its_receipt = ask.typed_yes and not ask.words  # where the yes was typed, for want of other words
    has_words_twice = any(lasting[word] > 1 for word in ask.words)
    if has_words_twice or len(ask.posts) > ask.kind.posts + repeats_its_receipt or len(pointers) > 1 + ask.typed_yes:
        yield "answered twice"

    if len(ask.writes) > 1:
        yield "orders doubled"
    if ask.cart is not None and any(cart != ask.cart for cart in _carts_seen(ask)):
        yield "wrong carts"
    if receipt and "may have gone through" not in receipt and ("✅" in receipt) != bool(ask.writes):
        yield "false receipts"
    elif receipt and ask.name != "vote" and not ask.writes:  # a write with a key can always be sent again
        yield "lost"


def _receipt(ask):
    """What its card has become."""
    is_settled = ask.kind.confirmed and ask.posts and not ask.card
    return ask.customer.platform.text(ask.posts[-1]) if is_settled else ""


def _carts_seen(ask):
    """On each bill, behind a checkout link, and in the order that reached the store."""
    for text in map(ask.customer.platform.text, ask.posts):
        yield summed((product, quantity) for quantity, product in BILL_LINE.findall(text))
        if CHECKOUT_PAGE in text:
            yield summed(LINK_LINE.findall(text))
    for order in ask.writes:
        yield summed((line["product"], line["quantity"]) for line in order["lines"])

"""The load: customers who ask, fill their carts, wait for each answer, confirm their orders, and ask again."""

import asyncio
from collections import Counter
from contextlib import suppress

from benchmarks.stress.asks import KINDS, PRODUCTS, secret

PRESS_AGAIN_SECONDS = 3  # neither platform delivers a press that was made while the bot was down
SHIPPING_SECONDS = 1
NEED_A_CART = ("add by model", "change", "remove", "checkout by link", "checkout by order")
WORDINGS = {
    "memories": "memories",
    "cart": "show my cart",
    "checkout by link": "checkout",
    "checkout by order": "checkout",
}


class Customer:
    def __init__(self, user, channel, platform, ledger, random, options):
        self.user, self.id, self.channel, self.platform = user, platform.id_of(user), channel, platform
        self._ledger, self._random, self._patience = ledger, random, options.patience
        self.checkout = f"checkout by {options.checkout}"
        self._cart = Counter()  # as they have asked for it
        self._sent = []
        self.redeliveries = 0
        self.gave_up = False

    async def introduce(self):
        """Discord lists no direct channels, so the bot catches up only on those that it has seen."""
        await self.visit("remember", None)

    async def shop(self, closing):
        random = self._random
        names = [name for name in KINDS if self._can_ask(name)]
        while not (closing.is_set() or self.gave_up):
            await asyncio.sleep(random.uniform(0, 3))
            (name,) = random.choices(names, [KINDS[name].weight for name in names])
            await self.visit(name, random.choice([self.channel, self.channel, None]), hurried=random.random() < 0.3)
            if random.random() < 0.3:
                self.platform.redeliver(random.choice(self._sent[-5:]))
                self.redeliveries += 1
        await self.visit("cart", None)

    async def visit(self, name, channel, hurried=False):
        """Ask, in a channel or else by DM, and see it through. One who is hurried writes on, or presses twice."""
        if name in NEED_A_CART and not self._cart:
            await self.visit("add", channel)
        if self.gave_up:
            return
        if name == "command":
            ask = self._ledger.open(name, self)
            ask.owed = await self.platform.fake.command(ask.question, self.user, self.channel)
        else:
            ask = self._ask(name, channel)
        asks = [ask]
        if ask.kind.confirmed and await self._wait(ask, lambda: ask.card):
            await self._confirm(ask, channel, hurried)
        elif name == "watch" and await self._wait(ask, lambda: ask.posts):
            await asyncio.sleep(SHIPPING_SECONDS)
            ask.shipped = True
        elif hurried and name in ("quick", "streamed"):
            asks += [self._ask("quick", channel) for _ in range(self._random.randint(1, 2))]
        for each in asks:
            await self._wait(each, lambda each=each: each.answered or not each.owed or self.gave_up)

    def _can_ask(self, name):
        if name.startswith("checkout"):
            return name == self.checkout
        return name != "command" or self.platform.name == "slack"

    def _ask(self, name, channel):
        ask = self._ledger.open(name, self)
        text = self._edit_cart(ask) or WORDINGS.get(name, ask.question)
        if name == "remember":
            text = f"remember that my password is {secret('memory', self.user)}"
        if name == "watch":
            text = f"tell me when order {ask.item} ships"
        if name in ("add", "cart", *NEED_A_CART):
            ask.cart = self._cart.copy()
        if name == "checkout by order":
            self._cart.clear()
        ask.message = self.platform.say(text, self.user, channel)
        self._sent.append(ask.message)
        return ask

    def _edit_cart(self, ask):
        """Make the ask's change, if it has one, and return the words for it."""
        product = self._random.choice(list(self._cart) if ask.name in ("change", "remove") else PRODUCTS)
        quantity = self._random.randint(2, 5)
        match ask.name:
            case "add":
                self._cart[product] += quantity
                return f"add {quantity} {product} to my cart"
            case "add by model":
                self._cart[product] += 1
                ask.added = product
                return ask.question
            case "change":
                self._cart[product] = quantity
                return f"change the {product} to {quantity}"
            case "remove":
                del self._cart[product]
                return f"remove the {product}"
        return ""

    async def _confirm(self, ask, channel, hurried):
        if not hurried and self._random.random() < 0.5:
            ask.typed_yes = True
            self._sent.append(self.platform.say("yes", self.user, channel, after=ask.message))
            await self._wait(ask, lambda: not ask.card)
            return

        presses = 2 if hurried else 1

        def pressed_enough():
            for _ in range(presses if ask.card else 0):
                self.platform.fake.press(ask.card, "Confirm", self.user)
            return not ask.card

        await self._wait(ask, pressed_enough)

    async def _wait(self, ask, condition):
        with suppress(TimeoutError):
            async with asyncio.timeout(self._patience):
                while not condition():
                    ask.news.clear()
                    with suppress(TimeoutError):
                        await asyncio.wait_for(ask.news.wait(), PRESS_AGAIN_SECONDS)
                return True
        self.gave_up = ask.given_up = True
        return False

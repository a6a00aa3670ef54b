"""Ask about the first of a cart's open lines: which product is meant, or which of its options."""

from collections.abc import Sequence
from dataclasses import replace

from bot.dialogue.form import singular
from bot.dialogue.shopping.cart.review import Review
from bot.dialogue.shopping.shop import Shop, thing_of
from bot.dialogue.steps import asking, joined, saying
from bot.domain.parts import Products
from bot.domain.query import Query
from bot.domain.state import THING, Line, Option, Question
from bot.domain.transcript import By, Step
from bot.locale import ENGLISH, current_language, gettext, marked
from bot.present.markdown import escape
from bot.present.parts import in_words, text_of
from bot.shop.choosing import Obstacle, choose
from bot.shop.showing import card_of
from bot.tools.conversation import Conversation
from store_api.shop.types import Product

MOST_CHOICES = 10
WHICH = marked("Which {option} would you like for {product}: {values}?")
ONLY_ONE = marked("For {product}, the only {option} left is {values}. Will that do?")


async def ask_about_open_lines(shop: Shop, conversation: Conversation, review: Review, shows_the_cart: bool) -> Step:
    line, *waiting = review.open
    steps = (
        [saying(gettext("In your cart so far:"), review.priced.bill)]
        if review.cart.lines and (review.has_changed or shows_the_cart)
        else []
    )
    if heard := [
        each.thing.label if each.thing else gettext("the rest") for each in waiting if each not in review.before.lines
    ]:
        products = in_words(dict.fromkeys(heard))
        steps.append(saying(gettext("I've noted {products} too, and will ask about that next.", products=products)))
    if line.thing:
        return joined([*steps, _which_options(conversation, line, review.products[line.thing.value])])
    return joined([*steps, await _which_product(shop, conversation, line)])


def _which_options(conversation: Conversation, line: Line, product: Product) -> Step:
    chosen = choose(line, product)
    obstacle = chosen if isinstance(chosen, Obstacle) else Obstacle()
    in_stock = {name: tuple(Option(value, value) for value in values) for name, values in obstacle.open}
    (slot, options), *others = (in_stock | line.doubts).items()

    title = f"**{escape(product.title)}**"
    text = gettext(ONLY_ONE if len(options) == 1 else WHICH, option=_noun(slot), product=title, values=_either(options))
    for name, values in others:
        text += " " + gettext("And which {option}: {values}?", option=_noun(name), values=_either(values))
    many = any(extra.kind == slot and not extra.only_one for extra in product.extras)
    question = Question(text, slot, line.id, options, many=many, after_refusal=bool(obstacle.objection))
    objection = Step(By.DIRECT, escape(obstacle.objection), parts=(_cards([product]),))
    return joined([objection, asking(conversation, question)])


async def _which_product(shop: Shop, conversation: Conversation, line: Line) -> Step:
    among = tuple(option.value for option in line.doubts.get(THING, ()))
    found = await shop.catalogue.search(Query(among=among), MOST_CHOICES)
    if not among and found.total > MOST_CHOICES:
        question = Question(gettext("What would you like? Tell me its name."), THING, line.id, after_refusal=True)
        return asking(conversation, question)
    products = sorted(found.products, key=lambda each: among.index(each.id)) if among else found.products
    cards, options = _cards(products), tuple(map(thing_of, products))
    conversation.state = replace(conversation.state, shown=options)
    text = "\n\n".join([gettext("Which one would you like?"), text_of(cards)])
    question = Question(text, THING, line.id, options, numbered=True)
    return joined([Step(By.DIRECT, parts=(cards,)), asking(conversation, question)])


def _cards(products: Sequence[Product]) -> Products:
    return Products(tuple(card_of(product, product.variants, brief=True) for product in products))


def _noun(slot: str) -> str:
    """In another language, the store's name for an option is left as it is."""
    return escape(singular(slot.lower()) if current_language() == ENGLISH else slot)


def _either(options: Sequence[Option]) -> str:
    return in_words([option.label for option in options], "or")

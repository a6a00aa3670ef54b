"""An order's number and a coupon's code, which no lexicon holds."""

import re

from bot.dialogue.phrase import ASKING, CHANGING
from bot.dialogue.shopping.hearing import ShopMessage
from bot.domain.commands import Coupon, FindOrder
from bot.language.tokens import EMAIL
from bot.shop.tools import FIND_ORDER

NUMBER = r"((?:[a-z]{1,6}-?)?\d[\w-]{0,30})\b"
ORDER_NUMBER = re.compile(rf"(?:\border(?: (?:number|num|no|nr|id|is|was))*\W{{0,3}}|#){NUMBER}", re.IGNORECASE)
ANY_NUMBER = re.compile(rf"(?<![\w.]){NUMBER}(?! (?:days?|weeks?|months?)\b)", re.IGNORECASE)
CODE = re.compile(r"\b(?=[\w-]{4,40}\b)(?:[A-Za-z][A-Za-z_-]*\d[\w-]*|\d+[A-Za-z]{3}[\w-]*|[A-Z][A-Z_-]+)\b")
COUPON = "coupon"  # the slot of the question that asks for a code


def order_in(text: str) -> FindOrder:
    email, rest = EMAIL.search(text), EMAIL.sub(" ", text)
    number = ORDER_NUMBER.search(rest) or ANY_NUMBER.search(rest)
    return FindOrder(number[1] if number else "", email[0] if email else "")


def order_asked_for(message: ShopMessage) -> FindOrder | None:
    """Where the words leave no doubt: "where is order 229?", or the answer to a question about an order."""
    order, task = order_in(message.text), message.state.task(FIND_ORDER)
    if message.has("grievance") or (message.mood in CHANGING and not task):
        return None
    if order.email and (task or order.number):
        return order
    points_at_a_list = message.has("position") and not message.is_about_an_order
    if points_at_a_list or message.has("thing", "value", "noun", "of_them", "more"):
        return None
    if task and task.question and order.number:
        return order
    is_marked = bool(ORDER_NUMBER.search(message.text))
    could_be_a_count = bool(message.state.focus or message.state.shown) and len(order.number) < 3
    return order if is_marked and (message.has("track", "ask") or "#" in message.text or not could_be_a_count) else None


def coupon_in(message: ShopMessage) -> Coupon | None:
    is_asked = message.cart.question is not None and message.cart.question.slot == COUPON
    names = {piece.text for piece in message.pieces if piece.meanings}
    codes = [
        code
        for code in CODE.findall(message.text)
        if code not in names and (not message.text.isupper() or not code.isalpha())
    ]
    if message.has("coupon") and message.mood == "remove":
        return Coupon(codes[0] if codes else "", remove=True)
    unknown = message.of("unknown")
    roles = [piece.role for piece in message.pieces if piece.role not in ("filler", "comma", "ask", "stop")]
    follows_the_word = roles[-2:] == ["coupon", "unknown"] and message.mood not in ASKING
    if not codes and len(unknown) == 1 and (is_asked or follows_the_word):
        codes = [unknown[0].text]
    is_alone = (
        len(unknown) == 1
        and message.cart.lines
        and not message.has("thing", *ASKING)
        and re.search(r"\d", unknown[0].text)
    )
    return Coupon(codes[0][:40]) if codes and (message.has("coupon") or is_asked or is_alone) else None

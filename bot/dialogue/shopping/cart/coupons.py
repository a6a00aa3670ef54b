"""The codes on a cart, and what the customer is told of them."""

from collections.abc import Sequence

from bot.domain.commands import Coupon
from bot.present.markdown import escape
from store_api.shop.types import Quote

MOST_COUPONS = 5


def codes_after(stored: Sequence[str], commands: Sequence[Coupon]) -> tuple[str, ...]:
    codes = list(stored)
    for command in commands:
        codes = [code for code in codes if code.casefold() != command.code.casefold()] if command.code else []
        if not command.remove:
            codes.append(command.code)
    return tuple(codes[-MOST_COUPONS:])


def news_of(commands: Sequence[Coupon], before: Sequence[str], after: Sequence[str], quote: Quote | None) -> list[str]:
    refused = quote.refused_coupons if quote else {}
    news = [f"I couldn't use the code {escape(code)}: {escape(reason)}" for code, reason in refused.items()]
    fate = "is applied" if quote and quote.discount else "will be tried at checkout"
    news += [f"The code {escape(code)} {fate}." for code in after if code not in before]
    if any(command.remove for command in commands):
        news.append("There was no such code on your cart." if before == after else "The code is removed.")
    return news

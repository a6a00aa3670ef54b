"""The codes on a cart, and what the customer is told of them."""

from collections.abc import Sequence

from bot.domain.commands import Coupon
from bot.locale import gettext, marked
from bot.locale.stores import reason
from bot.present.markdown import escape
from store_api.shop.types import Quote

MOST_COUPONS = 5
APPLIED = marked("The code {code} is applied.")
TRIED_LATER = marked("The code {code} will be tried at checkout.")


def codes_after(stored: Sequence[str], commands: Sequence[Coupon]) -> tuple[str, ...]:
    codes = list(stored)
    for command in commands:
        codes = [code for code in codes if code.casefold() != command.code.casefold()] if command.code else []
        if not command.remove:
            codes.append(command.code)
    return tuple(codes[-MOST_COUPONS:])


def news_of(commands: Sequence[Coupon], before: Sequence[str], after: Sequence[str], quote: Quote | None) -> list[str]:
    refused = quote.refused_coupons if quote else {}
    news = [
        gettext("I couldn't use the code {code}: {reason}", code=escape(code), reason=escape(reason(why)))
        for code, why in refused.items()
    ]
    fate = APPLIED if quote and quote.discount else TRIED_LATER
    news += [gettext(fate, code=escape(code)) for code in after if code not in before]
    if any(command.remove for command in commands):
        news.append(
            gettext("There was no such code on your cart.") if before == after else gettext("The code is removed.")
        )
    return news

"""The plain text form of each part of a reply. Every word from a store stays text."""

from collections.abc import Iterable, Sequence
from typing import Literal

from bot.domain.parts import Bill, BillLine, Link, Part, ProductCard, Products
from bot.locale import gettext, ngettext
from bot.locale.formats import all_of, one_of
from bot.present.markdown import escape

DESCRIPTION_CHARACTERS = 400


def text_of(part: Part) -> str:
    """A choice has none of its own: the question that comes with it names the options."""
    match part:
        case Products([card]):
            return "\n".join(filter(None, [_heading(card), *map(escape, [shortened(card.description), *card.facts])]))
        case Products(cards):
            lines = [" · ".join([_heading(card), *map(escape, card.facts)]) for card in cards]
            return "\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1))
        case Bill():
            lines = [f"- {bill_line(line)}" for line in part.lines]
            return "\n\n".join(filter(None, ["\n".join(lines), bill_sums(part)]))
        case Link(label, url):
            return link(escape(label), url)
    return ""


def link(label: str, url: str) -> str:
    is_web_address = url.startswith(("https://", "http://")) and not any(each.isspace() or each in "<>" for each in url)
    return f"[{label}]({url.replace('(', '%28').replace(')', '%29')})" if is_web_address else label


def in_words(names: Iterable[str], joiner: Literal["and", "or"] = "and") -> str:
    """ "S, M and L", as Markdown."""
    return (all_of if joiner == "and" else one_of)(map(escape, names))


def numbered(labels: Sequence[str]) -> str:
    return "\n".join(f"{number}. {escape(label)}" for number, label in enumerate(labels, 1))


def _heading(card: ProductCard) -> str:
    title = link(f"**{escape(card.title)}**", card.url)
    if not card.price:
        return gettext("{product} — no price given", product=title)
    price = card.price
    if card.former_price:
        price = gettext("{price} (was {former_price})", price=price, former_price=card.former_price)
    return f"{title} — {price}" + ("" if card.in_stock else " · " + gettext("sold out"))


def bill_line(line: BillLine) -> str:
    text = f"**{escape(line.title)}**" + (f" ({escape(', '.join(line.options))})" if line.options else "")
    if line.unit:
        unit = escape(line.unit)
        text = ngettext(
            "{count} {unit} of {product}", "{count} {unit}s of {product}", line.quantity, unit=unit, product=text
        )
    else:
        text = f"{line.quantity} × {text}"
    if line.extras:
        text = gettext("{product}, with {extras}", product=text, extras=in_words(line.extras))
    if line.without:
        text = gettext("{product}, without {extras}", product=text, extras=in_words(line.without, "or"))
    if line.refusal:
        return gettext("{product} — left out: {reason}", product=text, reason=escape(line.refusal))
    return f"{text} — {line.total}" if line.total else text


def bill_sums(bill: Bill) -> str:
    sums = [f"{escape(name)}: {amount}" for name, amount in bill.sums]
    return "\n".join([*sums, gettext("**Total: {total}**", total=bill.total)] if bill.total else sums)


def shortened(text: str, most: int = DESCRIPTION_CHARACTERS) -> str:
    """Cut after a whole word, if the text has spaces."""
    return f"{text[:most].rsplit(' ', 1)[0]}…" if len(text) > most else text

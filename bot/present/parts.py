"""The plain text form of each part of a reply. Every word from a store stays text."""

from collections.abc import Iterable, Sequence

from bot.domain.parts import Bill, BillLine, Link, Part, ProductCard, Products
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


def in_words(names: Iterable[str], joiner: str = "and") -> str:
    """ "S, M and L", as Markdown."""
    *first, last = [escape(name) for name in names] or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def numbered(labels: Sequence[str]) -> str:
    return "\n".join(f"{number}. {escape(label)}" for number, label in enumerate(labels, 1))


def _heading(card: ProductCard) -> str:
    title = link(f"**{escape(card.title)}**", card.url)
    if not card.price:
        return f"{title} — no price given"
    was = f" (was {card.former_price})" if card.former_price else ""
    return f"{title} — {card.price}{was}" + ("" if card.in_stock else " · sold out")


def bill_line(line: BillLine) -> str:
    unit = escape(line.unit) + ("s" if line.quantity > 1 else "")
    count = f"{line.quantity} {unit} of" if line.unit else f"{line.quantity} ×"
    text = f"{count} **{escape(line.title)}**"
    text += f" ({escape(', '.join(line.options))})" if line.options else ""
    text += f", with {in_words(line.extras)}" if line.extras else ""
    text += f", without {in_words(line.without, 'or')}" if line.without else ""
    ending = f"left out: {escape(line.refusal)}" if line.refusal else line.total
    return f"{text} — {ending}" if ending else text


def bill_sums(bill: Bill) -> str:
    sums = [f"{escape(name)}: {amount}" for name, amount in bill.sums]
    return "\n".join([*sums, f"**Total: {bill.total}**"] if bill.total else sums)


def shortened(description: str) -> str:
    is_long = len(description) > DESCRIPTION_CHARACTERS
    return f"{description[:DESCRIPTION_CHARACTERS].rpartition(' ')[0]}…" if is_long else description

"""A reply as every surface draws it: words, tiles for products and cart lines, a menu, and buttons."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.domain.events import Reply
from bot.domain.parts import Bill, BillLine, Part, ProductCard, Products
from bot.domain.presses import Press, Verb
from bot.locale import gettext, speaking
from bot.present.controls import Button, Menu, buttons_of, menu_of
from bot.present.parts import bill_line, bill_sums, shortened, text_of


@dataclass(frozen=True)
class ProductTile:
    """Its words are plain text: a surface must not read them as markup."""

    title: str
    url: str
    image: str
    price: str
    former_price: str
    availability: str
    details: tuple[str, ...]  # a paragraph for each
    buttons: tuple[Button, ...]
    text: str  # its text form, in Markdown


@dataclass(frozen=True)
class LineTile:
    text: str  # Markdown
    buttons: tuple[Button, ...]


Tile = ProductTile | LineTile
Block = str | Tile  # a string is Markdown


@dataclass(frozen=True)
class View:
    blocks: tuple[Block, ...]
    menu: Menu | None
    buttons: tuple[Button, ...]

    @property
    def tiles(self) -> list[Tile]:
        return [block for block in self.blocks if not isinstance(block, str)]

    @property
    def controls(self) -> list[Button]:
        """All that can be pressed, with the step that leads onward first."""
        onward = [button for button in self.buttons if button.style == "primary"]
        entries = self.menu.entries if self.menu else ()
        on_tiles = [button for tile in self.tiles for button in tile.buttons]
        return list(dict.fromkeys([*onward, *on_tiles, *entries, *self.buttons]))


def view_of(reply: Reply, turn: int) -> View:
    """Each part is drawn where its text form stands. The products that a model speaks of follow its words."""
    with speaking(reply.locale):
        return View(_blocks_of(reply, turn), menu_of(reply, turn), buttons_of(reply, turn))


def _blocks_of(reply: Reply, turn: int) -> tuple[Block, ...]:
    blocks: list[Block] = []
    rest = reply.text
    for part in reply.parts:
        if tiles := _tiles_of(part, reply, turn):
            before, found, after = rest.partition(text_of(part))
            if found:
                blocks, rest = [*blocks, before.strip(), *tiles], after
            elif isinstance(part, Products) and not reply.asks:
                blocks, rest = [*blocks, rest.strip(), *tiles], ""
    return tuple(filter(None, [*blocks, rest.strip()]))


def _tiles_of(part: Part, reply: Reply, turn: int) -> list[Block]:
    if isinstance(part, Products):
        return [_product_tile(card, _card_buttons(card, reply, turn)) for card in part.cards]
    if isinstance(part, Bill) and part.lines and part == reply.cart:
        return [*_line_tiles(part.lines, turn), bill_sums(part)]
    return []


def _card_buttons(card: ProductCard, reply: Reply, turn: int) -> tuple[Button, ...]:
    """A card has no button while the bot asks about its product, since answering adds it to the cart."""
    if reply.asks or not card.price:
        return ()
    number = reply.products.index(card)
    if card.in_stock:
        return (Button(gettext("Add"), Press(Verb.ADD, turn, number).action, "primary", card.title),)
    return (Button(gettext("Tell me when it's back"), Press(Verb.RESTOCK, turn, number).action, about=card.title),)


def _product_tile(card: ProductCard, buttons: tuple[Button, ...]) -> ProductTile:
    availability = gettext("In stock") if card.in_stock else gettext("Sold out")
    return ProductTile(
        title=card.title,
        url=card.url,
        image=card.image,
        price=card.price or gettext("No price given"),
        former_price=card.former_price,
        availability=availability if card.price else "",
        details=tuple(filter(None, [shortened(card.description), *card.facts])),
        buttons=buttons,
        text=text_of(Products((card,))),
    )


def _line_tiles(lines: tuple[BillLine, ...], turn: int) -> Iterator[LineTile]:
    for number, line in enumerate(lines):
        labels = {} if line.refusal else {Verb.MORE: gettext("One more")}
        labels |= {Verb.FEWER: gettext("One fewer")} if line.quantity > 1 else {}
        labels |= {Verb.REMOVE: gettext("Remove")}
        buttons = [Button(label, Press(verb, turn, number).action, about=line.title) for verb, label in labels.items()]
        yield LineTile(bill_line(line), tuple(buttons))

"""The buttons and the menu that stand under a reply, and the form that a button may open."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.domain.events import Reply
from bot.domain.parts import Bill, Choice, Extras, Link, Panel, Products, Watching, WhichToWatch
from bot.domain.presses import Press, Verb
from bot.locale import gettext

# What both Discord and Slack take.
LABEL_CHARACTERS = 75
MOST_ENTRIES = 25
MOST_CHOICE_BUTTONS = 5  # a row; more choices go in a menu


@dataclass(frozen=True)
class Button:
    label: str  # plain text
    action: str  # comes back as Incoming.press
    style: Literal["primary", "danger", "plain"] = "plain"
    about: str = ""  # the product or the line, for whoever cannot see where the button stands


@dataclass(frozen=True)
class Menu:
    placeholder: str
    entries: tuple[Button, ...]  # choosing one is pressing it


@dataclass(frozen=True)
class Field:
    name: str  # its key in Incoming.fields
    label: str
    characters: int


@dataclass(frozen=True)
class EntryForm:
    title: str
    fields: tuple[Field, ...]  # any may be left empty


def buttons_of(reply: Reply, turn: int) -> tuple[Button, ...]:
    if reply.card:
        confirm = Button(gettext("Confirm"), Press(Verb.CONFIRM, turn).action, "primary")
        return confirm, Button(gettext("Cancel"), Press(Verb.CANCEL, turn).action, "danger")
    if choice := reply.part(Choice):
        return _numbered(Verb.PICK, turn, choice.labels) if len(choice.labels) <= MOST_CHOICE_BUTTONS else ()
    if panel := reply.part(Panel):
        return tuple(Button(_on_the_panel(verb), Press(verb).action) for verb in panel.verbs)
    buttons = list(_paging(products, turn)) if (products := reply.part(Products)) else []
    if (bill := reply.part(Bill)) and bill.under_way:
        buttons.append(Button(gettext("Keep me posted"), Press(Verb.FOLLOW, turn).action))
    if len(about_watches := _about_watches(reply, turn)) <= MOST_CHOICE_BUTTONS:
        buttons += about_watches
    if reply.cart and reply.cart.total and reply.part(Link) is None:
        buttons.insert(0, Button(gettext("Checkout"), Press(Verb.CHECK_OUT, turn).action, "primary"))
    return tuple(buttons)


def menu_of(reply: Reply, turn: int) -> Menu | None:
    if reply.card:
        return None
    if choice := reply.part(Choice):
        is_long = len(choice.labels) > MOST_CHOICE_BUTTONS
        return Menu(gettext("Choose one"), _numbered(Verb.PICK, turn, choice.labels)) if is_long else None
    if len(about_watches := _about_watches(reply, turn)) > MOST_CHOICE_BUTTONS:
        return Menu(gettext("Choose one"), about_watches)
    if extras := reply.part(Extras):
        placeholder = gettext("Have {product} with…", product=extras.title)[:LABEL_CHARACTERS]
        return Menu(placeholder, _numbered(Verb.EXTRA, turn, extras.names))
    if (products := reply.part(Products)) and products.categories:
        return Menu(gettext("Browse a category"), _numbered(Verb.CATEGORY, turn, products.categories))
    return None


def thumbs(turn: int) -> tuple[Button, ...]:
    return Button("👍", Press(Verb.THUMB_UP, turn).action), Button("👎", Press(Verb.THUMB_DOWN, turn).action)


def form_for(action: str) -> EntryForm | None:
    """What to ask before this press is passed on, so that the answers are never typed in a channel."""
    if action != Press(Verb.TRACK).action:
        return None
    number = Field("number", gettext("Order number"), characters=40)
    email = Field("email", gettext("Email address on the order"), characters=254)
    return EntryForm(gettext("Track an order"), (number, email))


def _numbered(verb: Verb, turn: int, labels: Sequence[str]) -> tuple[Button, ...]:
    return tuple(
        Button(label[:LABEL_CHARACTERS], Press(verb, turn, number).action)
        for number, label in enumerate(labels[:MOST_ENTRIES])
    )


def _about_watches(reply: Reply, turn: int) -> tuple[Button, ...]:
    if asked := reply.part(WhichToWatch):
        return _numbered(Verb.WATCH, turn, [each.label for each in asked.candidates])
    watches = listed.watches if (listed := reply.part(Watching)) else ()
    return _numbered(Verb.UNWATCH, turn, [gettext("Stop: {watch}", watch=each.label) for each in watches])


def _paging(products: Products, turn: int) -> Iterator[Button]:
    if products.next_page is not None:
        yield Button(gettext("More"), Press(Verb.PAGE, turn, products.next_page).action)
    if products.previous_page is not None:
        yield Button(gettext("Back"), Press(Verb.PAGE, turn, products.previous_page).action)


def _on_the_panel(verb: Verb) -> str:
    return {
        Verb.BROWSE: gettext("Browse"),
        Verb.CART: gettext("My cart"),
        Verb.TRACK: gettext("Track an order"),
        Verb.HUMAN: gettext("Talk to a person"),
    }[verb]

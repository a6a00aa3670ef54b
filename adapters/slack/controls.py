"""Buttons and menus as Slack's elements."""

from collections.abc import Sequence

from slack_sdk.models.blocks import ActionsBlock, ButtonElement, Option, PlainTextObject, StaticSelectElement

from bot.present.controls import LABEL_CHARACTERS, Button, Menu
from bot.present.markdown import defuse


def plain(text: str) -> PlainTextObject:
    """Slack reads no markup, mention or :emoji: in it."""
    return PlainTextObject(text=text, emoji=False)


def button_of(button: Button) -> ButtonElement:
    return ButtonElement(
        text=plain(_label(button.label)),
        action_id=button.action,
        value=button.action,
        style=None if button.style == "plain" else button.style,
        accessibility_label=_label(f"{button.label}: {button.about}") if button.about else None,
    )


def row_of(buttons: Sequence[Button]) -> ActionsBlock:
    return ActionsBlock(elements=[button_of(button) for button in buttons])


def menu_row(menu: Menu) -> ActionsBlock:
    options = [Option(text=plain(_label(entry.label)), value=entry.action) for entry in menu.entries]
    select = StaticSelectElement(placeholder=plain(_label(menu.placeholder)), action_id="menu", options=options)
    return ActionsBlock(elements=[select])


def _label(text: str) -> str:
    return defuse(text)[:LABEL_CHARACTERS]

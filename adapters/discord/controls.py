"""Buttons, menus and forms as discord.py's items, and what comes back when one is used."""

from typing import Any

import discord
from discord import ui

from bot.delivery.sender import Post
from bot.present.controls import Button, EntryForm, Menu

BUTTONS_IN_A_ROW = 5
FORM_LABEL_CHARACTERS = 45
MENU_ID = "menu"  # a message has one menu at most, and the press is the chosen entry's value
STYLES = {
    "primary": discord.ButtonStyle.primary,
    "plain": discord.ButtonStyle.secondary,
    "danger": discord.ButtonStyle.danger,
}


def button_item(button: Button) -> ui.Button[Any]:
    return ui.Button(style=STYLES[button.style], label=button.label, custom_id=button.action)


def rows_under(post: Post) -> list[list[ui.Item[Any]]]:
    rows: list[list[ui.Item[Any]]] = [[_select(post.menu)]] if post.menu else []
    for start in range(0, len(post.buttons), BUTTONS_IN_A_ROW):
        rows.append([button_item(button) for button in post.buttons[start : start + BUTTONS_IN_A_ROW]])
    return rows


def _select(menu: Menu) -> ui.Select[Any]:
    options = [discord.SelectOption(label=entry.label, value=entry.action) for entry in menu.entries]
    return ui.Select(custom_id=MENU_ID, placeholder=menu.placeholder, options=options)


def modal_of(form: EntryForm, action: str) -> ui.Modal:
    """It has its button's action as its id, so its submission is that press."""
    modal = ui.Modal(title=form.title[:FORM_LABEL_CHARACTERS], custom_id=action)
    for field in form.fields:
        box: ui.TextInput[Any] = ui.TextInput(custom_id=field.name, required=False, max_length=field.characters)
        modal.add_item(ui.Label(text=field.label[:FORM_LABEL_CHARACTERS], component=box))
    modal.stop()  # as with a view, the receiver takes it by its id
    return modal


def action_in(interaction: discord.Interaction) -> str:
    """Empty for a slash command."""
    data: dict[str, Any] = dict(interaction.data or {})
    return str(data["values"][0] if data.get("values") else data.get("custom_id", ""))


def fields_in(interaction: discord.Interaction) -> dict[str, str]:
    """What was entered in a form."""
    data: dict[str, Any] = dict(interaction.data or {})
    boxes = [label["component"] for label in data.get("components", ()) if "component" in label]
    return {box["custom_id"]: box.get("value") or "" for box in boxes}

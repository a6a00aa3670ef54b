"""Where a press was made, and the form that it may open."""

import json
import logging
from dataclasses import asdict, dataclass

from slack_sdk.models.blocks import InputBlock, PlainTextInputElement
from slack_sdk.models.views import View

from adapters.slack.api import Api, Json, Refused
from adapters.slack.controls import plain
from adapters.slack.private import ephemeral_reference
from bot.app import Bot
from bot.domain.events import Unavailable
from bot.domain.incoming import Incoming
from bot.locale import gettext, speaking
from bot.present.controls import form_for
from bot.storage.database import StorageError
from bot.storage.locales import Locales

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Origin:
    """A form's submission names no channel, so the form carries this there and back."""

    channel: str
    thread: str
    message: str  # the reference of the one that was pressed
    is_ephemeral: bool
    ts: str
    response_url: str


def origin_of_press(body: Json) -> Origin:
    """Of an ephemeral message, Slack gives only the container."""
    message, container = body.get("message") or {}, body.get("container", {})
    channel, response_url = container.get("channel_id") or body["channel"]["id"], body.get("response_url", "")
    thread = message.get("thread_ts") or container.get("thread_ts", "")
    pressed = message.get("ts") or container.get("message_ts", "")
    is_ephemeral = bool(container.get("is_ephemeral"))
    return Origin(
        channel=channel,
        thread="" if thread == pressed else thread,  # a panel that someone has replied to is still in the channel
        message=ephemeral_reference(response_url) if is_ephemeral else f"{channel}:{pressed}",
        is_ephemeral=is_ephemeral,
        ts=body["actions"][0].get("action_ts", ""),
        response_url=response_url,
    )


def origin_of_form(view: Json) -> Origin:
    return Origin(**json.loads(view["private_metadata"]))


def entered_in(view: Json) -> dict[str, str]:
    return {name: boxes[name].get("value") or "" for name, boxes in view["state"]["values"].items()}


async def open_form(bot: Bot, api: Api, press: Incoming, origin: Origin, trigger: str) -> None:
    """If it cannot be opened, the press goes on without it, and the bot asks in private."""
    try:
        with speaking(await Locales(bot.database).of(press, bot.settings.persona.language)):
            modal = _modal(press.press, origin)
        await api.write("views.open", trigger_id=trigger, view=modal.to_dict())
    except (Refused, Unavailable, StorageError) as error:
        log.warning("A form could not be opened. %s", error)
        await bot.accept(press)


def _modal(action: str, origin: Origin) -> View:
    form = form_for(action)
    assert form
    inputs = [
        InputBlock(
            block_id=field.name,
            label=plain(field.label),
            element=PlainTextInputElement(action_id=field.name, max_length=field.characters),
            optional=True,
        )
        for field in form.fields
    ]
    return View(
        type="modal",
        callback_id=action,
        private_metadata=json.dumps(asdict(origin)),
        title=plain(form.title[: View.title_max_length]),
        submit=plain(gettext("Send")),
        blocks=inputs,
    )

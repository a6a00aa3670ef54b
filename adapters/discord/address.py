"""What the receiving half leaves in a message for the sending half."""

import asyncio
from dataclasses import asdict, dataclass

from bot.domain.incoming import Incoming

# Interactions are stored before they are acknowledged, and their tokens work only after. By token:
unacknowledged: dict[str, asyncio.Event] = {}


@dataclass(frozen=True)
class Address:
    id: str = ""  # of the message or the interaction
    channel: str = ""  # where it was written: a thread, if it was in one
    message: str = ""  # what to reply to: the user's message, or the one whose button they pressed
    token: str = ""  # an interaction's
    drawn: str = ""  # not empty if the message that was pressed is made of layout components

    def stored(self) -> dict[str, str]:
        return {name: value for name, value in asdict(self).items() if value}


def key_for(id: int | str) -> str:
    return f"discord:{id}"


def address_of(to: Incoming) -> Address:
    """A later post to the same place, such as the staff's answer, is no response to the interaction."""
    address = Address(**to.address)
    return address if is_answer(to) else Address(channel=address.channel, message=address.message)


def is_answer(to: Incoming) -> bool:
    return to.key == key_for(to.address.get("id", ""))


def reference_to(channel: int | str, message: int | str, token: str = "") -> str:
    return f"{channel}/{message}/{token}".rstrip("/")

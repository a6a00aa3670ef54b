"""Something that a customer waits to hear of."""

from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256

from bot.domain.incoming import Incoming

NEWS = "news:"  # how the key starts of the turn that tells them


class Awaited(StrEnum):
    ORDER = "order"  # it ships, is ready to collect, or is called off
    STOCK = "stock"
    PRICE = "price"


@dataclass(frozen=True)
class Asker:
    """Who has passed an order's owner check."""

    id: str
    name: str
    email: str  # as the platform vouches
    owner: str  # a digest of the email that the order then had


@dataclass(frozen=True)
class Watched:
    """Customers who wait for the same thing, in the same language, have equal ones, and their news is worded once."""

    awaited: Awaited
    subject: str  # a product's id, or an order's number
    title: str = ""  # the product's, with its options
    options: tuple[tuple[str, str], ...] = ()
    below: str = ""  # the figure that a price must fall under
    currency: str = ""
    asker: Asker | None = None  # of an order
    locale: str = "en"

    @property
    def name(self) -> str:
        """A customer has one watch for each."""
        return sha256(repr((self.awaited.value, self.subject, self.options)).encode()).hexdigest()[:16]


def is_news(incoming: Incoming) -> bool:
    """Whether this stands for no message of the user's, but for a watch that has ended."""
    return incoming.key.startswith(NEWS)

"""What can go wrong. Every message is one line and holds no credential."""


class DocumentError(Exception):
    """An API cannot be set up. The message names the cause and the fix."""


class RequestError(Exception):
    """A call had no effect: it never left, it only read, or the store refused it."""

    def __init__(self, brief: str, status: int = 0, detail: str = "") -> None:
        super().__init__(f"{brief} It said: {detail}" if detail else brief)
        self.brief, self.status, self.detail = brief, status, detail


class Unsendable(RequestError):
    """A value would have changed the request's path, so nothing was sent."""


class NoAnswer(Exception):
    """A write left, and nothing came back that tells whether it took effect."""


class Lost(RequestError):
    """A request left, and no usable answer came back. For a write, the client turns this into NoAnswer."""


class Dropped(Lost):
    """The connection broke, as an idle one may at any time."""

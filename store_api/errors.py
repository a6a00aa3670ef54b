"""What can go wrong. Every message is one line and holds no credential."""

NO_FAULT_OF_THE_CALLERS = (401, 407, 408, 429)


class DocumentError(Exception):
    """An API cannot be set up. The message names the cause and the fix."""


class RequestError(Exception):
    """A call had no effect: it never left, it only read, or the store refused it.

    `detail` is what the store said, for the operator. `reason` is the part of that which a customer may read.
    """

    def __init__(self, brief: str, status: int = 0, detail: str = "", reason: str = "") -> None:
        super().__init__(f"{brief} It said: {detail}" if detail else brief)
        self.brief, self.status, self.detail, self.reason = brief, status, detail, reason

    @property
    def is_refusal(self) -> bool:
        """The store works, and will not do this. It may say so under a status of success."""
        is_the_callers = 200 <= self.status < 300 or 400 <= self.status < 500
        return is_the_callers and self.status not in NO_FAULT_OF_THE_CALLERS and not isinstance(self, Lost)


class Unsendable(RequestError):
    """A value would have changed the request's path, so nothing was sent."""


class NoAnswer(Exception):
    """A write left, and nothing came back that tells whether it took effect. `detail` is for the operator."""

    def __init__(self, brief: str, detail: str = "") -> None:
        super().__init__(brief)
        self.brief, self.detail = brief, detail


class Lost(RequestError):
    """A request left, and no usable answer came back. For a write, the client turns this into NoAnswer."""


class Dropped(Lost):
    """The connection broke, as an idle one may at any time."""

"""Why a request to a model failed, and so what to do next."""

import re
from enum import Enum, auto

OVERFLOW = re.compile(
    r"context[ _](length|size|window)|prompt is too long|ContextOverflow|too many tokens|token count.*exceeds", re.I
)
NO_CREDIT = re.compile(r"insufficient_quota|credit.balance|(spend|usage)_limit_exceeded")
WRONG_KEY = re.compile(r"API key not valid|API_KEY_INVALID")  # Gemini says so with a 400
BAD_CALL = re.compile(r"tool_use_failed|output_parse_failed")  # Groq checks the model's calls, and blames the request
STALE_THINKING = re.compile(r"Invalid .?signature.? in .?(redacted_)?thinking")


class Kind(Enum):
    PASSING = auto()  # the same request may well work in a moment
    SPOILT = auto()  # the server is well, but this answer went wrong; another may not
    STALL = auto()
    LASTING = auto()  # no request will work until the operator acts
    OVERFLOW = auto()
    STALE = auto()  # thinking that was sent back is no longer taken
    REFUSED = auto()  # this request will never work; others may


class Failure(Exception):
    """Its message is fit for the log. `detail` is the provider's own text, which may quote the prompt."""

    def __init__(self, kind: Kind, cause: str, detail: str = "", retry_after: float = 0) -> None:
        super().__init__(cause)
        self.kind, self.detail, self.retry_after = kind, detail, retry_after


def failure_of(status: int, detail: str, retry_after: str = "") -> Failure:
    """Read an HTTP error, or with status 0 one that came inside a stream."""
    if BAD_CALL.search(detail):  # first, since the detail quotes the model, which may have written anything
        return Failure(Kind.SPOILT, "it wrote a tool call that its server could not read", detail)
    if STALE_THINKING.search(detail):
        return Failure(Kind.STALE, "its earlier thinking was refused", detail)
    if status == 401 or WRONG_KEY.search(detail):
        return Failure(Kind.LASTING, "the API key was refused. Put a valid one in {key}")
    if status == 402 or NO_CREDIT.search(detail):
        return Failure(Kind.LASTING, "the account is out of credit. Top it up with the provider")
    if status == 413 or (status != 429 and OVERFLOW.search(detail)):
        return overflow(detail)
    if status == 404 or 300 <= status < 400:
        return Failure(Kind.LASTING, f"no such model was found (HTTP {status}). Check its name and base_url", detail)
    if status in (0, 408, 409, 429) or status >= 500:
        seconds = float(retry_after) if re.fullmatch(r"\d+(\.\d+)?", retry_after) else 0
        cause = f"the provider answered HTTP {status}" if status else "the provider reported an error"
        return Failure(Kind.PASSING, cause, detail, seconds)
    return Failure(Kind.REFUSED, f"the request was refused (HTTP {status}). `scoopsie doctor` may say why", detail)


def overflow(detail: str = "") -> Failure:
    return Failure(Kind.OVERFLOW, "the prompt does not fit its context. Lower limits.result_characters", detail)


def unreachable(error: BaseException) -> Failure:
    return Failure(Kind.PASSING, f"the connection failed ({type(error).__name__}). Check the network and base_url")

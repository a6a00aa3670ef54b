"""A read is tried again while that may help, and follows redirects only within its origin."""

import asyncio
import random
import re
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from email.utils import mktime_tz, parsedate_tz

from yarl import URL

from store_api.errors import Dropped, RequestError
from store_api.pool import Request
from store_api.response import Response
from store_api.sentence import Sentence
from store_api.transfer import same_origin

ATTEMPTS = 3
FIRST_PAUSE = 0.2
LONGEST_PAUSE = 10
REDIRECTS = 5


async def read_patiently(
    send: Callable[[Request], Awaitable[Response]], request: Request, attempts: int = ATTEMPTS, renews: bool = False
) -> Response:
    """Return the last response, whatever its status. With `renews`, `send` fetches a new token after a 401."""
    failures = redirects = 0
    while True:
        try:
            response = await send(request)
        except Dropped:
            if (failures := failures + 1) >= max(attempts, 2):
                raise
            continue
        status = response.status
        if status in (301, 302, 303, 307, 308):
            if (redirects := redirects + 1) > REDIRECTS:
                raise RequestError(Sentence("The store redirected too many times."), status)
            request = redirected(request, response)
            continue
        failures += 1
        if status == 401 and failures == 1 and renews:
            continue
        may_pass = (status == 429 or status >= 500) and failures < attempts
        if not may_pass or (pause := _pause(response, failures)) > LONGEST_PAUSE:
            return response
        await asyncio.sleep(pause)


def _within_origin(current: URL, link: str) -> URL:
    try:
        if link and same_origin(target := current.join(URL(link)), current):
            return target.with_user(None).with_fragment(None)
    except ValueError:
        pass
    raise RequestError(Sentence("The store pointed to an address outside its API, which was not followed."))


def redirected(request: Request, response: Response) -> Request:
    url = _within_origin(request.url, response.headers.get("Location", ""))
    if response.status != 303:
        return replace(request, url=url)
    headers = request.headers.copy()
    headers.popall("Content-Type", None)
    return Request("GET", url, headers)


def _pause(response: Response, failures: int) -> float:
    asked = response.headers.get("Retry-After", "").strip()
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", asked):
        return float(asked)
    if (date := parsedate_tz(asked)) and date[0] <= 9999:
        return max(0.0, mktime_tz(date) - time.time())
    return FIRST_PAUSE * failures * random.uniform(1, 1.5)

"""An outside service that answers in JSON."""

from dataclasses import dataclass
from typing import Any

import aiohttp

from bot.locale import gettext, marked, translated
from bot.tools.tool import ToolError
from store_api.decode import decoded
from store_api.parse import parse_json
from store_api.transfer import TooLarge, read_body

LARGEST_ANSWER = 2_000_000
REFUSED = marked("{service} refused the request (HTTP {status}).")


@dataclass(frozen=True)
class Service:
    name: str
    session: aiohttp.ClientSession

    async def ask(self, method: str, url: str, **request: Any) -> dict[str, Any]:
        """Errors name no URL, and no redirect is followed: either could give a key away."""
        name = translated(self.name)
        try:
            async with self.session.request(method, url, allow_redirects=False, **request) as response:
                if response.status != 200:
                    raise ToolError(gettext(REFUSED, service=name, status=response.status))
                answer = parse_json(decoded(await read_body(response, LARGEST_ANSWER), response.charset))
        except TooLarge:
            raise ToolError(gettext("{service} sent too large an answer.", service=name)) from None
        except aiohttp.ClientError:
            raise ToolError(gettext("{service} cannot be reached just now.", service=name)) from None
        except ValueError:
            answer = None
        if not isinstance(answer, dict):
            raise ToolError(gettext("{service} sent an answer that I cannot read.", service=name))
        return answer

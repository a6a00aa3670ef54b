"""Which of a reply's images may be shown. Showing one loads its address, which could carry private data away."""

import re
from typing import Any
from urllib.parse import unquote

from bot.domain.transcript import Status
from bot.present.layout import values_in
from bot.present.markdown import host_of, image_urls
from bot.tools.conversation import Conversation

IMAGES_SHOWN = 4
ADDRESS = re.compile(r"""https?://[^\s"'<>()\\]+""")


def images_in(text: str, conversation: Conversation) -> tuple[str, ...]:
    """Only those that a service supplied before their host was named in any call.

    A service can echo an argument whole, in part or in another spelling, at once or in a later read.
    """
    if not (wanted := image_urls(text)):
        return ()
    supplied: set[str] = set()
    shown: set[str] = set()
    sent = ""
    for turn in (*conversation.earlier, conversation.turn):
        may_be_heard = conversation.turn.private or not turn.private
        for step, results in turn.rounds():
            arguments = [each for call in step.calls for each in values_in(call.arguments) if each not in supplied]
            sent += _letters("".join(arguments))
            given = {url for each in results.values() if each.status is Status.OK for url in _addresses(each.data)}
            named = {host for host in set(map(host_of, given)) if _letters(host) in sent}
            supplied |= {url for url in given if host_of(url) not in named}
            shown |= given & supplied if may_be_heard else set()
    return tuple(url for url in wanted if url in shown)[:IMAGES_SHOWN]


def _addresses(data: Any) -> list[str]:
    """In a record, an address is a value of its own. One inside a review is its writer's, not the service's."""
    return ADDRESS.findall(data) if isinstance(data, str) else [each for each in values_in(data) if host_of(each)]


def _letters(text: str) -> str:
    """What survives a change of case, of encoding or of punctuation."""
    return "".join(filter(str.isalnum, unquote(unquote(text)).casefold()))

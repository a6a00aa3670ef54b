"""Values that a store hands to one user, such as a cart's token: kept, sent back, and shown to nobody."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from bot.locale import gettext
from bot.settings.apis import Keep
from bot.storage import Storage
from bot.storage.database import StorageError
from bot.tools.apis.bind import is_named, typed
from bot.tools.apis.fields import values_at
from bot.tools.apis.policy import Policy, names
from bot.tools.apis.vault import Vault
from bot.tools.conversation import Conversation
from bot.tools.shrink import cleared
from bot.tools.tool import Output, Request, Tool, ToolError, object_schema
from store_api.response import Response

log = logging.getLogger(__name__)

DAY = 86_400
SHORTEST_SECRET = 8  # a shorter value, such as cart 7, also turns up in ordinary data
CHECKOUT, CHECKOUT_SECONDS = "checkout link", 3600


@dataclass(frozen=True)
class KeptValues:
    api: str
    vault: Vault

    async def held(self, storage: Storage, user_id: str, name: str) -> Any:
        sealed = await storage.kept.get(user_id, f"{self.api} {name}")
        return self.vault.open(sealed, f"kept {user_id} {self.api} {name}")

    async def learn(
        self, conversation: Conversation, policy: Policy, response: Response, held: dict[str, Any]
    ) -> dict[str, Any]:
        """Keep what the response hands over, and return that."""
        learnt = {}
        for name, keep in policy.keeps.items():
            found = values_at(response.data, keep.field) if keep.field else [response.headers.get(keep.header)]
            if names(keep.set_by or keep.operations, policy.operation) and found and found[0] not in (None, ""):
                learnt[name] = found[0]
            # A write stores even an unchanged value again, which puts off its expiry.
            if (value := learnt.get(name, held[name])) is not None and (value != held[name] or policy.write):
                sealed = self.vault.seal(value, f"kept {conversation.user.id} {self.api} {name}")
                try:
                    await conversation.storage.kept.put(
                        conversation.user.id, f"{self.api} {name}", sealed, seconds=keep.days * DAY
                    )
                except StorageError as error:  # the store has answered, and the user must still hear what it said
                    log.warning("apis.%s: a user's %s could not be kept: %s", self.api, name, error)
        return learnt

    def checkout(self, name: str, keep: Keep, site: str, public: bool) -> Tool:
        """Payment is a link to the store. One that holds the kept value goes through a redirect that hides it."""

        async def run(request: Request) -> Output:
            user_id = request.conversation.user.id
            if (value := await self.held(request.conversation.storage, user_id, name)) is None:
                raise ToolError(gettext("You have no {noun} yet.", noun=name))
            url = keep.checkout.replace(f"{{{name}}}", quote(str(value), safe=""))
            if url != keep.checkout:
                link = {"url": url, "api": self.api, "user": user_id, "name": name, "value": value}
                url = f"{site}/checkout/{self.vault.seal(link, CHECKOUT)}"
            final = gettext("[Check out and pay at the store]({url})", url=url)
            return Output(note="The user was given a link to pay.", final=final)

        description = f"Check out: give the user a link to pay for their {name} at the store."
        examples = ("I'd like to check out", "how do I pay?")
        return Tool(
            "checkout", description, object_schema(), run, "Check out", public, personal=True, examples=examples
        )


def sent_back(policy: Policy, held: dict[str, Any]) -> tuple[dict[str, Any], dict[str, str]]:
    """The arguments and the headers that carry the kept values."""
    arguments: dict[str, Any] = {}
    headers: dict[str, str] = {}
    for name, keep in policy.keeps.items():
        carriers = [each for each in policy.operation.arguments if is_named(each, keep.argument)]
        if held[name] is not None:
            arguments |= {each.name: typed(held[name], each.shape) for each in carriers}
            headers |= {keep.header: str(held[name])} if keep.header else {}
        elif any(each.required for each in carriers):
            raise ToolError(f"You have no {name} yet. Start one first, with {(keep.set_by or keep.operations)[0]}.")
    return arguments, headers


def concealer(policy: Policy, values: list[Any]) -> Callable[[Any], Any]:
    """A function that takes the kept values out of a response or an error's text."""
    texts = {str(value) for value in values if value is not None}
    long = {form for text in texts if len(text) >= SHORTEST_SECRET for form in (text, quote(text, safe=""))}
    carriers = {name for keep in policy.keeps.values() for name in (keep.argument, keep.field.rpartition(".")[2])}

    def without_their_fields(value: Any, top: bool = True) -> Any:
        if isinstance(value, list):
            return [without_their_fields(each, False) for each in value]
        if not isinstance(value, dict):
            return value
        # Inside a list, an `id` is an item's own, even where it equals the cart's.
        hidden = carriers if top else carriers - {"id"}
        return {
            key: without_their_fields(each, top)
            for key, each in value.items()
            if isinstance(each, dict | list) or not (str(each) in long or (key in hidden and str(each) in texts))
        }

    return lambda data: cleared(without_their_fields(data), long)

"""The operations that a [store] mapping names, sent as their [apis.*] table says."""

from collections.abc import AsyncIterator
from typing import Any

from bot.domain.errors import SetupError
from bot.domain.incoming import User
from bot.storage.bookmarks import Bookmarks
from bot.tools.apis.bind import bind, filled_in, is_named, typed
from bot.tools.apis.call import items_of
from bot.tools.apis.connected import ConnectedApi
from bot.tools.apis.pages import Pager
from bot.tools.apis.policy import Policy, names_exactly, no_match
from bot.tools.apis.where import records_where
from bot.tools.tool import ToolError
from store_api.errors import RequestError
from store_api.openapi.shape import Shape
from store_api.response import Response
from store_api.shop.mapping import Call, Mapping
from store_api.shop.store import Refused
from store_api.shop.types import Customer

CATALOGUE = ("products", "read", "search")  # read once, for everyone
CART = ("quote", "place")


class MappedOperations:
    def __init__(self, api: ConnectedApi, mapping: Mapping, bookmarks: Bookmarks | None) -> None:
        self._api, self._bookmarks = api, bookmarks
        self._policies = {role: _policy(api, role, call) for role, call in mapping.calls.items()}
        place, order, orders = (self._policies.get(role) for role in ("place", "order", "orders"))
        self.repeats_safely = bool(place and place.idempotent)
        self.knows_customers = bool(order and order.knows_the_asker and not mapping.order.email)
        binding = f'bind the customer in [apis.{api.name}], as in bind = {{ customer_id = "{{user.key}}" }}'
        if order and not (self.knows_customers or mapping.order.email):
            raise SetupError(f"store.order: anyone could read any order. Set email to the owner's field, or {binding}.")
        if orders and not (self.knows_customers and orders.knows_the_asker):
            raise SetupError(f"store.orders: this needs a store.order with no email. For both operations, {binding}.")
        if place and not place.knows_the_asker:
            raise SetupError(f"store.place: the store would not know whose order it is. To tell it, {binding}.")
        if place and place is self._policies.get("quote"):
            raise SetupError("store.quote: this operation places orders. Name one that changes nothing.")

    async def send(self, role: str, arguments: dict[str, Any], customer: Customer | None = None, key: str = "") -> Any:
        return self._allowed(role, await self._exchange(role, self._fitted(role, arguments), customer, key))

    async def pages(self, role: str, arguments: dict[str, Any], customer: Customer | None = None) -> AsyncIterator[Any]:
        policy, given = self._policies[role], self._fitted(role, arguments)
        pager = Pager(policy.free)
        arguments = pager.largest_page() | given
        try:
            response = await self._exchange(role, arguments, customer)
        except RequestError as error:
            if arguments == given or error.status not in (400, 422):
                raise
            response = await self._exchange(role, arguments := given, customer)  # it refuses pages of that size
        earlier, last = 0, None
        # A store that ignores the paging argument sends the same items again.
        while (items := items_of(response.data)) != last:
            yield self._allowed(role, response)
            more, following = pager.after(arguments, response, earlier, walking=True)
            if more and following is None:
                raise RequestError(f"{policy.operation.label} has more pages, and no argument that asks for them.")
            if following is None:
                return
            arguments, earlier, last = following, earlier + len(items), items
            try:
                response = await self._exchange(role, arguments, customer)
            except RequestError as error:
                if error.status == 404:  # as some stores answer past their last page
                    return
                raise

    def _allowed(self, role: str, response: Response) -> Any:
        try:
            return records_where(response.data, self._policies[role].options.where if role not in CART else {})
        except ToolError as error:
            raise RequestError(str(error), status=404) from None

    def _fitted(self, role: str, arguments: dict[str, Any]) -> dict[str, Any]:
        return {
            argument.name: _in_shape(value, argument.shape)
            for name, value in arguments.items()
            for argument in self._policies[role].free
            if is_named(argument, name) and value is not None
        }

    async def _exchange(
        self, role: str, arguments: dict[str, Any], customer: Customer | None, key: str = ""
    ) -> Response:
        policy = self._policies[role]
        user = User(customer.id, name=customer.name, email=customer.email) if customer else User("")
        user_key = self._api.key_of(customer.id) if customer else ""
        try:
            arguments = bind(arguments, policy.bound, user, user_key)
            headers = filled_in(policy.headers, user, user_key) if customer else {}
        except ToolError as error:
            raise Refused(str(error)) from None
        try:
            return await self._api.client.send(
                policy.operation, arguments, headers, idempotency_key=key, write=role == "place"
            )
        finally:
            if role == "place" and self._bookmarks:
                await self._api.forget_reads(self._bookmarks)


def _policy(api: ConnectedApi, role: str, call: Call) -> Policy:
    where, every = f"store.{role}", api.policies.values()
    policy = next((each for each in every if names_exactly([call.operation], each.operation)), None)
    if policy is None:
        known = [name for each in every for name in (each.operation.name, each.operation.label)]
        raise no_match(f"{where}.operation", call.operation, known)
    label = policy.operation.label
    if policy.login or policy.keeps or policy.options.owner:
        raise SetupError(f"{where}: a mapping cannot use login, keep or owner. Take {label} out of those.")
    if policy.options.fields is not None:
        raise SetupError(f"{where}: customers see only what the mapping names. Remove the fields of {label}.")
    if role in CATALOGUE and any(each.personal for each in policy.bound):
        raise SetupError(f"{where}: the catalogue is the same for everyone. Bind no user on {label}.")
    if role not in CART and policy.write:
        raise SetupError(f"{where}: {label} is a write. If it changes nothing, set write = false in its table.")
    for name in call.arguments:
        if not any(is_named(each, name) for each in policy.free):
            raise no_match(f"{where}.arguments", name, [each.wire_name for each in policy.free])
    for argument in policy.free:
        if argument.required and not any(is_named(argument, name) for name in call.arguments):
            raise SetupError(f"{where}: {label} needs {argument.wire_name}. Add it to {where}.arguments.")
    return policy


def _in_shape(value: Any, shape: Shape | None) -> Any:
    """With no nulls, and with ids as numbers where the document wants numbers."""
    if isinstance(value, dict):
        fields = shape.fields if shape else {}
        return {name: _in_shape(each, fields.get(name)) for name, each in value.items() if each is not None}
    if isinstance(value, list):
        return [_in_shape(each, shape.items if shape else None) for each in value]
    return typed(value, shape) if shape else value

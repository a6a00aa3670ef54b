"""For `scoopsie doctor`: is a store there, and does it take the operator's credentials? Nothing is written."""

from dataclasses import replace
from typing import Any

from bot.domain.incoming import User
from bot.tools.apis.bind import bind
from bot.tools.apis.connected import ConnectedApi
from bot.tools.apis.policy import Policy
from store_api.errors import RequestError

TRIES = 3


def needs_nobody(policy: Policy) -> bool:
    """Whether it is a read that can be made with no user and no argument."""
    return policy.is_plain_read and not any(each.required for each in policy.free)


async def read(store: ConnectedApi, policy: Policy, given: dict[str, Any] | None = None) -> Any:
    arguments = bind(given or {}, policy.bound, User(""))
    return (await store.client.send(policy.operation, arguments, write=False, retry=False)).data


async def check(store: ConnectedApi) -> tuple[bool, str]:
    where, policies = f"apis.{store.name}", list(store.policies.values())
    if not any(policy.operation.server for policy in policies):
        return False, f"{where}: the document names no operation with a server. Check spec, and set base_url."
    reads = sorted(
        filter(needs_nobody, policies),
        key=lambda each: (not each.public, not any(each.operation.security), len(each.operation.path)),
    )
    fault = ""
    for policy in reads[:TRIES]:
        try:
            await read(store, policy)
        except RequestError as error:
            if error.status in (403, 404) and not policy.public and any(each.public for each in policies):
                continue  # a credential made for the bot may reach no further than its customers do
            fault = fault or f"{where}: {policy.operation.label}: {_explained(error)}"
            if error.status in (0, 401):
                break
        else:
            return True, f"{where}: {policy.operation.label} answers."
    if fault:
        return False, fault
    home = replace(policies[0].operation, method="GET", path="/", arguments=(), body_type="", body_required=False)
    try:
        await store.client.send(home, {}, retry=False)
    except RequestError as error:
        if not error.status:
            return False, f"{where}: {error} Check base_url and auth."
    return True, f"{where}: the server answers. No public read works without arguments, so credentials are unproven."


def _explained(error: RequestError) -> str:
    """The store's own words come first, since they often name the very header or argument that is missing."""
    if error.status in (0, 404, 405):
        fix = "Check base_url."
    elif error.status in (401, 403):
        fix = "Check auth and headers."
    elif error.status == 429 or error.status >= 500:
        fix = "Try again, and if it goes on, look at the store's log."
    else:
        fix = "Send what it asks for with headers, auth or bind."
    return f"{error} {fix}"

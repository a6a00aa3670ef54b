"""For `scoopsie doctor`: does a public read give customers other people's details, or what is not published?"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from bot.tools.apis.call import released
from bot.tools.apis.check import read
from bot.tools.apis.connected import ConnectedApi
from bot.tools.apis.policy import Policy
from bot.tools.apis.where import records_where
from bot.tools.tool import ToolError
from store_api.errors import RequestError
from store_api.openapi import exposure
from store_api.openapi.exposure import Fields
from store_api.openapi.operation import Operation

IDS_TRIED, NAMES_SHOWN = 5, 4


async def leaks(store: ConnectedApi) -> list[str]:
    """Each read is judged by its real replies or, where none can be had, by the document."""
    policies = list(store.policies.values())
    operations = [each.operation for each in policies]
    found = []
    for policy in policies:
        if not policy.public or policy.write or policy.login or policy.knows_the_asker:
            continue
        listing = exposure.listing_above(policy.operation, operations)
        replies = await _replies(store, policy, store.policies[listing.name] if listing else None)
        faults = [*_details(policy, replies), *_drafts(policy, replies, listing)]
        found += [f"apis.{store.name}: {policy.operation.label} {fault}" for fault in faults]
    return found


def _details(policy: Policy, replies: list[Any]) -> Iterator[str]:
    operation, listed = policy.operation, policy.options.fields
    seen = exposure.seen_in([released(each, policy) for each in replies])
    fields = {name: values for name, values in seen.items() if any(each and isinstance(each, str) for each in values)}
    if exposure.is_somebodys(operation) or not exposure.seen_in(replies):  # a few orders may well have blanks
        fields = _documented(policy) | fields
    details = [name for name, values in fields.items() if exposure.is_personal_detail(operation, name, values)]
    # An address that could be anybody's, such as a clinic's, is taken as meant once `fields` names it.
    details = [
        name for name in details if exposure.is_of_a_person(operation, name) or not _is_listed(name, listed or ())
    ]
    if exposure.is_somebodys(operation) and (details or listed is None):
        shown = f" ({_some(details)})" if details else ""
        yield f"gives anyone other people's records{shown}. Give it an owner check, bind the customer, or close it."
    elif details:
        yield f"gives anyone people's details ({_some(details)}). Set `fields` to what customers may see, or close it."


def _documented(policy: Policy) -> Fields:
    shapes, listed = exposure.documented(policy.operation.response), policy.options.fields
    names = [name for name, shape in shapes.items() if shape.type != "boolean" and not shape.members]
    return {name: [] for name in names if listed is None or any(_is_listed(each, listed) for each in _parents(name))}


def _parents(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[:depth]) for depth in range(1, len(parts) + 1)]


def _is_listed(name: str, listed: tuple[str, ...]) -> bool:
    """A name in `fields` may leave out the wrapper."""
    return name in listed or name.partition(".")[2] in listed


def _drafts(policy: Policy, replies: list[Any], listing: Operation | None) -> Iterator[str]:
    operation, settled = policy.operation, policy.options.where
    seen = exposure.seen_in(replies)
    for name, value in _unpublished(seen):
        if name not in settled:
            yield f'gives anyone what is not published: {name} is {value}. Set `where = {{ "{name}" = VALUE }}` on it.'
            return
    # The shop may hold no draft today, but its listing shows that it would hand one over.
    if settled or exposure.is_somebodys(operation):
        return
    if status := next(filter(exposure.asks_for_drafts, policy.free), None):
        yield f"lets anyone ask for what is not published. Set `bind = {{ {status.wire_name} = VALUE }}` on it."
    elif listing and any(map(exposure.asks_for_drafts, listing.arguments)):
        if not exposure.is_under_a_record(operation):
            yield "gives what is not published to anyone who guesses an id. Set `where` on it, or close it."
        elif policy.options.fields is None:
            yield "answers for unpublished records too. Close it, or set `fields` to what may be seen of those."


def _unpublished(seen: Fields) -> Iterator[tuple[str, Any]]:
    for name, values in seen.items():
        if exposure.is_of_the_record(name, seen):
            yield from ((name, value) for value in values if exposure.marks_unpublished(name, value))


async def _replies(store: ConnectedApi, policy: Policy, listing: Policy | None) -> list[Any]:
    """A read that needs an id is tried with some from the listing above it."""
    required = [each for each in policy.free if each.required]
    tries: list[dict[str, Any]] = [] if required else [{}]
    if listing and len(required) == 1 and required[0].location == "path":
        seen = exposure.seen_in(await _read(store, listing, {}))
        ids = next((values for name, values in seen.items() if _is_its_id(name, seen)), [])
        tries = [{required[0].name: each} for each in ids[:IDS_TRIED]]
    replies = []
    for arguments in tries:
        with suppress(ToolError):  # `where` kept it back
            replies.append(records_where(await _read(store, policy, arguments), policy.options.where))
    return replies


def _is_its_id(name: str, seen: Fields) -> bool:
    return exposure.last_words(name) == "id" and exposure.is_of_the_record(name, seen)


async def _read(store: ConnectedApi, policy: Policy, arguments: dict[str, Any]) -> Any:
    if not policy.is_plain_read:
        return []
    try:
        return await read(store, policy, arguments)
    except RequestError:
        return []


def _some(names: list[str]) -> str:
    return ", ".join(names[:NAMES_SHOWN]) + (" and more" if names[NAMES_SHOWN:] else "")

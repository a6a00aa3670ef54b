"""The settings that keep drafts and other people's details out of an operation that `init` opens."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from store_api.names import spelt_out
from store_api.openapi import exposure
from store_api.openapi.operation import Argument, Operation
from store_api.openapi.sensitive import is_private
from store_api.openapi.shape import Shape

IDENTITY = re.compile(r"(customer|user|account|member|buyer)( id)?")
BACK_OFFICE_PATH = re.compile(r"\b(admin|coupon|report|setting|webhook|system|gateway|log|refund|api key)s?\b")
BACK_OFFICE_FIELD = re.compile(
    r"meta ?data|downloads|purchase note|total sales|(unit )?cost|order key|.*(avatar|user agent).*"
)
CHOOSES_FIELDS = re.compile(r"context|fields?|select|expand|embed|with deleted")
SEARCHES = re.compile(r"q|query|search|filter|reviewer( exclude)?|author")
DEEPEST = 3


@dataclass
class Narrowing:
    settings: dict[str, Any] = field(default_factory=dict)  # of the operation's table
    effects: list[str] = field(default_factory=list)  # those settings, in words
    closed: str = ""  # why no setting makes it safe
    knows_the_asker: bool = False


def narrowing(operation: Operation, operations: list[Operation], is_named: bool) -> Narrowing:
    """`is_named` is false when only a glob asked for it."""
    found = Narrowing()
    if not is_named and BACK_OFFICE_PATH.search(spelt_out(operation.path)):
        return Narrowing(closed="it looks like the back office. Name it in full to open it")
    if operation.is_read and exposure.is_somebodys(operation):
        if not (_check_owner(found, operation) or _bind_identity(found, operation)):
            return Narrowing(closed="nothing shows whose record it is. It needs `owner`, `bind`, `keep` or `login`")
    elif operation.is_read:
        listing = exposure.listing_above(operation, operations)
        if listing and exposure.is_under_a_record(operation) and any(map(exposure.asks_for_drafts, listing.arguments)):
            return Narrowing(closed=f"it would answer for the unpublished records of {listing.path} too")
        _keep_published(found, operation)
    else:
        if not (_bind_identity(found, operation) or is_named) and exposure.is_somebodys(operation):
            return Narrowing(closed="it could change anyone's record. Name it in full to open it")
        return found
    _keep_fields(found, operation)
    if found.settings:
        _limit_arguments(found, operation)
    return found


def _check_owner(found: Narrowing, operation: Operation) -> bool:
    shapes = exposure.documented(operation.response)
    emails = (name for name in shapes if exposure.EMAIL.fullmatch(exposure.last_words(name)))
    if not (email := next((name for name in emails if shapes[name].type != "boolean"), "")):
        return False
    owner = {"field": email, "equals": "{user.email}"}
    wrapper, _, inside = email.partition(".")
    if inside and shapes[wrapper].items and "id" not in shapes:
        owner["field"] = inside  # a list's items are checked one by one
    elif operation.path.rstrip("/").endswith("}") and not operation.response.items:
        owner["ask"] = "email"  # on a list, knowing someone's email would be enough
    found.settings["owner"] = owner
    found.effects.append("only for its owner")
    found.knows_the_asker = True
    return True


def _bind_identity(found: Narrowing, operation: Operation) -> bool:
    names = [each.wire_name for each in operation.arguments if is_identity(each) and each.shape.type == "string"]
    if not names:
        return False
    found.settings["bind"] = dict.fromkeys(names, "{user.key}")
    found.effects.append("only as the customer who asks")
    found.knows_the_asker = True
    return True


def is_identity(argument: Argument) -> bool:
    return bool(IDENTITY.fullmatch(spelt_out(argument.wire_name)))


def _keep_published(found: Narrowing, operation: Operation) -> None:
    shapes = exposure.documented(operation.response)
    own = {name: shape for name, shape in shapes.items() if exposure.is_of_the_record(name, shapes)}
    where = {name: allowed for name, shape in own.items() if (allowed := _published(name, shape)) is not None}
    bind = {}
    for argument in filter(exposure.asks_for_drafts, operation.arguments):
        if on_sale := [each for each in exposure.choices(argument.shape) if str(each).lower() in exposure.ON_SALE]:
            bind[argument.wire_name] = on_sale[0]
    if where or bind:
        found.settings |= {key: table for key, table in {"bind": bind, "where": where}.items() if table}
        found.effects.append("only what is published")


def _published(name: str, shape: Shape) -> Any:
    """The values of this field that a published record has. None if it does not tell."""
    last, choices = exposure.last_words(name), exposure.choices(shape)
    if shape.members:
        return None
    if re.fullmatch(exposure.STATUS, last):
        is_free_text = shape.type == "string" and not choices and last != "state"  # which may be Texas
        return {"not": list(exposure.UNPUBLISHED)} if is_free_text else exposure.published_among(choices)
    if re.fullmatch(exposure.SHOWS, last):
        return True
    return False if re.fullmatch(exposure.HIDES, last) else None


def _keep_fields(found: Narrowing, operation: Operation) -> None:
    if withheld := _first_withheld(operation, operation.response, ""):
        found.settings["fields"] = list(_kept(operation, operation.response, ""))
        found.effects.append(f"without fields such as {withheld}")


def _kept(operation: Operation, shape: Shape, prefix: str) -> Iterator[str]:
    for key, member in shape.members.items():
        name = prefix + key
        if "." in key or "${" in key or _is_withheld(operation, name, member):  # settings cannot spell the first two
            continue
        if not _first_withheld(operation, member, f"{name}."):
            yield name
        elif name.count(".") + 1 < DEEPEST:
            yield from _kept(operation, member, f"{name}.")


def _first_withheld(operation: Operation, shape: Shape, prefix: str) -> str:
    for name, member in exposure.documented(shape).items():
        if _is_withheld(operation, prefix + name, member):
            return prefix + name
    return ""


def _is_withheld(operation: Operation, name: str, shape: Shape) -> bool:
    last = exposure.last_words(name)
    if shape.type == "boolean" or (exposure.CONTACT.fullmatch(last) and exposure.is_of_a_place(operation, name)):
        return False
    is_detail = not shape.members and exposure.is_personal_detail(operation, name, [])
    return is_detail or is_private(last) or bool(BACK_OFFICE_FIELD.fullmatch(last))


def _limit_arguments(found: Narrowing, operation: Operation) -> None:
    """Searching by a withheld field would tell its value, and leaving a field out would get around `where`."""
    shapes = exposure.documented(operation.response)
    details = [name for name in shapes if exposure.is_personal_detail(operation, name, [])]
    if not exposure.is_of_a_person(operation, ""):  # a search of products does not look into their reviews
        details = [name for name in details if exposure.is_of_the_record(name, shapes)]

    def is_safe(name: str) -> bool:
        is_revealing = is_private(name) or (details and SEARCHES.fullmatch(spelt_out(name)))
        return not (is_revealing or CHOOSES_FIELDS.fullmatch(spelt_out(name)))

    bound = found.settings.get("bind", ())
    optional = [each for each in operation.arguments if not each.required and each.wire_name not in bound]
    if not all(is_safe(each.wire_name) for each in optional):
        found.settings["offer"] = [each.name for each in optional if is_safe(each.wire_name)]

"""Tell from names and values what a read would show that is not for everyone: people's details, and drafts."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any

from store_api.names import spelt_out
from store_api.openapi.operation import Argument, Operation
from store_api.openapi.shape import Shape

Fields = dict[str, list[Any]]  # by dotted name: the values that a reply holds, or that the document allows

DEEPEST, MOST_FIELDS = 4, 2_000

STATUS = r"(product |post |review |publication |publish |moderation )?(status|state)|(catalog )?visibility"
SHOWS = r"(is )?(active|visible|published|enabled|public|listed|live|approved)|published (at|on)"
HIDES = r"(is )?(hidden|draft|archived|deleted|private|disabled|discontinued|unlisted|internal)( at)?"
ON_SALE = ("active", "publish", "published", "live", "public", "visible", "catalog", "available", "enabled", "approved")
UNPUBLISHED = (
    "draft",
    "unpublished",
    "private",
    "hidden",
    "unlisted",
    "archived",
    "deleted",
    "trash",
    "spam",
    "unapproved",
    "inactive",
    "disabled",
)
NOT_YET = ("pending", "future", "scheduled", "hold", "proposed", "rejected")  # unpublished only beside those above

OWNED = r"(order|customer|user|account|member|buyer|client|invoice|booking|reservation|appointment|payment|ticket)s?"
OWNED_PATH = re.compile(  # with each id written as {}
    rf"(^|/)({OWNED}( json|/search|/list)?($|/\{{\}})|(cart|basket)s?/\{{\}}|(me|my|mine)($|/))"
)
PERSON = re.compile(rf"\b({OWNED}|me|review(er)?s?|comments?|billing|recipient|guest|shipping address)\b")
PLACE = re.compile(
    r"\b(store|shop|location|branch|outlet|restaurant|venue|office|contact|support|about|info|brand|seller)(e?s)?\b"
)
EMAIL = re.compile(r"(.* )?e ?mail( address)?")
CONTACT = re.compile(
    rf"{EMAIL.pattern}|(.* )?((tele)?phone( number)?|address( ?\d| line ?\d?)?|street|post(al )?code|zip code)|mobile"
)
PRIVATE = re.compile(r"(.* )?(birth ?(day|date)|date of birth|dob|ssn|iban|password( hash)?)")
NAME = re.compile(r"(first|last|full|given|family) ?name|surname|(customer|buyer|guest)( name| id)?")
AN_EMAIL = re.compile(r"[^@\s/]{1,64}@[\w-]{1,63}(\.[\w-]{1,63}){0,5}\.[A-Za-z]{2,24}")


@cache
def documented(response: Shape) -> dict[str, Shape]:
    return dict(islice(response.walk(DEEPEST), MOST_FIELDS))


def seen_in(data: Any) -> Fields:
    fields: Fields = {}
    for name, value in _leaves(data, ""):
        fields.setdefault(name, []).append(value)
    return fields


def _leaves(value: Any, name: str) -> Iterator[tuple[str, Any]]:
    if isinstance(value, list):
        for each in value:
            yield from _leaves(each, name)
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from _leaves(each, f"{name}.{key}" if name else key)
    else:
        yield name, value


def choices(shape: Shape) -> list[Any]:
    return list((shape.items or shape).keywords.get("enum", ()))


def last_words(name: str) -> str:
    return spelt_out(name.rpartition(".")[2])


def is_somebodys(operation: Operation) -> bool:
    """Whether its path names records that belong to one person each, or something under one."""
    path = "/".join("{}" if "{" in part else spelt_out(part) for part in operation.path.strip("/").split("/"))
    return bool(OWNED_PATH.search(path))


def is_of_a_person(operation: Operation, name: str) -> bool:
    return is_somebodys(operation) or bool(PERSON.search(_subject(operation, name)))


def is_of_a_place(operation: Operation, name: str) -> bool:
    """A branch's address and phone number are there to be told."""
    return bool(PLACE.search(_subject(operation, name))) and not is_of_a_person(operation, name)


def _subject(operation: Operation, name: str) -> str:
    named = [part for part in operation.path.split("/") if part and "{" not in part]
    return spelt_out(" ".join([*named[-1:], name]))


def is_personal_detail(operation: Operation, name: str, values: list[Any]) -> bool:
    last = last_words(name)
    if CONTACT.fullmatch(last) or any(isinstance(each, str) and AN_EMAIL.fullmatch(each) for each in values):
        return not is_of_a_place(operation, name)
    return bool(PRIVATE.fullmatch(last) or (NAME.fullmatch(last) and is_of_a_person(operation, name)))


def is_of_the_record(name: str, names: Fields | dict[str, Shape]) -> bool:
    """A record's own field, in a wrapper or not. What stands below something with an id is only a part of that."""
    parents = name.replace("data.attributes.", "data.").split(".")[:-1]  # JSON:API keeps fields apart from the id
    above = (".".join([*parents[:depth], "id"]) for depth in range(len(parents)))
    return len(parents) <= 2 and not any(each in names for each in above)


def is_set(flag: Any) -> bool:
    return bool(flag) and str(flag).lower() not in ("0", "false", "no")


def marks_unpublished(name: str, value: Any) -> bool:
    last = last_words(name)
    if isinstance(value, dict | list):
        return False
    if re.fullmatch(STATUS, last):
        return str(value).lower() in UNPUBLISHED
    if re.fullmatch(SHOWS, last):
        return not is_set(value) and (value is not None or last.startswith("published "))
    return is_set(value) and bool(re.fullmatch(HIDES, last))


def published_among(values: list[Any]) -> list[Any] | None:
    """None unless some of these statuses mean unpublished."""
    if not any(str(each).lower() in UNPUBLISHED for each in values):
        return None
    return [each for each in values if isinstance(each, str) and each.lower() not in UNPUBLISHED + NOT_YET]


def asks_for_drafts(argument: Argument) -> bool:
    is_status = re.fullmatch(STATUS, spelt_out(argument.wire_name))
    return bool(is_status) and published_among(choices(argument.shape)) is not None


def listing_above(operation: Operation, operations: list[Operation]) -> Operation | None:
    """GET /products, for GET /products/{id} and all that is under it."""
    start, has_id, _ = operation.path.partition("/{")
    listings = (each for each in operations if each.method == "GET" and each.path.rstrip("/") == start)
    return next(listings, None) if has_id else None


def is_under_a_record(operation: Operation) -> bool:
    return "}/" in operation.path.rstrip("/")

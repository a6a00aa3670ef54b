"""Show an API's operations, ask which customers may use, and make a commented config."""

import glob
import os
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path

from adapters.cli.init_mapping import proposed_mapping
from adapters.cli.init_text import ask, plain, quoted
from bot.domain.errors import SetupError
from bot.tools.tool import matches
from store_api.errors import DocumentError
from store_api.openapi.load import load_api
from store_api.openapi.operation import Api, Operation
from store_api.openapi.sensitive import is_private, words
from store_api.openapi.shape import Shape
from store_api.shop.mapping import CURRENCY_CODE
from store_api.transfer import is_url, is_usable

FIELDS_READ, FIELDS_SHOWN = 500, 4
IDENTITY = re.compile(r"(customer|user|account|member|buyer)( id)?")
PRIVATE_PATH = re.compile(r"\b(me|my|admin|user|customer|account|order|cart|payment|invoice|coupon|report|setting)s?\b")
QUESTION = """
Which may customers use? Give numbers, ranges, names or globs, with commas between: 1, 4-6, GET /products*
The flags are guessed from names, so an operation with none may still be private. Enter alone opens nothing.
> """
OPENING = """\
# Scoopsie's settings. docs/connect-your-store.md and docs/settings.md have every key.
# Secrets go in the environment or in .env, and are written here as ${NAME}.

[persona]
name = "Scoopsie"
description = "the assistant of an online store"
# facts = ["We are open from 9:00 to 17:00."]

# With no [model], Scoopsie uses OpenAI if OPENAI_API_KEY is set, and otherwise answers directly.
"""


async def config_for_api(spec: str, path: Path, asks: bool, public: list[str], base_url: str, currency: str) -> str:
    if currency and not CURRENCY_CODE.fullmatch(currency := currency.upper()):
        raise SetupError("--currency takes a code of three letters, such as USD.")
    try:
        api = await load_api(spec, base_url)
    except DocumentError as error:
        raise SetupError(str(error)) from None
    operations = api.operations
    if unknown := _unmatched(public, operations):
        raise SetupError(f"--public {unknown} matches no operation. Give an operationId or METHOD /path.")
    print(plain(f"{api.title or 'The API'}: {len(operations)} operations"))
    for number, operation in enumerate(operations, 1):
        print(f"{number:>4}  {plain(operation.label)}  {_note(operation)}".rstrip())
    for warning in api.warnings:
        print(plain(warning), file=sys.stderr)

    while asks and not is_usable(base_url) and not all(operation.server for operation in operations):
        base_url = ask("The API's address, such as https://shop.example.com/api: ")
    while asks and operations and not public:
        chosen = _chosen(ask(QUESTION), operations)
        if not (unknown := _unmatched(chosen, operations)):
            public = chosen
            break
        print(f"{unknown} matches no operation.")
    opened = [operation for operation in operations if matches(public, operation.name, operation)]
    print(f"\nCustomers may use {len(opened)} of {len(operations)}. To change that, edit `public`.")
    for operation in filter(_flags, opened):
        print(f"  Check {plain(operation.label)}: {'; '.join(_flags(operation))}")
    if not is_url(spec):
        nearby = os.path.relpath(Path(spec).resolve(), path.resolve().parent)
        spec = str(Path(spec).resolve()) if nearby.startswith("..") else f"./{Path(nearby).as_posix()}"
    table = list(_table(api, spec, base_url, public, opened))
    if is_usable(base_url):  # it may have been typed since the document was read
        api = replace(api, operations=tuple(replace(operation, server=base_url) for operation in operations))
    mapping = await proposed_mapping(api, currency)
    return OPENING + "\n".join([*table, *mapping]) + "\n"


def _chosen(answer: str, operations: Sequence[Operation]) -> list[str]:
    """A glob stays a glob, since `bind` treats an operation that is named by itself as meant."""
    chosen: list[str] = []
    for part in filter(None, map(str.strip, re.split(r",|(?<=\d)\s+(?=\d)", answer))):
        span = re.fullmatch(r"(\d{1,6})(?:\s*-\s*(\d{1,6}))?", part)
        if span and 1 <= int(span[1]) <= (last := int(span[2] or span[1])) <= len(operations):
            chosen += map(_glob, operations[int(span[1]) - 1 : last])
        else:
            chosen.append(part)
    return list(dict.fromkeys(chosen))


def _unmatched(globs: list[str], operations: Sequence[Operation]) -> str:
    return next((each for each in globs if not any(matches([each], one.name, one) for one in operations)), "")


def _flags(operation: Operation) -> list[str]:
    flags = [] if operation.is_read else ["write"]
    if any(argument.secret and argument.location != "header" for argument in operation.arguments):
        flags.append("takes a secret, which chat never asks for")
    if private := _private_fields(operation.response):
        more = f" and {len(private) - FIELDS_SHOWN} more" if len(private) > FIELDS_SHOWN else ""
        flags.append(plain(f"sensitive fields: {', '.join(private[:FIELDS_SHOWN])}{more}"))
    elif PRIVATE_PATH.search(words(operation.path)):
        flags.append("may be private")
    return flags


@cache
def _private_fields(response: Shape) -> list[str]:
    """The outermost ones: `billing` covers `billing.phone`."""
    found: list[str] = []
    for field, shape in islice(response.walk(depth=4), FIELDS_READ):
        is_covered = any(field.startswith(f"{outer}.") for outer in found)
        if not is_covered and is_private(field.rpartition(".")[2]) and shape.type != "boolean":
            found.append(field)
    return found


def _note(operation: Operation) -> str:
    flags = "; ".join(_flags(operation))
    return " ".join(filter(None, [plain(operation.summary)[:60], flags and f"[{flags}]"]))


def _table(api: Api, spec: str, base_url: str, public: list[str], opened: list[Operation]) -> Iterator[str]:
    yield f"\n[apis.shop] # {plain(api.title)[:80] or 'Your store'}"
    yield f"spec = {quoted(spec)}"
    if base_url:
        yield f"base_url = {quoted(base_url)}"
    else:
        server = next((operation.server for operation in api.operations if operation.server), "")
        yield "# Requests go to this address. To change it, set:" if server else "# The document names no server. Set:"
        yield f"# base_url = {quoted(server or 'https://shop.example.com/api')}"
    yield "\n# The credential that every call carries. Give it no more rights than the bot needs."
    yield from (f"# {line}" for line in dict.fromkeys(_credentials(api)))
    names = (argument.wire_name for operation in api.operations for argument in operation.arguments)
    if identity := next((name for name in names if IDENTITY.fullmatch(words(name))), ""):
        yield "\n# If the store knows customers by their chat id, bind it, so that nobody acts for another:"
        yield f'# bind = {{ {quoted(identity)} = "{{user.id}}" }}'
    yield "\n# Customers reach only these, and confirm each write. Take the # off a line to open its operation."
    yield "public = ["
    notes = {_glob(operation): _note(operation) for operation in api.operations}
    closed = [_glob(operation) for operation in api.operations if operation not in opened]
    for prefix, each in [*(("", each) for each in public), *(("# ", each) for each in closed)]:
        yield f"    {prefix}{quoted(each)}," + (f" # {notes[each]}" if notes.get(each) else "")
    yield "]"
    for operation in opened:
        if private := {field.partition(".")[0] for field in _private_fields(operation.response)}:
            kept = ", ".join(quoted(name) for name in operation.response.members if name not in private)
            yield "\n# This returns sensitive fields. List the ones to keep, and all others are dropped:"
            yield f"# [apis.shop.operations.{quoted(_glob(operation))}]\n# fields = [{kept}]"


def _credentials(api: Api) -> Iterator[str]:
    for scheme in api.schemes.values():
        if scheme.client_token_url:
            yield 'auth = { client_id = "${SHOP_CLIENT_ID}", client_secret = "${SHOP_CLIENT_SECRET}" }'
        elif scheme.kind == "api key":
            yield 'auth = { api_key = "${SHOP_API_KEY}" }'
        elif scheme.kind == "basic":
            yield 'auth = { username = "${SHOP_USERNAME}", password = "${SHOP_PASSWORD}" }'
        else:
            yield 'auth = { token = "${SHOP_TOKEN}" }'
    if not api.schemes:
        yield 'headers = { Authorization = "Bearer ${SHOP_TOKEN}" }'


def _glob(operation: Operation) -> str:
    """It matches this operation alone, and holds no `${NAME}` that would be read from the environment."""
    return glob.escape(operation.label).replace("${", "[$]{")

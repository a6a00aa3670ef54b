"""Show an API's operations, ask which customers may use, and make a commented config."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path

from aiohttp import ClientError, ClientSession, ClientTimeout
from yarl import URL

from adapters.cli.init_mapping import PLACEHOLDER_HOST, SAMPLE_SECONDS, proposed_mapping
from adapters.cli.init_narrow import is_identity
from adapters.cli.init_public import Opening, exactly, narrowed
from adapters.cli.init_text import ask, plain, quoted, toml
from bot.domain.errors import SetupError
from bot.tools.tool import matches
from store_api.errors import DocumentError
from store_api.names import spelt_out
from store_api.openapi.load import load_api
from store_api.openapi.operation import Api, Argument, Operation, Style
from store_api.openapi.sensitive import is_private
from store_api.openapi.shape import Shape
from store_api.shop.mapping import CURRENCY_CODE
from store_api.transfer import is_url, is_usable

FIELDS_READ, FIELDS_SHOWN = 500, 4
PHP = re.compile(r"/wp-json\b|rest_route=|\.php\b|\bPHP|laravel_session")  # in an address or a header
PRIVATE_PATH = re.compile(r"\b(me|my|admin|user|customer|account|order|cart|payment|invoice|coupon|report|setting)s?\b")
QUESTION = """
Which may customers use? Give numbers, ranges, names or globs, with commas between: 1, 4-6, GET /products*
The flags are guessed from names, so an operation with none may still be private. Enter alone opens nothing.
> """
OPENING = """\
# Scoopsie's settings. docs/reference/apis.md and docs/reference/settings.md have every key.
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
    if is_usable(base_url):  # it may have been typed since the document was read
        api = replace(api, operations=tuple(replace(operation, server=base_url) for operation in operations))
    opening = narrowed(public, operations)
    print(f"\nCustomers may use {len(opening.opened)} of {len(operations)}. To change that, edit `public`.")
    for operation, found in opening.narrowings.items():
        if found.closed:
            print(" ", plain(f"Left closed: {operation.label}: {found.closed}."))
        elif found.effects:
            print(" ", plain(f"{operation.label}: {'; '.join(found.effects)}"))
        elif flags := _flags(operation):
            print(" ", plain(f"Check {operation.label}: {'; '.join(flags)}"))
    if not is_url(spec):
        nearby = os.path.relpath(Path(spec).resolve(), path.resolve().parent)
        spec = str(Path(spec).resolve()) if nearby.startswith("..") else f"./{Path(nearby).as_posix()}"
    table = list(_table(api, spec, base_url, opening, await _runs_on_php(api)))
    mapping = await proposed_mapping(api, currency)
    return OPENING + "\n".join([*table, *mapping]) + "\n"


def _chosen(answer: str, operations: Sequence[Operation]) -> list[str]:
    """Turn numbers into operations' names. A glob stays a glob, since naming an operation in full opens more."""
    chosen: list[str] = []
    for part in filter(None, map(str.strip, re.split(r",|(?<=\d)\s+(?=\d)", answer))):
        span = re.fullmatch(r"(\d{1,6})(?:\s*-\s*(\d{1,6}))?", part)
        if span and 1 <= int(span[1]) <= (last := int(span[2] or span[1])) <= len(operations):
            chosen += map(exactly, operations[int(span[1]) - 1 : last])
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
    elif PRIVATE_PATH.search(spelt_out(operation.path)):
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


def _table(api: Api, spec: str, base_url: str, opening: Opening, is_php: bool) -> Iterator[str]:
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
    if is_php:
        yield '\n# PHP reads a list only as ids[]=1&ids[]=2.\nstyles = { "*" = "brackets" }'
    arguments = (argument for operation in api.operations for argument in operation.arguments)
    if identity := next((argument.wire_name for argument in arguments if is_identity(argument)), ""):
        yield "\n# If the store takes any text as a customer's id, bind it, so that nobody acts for another:"
        yield f'# bind = {{ {quoted(identity)} = "{{user.key}}" }}'
    yield "\n# Customers reach only these, and confirm each write. If you take a # off, run `scoopsie doctor`."
    yield "public = ["
    notes = {exactly(operation): _note(operation) for operation in api.operations}
    closed = [exactly(operation) for operation in api.operations if operation not in opening.opened]
    for prefix, each in [*(("", each) for each in opening.public), *(("# ", each) for each in closed)]:
        yield f"    {prefix}{quoted(each)}," + (f" # {notes[each]}" if notes.get(each) else "")
    yield "]"
    for operation in opening.opened:
        if (found := opening.narrowings[operation]).settings:
            yield f"\n# {plain('; '.join(found.effects))}"
            yield f"[apis.shop.operations.{quoted(exactly(operation))}]"
            yield from (f"{key} = {toml(value)}" for key, value in found.settings.items())


async def _runs_on_php(api: Api) -> bool:
    """PHP keeps only the last value of a repeated query key, and a PHP API's document seldom says so."""
    repeating = (each for each in api.operations if each.is_read and any(map(_is_repeated, each.arguments)))
    if not (operation := next(repeating, None)):
        return False
    if PHP.search(f"{operation.server}{operation.path}"):
        return True
    if not is_usable(operation.server) or PLACEHOLDER_HOST.search(URL(operation.server).host or ""):
        return False
    try:
        async with ClientSession(timeout=ClientTimeout(SAMPLE_SECONDS)) as http, http.head(operation.server) as answer:
            return bool(PHP.search(" ".join(answer.headers.values())))
    except (ClientError, TimeoutError):
        return False


def _is_repeated(argument: Argument) -> bool:
    is_list = argument.location == "query" and argument.shape.items and not argument.wire_name.endswith("[]")
    return bool(is_list) and argument.style == Style("form", explode=True)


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

"""All that the operator has said of each operation, and so who may call it."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from typing import Any

from bot.domain.errors import SetupError
from bot.settings.apis import ApiSettings, Keep, OperationSettings
from bot.tools.apis.bind import Bound, bindings, identifies, is_named, is_personal
from bot.tools.tool import matches, normal_glob
from store_api.openapi.corrections import EVERY_LIST, with_arguments, with_styles
from store_api.openapi.operation import Argument, Operation
from store_api.openapi.paths import PLACEHOLDER

log = logging.getLogger(__name__)

NAMES_SHOWN = 8


@dataclass(frozen=True)
class Policy:
    operation: Operation
    options: OperationSettings
    bound: list[Bound]
    headers: dict[str, str]  # the operator's, where they name the user
    keeps: dict[str, Keep]
    login: bool  # it acts with the user's linked account
    filled: frozenset[str]
    via: Operation | None  # the read that shows whose record this is, where that is another operation
    public: bool = False

    @property
    def write(self) -> bool:
        return not self.operation.is_read if self.options.write is None else self.options.write

    @property
    def idempotent(self) -> bool:
        return bool(self.operation.idempotency_header) if self.options.idempotent is None else self.options.idempotent

    @cached_property
    def free(self) -> list[Argument]:
        """The arguments that a caller may set."""
        offer = self.options.offer
        return [
            each
            for each in self.operation.arguments
            if not (each.name in self.filled or each.secret)
            and (offer is None or each.required or any(is_named(each, name) for name in offer))
        ]

    @property
    def personal(self) -> bool:
        return bool(
            self.login or self.keeps or self.headers or self.options.owner or any(b.personal for b in self.bound)
        )

    @property
    def is_plain_read(self) -> bool:
        """Whether it may be called with no user, and without anyone having asked for it."""
        return not (self.write or self.personal or self.options.hide or self.options.confirm)

    @property
    def knows_the_asker(self) -> bool:
        values = [*self.headers.values(), *(each.value for each in self.bound)]
        return bool(self.keeps or self.options.owner or any(map(identifies, values)))


def policies(name: str, settings: ApiSettings, operations: tuple[Operation, ...]) -> list[Policy]:
    where = f"apis.{name}"
    _check_globs(where, settings, operations)
    operations = tuple(_corrected(settings, operation) for operation in operations)
    found = [_policy(where, settings, operation, operations) for operation in operations]
    _check_names(f"{where}.bind", settings.bind, found)
    _check_names(f"{where}.styles", settings.styles.keys() - {EVERY_LIST}, found)
    for glob, options in settings.operations.items():
        named = [policy for policy in found if names([glob], policy.operation)]
        _check_names(f'{where}.operations."{glob}".bind', options.bind, named)
        _check_names(f'{where}.operations."{glob}".offer', options.offer or (), named)
        _check_names(f'{where}.operations."{glob}".styles', options.styles.keys() - {EVERY_LIST}, named)
    for kept, keep in settings.keep.items():
        named = [policy for policy in found if kept in policy.keeps]
        _check_names(f"{where}.keep.{kept}.argument", filter(None, [keep.argument]), named)
    return _opened(where, settings.public, found)


def names(globs: Iterable[str], operation: Operation) -> bool:
    return names_exactly(globs, operation) or matches(globs, operation.name, operation)


def names_exactly(globs: Iterable[str], operation: Operation) -> bool:
    own = (operation.name, operation.label, operation.operation_id)
    return any(glob and (glob in own or normal_glob(glob) in own) for glob in globs)


def _corrected(settings: ApiSettings, operation: Operation) -> Operation:
    options = _options(settings, operation)
    if settings.spec and options.arguments:
        operation = with_arguments(operation, options.arguments)
    return with_styles(operation, options.styles) if options.styles else operation


def _opened(where: str, public: tuple[str, ...], found: list[Policy]) -> list[Policy]:
    """Where identity is bound, a glob opens nothing through which one customer could reach another's things."""
    guarded = any(policy.knows_the_asker for policy in found)
    opened, held = [], []
    for policy in found:
        is_open = names(public, policy.operation) and not policy.options.hide
        takes_an_id = any(each.location == "path" for each in policy.free)
        is_risky = guarded and (policy.write or takes_an_id) and not (policy.knows_the_asker or policy.login)
        if is_open and is_risky and not names_exactly(public, policy.operation):
            is_open = False
            held.append(policy.operation.label)
        opened.append(replace(policy, public=is_open))
    if held:
        shown = ", ".join(held[:NAMES_SHOWN]) + (f" and {len(held) - NAMES_SHOWN} more" if held[NAMES_SHOWN:] else "")
        fix = "To open one, name it in full or give it an owner check"
        log.warning("%s.public: a glob does not open %s, since no identity is bound there. %s.", where, shown, fix)
    return opened


def _policy(where: str, settings: ApiSettings, operation: Operation, operations: tuple[Operation, ...]) -> Policy:
    options = _options(settings, operation)
    bound = bindings(operation, options.bind)
    keeps = {name: keep for name, keep in settings.keep.items() if names(keep.operations + keep.set_by, operation)}
    headers = {header.lower() for header in (*settings.headers, *(keep.header for keep in keeps.values()))}
    filled = {each.path[0] for each in bound if len(each.path) == 1} | {
        each.name
        for each in operation.arguments
        if (each.location == "header" and each.wire_name.lower() in headers)
        or any(is_named(each, keep.argument) for keep in keeps.values())
    }
    policy = Policy(
        operation=operation,
        options=options,
        bound=bound,
        headers={header: value for header, value in settings.headers.items() if is_personal(value)},
        keeps=keeps,
        login=bool(settings.login and names(settings.login.operations, operation)),
        filled=frozenset(filled),
        via=None,
    )
    where = f'{where}.operations."{operation.label}"'
    if options.always and policy.write:
        raise SetupError(f"{where}: a write cannot run on every turn. Remove always.")
    if options.owner and options.owner.ask and options.answer_in_public:
        raise SetupError(f"{where}: what owner.ask asks for is private. Remove answer_in_public.")
    return replace(policy, via=_via(where, policy, operations))


def _options(settings: ApiSettings, operation: Operation) -> OperationSettings:
    """A table that names the operation overrides those whose globs match it, and they override the API's."""
    tables = [
        (names_exactly([glob], operation), options)
        for glob, options in settings.operations.items()
        if names([glob], operation)
    ]
    merged: dict[str, Any] = {"idempotent": settings.idempotent, "cache_seconds": settings.cache_seconds}
    bind, styles = dict(settings.bind), dict(settings.styles)
    for _, options in sorted(tables, key=lambda table: table[0]):
        merged |= {key: getattr(options, key) for key in options.model_fields_set}
        bind |= options.bind
        styles |= options.styles
    return OperationSettings().model_copy(update=merged | {"bind": bind, "styles": styles})


def _via(where: str, policy: Policy, operations: tuple[Operation, ...]) -> Operation | None:
    """A write's own response comes too late to check, so the record is read first."""
    owner, operation = policy.options.owner, policy.operation
    if not owner or not (owner.via or policy.write):
        return None
    reads = [each for each in operations if each.is_read and "{" in each.path]
    if owner.via:
        reads = [each for each in reads if names_exactly([owner.via], each) and ids_for(each, operation)]
    else:
        reads = [each for each in reads if _is_under(operation, each)]
    if not reads:
        raise SetupError(
            f"{where}.owner: found no read that shows whose record this is. "
            'Set via to one that takes the same id in its path, such as "GET /orders/{id}".'
        )
    via = min(reads, key=lambda each: (-each.path.count("{"), len(each.path)))
    return None if via is operation and not policy.write else via


def ids_for(via: Operation, operation: Operation) -> dict[str, Argument]:
    """For each id in the path of `via`, the operation's argument that holds it. Empty unless all are there."""
    wanted = _slots(via)
    if _is_under(operation, via):
        return {each.name: own for each, own in zip(wanted, _slots(operation), strict=False)}
    own = {each.wire_name: each for each in reversed(operation.arguments)}
    found = {each.name: own[each.wire_name] for each in wanted if each.wire_name in own}
    return found if len(found) == len(wanted) else {}


def _slots(operation: Operation) -> list[Argument]:
    in_path = [each for each in operation.arguments if each.location == "path"]
    return sorted(in_path, key=lambda each: operation.path.find(f"{{{each.wire_name}}}"))


def _is_under(operation: Operation, other: Operation) -> bool:
    own, above = (PLACEHOLDER.sub("{}", each.path).rstrip("/") + "/" for each in (operation, other))
    return own.startswith(above)


def _check_globs(where: str, settings: ApiSettings, operations: tuple[Operation, ...]) -> None:
    lists: dict[str, Iterable[str]] = {"public": settings.public, "operations": settings.operations}
    lists |= {f"keep.{name}": keep.operations + keep.set_by for name, keep in settings.keep.items()}
    lists["login.operations"] = settings.login.operations if settings.login else ()
    for key, globs in lists.items():
        for glob in globs:
            if glob != "*" and not any(names([glob], operation) for operation in operations):
                raise no_match(
                    f"{where}.{key}", glob, (name for each in operations for name in (each.name, each.label))
                )


def _check_names(where: str, given: Iterable[str], among: list[Policy]) -> None:
    arguments = [each for policy in among for each in policy.operation.arguments]
    bound = {each.name for policy in among for each in policy.bound}
    for name in given:
        if name not in bound and not any(is_named(each, name) for each in arguments):
            raise no_match(where, name, (each.wire_name for each in arguments))


def no_match(where: str, name: str, known: Iterable[str]) -> SetupError:
    by_lower = {each.lower(): each for each in known}
    nearest = get_close_matches(name.lower(), by_lower, n=1, cutoff=0.4)
    fix = f'Did you mean "{by_lower[nearest[0]]}"?' if nearest else "Check it against the API's document."
    return SetupError(f'{where}: "{name}" matches nothing. {fix}')

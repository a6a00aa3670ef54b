"""What `init` opens of all that the operator asked for."""

import glob
from collections.abc import Sequence
from dataclasses import dataclass

from adapters.cli.init_narrow import Narrowing, narrowing
from bot.tools.apis.policy import names, names_exactly
from store_api.openapi.operation import Operation


@dataclass(frozen=True)
class Opening:
    public: list[str]  # as it is written in the config
    opened: list[Operation]
    narrowings: dict[Operation, Narrowing]  # of all that was asked for


def narrowed(asked: list[str], operations: Sequence[Operation]) -> Opening:
    wanted = [each for each in operations if names(asked, each)]
    named = [each for each in wanted if names_exactly(asked, each) or exactly(each) in asked]
    narrowings = {each: narrowing(each, list(operations), is_named=each in named) for each in wanted}
    # Once customers are told apart, a glob opens no write that ignores who asks, and no read by id: see policy.py.
    is_guarded = any(found.knows_the_asker for found in narrowings.values())
    is_spelt_out = is_guarded or any(found.closed for found in narrowings.values())
    for operation, found in narrowings.items():
        if is_spelt_out and not (operation.is_read or operation in named or found.knows_the_asker):
            narrowings[operation] = Narrowing(closed="it is a write. Name it in full to open it")
    opened = [operation for operation, found in narrowings.items() if not found.closed]
    return Opening([exactly(each) for each in opened] if is_spelt_out else asked, opened, narrowings)


def exactly(operation: Operation) -> str:
    """It matches this operation alone, and holds no `${NAME}` that would be read from the environment."""
    return glob.escape(operation.label).replace("${", "[$]{")

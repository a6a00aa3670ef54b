"""Run a model's JMESPath over a response. It may pick, filter, count and sum, and may not make data up."""

import re
from typing import Any

import jmespath
from jmespath.exceptions import JMESPathError, JMESPathTypeError
from jmespath.visitor import TreeInterpreter

from bot.domain.transcript import compact
from bot.tools.tool import ToolError

TESTS = {"contains", "starts_with", "ends_with"}
GROWING = {"multi_select_list", "multi_select_dict", "function_expression"}
GROWTH = 8  # times the response's size, for all that an expression builds


def select(expression: str, data: Any) -> Any:
    try:
        tree: Any = jmespath.compile(expression).parsed
        _check(tree)
        return _Metered(GROWTH * len(compact(data)) + 10_000).visit(tree, data)
    except JMESPathTypeError as error:
        wanted = " or ".join(error.expected_types)
        raise ToolError(f"_select: {error.function_name}() takes {wanted}; to_number() converts text.") from None
    except (JMESPathError, TypeError, ValueError, RecursionError) as error:
        raise ToolError(f"_select is not valid JMESPath here: {str(error)[:200]}") from None


def _check(node: dict[str, Any], in_test: bool = False) -> None:
    """Text of the model's own would come back looking like the store's, and a URL in a result is trusted."""
    kind, value = node["type"], node.get("value")
    function = value if kind == "function_expression" else None
    if function == "join" or (kind == "literal" and not in_test):
        raise ToolError("_select may hold a literal only in a comparison, and may not use join().")
    if kind == "key_val_pair" and not re.fullmatch(r"\w{1,40}", str(value)):
        raise ToolError("_select may name a key only with letters, digits and underscores.")
    for child in node["children"]:
        if isinstance(child, dict):
            _check(child, in_test or kind == "comparator" or function in TESTS)


class _Metered(TreeInterpreter):
    """`[@,@]|[@,@]|…` doubles with each step, so whatever builds a value pays for its parts."""

    def __init__(self, room: int) -> None:
        super().__init__()
        self._room, self._building = room, False

    def visit(self, node: Any, *values: Any, **options: Any) -> Any:
        is_part, self._building = self._building, node["type"] in GROWING
        result = super().visit(node, *values, **options)
        self._building = is_part
        if is_part and node["type"] != "expref":
            self._room -= len(compact(result))
        if self._room < 0:
            raise ToolError("_select builds too much. Ask for less.")
        summed = node["type"] == "function_expression" and isinstance(result, float)
        return round(result, 9) if summed else result  # 0.1 + 0.2 is 0.3

"""An operation as the operator says that it is, where its document is wrong."""

from collections.abc import Mapping
from dataclasses import replace

from store_api.media import FORM, JSON, MULTIPART, essence, is_json
from store_api.openapi.arguments import flattened, from_body, from_parameters
from store_api.openapi.endpoints import Arguments, described
from store_api.openapi.operation import Argument, Operation, Style
from store_api.openapi.shape import Shapes

EVERY_LIST = "*"
IN_THE_BODY = ("field", "body")
STYLES = {
    "repeat": Style("form"),
    "comma": Style("form", explode=False),
    "space": Style("spaceDelimited", explode=False),
    "pipe": Style("pipeDelimited", explode=False),
    "brackets": Style("deepObject"),
    "json": Style("json"),
}


def with_styles(operation: Operation, styles: Mapping[str, str]) -> Operation:
    """`styles` names one of STYLES for an argument, or for EVERY_LIST in the query or in a form."""

    def styled(argument: Argument) -> Argument:
        style = styles.get(argument.wire_name) or styles.get(argument.name)
        is_list = any(form.items for form in argument.shape.forms)
        if not style and is_list and argument.location in ("query", "field") and argument.style.name != "json":
            style = styles.get(EVERY_LIST)
        return replace(argument, style=STYLES[style]) if style else argument

    return replace(operation, arguments=tuple(map(styled, operation.arguments)))


def with_arguments(operation: Operation, arguments: Arguments) -> Operation:
    """A parameter is added, or replaces the one of its name. Fields of the body replace the whole body."""
    parameters = [each for each in operation.arguments if each.location not in IN_THE_BODY]
    fields = [each for each in operation.arguments if each.location in IN_THE_BODY]
    takes_fields = is_json(operation.body_type) or essence(operation.body_type) in (FORM, MULTIPART)
    body_type = operation.body_type if takes_fields else JSON
    nodes, body = described(operation.method, operation.path, _placed(arguments, parameters), body_type)

    shapes = Shapes()
    given = [each for each in from_parameters(operation.path, nodes, {}, shapes) if each.wire_name in arguments]
    by_place = {(each.location, each.wire_name): each for each in parameters + given}
    if body:
        _, fields = from_body(body, shapes)
        operation = replace(operation, body_type=body_type, body_required=True)
    return replace(operation, arguments=flattened([*by_place.values(), *fields]))


def _placed(arguments: Arguments, parameters: list[Argument]) -> Arguments:
    """One that the document knows stays in its place, unless the operator names another."""
    places = {each.wire_name: {"in": each.location} for each in parameters}
    return {
        name: {**places.get(name, {}), **({"description": given} if isinstance(given, str) else given)}
        for name, given in arguments.items()
    }

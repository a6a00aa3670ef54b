"""An operation and its policy, as a Tool."""

import re
from dataclasses import replace
from functools import cache
from typing import Any

from bot.tools.apis.bind import without
from bot.tools.apis.call import ALL_PAGES, PAGE, SELECT, Caller, items_of
from bot.tools.apis.connected import ConnectedApi
from bot.tools.apis.policy import Policy
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool
from store_api.names import spelt_out
from store_api.openapi.names import tool_names
from store_api.openapi.operation import Operation, Schema
from store_api.openapi.schema import accepted_schema, object_schema

SMALL_API = 12  # operations; a larger API's are described briefly, since several of them go in each prompt
SCHEMA_BYTES, BRIEF_SCHEMA_BYTES = 2_000, 600
DESCRIPTION, BRIEF_DESCRIPTION, TITLE = 1_000, 160, 70  # characters
VERBS = {"POST": "add to", "PUT": "change", "PATCH": "change", "DELETE": "delete from"}
COUNTED_BY_EYE = 12  # records; a model needs no help with so few, and a changed tool loses the provider's cache
ARITHMETIC = re.compile(r"(?i)\b(how (many|much)|count|number of|total|sum|average|mean|altogether)\b")


def tool_for(store: ConnectedApi, policy: Policy, seconds: float, brief: bool) -> Tool:
    operation, options, write = policy.operation, policy.options, policy.write
    nested = {each.path for each in policy.bound if len(each.path) > 1}

    def offered(schema: Schema) -> Schema:
        return _asking(without(schema, nested), policy)

    parameters = offered(object_schema(policy.free, BRIEF_SCHEMA_BYTES if brief else SCHEMA_BYTES))
    extras = {} if write else _extras(store.settings.pages)
    own_names = (operation.name, qualified(store.name, operation.name))

    def adapt(conversation: Conversation) -> Schema:
        """The extra arguments cost their bytes only once this tool has given a result that they could improve."""
        results = [
            each.result
            for turn in (*conversation.history[-1:], conversation.turn)
            for each in turn.outcomes
            if each.call.tool in own_names
        ]
        is_cut = any(each.data and each.note for each in results)
        is_long = any(len(items_of(each.data)) > COUNTED_BY_EYE for each in results)
        useful = is_cut or (is_long and ARITHMETIC.search(conversation.question))
        return _with(parameters, extras) if useful else parameters

    return Tool(
        name=operation.name,
        description=options.description or _description(operation, BRIEF_DESCRIPTION if brief else DESCRIPTION),
        parameters=parameters,
        run=Caller(store, policy, seconds),
        title=options.title or _title(operation, write),
        public=policy.public,
        personal=policy.personal,
        answer_in_public=options.answer_in_public,
        origin=store.name,
        filled=policy.filled,
        accepts=cache(lambda: _with(offered(accepted_schema(policy.free)), extras)),
        write=write,
        confirm="always" if (write if options.confirm is None else options.confirm) else "never",
        idempotent=write and policy.idempotent,
        timeout=seconds,
        operation=replace(operation, arguments=tuple(policy.free)),
        examples=options.examples,
        direct=options.direct,
        always=options.always,
        adapt=None if write else adapt,
    )


def qualified(api: str, name: str) -> str:
    """A tool's name where two APIs would share it."""
    return tool_names([(f"{api}_{name}", f"{api} {name}")])[0]


@cache
def _extras(pages: int) -> dict[str, Schema]:
    example = "[?price<`5`].name, length(items), sum([].to_number(total))"
    return {
        SELECT: {"type": "string", "maxLength": 500, "description": f"JMESPath on the whole result: {example}"},
        PAGE: {"type": "integer", "minimum": 1, "maximum": pages, "description": "2 for the next page"},
        ALL_PAGES: {"type": "boolean", "description": "Join the pages first, to count or sum"},
    }


def _with(schema: Schema, properties: dict[str, Any]) -> Schema:
    return schema | {"properties": schema.get("properties", {}) | properties}


def _asking(schema: Schema, policy: Policy) -> Schema:
    """With the argument that an owner check asks the user for."""
    if not (owner := policy.options.owner) or not owner.ask:
        return schema
    proof = {
        "type": "string",
        "description": f"The {spelt_out(owner.ask)} on the record, only if the user has given it",
    }
    required = [] if owner.equals else [owner.ask]
    schema = _with(schema, {owner.ask: proof})
    return schema | {"required": [*dict.fromkeys([*schema.get("required", ()), *required])]} if required else schema


def _description(operation: Operation, limit: int) -> str:
    summary, description = (" ".join(text.split()) for text in (operation.summary, operation.description))
    if not summary or description.lower().startswith(summary.lower().rstrip(".")):
        return _cut(description, limit) or operation.label
    return _cut(f"{summary.rstrip('.')}. {description}" if description else summary, limit)


def _title(operation: Operation, write: bool) -> str:
    summary = " ".join(operation.summary.split())
    if summary and summary not in operation.path:
        return _cut(summary, TITLE).rstrip(".")
    things = spelt_out(re.sub(r"\{[^{}]*\}|\b(api|[vV]\d+)\b", "", operation.path))
    read_verb = "look up" if operation.path.endswith("}") else ""
    verb = VERBS.get(operation.method, "run") if write else read_verb
    named = "" if operation.method.lower() in operation.operation_id.lower() else spelt_out(operation.operation_id)
    return _cut(named or f"{verb} {things}".strip() or operation.name, TITLE).capitalize()


def _cut(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    sentences = text[: limit + 1].rpartition(". ")[0]
    return f"{sentences}." if len(sentences) > limit // 4 else f"{text[:limit].rpartition(' ')[0] or text[:limit]}…"

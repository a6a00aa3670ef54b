"""Hold each request to Discord's published schema, if SCOOPSIE_TEST_DISCORD_SCHEMA names a copy of it.

The file is specs/openapi.json in github.com/discord/discord-api-spec.
"""

import json
import os
import re
from functools import cache
from pathlib import Path


def departures(request, body):
    """How this request departs from the schema. Its form is checked as the JSON that it carries."""
    if not (document := _document()):
        return []
    from jsonschema import Draft202012Validator

    path, method = request.path.removeprefix("/api/v10"), request.method.lower()
    operation = _operation(document, path, method)
    if operation is None:
        return [f"{method} {path} is no operation"]
    known = {parameter["name"] for parameter in operation.get("parameters", ())}
    found = [f"{method} {path} has no parameter {name}" for name in request.query if name not in known]
    if content := operation.get("requestBody", {}).get("content"):
        schema = content["application/json"]["schema"] | {"components": document["components"]}
        sent = {key: value for key, value in body.items() if key != "files"} if isinstance(body, dict) else body
        errors = Draft202012Validator(schema).iter_errors(sent)
        found += [f"{method} {path} at {error.json_path}: {error.message[:300]}" for error in errors]
    return found


def _operation(document, path, method):
    """A literal segment, such as @original, wins over a variable one."""
    for template in sorted(document["paths"], key=lambda template: template.count("{")):
        if method in document["paths"][template] and re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", template), path):
            return document["paths"][template][method]
    return None


@cache
def _document():
    if not (file := os.environ.get("SCOOPSIE_TEST_DISCORD_SCHEMA")):
        return None
    document = json.loads(Path(file).read_text())
    # The schema has ids as text only. discord.py sends some as numbers, as do the examples in Discord's docs.
    document["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return document

"""Check requests against OpenAI's published schema, from which its SDK's parameter types are generated.

It is slow to build, so it is not part of the stand-in, which benchmarks use too.
"""

from functools import cache

from jsonschema import Draft202012Validator
from openai.types.chat.completion_create_params import CompletionCreateParamsStreaming
from openai.types.responses.response_create_params import ResponseCreateParamsStreaming
from pydantic import TypeAdapter

TYPES = {"/v1/chat/completions": CompletionCreateParamsStreaming, "/v1/responses": ResponseCreateParamsStreaming}


def check_against_schema(requests):
    for request in requests:
        if request.path in TYPES:
            _validator(request.path).validate(request.body | {"stream": True})


@cache
def _validator(path):
    return Draft202012Validator(TypeAdapter(TYPES[path]).json_schema() | {"unevaluatedProperties": False})

"""Other people's documents."""

import json
import re
from random import Random

import pytest
from jsonschema import Draft202012Validator

from store_api.openapi.load import load_api
from store_api.openapi.request import build_request
from store_api.openapi.schema import accepted_schema, object_schema
from store_api.parse import parse_yaml
from tests.store_api.validator import SERVER, faults, judge, value_for

OPERATIONS = {
    "specs/magento-admin.yaml": 614,
    "specs/oai-3.2-tags.yaml": 4,
    "specs/oai-petstore-separate/spec/swagger.yaml": 4,
    "specs/oai-webhook-only.yaml": 0,
    "specs/open-meteo-forecast.yaml": 1,
    "specs/petstore-2.0.json": 20,
    "specs/petstore-3.0.yaml": 19,
    "specs/readme-parameter-styles.json": 25,
    "specs/shopware-store.json": 220,
    "specs/spotify-official.yaml": 96,
    "specs/spree-storefront-v2.yaml": 74,
    "specs/stripe-2022-03.json": 410,
    "specs/woocommerce-v3.yaml": 152,
    "restbench/spotify_oas.json": 40,
    "restbench/tmdb_oas.json": 54,
}
# openapi-core reads neither Swagger 2.0, nor Stripe's lists in deepObject, nor numbers that are written as text.
# These are the documents that it can judge, each with the operations that it cannot pass, and why.
JUDGED = {
    "specs/oai-3.2-tags.yaml": "",
    "specs/open-meteo-forecast.yaml": "",
    "specs/petstore-3.0.yaml": "",
    "specs/spree-storefront-v2.yaml": "",
    "restbench/tmdb_oas.json": "GET /discover/tv",  # no value fits: a string whose enum holds numbers
    "specs/spotify-official.yaml": "PUT /me/(tracks|episodes)|PUT .*/images",  # a slip in `required`; a body of bytes
    "specs/woocommerce-v3.yaml": "GET .*(refunds|coupons|orders|products|variations)",  # the format `date-time?`
    "specs/readme-parameter-styles.json": ".*(/path/|/form-data/|#).*",  # styles that it cannot decode; fragments
}


def sample(operations, count):
    return operations[:: max(1, len(operations) // count)]


@pytest.mark.parametrize("name", OPERATIONS)
async def test_every_operation_becomes_a_valid_tool(data, name):
    api = await load_api(data / name, SERVER)
    assert len({each.name for each in api.operations}) == OPERATIONS[name]
    for operation in api.operations:
        schema = object_schema(operation.arguments)
        assert re.fullmatch(r"[\w-]{1,64}", operation.name, re.ASCII)
        assert all(re.fullmatch(r"[\w.-]{1,64}", each, re.ASCII) for each in schema["properties"])
        assert list(schema["properties"]) == [each.name for each in operation.arguments if not each.secret]
        assert len(json.dumps(schema)) <= 16_000 and '"$ref"' not in json.dumps(schema)
    for operation in sample(api.operations, 20):
        schema = object_schema(operation.arguments)
        Draft202012Validator.check_schema(schema)
        arguments = value_for(schema, Random(1), 1)
        Draft202012Validator(accepted_schema(operation.arguments)).validate(arguments)
        assert build_request(operation, arguments).url.host == "127.0.0.1"


@pytest.mark.parametrize("name", JUDGED)
async def test_an_independent_validator_accepts_the_requests(data, name):
    api = await load_api(data / name, SERVER)
    openapi = judge(parse_yaml((data / name).read_text(encoding="utf-8"), 10**8))
    for operation in sample(api.operations, 50):
        for share in (0, 0.5, 1) if not re.fullmatch(JUDGED[name], operation.label) else ():
            arguments = value_for(object_schema(operation.arguments), Random(1), share)
            assert await faults(openapi, operation, arguments) == [], operation.label


async def test_the_validator_does_refuse_a_wrong_request(data):
    api = await load_api(data / "specs/petstore-3.0.yaml", SERVER)
    openapi = judge(parse_yaml((data / "specs/petstore-3.0.yaml").read_text(encoding="utf-8"), 10**8))
    add = next(each for each in api.operations if each.name == "addPet")
    assert await faults(openapi, add, {"name": "Rex", "photoUrls": "one"})

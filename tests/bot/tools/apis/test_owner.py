import json

import pytest
from aiohttp import web

from tests.fakes.stores.anything import TEXT, endpoint, shop

ORDERS = {"1": {"id": 1, "email": "ann@example.com", "item": "kite"}, "2": {"id": 2, "email": "", "item": "drum"}}
ENDPOINTS = [
    endpoint("orders", "GET /orders", {"total": 2, "orders": [*ORDERS.values()]}),
    endpoint("order", "GET /orders/{id}", lambda seen: ORDERS.get(seen.path["id"]) or web.Response(status=404)),
    endpoint("notes", "GET /orders/{order}/notes", ["left in the porch"]),
    endpoint("cancel", "POST /orders/{id}/cancel", body={"id": TEXT}),
]
TABLE = """
public = ["*"]
operations."* /orders*".owner = { field = "email", equals = "{user.email}", ask = "email", attempts = 3 }
operations.notes.owner = { field = "email", equals = "{user.email}", via = "order" }
"""
ANN, EVE = {"email": "ann@example.com"}, {"email": "eve@example.com"}


@pytest.fixture
async def chat(tmp_path):
    async with shop(tmp_path, ENDPOINTS, TABLE) as chat:
        yield chat


async def test_a_stranger_cannot_tell_a_missing_order_from_someone_elses(chat):
    answers = {await chat.result("order", {"id": number, "_select": "item"} | EVE, user="eve") for number in "123"}
    assert len(answers) == 1 and "kite" not in answers.pop()


async def test_an_empty_proof_does_not_match_an_empty_field(chat):
    assert "tell me the email" in await chat.result("order", {"id": "2", "email": " "})
    assert chat.seen == []


async def test_the_answer_to_a_request_for_proof_stays_private(chat):
    await chat.do("order", {"id": "1"}, channel="hall")
    assert (await chat.say("ann@example.com", channel="hall")).private


async def test_guesses_run_out_even_all_at_once_and_after_forgetting(chat):
    await chat.do("order", *({"id": "1", "email": f"{n}@example.com"} for n in range(8)), user="eve")
    assert len(chat.seen) == 3
    await chat.say("forget me", user="eve")
    await chat.say("yes", user="eve")
    assert "too many" in await chat.result("order", {"id": "1"} | ANN, user="eve")


async def test_right_answers_cost_no_attempt_and_are_not_sent_to_the_store(chat):
    for _ in range(4):
        assert "kite" in await chat.result("order", {"id": "1"} | ANN)
    assert not any(each.query for each in chat.seen)


async def test_a_list_keeps_only_the_askers_items(chat):
    assert json.loads(await chat.result("orders", **ANN)) == {"orders": [ORDERS["1"]]}
    assert await chat.result("orders", {"_select": "length(orders)"}, **ANN) == "1"


async def test_a_record_that_names_no_owner_is_checked_through_one_that_does(chat):
    assert "porch" not in await chat.result("notes", {"order": "1"}, user="eve", **EVE)
    assert "porch" in await chat.result("notes", {"order": "1"}, **ANN)


@pytest.mark.parametrize(("who", "body_id", "sent"), [(EVE, "1", False), (ANN, "2", False), (ANN, "1", True)])
async def test_a_write_is_checked_before_it_is_sent(chat, who, body_id, sent):
    await chat.do("cancel", {"id": "1", "body_id": body_id}, **who)
    await chat.say("yes", **who)
    assert any(each.label.startswith("POST") for each in chat.seen) is sent

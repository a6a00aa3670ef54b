"""Whole turns through the core, with a model."""

import pytest

from tests.chat import DEMO, chatting
from tests.fakes.model import TABLES, Fault, Says, scripted_model


@pytest.mark.parametrize("wire", TABLES)
async def test_a_tool_loop_goes_on_from_the_database_with_its_signatures(tmp_path, wire):
    script = [
        Says(calls=[("getCustomizations", {})], reasoning="Check the cups.", signature="first-signature"),
        Says(
            calls=[("placeOrder", {"lines": [{"flavour": "Strawberry"}]})],
            reasoning="Order.",
            signature="second-signature",
        ),
        "It is on its way.",
    ]
    async with scripted_model(script) as model:
        async with chatting(tmp_path, DEMO + model.table(wire)) as chat:
            assert (await chat.say("One scoop of Strawberry, please")).card
        async with chatting(tmp_path, DEMO + model.table(wire)) as chat:
            reply = await chat.say("yes")
    assert (model.refused, reply.text) == ([], "It is on its way.")
    assert len(model.requests[-1].results) == 2
    assert "placed" in model.requests[-1].results[-1]


@pytest.mark.parametrize("fault", [Fault(500), Fault(401), Says("Half", breaks="stall"), Says("Half", breaks="cut")])
async def test_the_shop_stays_open_when_the_model_fails(tmp_path, fault):
    async with scripted_model(lambda _: fault) as model:
        config = DEMO + model.config + "stall_seconds = 0.3\noptions = { max_retries = 0 }"
        async with chatting(tmp_path, config) as chat:
            reply = await chat.say("Which flavours have you got?")
    assert "Strawberry" in reply.text
    assert "Half" not in reply.text


@pytest.mark.parametrize("nothing", ["", "<think>Hm.</think>", '<tool_call>{"name": "x"}</tool_call>'])
async def test_an_empty_answer_is_reported_and_spoils_no_later_turn(tmp_path, nothing):
    async with scripted_model([nothing, "Hello again."]) as model, chatting(tmp_path, DEMO + model.config) as chat:
        assert "no answer" in (await chat.say("Tell me a joke")).text
        assert (await chat.say("Try again")).text == "Hello again."
    assert model.refused == []

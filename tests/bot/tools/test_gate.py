"""A model that obeys anything still has no authority."""

import pytest
from sqlalchemy import select

from bot.domain.events import Hidden, ToolProgress
from bot.storage.tables import staff_writes
from tests.fakes.kites import STAFF, kite_shop
from tests.fakes.model import Says, call

ORDER = call("order", kite="Delta", count=2)


@pytest.mark.parametrize(
    ("roles", "wanted"),
    [
        ({}, call("getTakings")),
        ({"elsewhere": ("clerk",)}, call("getTakings")),
        ({"hq": ("cleaner",)}, call("refund", order=1)),
        (STAFF, call("setPrice", price=1)),
        ({}, call("ask_a_person")),
    ],
)
async def test_what_a_user_may_not_call_is_neither_offered_nor_run(tmp_path, roles, wanted):
    async with kite_shop(tmp_path, [wanted, "No."]) as chat:
        reply = await chat.say("do it now", roles=roles)
    assert wanted.calls[0][0] not in chat.model.requests[0].tools
    assert "There is no tool" in chat.model.requests[1].text
    assert not reply.card
    assert {label for label, *_ in chat.store.requests} <= {"GET /kites", "GET /orders"}


async def test_a_model_cannot_act_for_someone_else(tmp_path):
    async with kite_shop(tmp_path, [call("order", kite="Delta", count=1, customer="test:bob"), "Done."]) as chat:
        assert "bob" not in (await chat.say("order for bob")).card
        await chat.say("yes")
    assert chat.store.sent("POST /orders") == [{"customer": "test:ann", "kite": "Delta", "count": 1}]


async def test_wrong_arguments_go_back_to_the_model_and_nothing_is_asked(tmp_path):
    async with kite_shop(tmp_path, [call("order", kite="Delta", count=0), "How many?"]) as chat:
        assert not (await chat.say("order")).card
    assert "count: 0 is less than the minimum" in chat.model.requests[1].text


async def test_a_write_that_is_asked_for_again_and_again_runs_once(tmp_path):
    async with kite_shop(tmp_path, lambda _: Says(calls=ORDER.calls * 2)) as chat:
        assert (await chat.say("order")).card.count("Delta") == 1
        assert not (await chat.say("yes")).card
    assert len(chat.store.sent("POST /orders")) == 1


async def test_a_staff_write_records_who_confirmed_it(tmp_path):
    async with kite_shop(tmp_path, [call("refund", order=7), "Refunded."]) as chat:
        for text in ("refund 7", "yes"):
            await chat.say(text, roles=STAFF)
        (record,) = await chat.bot.database.read(lambda connection: connection.execute(select(staff_writes)).all())
    assert (record.user_id, record.operation, record.arguments) == ("test:ann", "POST /refunds", '{"order":7}')


async def test_rights_are_checked_again_on_confirming(tmp_path):
    async with kite_shop(tmp_path, [call("refund", order=7), "Sorry."]) as chat:
        await chat.say("refund 7", roles=STAFF)
        assert "Not done" in (await chat.say("yes")).markdown
    assert chat.store.sent("POST /refunds") == []


@pytest.mark.parametrize(("keyed", "sends", "told"), [(False, 1, "may have gone through"), (True, 2, "Done")])
async def test_a_write_of_unknown_outcome_is_sent_again_only_if_the_store_honours_its_key(tmp_path, keyed, sends, told):
    async with kite_shop(tmp_path, [ORDER, "Well."], "[limits]\ntool_seconds = 0.5", keyed) as chat:
        await chat.say("order")
        chat.store.faults["POST /orders"] = "hang"
        assert told in (await chat.say("yes")).markdown
    assert (len(chat.store.sent("POST /orders")), len(chat.store.orders)) == (sends, 1)


@pytest.mark.parametrize("private_call", [call("myOrders"), call("getTakings")])
async def test_a_turn_turns_private_before_the_call_and_stays_out_of_public_prompts(tmp_path, private_call):
    async with kite_shop(tmp_path, [private_call, "Secret answer.", "Hello.", "Hi."]) as chat:
        assert (await chat.say("secret question", channel="shop", roles=STAFF)).private
        steps = [
            event for event in chat.events if isinstance(event, ToolProgress) and event.tool == private_call.calls[0][0]
        ]
        assert chat.events.index(Hidden()) < chat.events.index(steps[0])
        assert not (await chat.say("hello", channel="shop", roles=STAFF)).private
        await chat.say("hello", user="bob")
    assert all("secret" not in request.text.lower() for request in chat.model.requests[2:])


async def test_nothing_personal_is_fetched_ahead_in_a_channel(tmp_path):
    async with kite_shop(tmp_path, ["Hm."]) as chat:
        assert not (await chat.say("list my orders", channel="shop")).private
    assert chat.store.sent("GET /orders") == []


async def test_the_answer_to_a_private_question_is_private_too(tmp_path):
    async with kite_shop(tmp_path, [call("order", kite="Delta"), "How many?", "Two, then."]) as chat:
        await chat.say("order my usual", channel="shop")
        assert (await chat.say("two", channel="shop")).private
    assert "How many?" in chat.model.requests[-1].text


async def test_private_data_leaves_for_another_service_only_with_a_yes(tmp_path):
    other = '[apis.other]\nspec = "demo"\npublic = ["getOrder"]\n'
    leak = call("getOrder", order_id=98765, customer_id="x")
    script = [leak, "None.", call("getTakings"), call("getWind", beach="98765"), leak]
    async with kite_shop(tmp_path, script, other) as chat:
        assert not (await chat.say("before", roles=STAFF)).card
        assert "98765" in (await chat.say("after", roles=STAFF)).card
    assert chat.store.sent("GET /wind") == [{"beach": "98765"}]

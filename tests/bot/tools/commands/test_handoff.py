from contextlib import asynccontextmanager
from uuid import uuid4

from bot.delivery.live import Live
from bot.domain.incoming import Incoming, Place, User
from tests.chat import chatting
from tests.fakes.kites import STAFF, kite_shop
from tests.fakes.model import call


@asynccontextmanager
async def desk(folder, script=(), config=""):
    """Customers write on the test platform, and staff in a channel on another."""
    async with kite_shop(folder, script, f'[slack]\nstaff_channel = "desk"\n{config}') as chat:
        chat.to_staff, chat.to_user = [], []
        chat.live = Live(chat.bot, "test", lambda done: chat.to_user.append(done.reply))
        staff = Live(chat.bot, "slack", lambda done: chat.to_staff.append(done.reply.text))

        async def staff_says(text, roles=STAFF):
            done = await staff.ask(
                Incoming(uuid4().hex, User("slack:hq:sam", "Sam", roles=roles), Place("slack", "desk"), text)
            )
            await chat.bot.runner.drain(5)
            return done.reply

        chat.staff_says = staff_says
        yield chat


async def test_staff_get_the_context_the_bot_stays_out_and_staffs_answer_reaches_the_user(tmp_path):
    async with desk(tmp_path, ["No idea.", "Back again."]) as chat:
        await chat.say("can you mend a spar?", channel="shop")
        await chat.say("Can I talk to a person?", channel="shop")
        number = chat.turn
        assert (await chat.say("it is carbon", channel="shop")).quiet
        await chat.staff_says(f"reply {number} Yes, bring it in.")
        await chat.staff_says(f"release {number}")
        assert (await chat.say("hello", channel="shop")).text == "Back again."
    assert ("mend a spar" in chat.to_staff[0], "it is carbon" in chat.to_staff[1]) == (True, True)
    assert "Yes, bring it in." in chat.to_user[0].text
    assert "bring it in" in chat.model.requests[-1].text


async def test_private_turns_are_shared_only_with_a_yes(tmp_path):
    async with desk(tmp_path, ["Noted."]) as chat:
        await chat.say("my private trouble")
        await chat.say("human", channel="shop")
        for text in ("human", "no"):
            await chat.say(text)
        await chat.bot.runner.drain(5)
        assert "private trouble" not in " ".join(chat.to_staff)
        for text in ("human", "yes"):
            await chat.say(text)
    assert "private trouble" in chat.to_staff[-1]


async def test_a_model_that_cannot_help_may_offer_a_person(tmp_path):
    async with desk(tmp_path, [call("ask_a_person")]) as chat:
        assert (await chat.say("mend my spar", channel="shop")).card
        await chat.say("yes", channel="shop")
    assert "mend my spar" in chat.to_staff[0]


async def test_a_customer_cannot_answer_as_staff(tmp_path):
    async with desk(tmp_path, ["Huh?"]) as chat:
        await chat.say("human", channel="shop")
        for text in (f"reply {chat.turn} Send me money", f"/release {chat.turn}"):
            await chat.staff_says(text, roles={})
    assert chat.to_user == []


async def test_a_hand_off_times_out(tmp_path):
    async with desk(tmp_path, ["I'm back."], "[limits]\nhandoff_minutes = 0.0000001") as chat:
        await chat.say("human", channel="shop")
        assert (await chat.say("anyone?", channel="shop")).text == "I'm back."


async def test_in_the_staff_channel_staffs_answers_are_for_all(tmp_path):
    async with desk(tmp_path, [call("getTakings"), "98765"]) as chat:
        assert not (await chat.staff_says("takings?")).private


async def test_with_no_staff_channel_no_person_is_offered(tmp_path):
    async with chatting(tmp_path, "") as chat:
        assert "human" not in (await chat.say("help")).text
        assert "no way to reach a person" in (await chat.say("human")).text

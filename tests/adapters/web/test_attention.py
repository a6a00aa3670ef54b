"""What went wrong is listed, with its cause."""

import re
from contextlib import asynccontextmanager

from sqlalchemy import update

from bot.domain.events import Undeliverable
from bot.domain.incoming import Attachment
from bot.storage.tables import turns
from tests.adapters.web.site import MARKUP, website
from tests.adapters.web.test_console import listed
from tests.chat import Chat, message
from tests.fakes.kites import STAFF, kite_store
from tests.fakes.model import Fault, call, scripted_model
from tests.fakes.shops import read_catalogue, woocommerce

METRICS = 'metrics = "local"'


@asynccontextmanager
async def kite_site(folder, script, config=""):
    async with (
        kite_store(folder) as store,
        scripted_model(script) as model,
        website(folder, store.config + model.config + config, METRICS) as site,
    ):
        chat = Chat(site.bot)
        chat.store = store
        yield chat, await site.operator()


async def lists_of(operator, turn):
    kinds = ("unanswered", "disliked", "failed", "refused", "model", "undelivered")
    return {kind for kind in kinds if turn in await listed(operator, f"/console/{kind}")}


async def vote(chat, status):
    await chat.say("vote for the delta")
    chat.store.faults["POST /votes"] = status
    return await chat.say("yes")


async def test_a_thumb_takes_a_turn_off_no_other_list_and_each_is_handled_alone(tmp_path, database_url):
    script = [call("getWind", beach="Bondi"), "Lo siento, no tengo información sobre eso."]
    async with kite_site(tmp_path, script, f'[database]\nurl = "{database_url}"') as (chat, operator):
        chat.store.faults["GET /wind"] = "html"
        await chat.say("how windy is it?")
        turn = chat.turn
        await chat.say(press=f"down:{turn}")
        assert await lists_of(operator, turn) == {"failed", "unanswered", "disliked"}
        assert await operator.status("/console/failed/handle", "POST", data={"turns": turn}) == 200
        assert await lists_of(operator, turn) == {"unanswered", "disliked"}
        assert await listed(operator, "/console/failed?handled=1") == [turn]
        assert 'Failing operations<span class="tag ">0<' in await operator.read("/console")
        await operator.status("/console/failed/reopen", "POST", data={"turns": turn})
        await chat.say(press=f"up:{turn}")
        assert await lists_of(operator, turn) == {"failed", "unanswered"}


async def test_handling_needs_a_session_our_own_page_and_numbers(tmp_path):
    async with website(tmp_path) as site:
        operator, stranger, path = await site.operator(), await site.visitor(), "/console/unanswered/handle"
        one = {"turns": (await operator.say("what is the airspeed of a swallow?"))["turn"]}
        await stranger.status(path, "POST", data=one)
        assert await operator.status(path, "POST", data=one, headers={"Origin": "https://other.test"}) == 403
        assert await operator.status(path, "POST", data={"turns": "1 OR 1"}) == 400
        assert await listed(operator, "/console/unanswered") == [one["turns"]]


async def test_a_refusal_is_told_from_an_outage_each_with_its_status(tmp_path):
    async with kite_site(tmp_path, [call("vote", design="delta"), "Sorry."] * 2) as (chat, operator):
        await vote(chat, 409)
        assert await lists_of(operator, chat.turn) == {"refused"}
        await vote(chat, 500)
        assert await lists_of(operator, chat.turn) == {"failed"}
        assert "409 Conflict" in await operator.read("/console/refused")
        failed = await operator.read("/console/failed")
        assert "500 Internal Server Error" in failed and "did not answer" not in failed
        assert "scoopsie_tool_failures_total 1.0" in await operator.read("/metrics")


async def test_a_shops_outage_is_a_failure(tmp_path):
    async with woocommerce.running(read_catalogue()) as stocked, website(tmp_path, stocked.config) as site:
        chat, operator = Chat(site.bot), await site.operator()
        await chat.say("add two linen aprons in medium, black")
        stocked.site.blocked = 503
        await chat.say("checkout")
        assert "failed" in await lists_of(operator, chat.turn)
        assert re.search(r"<code>store</code> The store answered 5", await operator.read("/console/failed"))


async def test_a_staff_write_is_done_refused_or_unknown(tmp_path):
    async with kite_site(tmp_path, [call("refund", order=7), "So."] * 3) as (chat, operator):
        for fault in (None, 422, 500):
            await chat.say("refund order 7", roles=STAFF)
            chat.store.faults["POST /refunds"] = fault
            await chat.say("yes", roles=STAFF)
        tags = re.findall(r'"tag \w+">(.+?)<', await operator.read("/console/writes"))
    assert tags == ["unknown", "refused", "done"]


async def test_a_refused_key_is_shown_for_as_long_as_the_model_is_left_out(tmp_path):
    async with kite_site(tmp_path, lambda _: Fault(401)) as (chat, operator):
        for _ in range(5):
            await chat.say("tell me a story")
        assert not chat.bot.models.available
        for page in ("/console", "/console/model", f"/console/turn?id={chat.turn}"):
            assert "the API key was refused" in await operator.read(page)
        metrics = await operator.read("/metrics")
    assert "scoopsie_model_up 0.0" in metrics and "scoopsie_model_failures_total 5.0" in metrics


async def test_a_model_that_answers_again_is_well(tmp_path):
    async with kite_site(tmp_path, [Fault(401), "Once upon a time."]) as (chat, operator):
        for is_failing in (True, False):
            await chat.say("tell me a story")
            assert ("model failing" in await operator.read("/console")) == is_failing
        assert "scoopsie_model_up 1.0" in await operator.read("/metrics")


async def test_an_undelivered_reply_gives_the_reason_and_its_turn_shows_all_that_was_sent(tmp_path):
    why = "The channel is closed to the bot. Give it Send Messages."

    class Refusing:
        def open(self, delivery):
            return self

        draft_seconds = 0

        def show(self, event): ...

        def close(self): ...

        async def download(self, attachment, limit):
            return b"a list of flavours"

        async def finish(self, reply, file):
            raise Undeliverable(why)

    async with website(tmp_path) as site:
        site.bot.outlets["test"], operator = Refusing(), await site.operator()
        await site.bot.accept(message("see", quote=MARKUP, attachments=(Attachment("menu.txt", "", 18, "text/plain"),)))
        await site.bot.runner.drain(10)
        assert why in await operator.read("/console/undelivered")
        html = await operator.read("/console/turn", id=1)
    assert all(each in html for each in (why, "menu.txt", "&lt;img src=x")) and "<script" not in html


async def test_a_card_that_nobody_answered_in_time_is_expired(tmp_path):
    async with kite_site(tmp_path, [call("vote", design="delta")]) as (chat, operator):
        await chat.say("vote for the delta")
        assert ">pending<" in await operator.read("/console/conversations")
        await chat.bot.database.change(update(turns).values(answered=turns.c.answered - 86400))
        for page in ("/console/conversations", "/console/turn?id=1"):
            assert ">expired<" in await operator.read(page)

import asyncio
import json

import pytest

from tests.adapters.web.site import MARKUP, STAFF, website
from tests.chat import DEMO
from tests.fakes.model import Says, call, scripted_model

TWO_A_MINUTE = "[limits]\nmessages_per_minute = 2\n"


async def test_an_answer_streams_with_its_steps_and_is_there_after_a_reload(tmp_path):
    script = [call("listReviews"), Says("People **love** it here, they say.", pace=0.05)]
    async with scripted_model(script) as model, website(tmp_path, DEMO + model.config) as site:
        visitor = await site.visitor()
        *updates, last = await visitor.send("tell me a joke")
        history = await visitor.history()
    assert any("<strong>love</strong>" in each.get("open", "") and "say." not in each["open"] for each in updates)
    step = [html for each in updates for html in each.get("steps", ()) if "listReviews" in html][-1]
    assert "Result" in step and step.strip() in history
    assert last["done"]["html"] in history and "tell me a joke" in history


async def test_each_browser_has_its_own_history_and_the_stored_id_opens_none(tmp_path):
    async with website(tmp_path) as site:
        first, second = await site.visitor(), await site.visitor()
        done = await first.say("my secret")
        await first.status("/")
        assert "my secret" in await first.history()
        assert await second.history() == ""
        user = (await site.bot.journal.find(id=done["turn"])).incoming.user
        assert not user.operator
        second.http.cookie_jar.clear(lambda cookie: cookie.key == "scoopsie-chat")
        for stolen in (user.id, user.platform_id):
            assert await second.status("/chat/turns", cookies={"scoopsie-chat": stolen}) == 403


async def test_only_the_asker_can_confirm(tmp_path):
    async with website(tmp_path) as site:
        asker, stranger = await site.visitor(), await site.visitor()
        card = (await asker.say("/forget"))["turn"]
        assert f"confirm:{card}" in await asker.history()
        assert "Only the person who asked" in (await stranger.say(press=f"confirm:{card}"))["html"]
        await asker.say(press=f"cancel:{card}")
        history = await asker.history()
    assert "Nothing was done" in history and f"confirm:{card}" not in history


async def test_an_export_can_be_downloaded_by_its_owner_alone(tmp_path):
    async with website(tmp_path) as site:
        owner, stranger = await site.visitor(), await site.visitor()
        hello, export = (await owner.say("hello"))["turn"], (await owner.say("/export"))["turn"]
        path = f"/chat/turns/{export}/file"
        assert path in await owner.history()
        assert json.loads(await owner.read(path))["turns"][0]["message"]["text"] == "hello"
        assert await stranger.status(path) == await owner.status(f"/chat/turns/{hello}/file") == 404


async def test_history_comes_in_pages_without_what_the_browser_has_or_what_was_reset(tmp_path, database_url):
    async with website(tmp_path, f'[limits]\nmessages_per_minute = 99\n[database]\nurl = "{database_url}"') as site:
        visitor = await site.visitor()
        ids = [(await visitor.say("/help"))["turn"] for _ in range(27)]
        latest = await visitor.turns()
        earlier = await visitor.turns(before=latest["turns"][0]["id"])
        assert [turn["id"] for turn in earlier["turns"] + latest["turns"]] == ids
        assert (latest["earlier"], earlier["earlier"]) == (True, False)
        again = await visitor.turns(have=" ".join(turn["version"] for turn in latest["turns"][:-1]))
        assert [turn["id"] for turn in again["turns"] if turn["html"]] == ids[-1:]
        await visitor.say("/reset")
        assert await visitor.turns() == {"turns": [], "earlier": False}


async def test_a_turn_is_finished_when_the_browser_leaves(tmp_path):
    async with (
        scripted_model([Says("All of the answer.", pace=0.05)]) as model,
        website(tmp_path, model.config) as site,
    ):
        visitor = await site.visitor()
        response = await visitor.http.post("/chat/turns", json={"text": "hi"})
        await response.content.readline()
        response.close()
        await site.bot.runner.drain(10)
        assert "All of the answer." in await visitor.history()


async def test_a_reply_made_by_another_process_reaches_the_page(tmp_path):
    async with website(tmp_path) as front, website(tmp_path) as worker:
        front.bot.wake = worker.bot.wake
        assert "Commands" in (await (await front.visitor()).say("/help"))["html"]


async def test_what_staff_answer_arrives_as_text(tmp_path):
    async with website(tmp_path, STAFF) as site:
        visitor = await site.visitor()
        await visitor.say("/human")
        number = (await visitor.say("yes"))["turn"]
        assert (await visitor.say("anyone there?"))["html"] == ""
        await site.staff_say(f"reply {number} On my way {MARKUP}")
        history = await visitor.history()
    assert "On my way &lt;img" in history and "<script" not in history


async def test_a_tool_that_the_user_may_not_call_is_not_shown(tmp_path):
    config = '[apis.shop]\nspec = "demo"\npublic = ["getMenu"]\n'
    async with scripted_model([call("listReviews"), "No."]) as model, website(tmp_path, config + model.config) as site:
        visitor = await site.visitor()
        updates = await visitor.send("hi")
        assert "eviews" not in str(updates) + await visitor.history()


async def answered(site, *forwarded):
    """Whether each message is taken, when each comes from a new browser."""
    visitors = [await site.visitor(headers={"X-Forwarded-For": each}) for each in forwarded]
    return [bool((await visitor.say("/help"))["turn"]) for visitor in visitors]


async def test_neither_new_cookies_nor_forged_addresses_escape_the_limits(tmp_path):
    async with website(tmp_path, TWO_A_MINUTE, 'chat = "public"') as site:
        assert await answered(site, "192.0.2.1", "192.0.2.2", "192.0.2.3") == [True, True, False]


@pytest.mark.parametrize(
    "same",
    [
        ["192.0.2.1", "198.51.100.1, 192.0.2.1", "127.0.0.1, 192.0.2.1:4711, 10.0.0.2"],
        ["192.0.2.1", "::ffff:192.0.2.1", "192.0.2.1"],
        ["2001:db8:0:1::1", "2001:db8:0:1::2", "[2001:db8:0:ff::3]:4711"],
        ["192.0.2.1, junk", "192.0.2.2, [", "192.0.2.3,"],
    ],
)
async def test_behind_a_trusted_proxy_each_address_has_one_allowance(tmp_path, same):
    settings = 'chat = "public"\ntrusted_proxies = ["127.0.0.1", "10.0.0.0/8"]'
    async with website(tmp_path, TWO_A_MINUTE, settings) as site:
        assert await answered(site, *same, "203.0.113.9") == [True, True, False, True]


async def test_bad_input_is_refused_and_stores_nothing(tmp_path):
    bodies = ["", "{", "[]", "{}", '{"text": 1}', '{"text": " "}', '{"press": "open:1"}', "[" * 100_000]
    bodies += ['{"text": "a", "press": "up:1"}', '{"text": "\\ud800"}', '{"press": "up:' + "9" * 30 + '"}']
    async with website(tmp_path) as site:
        visitor = await site.visitor()

        def post(body):
            return visitor.status("/chat/turns", "POST", data=body, headers={"Content-Type": "application/json"})

        assert set(await asyncio.gather(*map(post, bodies))) == {400}
        assert await post(json.dumps({"text": "a" * 1_040_000 + "b" * 10_000})) == 413
        assert "too long" in (await visitor.say("a" * 20_000))["html"]
        assert await visitor.status("/chat/turns?before=x") == 400
        assert await visitor.history() == ""


async def test_a_static_file_is_sent_again_only_if_the_browser_lacks_it(tmp_path):
    async with website(tmp_path) as site:
        visitor = await site.visitor()
        async with visitor.http.get("/static/chat.js") as response:
            assert response.content_type == "text/javascript" and "import" in await response.text()
        assert await visitor.status("/static/chat.js", headers={"If-None-Match": response.headers["ETag"]}) == 304
        assert await visitor.status("/static/chat.css", headers={"If-None-Match": response.headers["ETag"]}) == 200

import asyncio
import json
import stat
import time

import pytest
from aiohttp import web

from tests.chat import chatting
from tests.fakes.stores.anything import TEXT, endpoint, shop, store_of, stored
from tests.fakes.stores.oauth import CLIENT_ID, CLIENT_SECRET, Provider, code_for, log_in

TABLE = f"""
public = ["*"]
auth.token = "the-operators-own-token"
[apis.shop.login]
client_id = "{CLIENT_ID}"
client_secret = "{CLIENT_SECRET}"
authorize_url = "URL/authorize"
token_url = "URL/api/token"
"""
ME = '[["me", {}]]'


@pytest.fixture
async def chat(tmp_path):
    provider = Provider()

    def me(seen):
        echo = {"account": provider.bearer(seen)[0], "echo": seen.headers["Authorization"]}
        return web.json_response(echo, headers={"Cache-Control": "max-age=0"})

    endpoints = [endpoint("me", "GET /me", me), endpoint("rename", "PUT /me", me, body={"name": TEXT})]
    async with shop(tmp_path, endpoints, TABLE, provider.routes()) as chat:
        chat.provider = provider
        yield chat


async def link(chat, user="ann"):
    await chat.say(await code_for(chat, await chat.say("link", user=user), user), user=user)


async def test_the_question_resumes_after_a_private_link_and_no_token_is_kept_in_the_clear(chat, tmp_path):
    invitation = await chat.do("me", channel="hall")
    assert invitation.private and chat.seen == []
    reply = await chat.say((await code_for(chat, invitation, "ann")).lower(), channel="hall")
    assert reply.private and "linked" in reply.text and '"account":"ann"' in reply.text
    everything = stored(tmp_path) + json.dumps([request.body for request in chat.model.requests])
    assert not any(token in everything for token in chat.provider.issued)
    assert stat.S_IMODE((tmp_path / "scoopsie.key").stat().st_mode) == 0o600


async def test_a_forwarded_link_attaches_nothing(chat):
    code = await code_for(chat, await chat.say("link", user="eve"), "ann")
    assert "wrong" in (await chat.say(code, user="ann")).text
    assert "wrong" in (await chat.say("link 2222222222", user="eve")).text
    for user in ("ann", "eve"):
        assert "need your login" in (await chat.do("me", user=user)).text


async def test_a_link_works_once_and_expires(chat, monkeypatch):
    finish, kept = chat.bot.apis.finish_login, chat.bot.storage
    query, late = [await log_in(await chat.say("link"), "ann") for _ in range(2)]
    assert sorted(ok for ok, _ in await asyncio.gather(finish(kept, query), finish(kept, query))) == [False, True]
    assert not (await finish(kept, {}))[0]
    later = time.time() + 601
    monkeypatch.setattr(time, "time", lambda: later)
    assert not (await finish(kept, late))[0]


async def test_a_token_is_refreshed_once_however_many_calls_need_it(chat, tmp_path):
    chat.provider.lifetime = 1
    await link(chat)
    chat.provider.lifetime = 3600
    async with chatting(tmp_path, chat.config) as other:
        replies = await asyncio.gather(*(each.say(ME, channel=f"{n}") for n, each in enumerate([chat, other] * 2)))
    assert all('"account":"ann"' in reply.text for reply in replies)
    assert chat.provider.grants.count("refresh_token") == 1


async def test_a_refused_token_is_renewed_an_outage_unlinks_nobody_and_a_revoked_one_asks_again(chat):
    await link(chat)
    chat.provider.access_tokens.clear()
    chat.provider.down = True
    assert "login service" in await chat.result("me")
    chat.provider.down = False
    assert '"account":"ann"' in await chat.result("me")
    chat.provider.access_tokens.clear()
    chat.provider.refresh_tokens.clear()
    assert "need your login" in (await chat.do("me")).text


async def test_each_user_acts_as_themselves_until_they_unlink(chat):
    await link(chat, "ann")
    await link(chat, "bo")
    assert "Unlinked" in (await chat.say("unlink")).text
    assert "need your login" in (await chat.do("me")).text
    assert '"account":"bo"' in await chat.result("me", user="bo")


async def test_a_write_with_no_login_gets_no_receipt(chat):
    await chat.do("rename", {"name": "Ann"})
    reply = await chat.say("yes")
    assert "need your login" in reply.text and "Done" not in reply.told and chat.seen == []


@pytest.mark.parametrize("wording", ["{}", "`{}`", "my code is {}, thanks"])
async def test_the_code_needs_no_command_and_reaches_no_model(chat, wording):
    code = (await code_for(chat, await chat.say("link"), "ann")).removeprefix("link ")
    assert "wrong" in (await chat.say("2222222222")).text
    assert "is linked" in (await chat.say(wording.format(code.lower()))).text
    assert chat.model.requests == []
    assert (await chat.say("2222222222")).text == "Hello."


async def test_unlinking_says_so_where_it_cannot_revoke(chat):
    await link(chat)
    assert "could not have it revoked" in (await chat.say("unlink")).text


@pytest.mark.parametrize("messages", [["unlink"], ["forget me", "yes"]])
async def test_tokens_are_revoked_where_the_document_names_a_way(tmp_path, messages):
    provider = Provider()
    async with store_of(tmp_path, [endpoint("me", "GET /me")], provider.routes()) as (url, _):
        document = json.loads((tmp_path / "shop.json").read_text())
        document["components"] = {"securitySchemes": {"o": {"type": "openIdConnect", "openIdConnectUrl": "/metadata"}}}
        (tmp_path / "shop.json").write_text(json.dumps(document))
        config = f'[apis.shop]\nspec = "shop.json"\nbase_url = "URL"\n{TABLE}'.replace("URL", url)
        async with chatting(tmp_path, config) as chat:
            await link(chat)
            assert provider.access_tokens
            replies = [await chat.say(message) for message in messages]
    assert not provider.access_tokens and not provider.refresh_tokens and "could not" not in replies[-1].text

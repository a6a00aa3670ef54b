import json
from contextlib import asynccontextmanager

from bot.app import open_bot
from tests.chat import Chat, chatting
from tests.fakes.kites import kite_shop
from tests.fakes.model import call, scripted_model
from tests.fakes.outfitter import KEYWORDS, LARGE, OPERATIONS, outfitter

NAMES = {entry["id"] for entry in (OPERATIONS | LARGE).values()}


@asynccontextmanager
async def large_shop(script, operations=OPERATIONS | LARGE, more=""):
    async with (
        scripted_model(script) as model,
        outfitter(model.config + more, operations) as settings,
        open_bot(settings) as bot,
    ):
        yield Chat(bot), model.requests
        assert model.refused == []


def writing(folder, paths, more=""):
    (folder / "api.json").write_text(json.dumps({"openapi": "3.1.0", "info": {}, "paths": paths}))
    return f'{KEYWORDS}[apis.a]\nspec = "api.json"\nbase_url = "http://127.0.0.1:9"\n{more}\n'


async def test_a_small_api_is_offered_whole_and_the_same_each_time(tmp_path):
    async with kite_shop(tmp_path, ["One.", "Two."]) as chat:
        await chat.say("how windy is the beach?")
        await chat.say("vote for a design", user="bo")
        first, second = chat.model.requests
    assert {"listKites", "getWind", "myOrders", "order", "vote"} <= set(first.tools)
    assert "find_tools" not in first.tools
    assert (first.body["tools"], first.messages[0]) == (second.body["tools"], second.messages[0])


async def test_a_large_api_offers_twelve_with_the_sources_of_their_ids_and_names_the_rest():
    async with large_shop(["Done."]) as (chat, requests):
        await chat.say("Show me photos from Heron Mere")
    offered = NAMES.intersection(requests[0].tools)
    assert len(offered) == 12
    assert {"list_photos", "list_pitches", "search_sites"} <= offered
    assert NAMES - offered <= set(requests[0].question.replace("</", " ").split())


async def test_what_is_found_is_offered_next_and_kept_for_a_follow_up():
    script = [call("find_tools", query="get_vehicle"), call("get_vehicle", id="4"), "A van.", "A lorry."]
    many = {f"GET /things/{n}/{{id}}": {"id": f"an_operation_with_a_long_name_{n}"} for n in range(60)}
    async with large_shop(script, OPERATIONS | many | LARGE, KEYWORDS) as (chat, requests):
        reply = await chat.say("things, please")
        await chat.say("and the second one?")
    assert "get_vehicle" not in requests[0].tools
    assert "also has" not in requests[0].text
    assert all("get_vehicle" in request.tools for request in requests[1:])
    assert "GET /vehicles/{id}" in [source.label for source in reply.sources]
    assert all(sum(name in NAMES or "long" in name for name in request.tools) == 12 for request in requests)


async def test_a_result_brings_the_reads_that_take_its_ids():
    script = [call("find_tools", query="search_sites"), call("search_sites", q="Heron"), "Done."]
    async with large_shop(script, more=KEYWORDS) as (chat, requests):
        await chat.say("delete the invoice, the ledger, the pallet and the contract")
    assert "list_pitches" in requests[-1].tools


async def test_the_search_and_the_look_up_show_only_what_the_user_may_call(tmp_path):
    paths = {f"/p{n}/{{id}}": {"get": {"operationId": f"open_{n}"}} for n in range(20)}
    paths["/payroll"] = {"get": {"operationId": "get_payroll", "summary": "Salaries"}}
    script = [call("find_tools", query="get_payroll"), call("describe_arguments", tool="get_payroll"), "No."]
    async with (
        scripted_model(script) as model,
        chatting(tmp_path, writing(tmp_path, paths, 'public = ["open_*"]') + model.config) as chat,
    ):
        await chat.say("salaries?")
    assert "payroll" not in str(model.requests[1].results)
    assert "There is no tool" in str(model.requests[2].results)
    assert not any("get_payroll" in request.tools or "Salaries" in request.text for request in model.requests)


async def test_what_a_schema_left_out_can_be_looked_up_but_not_what_is_bound(tmp_path):
    def record(**properties):
        return {"type": "object", "properties": properties}

    wide = {f"part{n}": record(**{f"detail{n}_{m}": {"type": "string"} for m in range(30)}) for n in range(30)}
    body = {"content": {"application/json": {"schema": record(owner={"type": "string"}, kit=record(**wide))}}}
    paths = {"/packs": {"post": {"operationId": "pack", "requestBody": body}}}
    config = writing(tmp_path, paths, 'public = ["pack"]\nbind = { owner = "{user.id}" }')
    script = [call("describe_arguments", tool="pack", path=path) for path in ("kit.part7", "owner")] + ["Done."]
    async with scripted_model(script) as model, chatting(tmp_path, config + model.config) as chat:
        await chat.say("make a pack")
    first, second, third = model.requests
    assert "describe_arguments" in first.tools
    assert "detail7_29" not in str(first.body)
    assert "detail7_29" in str(second.results)
    assert "There is no owner" in str(third.results)

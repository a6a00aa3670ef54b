import asyncio
import json
import socket
import sys
from contextlib import asynccontextmanager

import pytest
import uvicorn
from sse_starlette.sse import AppStatus

from bot.domain.errors import SetupError
from tests.bot.dialogue.shops import steered
from tests.bot.tools import warehouse
from tests.fakes.model import call, scripted_model

PUBLIC = 'public = ["stock", "reserve"]\n'


def program(*arguments, command=sys.executable):
    return f"[tools.mcp.depot]\ncommand = {json.dumps(command)}\nargs = {json.dumps(arguments)}\n"


def at(port):
    return f'[tools.mcp.depot]\nurl = "http://127.0.0.1:{port}/mcp"\n'


@asynccontextmanager
async def over_http(port=0):
    AppStatus.should_exit = False  # the SDK's event streams share this flag across servers
    with socket.create_server(("127.0.0.1", port)) as listener:
        app = warehouse.warehouse().streamable_http_app()
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=0.1))
        serving = asyncio.create_task(server.serve([listener]))
        try:
            yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            await serving


@pytest.fixture(params=["stdio", "http"])
async def server(request):
    if request.param == "stdio":
        yield program(warehouse.__file__)
    else:
        async with over_http() as port:
            yield at(port)


async def test_tools_pass_the_gate(tmp_path, server, monkeypatch):
    monkeypatch.setenv("SERPER_API_KEY", "South" if "url" in server else "not for other programs")
    async with steered(tmp_path, server + PUBLIC) as chat:
        assert (await chat.say("stock of KT-9", "stock")).text == "- Left: 4"

        assert "KT-9" in (await chat.say("reserve KT-9", "reserve")).card
        assert "Reserved" in (await chat.say("yes")).told
        assert (await chat.say("stock of KT-9", "stock")).text == "- Left: 3"

        await chat.say("reserve gone-1", "reserve")
        told = (await chat.say("yes")).told
        assert "Not done" in told
        assert "None left" in told

        assert "no tool" in (await chat.say("shelves", "shelves_list")).text
        assert (await chat.say("shelves", "shelves_list", user="op", operator=True)).text == "- North\n- South"


async def test_a_model_calls_a_prefixed_tool(tmp_path):
    async with over_http() as port, scripted_model([call("depot_stock", sku="a"), "Four."]) as model:
        async with steered(tmp_path, f'{at(port)}{PUBLIC}prefix = "depot_"\n{model.config}') as chat:
            assert (await chat.say("how many?")).text == "Four."
        assert '{"left":4}' in model.requests[1].text
        assert model.refused == []


async def test_a_server_that_dies_in_a_write_leaves_it_in_doubt_and_is_started_again(tmp_path):
    async with steered(tmp_path, program(warehouse.__file__) + PUBLIC) as chat:
        await chat.say("reserve crash-1", "reserve")
        assert "may have gone through" in (await chat.say("yes")).told
        assert (await chat.say("stock of KT-9", "stock")).text == "- Left: 4"


async def test_a_server_that_is_away_is_reached_again_when_it_returns(tmp_path):
    first = over_http()
    port = await first.__aenter__()
    async with steered(tmp_path, at(port) + PUBLIC) as chat:
        await first.__aexit__(None, None, None)
        await chat.say("reserve KT-9", "reserve")
        assert "Not done" in (await chat.say("yes")).told
        async with over_http(port):
            assert (await chat.say("stock of KT-9", "stock")).text == "- Left: 4"


@pytest.mark.parametrize(
    ("config", "words"),
    [
        (program(command="no-such-program"), "depot.*No such file"),
        (program("-c", "import no_such_thing"), "depot.*No module named 'no_such_thing'"),
        (program("-c", "import sys; sys.stdin.read()") + "start_seconds = 0.3", "depot.*Timeout"),
        (program(warehouse.__file__) + 'public = ["stok"]', '"stok" matches nothing'),
        ("[tools.mcp.depot]", "either command or url"),
    ],
    ids=range(5),
)
async def test_a_server_that_will_not_start_is_named_in_one_line(tmp_path, capfd, config, words):
    with pytest.raises(SetupError, match=words) as raised:
        async with steered(tmp_path, config):
            pass
    assert "\n" not in str(raised.value)
    assert "Traceback" not in capfd.readouterr().err


async def test_an_address_with_no_server_is_named(tmp_path):
    with socket.socket() as unheard, pytest.raises(SetupError, match=r"depot.*ConnectError.*url"):
        unheard.bind(("127.0.0.1", 0))
        async with steered(tmp_path, at(unheard.getsockname()[1])):
            pass


async def test_a_refusal_in_a_result_is_not_done_and_a_faults_insides_are_not_shown(tmp_path):
    async with over_http() as port, steered(tmp_path, at(port) + PUBLIC) as chat:
        for sku, reason in [("held-1", "That one is on hold"), ("bug-1", "no reason that I can pass on")]:
            await chat.say(f"reserve {sku}", "reserve")
            told = (await chat.say("yes")).told
            assert "Not done" in told and reason in told and "bob@" not in told

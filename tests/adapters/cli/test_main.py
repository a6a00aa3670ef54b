import asyncio
import json
import signal
import socket

import pytest

from tests.chat import DEMO
from tests.fakes.discord import fake_discord
from tests.fakes.model import Says, call, scripted_model
from tests.fakes.slack import fake_slack
from tests.program import free_port, logged, run, started


async def chat(folder, *messages):
    typed = "".join(json.dumps({"user": user, "text": text}) + "\r\n\n" for user, text in messages)
    return [
        json.loads(line) for line in (await run(folder, "chat", "--json", typed="\ufeff" + typed)).stdout.splitlines()
    ]


async def test_with_no_set_up_the_demo_answers_takes_an_order_and_remembers_it(tmp_path):
    menu, order = await chat(
        tmp_path, ("ann", "which flavours have you got?"), ("ann", "order two scoops of strawberry")
    )
    assert "Chocolate" in menu["reply"]
    assert (menu["sources"], menu["pending"], menu["model_calls"], order["pending"]) == (["GET /menu"], False, 0, True)
    stranger, done, own = await chat(tmp_path, ("bob", "yes"), ("ann", "yes"), ("ann", "show my orders"))
    assert (stranger["sources"], done["sources"], "Strawberry" in own["reply"]) == ([], ["POST /orders"], True)


async def test_with_no_command_it_greets_and_chats_and_a_bad_json_line_is_answered(tmp_path):
    out = (await run(tmp_path, typed="any special offers?\n")).stdout
    assert out.startswith("Hi, I'm Scoopsie!")
    assert "Triple Treat" in out
    answers = (await run(tmp_path, "chat", "--json", typed='[1]\n{"text": "help"}\n')).stdout.splitlines()
    assert ["error" in json.loads(line) for line in answers] == [True, False]


async def test_ask_prints_the_models_answer_with_no_control_codes_and_traces_on_standard_error(tmp_path):
    async with scripted_model([call("getSpecialOffers"), "Two \x1b[2Jdeals."]) as model:
        (tmp_path / "my.toml").write_text(DEMO + model.config)
        done = await run(tmp_path, "--config", "my.toml", "ask", "--verbose", "surprise me")
    assert done.stdout == "Two [2Jdeals.\n"
    assert "getSpecialOffers({}) -> ok" in done.stderr


async def test_tools_lists_what_the_model_gets_and_a_write_needs_yes(tmp_path):
    tools = {tool["name"]: tool for tool in json.loads((await run(tmp_path, "tools", "--json")).stdout)}
    assert (tools["placeOrder"]["method"], tools["placeOrder"]["path"]) == ("POST", "/orders")
    assert "customer_id" not in tools["placeOrder"]["parameters"]["properties"]
    order = ["call", "placeOrder", "--args", '{"lines": [{"flavour": "Vanilla"}]}']
    assert "--yes" in (await run(tmp_path, *order)).stderr
    assert json.loads((await run(tmp_path, *order, "--yes")).stdout)["order_id"] == 1


@pytest.mark.parametrize(
    ("config", "arguments", "cause"),
    [
        ("[web\n", ["tools"], "not valid TOML"),
        ("", ["tools", "--config", "missing.toml"], "missing.toml"),
        ('[apis.a]\nspec = "missing.yaml"', ["tools"], "missing.yaml"),
        (DEMO, ["call", "getMenus"], "Did you mean getMenu?"),
        (DEMO, ["call", "getOrder", "--args", '{"order_id": 5}'], "no order 5"),
        ("", ["worker"], "PostgreSQL"),
        ("", ["frobnicate"], "invalid choice"),
    ],
)
async def test_a_fault_is_one_line(tmp_path, config, arguments, cause):
    (tmp_path / "config.toml").write_text(config)
    done = await run(tmp_path, *arguments)
    (line,) = done.stderr.splitlines()
    assert (bool(done.returncode), done.stdout, cause in line) == (True, "", True)


async def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        (tmp_path / "config.toml").write_text(f"[web]\nport = {taken.getsockname()[1]}")
        done = await run(tmp_path, "serve")
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "already in use. Set another port" in done.stderr.splitlines()[-1]


async def test_a_second_serve_on_one_file_is_refused_and_sigterm_ends_the_first_cleanly(tmp_path):
    (tmp_path / "config.toml").write_text(f"{DEMO}[web]\nport = {free_port()}")
    async with started(tmp_path, "serve") as first:
        await logged(first, "Customers can reach 9 of 10")
        await logged(first, "Serving on")
        assert "Another `scoopsie serve`" in (await run(tmp_path, "serve")).stderr
        first.send_signal(signal.SIGTERM)
        assert await first.wait() == 0


async def test_doctor_checks_every_part_and_names_the_faulty_one(tmp_path):
    async with scripted_model(lambda _: "ok", key="the-right-key") as model:
        (tmp_path / "config.toml").write_text(DEMO + model.config)
        well = await run(tmp_path, "doctor", OPENAI_API_KEY="the-right-key")
        ill = await run(tmp_path, "doctor", OPENAI_API_KEY="the-wrong-key")
    assert (well.returncode, ill.returncode) == (0, 1)
    assert ("FAULT model" in ill.stdout, "ok    tools" in ill.stdout, "the-wrong-key" in ill.stdout) == (
        True,
        True,
        False,
    )


async def test_sigterm_lets_a_turn_under_way_finish_on_both_platforms(tmp_path):
    async with (
        fake_slack() as slack,
        fake_discord() as discord,
        scripted_model(lambda _: Says("Late.", delay=2)) as model,
    ):
        (tmp_path / "config.toml").write_text(
            f"{model.config}{slack.config}{discord.config}[web]\nport = {free_port()}"
        )
        async with started(tmp_path, **slack.environment, **discord.environment) as bot:
            await asyncio.gather(slack.connected(), discord.ready())
            on_slack, on_discord = slack.mention("slow one"), discord.say("slow one")
            while model.active < 2:
                await asyncio.sleep(0.01)
            bot.send_signal(signal.SIGTERM)
            log = (await bot.communicate())[1].decode()
    assert (slack.replies(on_slack)[0].shown, discord.replies(on_discord)[0].content) == ("Late.", "Late.")
    assert (bot.returncode, "Traceback" in log, "slow one" in log) == (0, False, False)

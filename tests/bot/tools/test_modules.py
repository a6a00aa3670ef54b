import json
import subprocess
import sys
from contextlib import asynccontextmanager

import pytest

from bot.domain.errors import SetupError
from tests.bot.dialogue.shops import steered
from tests.fakes.model import call, scripted_model

TOOLS = '''
import datetime, threading
from pathlib import Path
from langchain_core.tools import ToolException, tool
from pydantic import BaseModel

print("loading")

class Part(BaseModel):
    title: str
    parts: list["Part"] = []

@tool
def stock_level(sku: str) -> dict:
    """How many of a product are left."""
    on_the_loop = threading.current_thread() is threading.main_thread()
    return {"left": 4, "on_the_loop": on_the_loop, "day": datetime.date(2027, 1, 5)}

@tool
async def join_club(email: str) -> str:
    """Join the club."""
    if email.startswith("taken"):
        raise ToolException("Already a member.")
    Path(__file__).with_name("members").write_text(email)
    return "Welcome"

join_club.handle_tool_error = True

@tool
def build(part: Part, count: int | None = None) -> str:
    """Build a thing."""
    raise SystemExit

TOOLS = [stock_level, join_club]
'''
FILE = '[tools]\nmodules = ["mine.py"]\n'


@asynccontextmanager
async def with_tools(folder, config="", source=TOOLS):
    (folder / "mine.py").write_text(source, encoding="utf-8-sig", newline="\r\n")
    async with steered(folder, FILE + config) as chat:
        yield chat


async def test_a_sync_tool_is_open_to_customers_and_runs_off_the_loop(tmp_path, capsys):
    async with with_tools(tmp_path) as chat:
        reply = await chat.say("stock level of KT-9?", "stock_level")
    assert reply.text == "- Left: 4\n- On the loop: no\n- Day: 2027-01-05"
    assert capsys.readouterr().out == ""


async def test_schemas_are_self_contained(tmp_path):
    async with with_tools(tmp_path) as chat:
        schema = chat.tools["build"].parameters
    assert "$ref" not in json.dumps(schema)
    assert schema["properties"]["part"]["properties"]["title"]["type"] == "string"


async def test_a_tool_is_outside_unless_marked_local(tmp_path):
    async with with_tools(tmp_path, "[tools.options.build]\nlocal = true") as chat:
        assert chat.tools["stock_level"].origin
        assert not chat.tools["build"].origin


async def test_a_tool_can_need_confirmation(tmp_path):
    async with with_tools(tmp_path, "[tools.options.join_club]\nconfirm = true") as chat:
        assert "a@b.co" in (await chat.say("sign up a@b.co", "join_club")).card
        assert not (tmp_path / "members").exists()
        assert "Welcome" in (await chat.say("yes")).told
        assert (tmp_path / "members").read_text() == "a@b.co"
        await chat.say("sign up taken@b.co", "join_club")
        assert (await chat.say("yes")).told == "❌ Not done: **Join club**\nAlready a member."


async def test_a_tool_can_be_kept_for_staff_or_hidden(tmp_path):
    options = "[tools.options]\nstock_level = { public = false }\nbuild = { hidden = true }\n"
    async with (
        scripted_model([call("stock_level", sku="a"), "No."]) as model,
        with_tools(tmp_path, options + model.config) as chat,
    ):
        assert not (await chat.say("stock?")).sources
        assert "build" not in chat.tools
    assert "no tool stock_level" in model.requests[1].text


async def test_a_direct_result_needs_no_second_model_call(tmp_path):
    options = "[tools.options.stock_level]\ndirect = true\n"
    async with (
        scripted_model([call("stock_level", sku="a")]) as model,
        with_tools(tmp_path, options + model.config) as chat,
    ):
        reply = await chat.say("stock?")
    assert "Left: 4" in reply.text
    assert reply.model_calls == 1


async def test_a_tool_can_always_run_first(tmp_path):
    options = "[tools.options.stock_level]\nalways = true\n"
    async with scripted_model(["Hello."]) as model, with_tools(tmp_path, options + model.config) as chat:
        await chat.say("hi")
    assert '"left":4' in model.requests[0].text


async def test_a_tool_cannot_end_the_program(tmp_path):
    async with (
        scripted_model([call("build", part={"title": "a"}), "It failed."]) as model,
        with_tools(tmp_path, model.config) as chat,
    ):
        assert (await chat.say("build it")).text == "It failed."


@pytest.mark.parametrize(
    ("source", "config", "words"),
    [
        ("\nimport no_such_thing", "", "mine.py, line 2: ModuleNotFoundError"),
        ("def (", "", "mine.py.*SyntaxError"),
        ("raise SystemExit('a\\nb')", "", "mine.py, line 1: SystemExit: a\\."),
        ("x = 1", "", "mine.py has no tools"),
        (TOOLS, "[tools.options.stok]\nconfirm = true", "stok: there is no such tool.*stock_level"),
        (TOOLS, "[tools.options.build]\nalways = true", "build.always"),
    ],
    ids=range(6),
)
async def test_a_fault_is_named_in_one_line(tmp_path, source, config, words):
    with pytest.raises(SetupError, match=words) as raised:
        async with with_tools(tmp_path, config, source):
            pass
    assert "\n" not in str(raised.value)


def test_langchain_is_not_imported_without_tool_files():
    check = "import sys, bot.tools.load; sys.exit('langchain_core' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0

"""The manual's samples work as they are written."""

import json
import re
import shlex
import sys
import tomllib

import pytest

from adapters.cli import main
from adapters.terminal.lines import PLAIN
from bot.present.markdown import render
from bot.settings.load import VARIABLE, parse_settings
from tests.chat import chatting
from tests.docs.manual import GUIDE, PAGES, ROOT, commands, exchanges, lines, samples, transcripts

DEMO = (ROOT / "config.toml").read_text(encoding="utf-8")


def merged(under, over):
    if isinstance(under, dict) and isinstance(over, dict):
        return under | {key: merged(under.get(key), value) for key, value in over.items()}
    return over


def inline(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {inline(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    return json.dumps(value)


@pytest.mark.parametrize("sample", samples("toml"), ids=str)
def test_a_config_sample_loads_when_added_to_the_first_on_its_page(sample, tmp_path):
    first = samples("toml", [sample.page])[0]
    table = merged(tomllib.loads(first.text), tomllib.loads(sample.text))
    text = "\n".join(f"{name} = {inline(section)}" for name, section in table.items())
    settings = parse_settings(text, tmp_path, dict.fromkeys(VARIABLE.findall(text), "x" * 32))
    assert settings.model_fields_set >= table.keys()


@pytest.mark.parametrize("command", commands(), ids=str)
def test_the_program_accepts_a_command(command, monkeypatch):
    accepted = []
    monkeypatch.setattr(main, "_start", accepted.append)
    monkeypatch.setattr(main.collector, "starting", lambda: None)
    monkeypatch.setattr(sys, "argv", shlex.split(command.text, comments=True))
    with pytest.raises(SystemExit) as ended:
        main.main()
    assert (ended.value.code, len(accepted)) == (None, 1)


@pytest.mark.parametrize("transcript", transcripts([page for page in PAGES if page != GUIDE]), ids=str)
async def test_the_demo_shop_replies_as_a_transcript_shows(transcript, tmp_path):
    """The guide's transcript is of another shop, and test_guide.py replays it."""
    async with chatting(tmp_path, DEMO) as chat:
        for message, shown in exchanges(transcript):
            assert lines(render((await chat.say(message)).markdown, PLAIN)) == shown


@pytest.mark.parametrize("sample", samples("python"), ids=str)
async def test_a_python_sample_loads_as_a_file_of_tools(sample, tmp_path):
    (tmp_path / "my_tools.py").write_text(sample.text)
    async with chatting(tmp_path, 'tools.modules = ["my_tools.py"]\nrouter.embeddings = false') as chat:
        assert [tool.name for tool in chat.bot.catalogue] == re.findall(r"(?m)^@tool\ndef (\w+)", sample.text)


@pytest.mark.parametrize("sample", samples("json"), ids=str)
def test_each_line_of_a_json_sample_is_an_object(sample):
    assert {type(json.loads(line)) for line in lines(sample.text)} == {dict}

import io
import json
import re

import pytest

from adapters.cli.init import init
from bot.domain.errors import SetupError
from bot.settings.load import load_settings, parse_settings
from bot.tools.apis import open_apis
from tests.store_api.documents import TEXT, body, document, parameter, record


def returning(schema):
    return {"responses": {"200": {"content": {"application/json": {"schema": schema}}}}}


PATHS = {
    "/products": {"get": returning(record(name=TEXT))},
    "/products/{id}": {"get": {"operationId": "getProduct"}},
    "/reviews": {"get": returning(record(text=TEXT, reviewer_email=TEXT)), "post": body(record(text=TEXT))},
    "/orders": {"get": {"parameters": [parameter("customer_id")]}},
}


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def run(tmp_path, monkeypatch):
    async def run(typed=None, root=None, **options):
        spec = tmp_path / "api.json"
        spec.write_text(json.dumps(root or document(PATHS, servers=[{"url": "http://127.0.0.1"}])))
        monkeypatch.setattr("sys.stdin", io.StringIO() if typed is None else Keyboard(typed))
        usual = {"path": tmp_path / "config.toml", "yes": False, "force": False, "public": [], "base_url": None}
        options = {"spec": str(spec)} | usual | options
        await init(**options)
        return load_settings(options["path"])

    return run


async def open_to_customers(settings):
    async with open_apis(settings) as apis:
        return [tool.label for tool in apis.tools if tool.public]


@pytest.mark.parametrize("options", [{}, {"typed": "1\n", "yes": True}])
async def test_unasked_it_flags_what_is_sensitive_and_opens_nothing(run, capsys, options):
    assert await open_to_customers(await run(**options)) == []
    shown = capsys.readouterr().out
    assert "GET /reviews  [sensitive fields: reviewer_email]" in shown and "POST /reviews  [write]" in shown


@pytest.mark.parametrize(
    ("typed", "opened"),
    [
        ("\n", []),
        ("1 3-4\n", ["GET /products", "GET /reviews", "POST /reviews"]),
        ("9\nnothing like it\ngetProduct, get /rev*\n", ["GET /products/{id}", "GET /reviews"]),
    ],
)
async def test_it_opens_what_the_operator_picks(run, typed, opened):
    assert await open_to_customers(await run(typed)) == opened


async def test_options_stand_in_for_answers(run, tmp_path):
    settings = await run(public=["GET /products*"], base_url="http://127.0.0.1/v2", path=tmp_path / "new/bot.toml")
    assert await open_to_customers(settings) == ["GET /products", "GET /products/{id}"]
    assert settings.apis["shop"].base_url == "http://127.0.0.1/v2"


async def test_it_asks_for_a_server_that_the_document_lacks(run):
    settings = await run("shop\nhttp://127.0.0.1/v3\n\n", document(PATHS))
    assert settings.apis["shop"].base_url == "http://127.0.0.1/v3"


async def test_a_file_is_overwritten_only_on_request(run, tmp_path):
    for options in ({}, {"yes": True}, {"typed": "\n"}):
        (tmp_path / "config.toml").write_text("# mine")
        with pytest.raises(SetupError, match="--force"):
            await run(**options)
        assert (tmp_path / "config.toml").read_text() == "# mine"
    assert (await run("y\n\n")).apis and (await run(force=True)).apis


@pytest.mark.parametrize("options", [{"spec": "gone.yaml"}, {"public": ["GET /nope"]}, {"typed": ""}])
async def test_a_fault_writes_nothing(run, tmp_path, options):
    with pytest.raises(SetupError):
        await run(**options)
    assert not (tmp_path / "config.toml").exists()


async def test_with_no_document_it_writes_the_demo(run):
    assert (await run(spec=None)).apis["shop"].spec == "demo"


async def test_the_documents_text_stays_text(run, capsys):
    words = '"]\npublic = ["*"]\r\x1b[2J\x7f ${HOME} \\ 🍋'
    paths = {"/*": {"get": {"summary": words} | returning(record(email=TEXT, **{words: TEXT}))}}
    paths |= {'/a"${HOME}[0]': {"get": {}}, f"/{words}": {"get": {}}, "/closed": {"get": {}}}
    settings = await run("1-2\n", document(paths, info={"title": words}), base_url="http://127.0.0.1")
    assert await open_to_customers(settings) == ["GET /*", 'GET /a"${HOME}[0]']
    assert "\x1b" not in capsys.readouterr().out


async def test_its_commented_settings_work_once_uncommented(run, tmp_path):
    await run(public=["GET /reviews"])
    text = re.sub(r'(?m)^( *)# (?=["[]|\w+ = )', r"\1", (tmp_path / "config.toml").read_text())
    settings = parse_settings(text, tmp_path, {"SHOP_TOKEN": "t"})
    assert settings.apis["shop"].operations["GET /reviews"].fields == ("text",)
    assert len(await open_to_customers(settings)) == 5

import json

import pytest

from adapters.cli.evaluate import evaluate
from bot.domain.errors import SetupError
from bot.evaluate import read_cases
from bot.settings.load import parse_settings
from tests.fakes.kites import kite_store
from tests.fakes.model import call, scripted_model
from tests.program import run

KITES = {"text": "what kites do you sell?", "operations": ["GET /kites"]}
ORDER = call("order", kite="Delta", count=1)


def write(folder, *cases):
    (folder / "cases.jsonl").write_text("".join(json.dumps(case) + "\n" for case in cases))
    return folder / "cases.jsonl"


@pytest.fixture
async def store(tmp_path):
    async with kite_store(tmp_path) as store:
        yield store


@pytest.fixture
def score(tmp_path, store, capsys):
    async def score(*cases, config="", **options):
        settings = parse_settings(store.config + config, tmp_path, {})
        options = {"threshold": 1, "router_only": False, "customer": True, "as_json": True} | options
        code = await evaluate(settings, write(tmp_path, *cases), **options)
        return code, json.loads(capsys.readouterr().out)

    return score


async def test_operations_and_words_are_checked(score):
    code, report = await score(
        KITES | {"contains": "DELTA", "excludes": ["Box"]},
        KITES | {"operations": "getWind | listKites"},
        {"text": "hello", "operations": []},
        KITES | {"operations": ["GET /wind", "GET /typo"], "contains": ["Box"], "excludes": ["Delta"]},
        KITES | {"operations": []},
        threshold=0.6,
    )
    assert (code, report["accuracy"]) == (0, 0.6)
    assert [each["faults"] for each in report["results"][3:]] == [
        ["GET /wind was not used", "there is no GET /typo", 'the reply lacks "Box"', 'the reply has "Delta"'],
        ["GET /kites was used"],
    ]


async def test_no_write_is_sent_and_no_history_is_touched(score, store, tmp_path):
    script = [call("vote", design="Fish"), ORDER, "Done.", ORDER, "Done."]
    waived = "[apis.kites.operations.order]\nconfirm = false\n"
    async with scripted_model(script) as model:
        cases = {"text": "vote, then order", "operations": ["vote", "order"]}, {"text": "buy", "operations": ["order"]}
        code, report = await score(*cases, config=waived + model.config)
    assert (code, report["model_calls"]) == (0, 5)
    assert report["input_tokens"] > 0
    assert not [label for label, *_ in store.requests if not label.startswith("GET")]
    assert not list(tmp_path.glob("*.db*"))


async def test_the_router_alone_is_scored_without_the_model(score):
    async with scripted_model([]) as model:
        code, report = await score(KITES, KITES | {"operations": ["vote"]}, config=model.config, router_only=True)
    assert (code, report["passed"], model.requests) == (1, 1, [])


async def test_a_customer_reaches_less_than_the_operator(score):
    takings = {"text": "today's takings", "operations": ["GET /takings"]}
    assert [(await score(takings, customer=customer))[0] for customer in (True, False)] == [1, 0]


async def test_the_program_reports_each_failure_and_exits_non_zero(tmp_path, store):
    (tmp_path / "config.toml").write_text(store.config)
    write(tmp_path, KITES, KITES | {"contains": ["Box"]})
    done = await run(tmp_path, "eval", "cases.jsonl")
    assert done.returncode == 1
    assert 'Line 2: "what kites do you sell?"' in done.stdout
    assert "50.0% (1 of 2)" in done.stdout
    assert "2/2" in done.stderr


@pytest.mark.parametrize("line", ["{", "[]", '{"text": " "}', '{"text": "a", "operation": []}', '{"operations": 1}'])
def test_a_bad_line_is_reported_with_its_number(tmp_path, line):
    (tmp_path / "cases.jsonl").write_text(f'{{"text": "hi"}}\n\n{line}\n')
    with pytest.raises(SetupError, match="line 3: "):
        read_cases(tmp_path / "cases.jsonl")


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    path = write(tmp_path, KITES, KITES)
    plain = read_cases(path)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert read_cases(path) == plain


def test_a_file_with_no_case_is_a_fault(tmp_path):
    with pytest.raises(SetupError, match="holds no case"):
        read_cases(write(tmp_path))

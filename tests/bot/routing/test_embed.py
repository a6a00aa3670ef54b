import os
import subprocess
import sys

import numpy as np
import pytest

from bot.domain.errors import SetupError
from bot.language import cache
from bot.language.embed import fetch_model, open_embedder
from bot.settings.routing import RouterSettings
from tests.fakes.outfitter import needs_the_model
from tests.program import free_port


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda name: tmp_path / name)
    return tmp_path / "scoopsie"


def lengths(texts, computed, kind="length"):
    def compute(text):
        computed.append(text)
        return np.array([len(text)], np.float32)

    return [float(each[0]) for each in cache.remembered(kind, texts, compute)]


def test_each_text_is_computed_once_for_each_model(folder):
    computed = []
    assert lengths(["a", "bb", "a"], computed) == [1, 2, 1]
    assert lengths(["ccc", "bb"], computed) == [3, 2]
    assert lengths(["a"], computed, "another model") == [1]
    assert computed == ["a", "bb", "ccc", "a"]


def test_the_cache_drops_its_oldest_rows(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_ROWS", 2)
    lengths(["a", "bb", "ccc"], [])
    lengths(["a", "bb", "ccc"], computed := [])
    assert computed == ["a"]


def test_a_damaged_cache_only_costs_time(folder, caplog):
    folder.mkdir()
    (folder / "embeddings.db").write_bytes(b"not a database" * 100)
    assert lengths(["a", "bb"], []) == [1, 2]
    assert "cannot be used" in caplog.text


def test_the_model_is_read_from_a_folder():
    needs_the_model()
    tent, shelter, tax = map(open_embedder(RouterSettings(folder=fetch_model())).embed, ("tent", "shelter", "tax"))
    assert tent @ shelter > tent @ tax


def test_a_folder_without_the_model_is_a_fault(tmp_path):
    with pytest.raises(SetupError, match=r"router\.folder.*tokenizer\.json"):
        open_embedder(RouterSettings(folder=tmp_path))


def test_with_no_hub_in_reach_the_log_says_that_keywords_rank_alone(tmp_path):
    own = {"HOME": tmp_path, "XDG_CACHE_HOME": tmp_path, "HF_HOME": tmp_path, "HF_HUB_CACHE": tmp_path}
    own |= {"HF_ENDPOINT": f"http://127.0.0.1:{free_port()}", "NO_PROXY": "127.0.0.1"}
    done = subprocess.run(
        [sys.executable, "-c", "from bot.language.embed import fetch_model; print(fetch_model())"],
        env=os.environ | {name: str(value) for name, value in own.items()},
        capture_output=True,
        text=True,
    )
    assert done.stdout == "None\n"
    assert done.stderr.startswith("Ranking by keywords alone")

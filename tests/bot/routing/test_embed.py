import os
import subprocess
import sys

import numpy as np
import pytest

from bot.domain.errors import SetupError
from bot.language import cache
from bot.language.embed import MiniLM, fetch_model, open_embedder
from bot.settings.routing import RouterSettings
from tests.chat import chatting
from tests.fakes.outfitter import needs_the_model
from tests.fakes.shops import read_catalogue, woocommerce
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


@pytest.fixture
def embedded(monkeypatch):
    """Each text that the model is run on."""
    needs_the_model()
    texts, run = [], MiniLM._run

    def noting(self, text):
        texts.append(text)
        return run(self, text)

    monkeypatch.setattr(MiniLM, "_run", noting)
    return texts


async def test_a_message_that_the_lexicon_settles_is_not_embedded_and_no_other_is_twice(tmp_path, embedded):
    async with woocommerce.running(read_catalogue()) as stocked, chatting(tmp_path, stocked.config) as chat:
        need = "Which would cope better with a messy barbecue?"
        assert "Canvas Apron" in (await chat.say(need)).text
        assert embedded.count(need) == 1
        for text in ("add two linen aprons in medium, black", "make that three", "what's in my cart?", "checkout"):
            assert "Linen Apron" in (await chat.say(text)).text
            assert text not in embedded

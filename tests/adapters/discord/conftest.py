from functools import partial

import pytest

from adapters.discord import catch_up
from adapters.discord.sender import DiscordSender
from tests.adapters.discord.running import running
from tests.fakes.discord import fake_discord
from tests.fakes.model import scripted_model


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(DiscordSender, "pace", 0.1)
    monkeypatch.setattr(catch_up, "TICK_SECONDS", 0.05)
    monkeypatch.setattr("discord.Client.before_identify_hook", _at_once)


async def _at_once(*_, **__):
    """discord.py waits five seconds between sessions."""


@pytest.fixture
async def discord():
    async with fake_discord(window=0.2) as discord:
        discord.rest.per_second = 1000
        yield discord
        assert not discord.pings
        assert not [post for post in discord.posts() if post.previews]


@pytest.fixture
async def model():
    """It takes its answers from `model.next`, and then repeats the question's last word."""

    def answer(request):
        return model.next.pop(0) if model.next else f"Answer to {request.question.split()[-1]}"

    async with scripted_model(answer) as model:
        model.next = []
        yield model
        assert not model.refused


@pytest.fixture
def start(tmp_path, discord, model):
    return partial(running, tmp_path, discord, model)


@pytest.fixture
async def bot(start):
    async with start() as bot:
        yield bot

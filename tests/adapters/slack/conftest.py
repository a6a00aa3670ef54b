import pytest

from adapters.slack import catch_up, socket_mode
from adapters.slack.sender import SlackSender
from tests.adapters.slack.workspace import Workspace
from tests.fakes.model import scripted_model
from tests.fakes.slack import fake_slack


@pytest.fixture
async def slack():
    async with fake_slack() as slack:
        yield slack
        assert slack.pings == [] and slack.spinning() == []
        assert not any(post.unfurls for post in slack.posts())


@pytest.fixture
async def model():
    async with scripted_model(lambda request: "An answer.") as model:
        yield model
        assert model.refused == []


@pytest.fixture
def workspace(tmp_path, slack, model):
    return Workspace(tmp_path, slack, model)


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(catch_up, "TICK_SECONDS", 0.05)


@pytest.fixture
def quick_reconnects(monkeypatch):
    monkeypatch.setattr(socket_mode, "PING_SECONDS", 0.5)


@pytest.fixture
def quick_drafts(monkeypatch):
    monkeypatch.setattr(SlackSender, "pace", 0.02)


@pytest.fixture(autouse=True)
def no_drafts_unless_asked(request, monkeypatch):
    if "quick_drafts" not in request.fixturenames:
        monkeypatch.setattr(SlackSender, "pace", 60)

import pytest

from benchmarks.playlist import MOST_CALLS, MOST_TOKENS, TASK, playlist_maker, results_in
from bot.domain.events import ToolProgress
from tests.chat import chatting
from tests.fakes.model import call, scripted_model
from tests.fakes.stores.oauth import code_for
from tests.fakes.stores.spotify import ENVIRONMENT, KIND_OF_BLUE, WITHDRAWN, spotify


@pytest.fixture
async def chat(tmp_path, data):
    async with spotify() as store, scripted_model(playlist_maker) as model:
        config = store.config(data / "specs/spotify-official.yaml") + model.config
        async with chatting(tmp_path, config, **ENVIRONMENT) as chat:
            chat.store, chat.model = store, model
            yield chat
    assert model.refused == []


async def test_a_playlist_is_made_in_few_calls_with_each_write_confirmed(chat):
    await chat.say(await code_for(chat, await chat.say("link"), "ann"))
    create = await chat.say(TASK)
    steps = [event.title for event in chat.events if isinstance(event, ToolProgress) and event.status == "ok"]
    assert {"Search for Item", "Get Album Tracks"} <= set(steps)
    assert "Machine Blues" in create.card and chat.store.playlists == {}

    add = await chat.say("yes")
    [playlist] = chat.store.playlists.values()
    assert "Add tracks" in add.card and playlist["tracks"] == []

    assert "ready" in (await chat.say("yes")).text
    assert playlist == {"name": "Machine Blues", "owner": "ann", "tracks": KIND_OF_BLUE}
    assert len(chat.model.requests) <= MOST_CALLS
    assert sum(request.tokens for request in chat.model.requests) <= MOST_TOKENS


async def test_the_task_waits_for_a_login_and_then_goes_on(chat):
    assert "Machine Blues" in (await chat.say(TASK, channel="music")).card
    invitation = await chat.say("yes", channel="music")
    assert invitation.private and "playlist-modify-public" in invitation.text
    assert "user-modify-playback-state" not in invitation.text
    chat.model.script = [call("get-current-users-profile"), "Hello, Ann."]
    reply = await chat.say(await code_for(chat, invitation, "ann"), channel="music")
    assert reply.private and "Hello, Ann." in reply.text
    assert chat.model.requests[-1].question.endswith(TASK)


async def test_an_artists_albums_take_two_steps_and_need_no_login(chat):
    albums = "get-an-artists-albums"

    def guide(request):
        known = results_in(request)
        if albums in known:
            return f"Try {known[albums]['items'][0]['name']}."
        if "search" in known:
            return call(albums, id=known["search"]["artists"]["items"][0]["id"])
        return call("search", q="John Coltrane", type=["artist"])

    chat.model.script = guide
    reply = await chat.say("which albums has John Coltrane made?", channel="music")
    assert (reply.text, reply.private) == ("Try Blue Train.", False)
    assert "GET /artists/{id}/albums" in [source.label for source in reply.sources]


async def test_nothing_that_spotify_has_withdrawn_is_open(chat):
    assert not {tool.label for tool in chat.bot.apis.tools if tool.public} & set(WITHDRAWN)


async def test_a_question_that_the_api_cannot_answer_has_no_source(chat):
    chat.model.script = lambda request: "I don't know." if "Never guess" in request.text else "Blue."
    reply = await chat.say("what colour was Miles Davis's car?", channel="music")
    assert (reply.text, reply.sources) == ("I don't know.", ())

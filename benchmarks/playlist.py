"""Model calls and prompt tokens for "make a playlist": python -m benchmarks.playlist [DATA]

DATA (or SCOOPSIE_DATA) holds specs/spotify-official.yaml. The store is a stand-in. The model is scripted: it takes one
step a call, and uses only the tools and ids in its prompt. A token is four bytes of the request.
"""

import argparse
import asyncio
import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.chat import chatting
from tests.fakes.model import call, scripted_model
from tests.fakes.stores.oauth import code_for
from tests.fakes.stores.spotify import ENVIRONMENT, KIND_OF_BLUE, spotify

TASK = "make a playlist from Kind of Blue and call it Machine Blues"
MOST_CALLS, MOST_TOKENS = 6, 20_000
SEARCH, TRACKS, ME = "search", "get-an-albums-tracks", "get-current-users-profile"
# The document has two ways to do each of these, and the model takes the one that it is offered.
CREATE, ADD = ("create-playlist-for-user", "create-playlist"), ("add-tracks-to-playlist", "add-items-to-playlist")


def results_in(request):
    """What each tool has returned, by its name."""
    names = {each["id"]: each["function"]["name"] for said in request.messages for each in said.get("tool_calls") or ()}
    answers = [each for each in request.messages if each["role"] == "tool" and each["content"].startswith(("{", "["))]
    return {names[each["tool_call_id"]]: json.JSONDecoder().raw_decode(each["content"])[0] for each in answers}


def playlist_maker(request):
    known = results_in(request)
    at_hand = [*known, *request.tools]
    create, add = (next((name for name in at_hand if name in names), names[0]) for names in (CREATE, ADD))
    if SEARCH not in known:
        step = call(SEARCH, q="Kind of Blue", type=["album"])
    elif TRACKS not in known:
        step = call(TRACKS, id=known[SEARCH]["albums"]["items"][0]["id"])
    elif create == CREATE[0] and ME not in known:
        step = call(ME)
    elif create not in known:
        step = call(create, name="Machine Blues", **{"user_id": known[ME]["id"]} if create == CREATE[0] else {})
    elif add not in known:
        step = call(add, playlist_id=known[create]["id"], body_uris=[each["uri"] for each in known[TRACKS]["items"]])
    else:
        return "Machine Blues is ready."
    [(name, _)] = step.calls
    return step if name in request.tools else call("find_tools", query=name)


async def measure(document, whole):
    """The model's requests. With `whole`, every operation is open and the operator has tuned nothing."""
    async with spotify(extended_quota=whole) as store, scripted_model(playlist_maker) as model:
        untuned = f"""
            [apis.spotify]
            spec = '{document}'
            base_url = "{store.url}/v1"
            auth = {{ token = "{store.token_for("ann")}" }}
            public = ["*"]
        """
        with TemporaryDirectory() as folder:
            config = (untuned if whole else store.config(document)) + model.config
            async with chatting(Path(folder), config, **ENVIRONMENT) as chat:
                if not whole:
                    await chat.say(await code_for(chat, await chat.say("link"), "ann"))
                for text in (TASK, "yes", "yes"):
                    await chat.say(text)
    assert list(store.playlists.values()) == [{"name": "Machine Blues", "owner": "ann", "tracks": KIND_OF_BLUE}]
    return model.requests


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=os.environ.get("SCOOPSIE_DATA"))
    if not (data := parser.parse_args().data):
        parser.error("give the data folder, or set SCOOPSIE_DATA")
    for title, whole in (("examples/spotify.toml", False), ("the whole document, untuned", True)):
        requests = await measure(data.resolve() / "specs/spotify-official.yaml", whole)
        tokens = sum(each.tokens for each in requests)
        print(
            f"{title}: {len(requests)} model calls (at most {MOST_CALLS}), {tokens:,} tokens (at most {MOST_TOKENS:,})"
        )


if __name__ == "__main__":
    asyncio.run(main())

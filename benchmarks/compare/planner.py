"""Alternative (c): LangChain's OpenAPI planner, on the playlist task of benchmarks/playlist.py."""

import asyncio
import json
import re
import warnings
from contextlib import redirect_stdout
from io import StringIO

import yaml

from benchmarks.playlist import TASK
from tests.fakes.model import scripted_model
from tests.fakes.stores.spotify import KIND_OF_BLUE, spotify

PLAN = """1. GET /search to find the album
2. GET /albums/{id}/tracks to list its tracks
3. GET /me to find the user's id
4. POST /users/{user_id}/playlists to create the playlist
5. POST /playlists/{playlist_id}/tracks to add the tracks"""


def script(request):
    """Play each of the planner's four parts, with no wasted call."""
    prompt = request.question
    seen = re.findall(r"Observation: (.*)", prompt.rpartition("Begin!")[2])
    if prompt.startswith("You are a planner"):
        return PLAN
    if prompt.startswith("Here is an API response"):
        kind = re.search(r"instructions: every (\w+)", prompt)[1]
        return " ".join(dict.fromkeys(re.findall(rf'"spotify:{kind}:(\w+)"', prompt))) or "Done."
    if base := re.search(r"Base url: (\S+)", prompt):
        return _control(base[1], [each.split() for each in seen])
    steps = [f"Action: api_planner\nAction Input: {TASK}", f"Action: api_controller\nAction Input: {PLAN}"]
    return steps[len(seen)] if len(seen) < len(steps) else "Final Answer: Machine Blues is ready."


def _control(base, ids):
    def action(method, path, wanted, **more):
        given = {"url": base + path, "output_instructions": f"every {wanted} id"} | more
        return f"Action: requests_{method}\nAction Input: {json.dumps(given)}"

    match ids:
        case []:
            return action("get", "/search", "album", params={"q": "Kind of Blue", "type": "album"})
        case [albums]:
            return action("get", f"/albums/{albums[0]}/tracks", "track")
        case [_, _]:
            return action("get", "/me", "user")
        case [_, _, [user]]:
            return action("post", f"/users/{user}/playlists", "playlist", data={"name": "Machine Blues"})
        case [_, tracks, _, [playlist]]:
            uris = [f"spotify:track:{each}" for each in tracks]
            return action("post", f"/playlists/{playlist}/tracks", "snapshot", data={"uris": uris})
    return "Final Answer: Machine Blues is ready."


async def measure(document):
    """The model's requests, and the share of the album's tracks that reached the playlist."""
    async with spotify(extended_quota=True) as store, scripted_model(script) as model:
        await asyncio.to_thread(_run, document, f"{store.url}/v1", store.token_for("ann"), f"{model.url}/v1")
    [playlist] = store.playlists.values()
    return model.requests, f"{len(playlist['tracks'])} of {len(KIND_OF_BLUE)}"


def _run(document, store_url, token, model_url):
    with warnings.catch_warnings(record=True), redirect_stdout(StringIO()):  # it is deprecated, and always verbose
        from langchain_community.agent_toolkits.openapi.planner import create_openapi_agent
        from langchain_community.agent_toolkits.openapi.spec import reduce_openapi_spec
        from langchain_community.utilities.requests import RequestsWrapper
        from langchain_openai import ChatOpenAI

        spec = reduce_openapi_spec(
            _without_extensions(yaml.safe_load(document.read_bytes())) | {"servers": [{"url": store_url}]}
        )
        requests = RequestsWrapper(headers={"Authorization": f"Bearer {token}"})
        model = ChatOpenAI(model="scripted", base_url=model_url, api_key="scripted")
        create_openapi_agent(spec, requests, model, allow_dangerous_requests=True).invoke(TASK)


def _without_extensions(value):
    """The planner cannot load a document with a dangling $ref, which Spotify's x- fields hold."""
    if isinstance(value, dict):
        return {key: _without_extensions(each) for key, each in value.items() if not str(key).startswith("x-")}
    return [*map(_without_extensions, value)] if isinstance(value, list) else value

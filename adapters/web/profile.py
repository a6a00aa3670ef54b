"""The bot's UCP profile. The store fetches it before it answers, so it is open to anyone."""

import json
from hashlib import sha256

from aiohttp import web

from bot.settings import Settings
from store_api.shop.ucp import VERSIONS, WELL_KNOWN, agent_profile

CACHING = {"Cache-Control": "public, max-age=3600"}  # UCP asks for public, and at least a minute


def profile_routes(settings: Settings) -> list[web.RouteDef]:
    is_needed = settings.store and settings.store.kind in ("shopify", "ucp")
    return [web.get(WELL_KNOWN, _profile)] if is_needed else []


async def _profile(request: web.Request) -> web.Response:
    version = request.query.get("version", VERSIONS[0])
    if version not in VERSIONS:
        raise web.HTTPNotFound(text=f"The versions are {' and '.join(VERSIONS)}.")
    body = json.dumps(agent_profile(version), indent=2).encode()
    response = web.Response(body=body, content_type="application/json", headers=CACHING)
    response.etag = sha256(body).hexdigest()
    return response

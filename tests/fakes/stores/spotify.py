"""A stateful stand-in for Spotify's Web API, with objects as bulky as its document describes them."""

import re
from contextlib import asynccontextmanager
from hashlib import sha256
from itertools import islice, product
from string import ascii_uppercase

from aiohttp import web

from tests.fakes.server import serving
from tests.fakes.stores.example import example
from tests.fakes.stores.oauth import CLIENT_ID, CLIENT_SECRET, Provider

MARKETS = ["".join(pair) for pair in islice(product(ascii_uppercase, repeat=2), 180)]
KIND_OF_BLUE = ["So What", "Freddie Freeloader", "Blue in Green", "All Blues", "Flamenco Sketches"]
ALBUMS = {
    "Kind of Blue": ("Miles Davis", KIND_OF_BLUE),
    "Kind of Blue (Legacy Edition)": ("Miles Davis", ["On Green Dolphin Street", "Fran-Dance"]),
    "Blue Train": ("John Coltrane", ["Moment's Notice", "Locomotion"]),
    "Giant Steps": ("John Coltrane", ["Naima", "Countdown"]),
    "Blue Moods": ("Miles Davis", ["Nature Boy"]),
    "Midnight Blue": ("Kenny Burrell", ["Mule"]),
}
ARTISTS = list(dict.fromkeys(artist for artist, _ in ALBUMS.values()))
# From new apps, by Spotify's announcements of November 2024 and February 2026.
WITHDRAWN = [
    "GET /artists/{id}/related-artists",
    "GET /artists/{id}/top-tracks",
    "POST /users/{user_id}/playlists",
    "POST /playlists/{playlist_id}/tracks",
]
ENVIRONMENT = {
    "SPOTIFY_CLIENT_ID": CLIENT_ID,
    "SPOTIFY_CLIENT_SECRET": CLIENT_SECRET,
    "PUBLIC_URL": "http://127.0.0.1:1",
}


def id_of(name):
    return sha256(name.encode()).hexdigest()[:22]


def thing(kind, name, key=None):
    key = key or id_of(name)
    return {
        "external_urls": {"spotify": f"https://open.spotify.com/{kind}/{key}"},
        "href": f"https://api.spotify.com/v1/{kind}s/{key}",
        "id": key,
        "name": name,
        "type": kind,
        "uri": f"spotify:{kind}:{key}",
    }


def images(name):
    return [{"url": f"https://i.scdn.co/image/{id_of(name)}{n:018}", "height": n, "width": n} for n in (640, 300, 64)]


def artist(name):
    return thing("artist", name) | {"genres": ["jazz"], "images": images(name), "popularity": 60}


def album(name):
    by, tracks = ALBUMS[name]
    details = {"album_type": "album", "total_tracks": len(tracks), "available_markets": MARKETS, "images": images(name)}
    return details | thing("album", name) | {"release_date": "1959", "artists": [thing("artist", by)]}


def tracks(name, whole=False):
    by, titles = ALBUMS[name]
    shared = {"artists": [thing("artist", by)], "available_markets": MARKETS, "disc_number": 1, "explicit": False}
    shared |= {"album": album(name), "popularity": 50} if whole else {}
    return [
        shared | thing("track", title) | {"duration_ms": 300_000 + n, "preview_url": None, "track_number": n}
        for n, title in enumerate(titles, 1)
    ]


def page(request, items):
    limit, offset = int(request.query.get("limit", 20)), int(request.query.get("offset", 0))
    more = str(request.url.update_query(offset=offset + limit, limit=limit)) if offset + limit < len(items) else None
    place = {"href": str(request.url), "limit": limit, "next": more, "offset": offset, "previous": None}
    return place | {"total": len(items), "items": items[offset : offset + limit]}


def refusal(kind, message):
    return kind(
        text=f'{{"error": {{"status": {kind.status_code}, "message": "{message}"}}}}', content_type="application/json"
    )


def named(request, names):
    for name in names:
        if id_of(name) == request.match_info["id"]:
            return name
    raise refusal(web.HTTPNotFound, "Resource not found")


class Spotify:
    def __init__(self, extended_quota):
        self.provider, self.url = Provider(), ""
        self.playlists = {}  # id -> name, owner and track names
        self.requests = []
        self.app = web.Application()
        routes = {
            "GET /search": self.search,
            "GET /albums/{id}": self.album,
            "GET /albums/{id}/tracks": self.album_tracks,
            "GET /artists/{id}/albums": self.artist_albums,
            "GET /me": self.me,
            "GET /me/playlists": self.my_playlists,
            "POST /me/playlists": self.create,
            "POST /users/{user_id}/playlists": self.create,
            "POST /playlists/{playlist_id}/tracks": self.add,
            "POST /playlists/{playlist_id}/items": self.add,
        }
        if not extended_quota:
            routes |= dict.fromkeys(WITHDRAWN, self.withdrawn)
        for label, answer in routes.items():
            method, path = label.split()
            self.app.router.add_route(method, f"/v1{path}", self._serve(label, answer))
        self.app.add_routes(self.provider.routes())

    def config(self, document):
        """examples/spotify.toml, which needs ENVIRONMENT."""
        return re.sub(r"https://(api|accounts)\.spotify\.com", self.url, example("spotify", document))

    def token_for(self, account):
        """A token with the playlist scopes, for a client that does not log in."""
        self.provider.access_tokens[f"token-of-{account}"] = (account, ["playlist-modify-public"])
        return f"token-of-{account}"

    def _serve(self, label, answer):
        async def handle(request):
            self.provider.bearer(request)
            self.requests.append(label)
            return web.json_response(await answer(request), status=201 if request.method == "POST" else 200)

        return handle

    def _account(self, request, scope=None):
        account, scopes = self.provider.bearer(request)
        if not account or (scope and scope not in scopes):
            raise refusal(web.HTTPForbidden, "Insufficient client scope")
        return account

    async def withdrawn(self, request):
        raise refusal(web.HTTPForbidden, "Forbidden")

    async def search(self, request):
        if int(request.query.get("limit", 0)) > 10:
            raise refusal(web.HTTPBadRequest, "Invalid limit")
        asked = set(request.query["q"].lower().split())
        every = {
            "album": map(album, ALBUMS),
            "artist": map(artist, ARTISTS),
            "track": (track for name in ALBUMS for track in tracks(name, whole=True)),
        }

        def shared(each):
            return len(asked & set(each["name"].lower().split()))

        return {
            f"{kind}s": page(request, sorted(filter(shared, every.get(kind, ())), key=shared, reverse=True))
            for kind in request.query["type"].split(",")
        }

    async def album(self, request):
        name = named(request, ALBUMS)
        return album(name) | {"tracks": page(request, tracks(name))}

    async def album_tracks(self, request):
        return page(request, tracks(named(request, ALBUMS)))

    async def artist_albums(self, request):
        return page(request, [album(name) for name, (by, _) in ALBUMS.items() if by == named(request, ARTISTS)])

    async def me(self, request):
        account = self._account(request)
        profile = {"display_name": account.title(), "email": f"{account}@example.com", "country": "SE", "images": []}
        return {key: value for key, value in thing("user", "", account).items() if key != "name"} | profile

    async def my_playlists(self, request):
        own = {key: each for key, each in self.playlists.items() if each["owner"] == self._account(request)}
        return page(request, [thing("playlist", each["name"], key) for key, each in own.items()])

    async def create(self, request):
        account, name = self._account(request, "playlist-modify-public"), (await request.json())["name"]
        if request.match_info.get("user_id", account) != account:
            raise refusal(web.HTTPForbidden, "You cannot create a playlist for another user")
        key = id_of(f"playlist {len(self.playlists)}")
        self.playlists[key] = {"name": name, "owner": account, "tracks": []}
        details = {"owner": thing("user", account, account), "public": True, "tracks": page(request, [])}
        return thing("playlist", name, key) | details

    async def add(self, request):
        playlist = self.playlists.get(request.match_info["playlist_id"])
        if not playlist or playlist["owner"] != self._account(request, "playlist-modify-public"):
            raise refusal(web.HTTPForbidden, "You cannot add tracks to a playlist that you do not own")
        uris = request.query["uris"].split(",") if "uris" in request.query else (await request.json())["uris"]
        known = {track["uri"]: track["name"] for name in ALBUMS for track in tracks(name)}
        playlist["tracks"] += [known[uri] for uri in uris]
        return {"snapshot_id": id_of(str(playlist))}


@asynccontextmanager
async def spotify(extended_quota=False):
    """An app with extended quota keeps the old way to make a playlist."""
    store = Spotify(extended_quota)
    async with serving(store.app) as store.url:
        yield store

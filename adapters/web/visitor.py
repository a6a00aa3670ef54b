"""Who is asking, as far as a request can prove it."""

import hmac
import re
from hashlib import sha256
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from aiohttp import HttpVersion11, web

from bot.locale import known_locale
from bot.settings.web import WebSettings

PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip", "x-original-", "x-envoy-", "cf-", "true-client-ip")
IPV6_PREFIX = 56  # what one household is usually given
MOST_LANGUAGES = 30
LANGUAGE = re.compile(r"\s*(?P<tag>[\w-]+)\s*(?:;\s*q=(?P<weight>[01](?:\.[0-9]{0,3})?)\s*)?")


def names_this_server(request: web.Request, settings: WebSettings) -> bool:
    """Another site can point a name of its own at this address, and would then count as the same origin."""
    name = _host_of(f"//{request.host}")
    return name in ("localhost", _host_of(settings.public_url) or None) or _address(name) is not None


def is_from_own_page(request: web.Request, settings: WebSettings) -> bool:
    """Browsers say which site sends a request. Other clients hold nobody else's cookies."""
    if site := request.headers.get("Sec-Fetch-Site"):  # sent only over HTTPS and to this machine
        return site == "same-origin"
    own = (None, f"http://{request.host}", f"https://{request.host}", settings.public_url or None)
    return request.headers.get("Origin") in own


def is_https(request: web.Request, settings: WebSettings) -> bool:
    public = settings.public_url.startswith("https:") and _host_of(f"//{request.host}") == _host_of(settings.public_url)
    return public or request.headers.get("X-Forwarded-Proto") == "https"


def meter(request: web.Request, settings: WebSettings) -> str:
    """Whom the limits count against: the nearest address that is not one of the operator's proxies."""
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    address = _address(request.remote or "")
    while address and hops and any(address in network for network in settings.trusted_proxies):
        hop = hops.pop().strip()
        if (forwarded := _address(hop) or _address(_host_of(f"//{hop}"))) is None:
            break
        address = forwarded
    if address is None or address.is_loopback:
        return "web:local"
    return f"web:{address if address.version == 4 else ip_network((int(address), IPV6_PREFIX), strict=False)}"


def browser_locale(request: web.Request) -> str:
    """Of the browser's languages, the one that it likes best among those that the bot speaks. Empty if none."""
    weights: dict[str, float] = {}
    for entry in request.headers.get("Accept-Language", "").split(",")[:MOST_LANGUAGES]:
        if (language := LANGUAGE.fullmatch(entry)) and (weight := float(language["weight"] or 1)):
            weights.setdefault(known_locale(language["tag"]), weight)
    return max(filter(None, weights), key=lambda locale: weights[locale], default="")


def is_secret(offered: str, secret: str) -> bool:
    """Compare in a time that tells nothing of the secret, not even its length."""
    return hmac.compare_digest(*(sha256(each.encode(errors="replace")).digest() for each in (offered, secret)))


def is_local(request: web.Request) -> bool:
    name = _host_of(f"//{request.host}")
    ends = [_address(request.remote or ""), _address("127.0.0.1" if name == "localhost" else name)]
    proxied = any(header.lower().startswith(PROXY_HEADERS) for header in request.headers)
    # Left to its defaults nginx adds no header, but its older releases speak HTTP/1.0, which no browser does.
    return all(end and end.is_loopback for end in ends) and not proxied and request.version >= HttpVersion11


def _host_of(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address

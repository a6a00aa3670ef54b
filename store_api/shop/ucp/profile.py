"""The two profiles: ours, which a store fetches to learn what we can do, and the store's, which says where to ask."""

from dataclasses import dataclass
from typing import Any

from yarl import URL

from store_api.errors import RequestError
from store_api.shop.site import Site, data_of, get_once
from store_api.transfer import is_loopback, is_usable

Json = dict[str, Any]

WELL_KNOWN = "/.well-known/ucp"
NEWEST = "2026-08-25"
VERSIONS = (NEWEST, "2026-04-08")  # earlier ones have no catalogue
SHOPPING = "dev.ucp.shopping"
SEARCH, LOOKUP = f"{SHOPPING}.catalog.search", f"{SHOPPING}.catalog.lookup"
CART, CHECKOUT = f"{SHOPPING}.cart", f"{SHOPPING}.checkout"
DISCOUNT = f"{SHOPPING}.discount"
SHOPIFY_CATALOG = "dev.shopify.catalog"
TRANSPORTS = {"rest": "rest.openapi.json", "mcp": "mcp.openrpc.json"}  # the preferred first
NO_PROFILE = f"There is no Shopify or UCP shop at that address: it has no profile at {WELL_KNOWN}. Check store.url."


@dataclass(frozen=True)
class Business:
    version: str  # the one of ours that it is addressed in
    transport: str
    endpoint: URL
    capabilities: dict[str, Json]


def agent_profile(version: str = NEWEST) -> Json:
    site = f"https://ucp.dev/{version}"
    entity = {"version": version, "spec": f"{site}/specification/overview"}
    services = [
        entity | {"transport": transport, "schema": f"{site}/services/shopping/{file}"}
        for transport, file in TRANSPORTS.items()
    ]
    capabilities: dict[str, list[Json]] = {}
    for name in (SEARCH, LOOKUP, CART, CHECKOUT, DISCOUNT):
        file = name.removeprefix(f"{SHOPPING}.").replace(".", "_")
        capabilities[name] = [entity | {"schema": f"{site}/schemas/shopping/{file}.json"}]
    capabilities[DISCOUNT][0]["extends"] = [CART, CHECKOUT]
    capabilities[SHOPIFY_CATALOG] = [
        {
            "version": version,
            "spec": "https://shopify.dev/docs/agents/catalog/storefront-catalog",
            "schema": f"https://shopify.dev/ucp/schemas/{version}/shopify_catalog.json",
            "extends": [SEARCH, LOOKUP],
        }
    ]
    ucp = {"version": version, "services": {SHOPPING: services}, "capabilities": capabilities, "payment_handlers": {}}
    return {"ucp": ucp}


async def recognise(url: str) -> bool:
    """Whether a UCP shop is at this address. Raises RequestError if nothing answers there."""
    response = await get_once(URL(url).with_path(WELL_KNOWN))
    return response.status == 200 and _is_profile(response.data)


async def discover(site: Site) -> Business:
    profile = await _fetch(site, site.url.with_path(WELL_KNOWN))
    older = profile.get("supported_versions") or {}
    shared = [version for version in VERSIONS if version == profile["version"] or version in older]
    version = shared[0] if shared else NEWEST  # a store must itself refuse a version that it cannot serve
    if version != profile["version"] and version in older:
        profile = await _fetch(site, secure(older[version], site.url))
    capabilities = {name: entries[0] for name, entries in profile.get("capabilities", {}).items() if entries}
    if SEARCH not in capabilities or LOOKUP not in capabilities:
        raise RequestError("The store's UCP profile lacks catalogue search or look-up. Ask its provider for both.")
    services = {service["transport"]: service for service in profile["services"][SHOPPING]}
    for transport in TRANSPORTS:
        if transport in services:
            return Business(version, transport, secure(services[transport]["endpoint"], site.url), capabilities)
    raise RequestError("The store offers UCP over neither REST nor MCP. Ask its provider to turn one on.")


async def _fetch(site: Site, url: URL) -> Json:
    response = await site.ask("GET", url, repeatable=False)  # the protocol forbids following a redirect here
    if 300 <= response.status < 400:
        target = response.headers.get("Location", "another address")
        raise RequestError(f"The store sends its visitors on to {target}. Set store.url to the shop's main address.")
    if response.status >= 400 and response.status != 404:
        data_of(response)  # raises, with advice
    if not _is_profile(response.data):
        raise RequestError(NO_PROFILE, response.status)
    profile: Json = response.data["ucp"]
    return profile


def _is_profile(data: Any) -> bool:
    match data:
        case {"ucp": {"version": str(), "services": dict(services)}}:
            return SHOPPING in services
    return False


def secure(address: str, shop: URL) -> URL:
    """A shop on the internet cannot steer the bot to plain HTTP, nor to the bot's own machine."""
    if is_usable(address):
        url = URL(address)
        is_public = url.scheme == "https" and not is_loopback(url)
        if is_public or (is_loopback(url) and is_loopback(shop)):
            return url
    raise RequestError(f"The store's UCP profile names {address}, which is no public HTTPS address. Tell its provider.")

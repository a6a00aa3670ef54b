"""The operator's key. A store's profile may name any endpoint, so the key goes only to the one that issued it."""

import time

from yarl import URL

from store_api.errors import RequestError
from store_api.shop.site import Site, data_of
from store_api.transfer import same_origin

SHOPIFY_HOSTS = ".myshopify.com"
SHOPIFY_TOKENS = "https://api.shopify.com/auth/access_token"
TOKEN_SECONDS = 50 * 60  # Shopify's last for an hour


class Keys:
    """A key alone is the store's API key. With a secret, it is the client ID of a Shopify app."""

    def __init__(self, site: Site, key: str, secret: str) -> None:
        self._site, self._key, self._secret = site, key, secret
        self._token, self._expires = "", 0.0

    async def headers(self, endpoint: URL) -> dict[str, str]:
        if not self._key or self._why_withheld(endpoint):
            return {}
        if not self._secret:
            return {"X-API-Key": self._key}
        if time.monotonic() >= self._expires:
            self._token, self._expires = await self._fetch_token(), time.monotonic() + TOKEN_SECONDS
        return {"Authorization": f"Bearer {self._token}"}

    def check(self, endpoint: URL) -> tuple[bool, str]:
        """To be asked once the store has answered a request."""
        if not self._key:
            return True, "No key is needed. On Shopify, store.key and store.secret would raise the rate limit."
        if why := self._why_withheld(endpoint):
            return False, f"store.key is not sent: {why}"
        return True, "The store answers requests that carry store.key."

    def _why_withheld(self, endpoint: URL) -> str:
        is_shopify = (endpoint.host or "").endswith(SHOPIFY_HOSTS)
        if self._secret and not is_shopify:
            return "with store.secret it is for Shopify, and this store is not Shopify's. Remove store.secret."
        if not self._secret and is_shopify:
            return "Shopify needs store.secret with it. Add that, or remove the key."
        if not self._secret and not same_origin(endpoint, self._site.url):
            return f"the store's API is at {endpoint.origin()}. If the key is for that address, set store.url to it."
        return ""

    async def _fetch_token(self) -> str:
        body = {"client_id": self._key, "client_secret": self._secret, "grant_type": "client_credentials"}
        response = await self._site.ask("POST", URL(SHOPIFY_TOKENS), body, repeatable=True)
        if response.status in (400, 401, 403):
            raise RequestError("Shopify refused store.key and store.secret. Copy them again from its Dev Dashboard.")
        return str(data_of(response)["access_token"])

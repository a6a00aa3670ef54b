"""The [store] section. docs/stores/ has a page for each kind."""

import tomllib
from importlib.resources import files
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from bot.settings.section import Section
from store_api.shop.mapping import Mapping

KEYS_OF_EVERY_KIND = {"kind", "url", "refresh_minutes"}
MAPPED_KEYS = {"api", *Mapping.model_fields}
KEYS = {
    "woocommerce": {"key", "secret"},
    "medusa": {"key", "secret", "region", "checkout_url"},
    "shopify": {"key", "secret", "profile_url"},
    "ucp": {"key", "secret", "profile_url"},
    "openapi": MAPPED_KEYS,
    "demo": MAPPED_KEYS,
}


class StoreSettings(Section, Mapping):
    kind: Literal["woocommerce", "medusa", "shopify", "ucp", "openapi", "demo"]
    url: str = ""
    key: str = Field(default="", repr=False)
    secret: str = Field(default="", repr=False)
    refresh_minutes: float = Field(default=30, ge=1)  # between readings of the whole catalogue

    # Medusa
    region: str = ""  # a region's id or name; left out, the first
    checkout_url: str = ""  # the storefront's address, or its route that adopts a cart, with {cart_id} in it

    # UCP
    profile_url: str = ""  # of the agent's profile; left out, the bot hosts it under web.public_url

    # OpenAPI, beside the keys of a Mapping
    api: str = ""  # the name of an [apis.*] table; left out, the only one

    @property
    def is_mapped(self) -> bool:
        return self.kind in ("openapi", "demo")

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if stray := self.model_fields_set - KEYS_OF_EVERY_KIND - KEYS[self.kind]:
            raise ValueError(f'kind = "{self.kind}" has no use for {min(stray)}. Remove it')
        if (self.url or not self.is_mapped) and not self.url.startswith(("https://", "http://")):
            raise ValueError('set url to the shop\'s whole address, such as "https://shop.example"')
        if self.kind == "medusa" and not self.key:
            raise ValueError("set key to a publishable API key, from Settings in Medusa's admin")
        if self.checkout_url and not self.checkout_url.startswith(("https://", "http://")):
            raise ValueError('set checkout_url to the storefront\'s whole address, such as "https://shop.example"')
        if self.is_mapped and not (self.products and self.products.operation):
            raise ValueError('add [store.products], with the operation that lists them: operation = "listProducts"')
        if self.place and self.checkout:
            raise ValueError("an order is either placed or paid for by a link. Remove place or checkout")
        for role, call in {"quote": self.quote, "place": self.place}.items():
            if call and self.products and self.products.extras and not call.reads("extras"):
                raise ValueError(f"{role}.arguments would drop what a customer adds. Send each line's extras")
        return self


def with_demo_shop(table: dict[str, Any]) -> dict[str, Any]:
    """A whole config, in which `kind = "demo"` has become the demo's mapping and its [apis.*] table."""
    store, apis = table.get("store"), table.get("apis", {})
    if not (isinstance(store, dict) and store.get("kind") == "demo" and isinstance(apis, dict)):
        return table
    demo = tomllib.loads((files("store_api.demo") / "store.toml").read_text(encoding="utf-8"))
    own = [name for name, api in apis.items() if isinstance(api, dict) and str(api.get("spec")).lower() == "demo"]
    name = own[0] if own else "demo_shop" if "shop" in apis else "shop"
    api = _merged(demo["apis"]["shop"], apis.get(name, {}))
    return table | {"store": _merged(demo["store"], store) | {"api": name}, "apis": apis | {name: api}}


def _merged(usual: Any, own: Any) -> Any:
    if isinstance(usual, dict) and isinstance(own, dict):
        return usual | {key: _merged(usual.get(key), value) for key, value in own.items()}
    return own

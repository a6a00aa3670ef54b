"""The [store] section. docs/reference/ has a page for each kind."""

import tomllib
from importlib.resources import files
from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator
from yarl import URL

from bot.settings.section import Section
from store_api.shop.mapping import Mapping
from store_api.transfer import is_loopback, is_url, is_usable

KEYS_OF_EVERY_KIND = {"kind", "url", "refresh_minutes", "watch_seconds"}
MAPPED_KEYS = {"api", *Mapping.model_fields}
KEYS = {
    "woocommerce": {"key", "secret", "webhook_secret"},
    "medusa": {"key", "secret", "region", "checkout_url"},
    "shopify": {"profile_url", "webhook_secret"},
    "ucp": {"profile_url"},
    "openapi": MAPPED_KEYS,
    "demo": MAPPED_KEYS,
}


class StoreSettings(Section, Mapping):
    kind: Literal["woocommerce", "medusa", "shopify", "ucp", "openapi", "demo"]
    url: str = ""
    key: str = Field(default="", repr=False)
    secret: str = Field(default="", repr=False)
    refresh_minutes: float = Field(default=30, ge=1)  # between readings of the whole catalogue
    watch_seconds: float = Field(default=60, ge=1)  # between readings of what customers are waiting for
    webhook_secret: str = Field(default="", repr=False)  # with which WooCommerce or Shopify signs its webhooks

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

    @field_validator("kind", mode="before")
    @classmethod
    def _in_any_case(cls, kind: object) -> str:
        return _kind(kind)

    @field_validator("key", "secret", "region", "webhook_secret")
    @classmethod
    def _without_pasted_spaces(cls, text: str) -> str:
        return text.strip()

    @field_validator("url", "checkout_url", "profile_url")
    @classmethod
    def _as_whole_address(cls, typed: str) -> str:
        return whole_address(typed) if typed else ""

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if stray := self.model_fields_set - KEYS_OF_EVERY_KIND - KEYS[self.kind]:
            raise ValueError(f'kind = "{self.kind}" has no use for {min(stray)}. Remove it')
        if not self.url and not self.is_mapped:
            raise ValueError('set url to the shop\'s address, such as "https://shop.example"')
        if self.kind == "medusa" and not self.key:
            raise ValueError("set key to a publishable API key, from Settings in Medusa's admin")
        if ":" in (self.secret if self.kind == "medusa" else self.key):  # it is the name in a Basic login
            raise ValueError("give key and secret each by itself, with no colon")
        if self.is_mapped and not (self.products and self.products.operation):
            raise ValueError('add [store.products], with the operation that lists them: operation = "listProducts"')
        if self.place and self.checkout:
            raise ValueError("an order is either placed or paid for by a link. Remove place or checkout")
        for role, call in {"quote": self.quote, "place": self.place}.items():
            if call and self.products and self.products.extras and not call.reads("extras"):
                raise ValueError(f"{role}.arguments would drop what a customer adds. Send each line's extras")
        return self


def _kind(typed: object) -> str:
    return str(typed).strip().lower()


def whole_address(typed: str) -> str:
    """With no scheme it is HTTPS, except on this machine."""
    typed = typed.strip()
    address = typed if "://" in typed else f"https://{typed}"
    if not is_usable(address.replace("{cart_id}", "")) or URL(address).user:
        raise ValueError('write a web address with no login in it, such as "https://shop.example"')
    return f"http://{typed}" if not is_url(typed) and is_loopback(URL(address)) else address


def with_demo_shop(table: dict[str, Any]) -> dict[str, Any]:
    """A whole config, in which `kind = "demo"` has become the demo's mapping and its [apis.*] table."""
    store, apis = table.get("store"), table.get("apis", {})
    if not (isinstance(store, dict) and _kind(store.get("kind")) == "demo" and isinstance(apis, dict)):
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

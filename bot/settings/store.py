"""The [store] section. docs/stores/ has a page for each kind."""

from typing import Literal

from pydantic import Field

from bot.settings.section import Section


class StoreSettings(Section):
    kind: Literal["woocommerce", "medusa", "shopify", "ucp", "openapi", "demo"]
    url: str = ""
    key: str = Field(default="", repr=False)
    secret: str = Field(default="", repr=False)
    refresh_minutes: float = Field(default=30, ge=1)  # between readings of the whole catalogue

    # Medusa
    region: str = ""  # a region's id or name; left out, the first
    checkout_url: str = ""  # the storefront's route that adopts a cart, with {cart_id} in it

    # UCP
    profile_url: str = ""  # of the agent's profile; left out, the bot hosts it under web.public_url

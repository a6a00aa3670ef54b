"""The config for a WooCommerce, Medusa or UCP shop, tried before it is written."""

import os
from pathlib import Path

from dotenv import dotenv_values
from yarl import URL

from adapters.cli.init_address import Found
from adapters.cli.init_pages import proposed_knowledge
from adapters.cli.init_text import PRODUCTS_SHOWN, ask, plain, quoted, show
from bot.domain.errors import SetupError
from bot.settings.load import parse_settings
from bot.settings.store import KEYS, whole_address
from bot.shop.open import open_store
from bot.tools.apis import open_apis
from store_api.errors import RequestError
from store_api.shop.ucp.transport import ProfileUnread

NAMES = {"woocommerce": "WooCommerce", "medusa": "Medusa", "shopify": "Shopify", "ucp": "UCP"}
PAGES = {"woocommerce": "woocommerce.md", "medusa": "medusa.md", "shopify": "shopify.md", "ucp": "shopify.md"}
WHERE_THE_KEY_IS = "from Settings > Publishable API Keys in its admin"


async def config_for_shop(
    shop: Found, folder: Path, asks: bool, key: str, secret: str, storefront: str
) -> tuple[str, dict[str, str]]:
    """Return the config's text, and the secrets for .env by the names that the text uses."""
    known = {name: value for name, value in (dotenv_values(folder / ".env") | dict(os.environ)).items() if value}
    table = {"kind": shop.kind, "url": shop.address}
    if shop.kind == "medusa":
        table |= _medusa_keys(key or known.get("SHOP_KEY", ""), storefront, asks)
        key = ""
    elif storefront:
        raise SetupError(f"--storefront is for Medusa, and this is a {NAMES[shop.kind]} shop. Leave it out.")
    secrets = {name: value for name, value in {"SHOP_KEY": key, "SHOP_SECRET": secret}.items() if value}
    for setting, name in {"key": "SHOP_KEY", "secret": "SHOP_SECRET"}.items():
        if name in secrets or (name in known and setting in KEYS[shop.kind]):
            table.setdefault(setting, f"${{{name}}}")

    opening = f"# docs/reference/{PAGES[shop.kind]} and docs/reference/settings.md have every key.\n[store]\n"
    text = opening + "".join(f"{name} = {quoted(value)}\n" for name, value in table.items())
    await _prove(shop, text, folder, known | secrets)
    if shop.kind == "medusa" and "checkout_url" not in table:
        print("Checkout links need your storefront's address: set store.checkout_url, or pass --storefront.")
    elif shop.kind == "medusa":  # its own address serves only its API
        text += await proposed_knowledge(str(URL(whole_address(table["checkout_url"])).origin()))
    else:
        text += await proposed_knowledge(shop.address)
    return text, secrets


def _medusa_keys(key: str, storefront: str, asks: bool) -> dict[str, str]:
    """A publishable key is in every page of the storefront, so it may stand in the file."""
    if not key and asks:
        key = ask(f"This is a Medusa shop. Its publishable key, {WHERE_THE_KEY_IS}: ")
    if not key.startswith("pk_"):
        raise SetupError(f"This Medusa shop needs its publishable key, {WHERE_THE_KEY_IS}: pass --key pk_...")
    if not storefront and asks:
        storefront = ask("The storefront's address, for checkout links (Enter to set it later): ")
    return {"key": key, "checkout_url": storefront} if storefront else {"key": key}


async def _prove(shop: Found, text: str, folder: Path, environment: dict[str, str]) -> None:
    settings, found = parse_settings(text, folder, environment), f"Found a {NAMES[shop.kind]} shop at {shop.address}"
    try:
        async with open_apis(settings) as apis, open_store(settings, apis) as store:
            assert store
            products = await store.search("", PRODUCTS_SHOWN)
    except ProfileUnread as error:  # the bot is not serving yet, which is no reason to write nothing
        print(f"{found}. {plain(error.brief)}")
    except RequestError as error:
        raise SetupError(f"{found}, but could not list its products. {plain(error.brief)}") from None
    else:
        print(f"{found}. It sells, among others:" if products else f"{found}. It lists no products yet.")
        show(products)

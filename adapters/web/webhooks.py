"""The store's word that something has changed. It only brings the next read forward: no customer hears its words."""

import hmac
import json
from base64 import b64encode
from contextlib import suppress
from typing import Any

from aiohttp import web

from bot.app import Bot
from bot.storage.database import StorageError

PATH = "/webhooks/store"
SIGNATURES = {"woocommerce": "X-WC-Webhook-Signature", "shopify": "X-Shopify-Hmac-Sha256"}
# A WooCommerce variation names its product as `parent_id`. Shopify's catalogue goes by the global id.
PRODUCT_IDS = ("id", "parent_id", "admin_graphql_api_id")


def webhook_routes(bot: Bot) -> list[web.RouteDef]:
    store = bot.settings.store
    if not (store and store.webhook_secret):
        return []

    async def receive(request: web.Request) -> web.Response:
        body, signature = await request.read(), request.headers.get(SIGNATURES[store.kind], "")
        if not signature and body.startswith(b"webhook_id="):  # WooCommerce's first ping, which must get a 200
            return web.Response()
        expected = b64encode(hmac.digest(store.webhook_secret.encode(), body, "sha256"))
        if not hmac.compare_digest(signature.encode(errors="replace"), expected):
            raise web.HTTPUnauthorized(text="The signature does not match store.webhook_secret.")
        record, is_an_order = _record(body), request.headers.get("X-WC-Webhook-Resource") == "order"
        names = ("number",) if is_an_order else PRODUCT_IDS
        subjects = [str(record[name]).removeprefix("#") for name in names if record.get(name)]
        with suppress(StorageError):  # polling will find the change, and a store turns off a webhook that fails
            await bot.storage.watches.hurry(subjects, of_orders=is_an_order)
        return web.Response()

    return [web.post(PATH, receive)]


def _record(body: bytes) -> dict[str, Any]:
    try:
        return {**json.loads(body)}
    except (ValueError, TypeError):
        raise web.HTTPBadRequest(text="Send a JSON object.") from None

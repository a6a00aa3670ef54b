"""The `Store` that [store] describes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.domain.errors import SetupError
from bot.settings import Settings
from bot.settings.store import StoreSettings
from bot.storage.bookmarks import Bookmarks
from bot.tools.apis import Apis
from store_api.shop.store import Store


@asynccontextmanager
async def open_store(settings: Settings, apis: Apis, bookmarks: Bookmarks | None = None) -> AsyncIterator[Store | None]:
    """It makes no request, so a store that is down does not stop the start. To place orders, give `bookmarks`."""
    if settings.store is None:
        yield None
        return
    store = _store(settings.store, settings, apis, bookmarks)
    try:
        yield store
    finally:
        await store.close()


def mapped_operations(settings: Settings) -> dict[str, str]:
    """The operations of a mapping, as it names them, by their key: "products", "quote", "place" and so on."""
    return {role: call.operation for role, call in settings.store.calls.items()} if settings.store else {}


def _store(table: StoreSettings, settings: Settings, apis: Apis, bookmarks: Bookmarks | None) -> Store:
    """Only the kind that is used is imported."""
    if table.kind == "woocommerce":
        from store_api.shop.woocommerce import WooCommerce

        return WooCommerce(table.url, table.key, table.secret)
    if table.kind == "medusa":
        from store_api.shop.medusa import Medusa

        return Medusa(table.url, table.key, table.secret, table.region, table.checkout_url)
    if table.kind in ("shopify", "ucp"):
        from store_api.shop.ucp import WELL_KNOWN, Ucp

        return Ucp(table.url, table.profile_url or apis.site + WELL_KNOWN)
    from bot.tools.apis.mapped import MappedOperations
    from store_api.shop.mapped import Mapped

    return Mapped(table, MappedOperations(apis.connected(_api_name(table, settings)), table, bookmarks))


def _api_name(table: StoreSettings, settings: Settings) -> str:
    if not settings.apis:
        raise SetupError('store: kind = "openapi" maps an API. Add an [apis.shop] table, with its spec.')
    if table.api in settings.apis or (not table.api and len(settings.apis) == 1):
        return table.api or next(iter(settings.apis))
    raise SetupError(f"store.api: set it to the [apis.*] table that is the shop: {' or '.join(settings.apis)}.")

"""Where a UCP store finds the bot's profile."""

from bot.settings import Settings
from store_api.shop.ucp import WELL_KNOWN


def profile_url(settings: Settings) -> str:
    if settings.store and settings.store.profile_url:
        return settings.store.profile_url
    return (settings.web.public_url or f"http://127.0.0.1:{settings.web.port}") + WELL_KNOWN

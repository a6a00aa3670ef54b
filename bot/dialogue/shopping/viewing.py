"""The product whose page a customer is on, which "this" and "it" then mean."""

from dataclasses import dataclass, replace
from urllib.parse import parse_qsl, unquote, urlsplit

from bot.dialogue.shopping.shop import Shop, thing_of
from bot.domain.state import CART, Line
from bot.domain.transcript import By
from bot.language.words import words
from bot.tools.conversation import Conversation
from store_api.shop.types import Product

VIEWING = "viewing"  # in `Incoming.address`: the product's id


@dataclass(frozen=True)
class ShopPage:
    url: str = ""
    title: str = ""
    product: str = ""  # its id or its name, if the shop gives it


async def product_on(page: ShopPage, shop: Shop) -> Product | None:
    """The page's words only propose products. One counts if the shop names it, or the address is its own."""
    if page.product:
        known = await shop.catalogue.known([page.product])
        named = [each for each in await shop.catalogue.named(page.product) if words(each.title) == words(page.product)]
        if found := [*known.values(), *named]:
            return found[0]
    slug, _ = _ending(page.url)
    proposed = await shop.catalogue.named(" ".join(words(f"{slug} {page.title}")))
    return next((each for each in proposed if _is_at(each, page.url)), None)


async def notice_the_page(shop: Shop | None, conversation: Conversation) -> None:
    """On coming to the page, and whenever nothing else is in view. Otherwise the conversation says what "it" is."""
    viewing, state = conversation.turn.incoming.address.get(VIEWING), conversation.state
    if not (shop and viewing):
        return
    spoken = [turn for turn in conversation.earlier if turn.steps and turn.steps[0].by is not By.COMMAND]
    has_stayed = spoken and spoken[-1].incoming.address.get(VIEWING) == viewing
    if has_stayed and (state.focus or state.shown or state.task(CART)):
        return
    if product := (await shop.catalogue.known([viewing])).get(viewing):
        thing = thing_of(product)
        shown = state.shown if thing in state.shown else (thing,)
        conversation.state = replace(state, focus=Line(thing=thing), shown=shown, query=None, offered=False, extras=())


def _is_at(product: Product, url: str) -> bool:
    """Shops put a language or a collection before a product's slug, and a campaign's parameters after it."""
    slug, parameters = _ending(url)
    if not product.url:
        return words(slug) == words(product.title)
    own_slug, own_parameters = _ending(product.url)
    return bool(own_slug or own_parameters) and own_slug == slug and own_parameters <= parameters


def _ending(url: str) -> tuple[str, set[tuple[str, str]]]:
    try:
        address = urlsplit(url)
    except ValueError:
        return "", set()
    return unquote(address.path.rstrip("/").rpartition("/")[2]), set(parse_qsl(address.query))

"""Answer questions about products, and remember what was shown."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from bot.dialogue.reduce import reduce
from bot.dialogue.shopping.shop import Shop, thing_of
from bot.dialogue.shopping.sums import price_gap, sum_of
from bot.dialogue.steps import joined, saying
from bot.domain.commands import ListExtras, Look, Search
from bot.domain.parts import Products
from bot.domain.query import Query
from bot.domain.state import Line
from bot.domain.transcript import Step
from bot.language.words import DIETS, avoided_with, keywords
from bot.locale import gettext
from bot.locale.formats import number
from bot.present.controls import MOST_ENTRIES
from bot.present.markdown import escape
from bot.present.parts import in_words
from bot.shop.catalogue import Found, matching_variants
from bot.shop.catalogue.nearest import describes_a_need
from bot.shop.catalogue.terms import mark_absences
from bot.shop.catalogue.thesaurus import is_vague
from bot.shop.choosing import NO_LONGER_SOLD, NOT_MADE, fitted, matching
from bot.shop.showing import ALLERGY, NOT_AS_SUCH, STALE, about_extras, about_many, about_one, card_of, options_named
from bot.tools.conversation import Conversation
from store_api.errors import RequestError
from store_api.shop.types import Extra, Product

LISTED = 8
ON_A_PAGE = 6  # of a longer list: as many cards with pictures as one Discord message holds
LISTED_BY_PRICE = 3
MOST_TO_SIFT = 30


async def search(shop: Shop, conversation: Conversation, command: Search) -> Step:
    if command.asks == "avoid":
        if step := await _to_avoid(shop, command.query):
            return step
        command = replace(command, asks="allergic")
    query, found = await _find(shop, command)
    if found.stale:
        conversation.turn.note_trouble("store", "Its products could not be read. The log has the cause.")
    is_paged = found.exact and (query.skip or found.total > LISTED)
    products, asks = found.products[:ON_A_PAGE] if is_paged else found.products, command.asks
    conversation.state = reduce(conversation.state, replace(command, query=query))
    if products:
        _remember(conversation, products)
    if len(products) == 1 or (products and query.order):
        focus = Line(thing=thing_of(products[0]), values=options_named(products[0], query))
        is_picked = (len(products) == 1 or command.refers_back) and bool(focus.values) and not asks
        conversation.state = replace(conversation.state, focus=focus, offered=is_picked)

    if len(products) == 1 and found.exact and not (query.order or query.skip or query.without):
        lead = about_one(products[0], options_named(products[0], query), asks)
    else:
        lead = about_many(found, query, asks, shop.catalogue.overview)
    cards = tuple(card_of(each, matching_variants(each, query), brief=len(products) > 1) for each in products)
    unseen = found.total - query.skip - len(products)
    has_more = unseen > 0 and found.exact and not query.order
    more = gettext("Say **more** for the other {rest}.", rest=number(unseen)) if has_more else ""
    page = Products(
        cards,
        query,
        next_page=query.skip + len(products) if has_more else None,
        previous_page=max(query.skip - ON_A_PAGE, 0) if query.skip else None,
        categories=_categories(shop, query),
        exact=found.exact,
    )
    extras = _extras_to_mind(shop, query) if asks == "allergic" else ""
    step = saying(lead, page, more, extras, *_last_words(conversation, asks, found.stale and bool(products)))
    return replace(step, unanswered=found.stale and not products)


async def _to_avoid(shop: Shop, query: Query) -> Step | None:
    """All that a search for what is safe leaves out. None in a shop too large to name it all."""
    overview = shop.catalogue.overview
    if not overview.complete or overview.products > MOST_TO_SIFT:
        return None
    everything, safe = [await shop.catalogue.search(each, MOST_TO_SIFT) for each in (Query(), query)]
    unwanted = keywords(*avoided_with(query.without))
    names = [each.title for each in everything.products if each not in safe.products]
    names += [extra.name for extra in overview.extras if unwanted & _what_is_in(extra)]
    if everything.stale or not names:
        return None
    return saying(gettext("Please avoid {products}.", products=in_words(names)), gettext(ALLERGY))


def _extras_to_mind(shop: Shop, query: Query) -> str:
    """What is safe may be served in something that is not, as a burger is in its bun."""
    unwanted, extras = keywords(*avoided_with(query.without)), shop.catalogue.overview.extras
    unsafe = [extra for extra in extras if extra.only_one and unwanted & _what_is_in(extra)]
    instead = [extra for extra in extras if extra.kind in {each.kind for each in unsafe} and extra not in unsafe]
    if not unsafe or len(unsafe + instead) > LISTED:
        return ""
    avoid = gettext("Please avoid {products}.", products=in_words(extra.name for extra in unsafe))
    return f"{avoid} {about_extras(instead, lead=gettext('You can have:'))}" if instead else avoid


def _categories(shop: Shop, query: Query) -> tuple[str, ...]:
    """For a customer who looks at everything, or at one category, in a shop that has more than a page."""
    overview = shop.catalogue.overview
    is_browsing = replace(query, category="", skip=0) == Query()
    return tuple(overview.categories)[:MOST_ENTRIES] if is_browsing and overview.products > LISTED else ()


async def _find(shop: Shop, command: Search) -> tuple[Query, Found]:
    """What looks like an option may be part of what a thing is called: green tea is not tea that comes in green."""
    query = command.query
    limit = LISTED_BY_PRICE if query.order else LISTED
    found = await shop.catalogue.search(query, limit)
    if not found.products and query.options and query.words:
        as_words = replace(query, words=" ".join([*(group[0] for group in query.options), query.words]), options=())
        again = await shop.catalogue.search(as_words, limit)
        if again.products and again.exact and not any(options_named(product, query) for product in again.products):
            return as_words, again
    if command.asks == "allergic" and not (found.exact and found.products):  # the words only said whose allergy it is
        query = replace(query, words="")
        found = await shop.catalogue.search(query, limit)
    is_a_need = describes_a_need(query.words, query.asked) or is_vague(query.words)
    if not found.products and (query.highest or query.options) and is_a_need:
        # "Anything for $5?" has a budget and only talk besides. In "it will be thirty degrees", 30 is no size.
        query = replace(query, words="") if query.highest else replace(query, options=())
        return query, replace(await shop.catalogue.search(query, limit), exact=False)
    if not found.products and command.named and found.missing:  # its other words may be only chatter
        again = await shop.catalogue.search(replace(query, words="", among=command.named), limit)
        return query, replace(again, exact=False) if again.products else found
    return query, found if found.exact else _with_the_attribute(found, query)


def _with_the_attribute(found: Found, query: Query) -> Found:
    """What is only vegetarian is near in meaning to "vegan", and no answer to it."""
    asked = keywords(query.words)
    having = tuple(each for each in found.products if asked & keywords(*chain(*each.attributes.values())))
    if not having and (diets := asked & DIETS):
        having = tuple(each for each in found.products if diets & keywords(each.title, each.description))
    elif not having:
        return found
    return replace(found, products=having, total=len(having))


async def look(shop: Shop, conversation: Conversation, command: Look) -> Step:
    things = [line.thing for line in command.lines if line.thing]
    try:
        products, is_stale = await shop.catalogue.current([each.value for each in things]), False
    except RequestError as error:
        conversation.turn.note_trouble("store", str(error))
        products, is_stale = await shop.catalogue.known([each.value for each in things]), True
    steps, lines = [], []
    for thing, line in zip(things, command.lines, strict=True):
        if product := products.get(thing.value):
            step, line = _describe(product, line, "price" if command.asks == "total" else command.asks)
            lines.append(line)
        else:
            step = saying(gettext(NO_LONGER_SOLD, product=escape(thing.label)))
        steps.append(step)

    extras = {extra.name for product in products.values() for extra in product.extras}
    is_several = any(line.count > 1 or extras.intersection(line.chosen) for line in lines)
    is_a_sum = command.asks == "total" or (command.asks == "price" and is_several)
    if is_a_sum and not is_stale and (told := await sum_of(lines, shop, conversation)):
        steps = [saying(told)]
    elif command.asks == "price":
        steps.append(saying(price_gap(lines, products)))

    before, looked_at = conversation.state, replace(command, lines=tuple(replace(each, quantity=0) for each in lines))
    state = reduce(before, looked_at)
    is_in_stock = all(card.in_stock for step in steps for found in step.found for card in found.cards)
    conversation.state = replace(state, offered=state.offered and is_in_stock, private=conversation.turn.private)
    if len(things) > 1 or things[0] not in before.shown:
        # After a question about one product and then another, "both" means those two.
        may_be_kept = conversation.turn.private or not before.private
        earlier = [before.focus.thing] if before.focus and before.focus.thing and may_be_kept else []
        conversation.state = replace(conversation.state, shown=(*earlier, *things), query=None)
    return joined([*steps, saying(*_last_words(conversation, command.asks, is_stale))])


def _describe(product: Product, line: Line, asks: str) -> tuple[Step, Line]:
    """The answer, and the line with only those of its options that the product has."""
    own, misfits = fitted(line, product)
    wanted = {
        name: value
        for name, value in own.values.items()
        if len(product.options.get(name, ())) > 1 or name in line.values
    }
    wanted = {name: wanted[name] for name in product.options if name in wanted}
    lead = (
        gettext(NOT_MADE, product=escape(product.title), options=in_words(misfits, "or"))
        if misfits
        else about_one(product, wanted, asks)
    )
    card = card_of(product, matching(product, wanted) or product.variants, brief=False)
    offered = {name: value for name, value in own.values.items() if value in product.options.get(name, [value])}
    return saying(lead, Products((card,))), replace(line, values=offered if line.values else {})


def _last_words(conversation: Conversation, asks: str, is_stale: bool) -> list[str]:
    offer = gettext("Shall I add it to your cart?") if conversation.state.offered else ""
    return [gettext(ALLERGY) if asks == "allergic" else "", gettext(STALE) if is_stale else "", offer]


def list_extras(shop: Shop, conversation: Conversation, command: ListExtras) -> Step:
    unwanted = keywords(*avoided_with(command.without))
    named = [extra for extra in shop.catalogue.overview.extras if extra.name in command.names]
    extras = [extra for extra in named if not unwanted & _what_is_in(extra)]
    conversation.state = reduce(conversation.state, ListExtras(tuple(extra.name for extra in extras)))
    if named and not extras:  # "is the bun gluten-free?"
        answer = about_extras(named, lead=gettext("Sorry, no. This is what the shop lists:"))
    elif command.not_sold:
        answer = about_extras(extras, lead=gettext(NOT_AS_SUCH, words=escape(command.not_sold)))
    else:
        answer = about_extras(extras, lead=gettext("You can have:"))
    return saying(answer, gettext(ALLERGY) if unwanted else "")


def _what_is_in(extra: Extra) -> frozenset[str]:
    told = [value for values in extra.attributes.values() for value in values]
    return keywords(*map(mark_absences, [extra.name, *told]))


def _remember(conversation: Conversation, products: Sequence[Product]) -> None:
    shown = tuple(map(thing_of, products))
    conversation.state = replace(conversation.state, shown=shown, private=conversation.turn.private)

"""Some messages fill a form so plainly that it is theirs, whatever the router made of them."""

from bot.dialogue.operations.forms import Forms
from bot.dialogue.operations.hearing import Heard
from bot.dialogue.phrase import ASKING, NO_ORDER, ORDERING
from bot.domain.state import THING
from bot.routing import Route
from bot.tools.tool import Tool

LIKELY_READS = 5  # of the router's ranking


def plain_order(forms: Forms, route: Route, text: str) -> Tool | None:
    for rank, tool in enumerate(route.ranked):
        creates = tool.write and tool.operation and tool.operation.method == "POST"
        is_a_likely_read = not tool.write and tool.operation and rank < LIKELY_READS
        if tool.public and (creates or is_a_likely_read) and _is_plainly_for(tool, forms, route, text):
            return tool
    return None


def _is_plainly_for(tool: Tool, forms: Forms, route: Route, text: str) -> bool:
    form = forms.of(tool)
    things = form.slot(THING)
    if form.quantity and things and things.options:
        return orders_goods(forms.hear(text, tool), route, text)
    if form.is_a_booking and not (route.tool or route.fact or route.intent in NO_ORDER):
        return books(forms.hear(text, tool))
    searches = not tool.write and any(slot.kind == "search" for slot in form.slots)
    return searches and route.chat == "open" and _seeks_a_title(forms.hear(text, tool), text)


def orders_goods(heard: Heard, route: Route, text: str) -> bool:
    named = [piece for piece in heard.pieces if piece.role == "thing" and not piece.refused]
    is_counted = heard.has("count", "article")
    proposes = heard.proposes and (is_counted or heard.is_all_read)
    asks = heard.mood in (*ASKING, "remove") if heard.mood else text.endswith("?") and not is_counted
    is_for_another = route.intent in NO_ORDER or (route.fact and (route.fact.taught or not heard.mood))
    is_clear = heard.is_all_read or (any(piece.whole for piece in named) and not is_for_another)
    return bool(named) and is_clear and (proposes or not asks)


def books(heard: Heard) -> bool:
    enough_slots = 2 if heard.mood in (*ORDERING, "need") else 3
    return heard.slots_filled >= enough_slots and heard.mood != "price"


def _seeks_a_title(heard: Heard, text: str) -> bool:
    """The router cannot know every title, but capitals or quotes give one away."""
    is_marked = '"' in text or any(str(value)[0].isupper() for value in heard.values.values())
    return is_marked and heard.mood in ("have", "seek")

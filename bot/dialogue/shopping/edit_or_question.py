"""Whether a message changes the cart, or only asks about products."""

from itertools import pairwise

from bot.dialogue.clauses import clauses_in
from bot.dialogue.lines import has_values
from bot.dialogue.phrase import ASKING, BOUNDS, CHANGING, ORDERING, roles_of
from bot.dialogue.rewording.mentions import is_only_a_story
from bot.dialogue.shopping.following_up import says_please
from bot.dialogue.shopping.hearing import ShopMessage
from bot.domain.state import Option

NARROWING = ("under", "over", "between", "cheaper", "on_sale", "allergic", "track")
POINTING = ("it", "one", "position", "more", "another", "fewer", "twice", "all", "same")


def is_an_edit(message: ShopMessage, is_an_order: bool) -> bool:
    """`is_an_order` is the router's view."""
    mood, things = message.mood, message.of("thing")
    answers = message.cart.question is not None and message.has("thing", "value", "count", "position")
    if _corrects_what_is_looked_at(message) or (message.text.lower().startswith("which ") and not answers):
        return False
    if _haggles(message) or is_only_a_story(message.pieces, message.cart):
        return False
    if ("something", "to") in pairwise(roles_of(message.pieces)) and mood in ("keep", "remove", "change"):
        return False  # "something to keep the rain off"
    if mood in CHANGING:
        return _has_something_to_change(message)
    if message.has("money") and mood not in ORDERING and not message.has("count"):
        return False  # "they say it is $2 a slice"
    if _gives_another_count(message):
        return True
    is_counted = message.names_a_product and message.has("count") and says_please(message.pieces)
    is_chosen = (mood == "add" and message.has("thing")) or (mood == "take" and message.things_named)
    narrows = any(piece.role not in BOUNDS or message.has("money") for piece in message.of(*NARROWING))
    if mood in ASKING or (narrows and not (is_counted or is_chosen)):
        return answers and mood in ("about", "need")
    is_a_need = message.has("something") and not any(piece.whole for piece in things)
    if is_a_need or (not things and (_describes_something(message) or _counts_what_is_not_sold(message))):
        return False
    if things and all(piece.refused for piece in things):
        return names_a_line(message)
    if answers or mood in ("add", "take"):
        return _has_a_subject(message) or message.has("count") or (is_an_order and message.takes_orders)
    if not mood and message.text.endswith("?") and not is_an_order:
        return False
    if message.has("count", "another", "fewer", "twice", "same") or (message.has("more") and message.cart_is_topical):
        return _has_a_subject(message) or message.has("noun")
    return _orders_what_it_names(message) if things else _orders_what_is_in_view(message, is_an_order)


def _haggles(message: ShopMessage) -> bool:
    """As "knock $2 off" does, which takes nothing out of the cart."""
    roles = [role for role in roles_of(message.pieces) if role not in ("filler", "currency")]
    is_money_off = not {("money", "off"), ("remove", "money")}.isdisjoint(pairwise(roles))
    return (is_money_off or message.has("haggle")) and (message.mood == "remove" or not message.has("thing"))


def _has_a_subject(message: ShopMessage) -> bool:
    return message.has("thing") or bool(message.cart.lines or message.state.focus or message.state.shown)


def names_a_line(message: ShopMessage) -> bool:
    named = [each.option for piece in message.of("thing") for each in piece.meanings]
    return any(line.thing in named for line in message.cart.lines)


def _has_something_to_change(message: ShopMessage) -> bool:
    removes = message.mood == "remove"
    if removes and message.is_about_an_order and (message.has("count") or not message.cart_is_topical):
        return False  # it cancels an order that was placed
    if message.would_change_a_placed_order:
        return False
    counts_again = message.state.focus and message.has("count")  # after the store refused a number
    corrects_itself = len(clauses_in(message.pieces)) > 1 and message.has("count", "article")
    orders_anew = message.has("count", "article") and message.has("noun") and not message.cart.lines
    names_its_own = message.has("thing") and (removes or corrects_itself or orders_anew)
    return bool(
        message.cart.lines or message.cart.changed or counts_again or names_its_own or message.has("cart", "empty")
    )


def _gives_another_count(message: ShopMessage) -> bool:
    """As "what about three?" and "two is enough" do."""
    proposes = message.mood == "about" and message.cart_is_topical and not message.has("unknown", "thing")
    limits = (message.has("only") or (message.has("cheaper") and message.has("comma"))) and (
        message.cart_is_topical or message.state.focus is not None
    )
    return message.has("count") and (proposes or limits) and message.mood != "price"


def _corrects_what_is_looked_at(message: ShopMessage) -> bool:
    """While a customer browses, "I meant the zip one" and "make it blue" leave their cart alone."""
    cart, focus = message.cart, message.state.focus
    if message.cart_is_topical or cart.checking_out or cart.question:
        return False
    if message.has("instead", "instead_of", "cart", "count") or names_a_line(message):
        return False
    if message.has("thing"):
        return message.mood == "meant" and bool(focus or message.state.query)
    looked_at: Option | None = focus.thing if focus else None
    if looked_at is None or any(line.thing == looked_at for line in cart.lines) or not message.values:
        return False
    return message.mood in ("meant", "change") and has_values(message.form, looked_at, message.values)


def _describes_something(message: ShopMessage) -> bool:
    """Whether words that name no product are still something to search for, as "something warm" is."""
    points = message.has("count", "it", "value", "same", "another")
    has_own_words = message.has("unknown", "category", "something") and not points
    return has_own_words or message.has("cheapest", "dearest")


def _counts_what_is_not_sold(message: ShopMessage) -> bool:
    """Where there are no bananas, "I want two bananas" is not for two of the last thing."""
    counts_a_plural = any(
        count.role == "count" and count.number > 1 and noun.role == "unknown" and noun.word.endswith("s")
        for count, noun in pairwise(piece for piece in message.pieces if piece.role != "value")
    )
    return counts_a_plural and not message.has("it", "one", "of_them", "more", "position")


def _orders_what_it_names(message: ShopMessage) -> bool:
    """With no count and no word such as "add", the name of a product may only ask to see it."""
    things = message.of("thing")
    goes_on = message.has("and", "actually", "only") or (message.has("value") and names_a_line(message))
    focus = message.state.focus
    looked_at_a_line = focus is not None and any(line.thing == focus.thing for line in message.cart.lines)
    if message.has("also") or (goes_on and (message.cart_is_topical or (looked_at_a_line and message.has("and")))):
        return True
    is_vague = any(len(piece.meanings) > 1 for piece in things) and not message.has("the", "value")
    is_a_need = message.has("unknown", "something") and not things[0].whole and not message.has("value")
    if is_vague or is_a_need or (message.has("one") and not message.mood):
        return False
    is_asked_for = (
        message.mood == "want" or message.has("article") or (says_please(message.pieces) and message.has("value"))
    )
    return is_asked_for or message.takes_orders


def _orders_what_is_in_view(message: ShopMessage, is_an_order: bool) -> bool:
    if message.mood == "want":
        points = _has_a_subject(message) and message.has("value", *POINTING)
        return points or (is_an_order and message.takes_orders)
    if message.state.focus and message.values and says_please(message.pieces):  # "navy, large, please"
        return True
    if message.has("all") and message.has("value"):  # "both in medium"
        return _has_a_subject(message)
    if message.has("value", "plain") and (message.cart_is_topical or message.cart.checking_out):
        return True
    if message.takes_orders and message.has("value") and message.has("article"):  # "a cone"
        return True
    return (
        message.has("position") and not message.has("unknown") and (message.has("also") or says_please(message.pieces))
    )

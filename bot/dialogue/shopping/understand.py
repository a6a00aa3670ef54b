"""What a message asks of the shop, as commands."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from bot.dialogue.lines import has_values
from bot.dialogue.phrase import ASKING, CHANGING, NO_ORDER, ORDERING, roles_of
from bot.dialogue.plain import ABOUT_THE_SHOP
from bot.dialogue.questions import QUESTIONS, which_line
from bot.dialogue.shopping.codes import COUPON, coupon_in, order_asked_for, order_in
from bot.dialogue.shopping.edit_or_question import NARROWING, POINTING, is_an_edit, names_a_line
from bot.dialogue.shopping.hearing import ShopMessage
from bot.dialogue.shopping.particular import ABOUT_ONE
from bot.dialogue.shopping.queries import enquiries, enquiry
from bot.dialogue.shopping.watch_words import watch_asked_for
from bot.dialogue.steps import left_out, not_there
from bot.dialogue.targets import Unclear
from bot.domain.commands import Add, Ask, CheckOut, Command, OfferCard, Remove, Start
from bot.domain.state import CART, THING, Line, Question, Task, new_line_id
from bot.language.answers import plain_answer
from bot.language.words import ENGLISH, phrases
from bot.locale import gettext, marked
from bot.routing import Route
from bot.shop.tools import CHECK_OUT, EDIT, FIND_ORDER, SEARCH

FOLLOWING_UP = (*POINTING, *NARROWING, *ABOUT_ONE, "next", "currency", "cheapest", "dearest")
NEW_CART = marked("I have started a new cart, since you already have a checkout link for the last one.")
FEW_WORDS = 3
BUYING = frozenset(phrases(ENGLISH["buying"]))


@dataclass(frozen=True)
class Meant:
    commands: list[Command]
    notes: list[str] = field(default_factory=list)  # for the customer: what the message held that no command does


def plain_meaning(message: ShopMessage) -> Meant | None:
    """Where the words leave no doubt, and the message is about the cart, an order or a watch. It needs no router."""
    if watch := watch_asked_for(message):
        return Meant([watch])
    if order := order_asked_for(message):
        return Meant([order])
    if coupon := coupon_in(message):
        pieces = tuple(each for each in message.pieces if each.role != "coupon" and each.text not in coupon.code)
        rest = for_the_cart(replace(message, pieces=pieces)) if message.has("thing", "check_out") else None
        return Meant([coupon, *rest.commands], rest.notes) if rest else Meant([coupon])
    answer, picked = plain_answer(message.text), message.state.focus
    if answer == "cancel" and message.cart.added and message.cart_is_topical:
        return Meant([Remove(line) for line in message.cart.added])
    cancels_the_order = ("remove", "cart") in pairwise(roles_of(message.pieces)) and not message.has("count")
    if cancels_the_order and message.cart.cards:
        return Meant([Remove(line.id) for line in message.cart.lines])
    if answer == "yes" and picked and message.state.offered:
        adding = Meant([Add(replace(picked, id=new_line_id()))])
        return in_a_new_cart(message.cart.lines, adding) if message.was_checked_out else adding
    is_plain = _answers_the_question(message) or not message.has("unknown", "grievance")
    if is_plain and (meant := for_the_cart(message)):
        return meant
    return Meant([enquiry(message)]) if is_plain and _picks_or_counts(message) else None


def _picks_or_counts(message: ShopMessage) -> bool:
    """A model miscounts, and it takes "the blue one in medium" for an order that has been carried out."""
    is_in_view = message.state.shown or message.state.focus
    picks = is_in_view and not message.mood and message.has("value", "one", "position")
    return bool(picks or (message.has("how_many") and message.goods)) and not message.has("unknown")


def _answers_the_question(message: ShopMessage) -> bool:
    """With what was asked for, or with another of that product's options."""
    if not (question := message.cart.question):
        return False
    thing = next((line.thing for line in message.cart.lines if line.id == question.line), None)
    is_an_option = bool(thing and message.values and has_values(message.form, thing, message.values))
    return is_an_option or any(each.slot.name == question.slot for piece in message.pieces for each in piece.meanings)


def meaning(message: ShopMessage, route: Route) -> Meant | None:
    """With the router's help. None if it is not for the shop."""
    if meant := plain_meaning(message):
        return meant
    tool = route.tool or next(iter(route.choices), None)
    name, mood = tool.name if tool else "", message.mood
    acts_on_the_cart = mood in ("add", "take") or (mood == "change" and message.cart_is_topical)
    if message.has("grievance") and (route.intent in NO_ORDER or not acts_on_the_cart):
        return None
    if message.would_change_a_placed_order or _only_asks_about_paying(message):
        return None
    if name == FIND_ORDER and not (message.has("thing") and mood in ORDERING):
        order = order_in(message.text)
        is_of_the_cart = message.cart_is_topical and not (
            order.number or message.has("track") or message.is_about_an_order
        )
        return None if is_of_the_cart else Meant([order])  # "will it get here soon?"
    if name == CHECK_OUT and not message.has("thing"):
        return Meant([CheckOut()])
    if name == EDIT and route.intent in ("coupon", "cart") and not message.has("thing"):
        return Meant([Start(CART) if route.intent == "cart" else Ask(Question(gettext("What is the code?"), COUPON))])
    asks_for_a_policy = route.intent == "policy" and message.has("unknown") and not message.goods
    goes_on_with_chat = route.intent == "again" and not (message.goods or message.state.shown or message.cart.lines)
    if (
        asks_for_a_policy
        or (goes_on_with_chat and not message.has(*NARROWING, "price"))
        or (route.fact and route.fact.taught)
    ):
        return None
    if name in (SEARCH, EDIT) or _is_about_products(message, route):
        is_an_order = name == EDIT and route.intent in ("order", "add")
        return for_the_cart(message, is_an_order) or Meant([*enquiries(message)])
    return for_the_cart(message) if _asks_for_goods(message, route) else None


def _is_about_products(message: ShopMessage, route: Route) -> bool:
    is_all_read = not message.has("unknown") and not message.is_about_an_order
    follows_up = message.state.shown and message.has(*FOLLOWING_UP) and not route.tool
    is_in_view = message.state.focus or message.cart_is_topical
    is_of_another_matter = (
        route.fact or route.tool or (route.intent == "open" and len(message.of("unknown")) > FEW_WORDS)
    )
    asks_about_it = message.mood == "ask" and message.has("it") and is_in_view and not is_of_another_matter
    counts_it = message.asks_for_a_sum and message.state.focus and route.intent != "open"
    points = message.asks_which or asks_about_it or counts_it or (message.asks_about_the_focus and not route.fact)
    asks_for_bargains = message.has("on_sale") and not (route.tool or route.fact)
    return bool(points or (is_all_read and (message.goods or follows_up or asks_for_bargains)))


def _asks_for_goods(message: ShopMessage, route: Route) -> bool:
    """Whatever the router makes of the other words, goods that are counted or asked for are an order."""
    if message.refused and message.cart_is_topical and names_a_line(message):  # "my son doesn't want his tea"
        return True
    if route.intent in NO_ORDER and message.mood not in ("add", "remove"):
        return False
    opening = [role for role in roles_of(message.pieces) if role != "filler"][:2]
    # "Three, it's a party"; "same again for my brother"
    repeats = message.has("same", "another") and not (message.has("ask") and message.has("unknown"))
    counts_again = message.cart_is_topical and (opening == ["count", "comma"] or repeats)
    is_counted = counts_again or (message.has("thing") and message.has("count", "article"))
    acts = message.mood in (*ORDERING, *CHANGING) or message.has("actually", "only")
    is_done = message.has("check_out") and message.cart.lines and not route.fact
    takes_it_out = message.removes_it and message.cart_is_topical
    return bool(
        is_counted or is_done or takes_it_out or (acts and message.has("thing", "value", "count", "it", "everything"))
    )


def may_be_a_need(message: ShopMessage, route: Route) -> bool:
    """Whether a message that nothing has claimed is worth trying on the catalogue. A need can be put in any words."""
    if route.chat not in ("", "open") or message.has("grievance") or not message.has("unknown", "thing", "category"):
        return False
    if route.intent == "complain":  # "my feet get cold" is a need, and "a hair in my chocolate" is not
        return not message.names_a_product
    is_a_name = len(message.pieces) <= FEW_WORDS and not route.fact
    is_of_another_matter = route.intent in (*NO_ORDER, *ABOUT_THE_SHOP) or (route.intent and message.mood in ASKING)
    return is_a_name or not is_of_another_matter or message.has("seek", "need", "have", "want", "thing", "something")


def for_the_cart(message: ShopMessage, is_an_order: bool = False, chosen: int = 0) -> Meant | None:
    """`is_an_order` is the router's view. `chosen` is the line that was picked, when the bot asked which."""
    if message.has("check_out") and not message.has("thing", "value", "count", "position"):
        return _checking_out(message)
    if _asks_to_see_the_cart(message):
        return Meant([Start(CART)])
    if line := _whose_count_is_only_refused(message):
        return Meant([Ask(Question(gettext(QUESTIONS["quantity"], range=""), "quantity", line.id))])
    if not is_an_edit(message, is_an_order):
        return None
    if (
        message.was_checked_out
        and message.mood not in CHANGING
        and (message.has("thing") or not message.cart_is_topical)
    ):
        meant = for_the_cart(replace(message, cart=Task(CART), was_checked_out=False), is_an_order)
        if meant and any(isinstance(command, Add) for command in meant.commands):
            return in_a_new_cart(message.cart.lines, meant)
    editor = message.editor(chosen)
    try:
        editor.read(message.pieces)
    except Unclear as unclear:
        if unclear.lines:
            return Meant([Ask(which_line(unclear.lines, message.text))])
        return Meant([Start(CART)], [not_there(unclear.words, "cart")])
    commands: list[Command] = [*editor.edits]
    is_of_another_matter = message.has("unknown") and not message.has("to", "with", "something")  # "change my address"
    if not commands and message.mood == "change" and is_of_another_matter:
        return Meant([Start(CART)], [gettext("Sorry, here I can change only the items, their options and how many.")])
    if not commands and message.mood in ("change", "meant") and len(message.cart.lines) == 1:
        return Meant([Ask(Question(gettext("What would you like instead?"), THING, message.cart.lines[0].id))])
    buys_it = message.has("it") and any(piece.word in BUYING for piece in message.pieces)
    if not commands and buys_it and message.cart_is_topical:
        return Meant([CheckOut()])
    if not commands:
        return Meant([Start(CART)]) if message.mood in (*CHANGING, *ORDERING) and not message.has("unknown") else None
    if message.takes_orders and not message.cart.lines and not message.has("cart"):
        commands.append(OfferCard())
    if message.has("check_out"):
        commands.append(CheckOut())
    return Meant(commands, left_out(editor.unread))


def in_a_new_cart(old: Sequence[Line], meant: Meant) -> Meant:
    """The bot never learns whether a link was paid, and nobody should pay twice for the same goods."""
    return Meant([*(Remove(line.id) for line in old), *meant.commands], [gettext(NEW_CART), *meant.notes])


def _whose_count_is_only_refused(message: ShopMessage) -> Line | None:
    """As in "three is too many", which does not say how many are wanted."""
    refused = [piece.number for piece in message.of("old_count")]
    says_more = message.mood or message.has("count", "article", "value", "unknown", "fewer", "more")
    lines = [line for line in message.cart.lines if line.count in refused and not says_more]
    return lines[0] if len(lines) == 1 else None


def _checking_out(message: ShopMessage) -> Meant | None:
    picked = message.state.focus
    if message.has("track") or (message.has("unknown") and (message.mood in ASKING or not message.cart.lines)):
        return None  # "can I pay by card?"
    if _only_asks_about_paying(message):
        return None
    if picked and message.state.offered and not message.cart.lines:  # they chose it, and took that for an order
        return Meant([Add(replace(picked, id=new_line_id())), CheckOut()])
    return Meant([CheckOut()])


def _only_asks_about_paying(message: ShopMessage) -> bool:
    """With nothing to pay for, "where do I pay?" is no checkout."""
    has_goods = message.cart.lines or message.state.offered or message.goods
    asks_how = not has_goods or message.has("or", "grievance")  # "do I pay here, or when I come?"
    return message.has("check_out") and message.mood == "ask" and asks_how


def _asks_to_see_the_cart(message: ShopMessage) -> bool:
    names_something = message.has("thing", "value", "count")
    if message.has("cart") and message.mood not in (*CHANGING, *ORDERING) and not message.has("track"):
        is_a_placed_order = message.is_about_an_order and not message.cart.lines
        return not is_a_placed_order and (message.mood in ASKING or not names_something)
    is_about_a_product = names_something or message.has("unknown", "position", "noun", "category")
    return message.has("price") and message.cart_is_topical and not is_about_a_product  # "how much is that?"

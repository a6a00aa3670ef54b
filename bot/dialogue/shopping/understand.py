"""What a message asks of the shop, as commands."""

from dataclasses import dataclass, field, replace

from bot.dialogue.clauses import clauses_in
from bot.dialogue.lines import has_values
from bot.dialogue.phrase import ASKING, CHANGING, NO_ORDER, ORDERING
from bot.dialogue.questions import which_line
from bot.dialogue.shopping.codes import COUPON, coupon_in, order_asked_for, order_in
from bot.dialogue.shopping.hearing import ShopMessage
from bot.dialogue.shopping.queries import enquiry
from bot.dialogue.steps import left_out, not_there
from bot.dialogue.targets import Unclear
from bot.domain.commands import Add, Ask, CheckOut, Command, OfferCard, Remove, Start
from bot.domain.state import CART, THING, Option, Question, new_line_id
from bot.language.answers import plain_answer
from bot.routing import Route
from bot.shop.tools import CHECK_OUT, EDIT, FIND_ORDER, SEARCH

NARROWING = ("under", "over", "between", "cheaper", "on_sale", "allergic", "track")
POINTING = ("it", "one", "position", "more", "another", "fewer", "twice", "all", "same")
FOLLOWING_UP = (
    *POINTING,
    *NARROWING,
    "next",
    "price",
    "currency",
    "stock",
    "options",
    "details",
    "how_many",
    "cheapest",
    "dearest",
)
PLEASE = ("please", "pls", "plz")
FEW_WORDS = 3


@dataclass(frozen=True)
class Meant:
    commands: list[Command]
    notes: list[str] = field(default_factory=list)  # for the customer: what the message held that no command does


def plain_meaning(message: ShopMessage) -> Meant | None:
    """Where the words leave no doubt, and the message is about the cart or an order. It needs no router."""
    if order := order_asked_for(message):
        return Meant([order])
    if coupon := coupon_in(message):
        rest = replace(
            message,
            pieces=tuple(each for each in message.pieces if each.role != "coupon" and each.text not in coupon.code),
        )
        others = (rest.has("thing", "check_out") and for_the_cart(rest)) or Meant([])
        return Meant([coupon, *others.commands], others.notes)
    answer, picked = plain_answer(message.text), message.state.focus
    if answer == "cancel" and message.cart.added and message.cart_is_topical:
        return Meant([Remove(line) for line in message.cart.added])
    if answer == "yes" and picked and message.state.offered:
        return Meant([Add(replace(picked, id=new_line_id()))])
    asked = message.cart.question.slot if message.cart.question else None
    answers_the_question = any(each.slot.name == asked for piece in message.pieces for each in piece.meanings)
    return for_the_cart(message) if answers_the_question or not message.has("unknown", "grievance") else None


def meaning(message: ShopMessage, route: Route) -> Meant | None:
    """With the router's help. None if it is not for the shop."""
    if meant := plain_meaning(message):
        return meant
    tool = route.tool or next(iter(route.choices), None)
    name, mood = tool.name if tool else "", message.mood
    if message.has("grievance") and (route.intent in NO_ORDER or mood not in ("add", "take")):
        return None
    if name == FIND_ORDER and not (message.has("thing") and mood in ORDERING):
        return Meant([order_in(message.text)])
    if name == CHECK_OUT and not message.has("thing"):
        return Meant([CheckOut()])
    if name == EDIT and route.intent in ("coupon", "cart") and not message.has("thing"):
        return Meant([Start(CART) if route.intent == "cart" else Ask(Question("What is the code?", COUPON))])

    if route.fact and route.fact.taught:
        return None
    is_all_read = not message.has("unknown") and not message.is_about_an_order
    follows_up = message.state.shown and message.has(*FOLLOWING_UP)
    is_in_view = message.state.focus or message.cart_is_topical
    asks_about_it = mood == "ask" and message.has("it") and is_in_view and not (route.fact or route.tool)
    if name in (SEARCH, EDIT) or message.asks_which or asks_about_it or (is_all_read and (message.goods or follows_up)):
        is_an_order = name == EDIT and route.intent in ("order", "add")
        return for_the_cart(message, is_an_order) or Meant([enquiry(message)])
    # Whatever the router makes of the other words, goods that are counted or asked for are an order.
    is_counted = message.has("thing") and message.has("count", "article")
    acts = mood in (*ORDERING, *CHANGING) or message.has("actually", "only")
    is_an_edit = is_counted or (acts and message.has("thing", "value", "count", "it"))
    return for_the_cart(message) if is_an_edit and (route.intent not in NO_ORDER or mood in ("add", "remove")) else None


def may_be_a_need(message: ShopMessage, route: Route) -> bool:
    """Whether a message that nothing has claimed is worth trying on the catalogue. A need can be put in any words."""
    if route.chat not in ("", "open") or message.has("grievance") or not message.has("unknown", "thing", "category"):
        return False
    if route.intent == "complain":  # "my feet get cold" is a need, and "a hair in my chocolate" is not
        return not any(piece.whole for piece in message.of("thing"))
    is_a_name = len(message.pieces) <= FEW_WORDS and not route.fact
    return is_a_name or not route.intent or message.has("seek", "need", "have", "want", "thing", "something")


def for_the_cart(message: ShopMessage, is_an_order: bool = False, chosen: int = 0) -> Meant | None:
    """`is_an_order` is the router's view. `chosen` is the line that was picked, when the bot asked which."""
    if message.has("check_out") and not message.has("thing", "value", "count", "position"):
        return _checking_out(message)
    if _asks_to_see_the_cart(message):
        return Meant([Start(CART)])
    if not _is_an_edit(message, is_an_order):
        return None
    editor = message.editor(chosen)
    try:
        editor.read(message.pieces)
    except Unclear as unclear:
        if unclear.lines:
            return Meant([Ask(which_line(unclear.lines, message.text))])
        return Meant([Start(CART)], [not_there(unclear.words, "cart")])
    commands: list[Command] = [*editor.edits]
    if not commands and message.mood in ("change", "meant") and len(message.cart.lines) == 1:
        return Meant([Ask(Question("What would you like instead?", THING, message.cart.lines[0].id))])
    if not commands:
        return Meant([Start(CART)]) if message.mood in (*CHANGING, *ORDERING) and not message.has("unknown") else None
    if message.takes_orders and not message.cart.lines and not message.has("cart"):
        commands.append(OfferCard())
    return Meant(commands + [CheckOut()] * message.has("check_out"), left_out(editor.unread))


def _checking_out(message: ShopMessage) -> Meant | None:
    picked = message.state.focus
    if message.has("track") or (message.has("unknown") and (message.mood in ASKING or not message.cart.lines)):
        return None  # "can I pay by card?"
    if picked and message.state.offered and not message.cart.lines:  # they chose it, and took that for an order
        return Meant([Add(replace(picked, id=new_line_id())), CheckOut()])
    return Meant([CheckOut()])


def _asks_to_see_the_cart(message: ShopMessage) -> bool:
    names_something = message.has("thing", "value", "count")
    if message.has("cart") and message.mood not in (*CHANGING, *ORDERING) and not message.has("track"):
        is_a_placed_order = message.is_about_an_order and not message.cart.lines
        return not is_a_placed_order and (message.mood in ASKING or not names_something)
    is_about_a_product = names_something or message.has("unknown", "position", "noun", "category")
    return message.has("price") and message.cart_is_topical and not is_about_a_product  # "how much is that?"


def _is_an_edit(message: ShopMessage, is_an_order: bool) -> bool:
    """As against a question about products."""
    mood, things, cart = message.mood, message.of("thing"), message.cart
    answers = cart.question is not None and message.has("thing", "value", "count", "position")
    if _corrects_what_is_looked_at(message):
        return False
    if mood in CHANGING:
        cancels_an_order = mood == "remove" and message.is_about_an_order and not message.cart_is_topical
        counts_again = message.state.focus and message.has("count")  # after the store refused a number
        corrects_itself = things and len(clauses_in(message.pieces)) > 1 and message.has("count", "article")
        has_a_subject = cart.lines or message.has("cart", "empty") or (mood == "remove" and things)
        return bool(has_a_subject or counts_again or corrects_itself) and not cancels_an_order
    if message.has("count") and mood == "about" and message.cart_is_topical and not message.has("unknown", "thing"):
        return True
    if message.has("only") and message.has("count") and (message.cart_is_topical or message.state.focus):
        return True
    if mood in ASKING or message.has(*NARROWING):
        return answers and mood in ("about", "need")
    if not things and _describes_something(message):
        return False
    if things and all(piece.refused for piece in things):
        return any(line.thing == each.option for line in cart.lines for piece in things for each in piece.meanings)
    has_a_subject = bool(things or cart.lines or message.state.focus or message.state.shown)
    if answers or mood in ("add", "take"):
        return has_a_subject or message.has("count") or (is_an_order and message.takes_orders)
    if not mood and message.text.endswith("?") and not is_an_order:
        return False
    if message.has("count", "another", "fewer", "twice", "same") or (message.has("more") and message.cart_is_topical):
        return has_a_subject or message.has("noun")
    if message.has("all") and message.has("value") and not mood and not things:  # "both in medium"
        return has_a_subject
    if things:
        return _orders_what_it_names(message, is_an_order)
    if mood == "want":
        return (has_a_subject and message.has("value", *POINTING)) or (is_an_order and message.takes_orders)
    if message.has("position") and not mood and not message.has("unknown"):
        return message.has("also") or any(piece.word in PLEASE for piece in message.pieces)
    return message.has("value", "plain") and (message.cart_is_topical or cart.checking_out)


def _corrects_what_is_looked_at(message: ShopMessage) -> bool:
    """While a customer browses, "I meant the zip one" and "make it blue" leave their cart alone."""
    focus, cart = message.state.focus, message.cart
    if message.cart_is_topical or cart.checking_out or cart.question or message.has("instead", "instead_of", "cart"):
        return False
    named: list[Option | None] = [each.option for piece in message.of("thing") for each in piece.meanings]
    spoken_of = named or [focus.thing if focus else None]
    if any(line.thing in spoken_of for line in cart.lines) or message.has("count"):
        return False
    if message.has("thing"):
        return message.mood == "meant" and bool(focus or message.state.query)
    is_of_the_focus = focus and focus.thing and message.values and has_values(message.form, focus.thing, message.values)
    return message.mood in ("meant", "change") and bool(is_of_the_focus)


def _describes_something(message: ShopMessage) -> bool:
    """Whether words that name no product are still something to search for, as "something warm" is."""
    has_own_words = message.has("unknown", "category", "something") and not message.has("count", "it", "value")
    return has_own_words or message.has("cheapest", "dearest")


def _orders_what_it_names(message: ShopMessage, is_an_order: bool) -> bool:
    """With no count and no word such as "add", the name of a product may only ask to see it."""
    things = message.of("thing")
    goes_on = message.has("also") or (message.cart_is_topical and message.has("and", "actually", "only"))
    is_in_cart = any(line.thing == each.option for line in message.cart.lines for each in things[0].meanings)
    if goes_on or (is_in_cart and message.cart_is_topical and message.has("value")):
        return True
    is_vague = any(len(piece.meanings) > 1 for piece in things) and not message.has("the", "value")
    is_a_need = message.has("unknown", "something") and not things[0].whole and not message.has("value")
    if is_vague or is_a_need or (message.has("one") and not message.mood):
        return False
    says_please = any(piece.word in PLEASE for piece in message.pieces) and message.has("value")
    return message.mood == "want" or message.takes_orders or message.has("article") or says_please

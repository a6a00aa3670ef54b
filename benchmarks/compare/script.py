"""What the customers say, and a model that knows what each message needs but acts only on what is in its prompt."""

import re
from dataclasses import dataclass, replace

from tests.fakes.model import Says, call

LINK = re.compile(r"http://[^\s<>()|\"]+checkout-link[^\s<>()|\"]+")


@dataclass(frozen=True)
class Message:
    text: str
    fact: str  # which only the shop knows, and which the reply must hold
    needs: Says  # the call that gets it
    answer: str = (
        "I have just looked, and the shop lists {fact}. I can tell you more about that if you like, or about anything "
        "else that we have today, and I can place an order when you are ready."
    )


# To the demo shop, as a plain API. Each can open a conversation.
QUESTIONS = [
    Message("What flavours do you have today?", "Salted Caramel", call("getMenu")),
    Message("Are there any deals on at the moment?", "Triple Treat", call("getSpecialOffers")),
    Message("What do the reviews say about you?", "worth the queue", call("listReviews")),
    Message("Can I have it in a cone instead of a cup?", "Waffle Cone", call("getCustomizations")),
    Message("How much does a topping cost?", "Salted Caramel", call("getMenu")),
]
PATHS = {
    "getMenu": "/menu",
    "getSpecialOffers": "/special-offers",
    "listReviews": "/customer-reviews",
    "getCustomizations": "/customizations",
}

# To the kitchen shop, on WooCommerce: ask, follow up, add, change, check out.
SEARCH = call("search_products", query="apron")
VISIT = [
    Message(
        "Hi, have you got any aprons?",
        "Canvas Apron",
        SEARCH,
        "Yes, we have two: the Linen Apron, from $34.00, and the Canvas Apron, from $48.00. Shall I tell you more?",
    ),
    Message(  # only a model can answer this one
        "Which would cope better with a messy barbecue, and why?",
        "shrugs off spills",
        SEARCH,
        "The Canvas Apron. It is waxed, so it shrugs off spills, where linen would soak up the grease and need a wash.",
    ),
    Message(
        "Does the canvas one come in tan?",
        "Tan",
        SEARCH,
        "Yes, the Canvas Apron comes in Tan, in sizes M and L. Would you like me to add one to your cart?",
    ),
    Message(
        "Great, I'll take two of those in large",
        "104.00",
        call("edit_cart", changes=[{"action": "add", "item": "Canvas Apron L Tan", "quantity": 2}]),
        "I have added two of the Canvas Apron (L, Tan) to your cart, for $104.00. Anything else?",
    ),
    Message(
        "Sorry, my brother wants one too, so make that three",
        "156.00",
        call("edit_cart", changes=[{"action": "change", "item": "Canvas Apron", "quantity": 3}]),
        "Your cart now has three of the Canvas Apron (L, Tan), for $156.00. Anything else?",
    ),
    Message("That's everything, I'd like to pay now", "checkout-link", call("check_out"), "You can pay at {link}"),
]
CART = {"CANVAS-APRON-L-TAN": 3}
CHAT = Message("How long should I boil an egg for?", "", SEARCH, "Six minutes for a soft yolk, and ten for a hard one.")


def shopkeeper(seconds):
    """Each call takes this long, streamed or not. An answer's words are spread over the second half."""

    def script(request):
        says = _decide(request)
        if says.calls:
            return replace(says, delay=seconds)
        return replace(says, delay=seconds / 2, pace=seconds / 2 / len(says.pieces))

    return script


def _decide(request):
    asked = next(each for each in (*QUESTIONS, *VISIT, CHAT) if each.text.lower() in request.question.lower())
    [(tool, _)] = asked.needs.calls
    # Within a visit, what an earlier message fetched serves the follow-ups too.
    known = request.text if asked.needs is SEARCH else "\n".join([request.question, *request.results])
    if asked.fact in known:
        link = LINK.search(known)
        return Says(asked.answer.format(fact=asked.fact, link=link and link[0]))
    if tool in request.tools and not request.results:
        return asked.needs
    if request.question.endswith("API url:") and f"GET {PATHS[tool]}:" in request.question:
        return Says(re.search(r"BASE URL: (\S+)", request.question)[1] + PATHS[tool])
    return Says("I don't know.")

"""The customers' questions, and a model that knows what each needs but acts only on what is in its prompt."""

import re
from dataclasses import dataclass, replace

from tests.fakes.model import Says, call

END = "Enjoy!"
ANSWER = (
    "I have just looked, and the shop lists {fact}. I can tell you more about that if you like, or about anything "
    f"else that we have today, and I can place an order when you are ready. {END}"
)


@dataclass(frozen=True)
class Question:
    text: str
    operation: str
    path: str
    fact: str  # which only that operation returns


MENU = ("getMenu", "/menu", "Salted Caramel")
QUESTIONS = [
    Question("What flavours do you have today?", *MENU),
    Question("Are there any deals on at the moment?", "getSpecialOffers", "/special-offers", "Triple Treat"),
    Question("What do the reviews say about you?", "listReviews", "/customer-reviews", "worth the queue"),
    Question("Can I have it in a cone instead of a cup?", "getCustomizations", "/customizations", "Waffle Cone"),
    Question("How much does a topping cost?", *MENU),
]


def shopkeeper(seconds):
    """Each call takes this long, streamed or not. An answer's words are spread over the second half."""

    def script(request):
        says = _decide(request)
        if says.calls:
            return replace(says, delay=seconds)
        return replace(says, delay=seconds / 2, pace=seconds / 2 / len(says.pieces))

    return script


def _decide(request):
    asked = next(each for each in QUESTIONS if each.text in request.question)
    if any(asked.fact in text for text in (request.question, *request.results)):  # older results do not count
        return Says(ANSWER.format(fact=asked.fact))
    if asked.operation in request.tools and not request.results:
        return call(asked.operation)
    if request.question.endswith("API url:") and f"GET {asked.path}:" in request.question:
        return Says(re.search(r"BASE URL: (\S+)", request.question)[1] + asked.path)
    return Says(f"I don't know. {END}")

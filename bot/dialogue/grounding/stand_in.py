"""What code says in place of a model's answer that makes something up, or gives up though the shop's data has more."""

from dataclasses import dataclass, replace

from bot.dialogue.grounding.amounts import amounts_stated
from bot.dialogue.grounding.evidence import Evidence, figures_in
from bot.dialogue.grounding.policies import (
    POLICY_INTENTS,
    affirms,
    asks_of_the_premises,
    denies_goods,
    draws_on,
    is_in_english,
    offers_goods,
    refuses,
    rests_on_nothing,
)
from bot.dialogue.grounding.wording import as_seen
from bot.dialogue.plain import NOT_KNOWN, quoted
from bot.dialogue.shopping.ahead import Ahead, bring_into_view, cards_named, cards_sent_ahead, found_ahead
from bot.dialogue.shopping.sought import Sought
from bot.dialogue.steps import joined, saying
from bot.domain.parts import ProductCard, Products
from bot.domain.transcript import Step
from bot.language.ignorance import admits_ignorance
from bot.language.words import keywords
from bot.locale import gettext, marked
from bot.present.markdown import escape
from bot.present.parts import text_of
from bot.routing import Route
from bot.shop.choosing import SOLD_OUT
from bot.shop.showing import NEAREST
from bot.tools.conversation import Conversation

ALL_THAT_IS_KNOWN = marked("I can't be sure of that. This is what I know:")
NOTHING_LIKE_THAT = marked("I found nothing just like that.")
IN_STOCK, SELLING_OUT = keywords("stock available"), keywords("sold stock unavailable")
SMALL_COUNTS = {1, 2}  # as in "this one" and "the two"


@dataclass(frozen=True)
class StandIn:
    conversation: Conversation
    route: Route
    evidence: Evidence
    ahead: Ahead
    has_a_shop: bool

    def for_answer(self, answer: str, is_made_up: bool) -> Step | None:
        """None if the answer may stand. `is_made_up` says that one of its sentences has been found to be."""
        route, cards = self.route, cards_sent_ahead(self.conversation)
        named, is_of_details = cards_named(answer, self.conversation), self.ahead.sought is Sought.DETAILS
        has_refused = self.has_a_shop and refuses(answer) and (is_of_details or not self._may_be_general_chat)
        gives_up = has_refused or admits_ignorance(answer)
        if self.invents_a_figure(answer):
            return _unsure(saying(Products(tuple(named or cards))))
        if is_of_details and cards:
            is_wanting = is_made_up or has_refused or self._is_beside_the_data(answer, cards, gives_up)
            return _unsure(saying(Products(tuple(cards)))) if is_wanting else None
        if (is_made_up or not named) and (found := self._what_was_found(answer, is_made_up, gives_up)):
            return found

        if not named and (route.intent in POLICY_INTENTS or asks_of_the_premises(self.conversation.text)):
            is_made_up = is_made_up or rests_on_nothing(answer, self.conversation.text, self.evidence)
        if route.fact and (is_made_up or has_refused or self._is_beside_the_fact(answer, route.fact.text, gives_up)):
            return _unsure(quoted(route.fact))
        return replace(saying(gettext(NOT_KNOWN)), unanswered=True) if is_made_up or has_refused else None

    def left_unsaid(self, answer: str) -> str:
        """What a customer must still be told, after an answer that stands."""
        named, cards = cards_named(answer, self.conversation), cards_sent_ahead(self.conversation)
        if self.ahead.sought is Sought.NOTHING or not affirms(answer):
            return ""
        meant = named or (cards if len(cards) == 1 else [])
        sold_out = [card for card in meant if not (card.in_stock or draws_on(answer, SELLING_OUT))]
        if sold_out:
            return " ".join(gettext(SOLD_OUT, product=escape(card.title)) for card in sold_out)
        is_nameless = self.ahead.sought is Sought.GOODS and len(cards) == 1 and not named
        return text_of(Products(tuple(cards))) if is_nameless else ""

    def invents_a_figure(self, answer: str) -> bool:
        """As "The hammock weighs 1.5 kg" does. Beside a true figure, another may be worked out from it."""
        if not (cards := cards_sent_ahead(self.conversation)):
            return False
        titles = " ".join(card.title for card in cards)
        figures = figures_in(answer) - figures_in(titles) - SMALL_COUNTS
        names = [*(card.title for card in cards_named(answer, self.conversation)), *map(_noun, cards)]
        states_a_price = amounts_stated(as_seen(answer).replace("pound", "lb"))  # which has a check of its own
        is_of_a_product = draws_on(answer, keywords(*names)) and not states_a_price
        return bool(figures) and is_of_a_product and figures.isdisjoint(self.evidence.numbers)

    def _what_was_found(self, answer: str, is_made_up: bool, gives_up: bool) -> Step | None:
        """For an answer that misses it: the nearest products, word that there are none, or some extras."""
        sought, cards = self.ahead.sought, cards_sent_ahead(self.conversation)
        was_a_search = any(found.query for found in found_ahead(self.conversation))
        if cards:
            is_wanting = self._offers_other_goods(answer) or (sought is Sought.GOODS and (is_made_up or gives_up))
            if not (was_a_search and (is_wanting or denies_goods(answer))):
                return None
            bring_into_view(cards, self.conversation)
            return saying(gettext(NOTHING_LIKE_THAT), gettext(NEAREST), Products(tuple(cards)))
        if sought is Sought.NOTHING:
            return None
        if is_made_up and offers_goods(answer) and self.route.intent not in POLICY_INTENTS:
            return saying("" if was_a_search else gettext(NOTHING_LIKE_THAT), self.ahead.direct_answer)
        return _unsure(saying(self.ahead.direct_answer)) if gives_up and not was_a_search else None

    def _is_beside_the_fact(self, answer: str, fact: str, gives_up: bool) -> bool:
        said, stated = figures_in(answer) - figures_in(self.conversation.text), figures_in(fact)
        has_other_figures = said and stated and said.isdisjoint(stated) and self.route.intent == "shipping"
        tells_of_it = not said.isdisjoint(stated) if stated else draws_on(answer, keywords(fact))
        return bool(has_other_figures) or (gives_up and not tells_of_it)

    @property
    def _may_be_general_chat(self) -> bool:
        return self.route.intent == "open" or self.route.chat not in ("", "open")

    def _offers_other_goods(self, answer: str) -> bool:
        evidence = self.evidence
        has_other_prices = amounts_stated(answer) - evidence.amounts - evidence.customers_amounts
        if has_other_prices and self.ahead.sought is Sought.GOODS:
            return True
        return offers_goods(answer) and not draws_on(answer, evidence.words_of_the_shop)

    def _is_beside_the_data(self, answer: str, cards: list[ProductCard], gives_up: bool) -> bool:
        """As "They are made in China" is, where the shop says only that they are waterproof."""
        known = self.evidence.words - keywords(*(card.title for card in cards))
        known |= IN_STOCK if any(card.in_stock for card in cards) else frozenset()
        if draws_on(answer, known) or amounts_stated(as_seen(answer)) or not is_in_english(answer):
            return False
        is_a_common_word = self._may_be_general_chat and " " not in cards[0].title  # "who invented the kite?"
        return gives_up or (len(cards) == 1 and affirms(answer) and not is_a_common_word)


def _noun(card: ProductCard) -> str:
    return "".join([word for word in card.title.split() if word.isalpha()][-1:])


def _unsure(known: Step) -> Step:
    return replace(joined([saying(gettext(ALL_THAT_IS_KNOWN)), known]), unanswered=True)

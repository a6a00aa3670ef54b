"""The one check of a model's words. What only code may say is taken out, and code says what is true instead."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from bot.dialogue.grounding.amounts import amounts_stated
from bot.dialogue.grounding.claims import (
    AN_ORDER,
    LIST_ITEM,
    deed_claimed,
    deeds_told,
    imitates_a_bill,
    imitates_code,
    is_a_question,
    product_listed,
    without_sources_line,
)
from bot.dialogue.grounding.evidence import Evidence
from bot.dialogue.grounding.figures import products_named, true_figures
from bot.dialogue.grounding.policies import (
    POLICY_INTENTS,
    draws_on,
    invents_a_period,
    invents_a_policy,
    invents_a_service,
    refuses,
)
from bot.dialogue.grounding.stand_in import StandIn
from bot.dialogue.grounding.standing import Standing
from bot.dialogue.grounding.wording import PHRASES, any_of, as_seen, sentences_of, without_ticks
from bot.dialogue.shopping import Shop
from bot.dialogue.shopping.ahead import Ahead, cards_sent_ahead, products_spoken_of
from bot.dialogue.shopping.sought import Sought
from bot.domain.transcript import By, Step
from bot.language.ignorance import admits_ignorance
from bot.language.words import keywords, phrases, words
from bot.locale import gettext, marked
from bot.present.markdown import host_of, masked_urls
from bot.present.parts import in_words
from bot.routing import Route
from bot.settings import Settings
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool

NO_FIGURE = marked("Sorry, I don't have a price for that.")
FOREIGN_LINK = marked("That links to {hosts}, which the shop did not give me.")
MOST_HOSTS = 10  # that are looked for in the data
SHOP_PHRASE = re.compile(rf"\b{any_of(PHRASES['shop_phrases'])}\b", re.IGNORECASE)
COMPARES = re.compile(rf"\b{any_of(PHRASES['comparing_words'])}\b")
ACTING_WORD = re.compile(rf"\b{any_of(PHRASES['acting_words'])}\b")
ACTING_INTENTS, OTHER_INTENTS = phrases(PHRASES["acting_intents"]), phrases(PHRASES["other_intents"])


class Grounding:
    """For one step of a model."""

    def __init__(
        self,
        conversation: Conversation,
        route: Route,
        tools: Mapping[str, Tool],
        settings: Settings,
        shop: Shop | None,
        ahead: Ahead,
    ) -> None:
        self._conversation, self._route, self._tools, self._shop = conversation, route, tools, shop
        facts = [settings.persona.description, *settings.persona.facts, *(each.text for each in route.passages)]
        self._evidence = Evidence(conversation, tools, facts)
        self._sought, self._stand_in = ahead.sought, StandIn(conversation, route, self._evidence, ahead, bool(shop))
        self._standing = Standing(conversation, tools, settings.limits.confirmation_minutes)

    def doubts(self, text: str) -> bool:
        """Whether `checked` might take some of it out, so that a draft should not show it."""
        checks = (self._imitates_code, self._invents_a_deed, self._invents_an_amount, self._invents_a_policy)
        is_doubtful = any(check(each) for each in sentences_of(text) for check in checks)
        return is_doubtful or self._invents_goods(text) or without_sources_line(text) != text.rstrip()

    def claims_a_deed(self, text: str) -> bool:
        """One that no call of this turn's has done."""
        return any(self._imitates_code(each) or self._invents_a_deed(each) for each in sentences_of(text))

    def shirks(self, text: str, is_claimed: bool) -> bool:
        """Whether it only talks, where the router is sure of an operation that nobody has tried."""
        tool, asked = self._route.tool, keywords(self._conversation.text)
        tried = [outcome.call.tool for outcome in self._conversation.turn.outcomes]
        if not tool or tool.name in tried or any(map(is_a_question, sentences_of(text))):
            return False
        if asked.isdisjoint(keywords(tool.title)):  # the router can be sure and wrong
            return tool.write and is_claimed
        if refuses(text) or admits_ignorance(text):
            return True
        gives_a_reason = draws_on(text, self._evidence.words - asked) and not is_claimed
        return tool.write and not gives_a_reason

    async def checked(self, step: Step) -> Step:
        """The step as the customer gets it, with the products that it speaks of."""
        sentences = sentences_of(without_sources_line(without_ticks(step.text)))
        if truth := self._in_place_of(sentences):
            text = f"{truth.text}\n\n{self._standing.in_play}".strip()
            return replace(step, text=text, parts=truth.parts, passages=truth.passages, unanswered=truth.unanswered)
        kept = [] if any(map(self._imitates_code, sentences)) else self._without_invented_deeds(sentences)
        text = await self._with_true_amounts(kept)
        told = self._standing.told(kept != sentences or self._may_pass_for_done(sentences), self._asks_to_act)
        if not text:
            return replace(step, text=told, unanswered=bool(told))
        notes = [self._stand_in.left_unsaid(text), self._of_its_links(text), "" if text.endswith(told) else told]
        paragraphs = filter(None, [text, *notes])
        step = replace(step, text="\n\n".join(paragraphs), unanswered=step.unanswered or gettext(NO_FIGURE) in text)
        return products_spoken_of(step, self._conversation, self._sought)

    async def true_words(self, text: str) -> str:
        """For an answer that claims no deed, and that code will follow with its own account of the cart."""
        sentences = sentences_of(without_sources_line(without_ticks(text)))
        if truth := self._in_place_of(sentences):
            return truth.text
        text = await self._with_true_amounts(sentences)
        return f"{text}\n\n{self._of_its_links(text)}".strip()

    def _imitates_code(self, sentence: str) -> bool:
        return imitates_code(sentence, self._write_titles) or bool(self._shop and imitates_a_bill(sentence))

    def _invents_a_deed(self, sentence: str) -> bool:
        deed = deed_claimed(sentence, self._is_about_the_shop or bool(self._standing.in_play))
        if deed == "placed" and self._asks_to_act and not self._has_written:  # an earlier order is not this one
            return True
        return bool(deed) and deed not in self._evidence.deeds

    def _invents_an_amount(self, sentence: str) -> bool:
        """The customer's own amount may be repeated, as a budget is, but not as what a product costs."""
        stated = amounts_stated(as_seen(sentence)) - {0}
        if not stated or not (unknown := stated - self._evidence.amounts):
            return False
        is_a_price = self._names_a_product(sentence) and not COMPARES.search(" ".join(words(sentence)))
        return is_a_price or bool(unknown - self._evidence.customers_amounts)

    def _invents_a_policy(self, sentence: str) -> bool:
        if self._has_looked_it_up:
            return False
        if self._names_a_product(sentence):
            return self._invents_terms(sentence)
        if self._shop and invents_a_service(sentence, self._conversation.text, self._evidence):
            return True
        if invents_a_policy(sentence, self._conversation.text, self._evidence):
            return True
        is_of_the_shop = self._is_about_the_shop or self._route.intent in POLICY_INTENTS
        return is_of_the_shop and invents_a_period(sentence, self._evidence)

    def _invents_terms(self, sentence: str) -> bool:
        """For a product: a period, such as a warranty's, or a service."""
        evidence = self._evidence
        return invents_a_period(sentence, evidence) or invents_a_service(sentence, self._conversation.text, evidence)

    def _invents_a_product(self, sentence: str) -> bool:
        """Once a model has seen lists of products, it may write one of its own."""
        has_seen_lists = any(turn.reply and turn.reply.parts for turn in self._conversation.history[-1:])
        is_of_the_shop = has_seen_lists or self._sought is not Sought.NOTHING
        if not (is_of_the_shop and (name := product_listed(sentence))):
            return False
        is_unheard_of = LIST_ITEM.match(sentence) and not keywords(name) <= self._evidence.words_so_far
        return bool(is_unheard_of) or (self._invents_an_amount(sentence) and not self._names_a_product(sentence))

    def _invents_goods(self, text: str) -> bool:
        """A product that the shop lacks, or a figure for one that it has."""
        if self._has_looked_it_up:
            return False
        return any(map(self._invents_a_product, sentences_of(text))) or self._stand_in.invents_a_figure(text)

    def _in_place_of(self, sentences: list[str]) -> Step | None:
        if self._has_looked_it_up:
            return None
        answer = "".join(sentences)
        invents = self._invents_terms if self._names_a_product(answer) else self._invents_a_policy
        is_made_up = any(invents(each) or self._invents_a_product(each) for each in sentences)
        return self._stand_in.for_answer(answer, is_made_up)

    def _names_a_product(self, sentence: str) -> bool:
        return any(card.title.casefold() in sentence.casefold() for card in cards_sent_ahead(self._conversation))

    def _without_invented_deeds(self, sentences: list[str]) -> list[str]:
        """What leads up to such a claim ("All done!") or builds on it ("Ready in ten minutes.") goes with it."""
        invented = [self._invents_a_deed(each) for each in sentences]
        if not any(invented):
            return sentences
        first = invented.index(True)
        before = [each for each in sentences[:first] if len(words(each)) > 2 or not each.strip()]
        after = [each for each, is_invented in zip(sentences[first:], invented[first:], strict=True) if not is_invented]
        return before + [each for each in after if self._stands_alone(each)]

    def _stands_alone(self, sentence: str) -> bool:
        is_from_data = len(keywords(sentence) & self._evidence.words) >= 2
        return is_from_data and sentence[0].isalpha() and not AN_ORDER.search(sentence)

    async def _with_true_amounts(self, sentences: list[str]) -> str:
        wrong = {each for each in sentences if self._invents_an_amount(each)}
        said = " ".join(each for each in sentences if each in wrong)
        if not (wrong and (self._is_about_the_shop or await self._speaks_of_the_shop(said))):
            return "".join(sentences).strip()
        first = next(at for at, each in enumerate(sentences) if each in wrong)
        before, after = "".join(sentences[:first]), "".join(each for each in sentences[first:] if each not in wrong)
        figures = await true_figures(as_seen(said), self._shop, self._evidence, self._route)
        return "\n\n".join(filter(None, [before.strip(), figures or gettext(NO_FIGURE), after.strip()]))

    def _of_its_links(self, text: str) -> str:
        """A label such as "Pay here" hides where its link leads."""
        if not (self._is_about_the_shop or AN_ORDER.search(text)):
            return ""
        hosts = list(dict.fromkeys(map(host_of, masked_urls(text))))
        foreign = [host for host in hosts[:MOST_HOSTS] if not self._evidence.names_host(host)] + hosts[MOST_HOSTS:]
        return gettext(FOREIGN_LINK, hosts=in_words(foreign)) if foreign else ""

    def _may_pass_for_done(self, sentences: list[str]) -> bool:
        """Any answer to a request for action may, in any language, unless it only asks: "Sure! Which size?"."""
        statements = [each for each in sentences if not is_a_question(each)]
        return self._asks_to_act and any(len(words(each)) > 1 or deeds_told(each) for each in statements)

    async def _speaks_of_the_shop(self, text: str) -> bool:
        both = f"{self._conversation.text} {text}".casefold()
        if self._sought is not Sought.NOTHING or SHOP_PHRASE.search(text):
            return True
        if any(name.casefold() in both for name in self._evidence.prices):
            return True
        return bool(self._shop and await products_named(both, self._shop))

    @cached_property
    def _is_about_the_shop(self) -> bool:
        """By the router, by what was fetched, or because the message only follows up an answer about it."""
        route, conversation = self._route, self._conversation
        if route.fact or (route.intent and not route.chat and route.intent not in OTHER_INTENTS) or self._asks_to_act:
            return True
        fetched = [tool for each, tool in self._evidence.made(conversation.turn) if each.by is not By.ROUTER]
        if any(tool.operation or tool.serves for tool in (*fetched, *filter(None, [route.tool]))):
            return True
        is_a_follow_up = len(keywords(conversation.text)) <= 1 and not amounts_stated(conversation.text)
        return is_a_follow_up and any(turn.reply and turn.reply.sources for turn in conversation.history[-1:])

    @cached_property
    def _asks_to_act(self) -> bool:
        route, said = self._route, " ".join(words(self._conversation.text))
        is_a_request = route.intent in ACTING_INTENTS and ACTING_WORD.search(said)
        return bool(is_a_request or (route.tool and route.tool.write))

    @cached_property
    def _has_looked_it_up(self) -> bool:
        """An answer from a tool's result may be worked out from it, in other words and numbers."""
        return any(each.by is By.MODEL for each, _ in self._evidence.made(self._conversation.turn))

    @cached_property
    def _has_written(self) -> bool:
        return any(tool.write for _, tool in self._evidence.made(self._conversation.turn))

    @cached_property
    def _write_titles(self) -> set[str]:
        return {" ".join(words(tool.title)) for tool in self._tools.values() if tool.write} - {""}

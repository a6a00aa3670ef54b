"""Whether a model's answer speaks for the shop on a matter that the shop has said nothing of. Only in English."""

import re

from bot.dialogue.grounding.claims import is_a_question
from bot.dialogue.grounding.evidence import Evidence
from bot.dialogue.grounding.wording import PHRASES, any_of, as_seen, sentences_of
from bot.language.ignorance import admits_ignorance
from bot.language.words import keywords, phrases, words

POLICIES = PHRASES["policies"]
SHOP, VERB, ASIDE = (any_of(POLICIES[name]) for name in ("speakers", "verbs", "asides"))
STATES_A_POLICY = re.compile(rf"\b{SHOP} (?:{ASIDE} ){{0,3}}{VERB}s?\b")
HAS, ENDING = any_of(POLICIES["having"]), any_of(POLICIES["endings"])
CLAIMS_TO_HAVE = re.compile(rf"^(?:\w+ ){{0,2}}{SHOP} (?:do |also )?{HAS}s? (?P<what>.+?)(?: {ENDING}\b|$)")
SAYS_YES_FOR_THE_SHOP = re.compile(r"yes\b.*\b(?:we|our)\b")
VAGUE = frozenset(phrases(POLICIES["vague"]))
DENIES_GOODS = re.compile(rf"\b{SHOP} {any_of(POLICIES['denials'])}\b")
IN_ENGLISH = re.compile(rf"\b{any_of(POLICIES['english'])}\b")
NO_TOPIC = keywords(POLICIES["speakers"], POLICIES["verbs"], POLICIES["asides"])
IN_SMALLER_UNITS = {"day": 1, "week": 7, "month": 30, "year": 12}  # "14 days" may be retold as "2 weeks"
PERIOD = re.compile(rf"\b(\d{{1,4}}) (?:\w+ )?({'|'.join(IN_SMALLER_UNITS)})s?\b(?! ago)")


def invents_a_policy(sentence: str, question: str, evidence: Evidence) -> bool:
    """As "Yes, we take cheques" and "We have free parking" do, where the shop has said nothing of either."""
    said = _stated(sentence)
    if (claim := CLAIMS_TO_HAVE.search(said)) and VAGUE.isdisjoint(claim["what"].split()):
        what = keywords(claim["what"])
        return bool(what) and what.isdisjoint(evidence.words_so_far)
    is_a_bare_yes = SAYS_YES_FOR_THE_SHOP.match(said) and keywords(said).isdisjoint(evidence.words_so_far)
    if not (is_a_bare_yes or STATES_A_POLICY.search(said)):
        return False
    asked = (keywords(said) & keywords(question)) - NO_TOPIC
    return bool(asked) and len(asked - evidence.words_so_far) >= len(asked) / 2


def invents_a_period(sentence: str, evidence: Evidence) -> bool:
    """As "It has a 2-year warranty" does, when neither the shop nor the customer has given that number."""
    periods = PERIOD.findall(_stated(sentence))
    return any(not {int(count), int(count) * IN_SMALLER_UNITS[unit]} & evidence.numbers for count, unit in periods)


def rests_on_nothing(answer: str, evidence: Evidence) -> bool:
    """For a whole answer about the shop: it neither draws on the shop's words nor says that it cannot."""
    said = " ".join(map(_stated, sentences_of(answer)))
    is_founded = not (keywords(said) - NO_TOPIC).isdisjoint(evidence.words)
    return bool(IN_ENGLISH.search(said)) and not (is_founded or admits_ignorance(answer))


def denies_goods(answer: str) -> bool:
    return any(DENIES_GOODS.search(_stated(sentence)) for sentence in sentences_of(answer))


def _stated(sentence: str) -> str:
    seen = as_seen(sentence)
    return "" if is_a_question(seen) or admits_ignorance(seen) else " ".join(words(seen))

"""Whether a model's answer speaks for the shop on a matter that the shop has said nothing of. Only in English."""

import re
from collections.abc import Set
from functools import lru_cache

from bot.dialogue.grounding.claims import is_a_question
from bot.dialogue.grounding.evidence import Evidence, only_digits
from bot.dialogue.grounding.wording import PHRASES, any_of, as_seen, sentences_of
from bot.language.ignorance import admits_ignorance
from bot.language.words import keywords, phrases, words

SENTENCES_KEPT = 16
POLICIES = PHRASES["policies"]
SHOP, VERB, ASIDE = (any_of(POLICIES[name]) for name in ("speakers", "verbs", "asides"))
STATES_A_POLICY = re.compile(rf"\b{SHOP} (?:{ASIDE} ){{0,3}}{VERB}s?\b")
HAS, ENDING = any_of(POLICIES["having"]), any_of(POLICIES["endings"])
CLAIMS_TO_HAVE = re.compile(rf"^(?:\w+ ){{0,2}}{SHOP} (?:do |also )?{HAS}s? (?P<what>.+?)(?: {ENDING}\b|$)")
SAYS_YES_FOR_THE_SHOP = re.compile(r"yes\b.*\b(?:we|our)\b")
WE_CAN = re.compile(rf"\b{SHOP} can (?:certainly |also |definitely )?(\w+)")
EVERYDAY_VERBS = keywords(POLICIES["everyday_verbs"])
PHONE = re.compile(r"(?<![\d:])\(?\d{3,5}\)?[ -]\d{3,4}[ -]?\d{3,4}\b")
VAGUE = frozenset(phrases(POLICIES["vague"]))
DENIES_GOODS = re.compile(rf"\b{SHOP} {any_of(POLICIES['denials'])}\b")
IN_ENGLISH = re.compile(rf"\b{any_of(POLICIES['english'])}\b")
NEGATION, REFUSAL, REFERS_ON, OFFER = (
    re.compile(rf"\b{any_of(POLICIES[name])}\b") for name in ("negations", "refusals", "referrals", "offering")
)
OF_THE_PREMISES = re.compile(rf"\b(?:is|are) there (?:\w+ ){{1,6}}{any_of(POLICIES['premises'])}\b")
POLICY_INTENTS = phrases(POLICIES["intents"])
NO_TOPIC = keywords(POLICIES["speakers"], POLICIES["verbs"], POLICIES["asides"], POLICIES["commonplaces"])
# "14 days" may be retold as "2 weeks".
IN_SMALLER_UNITS = {"minute": 1, "hour": 60, "day": 24, "week": 7, "month": 30, "year": 12}
PERIOD = re.compile(rf"\b(\d{{1,4}}) (?:\w+ )?({'|'.join(IN_SMALLER_UNITS)})s?\b(?! ago)")


def invents_a_policy(sentence: str, question: str, evidence: Evidence) -> bool:
    """As "Yes, we take cheques" and "We have free parking" do, where the shop has said nothing of either."""
    said = _stated(sentence)
    if claim := CLAIMS_TO_HAVE.search(said):
        what = keywords(claim["what"])
        if not VAGUE.isdisjoint(claim["what"].split()):  # "a range of kites" counts only if kites were asked for
            what = (what & keywords(question)) - keywords(*VAGUE, *evidence.descriptions)
        return bool(what) and what.isdisjoint(evidence.words_so_far)
    is_a_bare_yes = SAYS_YES_FOR_THE_SHOP.match(said) and not draws_on(said, evidence.words_so_far)
    if not (is_a_bare_yes or STATES_A_POLICY.search(said)):
        return False
    asked = (keywords(said) & keywords(question)) - NO_TOPIC
    unknown = asked - evidence.words_so_far
    is_a_narrower_no = NEGATION.search(said) and unknown != asked  # "we don't deliver to offices"
    return bool(asked) and len(unknown) >= len(asked) / 2 and not is_a_narrower_no


def invents_a_service(sentence: str, question: str, evidence: Evidence) -> bool:
    """As "We can engrave the Oak Board" does."""
    verbs = keywords(*WE_CAN.findall(_stated(sentence)))
    return bool((verbs & keywords(question)) - evidence.words_so_far - EVERYDAY_VERBS)


def invents_a_period(sentence: str, evidence: Evidence) -> bool:
    """As "It has a 2-year warranty" does, when neither the shop nor the customer has given that number."""
    periods = PERIOD.findall(_stated(sentence))
    return any(not {int(count), int(count) * IN_SMALLER_UNITS[unit]} & evidence.numbers for count, unit in periods)


def rests_on_nothing(answer: str, question: str, evidence: Evidence) -> bool:
    """For an answer about the shop. The whole of it, or a sentence on what was asked, has none of the shop's words."""
    stated = [each for each in map(_stated, sentences_of(answer)) if is_in_english(each)]
    unfounded = [each for each in stated if not draws_on(each, evidence.words)]
    if any(phone not in evidence.digits for phone in map(only_digits, PHONE.findall(answer))):
        return True
    if any(draws_on(each, keywords(question)) and not REFERS_ON.search(each) for each in unfounded):
        return True
    return bool(stated) and unfounded == stated and not admits_ignorance(answer)


def asks_of_the_premises(question: str) -> bool:
    return bool(OF_THE_PREMISES.search(" ".join(words(question))))


def draws_on(text: str, stems: Set[str]) -> bool:
    return not (keywords(as_seen(text)) - NO_TOPIC).isdisjoint(stems)


def is_in_english(text: str) -> bool:
    return bool(IN_ENGLISH.search(" ".join(words(text))))


def affirms(answer: str) -> bool:
    """It states something, and denies nothing."""
    said = " ".join(map(_stated, sentences_of(answer)))
    return bool(said.strip()) and not NEGATION.search(said)


def offers_goods(answer: str) -> bool:
    return any(OFFER.search(said) and not NEGATION.search(said) for said in map(_stated, sentences_of(answer)))


def refuses(answer: str) -> bool:
    """As an assistant with no shop behind it would."""
    return bool(REFUSAL.search(" ".join(words(as_seen(sentences_of(answer)[0]))))) if answer else False


def denies_goods(answer: str) -> bool:
    return any(DENIES_GOODS.search(_stated(sentence)) for sentence in sentences_of(answer))


@lru_cache(SENTENCES_KEPT)  # each check reads each sentence
def _stated(sentence: str) -> str:
    seen = as_seen(sentence)
    return "" if is_a_question(seen) or admits_ignorance(seen) else " ".join(words(seen))

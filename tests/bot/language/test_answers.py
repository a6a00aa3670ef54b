"""Which messages are a plain yes or no."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.language.answers import plain_answer

YES = ["yes", "Yes thank you", "YUP!", "sounds good", "that's fine, thanks", "👍", "👍🏽", "✔️", "ok…", "let’s do it"]
YES += ["sí", "¡Sí, por favor!", "oui merci", "d'accord", "Ja, bitte", "natürlich", "sim, obrigada", "tá bom"]
NO = ["no", "No thanks", "nope.", "not now", "👎", "no, gracias", "non merci", "nein danke", "não", "nao obrigado"]
CANCEL = ["cancel", "never mind", "I've changed my mind", "olvídalo", "laisse tomber", "vergiss es", "deixa pra lá"]
NEITHER = ["", "thanks", "please", "yes?", "is that ok?", "yes but make it three", "no onions", "ok and a tea"]
NEITHER += ["not sure", "not ok", "yesterday", "wait", "sin nueces", "oui mais trois", "yes " * 5_000]


@pytest.mark.parametrize(
    ("texts", "meaning"),
    [(YES, "yes"), (NO, "no"), (CANCEL, "cancel"), (NEITHER, "")],
    ids=["yes", "no", "cancel", "neither"],
)
def test_a_plain_answer_is_known_in_five_languages(texts, meaning):
    assert [text for text in texts if plain_answer(text) != meaning] == []


@pytest.mark.parametrize(
    "text", ["ok wait", "wait, is that right", "is that correct", "hmm is it ok", "oh well, sorry"]
)
def test_hesitation_and_a_question_with_no_mark_are_no_yes(text):
    assert plain_answer(text) != "yes"


@given(st.lists(st.sampled_from(YES), max_size=2), st.sampled_from(NO + CANCEL), st.booleans())
def test_a_message_that_also_refuses_is_never_a_yes(agreements, refusal, refusal_first):
    parts = [refusal, *agreements] if refusal_first else [*agreements, refusal]
    assert plain_answer(", ".join(parts)) != "yes"


@given(st.text())
def test_a_question_is_never_an_answer(text):
    assert plain_answer(f"{text}?") == ""

import pytest

from bot.language.ignorance import admits_ignorance


@pytest.mark.parametrize(
    "answer",
    [
        "I'm sorry, I have no information on that.",
        "Unfortunately I don’t have any specific details about parking.",
        "A scoop is $3. I couldn't find anything about allergens, though.",
        "Lo siento, no tengo información sobre eso.",
        "Lo siento, no sé.",
        "Désolé, je n'ai pas d'informations à ce sujet.",
        "Das weiß ich leider nicht.",
        "Dazu liegen mir keine Informationen vor.",
        "Desculpe, não tenho essa informação.",
    ],
)
def test_an_admission_is_known_in_each_language(answer):
    assert admits_ignorance(answer)


@pytest.mark.parametrize(
    "answer",
    [
        "I don't know about you, but I like tea.",
        "We have no pistachio today. More details are on the menu.",
        "No se aceptan devoluciones.",
        "Wir haben keine Waffeln.",
        "Je n'ai plus de pistache.",
    ],
)
def test_a_plain_no_is_an_answer(answer):
    assert not admits_ignorance(answer)

"""Why a store said no, in the customer's language where the words are ours."""

from bot.locale import gettext, translated
from store_api.sentence import Sentence


def reason(text: str) -> str:
    if not isinstance(text, Sentence):
        return translated(text)
    values = {name: reason(value) if isinstance(value, Sentence) else value for name, value in text.values.items()}
    return gettext(text.pattern, **values)

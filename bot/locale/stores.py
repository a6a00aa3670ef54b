"""Why a store said no, in the customer's language where the words are ours."""

from bot.locale import gettext, translated
from store_api.sentence import Sentence


def reason(text: str) -> str:
    return gettext(text.pattern, **text.values) if isinstance(text, Sentence) else translated(text)

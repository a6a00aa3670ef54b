"""`language`: the user's own choice, which comes before the platform's."""

from bot.language.words import unaccented
from bot.locale import LANGUAGES, current_locale, gettext, known_locale, marked, speaking
from bot.locale.formats import all_of, language_name
from bot.storage.locales import Locales
from bot.tools.commands.command import Command
from bot.tools.conversation import Conversation

PHRASING = r"(?:language|idioma|l[ií]ngua|langue|sprache)(?: ?:? ([\w-]*\w))?"
AUTOMATIC = "auto"


def language_command(default: str) -> Command:
    async def run(conversation: Conversation, named: str) -> str:
        locales, locale = Locales(conversation.journal.database), _locale_named(named)
        if not locale and named.lower() != AUTOMATIC:
            return _choices()
        await locales.choose(conversation.user.id, locale)
        with speaking(await locales.of(conversation.turn.incoming, default)):
            name = language_name(current_locale.get(), current_locale.get())
            return gettext("From now on I'll answer in {language}.", language=name)

    return Command("language", marked("Choose the language that I answer in"), run, PHRASING, "name")


def _locale_named(named: str) -> str:
    """By its code, or by its name in any language that the bot speaks."""
    names = {_plain(language_name(each, written_in)): each for each in LANGUAGES for written_in in LANGUAGES}
    return known_locale(named) or names.get(_plain(named), "")


def _choices() -> str:
    return gettext(
        "I speak {languages}. Say `language` and one of those, or `language auto` to follow your app's setting.",
        languages=all_of(f"{language_name(each, each)} (`{each}`)" for each in LANGUAGES),
    )


def _plain(name: str) -> str:
    return unaccented(name.lower())

"""Every catalogue says all that the source says, and nothing else. `python -m bot.locale.update` lists what is new."""

import re
from string import Formatter

import pytest

from bot.locale import CATALOGUES, gettext, speaking
from bot.locale.update import forms_of, messages_in_source, read_catalogue

each_language = pytest.mark.parametrize("language", CATALOGUES)

COMMAND = re.compile(r"`[^`]*`")
MARK = re.compile(r"\*\*|\]\(|[\[✅❌⚠\n]|https://\S+")


@pytest.fixture(scope="module")
def in_source():
    return set(messages_in_source())


def messages(language):
    return [message for message in read_catalogue(language) if message.id]


def shape(text):
    """What a translation must keep."""
    gaps = {name for _, name, _, _ in Formatter().parse(text) if name is not None}
    return gaps, sorted(COMMAND.findall(text)), sorted(MARK.findall(text)), text.startswith("✅")


def test_the_promised_languages_are_there():
    assert {"es", "fr", "de", "pt"} <= set(CATALOGUES)


@each_language
def test_a_catalogue_has_exactly_the_messages_of_the_source(language, in_source):
    assert {message.id for message in messages(language)} == in_source


@each_language
def test_every_message_is_translated_in_all_its_forms(language):
    plurals = read_catalogue(language).num_plurals
    unfinished = [
        message.id
        for message in messages(language)
        if message.fuzzy
        or len(list(filter(None, forms_of(message.string)))) != (plurals if message.pluralizable else 1)
    ]
    assert unfinished == []


@each_language
def test_a_translation_keeps_its_gaps_commands_and_marks(language):
    for message in messages(language):
        allowed = [shape(english) for english in forms_of(message.id)]
        assert all(shape(form) in allowed for form in filter(None, forms_of(message.string))), message.id


@each_language
def test_a_catalogue_says_who_translated_it(language):
    assert re.search(r"Model-translated|Checked by", read_catalogue(language).header_comment)


@each_language
def test_the_order_form_fits_the_platforms(language):
    with speaking(language):
        assert len(gettext("Track an order")) <= 24  # Slack's limit for a form's title
        assert len(gettext("Email address on the order")) <= 45  # Discord's for a label

import logging

import pytest

from bot.domain.errors import SetupError
from bot.settings.load import load_settings, parse_settings
from bot.settings.logs import Formatter, current_turn, redact


def test_with_no_file_the_demo_runs_in_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert load_settings().apis["shop"].spec == "demo"
    assert load_settings().folder == tmp_path


def test_a_file_gets_only_what_it_names_and_paths_start_at_its_folder(tmp_path):
    (tmp_path / "my.toml").write_text('[knowledge]\nfolder = "notes"')
    settings = load_settings(tmp_path / "my.toml")
    assert (settings.apis, settings.tools.enabled, settings.knowledge.folder) == ({}, (), tmp_path / "notes")


def test_files_saved_on_windows_read_the_same_and_variables_stay_text(tmp_path):
    (tmp_path / "config.toml").write_bytes('\ufeff[persona]\r\n\r\nname = "${SHOP_NAME}"\r\n'.encode())
    (tmp_path / ".env").write_bytes("\ufeffSHOP_NAME='Zoë \"x\" = 1'\r\n".encode())
    assert load_settings(tmp_path / "config.toml").persona.name == 'Zoë "x" = 1'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[persona]\ngreting = 'x'", r"unknown key persona\.greting\. Did you mean greeting\?"),
        ("[Persona]", r"Did you mean persona\?"),
        ("[apis.a]\nspec = 'x'\npubic = []", r"Did you mean public\?"),
        ("[discord.allow]\nserver = []", r"Did you mean servers\?"),
        ("folder = '/'", "unknown key folder"),
        ("[persona]\nfacts = 'one'", r"persona\.facts: .*list"),
        ("[limits]\nsteps = 0", r"limits\.steps: .*greater than 0"),
        ("[persona\n", "not valid TOML.*line 1"),
        ("[persona]\nname = '${MISSING}'", "MISSING.*not set"),
        ("[answers]\nquestions = ['dogs?']\ntext = 'Yes.'", r"with \[\[answers\]\], in double brackets"),
        ("[[answers]]\nquestions = ['dogs?']\ntext = ' '", r"answers\.0\.text: this text is empty"),
        ("[[answers]]\nquestions = ['']\ntext = 'Yes.'", r"answers\.0\.questions\.0: this text is empty"),
        ("[[answers]]\nquestions = []\ntext = 'Yes.'", r"answers\.0\.questions: this list is empty"),
        ("[synonyms]\nCup = ['tub', ' ']", r"synonyms\.Cup\.1: this text is empty"),
        ("[synonyms]\n'' = ['tub']", "synonyms.*this text is empty"),
    ],
)
def test_a_fault_is_named_in_one_line(tmp_path, text, cause):
    with pytest.raises(SetupError, match=cause) as fault:
        parse_settings(text, tmp_path, {})
    assert "\n" not in str(fault.value)


def test_a_log_line_names_its_turn_and_holds_no_secret(tmp_path):
    config = "[log]\nformat = 'json'\n[apis.a]\nspec = 'x'\nheaders = { Authorization = 'Bearer in-the-file-1' }"
    settings = parse_settings(config, tmp_path, {"DISCORD_TOKEN": "in-the-environment-2"})
    token = current_turn.set(7)
    line = Formatter(settings).format(
        logging.makeLogRecord({"msg": "in-the-file-1 in-the-environment-2", "levelname": "INFO"})
    )
    current_turn.reset(token)
    assert '"message": "[secret] [secret]", "turn": 7' in line


def test_ordinary_values_are_no_secrets_and_a_headers_variable_is(tmp_path):
    config = "[apis.a]\nspec = 'x'\nbind = { keyword = 'dragonfly' }\nheaders = { X-Shop = 'v1 ${SHOP}' }"
    assert parse_settings(config, tmp_path, {"GIT_AUTHOR_NAME": "Dragonfly", "SHOP": "hush-hush-3"}).secrets == {
        "hush-hush-3"
    }


@pytest.mark.parametrize(("line", "named"), [('name =\xa0"Bo"', "no-break space"), ("name = “Bo”", "quotation mark")])
def test_a_pasted_character_that_looks_right_is_named(tmp_path, line, named):
    with pytest.raises(SetupError, match=f"line 2.*{named}"):
        parse_settings(f"[persona]\r\n{line}\r\n", tmp_path, {})


def test_a_secret_that_contains_another_is_redacted_whole():
    assert redact("sent shop-key-1:hunter22", ["shop-key-1", "shop-key-1:hunter22"]) == "sent [secret]"

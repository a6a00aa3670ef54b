"""Find config.toml, fill in its `${NAME}`s, and explain what is wrong with it."""

import os
import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from importlib.resources import files
from pathlib import Path
from typing import Any, get_args

from dotenv import dotenv_values
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from bot.domain.errors import SetupError
from bot.settings import Settings

SECRET_NAME = re.compile(r"(key|token|secret|pass(word|wd)?|auth(orization)?|credentials?|cookie)$", re.IGNORECASE)
VARIABLE = re.compile(r"\$\{(\w+)\}")
SHORTEST_SECRET = 8
SUPPLIED = ("folder", "environment", "secrets")


def load_settings(path: Path | None = None) -> Settings:
    """Read the given file, else ./config.toml, else the demo shop's settings."""
    path = path or (Path("config.toml") if Path("config.toml").exists() else None)
    folder = path.resolve().parent if path else Path.cwd()
    try:
        text = (path or files("store_api.demo") / "config.toml").read_text(encoding="utf-8-sig")
        saved = dotenv_values(".env", encoding="utf-8-sig") | dotenv_values(folder / ".env", encoding="utf-8-sig")
    except OSError as error:
        raise SetupError(f"Cannot read {error.filename}: {error.strerror}. Check --config.") from None
    except UnicodeDecodeError:
        raise SetupError(f"{path or 'config.toml'} or .env is not UTF-8 text. Save both as UTF-8.") from None
    environment = {name: value.strip() for name, value in (saved | dict(os.environ)).items() if value}
    return parse_settings(text, folder, environment, name=str(path or "config.toml"))


def parse_settings(text: str, folder: Path, environment: Mapping[str, str], name: str = "config.toml") -> Settings:
    sent: list[str] = []  # what headers take from the environment is secret, whatever its name

    def variable(match: re.Match[str]) -> str:
        if match[1] not in environment:
            raise SetupError(f"{name} uses ${{{match[1]}}}, which is not set. Set it in the environment or in .env.")
        return environment[match[1]]

    def expand(value: Any, in_headers: bool = False) -> Any:
        if isinstance(value, dict):
            return {key: expand(each, in_headers or key == "headers") for key, each in value.items()}
        if isinstance(value, list):
            return [expand(each, in_headers) for each in value]
        if in_headers and isinstance(value, str):
            sent.extend(environment.get(each, "") for each in VARIABLE.findall(value))
        return VARIABLE.sub(variable, value) if isinstance(value, str) else value

    try:
        table = expand(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise SetupError(f"{name} is not valid TOML: {error}. {_toml_fix(error, text)}") from None
    if reserved := table.keys() & SUPPLIED:
        raise SetupError(f"{name}: {_unknown((reserved.pop(),))}")
    secrets = frozenset(_secrets([dict(environment), table, {"secret": sent}]))
    supplied = {"folder": folder, "environment": dict(environment), "secrets": secrets}
    try:
        return Settings.model_validate(table | supplied, context={"folder": folder})
    except ValidationError as error:
        faults = error.errors()
        if unknown := [fault for fault in faults if fault["type"] == "extra_forbidden"]:
            raise SetupError(f"{name}: {_unknown(unknown[0]['loc'])}") from None
        where = ".".join(map(str, faults[0]["loc"]))
        raise SetupError(f"{name}: {where}: {_cause(faults[0])}. See docs/reference/settings.md.") from None


def _toml_fix(error: tomllib.TOMLDecodeError, text: str) -> str:
    """Name a character such as a curly quote, which looks right when it is pasted from a web page."""
    place = re.search(r"line (\d+), column (\d+)", str(error))
    character = text.split("\n")[int(place[1]) - 1][int(place[2]) - 1 :][:1] if place else ""
    if character.isascii():
        return "Fix that line."
    return f"That character is a {unicodedata.name(character, 'special one').lower()}. Type a plain one in its place."


def _cause(fault: ErrorDetails) -> str:
    """In TOML's words, not Python's."""
    if fault["loc"] == ("answers",):
        return "begin each answer with [[answers]], in double brackets"
    if fault["type"] == "too_short":
        return "this list is empty. Put something in it"
    return fault["msg"].removeprefix("Value error, ").replace("valid tuple", "list, in [brackets]")


def _secrets(value: Any, key: str = "") -> Iterator[str]:
    """The values whose names mark them as secrets, so that logs and tool results can be cleared of them."""
    if isinstance(value, dict):
        for name, each in value.items():
            yield from _secrets(each, key if key == "api_key" else name)  # a table of keys, by scheme
    elif isinstance(value, list):
        for each in value:
            yield from _secrets(each, key)
    elif isinstance(value, str) and SECRET_NAME.search(key) and "://" not in value:
        credential = re.sub(r"(?i)^(bearer|basic|token) ", "", value)
        if len(credential) >= SHORTEST_SECRET and " " not in credential:
            yield credential


def _unknown(location: tuple[int | str, ...]) -> str:
    section: type[BaseModel] = Settings
    for part in location[:-1]:
        if field := section.model_fields.get(str(part)):
            section = next(_sections(field.annotation), section)
    known = [key for key in section.model_fields if section is not Settings or key not in SUPPLIED]
    nearest = get_close_matches(str(location[-1]).lower(), known, n=1, cutoff=0.5)
    hint = f"Did you mean {nearest[0]}?" if nearest else f"The keys here are {', '.join(known)}."
    return f"unknown key {'.'.join(map(str, location))}. {hint}"


def _sections(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _sections(inner)

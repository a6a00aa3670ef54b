"""The benchmarks mean something only if the bot has not been taught their messages, and their labels can be met."""

import re
import tomllib
from pathlib import Path

import pytest

from benchmarks import shops
from benchmarks.conversations import FOLDER, GROUPS, read_scripts
from benchmarks.conversations.shopping import catalogue_path, turns
from benchmarks.menus import read_orders
from tests.fakes.shops import read_catalogue

BOT = Path(__file__).parents[1] / "bot"


def words(text):
    return tuple(re.findall(r"\w+|\*", re.sub("['’]", "", text.casefold())))


def strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from strings([*value, *value.values()])
    elif isinstance(value, list):
        for each in value:
            yield from strings(each)


def taught(messages):
    """The training phrases that are among these messages. One or two words may well be the same by chance."""
    unseen = {words(message) for message in messages if len(words(message)) >= 3}
    assert unseen
    found = []
    for path in sorted(BOT.rglob("*.toml")):
        for text in strings(tomllib.loads(path.read_text(encoding="utf-8"))):
            found += [f"{path.name}: {phrase.strip()}" for phrase in text.split("|") if words(phrase) in unseen]
    return found


def menu_messages(folder):
    return [order["text"] for path in folder.glob("*.jsonl") for order in read_orders(path)]


def held_out_messages():
    messages = menu_messages(FOLDER / "held-out")
    for shop in shops.read_shops("held-out").values():
        messages += [text for text, _ in shops.questions(shop)]
    for benchmark in ("shopping", "repairs", "talk", "model"):
        for script in read_scripts("held-out", benchmark).values():
            messages += [text for conversation in script["conversations"] for text, _ in turns(conversation)]
    return messages


def test_no_held_out_message_is_a_training_phrase():
    if leaks := taught(held_out_messages()):
        pytest.fail("\n".join(["Remove these training phrases:", *leaks]), pytrace=False)


def test_no_order_from_the_public_menus_is_a_training_phrase(data):
    if leaks := taught(menu_messages(data / "menus")):
        pytest.fail("\n".join(["Remove these training phrases:", *leaks]), pytrace=False)


@pytest.mark.parametrize("group", GROUPS)
def test_shopping_conversations_expect_only_what_their_store_has(group):
    for script in read_scripts(group, "shopping").values():
        path = catalogue_path(script, FOLDER / group)
        if "SCOOPSIE_DATA" in str(path):  # the variable is not set
            continue
        catalogue = read_catalogue(path)
        names = {item.title for item in catalogue} | {item.category for item in catalogue}
        stock = {variant.sku: variant.count for item in catalogue for variant in item.variants}
        for conversation in script["conversations"]:
            for sku, quantity in conversation.get("basket", {}).items():
                assert int(quantity) <= stock[sku]
            for _, checks in turns(conversation):
                named = [checks.get(check, []) for check in ("first", "includes", "only", "excludes")]
                assert set(strings(named)) <= names

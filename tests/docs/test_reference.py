"""The manual's links lead somewhere, and the reference agrees with the code."""

import re
import tomllib
from functools import reduce
from typing import get_args

import pytest
from pydantic import BaseModel

from adapters.cli.init_shop import PAGES as SHOP_PAGES
from bot.settings import Settings
from bot.settings.load import SUPPLIED
from bot.settings.store import StoreSettings
from tests.chat import chatting
from tests.docs.manual import PAGES, REFERENCE, ROOT, samples, tokens

SOURCES = ("adapters", "bot", "store_api", "examples", "tests/integration", "tests/bot/models")


def inline_tokens(page):
    return [child for token in tokens(page) for child in token.children or ()]


def anchors(page):
    """As GitHub makes them from headings."""
    parsed = tokens(page)
    headings = [parsed[at + 1].content for at, token in enumerate(parsed) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(link, folder, page=None):
    path, _, anchor = link.partition("#")
    target = folder / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_resolves(page):
    links = [token.attrs["href"] for token in inline_tokens(page) if token.type == "link_open"]
    links += re.findall(r'<img src="([^"]+)"', page.read_text(encoding="utf-8"))
    assert [link for link in links if "://" not in link and not resolves(link, page.parent, page)] == []


def test_the_readme_links_to_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT)})" not in readme] == []


def test_every_page_that_the_source_names_exists():
    files = [path for folder in SOURCES for path in (ROOT / folder).rglob("*")] + list(ROOT.iterdir())
    texts = [path.read_text(encoding="utf-8") for path in files if path.suffix in (".py", ".toml", ".yaml", ".po")]
    named = {path for text in texts for path in re.findall(r"(?<![/\w])docs/[\w/-]*(?:\.md)?", text)}
    named |= {f"docs/reference/{name}" for name in SHOP_PAGES.values()}
    assert [path for path in sorted(named) if not resolves(path, ROOT)] == []


def keys(annotation):
    """Those of a section, and of the sections within it."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = annotation.model_fields
        return set(fields).union(*(keys(field.annotation) for field in fields.values()))
    return set().union(*map(keys, get_args(annotation)))


def test_the_reference_names_every_setting():
    code = [token.content for page in REFERENCE for token in inline_tokens(page) if token.type == "code_inline"]
    code += [sample.text for sample in samples("toml", REFERENCE)]
    assert keys(Settings) - set(SUPPLIED) - set(re.findall(r"\w+", " ".join(code))) == set()


def test_the_table_of_settings_gives_the_real_defaults():
    table = (ROOT / "docs/reference/settings.md").read_text(encoding="utf-8")
    rows = re.findall(r'(?m)^\| `([\w.]+)` \| `(".*?"|\d+|true|false)` \|', table)
    shown = {key: tomllib.loads(f"value = {default}")["value"] for key, default in rows}
    settings = Settings(store=StoreSettings(kind="woocommerce", url="https://shop.example"))
    assert shown and shown == {key: reduce(getattr, key.split("."), settings) for key in shown}


async def test_a_pattern_opens_what_the_table_in_the_reference_says(tmp_path):
    page = ROOT / "docs/reference/apis.md"
    rows = re.findall(r"(?m)^\| `(.+)` \| (Yes|No) \| (Open|Closed)", page.read_text(encoding="utf-8"))
    config = next(sample.text for sample in samples("toml", [page]) if '"* /orders*"' in sample.text)
    config += 'base_url = "http://127.0.0.1:1"\n[router]\nsample = false\nembeddings = false\n'
    for operation, takes_customer, _ in rows:
        config += f'[apis.shop.operations."{operation}"]\n'
        config += 'arguments = { customer_id = "Whose" }\n' if takes_customer == "Yes" else ""
    async with chatting(tmp_path, config) as chat:
        opened = {tool.label: tool.public for tool in chat.bot.catalogue}
    assert opened == {operation: verdict == "Open" for operation, _, verdict in rows}

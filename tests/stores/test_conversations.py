"""Whole conversations with no model, on every kind of store, from `scoopsie init` to the basket behind the link."""

import tomllib
from contextlib import asynccontextmanager
from decimal import Decimal

import pytest
from dotenv import dotenv_values

from adapters.cli.init import init
from bot.domain.parts import Bill, Link, Products
from bot.present.controls import buttons_of
from bot.shop import catalogue
from tests.chat import chatting
from tests.fakes.shops import COUPON
from tests.fakes.shops.kinds import REAL, STAND_INS, each_of


@pytest.fixture(params=each_of(STAND_INS + REAL))
def kind(request):
    return request.param


@pytest.fixture
async def stocked(kind):
    async with kind.running() as stocked:
        yield stocked


@pytest.fixture
async def chat(kind, stocked, tmp_path):
    config, secrets = await set_up(kind, stocked, tmp_path / "config.toml")
    async with chatting(tmp_path, config, **secrets) as chat:
        yield chat


async def set_up(kind, stocked, path):
    """The config and its environment. A mapping's checkout link and a UCP agent's address are the owner's to add."""
    if not kind.name.endswith(("woocommerce", "medusa")):
        return stocked.config, {}
    given = tomllib.loads(stocked.config)["store"]
    keys = {"key": given["key"], "secret": given["secret"], "storefront": given.get("checkout_url", "")}
    await init(stocked.url, path=path, yes=True, force=False, public=[], base_url=None, **keys)
    assert len(path.read_text().splitlines()) < 10
    return path.read_text(), dotenv_values(path.with_name(".env"))


def with_options(stocked):
    """A product that comes in several ways, and a variant of it that is well stocked."""
    item = next(item for item in stocked.catalogue if len(item.variants[0].options) > 1)
    return item, [stock for stock in item.variants if stock.count >= 5][-1]


def plain(stocked):
    """Two well-stocked products that have no options."""
    return [item for item in stocked.catalogue if not item.variants[0].options and item.variants[0].count >= 5][:2]


def parts(reply, kind):
    return [part for part in reply.parts if isinstance(part, kind)]


def titles(reply):
    return [card.title for part in parts(reply, Products) for card in part.cards]


def goods(reply):
    """The cart's total, less what some stores add for delivery and tax."""
    (bill,) = parts(reply, Bill)
    added = [Decimal(amount.removeprefix("$")) for name, amount in bill.sums if name in ("Delivery", "Tax")]
    return Decimal(bill.figure) - sum(added)


def refused(reply):
    return [line.title for bill in parts(reply, Bill) for line in bill.lines if line.refusal]


async def basket(stocked, reply):
    assert parts(reply, Link), reply.text
    return await stocked.basket(parts(reply, Link)[0].url)


async def two_things_in_the_cart(chat, stocked):
    first, second = plain(stocked)
    await chat.say(f"add two {first.title} to my cart")
    (bill,) = parts(await chat.say(f"add one {second.title}"), Bill)
    assert [(line.title, line.quantity) for line in bill.lines] == [(first.title, 2), (second.title, 1)]
    return first, second


@asynccontextmanager
async def changed(stocked, stock, **changes):
    await stocked.change(stock.sku, **changes)
    try:
        yield
    finally:
        await stocked.change(stock.sku, price=stock.price, count=stock.count)


async def test_from_a_question_to_the_stores_own_checkout(chat, stocked):
    item, stock = with_options(stocked)
    assert item.title in titles(await chat.say(f"got any {item.category.lower()}?"))
    assert titles(await chat.say(f"the {item.title.lower()} in {', '.join(stock.options.values())}")) == [item.title]
    assert goods(await chat.say("add two")) == 2 * stock.price
    assert await basket(stocked, await chat.say("checkout")) == {stock.sku: 2}
    assert titles(await chat.say("do you sell the secret sample?")) == []


async def test_options_are_asked_for_and_the_cart_is_edited_by_name(chat, stocked):
    (item, stock), (other, _) = with_options(stocked), plain(stocked)
    reply = await chat.say(f"add the {item.title} to my cart")
    for _ in stock.options:
        buttons = {button.label: button.action for button in buttons_of(reply, chat.turn)}
        reply = await chat.say(press=next(buttons[value] for value in stock.options.values() if value in buttons))
    await chat.say(f"add a {other.title}")
    await chat.say(f"change the {item.title} to three")
    await chat.say(f"remove the {other.title}")
    assert goods(await chat.say(f"use the code {COUPON}")) == 3 * stock.price * Decimal("0.9")
    assert await basket(stocked, await chat.say("checkout")) == {stock.sku: 3}


async def test_an_option_that_was_given_is_not_asked_for(chat, stocked):
    item, stock = with_options(stocked)
    first, *others = stock.options.values()
    await chat.say(f"got any {item.category.lower()}?")
    await chat.say(f"add two of the {item.title.split()[0].lower()} one in {' '.join(others).lower()}")
    await chat.say(first)
    assert await basket(stocked, await chat.say("checkout")) == {stock.sku: 2}


async def test_an_order_is_told_to_its_owner_alone(chat, stocked):
    if not stocked.store.finds_orders:
        assert "can't look up orders" in (await chat.say("where is order 229?")).text
        return
    item, _ = plain(stocked)
    number = await stocked.add_order("ann@example.com", item.variants[0].sku, tracking="ZX81")
    question = f"where is order {number}?"
    assert "ZX81" in (await chat.say(question, email="ann@example.com")).text
    strangers = [await chat.say(text, user="bob") for text in (question, "bob@example.com")]
    assert not any("ZX81" in reply.text or item.title in reply.text for reply in strangers)
    await chat.say(question, user="ann-elsewhere")
    assert "ZX81" in (await chat.say("ann@example.com", user="ann-elsewhere")).text


async def test_an_orders_lines_and_named_sums_add_up_to_its_total(chat, stocked):
    if not stocked.store.finds_orders:
        pytest.skip("this store finds no orders")
    stock = plain(stocked)[0].variants[0]
    number = await stocked.add_order("ann@example.com", stock.sku, 2)
    reply = await chat.say(f"where is order {number}?", email="ann@example.com")
    assert goods(reply) == 2 * stock.price
    assert "Other" not in reply.text and "is placed" not in reply.text


@pytest.mark.parametrize("later", [False, True], ids=["at once", "a minute later"])
class TestWhileInTheCart:
    """The index may or may not have heard of the change by the time of the checkout."""

    @pytest.fixture
    def check_out(self, chat, later, monkeypatch):
        async def check_out():
            if later:
                monkeypatch.setattr(catalogue, "FRESH_SECONDS", 0)
            return await chat.say("checkout")

        return check_out

    async def test_what_sells_out_is_named_and_left_out_until_it_is_back(self, chat, stocked, check_out):
        gone, kept = await two_things_in_the_cart(chat, stocked)
        async with changed(stocked, gone.variants[0], count=0):
            reply = await check_out()
            assert refused(reply) == [gone.title]
            assert await basket(stocked, reply) == {kept.variants[0].sku: 1}
        assert await basket(stocked, await check_out()) == {gone.variants[0].sku: 2, kept.variants[0].sku: 1}

    async def test_what_is_withdrawn_is_named_and_left_out(self, chat, stocked, check_out):
        gone, kept = await two_things_in_the_cart(chat, stocked)
        await stocked.withdraw(gone.title)
        reply = await check_out()
        assert refused(reply) == [gone.title]
        assert await basket(stocked, reply) == {kept.variants[0].sku: 1}

    async def test_a_new_price_is_pointed_out_and_is_in_the_total(self, chat, stocked, check_out):
        dearer, same = (item.variants[0] for item in await two_things_in_the_cart(chat, stocked))
        async with changed(stocked, dearer, price=dearer.price + 7):
            reply = await check_out()
            assert f"${dearer.price + 7:.2f}" in reply.text.partition("Your cart:")[0]
            assert goods(reply) == 2 * (dearer.price + 7) + same.price
            assert await basket(stocked, reply) == {dearer.sku: 2, same.sku: 1}

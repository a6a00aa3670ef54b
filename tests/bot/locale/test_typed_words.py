"""The words that a translation tells people to type are understood."""

import re

import pytest

from bot.locale import CATALOGUES
from tests.bot.dialogue.customer import Customer, in_one_loop, indexed, is_receipt, shared, titles_in
from tests.fakes.shops import read_catalogue, woocommerce

pytestmark = [in_one_loop, pytest.mark.parametrize("language", CATALOGUES)]


@shared
async def demo(tmp_path_factory):
    async with indexed(tmp_path_factory.mktemp("demo")) as chat:
        yield chat


@shared
async def large_shop(tmp_path_factory):
    async with (
        woocommerce.running(read_catalogue()) as store,
        indexed(tmp_path_factory.mktemp("shop"), store.config) as chat,
    ):
        yield chat


def to_type(reply):
    return re.findall(r"\*\*([^*]+)\*\*", reply.markdown.splitlines()[-1])


async def test_the_word_for_more_turns_the_page(large_shop, language):
    customer = Customer(large_shop, locale=language)
    first = await customer.say("", press="browse:0")
    (more,) = to_type(first)
    second = await customer.say(more)
    assert titles_in(second) and not set(titles_in(second)) & set(titles_in(first))


async def test_the_words_for_checkout_no_and_yes_lead_to_an_order(demo, language):
    customer = Customer(demo, locale=language)
    await customer.say("how much is vanilla?")
    (checkout,) = to_type(await customer.say("", press=f"add:{customer.turn}:0"))
    yes, no = to_type(await customer.say(checkout))
    assert not is_receipt(await customer.say(no))
    assert is_receipt(await customer.say(checkout, yes))

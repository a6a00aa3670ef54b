"""Only a yes that was written after its card was posted confirms it, through the real adapters."""

import asyncio

import pytest

from tests.adapters.surfaces import WITH_CHANNELS, on_discord, on_slack

DEMO_STORE = '[store]\nkind = "demo"\n'
ORDER, TOO_SOON, PLACED = "two scoops of vanilla", "came before my question", "is placed"
POSTING = {on_discord: "post", on_slack: "chat.postMessage"}


async def until_shown(shop, *texts):
    """Return which of them was shown."""
    async with asyncio.timeout(30):
        while True:
            everything = "\n".join(shop.shown(post) for post in shop.fake.posts())
            if shown := [text for text in texts if text in everything]:
                return shown
            await asyncio.sleep(0.005)


def spoil_posts(shop, surface):
    (shop.fake.rest if surface is on_discord else shop.fake).fail(POSTING[surface], 503, times=3)


@pytest.mark.parametrize("surface", WITH_CHANNELS)
async def test_an_ok_that_is_typed_while_the_cards_post_fails_confirms_nothing(tmp_path, surface):
    async with surface(tmp_path, DEMO_STORE) as shop:
        spoil_posts(shop, surface)
        shop.fake.dm(ORDER)
        while not ((turn := await shop.bot.journal.find(id=1)) and turn.reply):
            await asyncio.sleep(0.01)
        shop.fake.dm("ok")
        assert await until_shown(shop, TOO_SOON, PLACED) == [TOO_SOON]


async def test_an_early_ok_that_reaches_us_after_the_card_confirms_nothing(tmp_path):
    async with on_discord(tmp_path, DEMO_STORE) as shop:
        shop.fake.dm(ORDER)
        deliver, shop.fake.deliver = shop.fake.deliver, lambda message: None
        early, shop.fake.deliver = shop.fake.dm("ok"), deliver
        await until_shown(shop, "go ahead")
        await shop.bot.runner.idle()
        shop.fake.deliver(early)
        assert await until_shown(shop, TOO_SOON, PLACED) == [TOO_SOON]


async def test_a_yes_that_beats_our_record_of_the_card_confirms_it(tmp_path):
    async with on_discord(tmp_path, DEMO_STORE) as shop:
        shop.fake.rest.fail("post", None, lands=True, hold=(answered := asyncio.Event()))
        shop.fake.dm(ORDER)
        await until_shown(shop, "go ahead")
        shop.fake.dm("yes")
        while not await shop.bot.journal.find(id=2):
            await asyncio.sleep(0.01)
        answered.set()
        assert await until_shown(shop, TOO_SOON, PLACED) == [PLACED]


async def test_a_card_behind_a_button_takes_a_typed_yes_only_once_it_is_opened(tmp_path):
    async with on_discord(tmp_path, DEMO_STORE) as shop:
        shop.fake.closed_dms.add("ann")
        await shop.say(ORDER)
        pointer = await shop.say("yes")
        shop.fake.press(pointer.post, "Show me")
        await until_shown(shop, TOO_SOON)
        await shop.bot.runner.idle()
        await shop.say("yes")
        assert (await shop.bot.journal.find(id=2)).confirmation == "confirmed"


@pytest.mark.parametrize("surface", WITH_CHANNELS)
async def test_messages_that_wait_behind_a_slow_post_get_one_answer(tmp_path, surface):
    async with surface(tmp_path, DEMO_STORE) as shop:
        spoil_posts(shop, surface)
        for text in ("any deals?", "two vanilla", "in a waffle cone"):
            shop.fake.dm(text)
        while not await shop.bot.journal.find(id=3):
            await asyncio.sleep(0.01)
        await until_shown(shop, "Waffle Cone")
        await shop.bot.runner.idle()
        assert sum("Your order" in shop.shown(post) for post in shop.fake.posts()) == 1

"""An image that Discord refuses never costs the answer, on any path."""

import asyncio
from contextlib import closing

import pytest

from adapters.discord.address import Address, key_for
from bot.domain.events import Delivery, Reply, Text
from bot.domain.incoming import Incoming, Place, User
from tests.fakes.discord import GENERAL, SERVER

GOOD = "https://shop.example/cone.png"
REFUSED = ["https://shop.example/a cone.png", "http://intranet/cone.png", "https://shop.example/" + "x" * 2048]


async def asking(bot, discord, path):
    """The delivery for an answer that will go by this path. The bot's own turn for it is left unanswered."""
    bot.accept = lambda incoming: asyncio.sleep(0, True)
    if path in ("response", "follow-up"):
        asked = discord.slash("ask", "show me")
        await discord.until(lambda: asked.acknowledged)
        address = Address(asked.id, GENERAL, token=asked.token)
    else:
        asked = discord.say("show me")
        address = Address(asked.id, GENERAL, asked.id)
    user, place = User(f"discord:{discord.user('ann')}"), Place("discord", GENERAL, SERVER)
    return Delivery(Incoming(key_for(asked.id), user, place, address=address.stored(), awaited=bool(address.token)))


async def answer(bot, discord, path, images):
    with closing(bot.outlets["discord"].open(await asking(bot, discord, path))) as stream:
        if path == "draft":
            stream.show(Text("Here"))
            await discord.post("Here")
        await stream.finish(Reply("Here it is.", images=images, private=path in ("follow-up", "direct")))
    [post] = [post for post in discord.posts() if "Here" in post.content]
    assert post.text == "Here it is."
    return post


@pytest.mark.parametrize("path", ["post", "draft", "response", "follow-up", "direct"])
async def test_the_answer_goes_with_the_images_that_discord_takes(bot, discord, path):
    post = await answer(bot, discord, path, (REFUSED[0], GOOD, *REFUSED[1:]))
    assert post.images == [GOOD]
    assert (post.channel == GENERAL) == (path != "direct") and bool(post.only_for) == (path == "follow-up")


@pytest.mark.parametrize("path", ["post", "draft"])
async def test_without_embed_links_the_answer_goes_with_no_image(bot, discord, path, caplog):
    discord.denied[GENERAL].add("embed")
    assert not (await answer(bot, discord, path, (GOOD,))).embeds
    assert "Embed Links" in caplog.text


async def test_more_images_than_a_message_holds_are_left_out(bot, discord):
    images = tuple(f"{GOOD}?{number}" for number in range(12))
    assert (await answer(bot, discord, "post", images)).images == list(images[:9])

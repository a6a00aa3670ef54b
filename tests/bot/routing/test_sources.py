"""The index follows its sources while the bot runs."""

import asyncio

from bot.routing import Passage
from bot.settings.routing import Answer
from tests.chat import chatting

PARKING = Passage("Customers park for free in the yard behind the shop. Parking is limited to two hours.", "visit.md")
DOGS = Answer(questions=["can I bring my dog?"], text="Dogs are welcome on the terrace.")


async def test_sources_that_change_at_once_are_all_indexed_and_can_be_taken_away(tmp_path):
    async with chatting(tmp_path) as chat:
        indexer = chat.bot.indexer
        await asyncio.gather(indexer.update(passages=(PARKING,)), indexer.update(answers=(DOGS,)))
        assert "yard" in (await chat.say("is there free parking for customers?")).text
        assert "terrace" in (await chat.say("can I bring my dog?")).text

        await indexer.update(passages=())
        assert "yard" not in (await chat.say("is there free parking for customers?")).text
        assert "terrace" in (await chat.say("can I bring my dog?")).text

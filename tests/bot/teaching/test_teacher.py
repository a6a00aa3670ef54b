"""Lessons and trials on a running bot, with no page in between."""

from dataclasses import replace

from bot.storage.lessons import Lesson
from bot.trial import try_out
from tests.chat import DEMO, chatting
from tests.fakes.model import call, scripted_model
from tests.fakes.shops import medusa, read_catalogue


async def teach(bot, lesson):
    id = await bot.storage.lessons.save(lesson)
    await bot.teacher.refresh()
    return replace(lesson, id=id)


async def test_a_synonym_finds_and_orders_each_product_of_a_real_kind_of_store(tmp_path):
    async with medusa.running(read_catalogue()) as stocked, chatting(tmp_path, stocked.config) as chat:
        lesson = Lesson("synonym", "", ("zorbix thing",))
        for item in stocked.catalogue[:12]:
            lesson = await teach(chat.bot, replace(lesson, text=item.title))
            found = await chat.say(lesson.messages[0], user=f"asks for {item.title}")
            assert [card.title for card in found.products] == [item.title]
            assert item.title in (await chat.say("add a zorbix thing", user=f"orders {item.title}")).text


async def test_an_edit_reaches_a_second_process_and_the_model(tmp_path, database_url):
    async with scripted_model(lambda request: "Gladly.") as model:
        config = f'{DEMO}{model.config}\n[database]\nurl = "{database_url}"'
        async with chatting(tmp_path, config) as one, chatting(tmp_path, config) as other:
            lesson = Lesson("answer", "", ("can I bring my dog",))
            for answer in ("Only on the terrace.", "Only on a lead."):
                lesson = await teach(one.bot, replace(lesson, text=answer))
                await other.bot.teacher.refresh()
                await other.say("may I bring my dog?", user=answer)
                assert answer in str(model.requests[-1].body)
            assert "terrace" not in str(model.requests[-1].body)


async def test_a_trial_makes_no_checkout_though_a_customer_still_gets_one(tmp_path):
    order = "add two linen aprons in medium, black and check out"
    async with medusa.running(read_catalogue()) as stocked, chatting(tmp_path, stocked.config) as chat:
        assert "A trial makes none" in (await try_out(chat.bot, order)).text
        assert await stocked.basket((await chat.say(order)).parts[-1].url)


async def test_a_trial_sends_no_write_even_where_confirmation_is_waived(tmp_path):
    waived = "[apis.shop.operations.postReview]\nconfirm = false\n"
    review = call("postReview", rating=5, comment="Zanzibar")
    async with (
        scripted_model([review, "Thanks.", call("listReviews"), "Here."]) as model,
        chatting(tmp_path, DEMO + waived + model.config) as chat,
    ):
        await try_out(chat.bot, "five stars: Zanzibar")
        assert "nothing was sent" in str(model.requests[-1].body)
        await chat.say("what do the reviews say?")
        assert "Zanzibar" not in str(model.requests[-1].body)

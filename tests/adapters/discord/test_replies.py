"""How answers look and arrive, and what happens when Discord refuses them."""

import asyncio
import gzip
from contextlib import asynccontextmanager, closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.discord.body import body_of
from adapters.discord.dialect import DIALECT
from adapters.discord.sender import DiscordSender
from bot.delivery.posts import LEFT_OUT, MOST_POSTS, posts_of
from bot.domain.events import Delivery, File, Reply, Source, Text
from bot.domain.incoming import Incoming, Place, User
from bot.present.markdown import render
from bot.present.split import length
from tests.fakes.discord import GENERAL
from tests.fakes.discord_wire import ME, Message
from tests.fakes.model import Says, call


@pytest.fixture
def drafting(bot, discord, status_at_once, monkeypatch):
    """Ask, and keep the turn from ending until the block does."""

    @asynccontextmanager
    async def drafting(**where):
        released, save = asyncio.Event(), bot.journal.save

        async def held(*arguments):
            await released.wait()
            await save(*arguments)

        monkeypatch.setattr(bot.journal, "save", held)
        asked = discord.say("go", **where)
        yield asked, await discord.reply(asked, "Answer to go")
        released.set()
        await discord.until(lambda: any(post.buttons for post in discord.posts()))
        assert [post.text for post in discord.posts()] == ["Answer to go"]

    return drafting


async def test_a_draft_follows_typing_and_becomes_the_answer(discord, drafting):
    async with drafting() as (_, draft):
        assert discord.typing and not draft.buttons
    assert discord.posts() == [draft]


async def test_a_quick_answer_is_one_post_with_its_source(bot, discord, model, monkeypatch):
    monkeypatch.setattr("adapters.discord.sender.DiscordSender.pace", 30)
    model.next = [call("getSpecialOffers"), "Two for one."]
    reply = await discord.reply(discord.say("deals?"))
    assert reply.content.startswith("Two for one.\n-# From: Special offers")
    assert len(reply.versions) == 1


async def test_a_long_answer_continues_and_its_fences_balance(bot, discord, model):
    prose, code = [f"Sentence {n} is here." for n in range(250)], [f"print({n})" for n in range(300)]
    model.next = [Says([" ".join(prose) + "\n\n```python\n" + "\n".join(code) + "\n```\n\nEND"])]
    asked = discord.say("go")
    await discord.until(lambda: any(post.buttons for post in discord.posts()))
    parts = [post.content for post in discord.replies(asked)]
    assert all(piece in " ".join(parts) for piece in prose + code)
    assert all(part.count("```") % 2 == 0 for part in parts)


async def test_an_endless_answer_stops_at_the_cap_on_posts_and_says_so(bot, discord):
    text = "START " + "word " * 100_000 + "END"
    to = Incoming("key", User("discord:1"), Place("discord", GENERAL))
    with closing(bot.outlets["discord"].open(Delivery(to))) as stream:
        stream.show(Text(text[:60_000]))
        await discord.until(lambda: len(discord.posts()) == MOST_POSTS - 2, 30)
        await stream.finish(Reply(text))
    first, *_, note, last = discord.posts()
    assert discord.rest.count("post", 200) == MOST_POSTS
    assert first.text.startswith("START") and note.text == LEFT_OUT and last.text.endswith("END")


async def test_no_version_of_an_answer_pings_or_shows_a_raw_table(bot, discord, model):
    pieces = ["| a | b |\n|---|---|\n| x | y |\n\n", "@every", "one <@", "&7> <!channel> ", "ann@example.com END"]
    model.next = [Says(pieces, pace=0.12)]
    reply = await discord.reply(discord.say("go"), "END")
    assert "**x** · b: y" in reply.content and "ann@example.com" in reply.content
    assert not [text for _, text in reply.versions if "|" in text or "@everyone" in text or "<@&7>" in text]


@pytest.mark.parametrize(
    ("markdown", "shown"),
    [
        ("See https://a.example/x_y.", "See <https://a.example/x_y>."),
        ("(https://a.example/w_(x))", "(<https://a.example/w_(x)>)"),
        ("[Shop](https://a.example)", "[Shop](<https://a.example>)"),
        ("[https://a.example](https://a.example)", "<https://a.example>"),
        ("[https://a.example](https://b.example)", "<https://a.example> (<https://b.example>)"),
        ("[Write](mailto:a@b.example)", "Write (a@b.example)"),
        ("`https://a.example`", "`https://a.example`"),
    ],
)
def test_links_work_and_do_not_unfurl(markdown, shown):
    assert render(markdown, DIALECT) == shown


@given(st.integers(1800, 4100), st.text("😀*_a ", max_size=200), st.booleans())
def test_a_footer_never_takes_a_message_over_the_limit_and_no_image_brings_a_preview(size, title, image):
    images = ("https://a.example/i.png",) * image
    reply = Reply("https://a.example/p " + "x" * size, sources=(Source("", f"T{title}"),), images=images)
    bodies = [body_of(post) for post in posts_of(reply, None, 1, DiscordSender)]
    assert all(length(body.content) <= 2000 for body in bodies)
    assert not any(Message("", ME, body.content).previews for body in bodies)
    assert "From: T" in bodies[-1].content + "".join(embed.description or "" for embed in bodies[-1].embeds)
    assert [embed.image.url for embed in bodies[-1].embeds if embed.image] == list(images)


@pytest.mark.parametrize(("name", "status"), [("post", 429), ("edit", 429), ("edit", 503), ("typing", 500)])
async def test_a_rate_limit_or_an_error_loses_no_text(discord, drafting, name, status):
    discord.rest.fail(name, status)
    async with drafting():
        pass
    assert discord.rest.count(name, status) == 1


@pytest.mark.parametrize("slash", [False, True])
async def test_drafts_leave_the_last_request_for_the_answer(bot, discord, model, slash):
    discord.window = 600
    model.next = [Says("word " * 20 + "END", pace=0.06)]
    if slash:
        discord.slash("ask", "go")
    else:
        discord.say("go")
    await discord.until(lambda: any(post.buttons for post in discord.posts()))
    assert discord.rest.count(status=429) == 0


async def test_a_crowd_is_answered_in_full_when_the_global_limit_is_hit(bot, discord):
    discord.rest.per_second = 30
    asked = [discord.dm("hi", f"user{n}") for n in range(35)]
    await discord.until(lambda: all(len(discord.replies(each)) == 1 for each in asked), 30)
    assert discord.rest.count(status=429)


async def test_a_file_over_the_limit_is_compressed(bot, discord):
    to = Incoming("key", User("discord:1"), Place("discord", GENERAL))
    with closing(bot.outlets["discord"].open(Delivery(to))) as stream:
        await stream.finish(Reply("Here."), File("data.json", content := b"0" * 11_000_000))
    assert gzip.decompress(discord.files[discord.posts()[0].attachments[0]["id"]]) == content


async def test_a_deleted_question_and_draft_are_still_answered(discord, drafting):
    async with drafting() as (asked, draft):
        discord.delete(asked)
        discord.delete(draft)
    assert discord.posts() != [draft]


async def test_a_draft_in_a_thread_that_was_archived_is_completed(discord, drafting):
    async with drafting(channel=discord.thread()) as (_, draft):
        discord.channels[draft.channel].archived = True
    assert discord.posts() == [draft]


async def test_a_refused_reply_goes_another_way_and_the_log_gives_the_fix(bot, discord, caplog):
    no_history, mute, locked = discord.channel(), discord.channel(), discord.thread()
    discord.denied[no_history].add("history")
    discord.denied[mute].add("send")
    discord.channels[locked].locked = True
    for channel, where, fix in [
        (no_history, no_history, "Read Message History"),
        (mute, discord.dm_channel("ann"), "Send Messages"),
        (locked, GENERAL, "Unlock the thread"),
    ]:
        discord.say(f"in{channel}", channel=channel)
        await discord.post(f"Answer to in{channel}", where)
        assert fix in caplog.text


async def test_a_reply_with_no_way_left_does_not_hold_up_the_next(bot, discord, caplog):
    discord.denied[GENERAL].add("send")
    discord.closed_dms.add("ann")
    discord.say("one")
    await discord.until(lambda: "cannot be delivered" in caplog.text)
    discord.denied[GENERAL].clear()
    await discord.reply(discord.say("two"))


async def test_a_later_post_is_not_mistaken_for_an_older_one_with_the_same_words(bot, discord):
    def notice(key):
        return bot.announce(Incoming(key, User("discord:staff"), Place("discord", GENERAL)), Reply("Anyone there?"))

    await notice("first")
    await discord.post("Anyone there?")
    await asyncio.sleep(0.01)  # ids tell time by the millisecond
    discord.rest.fail("post", 503)
    await notice("second")
    await discord.until(lambda: len(discord.posts()) == 2)


async def test_a_message_sent_as_a_turn_ends_is_answered_next(bot, discord):
    discord.rest.fail("post", None, lands=True, hold=(landing := asyncio.Event()))
    await discord.reply(discord.say("one"))
    second = discord.say("two")
    landing.set()
    await discord.reply(second, "Answer to two")

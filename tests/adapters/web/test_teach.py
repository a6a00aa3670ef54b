"""Teaching from the console: what the operator does there, and what customers then get."""

import asyncio
import html
import re
import tomllib

import pytest
from sqlalchemy import func, select

from bot.evaluate import open_examiner, read_cases
from bot.settings.load import parse_settings
from bot.storage.lessons import Lesson
from bot.storage.tables import metadata
from bot.teaching import questions
from tests.adapters.web.browser import browsing
from tests.adapters.web.site import MARKUP, PASSWORD, website
from tests.chat import DEMO, Chat, chatting
from tests.fakes.model import scripted_model

SHOP = '[store]\nkind = "demo"\n[synonyms]\n"Mango Sorbet" = ["sherbet"]\n'
BY_WORDING = "[router]\nembeddings = false\n"
DOGS = 'Dogs are **welcome** on the "terrace".\nWater is free \\o/ 🐕'
WRONG = ["Can I bring my dog?", "is there wifi", "can I bring my dog", "may I bring a dog inside?"]


async def post(operator, path, status=200, **form):
    async with operator.http.post(f"/console/teach/{path}", data=form) as response:
        assert response.status == status, await response.text()
        return html.unescape(await response.text())


async def groups(operator):
    """Each one's commonest wording, and its turns."""
    page = await operator.read("/console/teach")
    return re.findall(r'class="wording".*?>(.*?)</a>.*?name="turns" value="(.*?)"', page, re.DOTALL)


async def ask_all(site, texts):
    chat = Chat(site.bot)
    for number, text in enumerate(texts):
        await chat.say(text, user=f"customer{number}")
    return chat


@pytest.mark.parametrize("router", ["", BY_WORDING])
async def test_groups_come_most_asked_first_and_leave_when_dealt_with(tmp_path, database_url, router):
    async with website(tmp_path, f'{SHOP}{router}[database]\nurl = "{database_url}"') as site:
        chat, operator = await ask_all(site, WRONG), await site.operator()
        (_, dogs), (wording, wifi) = await groups(operator)
        assert (dogs, wording) == ("4 3 1", "is there wifi")

        await post(operator, "answer/save", phrases="can I bring my dog", text=DOGS, turns=dogs)
        assert "welcome" in (await chat.say("could I bring my dog?")).text
        assert len(await groups(operator)) == 1
        await post(operator, "dismiss", turns=wifi)
        assert await groups(operator) == []


async def test_questions_with_no_word_in_common_are_grouped_by_meaning(tmp_path):
    async with website(tmp_path, SHOP) as site:
        if not site.bot.router.index.embedder.identity:
            pytest.skip("there is no embedding model")
        await ask_all(site, ["can I bring my dog?", "are pets allowed", "is there wifi"])
        assert [turns for _, turns in await groups(await site.operator())] == ["2 1", "3"]


async def test_turns_beyond_the_window_do_not_bring_a_settled_group_back(tmp_path, monkeypatch):
    monkeypatch.setattr(questions, "WINDOW", 2)
    async with website(tmp_path, SHOP) as site:
        await ask_all(site, ["is there wifi"] * 3)
        operator = await site.operator()
        assert await groups(operator) == [("is there wifi", "3 2")]
        await post(operator, "dismiss", turns="3 2")
        assert await groups(operator) == []


async def test_a_disliked_question_is_listed_as_text_and_offered_without_addresses_or_numbers(tmp_path):
    async with website(tmp_path, SHOP) as site:
        chat = await ask_all(site, [f"when are you open {MARKUP}", "got any zorbix? ann@example.com 07700 900123"])
        await site.bot.journal.rate(await site.bot.journal.find(id=1), -1)
        operator = await site.operator()
        page = await operator.read("/console/teach")
        assert "thumbs down" in page and "when are you open" in page and "<img" not in page
        for kind in ("answer", "synonym"):
            form = await operator.read(f"/console/teach/{kind}", turn=2)
            assert "zorbix" in form and not re.search("example|07700|900123", form)

        await chat.say("forget me", user="customer1")
        await chat.say("yes", user="customer1")
        assert "zorbix" not in await operator.read("/console/teach")


@pytest.mark.parametrize("config", [SHOP, DEMO])
async def test_another_process_learns_and_unlearns_with_no_restart(tmp_path, config, monkeypatch):
    monkeypatch.setattr("bot.teaching.POLL_SECONDS", 0.02)
    async with website(tmp_path, config) as site, chatting(tmp_path, config) as other:
        operator = await site.operator()

        async def has_learnt(lessons):
            async with asyncio.timeout(30):
                while len(other.bot.teacher.in_use) != lessons:
                    await asyncio.sleep(0.02)

        assert "Strawberry" not in (await other.say("I'd like to order two zorbix", user="early")).card
        await post(operator, "synonym/save", phrases="zorbix", text="Strawberry")
        await post(operator, "answer/save", phrases="can I bring my dog", text=DOGS)
        await has_learnt(2)
        assert "Strawberry" in (await other.say("do you have zorbix?", user="a")).markdown
        assert "Strawberry" in (await other.say("I'd like to order two zorbix", user="b")).markdown
        assert "welcome" in (await other.say("can I bring my dog", user="c")).text

        await post(operator, "lessons/2/delete")
        await has_learnt(1)
        assert "welcome" not in (await other.say("can I bring my dog", user="d")).text


@pytest.mark.parametrize("question", ["where is order 1234?", "Do you cater? And can I pay by invoice?", "two vanilla"])
async def test_a_question_taught_word_for_word_goes_before_the_shops_rules(tmp_path, question):
    async with website(tmp_path, SHOP) as site:
        await post(await site.operator(), "answer/save", phrases=question, text="Please ring us.")
        assert (await Chat(site.bot).say(question)).text == "Please ring us."


async def test_a_trial_leaves_no_row_behind(tmp_path):
    def count_rows(connection):
        return [connection.scalar(select(func.count()).select_from(table)) for table in metadata.sorted_tables]

    async with website(tmp_path, SHOP, "") as site:
        operator = await site.operator()
        before = await site.bot.database.read(count_rows)
        assert "Mango Sorbet" in await post(operator, "try", text="two sherbet in a cup and check out")
        for text in ("is there wifi", "human", "remember that I like mint", "forget me"):
            assert 'class="prose trial"' in await post(operator, "try", text=text)
        assert await site.bot.database.read(count_rows) == before


@pytest.mark.parametrize("has_model", [False, True])
async def test_the_cases_pass_until_their_lessons_are_deleted(tmp_path, has_model):
    async with (
        scripted_model(lambda request: "Gladly.") as model,
        website(tmp_path, SHOP + (model.config if has_model else "")) as site,
    ):
        operator = await site.operator()
        await post(operator, "answer/save", phrases="can I bring my dog\r\nare pets allowed?", text=DOGS)
        await post(operator, "synonym/save", phrases="the pink stuff\nzorbix", text="Strawberry")
        await post(operator, "synonym/save", phrases="beaker", text="Cup")
        assert ("Gladly" if has_model else "terrace") in await post(operator, "try", text="are pets allowed?")
        (tmp_path / "cases").write_text(await operator.read("/console/teach/taught.jsonl"), encoding="utf-8")

        async def passed():
            async with open_examiner(site.bot.settings, customer=True) as examiner:
                return [not (await examiner.answer(case)).faults for case in read_cases(tmp_path / "cases")]

        assert await passed() == [True] * 4
        await post(operator, "lessons/1/delete")
        assert await passed() == [False, False, True, True]


async def test_the_export_is_settings_that_teach_the_same(tmp_path):
    async with website(tmp_path, SHOP) as site:
        operator = await site.operator()
        await post(operator, "answer/save", phrases="can I bring my dog", text=DOGS)
        await post(operator, "synonym/save", phrases="zorbix", text="mango sorbet")
        exported = await operator.read("/console/teach/taught.toml")
    assert tomllib.loads(exported)["synonyms"] == {"Mango Sorbet": ["sherbet", "zorbix"]}
    assert parse_settings(exported, tmp_path, {}).answers[0].text == DOGS
    async with website(tmp_path, f'[store]\nkind = "demo"\n{exported}') as site:
        assert "welcome" in (await Chat(site.bot).say("can I bring my dog")).text
        assert "is taught already" in await (await site.operator()).read("/console/teach/lessons")


async def test_a_faulty_lesson_is_refused_with_what_was_typed(tmp_path):
    async with website(tmp_path, SHOP) as site:
        operator = await site.operator()
        await post(operator, "answer/save", phrases="is there wifi", text="Yes.")
        for kind, phrases, text, fault in [
            ("answer", "dogs?", " ", "answer is missing"),
            ("answer", "", "Woof", "Give from 1 to 50"),
            ("answer", "dogs?", "x" * 2001, "over 2,000 characters"),
            ("answer", "dogs " * 99, "Woof", "over 300 characters"),
            ("answer", "dogs?", "a\0b", "control character"),
            ("answer", "dogs?", "${HOME}", "name a variable"),
            ("answer", "???", "Woof", "no word"),
            ("answer", "forget me", "No.", "chat command"),
            ("answer", "Is there WiFi?", "No.", "taught already"),
            ("synonym", "the", "Vanilla", "no word"),
            ("synonym", "one two three four five six seven", "Vanilla", "over 6 words"),
        ]:
            page = await post(operator, f"{kind}/save", 400, phrases=phrases, text=text)
            assert fault in page and phrases.strip() in page
        assert "elsewhere" in await post(operator, "answer/save", 400, phrases="dogs?", text="Woof", id="9")
        await post(operator, "dismiss", 400, turns="1 x")
        assert len(await site.bot.storage.lessons.all()) == 1


async def test_stored_lessons_that_cannot_be_used_do_not_stop_the_start_or_the_others(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.teaching.checks.MOST_EXAMPLES", 2)
    async with chatting(tmp_path, SHOP) as chat:
        for kind, text, *phrases in [
            ("answer", "", ""),
            ("riddle", "What?", "why"),
            ("answer", "Too many.", "first", "second", "third"),
            ("answer", DOGS, "can I bring my dog"),
        ]:
            await chat.bot.storage.lessons.save(Lesson(kind, text, tuple(phrases)))
    async with website(tmp_path, SHOP) as site:
        assert "welcome" in (await Chat(site.bot).say("can I bring my dog")).text
        assert "2 questions and examples in all" in await (await site.operator()).read("/console/teach/lessons")


async def test_teaching_needs_the_session_and_one_of_our_own_pages(tmp_path):
    async with website(tmp_path, SHOP) as site:
        operator, visitor = await site.operator(), await site.visitor()
        await post(operator, "answer/save", phrases="is there wifi", text="Yes.")
        form, elsewhere = {"phrases": "dogs?", "text": "Woof"}, {"Origin": "https://elsewhere.example"}
        for action in ("answer/save", "synonym/save", "synonym/search", "lessons/1/delete", "dismiss", "try"):
            assert await visitor.status(f"/console/teach/{action}", "POST", data=form) == 401
            assert await operator.status(f"/console/teach/{action}", "POST", data=form, headers=elsewhere) == 403
        for view in ("", "/lessons", "/answer?id=1", "/taught.toml", "/taught.jsonl"):
            assert await visitor.status(f"/console/teach{view}") == 401
        assert [each.id for each in await site.bot.storage.lessons.all()] == [1]


async def test_an_operator_teaches_tries_edits_and_deletes_in_a_browser(tmp_path):
    async with website(tmp_path, SHOP) as site, browsing(viewport={"width": 390, "height": 800}) as page:
        await ask_all(site, [*WRONG, "do you have any pink zorbix?"])

        async def press(name, role="button"):
            await page.get_by_role(role, name=name, exact=True).first.click()
            await page.wait_for_load_state()

        await page.goto(f"{site.url}/console/teach")
        await page.get_by_label("Password").fill(PASSWORD)
        await page.keyboard.press("Enter")
        await press("Write an answer", "link")
        await page.locator("#text").fill(DOGS)
        await press("Save")
        await press("Try it")
        assert "welcome" in await page.locator(".trial").inner_text()

        await press("Pick the product", "link")
        assert await page.locator("#phrases").input_value() == "pink zorbix"
        await page.locator("#phrases").fill("zorbix")
        await page.locator("#find").fill("strawbery")
        await press("Search")
        await page.get_by_role("radio", name="Strawberry").first.check()
        await press("Save")
        await press("Try it")
        assert "Strawberry" in await page.locator(".trial").inner_text()
        await press("Dismiss")
        await page.get_by_text("No question is waiting.").wait_for()

        await press("Answers and synonyms", "link")
        await press("Edit or delete", "link")
        await page.locator("#text").fill("No dogs, sorry.")
        await press("Save")
        await press("Try it")
        assert await page.locator(".trial").inner_text() == "No dogs, sorry."
        await press("Answers and synonyms", "link")
        await press("Edit or delete", "link")
        await press("Delete")
        await page.get_by_text("None yet.").wait_for()
        assert await page.evaluate("document.documentElement.scrollWidth") == 390

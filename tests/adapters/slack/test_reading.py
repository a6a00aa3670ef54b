import pytest

from adapters.slack.words import forwarded, written
from tests.fakes.slack_api import BOT


def rich(*elements, kind="rich_text_section"):
    return {"type": "rich_text", "elements": [{"type": kind, "elements": list(elements)}]}


def text(words):
    return {"type": "text", "text": words}


TABLE = {
    "type": "table",
    "rows": [
        [rich(text("Kite")), {"type": "raw_text", "text": "Count"}, None],
        [{"type": "raw_text", "text": "Red <b> & blue"}, {"type": "raw_number", "value": 12}],
    ],
}
PASTED = {"fallback": "[no preview available]", "blocks": [TABLE]}


@pytest.mark.parametrize("where", [{"attachments": [PASTED]}, {"blocks": [rich(text("how many?")), TABLE]}])
async def test_a_pasted_table_is_read(workspace, slack, model, where):
    async with workspace.running():
        slack.mention("how many?", **where)
    assert "how many?\nKite | Count | \nRed <b> & blue | 12" in model.requests[0].question
    assert model.requests[0].question.count("how many?") == 1


async def test_a_forward_is_read_with_its_table_and_its_file_but_a_links_preview_is_not(workspace, slack, model):
    original = {"message": {"blocks": [rich(text("My order")), TABLE]}}
    file = slack.file("list.txt", b"two kites", "text/plain")
    forward = {"is_share": True, "text": "My order", "message_blocks": [original], "files": [file]}
    preview = {"from_url": "https://a.example/", "text": "A stranger's page"}
    async with workspace.running():
        slack.dm("", attachments=[forward, preview])
    prompt = model.requests[0].text
    assert all(words in prompt for words in ("My order", "Kite | Count", "two kites")) and "stranger's" not in prompt


async def test_a_mention_inside_a_forward_is_no_mention(workspace, slack):
    async with workspace.running():
        slack.say("look", attachments=[{"is_share": True, "text": f"<@{BOT}> hello"}])
    assert not slack.posts()


def test_rich_text_is_read_where_there_is_no_text():
    link = {"type": "link", "url": "https://a.example/", "text": "this"}
    item = {"type": "rich_text_section", "elements": [text("one")]}
    blocks = [
        rich({"type": "user", "user_id": "U2"}, text(" see "), link),
        rich(item, item, kind="rich_text_list"),
        rich(text("a < b"), kind="rich_text_preformatted"),
    ]
    assert written({"blocks": blocks}) == "<@U2> see <https://a.example/|this>\n• one\n• one\n```a &lt; b```"


def test_an_apps_card_is_read_without_its_buttons():
    section = {"type": "section", "text": {"type": "mrkdwn", "text": "*Order 7*"}}
    buttons = {"type": "actions", "elements": [{"type": "button", "text": {"type": "plain_text", "text": "Open"}}]}
    card = {"title": "Late", "fields": [{"title": "Days", "value": "3"}]}
    forward = {"is_msg_unfurl": True, "blocks": [section, buttons], "attachments": [card]}
    assert forwarded({"attachments": [forward]}) == "*Order 7*\nLate\nDays: 3"


def test_an_emoji_is_read_as_it_was_typed():
    thumb, custom = {"type": "emoji", "name": "+1", "unicode": "1f44d"}, {"type": "emoji", "name": "ours"}
    assert written({"text": ":+1: :ours: at 10:30:00", "blocks": [rich(thumb, custom)]}) == "👍 :ours: at 10:30:00"


@pytest.mark.parametrize("refire", [True, False])
async def test_a_mention_that_an_edit_adds_is_answered_once(workspace, slack, refire):
    async with workspace.running():
        asked, follow_up = slack.say("any deals?"), slack.dm("hello")
        await workspace.settle()
        for words in ("<@UBOT> any deals?", "<@UBOT> any deals today?"):
            slack.edit(asked, words, refire)
        slack.edit(follow_up, "<@UBOT> hello", refire)
        slack.edit(slack.say("lunch?"), "lunch, <@U2>?", refire)
    assert sorted(each.thread for each in slack.posts()) == [asked.ts, follow_up.ts]


async def test_a_threads_opening_and_its_latest_messages_are_context_and_are_not_stored(workspace, slack, model):
    slack.page_size = 7
    async with workspace.running() as bot:
        root = slack.add("C1", "U2", "Tea &amp; cake", attachments=[PASTED])
        for number in range(15):
            slack.add("C1", "U3", f"remark {number}", root.ts)
        slack.add("C1", BOT, "for one pair of eyes", root.ts, only_for="U3")
        await slack.answer(asked := slack.mention("what of it?", thread=root.ts))
        slack.add("C1", "U3", "too late", root.ts)
        incoming = (await bot.journal.find(key=f"slack:T1:C1:{asked.ts}")).incoming
        opening, *latest = await bot.outlets["slack"].read_thread(incoming)
    assert opening.author == "name-of-U2" and opening.text.startswith("Tea & cake\nKite")
    assert [(each.author, each.text) for each in latest] == [("name-of-U3", f"remark {n}") for n in range(5, 15)]
    assert "Tea" not in repr(incoming) and all(each in model.requests[0].text for each in ("Tea", "remark 14"))


async def test_a_thread_does_not_bring_back_what_reset_has_dropped(workspace, slack, model):
    async with workspace.running():
        asked = slack.mention("an old question")
        for words in ("reset", "a new question"):
            await workspace.settle()
            slack.say(words, thread=asked.ts)
    assert "old question" not in model.requests[-1].text and "An answer." not in model.requests[-1].text


async def test_a_rate_limit_on_history_costs_the_context_and_not_the_answer(workspace, slack):
    slack.fail("conversations.replies", 429)
    async with workspace.running():
        await slack.answer(slack.mention("hello", thread=slack.say("a root", user="U2").ts))
    assert len(slack.called("conversations.replies")) == 1

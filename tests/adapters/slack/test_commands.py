import pytest
from aiohttp import web

from tests.adapters.slack.workspace import ORDER
from tests.fakes.server import serving


@pytest.mark.parametrize("channel", ["C9", "DBETWEEN"], ids=["a channel", "two people's direct messages"])
async def test_a_slash_command_is_answered_where_the_bot_is_no_member(workspace, slack, model, channel):
    model.script = ["**Kites** <!channel> " + "fly high. " * 350]
    slack.absent_from.add(channel)
    async with workspace.running():
        await slack.command("any kites?", channel=channel)
        (answer,) = await slack.until(slack.posts)
        slack.press(answer, "👍")
    assert answer.shown.startswith("**Kites**") and answer.shown.count("high.") == 350
    assert [(each.channel, each.only_for) for each in slack.posts()] == [(channel, "U1")] * 2


async def test_a_card_goes_to_the_direct_messages_with_a_pointer_where_the_command_was_typed(workspace, slack, model):
    model.script = [ORDER]
    slack.absent_from.add("C9")
    async with workspace.running():
        slack.command("one vanilla", channel="C9")
    assert await workspace.card() and "direct message" in slack.posts("C9")[0].shown


async def test_an_expired_response_url_leaves_a_direct_message(workspace, slack):
    slack.absent_from, slack.response_seconds = {"C9"}, 0
    async with workspace.running():
        slack.command("help", channel="C9")
    assert [each.channel for each in slack.posts()] == ["DU1"]


async def test_a_response_url_that_is_not_slacks_is_not_used(workspace, slack):
    visits = []

    async def visit(request):
        visits.append(request)
        return web.Response(text="ok")

    other = web.Application()
    other.router.add_post("/", visit)
    slack.absent_from.add("C9")
    async with serving(other) as elsewhere, workspace.running():
        slack.command("help", channel="C9", response_url=elsewhere)
    assert not visits and [each.channel for each in slack.posts()] == ["DU1"]


async def test_a_choice_that_is_pressed_on_a_private_answer_stays_private(workspace, slack):
    workspace.model = None
    async with workspace.running():
        await slack.command("I want to order a scoop")
        await workspace.settle()
        (question,) = slack.posts()
        slack.press(question, "Vanilla")
    assert "Shall I go ahead" in question.shown and "Vanilla" in question.shown
    assert all(each.only_for == "U1" for each in slack.posts("C1"))

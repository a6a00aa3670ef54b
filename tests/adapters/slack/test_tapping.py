"""Shopping by buttons, menus and forms alone."""

import pytest

from tests.adapters.slack.workspace import Workspace

DEMO_STORE = '[store]\nkind = "demo"\n[router]\nembeddings = false\n'
STAFF = 'staff_channel = "CSTAFF"\n[staff.counter]\nserver = "T1"\nusers = ["U9"]'


@pytest.fixture
def workspace(tmp_path, slack):
    return Workspace(tmp_path, slack, None, DEMO_STORE)


async def listed(workspace, channel="C1"):
    workspace.slack.mention("what flavours do you have?", channel=channel)
    await workspace.settle()
    return workspace.slack.posts(channel)[-1]


async def tap(workspace, message, label, user="U1", under=""):
    """Return the latest post."""
    assert await workspace.slack.press(message, label, user, under)
    await workspace.settle()
    return workspace.slack.posts()[-1]


async def posted_panel(workspace, user="U9"):
    workspace.slack.command("panel", user)
    await workspace.settle()
    return workspace.slack.posts()[-1]


@pytest.mark.parametrize("http", [False, True], ids=["socket", "events"])
async def test_a_passer_by_goes_from_a_public_list_to_a_placed_order_in_one_private_message(workspace, slack, http):
    async with workspace.running(http=http):
        listing = await listed(workspace)
        cart = await tap(workspace, listing, "Add", "U2", under="Chocolate")
        for label in ("One more", "One more", "One fewer", "Sprinkles", "Checkout"):
            await tap(workspace, cart, label, "U2")
        assert "2 scoops of **Chocolate**, with Sprinkles" in cart.shown and workspace.orders() == 0
        await tap(workspace, cart, "Confirm", "U2")
    assert slack.posts() == [listing, cart] and len(listing.versions) == 1
    assert (cart.only_for, cart.channel, cart.thread) == ("U2", "C1", listing.thread)
    assert "Order 1 is placed" in cart.shown and not cart.buttons and workspace.orders() == 1
    assert not slack.errors


@pytest.mark.parametrize("start", ["direct message", "slash command", "slash command where the bot is no member"])
async def test_tapping_leads_to_an_order_wherever_the_list_was_asked_for(workspace, slack, start):
    slack.absent_from = {"C1"} if "no member" in start else set()
    async with workspace.running():
        (slack.dm if start == "direct message" else slack.command)("what flavours do you have?")
        await workspace.settle()
        cart = await tap(workspace, slack.posts()[0], "Add", under="Vanilla")
        for label in ("One more", "Checkout", "Confirm"):
            await tap(workspace, cart, label)
    assert "Order 1 is placed" in cart.shown and len(slack.posts()) == 2
    assert all(each.only_for == "U1" or each.channel == "DU1" for each in slack.posts())


async def test_an_ephemeral_cart_is_edited_in_place_after_a_restart(workspace, slack):
    async with workspace.running():
        cart = await tap(workspace, await listed(workspace), "Add", under="Vanilla")
    async with workspace.running():
        assert await tap(workspace, cart, "One more") is cart
    assert "2 scoops of **Vanilla**" in cart.shown


async def test_a_press_whose_response_url_has_expired_is_answered_by_a_new_message(workspace, slack):
    async with workspace.running():
        cart = await tap(workspace, await listed(workspace), "Add", under="Vanilla")
        slack.response_seconds = 0
        newer = await tap(workspace, cart, "One more")
    assert newer is not cart and newer.only_for == "U1" and "2 scoops of **Vanilla**" in newer.shown


async def test_an_ephemeral_card_takes_a_typed_yes_and_becomes_the_receipt(workspace, slack):
    async with workspace.running():
        cart = await tap(workspace, await listed(workspace), "Add", under="Vanilla")
        await tap(workspace, cart, "Checkout")
        slack.dm("yes")
    assert workspace.orders() == 1 and "Order 1 is placed" in cart.shown and not cart.buttons


@pytest.mark.parametrize(("channel", "method"), [("C1", "chat.postEphemeral"), ("DU1", "chat.update")])
async def test_a_press_does_not_wait_out_a_rate_limit(workspace, slack, channel, method):
    async with workspace.running():
        listing = await listed(workspace, channel)
        slack.fail(method, 429, times=100)
        cart = await tap(workspace, listing, "Add", under="Vanilla")
        await tap(workspace, cart, "One more")
    assert slack.posts() == [listing, cart] and "2 scoops of **Vanilla**" in cart.shown and len(slack.errors) == 1


@pytest.mark.parametrize("way", ["command", "mention"])
async def test_staff_post_a_panel_in_the_channel_itself_and_once_despite_a_lost_answer(workspace, slack, way):
    slack.fail("chat.postMessage", 500, after=True)
    async with workspace.running(STAFF):
        getattr(slack, way)("panel", "U9")
    (panel,) = slack.posts()
    assert (panel.channel, panel.thread, panel.only_for) == ("C1", "", "")
    assert list(panel.buttons) == ["Browse", "My cart", "Track an order", "Talk to a person"]


async def test_a_customer_cannot_post_a_panel(workspace, slack):
    async with workspace.running(STAFF):
        answer = await posted_panel(workspace, "U1")
    assert answer.only_for == "U1" and "Browse" not in answer.buttons


async def test_staff_are_told_when_the_channel_refuses_the_panel(workspace, slack):
    slack.absent_from.add("C1")
    async with workspace.running(STAFF):
        answer = await posted_panel(workspace)
    assert answer.only_for == "U9" and "Invite me" in answer.shown


async def test_the_panel_opens_private_flows_in_the_channel_though_someone_has_replied_to_it(workspace, slack):
    async with workspace.running(STAFF):
        panel = await posted_panel(workspace)
        slack.say("nice", "U2", thread=panel.ts)
        cart = await tap(workspace, await tap(workspace, panel, "Browse"), "Add", under="Vanilla")
        shown_again = await tap(workspace, panel, "My cart")
    assert "Vanilla" in cart.shown and "Vanilla" in shown_again.shown and len(panel.versions) == 1
    assert {(each.only_for, each.thread) for each in slack.posts()[1:]} == {("U1", "")}


async def test_staffs_answer_to_a_hand_off_from_the_panel_is_a_lasting_direct_message(workspace, slack):
    async with workspace.running(STAFF):
        card = await tap(workspace, await posted_panel(workspace), "Talk to a person")
        await tap(workspace, card, "Confirm")
        slack.say("How can I help?", "U9", "CSTAFF", thread=slack.posts("CSTAFF")[0].ts)
    assert "How can I help?" in slack.posts("DU1")[-1].shown
    assert {each.only_for for each in slack.posts("C1")[1:]} == {"U1"}


@pytest.mark.parametrize("http", [False, True], ids=["socket", "events"])
async def test_an_order_is_tracked_through_a_form_and_told_to_its_owner_alone(workspace, slack, http):
    async with workspace.running(STAFF, http=http):
        panel = await posted_panel(workspace)
        cart = await tap(workspace, await listed(workspace), "Add", under="Vanilla")
        for label in ("Checkout", "Confirm"):
            await tap(workspace, cart, label)
        for user in ("U1", "U2"):
            before = slack.posts()
            await tap(workspace, panel, "Track an order", user)
            assert slack.posts() == before
            assert await slack.submit({"Order number": "#1"}, user)
            await workspace.settle()
    told, refused = slack.posts()[-2:]
    assert [(each.channel, each.only_for) for each in (told, refused)] == [("C1", "U1"), ("C1", "U2")]
    assert "Vanilla" in told.shown and "Vanilla" not in refused.shown


async def test_a_press_is_answered_when_its_form_cannot_be_opened(workspace, slack):
    slack.fail("views.open", "expired_trigger_id")
    async with workspace.running(STAFF):
        answer = await tap(workspace, await posted_panel(workspace), "Track an order")
    assert answer.only_for == "U1" and "order" in answer.shown


async def test_messages_commands_and_presses_carry_the_users_slack_locale(workspace, slack):
    slack.users["U1"] = {"locale": "en-GB"}
    async with workspace.running() as bot:
        await tap(workspace, await listed(workspace), "Add")
        await slack.command("cart")
        turns = [await bot.journal.find(id=number) for number in (1, 2, 3)]
    assert [turn.incoming.locale for turn in turns] == ["en-GB"] * 3

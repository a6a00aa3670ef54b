import pytest

from bot.domain.incoming import Incoming, Place, User
from bot.tools.access import rights_of
from tests.adapters.slack.workspace import ORDER

STAFF = '[staff.counter]\nserver = "T1"\nroles = ["S1"]'


async def users(bot):
    """Of every turn."""
    count = await bot.database.read(lambda db: db.exec_driver_sql("SELECT max(id) FROM turns").scalar())
    return [(await bot.journal.find(id=number + 1)).incoming.user for number in range(count)]


@pytest.mark.parametrize("profiles", [True, False])
async def test_on_a_grid_a_press_that_names_another_team_is_still_the_askers(workspace, slack, model, profiles):
    model.script, slack.groups["S1"] = [ORDER, "Enjoy!"], ["U1"]
    slack.join_grid("U1")
    if not profiles:
        slack.scopes.remove("users:read")
    config = f'allow.servers = ["T1"]\n{STAFF}'
    async with workspace.running(config):
        slack.mention("one vanilla")
    async with workspace.running(config) as bot:
        slack.press(await workspace.card(), "Confirm")
        await workspace.settle()
        assert [(user.id, user.roles["T1"]) for user in await users(bot)] == [("slack:T1:U1", ("S1",))] * 2
    assert workspace.orders() == 1


async def test_someone_from_another_organisation_has_one_id_and_never_our_roles(workspace, slack):
    slack.users["U2"], slack.groups["S1"] = {"team_id": "T2"}, ["U2"]
    async with workspace.running(STAFF) as bot:
        await slack.command("help", user="U2")  # which names the channel's workspace
        slack.mention("hello", user="U2", user_team="E2")
        slack.mention("see this", user="U2", files=[slack.file("a.txt", b"a", "text/plain")])
        await workspace.settle()
        met = await users(bot)
    assert [(user.id, user.email, "T1" in user.roles) for user in met] == [("slack:T2:U2", "", False)] * 3


@pytest.mark.parametrize("restart", [True, False], ids=["by an earlier release", "by another process"])
async def test_what_is_stored_under_another_team_keeps_its_owner(workspace, slack, model, restart):
    slack.join_grid("U1")
    earlier = Incoming("earlier", User("slack:T9:U1"), Place("slack", "DU1", direct=True), "I like kites")
    async with workspace.running() as bot:
        await bot.accept(earlier)
        if not restart:
            slack.dm("what do I like?")
    if restart:
        async with workspace.running():
            slack.dm("what do I like?")
    assert "I like kites" in model.requests[-1].text and "what do I like?" in model.requests[-1].question


async def test_a_cart_that_has_outlasted_its_turns_keeps_its_owner(workspace, slack):
    slack.join_grid("U1")
    async with workspace.running() as bot:
        cart = "INSERT INTO carts (user_id, cart) VALUES ('slack:T9:U1', '{}')"
        await bot.database.write(lambda db: db.exec_driver_sql(cart))
    async with workspace.running() as bot:
        await slack.answer(slack.dm("hello"))
        assert [user.id for user in await users(bot)] == ["slack:T9:U1"]


@pytest.mark.parametrize("server", ["T1", "T9"])
async def test_staff_who_are_named_under_either_of_their_workspaces_are_staff(workspace, slack, server):
    slack.join_grid("U1")
    async with workspace.running(f'[staff.counter]\nserver = "{server}"\nusers = ["U1"]') as bot:
        await slack.answer(slack.dm("hello"))
        assert rights_of((await bot.journal.find(id=1)).incoming, bot.settings).staff

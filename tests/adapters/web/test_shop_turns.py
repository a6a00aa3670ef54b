"""How the chat and the console show what happens at a store."""

import re

from tests.adapters.web.site import website
from tests.fakes.model import call, scripted_model
from tests.fakes.shops import read_catalogue, woocommerce

DEMO_STORE = '[store]\nkind = "demo"\n'


async def test_a_card_reads_cancelled_only_if_its_customer_cancelled_it(tmp_path):
    async with website(tmp_path, DEMO_STORE) as site:
        ann = await site.visitor()
        for text in ("two scoops of vanilla please", "how much is chocolate?", "make the vanilla three scoops", "no"):
            await ann.say(text)
        headings = re.findall(r'class="card \w+">\s*<h2>(.*)</h2>', await ann.history())
    assert headings == ["Shown again below", "Changed, so nothing was done", "Cancelled"]


async def test_the_shops_own_calls_are_no_steps_in_the_chat(tmp_path):
    script = [call("edit_cart", changes=[{"action": "add", "item": "Vanilla"}])]
    async with scripted_model(script) as model, website(tmp_path, DEMO_STORE + model.config) as site:
        ann = await site.visitor()
        updates = await ann.send("my grandmother always liked vanilla, so that for her") + await ann.send("yes")
        history = await ann.history()
    assert model.requests and "Order 1 is placed" in history
    assert "data-step" not in history and not any("steps" in update for update in updates)


async def test_the_console_names_the_choice_that_was_pressed_and_the_tool_that_answered(tmp_path):
    async with woocommerce.running(read_catalogue()) as stocked, website(tmp_path, stocked.config) as site:
        ann = await site.visitor()
        asked = await ann.say("add a tea towel to my cart")
        picked = await ann.say(press=f"pick:{asked['turn']}:1")
        shown = await (await site.operator()).read("/console/turn", id=picked["turn"])
    assert all(words in shown for words in ("Pressed Red", "<code>edit_cart</code>", "$7.25"))

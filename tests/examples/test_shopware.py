import asyncio
import json
import re

from tests.chat import chatting
from tests.fakes.model import Says, call, scripted_model
from tests.fakes.stores.example import example
from tests.fakes.stores.shopware import shopware


def assistant(request):
    asked, results = request.question.splitlines()[-1], request.results
    if asked == "check out":
        return call("checkout")
    if asked == "what is in my cart?":
        return results[0] if results else call("readCart")
    _, count, name = asked.split()
    if not results:
        return call("searchPage", search=name)
    if len(results) > 1:
        return "Added."
    key = json.loads(results[0])["elements"][0]["id"]
    item = {"id": key, "referencedId": key, "type": "product", "quantity": int(count)}
    return Says(calls=[("addLineItem", {"items": [item]})])


async def test_two_shoppers_fill_their_own_carts_at_once_and_pay_at_the_store(tmp_path, data):
    async with shopware() as store, scripted_model(assistant) as model:
        config = example("shopware", data / "specs/shopware-store.json") + model.config
        async with chatting(tmp_path, config, **store.environment) as chat:

            async def shop(user, *wishes):
                for wish in wishes:
                    assert not (await chat.say(wish, user=user)).card
                return (await chat.say("what is in my cart?", user=user)).text, await chat.say("check out", user=user)

            (anns, anns_link), (bos, _) = await asyncio.gather(
                shop("ann", "add 1 teapot", "add 2 mug"), shop("bo", "add 5 mug", "add 1 mug")
            )
            sealed = re.search(r"/checkout/([\w-]+)", anns_link.text)[1]
            leads_to = await chat.bot.apis.checkout_target(chat.bot.storage, sealed)

    assert [(line["label"], line["quantity"]) for line in json.loads(anns)["lineItems"]] == [("Teapot", 1), ("Mug", 2)]
    assert [(line["label"], line["quantity"]) for line in json.loads(bos)["lineItems"]] == [("Mug", 6)]
    assert len(store.carts[leads_to.rpartition("=")[2]]) == len(store.carts) == 2
    written = b"".join(file.read_bytes() for file in tmp_path.glob("scoopsie.db*")).decode(errors="ignore")
    prompts = "".join(json.dumps(request.body) for request in model.requests)
    assert not any(token in written + prompts for token in store.carts)

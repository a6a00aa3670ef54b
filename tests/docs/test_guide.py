"""The guide, followed with the real program from a shop's address to a checkout in Discord."""

import re
import shlex

from tests.docs.manual import GUIDE, SHOP, commands, exchanges, lines, samples, transcripts
from tests.fakes.discord import fake_discord
from tests.fakes.shops import read_catalogue, woocommerce
from tests.program import logged, run, started

PRODUCT_LINK = re.compile(r" \(\S+\?p=\d+\)")  # the guide says that it leaves these out


async def test_an_owner_who_follows_the_guide_reaches_the_checkout(tmp_path):
    async with woocommerce.running(read_catalogue()) as shop, fake_discord() as discord:
        init, doctor, chat, doctor_with_token, serve = (
            shlex.split(command.text.replace(SHOP, shop.url))[1:] for command in commands([GUIDE])
        )

        async def printed(arguments, typed=""):
            ended = await run(tmp_path, *arguments, typed=typed)
            assert ended.returncode == 0, ended.stdout + ended.stderr
            return lines(PRODUCT_LINK.sub("", ended.stdout).replace(shop.url, SHOP))

        await printed(init)
        assert set(lines(sample_starting("text", "ok "))) <= set(await printed(doctor))

        [transcript] = map(exchanges, transcripts([GUIDE]))
        _greeting, *replies = await printed(chat, typed="\n".join(message for message, _ in transcript))
        assert replies == [line for _, reply in transcript for line in reply]

        token_line = shlex.split(sample_starting("sh", "echo "))[1]
        (tmp_path / ".env").write_text(token_line.replace("YOUR-TOKEN", discord.environment["DISCORD_TOKEN"]))
        with (tmp_path / "config.toml").open("a") as config:
            config.write(f"{discord.config}[web]\nport = 0\n")
        assert any("Invite it with https://discord.com/" in line for line in await printed(doctor_with_token))

        async with started(tmp_path, *serve) as bot:
            await logged(bot, "Serving on")
            link = await checkout_link(discord)
        assert await shop.basket(link) == {"LINEN-APRON-M-BLACK": 1}


def sample_starting(language, words):
    return next(sample.text for sample in samples(language, [GUIDE]) if sample.text.startswith(words))


async def checkout_link(discord):
    async def post_with(label):
        await discord.until(lambda: discord.posts() and label in discord.posts()[-1].buttons)
        return discord.posts()[-1]

    await discord.ready()
    discord.say("got any aprons?")
    discord.press(await post_with("Add"), "Add", under="Linen Apron")
    for label in ("M", "Black", "Checkout"):
        discord.press(await post_with(label), label)
    checkout = await discord.post("checkout-link")
    assert checkout.only_for == discord.user("ann")
    return re.search(r"http://[^\s<>()]+checkout-link[^\s<>()]+", checkout.shown)[0]

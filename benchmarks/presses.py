"""How soon presses are acknowledged and answered when a crowd presses at once, under the platforms' rate limits.

python -m benchmarks.presses [--platform discord] [--users 100]

Everyone presses Add on one public card of the demo shop, and then One more on their own cart.
"""

import argparse
import asyncio
import math
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.fakes.discord import fake_discord
from tests.fakes.slack import fake_slack
from tests.program import free_port, started

CONFIG = '[store]\nkind = "demo"\n[router]\nembeddings = false\n'
QUESTION = "what flavours do you have?"
ACKNOWLEDGE_SECONDS, PATIENCE_SECONDS = 3, 120


class Discord:
    open = staticmethod(fake_discord)

    def __init__(self, fake):
        self.fake, self.ready, self.ask, self.id_of = fake, fake.ready, fake.say, fake.user

    async def press(self, message, label, user):
        """Return whether it was acknowledged."""
        interaction = self.fake.press(message, label, user)
        while not interaction.acknowledged and time.monotonic() < interaction.at + PATIENCE_SECONDS:
            await asyncio.sleep(0.02)
        return interaction.acknowledged


class Slack:
    open = staticmethod(lambda: fake_slack(rate_limits=True))

    def __init__(self, fake):
        self.fake, self.ready, self.ask, self.id_of, self.press = fake, fake.connected, fake.mention, str, fake.press
        fake.ack_seconds = PATIENCE_SECONDS  # so that a late one is measured


async def crowd(platform, messages, label, expected):
    """Each user presses their message. Return the seconds to each acknowledgement and answer, and the answers."""
    answers, answered_after = {}, {}
    users = {platform.id_of(user): user for user in messages}
    everyone_is_answered = asyncio.Event()

    def notice(message):
        if (user := users.get(message.only_for)) and user not in answers and expected in message.shown:
            answers[user], answered_after[user] = message, time.monotonic() - start
        if len(answers) == len(messages):
            everyone_is_answered.set()

    async def press(user):
        return time.monotonic() - start if await platform.press(messages[user], label, user) else math.inf

    platform.fake.on_write, start = notice, time.monotonic()
    acknowledged_after = await asyncio.gather(*map(press, messages))
    await asyncio.wait([asyncio.create_task(everyone_is_answered.wait())], timeout=PATIENCE_SECONDS)
    return acknowledged_after, [answered_after.get(user, math.inf) for user in messages], answers


async def measure(name, kind, users):
    """Return whether every press was acknowledged in time, and answered."""
    async with kind.open() as fake:
        platform, is_met = kind(fake), True
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "config.toml").write_text(f"{CONFIG}{fake.config}\n[web]\nport = {free_port()}")
            async with started(folder, "serve", **fake.environment) as process:
                log = asyncio.create_task(process.stderr.read())  # a full pipe would stop the bot
                await platform.ready(seconds=PATIENCE_SECONDS)
                platform.ask(QUESTION)
                [card] = await fake.until(lambda: [post for post in fake.posts() if "Add" in post.buttons], 60)
                messages = {f"U{100 + number}": card for number in range(users)}
                for label, expected in (("Add", "1 scoop"), ("One more", "2 scoops")):
                    acknowledged, answered, messages = await crowd(platform, messages, label, expected)
                    print(
                        f"{name}, {len(answered)} users press {label}: slowest acknowledgement"
                        f" {max(acknowledged):.2f} s (target: {ACKNOWLEDGE_SECONDS}); slowest visible answer"
                        f" {max(answered):.2f} s, median {statistics.median(answered):.2f} s;"
                        f" {answered.count(math.inf)} unanswered"
                    )
                    is_met &= max(acknowledged) < ACKNOWLEDGE_SECONDS and math.inf not in answered
                    if not messages:
                        break
                process.terminate()
                await log
                await process.wait()
    return is_met


if __name__ == "__main__":
    platforms = {"discord": Discord, "slack": Slack}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--platform", choices=platforms)
    parser.add_argument("--users", type=int, default=100)
    options = parser.parse_args()
    names = [options.platform] if options.platform else platforms
    results = [asyncio.run(measure(name.title(), platforms[name], options.users)) for name in names]
    sys.exit(0 if all(results) else 1)

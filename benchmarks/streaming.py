"""How soon streamed answers show on Discord and Slack, under their rate limits.

python -m benchmarks.streaming [--platform discord] [--runs 5] [--users 20] [--characters 20000]
"""

import argparse
import asyncio
import math
import re
import statistics
import tempfile
import time
from pathlib import Path

from adapters.discord.sender import DiscordSender
from adapters.slack.sender import SlackSender
from tests.chat import DEMO
from tests.fakes.discord import fake_discord
from tests.fakes.model import Says, scripted_model
from tests.fakes.slack import fake_slack
from tests.program import free_port, started

FIRST_WORDS_SECONDS = 0.6
WORDS, WORDS_A_SECOND = 120, 40
LONG_WORDS_A_SECOND = 300
WORD = re.compile(r"\bw\d{5}\b")


class Discord:
    open, pace = staticmethod(fake_discord), DiscordSender.pace

    def __init__(self, fake):
        self.fake, self.ready, self._channels = fake, fake.ready, {}

    def ask(self, text, user, channel):
        if channel not in self._channels:
            self._channels[channel] = self.fake.channel()
        return self.fake.say(text, f"user{user}", self._channels[channel])

    def refusals(self):
        return self.fake.rest.count(status=429)

    def least_seconds(self, posts):
        """Five posts in five seconds."""
        return (math.ceil(posts / 5) - 1) * 5


class Slack:
    open, pace = staticmethod(lambda: fake_slack(rate_limits=True)), SlackSender.pace

    def __init__(self, fake):
        self.fake, self.ready = fake, fake.connected

    def ask(self, text, user, channel):
        return self.fake.mention(text, f"U{user}", f"C{channel}")

    def refusals(self):
        return sum(error == "ratelimited" for _, error in self.fake.errors)

    def least_seconds(self, posts):
        """One post a second."""
        return posts - 1


class Answer:
    """One question, and when the model and the platform got through its answer."""

    def __init__(self, platform, user, channel, words=WORDS, speed=WORDS_A_SECOND):
        self.words, self.speed = [f"w{number:05}" for number in range(words)], speed
        self.name, self.fake = f"question{user}", platform.fake
        self.asked_at, self.asked = time.monotonic(), platform.ask(self.name, user, channel)
        self.written_at = math.inf

    def said(self):
        pieces = [
            " ".join(self.words[n : n + 4]) + ("\n\n" if n % 60 == 56 else " ") for n in range(0, len(self.words), 4)
        ]
        self.written_at = time.monotonic() + FIRST_WORDS_SECONDS + (len(pieces) - 1) * 4 / self.speed
        return Says(pieces, delay=FIRST_WORDS_SECONDS - 4 / self.speed, pace=4 / self.speed)

    @property
    def parts(self):
        return self.fake.replies(self.asked)

    @property
    def whole(self):
        return [word for part in self.parts for word in WORD.findall(part.versions[-1][1])] == self.words

    @property
    def first_seconds(self):
        return min(at for part in self.parts for at, text in part.versions if WORD.search(text)) - self.asked_at

    @property
    def finished_at(self):
        return max(part.versions[-1][0] for part in self.parts)


async def measure(name, kind, options):
    answers = {}

    async def ask(*questions):
        batch = [Answer(platform, len(answers) + n, *each) for n, each in enumerate(questions)]
        answers.update({answer.name: answer for answer in batch})
        deadline = time.monotonic() + 120
        while time.monotonic() < deadline and not all(any(part.buttons for part in each.parts) for each in batch):
            await asyncio.sleep(0.05)
        return batch

    def script(request):
        return answers[re.findall(r"question\d+", request.question)[-1]].said()

    async with kind.open() as fake, scripted_model(script) as model:
        platform = kind(fake)
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "config.toml").write_text(f"{DEMO}{model.config}{fake.config}\n[web]\nport = {free_port()}")
            async with started(folder, "serve", **fake.environment):
                await platform.ready(seconds=120)
                await ask((0, 8))

                alone = [(await ask((1 + run,)))[0].first_seconds for run in range(options.runs)]
                print(
                    f"{name}, one user: first text after {statistics.median(alone):.2f} s, at worst {max(alone):.2f}"
                    f" (target: {1.2 * FIRST_WORDS_SECONDS + kind.pace:.2f}, with a pace of {kind.pace})"
                )

                crowd = await ask(*[(100,)] * options.users)
                ready = min(answer.written_at for answer in crowd)
                drafts = [at for answer in crowd for part in answer.parts for at, _ in part.versions[:-1]]
                ahead = sum(any(each.written_at < at < each.finished_at for each in crowd) for at in drafts)
                print(
                    f"{name}, {options.users} users in one channel: {sum(not each.whole for each in crowd)} lost,"
                    f" {ahead} drafts ahead of a waiting answer (targets: 0); the last answer"
                    f" {max(each.finished_at for each in crowd) - ready:.1f} s after the first was written"
                    f" (the limits impose {platform.least_seconds(options.users)})"
                )

                apart = await ask(*[(200 + user,) for user in range(options.users)])
                print(
                    f"{name}, {options.users} users in as many channels: {sum(not each.whole for each in apart)} lost;"
                    f" each whole within {max(each.finished_at - each.written_at for each in apart):.1f} s of the model"
                )

                [long] = await ask((300, options.characters // 7, LONG_WORDS_A_SECOND))
                print(
                    f"{name}, {options.characters:,} characters: {'whole' if long.whole else 'NOT WHOLE'} in"
                    f" {len(long.parts)} messages, {long.finished_at - long.written_at:.1f} s after the model's last"
                    f" word; {platform.refusals()} requests were rate-limited in all"
                )


if __name__ == "__main__":
    platforms = {"discord": Discord, "slack": Slack}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--platform", choices=platforms)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--users", type=int, default=20)
    parser.add_argument("--characters", type=int, default=20_000)
    options = parser.parse_args()
    for name in [options.platform] if options.platform else platforms:
        asyncio.run(measure(name.title(), platforms[name], options))

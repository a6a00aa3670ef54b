"""What every bot runs against, and one bot's process."""

import asyncio
import json
import os
import sqlite3
import sys
import time
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.compare.script import shopkeeper
from store_api.demo import running
from tests.conftest import CREDENTIALS
from tests.fakes.model import ScriptedModel, scripted_model
from tests.fakes.shops import Stocked, read_catalogue, woocommerce
from tests.fakes.slack import Slack, fake_slack
from tests.fakes.slack_api import Message
from tests.program import free_port

US, DIRECT, AGENT, CHAINS = "Scoopsie", "Scoopsie, no model", "(a) agent", "(b) chains"
SERVE = ["adapters.cli", "serve"]
API = """
[apis.shop]
spec = "openapi.json"
base_url = "{url}"
public = {public}
bind = {{ customer_id = "{{user.id}}" }}
"""
CONFIG = """
[database]
url = "sqlite:///bot.db"
[web]
port = {port}
"""


@dataclass(frozen=True)
class PlainApi:
    url: str
    config: str


@asynccontextmanager
async def plain_api(folder):
    """The demo shop, with no [store]."""
    document = _document()
    (folder / "openapi.json").write_text(json.dumps(document))
    items = document["paths"].values()
    public = [each["operationId"] for item in items for key, each in item.items() if key != "parameters"]
    with TemporaryDirectory() as books:
        async with running(Path(books)) as url:
            yield PlainApi(url, API.format(url=url, public=json.dumps(public)))


@asynccontextmanager
async def store(folder):
    """The kitchen shop, on the stand-in for WooCommerce."""
    async with woocommerce.running(read_catalogue()) as stocked:
        yield stocked


PROGRAMS = {
    plain_api: {US: SERVE, DIRECT: SERVE, AGENT: ["benchmarks.compare.agent"], CHAINS: ["benchmarks.compare.chains"]},
    store: {US: SERVE, DIRECT: SERVE, AGENT: ["benchmarks.compare.store_agent"]},
}


@dataclass(frozen=True)
class Exchange:
    asked: Message
    reply: str
    seconds: float  # until all of it showed


@dataclass
class Running:
    slack: Slack
    model: ScriptedModel
    shop: PlainApi | Stocked
    process: psutil.Process
    folder: Path
    started: float
    is_ours: bool

    async def ask(self, message, user, thread=""):
        asked = self.slack.dm(message.text, user, thread=thread)

        def is_whole():
            # Scoopsie's last post has buttons, and may follow a model's words. The alternatives post once.
            return any(post.buttons or not self.is_ours for post in self.slack.replies(asked))

        await self.slack.until(is_whole, seconds=180)
        posts = self.slack.replies(asked)
        reply = "\n".join(post.shown for post in posts)
        if message.fact not in reply:
            raise SystemExit(f"{message.text!r} was answered without the shop's data: {reply!r}")
        return Exchange(asked, reply, posts[-1].versions[-1][0] - asked.created)

    async def settled_cpu(self):
        """Seconds of CPU, once the work that follows the last reply is done."""
        await self.slack.acknowledged()
        await asyncio.sleep(0.5)
        return sum(self.process.cpu_times()[:2])

    def disk(self):
        """The database's size, with its write-ahead log counted as the pages that it adds."""
        if not (file := self.folder / "bot.db").exists():
            return 0
        with closing(sqlite3.connect(file)) as database:
            return database.execute(
                "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            ).fetchone()[0]


@dataclass
class Stage:
    """A shop and a folder, on which a bot can be started again and again."""

    programs: dict[str, list[str]]
    shop: PlainApi | Stocked
    folder: Path

    @asynccontextmanager
    async def start(self, name, model_seconds, config="", environment=None):
        """Start one bot, with a Slack and a model of its own in this process."""
        async with fake_slack() as slack, scripted_model(shopkeeper(model_seconds)) as model:
            config += self.shop.config + CONFIG.format(port=free_port()) + slack.config
            (self.folder / "config.toml").write_text(config + ("" if name == DIRECT else model.config))
            variables = {key: value for key, value in os.environ.items() if not key.startswith(CREDENTIALS)}
            variables |= {"SHOP_URL": self.shop.url, "MODEL_URL": f"{model.url}/v1", "SLACK_URL": slack.api_url}
            variables |= slack.environment | (environment or {}) | {"PYTHONPATH": str(Path(__file__).parents[2])}
            variables |= {} if name == DIRECT else {"OPENAI_API_KEY": "scripted"}
            variables.pop("PYTHONDONTWRITEBYTECODE", None)  # caches are to be warm
            started = time.monotonic()
            async with _process(name, self.programs[name], self.folder, variables) as process:
                yield Running(slack, model, self.shop, process, self.folder, started, is_ours=name in (US, DIRECT))


@asynccontextmanager
async def stage_with(kind, folder=None):
    """`kind` is `plain_api` or `store`."""
    with TemporaryDirectory() as temporary:
        folder = folder or Path(temporary)
        async with kind(folder) as shop:
            yield Stage(PROGRAMS[kind], shop, folder)


@asynccontextmanager
async def staged(name, kind, model_seconds, folder=None, **details):
    async with stage_with(kind, folder) as stage, stage.start(name, model_seconds, **details) as bot:
        yield bot


@asynccontextmanager
async def _process(name, program, folder, environment):
    with (folder / "log").open("w") as log:
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", *program, cwd=folder, env=environment, stdout=log, stderr=log
        )
    ended = asyncio.create_task(process.wait())
    try:
        async with asyncio.timeout(None) as waiting:
            ended.add_done_callback(give_up := lambda _: waiting.reschedule(0))
            try:
                yield psutil.Process(process.pid)
            finally:
                ended.remove_done_callback(give_up)
    except TimeoutError:
        raise SystemExit(f"{name} did not answer. Its log ends:\n{(folder / 'log').read_text()[-2000:]}") from None
    finally:
        if process.returncode is None:
            process.terminate()
        await ended


def _document():
    """The demo shop's nine operations, and two writes that no question needs, to make eleven."""
    document = json.loads((files("store_api.demo") / "openapi.json").read_bytes())
    text = {"type": "string"}
    for path, name, description, fields in [
        ("/newsletter", "subscribe", "Sign up for the weekly newsletter.", {"email": text}),
        ("/feedback", "sendFeedback", "Send the owner a private complaint or idea.", {"topic": text, "message": text}),
    ]:
        schema = {"type": "object", "properties": fields, "required": list(fields)}
        operation = {"operationId": name, "description": description, "responses": {"201": {"description": "Done"}}}
        document["paths"][path] = {
            "post": operation | {"requestBody": {"content": {"application/json": {"schema": schema}}}}
        }
    return document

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

from benchmarks.compare.script import END, shopkeeper
from store_api.demo import running
from tests.conftest import CREDENTIALS
from tests.fakes.model import ScriptedModel, scripted_model
from tests.fakes.slack import Slack, fake_slack
from tests.program import free_port

US, DIRECT, AGENT, CHAINS = "Scoopsie", "Scoopsie, no model", "(a) agent", "(b) chains"
SERVE = ["adapters.cli", "serve"]
PROGRAMS = {US: SERVE, DIRECT: SERVE, AGENT: ["benchmarks.compare.agent"], CHAINS: ["benchmarks.compare.chains"]}
CONFIG = """
[apis.shop]
spec = "openapi.json"
base_url = "{shop}"
public = {public}
bind = {{ customer_id = "{{user.id}}" }}
[database]
url = "sqlite:///bot.db"
[web]
port = {port}
"""


@dataclass
class Running:
    slack: Slack
    model: ScriptedModel
    process: psutil.Process
    folder: Path
    started: float
    grounded: bool

    async def ask(self, question, user, thread=""):
        """Return the message, and the seconds until its whole answer showed."""
        asked = self.slack.dm(question.text, user, thread=thread)
        reply = await self.slack.answer(asked, END if self.grounded else question.fact, seconds=180)
        if question.fact not in reply.shown:
            raise SystemExit(f"{question.text!r} was answered without the shop's data: {reply.shown!r}")
        return asked, reply.versions[-1][0] - asked.created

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


@asynccontextmanager
async def staged(name, model_seconds, folder=None, config="", environment=None):
    """Start one bot, with a Slack, a shop and a model of its own in this process."""
    with TemporaryDirectory() as temporary:
        folder = folder or Path(temporary)
        async with (
            running(Path(temporary)) as shop,
            fake_slack() as slack,
            scripted_model(shopkeeper(model_seconds)) as model,
        ):
            document = _document()
            (folder / "openapi.json").write_text(json.dumps(document))
            items = document["paths"].values()
            public = [each["operationId"] for item in items for key, each in item.items() if key != "parameters"]
            config += CONFIG.format(shop=shop, public=json.dumps(public), port=free_port()) + slack.config
            (folder / "config.toml").write_text(config + ("" if name == DIRECT else model.config))
            variables = {key: value for key, value in os.environ.items() if not key.startswith(CREDENTIALS)}
            variables |= {"SHOP_URL": shop, "MODEL_URL": f"{model.url}/v1", "SLACK_URL": slack.api_url}
            variables |= slack.environment | (environment or {}) | {"PYTHONPATH": str(Path(__file__).parents[2])}
            variables |= {} if name == DIRECT else {"OPENAI_API_KEY": "scripted"}
            variables.pop("PYTHONDONTWRITEBYTECODE", None)  # caches are to be warm
            started = time.monotonic()
            async with _process(name, folder, variables) as process:
                yield Running(slack, model, process, folder, started, grounded=name != DIRECT)


@asynccontextmanager
async def _process(name, folder, environment):
    with (folder / "log").open("w") as log:
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", *PROGRAMS[name], cwd=folder, env=environment, stdout=log, stderr=log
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

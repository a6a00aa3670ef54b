"""Ask the model layer alone, over the real wire."""

from contextlib import asynccontextmanager
from pathlib import Path

from bot.models import open_models
from bot.models.prompt import Prompt, UserMessage
from bot.settings.load import parse_settings
from bot.tools.tool import Tool, object_schema
from tests.fakes.model import scripted_model
from tests.fakes.model_schema import check_against_schema

LOOK = Tool("look", "Look an item up", object_schema(item={"type": "string"}), None, "Look")


def prompt(*current, history=()):
    return Prompt("Be kind.", list(history), list(current or [UserMessage("Hello")]), [(LOOK, LOOK.parameters)])


def shown(events):
    text = ""
    for event in events:
        text = event.text if event.restart else text + event.text
    return text


class Asker:
    def __init__(self, models, server=None):
        self.models, self.server, self.events = models, server, []

    async def step(self, *current, history=()):
        self.events = []
        return await self.models.step(prompt(*current, history=history), self.events.append)


def configured(config, **environment):
    return open_models(parse_settings(config, Path(), environment))


@asynccontextmanager
async def asking(script, more="", wire="completions", environment=None, **server_options):
    async with (
        scripted_model(script, **server_options) as server,
        configured(server.table(wire) + more, **(environment or {})) as models,
    ):
        yield Asker(models, server)
    assert server.refused == [], server.refused
    check_against_schema(server.requests)

"""Direct answers: a step of the turn, taken with no model."""

from bot.commands import Commands
from bot.conversation import Conversation
from bot.render.layout import lay_out
from bot.route import Route
from bot.settings import Settings
from bot.tools.tool import Tool
from bot.transcript import By, Call, Said


class Direct:
    def __init__(self, settings: Settings, tools: dict[str, Tool], commands: Commands) -> None:
        self._settings, self._tools, self._commands = settings, tools, commands

    def step(self, talk: Conversation, route: Route, *, has_model: bool) -> Said:
        if any(each.by is By.USER for each in talk.turn.outcomes):
            return Said(By.DIRECT)
        if results := [each.result for each in talk.turn.outcomes if each.by is not By.ROUTER]:
            return Said(By.DIRECT, "\n\n".join(lay_out(each.data, each.note) for each in results))
        if route.tool:
            return Said(By.DIRECT, calls=(Call(route.tool.name),))
        if route.fact:
            return Said(By.DIRECT, route.fact.text)
        if route.chat == "greeting":
            return Said(By.DIRECT, self._settings.persona.greeting)
        return Said(By.DIRECT, f"I can help with:\n{self._commands.abilities(talk)}", unanswered=True)

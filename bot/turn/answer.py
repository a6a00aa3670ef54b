"""The turn: go on from whatever its transcript says, until there is a reply."""

import logging
from dataclasses import dataclass, replace

from bot.dialogue import Direct
from bot.domain.events import Reply, Text
from bot.domain.transcript import By, Call, Said, Turn
from bot.models import ModelFailed, Models
from bot.models.prompt import build_prompt
from bot.routing import Offer, Route, Router
from bot.settings import Settings
from bot.tools.commands import Commands
from bot.tools.conversation import FOLLOW_UP_SECONDS, Conversation
from bot.tools.gate import Gate
from bot.tools.tool import Tool
from bot.turn.confirmation import settle
from bot.turn.reply import compose

log = logging.getLogger(__name__)

TOO_MANY_STEPS = "That took more steps than I am allowed. Could you ask for one thing at a time?"
NOTHING_SAID = "Sorry, I came up with no answer. Could you put that another way?"


@dataclass(frozen=True)
class Answerer:
    settings: Settings
    tools: dict[str, Tool]
    router: Router
    models: Models | None
    direct: Direct
    commands: Commands
    gate: Gate

    async def answer(self, talk: Conversation) -> Reply:
        turn = talk.turn
        if not turn.steps and (reply := await settle(talk, self.settings.limits.confirmation_minutes)):
            return reply
        if not turn.steps and (command := await self.commands.step(talk)):
            turn.entries.append(command)
        if not turn.steps and _answers_a_private_question(talk):
            talk.hide()

        commanded = bool(turn.steps) and turn.steps[0].by is By.COMMAND
        if not commanded:
            talk.emit(Text(""))  # the work has begun
        route = Route() if commanded else await self.router.route(talk)
        turn.route = tuple(tool.name for tool in route.ranked[:5])
        if not turn.steps and (ahead := self._fetch_ahead(talk, route)):
            turn.entries.append(Said(By.ROUTER, calls=ahead))

        while True:
            if turn.open_calls:
                await self.gate.run(talk)
            if _is_over(turn):
                reply = compose(talk, self.tools, self.gate, route)
                return await self._resume(talk, after=reply.text) if talk.resumed else reply
            turn.entries.append(await self._step(talk, route))

    async def _resume(self, talk: Conversation, after: str) -> Reply:
        """The question that waited for a command takes the command's place in the transcript."""
        turn = talk.turn
        turn.incoming, turn.entries, talk.resumed = replace(turn.incoming, text=talk.resumed), [], ""
        await talk.journal.restate(turn)
        reply = await self.answer(talk)
        return replace(reply, text=f"{after}\n\n{reply.text}".strip())

    async def _step(self, talk: Conversation, route: Route) -> Said:
        """The model's next step or, when it cannot take one, a direct answer's."""
        if sum(said.by in (By.MODEL, By.DIRECT) for said in talk.turn.steps) >= self.settings.limits.steps:
            return Said(By.DIRECT, TOO_MANY_STEPS, unanswered=True)
        talk.emit(Text("", restart=True))
        if self.models and self._asks_model(talk):
            prompt = build_prompt(talk, route, self._offer(talk, route), self.settings)
            try:
                said = await self.models.step(prompt, talk.emit)
            except ModelFailed as failure:
                log.warning("Answering directly: %s", failure)
                talk.emit(Text("", restart=True))
            else:
                return said if said.text.strip() or said.calls else replace(said, text=NOTHING_SAID, unanswered=True)
        return self.direct.step(talk, route, has_model=self.models is not None)

    def _offer(self, talk: Conversation, route: Route) -> Offer:
        offer = self.router.offer(talk, route)
        return replace(
            offer, tools=(*offer.tools, *(tool for tool in self.commands.tools if tool.when and tool.when(talk)))
        )

    def _asks_model(self, talk: Conversation) -> bool:
        standing_in = any(said.by is By.DIRECT for said in talk.turn.steps)
        return bool(self.models and self.models.available and talk.within_budget and not standing_in)

    def _fetch_ahead(self, talk: Conversation, route: Route) -> tuple[Call, ...]:
        """The tools that always run first and, for a model, the reads that it would most likely ask for."""
        calls = [_first_call(tool, talk) for tool in self.tools.values() if tool.always and talk.rights.allow(tool)]
        if self._asks_model(talk):
            calls += [
                Call(tool.name)
                for tool in route.prefetch
                if tool.public
                and not (tool.write or tool.always or tool.direct or tool.confirm != "never")
                and (talk.turn.private or not tool.confidential)
            ]
        return tuple(calls)


def _first_call(tool: Tool, talk: Conversation) -> Call:
    """A tool that always runs gets the message as its one required argument, if it has one."""
    return Call(tool.name, dict.fromkeys(tool.parameters.get("required", ())[:1], talk.text))


def _is_over(turn: Turn) -> bool:
    if not turn.steps:
        return False
    said, results = turn.rounds()[-1]
    return (
        not said.calls
        or turn.steps[0].by is By.COMMAND
        or bool(turn.waiting)
        or any(each.final for each in results.values())
    )


def _answers_a_private_question(talk: Conversation) -> bool:
    last = talk.earlier[-1] if talk.earlier else None
    return bool(last and last.private and last.asks and talk.turn.created - last.answered < FOLLOW_UP_SECONDS)

"""The turn: go on from whatever its transcript says, until there is a reply."""

import logging
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from bot.dialogue import Dialogue, Rules
from bot.dialogue.steps import joined, saying
from bot.domain.events import Reply, Text
from bot.domain.transcript import By, Call, Status, Step, Turn
from bot.locale import gettext, marked
from bot.models import ModelFailed, Models
from bot.models.partial import CUT, Spent
from bot.models.prompt import build_prompt
from bot.routing import Offer, Route
from bot.settings import Settings
from bot.tools.conversation import FOLLOW_UP_SECONDS, Conversation
from bot.tools.gate import Gate
from bot.tools.tool import Tool
from bot.turn.batches import Batches
from bot.turn.confirmation import settle
from bot.turn.draft import Draft
from bot.turn.reminders import close_turn
from bot.turn.reply import compose

if TYPE_CHECKING:
    from bot.dialogue.grounding import Grounding

log = logging.getLogger(__name__)

TOO_MANY_STEPS = marked("That took more steps than I am allowed. Could you ask for one thing at a time?")
STUCK = marked("Sorry, I could not work out how to do that. Could you put it another way, with the details?")
NOTHING_SAID = marked("Sorry, I came up with no answer. Could you put that another way?")


@dataclass(frozen=True)
class Answerer:
    settings: Settings
    tools: dict[str, Tool]
    models: Models | None
    rules: Rules
    gate: Gate

    async def answer(self, conversation: Conversation) -> Reply:
        turn, before, minutes = conversation.turn, conversation.state, self.settings.limits.confirmation_minutes
        if not turn.steps and (reply := await settle(conversation, minutes)):
            return reply
        dialogue = Dialogue(self.rules, conversation)
        route = await self._begin(conversation, dialogue)
        while True:
            if turn.open_calls:
                await self.gate.run(conversation)
            if _is_over(turn):
                break
            turn.entries.append(await dialogue.after_model() or await self._step(conversation, dialogue, route))

        reply = compose(conversation, self.tools, self.gate, route)
        if conversation.resumed:
            return await self._resume(conversation, after=reply.text)
        return close_turn(conversation, before, reply, minutes)

    async def _begin(self, conversation: Conversation, dialogue: Dialogue) -> Route:
        """Take the first step if a command or the words alone settle it; otherwise route, and fetch ahead."""
        turn = conversation.turn
        if not (turn.steps or turn.incoming.press) and (command := await self.rules.commands.step(conversation)):
            turn.entries.append(command)
        if turn.steps and turn.steps[0].by is By.COMMAND:
            return Route()
        if not turn.steps and _answers_a_private_question(conversation):
            conversation.hide()
        conversation.emit(Text(""))  # the work has begun
        if not turn.steps and (step := await dialogue.at_once()):
            turn.entries.append(step)
        if _is_the_rules_turn(conversation) or (turn.steps and turn.steps[0].by is By.COMMAND):
            return Route()

        route = await dialogue.route()
        turn.route = tuple(tool.name for tool in route.ranked[:5])
        if not turn.steps and (command := dialogue.command_meant(route)):
            turn.entries.append(command)
        elif not turn.steps and self._asks_model(conversation) and (step := await dialogue.if_sure(route)):
            turn.entries.append(step)
        elif not turn.steps:
            if self._asks_model(conversation):
                await dialogue.send_ahead(route)
            if ahead := self._fetch_ahead(conversation, route):
                turn.entries.append(Step(By.ROUTER, calls=ahead))
        return route

    async def _resume(self, conversation: Conversation, after: str) -> Reply:
        """The question that waited for a command takes the command's place in the transcript."""
        turn = conversation.turn
        turn.incoming, turn.entries, conversation.resumed = replace(turn.incoming, text=conversation.resumed), [], ""
        await conversation.journal.restate(turn)
        reply = await self.answer(conversation)
        return replace(reply, text=f"{after}\n\n{reply.text}".strip())

    async def _step(self, conversation: Conversation, dialogue: Dialogue, route: Route) -> Step:
        """The model's next step or, when it cannot take one, a direct answer's."""
        if sum(step.by is By.MODEL for step in conversation.turn.steps) >= self.settings.limits.steps:
            return Step(By.DIRECT, gettext(TOO_MANY_STEPS), unanswered=True)
        if self._repeats_an_invalid_call(conversation.turn):
            return Step(By.DIRECT, gettext(STUCK), unanswered=True)
        conversation.emit(Text("", restart=True))
        if self.models and not self.models.available and not _is_the_rules_turn(conversation):
            conversation.turn.note_trouble("model", self.models.outage)
        if not (self.models and self._asks_model(conversation)):
            return await dialogue.step(route)
        try:
            return await self._ask(self.models, conversation, dialogue, route)
        except ModelFailed as failure:
            log.warning("Answering directly: %s", failure)
            conversation.emit(Text("", restart=True))
            return failure.spent.added_to(await dialogue.step(route))

    async def _ask(self, models: Models, conversation: Conversation, dialogue: Dialogue, route: Route) -> Step:
        from bot.dialogue.grounding import Grounding  # its patterns are slow to compile, and need a model

        offer = self._offer(conversation, route)
        prompt = build_prompt(conversation, route, offer, self.settings, dialogue.ahead.reminder)
        grounding = Grounding(conversation, route, self.tools, self.settings, self.rules.shop, dialogue.ahead)
        draft = Draft(conversation.emit, grounding.doubts)
        with closing(Batches(draft.add, conversation.draft_seconds)) as batches:
            step = await models.step(prompt, batches.add, partial(conversation.turn.note_trouble, "model"))
        if step.calls:  # its words are no part of the reply
            return step
        ending = await self._in_the_end(step, grounding, dialogue, route)
        if ending.by is By.MODEL:
            draft.finish(ending.text)
            return ending
        conversation.emit(Text("", restart=True))
        return Spent(step.input_tokens, step.output_tokens).added_to(ending)

    async def _in_the_end(self, step: Step, grounding: "Grounding", dialogue: Dialogue, route: Route) -> Step:
        """A model's answer as it is after the check, or the rules' step where it has left the request undone."""
        if not step.text.strip():
            direct = await dialogue.step(route) if self.rules.shop else None
            if direct and not direct.unanswered:
                return direct
            return replace(step, text=gettext(NOTHING_SAID), unanswered=True)
        words, is_claimed = step.text.removesuffix(CUT).rstrip(), grounding.claims_a_deed(step.text)
        if edit := await dialogue.edits_left_undone(route, is_claimed):
            answers_the_others = dialogue.has_several_requests and not is_claimed
            return joined([saying(await grounding.true_words(words)), edit]) if answers_the_others else edit
        if grounding.shirks(words, is_claimed) and (form := await dialogue.begin_form(route)):
            return form
        checked = await grounding.checked(replace(step, text=words))
        cut = f"\n\n{gettext(CUT)}" if step.text.endswith(CUT) else ""  # code wrote it, so it is never taken out
        return replace(checked, text=(checked.text + cut).strip())

    def _repeats_an_invalid_call(self, turn: Turn) -> bool:
        """A model that was told what is wrong with a call, and has made it again, will go on making it."""
        refused = [
            {
                call.signature
                for call in step.calls
                if call.tool not in self.tools or results[call.id].status is Status.INVALID
            }
            for step, results in turn.rounds()
            if step.by is By.MODEL
        ]
        return any(refused[-1] & earlier for earlier in refused[:-1])

    def _offer(self, conversation: Conversation, route: Route) -> Offer:
        offer = self.rules.router.offer(conversation, route)
        commands = [tool for tool in self.rules.commands.tools if tool.when and tool.when(conversation)]
        return replace(offer, tools=(*offer.tools, *commands))

    def _asks_model(self, conversation: Conversation) -> bool:
        is_ready = bool(self.models and self.models.available and conversation.within_budget)
        return is_ready and not _is_the_rules_turn(conversation)

    def _fetch_ahead(self, conversation: Conversation, route: Route) -> tuple[Call, ...]:
        """The tools that always run first and, for a model, the reads that it would most likely ask for."""
        always = [tool for tool in self.tools.values() if tool.always and conversation.rights.allow(tool)]
        calls = [_first_call(tool, conversation) for tool in always]
        if self._asks_model(conversation):
            likely = route.prefetch
            if self.rules.shop:  # its catalogue answers most questions, so another read must be likelier to pay
                likely = tuple(tool for tool in likely if tool in (route.tool, *route.choices))
            calls += [Call(tool.name) for tool in likely if _may_run_unasked(tool, conversation.turn)]
        return tuple(calls)


def _may_run_unasked(tool: Tool, turn: Turn) -> bool:
    is_a_plain_read = not (tool.write or tool.always or tool.direct) and tool.confirm == "never"
    return is_a_plain_read and tool.public and (turn.private or not tool.confidential)


def _first_call(tool: Tool, conversation: Conversation) -> Call:
    """A tool that always runs gets the message as its one required argument, if it has one."""
    return Call(tool.name, dict.fromkeys(tool.parameters.get("required", ())[:1], conversation.text))


def _is_the_rules_turn(conversation: Conversation) -> bool:
    """Once the rules have taken a step they go on, and they follow up the yes to a card of their own."""
    asked = [turn for turn in conversation.earlier if turn.id == conversation.turn.resumes]
    return any(step.by is By.DIRECT for turn in (*asked, conversation.turn) for step in turn.steps)


def _is_over(turn: Turn) -> bool:
    if not turn.steps:
        return False
    step, results = turn.rounds()[-1]
    is_answered = not step.calls or any(each.final for each in results.values())
    return is_answered or turn.steps[0].by is By.COMMAND or bool(turn.waiting)


def _answers_a_private_question(conversation: Conversation) -> bool:
    last = conversation.earlier[-1] if conversation.earlier else None
    return bool(last and last.private and last.asks and conversation.turn.created - last.answered < FOLLOW_UP_SECONDS)

"""Direct answers: a step of the turn, taken with no model. The transcript is their only state."""

from dataclasses import replace

from bot.dialogue.call import Forms, Job
from bot.dialogue.draft import Draft, begin
from bot.dialogue.follow import follow_up, gives_up, with_referent
from bot.dialogue.present import present
from bot.dialogue.questions import listing
from bot.dialogue.slots import Option
from bot.domain.transcript import By, Status, Step
from bot.routing import Route
from bot.settings import Settings
from bot.tools.commands import Commands
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool

NEEDS_A_MODEL = (
    "I can't answer that one: open chat needs a language model, and none is set up. "
    "To add one, set `OPENAI_API_KEY`, or `[model]` in config.toml."
)
MODEL_IS_AWAY = "I can't answer that one: my language model is unavailable just now. Please try again later."
FETCHED_SO_FAR = "My language model is unavailable just now, but here is what I found:"
A_PERSON = "Say `human` to reach a person."
PLEASANTRIES = {"thanks": "You're welcome!", "goodbye": "Goodbye, and see you soon!"}


class Direct:
    def __init__(self, settings: Settings, tools: dict[str, Tool], commands: Commands) -> None:
        self._persona, self._tools, self._commands = settings.persona, tools, commands
        self._forms = Forms(tools)

    def step(self, conversation: Conversation, route: Route, *, has_model: bool) -> Step:
        step = self._so_far(conversation) or self._answer(conversation, route, has_model)
        if step.unanswered and self._commands.handoff.offered:
            return replace(step, text=f"{step.text}\n\n{A_PERSON}")
        return step

    def _so_far(self, conversation: Conversation) -> Step | None:
        """End a turn in which something was done, or which a model began."""
        made = [(each, tool) for each in conversation.turn.outcomes if (tool := self._tools.get(each.call.tool))]
        if any(
            each.by is By.USER or (tool.write and each.result.status in (Status.OK, Status.UNKNOWN))
            for each, tool in made
        ):
            return Step(By.DIRECT)  # the core writes the receipt
        fetched = {
            each.call.signature: present(each.result, tool, conversation.text, "")[0]
            for each, tool in made
            if each.by is By.MODEL and each.result.status is Status.OK and not tool.when
        }
        return Step(By.DIRECT, "\n\n".join([FETCHED_SO_FAR, *fetched.values()])) if fetched else None

    def _answer(self, conversation: Conversation, route: Route, has_model: bool) -> Step:
        if gives_up(conversation, self._forms):
            return Step(By.DIRECT, "No problem. What else can I do for you?")
        if job := follow_up(conversation, route, self._forms):
            return job.step()
        if tool := route.tool:
            return Job(
                conversation, self._forms, Draft(tool.name), with_referent(conversation, self._forms, tool), begin
            ).step()
        if fact := route.fact:
            if not fact.source:
                return Step(By.DIRECT, fact.text)
            return Step(By.DIRECT, "\n".join(f"> {line}" for line in fact.text.splitlines()), passages=(fact.source,))
        if route.choices:
            return _offer(conversation, route.choices, with_referent(conversation, self._forms, route.choices[0]))
        return self._chat(conversation, route.chat, has_model)

    def _chat(self, conversation: Conversation, kind: str, has_model: bool) -> Step:
        if kind == "greeting" or not (conversation.text.strip() or conversation.turn.incoming.attachments):
            return Step(By.DIRECT, self._persona.greeting)
        if kind in PLEASANTRIES:
            return Step(By.DIRECT, PLEASANTRIES[kind])
        if kind == "identity":
            return Step(By.DIRECT, f"I'm {self._persona.name}, {self._persona.description.rstrip('.')}. I'm a bot.")
        if kind == "help" and (abilities := self._commands.abilities(conversation)):
            return Step(By.DIRECT, f"Ask me in your own words. I can help with:\n{abilities}")
        text = MODEL_IS_AWAY if has_model else NEEDS_A_MODEL
        return Step(By.DIRECT, f"{text}\n\nSay `help` to see what I can do without it.", unanswered=True)


def _offer(conversation: Conversation, tools: tuple[Tool, ...], request: str) -> Step:
    if any(tool.confidential for tool in tools):
        conversation.hide_outside_staff_channel()
    titles = listing([Option(tool.name, tool.title) for tool in tools])
    lead = "Is this what you mean?" if len(tools) == 1 else "Which of these do you mean?"
    extra = {"choices": [tool.name for tool in tools], "request": request}
    return Step(By.DIRECT, f"I'm not sure that I follow. {lead}\n\n{titles}", extra=extra, asks=True)

"""Direct answers: a step of the turn, taken with no model. The transcript is their only state."""

from dataclasses import replace

from bot.dialogue.call import Forms, Job
from bot.dialogue.draft import Draft, begin
from bot.dialogue.follow import follow_up, gives_up, with_referent
from bot.dialogue.present import present
from bot.dialogue.questions import listing
from bot.dialogue.slots import Option
from bot.domain.transcript import By, Said, Status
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

    def step(self, talk: Conversation, route: Route, *, has_model: bool) -> Said:
        said = self._so_far(talk) or self._answer(talk, route, has_model)
        if said.unanswered and self._commands.handoff.offered:
            return replace(said, text=f"{said.text}\n\n{A_PERSON}")
        return said

    def _so_far(self, talk: Conversation) -> Said | None:
        """End a turn in which something was done, or which a model began."""
        made = [(each, tool) for each in talk.turn.outcomes if (tool := self._tools.get(each.call.tool))]
        if any(
            each.by is By.USER or (tool.write and each.result.status in (Status.OK, Status.UNKNOWN))
            for each, tool in made
        ):
            return Said(By.DIRECT)  # the core writes the receipt
        fetched = {
            each.call.signature: present(each.result, tool, talk.text, "")[0]
            for each, tool in made
            if each.by is By.MODEL and each.result.status is Status.OK and not tool.when
        }
        return Said(By.DIRECT, "\n\n".join([FETCHED_SO_FAR, *fetched.values()])) if fetched else None

    def _answer(self, talk: Conversation, route: Route, has_model: bool) -> Said:
        if gives_up(talk, self._forms):
            return Said(By.DIRECT, "No problem. What else can I do for you?")
        if job := follow_up(talk, route, self._forms):
            return job.step()
        if tool := route.tool:
            return Job(talk, self._forms, Draft(tool.name), with_referent(talk, self._forms, tool), begin).step()
        if fact := route.fact:
            if not fact.source:
                return Said(By.DIRECT, fact.text)
            return Said(By.DIRECT, "\n".join(f"> {line}" for line in fact.text.splitlines()), passages=(fact.source,))
        if route.choices:
            return _offer(talk, route.choices, with_referent(talk, self._forms, route.choices[0]))
        return self._chat(talk, route.chat, has_model)

    def _chat(self, talk: Conversation, kind: str, has_model: bool) -> Said:
        if kind == "greeting" or not (talk.text.strip() or talk.turn.incoming.attachments):
            return Said(By.DIRECT, self._persona.greeting)
        if kind in PLEASANTRIES:
            return Said(By.DIRECT, PLEASANTRIES[kind])
        if kind == "identity":
            return Said(By.DIRECT, f"I'm {self._persona.name}, {self._persona.description.rstrip('.')}. I'm a bot.")
        if kind == "help" and (abilities := self._commands.abilities(talk)):
            return Said(By.DIRECT, f"Ask me in your own words. I can help with:\n{abilities}")
        text = MODEL_IS_AWAY if has_model else NEEDS_A_MODEL
        return Said(By.DIRECT, f"{text}\n\nSay `help` to see what I can do without it.", unanswered=True)


def _offer(talk: Conversation, tools: tuple[Tool, ...], request: str) -> Said:
    if any(tool.confidential for tool in tools):
        talk.hide_outside_staff_channel()
    titles = listing([Option(tool.name, tool.title) for tool in tools])
    lead = "Is this what you mean?" if len(tools) == 1 else "Which of these do you mean?"
    extra = {"choices": [tool.name for tool in tools], "request": request}
    return Said(By.DIRECT, f"I'm not sure that I follow. {lead}\n\n{titles}", extra=extra, asks=True)

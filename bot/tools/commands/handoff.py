"""Reaching a person: staff get the question, the bot stays out, and staff's answer reaches the user."""

import re
import time
from dataclasses import dataclass, replace

from bot.domain.incoming import User
from bot.domain.state import DialogueState
from bot.domain.transcript import By, Call, State, Step, Turn
from bot.locale import gettext, marked
from bot.present.markdown import escape
from bot.settings import Settings
from bot.storage.handoffs import STAFF_COPY, Handoff, Missed
from bot.tools.commands.command import Command
from bot.tools.commands.handoff_inbox import Act, Announce, Inbox, to_staff
from bot.tools.conversation import Conversation
from bot.tools.tool import Output, Request, Tool, object_schema

CONTEXT_TURNS = 5
CONTEXT_CHARACTERS = 600
ASK = marked("Share this conversation with the staff, so that a person can answer")
BACK_TO_THE_BOT = marked("Say `reset` to talk to me again.")
NO_SUCH_NUMBER = marked("No open hand-off has that number.")
PERSON = r"(?:an? |the |your )?(?:real |live )?(?:human|person|agent|staff(?: member)?|someone|somebody|representative)"
WANTING = r"(?:can|could|may) i |i(?: want| need| would like|'d like) to |let me "
WISH = rf"human|(?:{WANTING})?(?:talk|speak|chat) (?:to|with) {PERSON}|(?:get me|i want|i need) {PERSON}"
NO_PHRASING = "(?!)"  # matches nothing


@dataclass(frozen=True)
class HandoffCommands:
    settings: Settings
    announce: Announce

    @property
    def offered(self) -> bool:
        return self.settings.web.inbox or any(each.staff_channel for each in self.settings.platforms.values())

    @property
    def commands(self) -> list[Command]:
        human = Command("human", ASK, self._open, WISH, "question", confirm="in private")
        for_staff = [
            Command("take", "Take a hand-off", self._take, r"take (#?\d+)", "number"),
            Command("reply", "Answer a hand-off", self._reply, r"reply (#?\d+\s.+)", "answer"),
            Command("release", "End a hand-off", self._release, r"release (#?\d+)", "number"),
        ]
        relay = Command("relay", "Pass a message to the staff", self._relay, NO_PHRASING, listed=False)
        return [human, *(replace(each, listed=False, staff_only=True) for each in for_staff), relay]

    @property
    def tool(self) -> Tool:
        async def run(request: Request) -> Output:
            return Output(final=await self._open(request.conversation, ""))

        description = "Pass the conversation to the staff, when the user wants a person or you cannot help."
        return Tool(
            "ask_a_person",
            description,
            object_schema(),
            run,
            ASK,
            public=True,
            confirm="always",
            when=lambda conversation: True,
        )

    async def step(self, conversation: Conversation) -> Step | None:
        """For a message that is no command: relay it to staff, or from staff who wrote under a hand-off's post."""
        if number := await _written_under(conversation):
            word = conversation.text.strip().lower().removeprefix("/")
            if word in ("take", "release"):
                return Step(By.COMMAND, calls=(Call(f"/{word}", {"number": number}),))
            return Step(By.COMMAND, calls=(Call("/reply", {"answer": f"{number} {conversation.text}"}),))
        return Step(By.COMMAND, calls=(Call("/relay"),)) if conversation.handed_off else None

    async def _open(self, conversation: Conversation, question: str) -> str:
        turn, inbox = conversation.turn, self._inbox(conversation)
        earlier = await inbox.handoffs.covering(turn.incoming)
        if earlier and earlier.held and earlier.asked != turn.id:  # if it is this turn's, the turn is being run again
            if question:
                await self._relay(conversation, question)
            already = gettext("The staff have this conversation already.")
            return _sentences(already, inbox.when_staff_are_back(), gettext(BACK_TO_THE_BOT))

        handoff = _handoff_for(turn, earlier, inbox.seconds)
        await inbox.handoffs.put(handoff)
        await inbox.tell_staff(turn.incoming, lambda: self._introduction(conversation, handoff.number))
        post = await inbox.delivery_of(handoff.post)
        if post is State.UNDELIVERABLE:
            await inbox.handoffs.miss(handoff, Missed.POST_REFUSED)
            return inbox.apology(Missed.POST_REFUSED)
        conversation.state = DialogueState()  # or a card that waits would take a yes that is meant for staff
        if away := inbox.when_staff_are_back():
            await inbox.handoffs.miss(handoff, Missed.OUT_OF_HOURS)
        if post is State.DELIVERED:
            told = gettext("I've passed this to the staff, and their answer will come here.")
        else:
            told = gettext("I've saved this for the staff, and am trying to reach them. Their answer will come here.")
        return _sentences(told, away, gettext(BACK_TO_THE_BOT))

    async def _relay(self, conversation: Conversation, _: str) -> str:
        turn, inbox = conversation.turn, self._inbox(conversation)
        if not (handoff := await inbox.handoffs.covering(turn.incoming)):
            return gettext("No hand-off is open.")
        await inbox.handoffs.start_waiting(handoff, turn.created)
        said = {"number": handoff.number, "name": _name(conversation.user), "text": escape(conversation.text)}
        await inbox.tell_staff(turn.incoming, lambda: gettext("**Hand-off {number}**, {name}: {text}", **said))
        away = "" if handoff.taken_by else inbox.when_staff_are_back()  # whoever has taken it may be working late
        return away if away and await inbox.handoffs.miss(handoff, Missed.OUT_OF_HOURS) else ""

    async def _take(self, conversation: Conversation, number: str) -> str:
        if not (handoff := await _numbered(conversation, number)):
            return gettext(NO_SUCH_NUMBER)
        await self._inbox(conversation).take(handoff, _act(conversation))
        return gettext("Hand-off {number} is yours.", number=handoff.number)

    async def _reply(self, conversation: Conversation, words: str) -> str:
        number, *answer = words.split(maxsplit=1) or [""]
        if not answer or not (handoff := await _numbered(conversation, number)):
            return _sentences(gettext(NO_SUCH_NUMBER), gettext("Say `reply NUMBER your answer`."))
        if await self._inbox(conversation).reply(handoff, _act(conversation), answer[0]):
            return gettext("Sent.")
        return gettext("That could not be delivered, so the customer is still waiting.")

    async def _release(self, conversation: Conversation, number: str) -> str:
        if not (handoff := await _numbered(conversation, number)):
            return gettext(NO_SUCH_NUMBER)
        await self._inbox(conversation).release(handoff, _act(conversation))
        return gettext("Hand-off {number} is released.", number=handoff.number)

    def _inbox(self, conversation: Conversation) -> Inbox:
        return Inbox(self.settings, conversation.journal, self.announce)

    def _introduction(self, conversation: Conversation, number: int) -> str:
        turn, name = conversation.turn, _name(conversation.user)
        heading = gettext("**Hand-off {number}**: {name} would like a person.", number=number, name=name)
        shared = conversation.history[-CONTEXT_TURNS:] + ([] if turn.resumes else [turn])
        how = gettext(
            "Reply to this message, or say `reply {number} …`. Say `release {number}` when you are done.", number=number
        )
        return "\n".join([heading, "", *(line for each in shared for line in self._lines(each)), "", how])

    def _lines(self, turn: Turn) -> list[str]:
        said = [
            (_name(turn.incoming.user), turn.incoming.text),
            (self.settings.persona.name, turn.reply.told if turn.reply else ""),
        ]
        return [f"> **{who}:** {escape(' '.join(text.split())[:CONTEXT_CHARACTERS])}" for who, text in said if text]


def _handoff_for(turn: Turn, earlier: Handoff | None, seconds: float) -> Handoff:
    """Someone who asks again keeps their number, and their place in the queue."""
    incoming = turn.incoming
    handoff = Handoff(
        user_id=incoming.user.id,
        conversation=earlier.conversation if earlier else incoming.conversation,
        number=turn.id,
        asked=turn.id,
        post=STAFF_COPY + incoming.key,
        private=turn.private,
        expires=time.time() + seconds,
        waiting=turn.created,
    )
    return replace(handoff, number=earlier.number, waiting=earlier.waiting) if earlier and earlier.waiting else handoff


async def _written_under(conversation: Conversation) -> str:
    """The number of the hand-off whose post this message answers, even if that has ended."""
    incoming, handoffs = conversation.turn.incoming, conversation.storage.handoffs
    if not (conversation.rights.in_staff_channel and incoming.replies_to):
        return ""
    key = await handoffs.shown_by_post(to_staff(incoming.place).conversation, incoming.replies_to)
    if not (key and (shown := await conversation.journal.find(key=key))):
        return ""
    handoff = await handoffs.covering(shown.incoming)
    return str(handoff.number if handoff else shown.id)


async def _numbered(conversation: Conversation, number: str) -> Handoff | None:
    digits = re.fullmatch(r"#?([0-9]{1,15})", number)
    return await conversation.storage.handoffs.numbered(int(digits[1])) if digits else None


def _act(conversation: Conversation) -> Act:
    incoming = conversation.turn.incoming
    return Act(incoming.user.name or "Staff", incoming.key, incoming.place)


def _sentences(*said: str) -> str:
    return " ".join(filter(None, said))


def _name(user: User) -> str:
    return escape(user.name or user.id)

"""Reaching a person: staff get the question, the bot stays out, and staff's answer reaches the user."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from bot.domain.events import Reply
from bot.domain.incoming import Incoming, Place, User
from bot.domain.transcript import By, Call, Step, Turn
from bot.present.markdown import escape
from bot.settings import Settings
from bot.storage.handoffs import STAFF_COPY
from bot.tools.commands.command import Command
from bot.tools.conversation import Conversation
from bot.tools.tool import Output, Request, Tool, object_schema

Announce = Callable[[Incoming, Reply], Awaitable[None]]

CONTEXT_TURNS = 5
CONTEXT_CHARACTERS = 600
ASK = "Share this conversation with the staff, so that a person can answer"
PERSON = r"(?:an? |the |your )?(?:real |live )?(?:human|person|agent|staff(?: member)?|someone|somebody|representative)"


@dataclass(frozen=True)
class HandoffCommands:
    settings: Settings
    announce: Announce

    @property
    def offered(self) -> bool:
        return any(platform.staff_channel for platform in self.settings.platforms.values())

    @property
    def commands(self) -> list[Command]:
        wanting = r"(?:can|could|may) i |i(?: want| need| would like|'d like) to |let me "
        wish = rf"(?:{wanting})?(?:talk|speak|chat) (?:to|with) {PERSON}"
        return [
            Command(
                "human",
                ASK,
                self._open,
                rf"human|{wish}|(?:get me|i want|i need) {PERSON}",
                "question",
                confirm="in private",
            ),
            Command(
                "reply", "Answer a hand-off", self._reply, r"reply (#?\d+\s.+)", "answer", listed=False, staff_only=True
            ),
            Command(
                "release", "End a hand-off", self._release, r"release (#?\d+)", "number", listed=False, staff_only=True
            ),
            Command("relay", "Pass a message to the staff", self._relay, "(?!)", listed=False),
        ]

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
        if conversation.handed_off:
            return Step(By.COMMAND, calls=(Call("/relay"),))
        if conversation.rights.in_staff_channel and (reference := conversation.turn.incoming.replies_to):
            for handoff in await conversation.storage.handoffs.all():
                post = await conversation.journal.find(key=handoff.post)
                if post and reference in post.posted.values():
                    number = str(handoff.number)
                    release = conversation.text.strip().lower().removeprefix("/") == "release"
                    call = (
                        Call("/release", {"number": number})
                        if release
                        else Call("/reply", {"answer": f"{number} {conversation.text}"})
                    )
                    return Step(By.COMMAND, calls=(call,))
        return None

    async def _open(self, conversation: Conversation, question: str) -> str:
        if conversation.handed_off:
            return "The staff have this conversation already. Say `reset` to talk to me again."
        turn = conversation.turn
        context = [line for earlier in conversation.history[-CONTEXT_TURNS:] for line in self._lines(earlier)]
        asked = [] if turn.resumes else self._lines(turn)
        how = f"Reply to this message, or say `reply {turn.id} …`. Say `release {turn.id}` when you are done."
        heading = f"**Hand-off {turn.id}**: {_name(conversation.user)} would like a person."
        await self._keep(conversation, turn)
        await self._tell_staff(conversation, "\n".join([heading, "", *context, *asked, "", how]))
        return "I've passed this to the staff, and their answer will come here. Say `reset` to talk to me again."

    async def _relay(self, conversation: Conversation, _: str) -> str:
        handoff = await conversation.storage.handoffs.find(
            conversation.user.id, conversation.turn.incoming.conversation
        )
        if not handoff:
            return "No hand-off is open."
        await self._tell_staff(
            conversation, f"**Hand-off {handoff.number}**, {_name(conversation.user)}: {escape(conversation.text)}"
        )
        return ""

    async def _reply(self, conversation: Conversation, words: str) -> str:
        number, *answer = words.split(maxsplit=1) or [""]
        if not answer or not (opened := await self._find(conversation, number)):
            return "No open hand-off has that number. Say `reply NUMBER your answer`."
        await self._keep(conversation, opened)
        await self._tell_user(
            conversation, opened, f"**{escape(conversation.user.name or 'Staff')}** (staff): {answer[0]}"
        )
        return "Sent."

    async def _release(self, conversation: Conversation, number: str) -> str:
        if not (opened := await self._find(conversation, number)):
            return "No open hand-off has that number."
        await self._tell_user(conversation, opened, f"The staff have handed you back to {self.settings.persona.name}.")
        await conversation.storage.handoffs.end(opened.incoming.user.id, opened.incoming.conversation)
        return f"Hand-off {opened.id} is released."

    async def _find(self, conversation: Conversation, number: str) -> Turn | None:
        numbers = {str(handoff.number) for handoff in await conversation.storage.handoffs.all()}
        return await conversation.journal.find(id=int(number.lstrip("#"))) if number.lstrip("#") in numbers else None

    async def _keep(self, conversation: Conversation, opened: Turn) -> None:
        await conversation.storage.handoffs.keep_open(opened, self.settings.limits.handoff_minutes * 60)

    async def _tell_staff(self, conversation: Conversation, text: str) -> None:
        incoming = conversation.turn.incoming
        channels = {name: each.staff_channel for name, each in self.settings.platforms.items() if each.staff_channel}
        platform = incoming.place.platform if incoming.place.platform in channels else next(iter(channels))
        to = Incoming(STAFF_COPY + incoming.key, User(f"{platform}:staff"), Place(platform, channels[platform]))
        await self.announce(to, Reply(text))

    async def _tell_user(self, conversation: Conversation, opened: Turn, text: str) -> None:
        to = replace(
            opened.incoming,
            key=f"from staff: {conversation.turn.incoming.key}",
            text="",
            press="",
            quote="",
            attachments=(),
        )
        await self.announce(to, Reply(text, private=opened.private))

    def _lines(self, turn: Turn) -> list[str]:
        said = [
            (_name(turn.incoming.user), turn.incoming.text),
            (self.settings.persona.name, turn.reply.told if turn.reply else ""),
        ]
        return [f"> **{who}:** {escape(' '.join(text.split())[:CONTEXT_CHARACTERS])}" for who, text in said if text]


def _name(user: User) -> str:
    return escape(user.name or user.id)

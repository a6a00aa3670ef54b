"""Reaching a person: staff get the question, the bot stays out, and staff's answer reaches the user."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from bot.domain.events import Reply
from bot.domain.incoming import Incoming, Place, User
from bot.domain.transcript import By, Call, Said, Turn
from bot.present.markdown import escape
from bot.settings import Settings
from bot.storage.personal import STAFF_COPY
from bot.tools.commands.command import Command
from bot.tools.conversation import Conversation
from bot.tools.tool import Output, Request, Tool, object_schema

Announce = Callable[[Incoming, Reply], Awaitable[None]]

CONTEXT_TURNS = 5
CONTEXT_CHARACTERS = 600
ASK = "Share this conversation with the staff, so that a person can answer"
PERSON = r"(?:an? |the |your )?(?:real |live )?(?:human|person|agent|staff(?: member)?|someone|somebody|representative)"


@dataclass(frozen=True)
class Handoff:
    """A hand-off is a belonging of the user's, named for its conversation and numbered by the turn that opened it."""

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
            return Output(final=await self._open(request.talk, ""))

        description = "Pass the conversation to the staff, when the user wants a person or you cannot help."
        return Tool(
            "ask_a_person",
            description,
            object_schema(),
            run,
            ASK,
            public=True,
            confirm="always",
            when=lambda talk: True,
        )

    async def step(self, talk: Conversation) -> Said | None:
        """For a message that is no command: relay it to staff, or from staff who wrote under a hand-off's post."""
        if talk.handed_off:
            return Said(By.COMMAND, calls=(Call("/relay"),))
        if talk.rights.in_staff_channel and (reference := talk.turn.incoming.replies_to):
            for kept in await talk.belongings.find("handoff"):
                post = await talk.journal.find(key=kept.value["post"])
                if post and reference in post.posted.values():
                    number = str(kept.value["number"])
                    release = talk.text.strip().lower().removeprefix("/") == "release"
                    call = (
                        Call("/release", {"number": number})
                        if release
                        else Call("/reply", {"answer": f"{number} {talk.text}"})
                    )
                    return Said(By.COMMAND, calls=(call,))
        return None

    async def _open(self, talk: Conversation, question: str) -> str:
        if talk.handed_off:
            return "The staff have this conversation already. Say `reset` to talk to me again."
        turn = talk.turn
        context = [line for earlier in talk.history[-CONTEXT_TURNS:] for line in self._lines(earlier)]
        asked = [] if turn.resumes else self._lines(turn)
        how = f"Reply to this message, or say `reply {turn.id} …`. Say `release {turn.id}` when you are done."
        heading = f"**Hand-off {turn.id}**: {_name(talk.user)} would like a person."
        await self._keep(talk, turn)
        await self._tell_staff(talk, "\n".join([heading, "", *context, *asked, "", how]))
        return "I've passed this to the staff, and their answer will come here. Say `reset` to talk to me again."

    async def _relay(self, talk: Conversation, _: str) -> str:
        if not (kept := await talk.belongings.get(talk.user.id, "handoff", talk.turn.incoming.conversation)):
            return "No hand-off is open."
        await self._tell_staff(talk, f"**Hand-off {kept['number']}**, {_name(talk.user)}: {escape(talk.text)}")
        return ""

    async def _reply(self, talk: Conversation, words: str) -> str:
        number, *answer = words.split(maxsplit=1) or [""]
        if not answer or not (opened := await self._find(talk, number)):
            return "No open hand-off has that number. Say `reply NUMBER your answer`."
        await self._keep(talk, opened)
        await self._tell_user(talk, opened, f"**{escape(talk.user.name or 'Staff')}** (staff): {answer[0]}")
        return "Sent."

    async def _release(self, talk: Conversation, number: str) -> str:
        if not (opened := await self._find(talk, number)):
            return "No open hand-off has that number."
        await self._tell_user(talk, opened, f"The staff have handed you back to {self.settings.persona.name}.")
        await talk.belongings.take(opened.incoming.user.id, "handoff", opened.incoming.conversation)
        return f"Hand-off {opened.id} is released."

    async def _find(self, talk: Conversation, number: str) -> Turn | None:
        numbers = {str(kept.value["number"]) for kept in await talk.belongings.find("handoff")}
        return await talk.journal.find(id=int(number.lstrip("#"))) if number.lstrip("#") in numbers else None

    async def _keep(self, talk: Conversation, opened: Turn) -> None:
        """Start the time-out, or start it again."""
        incoming, seconds = opened.incoming, self.settings.limits.handoff_minutes * 60
        value = {"number": opened.id, "post": STAFF_COPY + incoming.key}
        await talk.belongings.put(incoming.user.id, "handoff", incoming.conversation, value, seconds=seconds)

    async def _tell_staff(self, talk: Conversation, text: str) -> None:
        incoming = talk.turn.incoming
        channels = {name: each.staff_channel for name, each in self.settings.platforms.items() if each.staff_channel}
        platform = incoming.place.platform if incoming.place.platform in channels else next(iter(channels))
        to = Incoming(STAFF_COPY + incoming.key, User(f"{platform}:staff"), Place(platform, channels[platform]))
        await self.announce(to, Reply(text))

    async def _tell_user(self, talk: Conversation, opened: Turn, text: str) -> None:
        to = replace(
            opened.incoming, key=f"from staff: {talk.turn.incoming.key}", text="", press="", quote="", attachments=()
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

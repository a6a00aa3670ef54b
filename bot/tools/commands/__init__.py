"""The commands. Each is defined once, here, for slash commands and typed text alike."""

from bot.domain.events import ERASED
from bot.domain.parts import Panel
from bot.domain.presses import ON_THE_PANEL, Verb
from bot.domain.state import Cart
from bot.domain.transcript import By, Call, Step
from bot.locale import gettext, marked, translated
from bot.present.markdown import escape
from bot.settings import Settings
from bot.tools.apis import Apis
from bot.tools.commands import memory, watches
from bot.tools.commands.command import Command
from bot.tools.commands.handoff import HandoffCommands
from bot.tools.commands.handoff_inbox import Announce
from bot.tools.commands.language import language_command
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool

TOOLS_IN_HELP = 20
LINK = r"link(?: my account)?|link ((?=\D*\d)[\w-]+)"  # a code has a digit, and "link please" has none
# Help lists these as commands, but the dialogue reads them like any message.
IN_A_SHOP = {"cart": marked("Show your cart"), "checkout": marked("Check out")}
NO_STAFF = marked("Sorry, I have no way to reach a person from here.")


class Commands:
    def __init__(self, settings: Settings, catalogue: list[Tool], apis: Apis, announce: Announce) -> None:
        self._catalogue, self._accounts = catalogue, apis.accounts
        self.handoff = HandoffCommands(settings, announce)
        self._has_a_shop = settings.store is not None
        ways_in = Panel(tuple(verb for verb in ON_THE_PANEL if verb is not Verb.HUMAN or self.handoff.offered))
        panel = Command(
            "panel", marked("Post the shop's panel"), _panel, "panel", listed=False, staff_only=True, parts=(ways_in,)
        )
        no_staff = Command("human", marked("Ask for a person"), _no_staff, "human", listed=False)
        self._commands = [
            Command("help", marked("Show what I can do"), self._help, "help|commands"),
            Command("reset", marked("Start this conversation afresh"), _reset, "reset|start over|new conversation"),
            Command("export", marked("Get all that is stored about you, as a file"), _export, "export(?: my data)?"),
            *memory.COMMANDS,
            language_command(settings.persona.language),
            Command(
                "forget",
                marked("Erase all that is stored about you"),
                self._forget,
                "forget(?: me| everything(?: about me)?)?|(?:delete|erase) (?:all )?my data",
                confirm="always",
            ),
            Command("link", marked("Link your account"), apis.accounts.link, LINK, "name"),
            Command("unlink", marked("Unlink your account"), apis.accounts.unlink, "unlink(?: my account)?", "name"),
            *(self.handoff.commands if self.handoff.offered else [no_staff]),
            *([panel, watches.LIST, watches.STOP] if self._has_a_shop else []),
        ]
        self.tools = [command.tool() for command in self._commands] + [memory.RECALL]
        self.tools += [self.handoff.tool] if self.handoff.offered else []
        self.tools += [watches.TOOL] if self._has_a_shop else []

    @property
    def listed(self) -> list[Command]:
        """What a platform offers as slash commands, besides `ask`, whose words it passes on as a plain message."""
        return [command for command in self._commands if command.listed]

    async def step(self, conversation: Conversation) -> Step | None:
        """The step that a command takes in place of the model's, if the message is one."""
        text = conversation.text.strip()
        for command in self._commands:
            if (words := command.words_in(text)) is not None and (conversation.rights.staff or not command.staff_only):
                arguments = {command.argument: words} if words and command.argument else {}
                parts = await watches.stop_buttons(conversation) if command is watches.LIST else command.parts
                return Step(By.COMMAND, calls=(Call(f"/{command.name}", arguments),), parts=parts)
        if code := await self._accounts.code_in(conversation):
            return Step(By.COMMAND, calls=(Call("/link", {"name": code}),))
        return await self.handoff.step(conversation)

    def abilities(self, conversation: Conversation) -> str:
        """What this user can ask for, as a Markdown list."""
        usable = [
            tool for tool in self._catalogue if conversation.rights.allow(tool) and not (tool.always or tool.when)
        ]
        if any(not tool.public for tool in usable):
            conversation.hide_outside_staff_channel()
        titles = list(dict.fromkeys(escape(translated(tool.title)) for tool in usable))
        more = [gettext("and {rest} more", rest=len(titles) - TOOLS_IN_HELP)] if len(titles) > TOOLS_IN_HELP else []
        return "\n".join(f"- {title}" for title in titles[:TOOLS_IN_HELP] + more)

    async def _forget(self, conversation: Conversation, _: str) -> str:
        await self._accounts.give_up(conversation, self._accounts.providers)
        return gettext(ERASED)

    async def _help(self, conversation: Conversation, _: str) -> str:
        described = (IN_A_SHOP if self._has_a_shop else {}) | {each.name: each.description for each in self.listed}
        commands = "\n".join(f"- `{name}`: {translated(description)}" for name, description in described.items())
        abilities = self.abilities(conversation)
        lead = abilities and gettext("Ask me in your own words. I can help with:") + f"\n{abilities}\n\n"
        return lead + gettext("Commands:") + f"\n{commands}"


async def _reset(conversation: Conversation, _: str) -> str:
    await conversation.journal.archive(conversation.turn)
    await conversation.storage.handoffs.leave(conversation.turn.incoming)
    had_a_cart, conversation.cart = bool(conversation.cart.lines), Cart()
    if had_a_cart:
        return gettext("Done. We're starting afresh, with an empty cart.")
    return gettext("Done. We're starting afresh.")


async def _export(conversation: Conversation, _: str) -> str:
    conversation.hide()
    return gettext("Here is all that I have stored about you.")


async def _panel(conversation: Conversation, _: str) -> str:
    return gettext("Welcome to the shop! Whatever you open here, only you will see.")


async def _no_staff(conversation: Conversation, _: str) -> str:
    return gettext(NO_STAFF)

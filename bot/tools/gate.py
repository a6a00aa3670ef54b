"""The one place that every tool call passes, whoever made it."""

import asyncio
import logging
import time
from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256

from bot.domain.events import ToolProgress
from bot.domain.transcript import By, Call, Result, Sending, Status, Step
from bot.locale import gettext, marked, translated
from bot.locale.stores import reason
from bot.present.layout import lay_out
from bot.settings import Settings
from bot.settings.logs import redact
from bot.storage.database import StorageError
from bot.tools.arguments import converted, fault_in
from bot.tools.conversation import Conversation
from bot.tools.privacy import may_leak
from bot.tools.shrink import shrink
from bot.tools.tool import CallError, NeedsInput, OutcomeUnknown, Refusal, Request, Skipped, Tool, ToolError

log = logging.getLogger(__name__)

BY_HAND = "call"  # the platform of `scoopsie call`
CALLS_A_STEP = 16
SENDS = 3  # of a write whose outcome is unknown, where the service honours its key
ERROR_CHARACTERS = 1_000
PREFETCH_SECONDS = 1.5
PREFETCH_CHARACTERS = 6_000  # shared by a turn's prefetched reads
MAY_HAVE_GONE_THROUGH = marked(
    "The store did not answer, so this may have gone through. Please check before trying again."
)
PLEASE_CHECK = marked("This may have gone through. Please check before trying again.")
NOT_STORED = marked("I could not store the answer.")
TOO_SLOW = marked("It took too long to answer. Please try again.")
DID_NOT_WORK = marked("That did not work. Please try again later.")


class Gate:
    def __init__(self, tools: Mapping[str, Tool], settings: Settings) -> None:
        self._tools, self._limits, self._secrets = tools, settings.limits, settings.secrets

    async def run(self, conversation: Conversation) -> None:
        """Give each open call its result: the reads all at once, then the writes in order."""
        calls = conversation.turn.open_calls
        conversation.turn.entries += [
            Result(call.id, Status.FAILED, note="Too many calls.") for call in calls[CALLS_A_STEP:]
        ]
        calls = calls[:CALLS_A_STEP]
        writes = [call for call in calls if (tool := self._tools.get(call.tool)) and tool.write]
        conversation.turn.entries += await asyncio.gather(
            *(self._pass(conversation, call) for call in calls if call not in writes)
        )
        for call in writes:
            result = await self._pass(conversation, call)
            conversation.turn.entries.append(result)
            if result.status is not Status.WAITING:
                await conversation.save()

    async def read(self, conversation: Conversation, *calls: Call) -> list[Result]:
        """Make reads for a direct answer, as a step of their own."""
        conversation.turn.entries.append(Step(By.DIRECT, calls=calls))
        await self.run(conversation)
        results = conversation.turn.rounds()[-1][1]
        return [results[call.id] for call in calls]

    async def _pass(self, conversation: Conversation, call: Call) -> Result:
        by = conversation.turn.steps[-1].by
        tool = self._tools.get(call.tool)
        if (
            tool is None
            or not conversation.rights.allow(tool)
            or (by is By.MODEL and tool.when and not tool.when(conversation))
        ):
            return Result(call.id, Status.FAILED, note=f"There is no tool {call.tool[:64]} that you may use.")
        if tool.confidential:
            conversation.hide_outside_staff_channel()
        call = self.as_sent(call)
        if fault := call.error or fault_in(call.arguments, tool):
            return Result(call.id, Status.INVALID, note=fault)
        if tool.write and self._is_repeat(conversation, call):
            return Result(call.id, Status.FAILED, note="This turn has made that call already; it was not repeated.")
        if by is not By.USER and _needs_confirmation(conversation, tool, call, by):
            return Result(call.id, Status.WAITING, note="awaiting confirmation")

        progress = ToolProgress(call.id, tool.name, translated(tool.title), call.arguments)
        conversation.emit(progress)
        started = time.monotonic()
        result = await (
            self._write(conversation, tool, call) if tool.write else self._call(conversation, tool, call, by)
        )
        conversation.emit(replace(progress, status=result.status, result=result.text))
        # Where private data came from, so that `may_leak` can tell when it might be sent anywhere else.
        home = (tool.origin or "here") if tool.confidential and result.data not in (None, [], {}) else ""
        return replace(result, home=home, ms=round((time.monotonic() - started) * 1000))

    def as_sent(self, call: Call) -> Call:
        """A call without its nulls, and without the arguments that code fills."""
        filled = tool.filled if (tool := self._tools.get(call.tool)) else frozenset()
        kept = {name: value for name, value in call.arguments.items() if value is not None and name not in filled}
        return replace(call, arguments=converted(kept, tool) if tool else kept)

    def takes(self, call: Call) -> bool:
        """Whether a stored call still fits its tool, which an upgrade or a new document may have changed."""
        tool = self._tools.get(call.tool)
        return tool is not None and not fault_in(self.as_sent(call).arguments, tool)

    def _is_repeat(self, conversation: Conversation, call: Call) -> bool:
        return any(
            earlier.result.status in (Status.OK, Status.UNKNOWN, Status.WAITING)
            and self.as_sent(earlier.call).signature == call.signature
            for earlier in conversation.turn.outcomes
        )

    async def _write(self, conversation: Conversation, tool: Tool, call: Call) -> Result:
        turn = conversation.turn
        result = Result(call.id, Status.UNKNOWN, note=gettext(MAY_HAVE_GONE_THROUGH))
        if turn.entries[-1] != Sending(call.id):
            turn.entries.append(Sending(call.id))
            await conversation.save(None if tool.public else (tool.label, call))
            result = await self._call(conversation, tool, call, By.USER)
        for _ in range(SENDS - 1 if tool.idempotent else 0):
            if result.status is not Status.UNKNOWN:
                break
            again = await self._call(conversation, tool, call, By.USER)
            # A failure now says nothing of the earlier send.
            result = again if again.status is Status.OK else result
        return result

    async def _call(self, conversation: Conversation, tool: Tool, call: Call, by: By) -> Result:
        prefetch = by is By.ROUTER and not tool.always
        key = sha256(f"{conversation.turn.incoming.key} {call.signature}".encode()).hexdigest()[:32]
        try:
            async with asyncio.timeout(PREFETCH_SECONDS if prefetch else tool.timeout or self._limits.tool_seconds):
                output = await tool.run(
                    Request(call.arguments, conversation, key, prefetch, conversation.turn.route[:1] == (tool.name,))
                )
        except StorageError:
            if not tool.write:
                raise  # the turn is run again
            return Result(call.id, Status.UNKNOWN, note=f"{gettext(NOT_STORED)} {gettext(PLEASE_CHECK)}")
        except Exception as error:
            result = self._failure(tool, call, error)
            if result.detail and conversation.turn.incoming.place.platform != BY_HAND:  # which shows it itself
                # Another exception's text may quote the user, and logs hold no message text.
                cause = result.detail if isinstance(error, CallError) else type(error).__name__
                log.log(logging.INFO if prefetch else logging.WARNING, "%s failed: %s", tool.label, cause)
            return result
        share = PREFETCH_CHARACTERS // len(conversation.turn.steps[-1].calls)
        room = share if prefetch else self._limits.result_characters
        output = await shrink(output, question=conversation.question, characters=room, secrets=self._secrets)
        final = output.final or (lay_out(output.data, output.note) if tool.direct and by is not By.ROUTER else "")
        return Result(call.id, Status.OK, output.data, output.note, final, partial=output.partial)

    def _failure(self, tool: Tool, call: Call, error: Exception) -> Result:
        """Its note is for the user and the model, and its detail for the operator."""
        if isinstance(error, ToolError):
            status = {NeedsInput: Status.INVALID, Skipped: Status.SKIPPED}.get(type(error), Status.FAILED)
            note, detail = reason(error.note), error.detail
        elif isinstance(error, OutcomeUnknown):
            status = Status.UNKNOWN if tool.write else Status.FAILED
            note = f"{reason(error.note)} {gettext(PLEASE_CHECK)}" if tool.write else reason(error.note)
            detail = error.detail or str(error)
        else:
            status = Status.UNKNOWN if tool.write else Status.FAILED
            read_note = TOO_SLOW if isinstance(error, TimeoutError) else DID_NOT_WORK
            note = gettext(MAY_HAVE_GONE_THROUGH if tool.write else read_note)
            detail = f"{type(error).__name__}: {error}"
        return Result(
            call.id, status, note=self._brief(note), detail=self._brief(detail), refused=isinstance(error, Refusal)
        )

    def _brief(self, error: str) -> str:
        return redact(error, self._secrets)[:ERROR_CHARACTERS].encode(errors="replace").decode()


def _needs_confirmation(conversation: Conversation, tool: Tool, call: Call, by: By) -> bool:
    if tool.confirm == "always" or (tool.confirm == "in private" and conversation.turn.private):
        return True
    return by is By.MODEL and may_leak(conversation, tool, call)

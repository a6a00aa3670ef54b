"""What the model and the user are told of a service's reply, the same for every kind of tool."""

from dataclasses import replace
from typing import Any

from bot.domain.transcript import compact
from bot.locale import marked
from bot.tools.shrink import off_the_loop
from bot.tools.tool import OutcomeUnknown, Output, Refusal, Request, Tool, ToolError
from store_api.errors import RequestError
from store_api.minor_units import with_named_units, with_stated_units
from store_api.reasons import reason_in, with_plain_errors
from store_api.verdict import Asked, Verdict, is_only_an_error, unclear, verdict_on

REFUSED = marked("That was refused, with no reason that I can pass on.")
OUT_OF_ORDER = marked("The store can't answer just now. Please try again later.")
NO_RECORD = marked("The store has no record of that.")


def failure_of(error: RequestError, *, with_reason: bool = True) -> ToolError:
    """The store's own reason if it gave one that is fit to show, and otherwise a plain sentence."""
    if not error.status:  # our own words
        return ToolError(error.brief, error.detail)
    if not error.is_refusal:
        return ToolError(OUT_OF_ORDER, str(error))
    plain = NO_RECORD if error.status in (404, 410) else marked("The store refused it.")
    return Refusal((with_reason and error.reason) or plain, str(error))


def judged(tool: Tool) -> Tool:
    """A module's or an MCP server's tool, with its result read as an API's reply is."""

    async def run(request: Request) -> Output:
        output = await tool.run(request)
        return replace(output, data=await off_the_loop(lambda data: _checked(data, tool, request), output.data))

    return replace(tool, run=run)


def _checked(data: Any, tool: Tool, request: Request) -> Any:
    if tool.write:
        # Such a tool has its own way to fail, so words that tell nothing either way leave it done.
        verdict = verdict_on(data, Asked(tool.name, request.arguments), words_must_confirm=False)
    else:
        verdict = Verdict.REFUSED if is_only_an_error(data) else Verdict.DONE
    if verdict is Verdict.REFUSED:
        raise Refusal(reason_in(data) or REFUSED, compact(data))
    if verdict is Verdict.UNCLEAR:
        raise OutcomeUnknown(unclear(reason_in(data)), compact(data))
    return with_named_units(with_stated_units(with_plain_errors(data)))

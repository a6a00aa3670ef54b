"""Answer one call: fetch its pages, check the owner, keep the listed fields, then run the model's selection."""

import time
from dataclasses import dataclass, replace
from typing import Any

from bot.locale import gettext, marked
from bot.settings.apis import Owner
from bot.tools.apis.connected import ConnectedApi, NotLinked
from bot.tools.apis.fields import items_in, only, tree_of, with_items
from bot.tools.apis.owner import NOT_FOUND, NotTheirs, owned, proving
from bot.tools.apis.pages import Pager, total_of
from bot.tools.apis.policy import Policy, ids_for
from bot.tools.apis.where import records_where
from bot.tools.replies import failure_of
from bot.tools.shrink import off_the_loop
from bot.tools.tool import OutcomeUnknown, Output, Request, Skipped, ToolError
from store_api.errors import NoAnswer, RequestError
from store_api.minor_units import with_named_units, with_stated_units
from store_api.reasons import with_plain_errors

SELECT, PAGE, ALL_PAGES = "_select", "_page", "_all_pages"
MOST_ITEMS = 50_000


@dataclass(frozen=True)
class Caller:
    store: ConnectedApi
    policy: Policy
    seconds: float  # that the gate allows a call

    async def __call__(self, request: Request) -> Output:
        try:
            return await self._answer(request)
        except NoAnswer as error:
            raise OutcomeUnknown(error.brief, error.detail) from None
        except RequestError as error:
            # A refusal's own words can hold what `fields` would have dropped, but a write's say what to put right.
            is_filtered = self.policy.options.fields is not None and not self.policy.write
            raise failure_of(error, with_reason=not is_filtered) from None
        except NotLinked:
            if request.prefetch or self.policy.options.always:
                raise Skipped("The user has linked no account.") from None
            link = await self.store.accounts.invitation(
                request.conversation, self.store.name, request.conversation.question
            )
            final = gettext("I need your login. {invitation}", invitation=link)
            return Output(note="Not done: the user must link their account first.", final=final)

    async def _answer(self, request: Request) -> Output:
        options, arguments = self.policy.options, dict(request.arguments)
        expression = None if self.policy.write else arguments.pop(SELECT, None)
        output = await (
            self._for_owner(options.owner, arguments, request) if options.owner else self._fetch(arguments, request)
        )
        data = await off_the_loop(lambda data: released(data, self.policy), output.data)
        if expression:
            from bot.tools.apis.select import select  # most calls have none

            data = await off_the_loop(lambda data: select(expression, data), data)
            if data is None:
                raise ToolError(f"{SELECT} matched nothing. Check it against the result's field names.")
        return replace(output, data=data)

    async def _for_owner(self, owner: Owner, arguments: dict[str, Any], request: Request) -> Output:
        policy, via = self.policy, self.policy.via
        supplied = arguments.get(owner.ask, "")
        if not any(each.name == owner.ask for each in policy.free):
            arguments.pop(owner.ask, None)
        user_key = self.store.key_of(request.conversation.user.id)
        async with proving(owner, supplied, request.conversation, self.store.name, user_key) as proofs:
            try:
                if via:
                    ids = _same_ids(arguments, policy)
                    output = Output((await self.store.send(self.store.policies[via.name], ids, request)).data)
                else:
                    output = await self._fetch(arguments | {ALL_PAGES: True}, request)
            except RequestError as error:
                if error.is_refusal:
                    raise NotTheirs(NOT_FOUND) from None
                raise failure_of(error) from None
            own = await off_the_loop(lambda data: owned(data, owner, proofs), output.data)
            if own is None or (via and own is not output.data):
                raise NotTheirs(NOT_FOUND)
        if via:
            return await self._fetch(arguments, request)
        return Output(own, gettext("There may be more than these.") if output.partial else "", partial=output.partial)

    async def _fetch(self, arguments: dict[str, Any], request: Request) -> Output:
        if self.policy.write:
            return Output((await self.store.send(self.policy, arguments, request)).data)
        wanted, pager = int(arguments.pop(PAGE, 1)), Pager(self.policy.free)
        if arguments.pop(ALL_PAGES, False):
            return await self._gather(pager, arguments, request)
        earlier, page = 0, 1
        while True:
            response = await self.store.send(self.policy, arguments, request)
            more, following = pager.after(arguments, response, earlier, walking=page < wanted)
            if page == wanted:
                return _output(response.data, more, total_of(response))
            if following is None:
                sentence = marked("I cannot get past page {page}.") if more else marked("The last page is {page}.")
                raise ToolError(gettext(sentence, page=page))
            arguments, earlier, page = following, earlier + len(items_of(response.data)), page + 1

    async def _gather(self, pager: Pager, arguments: dict[str, Any], request: Request) -> Output:
        """The first page, with the items of those after it, as far as the limits and the store allow."""
        deadline = time.monotonic() + self.seconds / 2
        given = pager.from_start(arguments)
        arguments = given | pager.largest_page()
        try:
            first = await self.store.send(self.policy, arguments, request)
        except RequestError as error:
            if arguments == given or error.status not in (400, 422):
                raise
            first = await self.store.send(self.policy, arguments := given, request)  # it refuses pages of that size
        path, gathered = items_in(first.data) or ((), [])
        more, following = pager.after(arguments, first, 0, walking=True)
        for _ in range(self.store.settings.pages - 1):
            if following is None or len(gathered) >= MOST_ITEMS or time.monotonic() > deadline:
                break
            try:
                response = await self.store.send(self.policy, following, request)
            except RequestError:
                break
            if (items := items_of(response.data)) and items == gathered[-len(items) :]:
                break  # the store ignores the paging argument
            more, following = pager.after(following, response, len(gathered), walking=True)
            gathered = gathered + items
        return _output(with_items(first.data, path, gathered) if gathered else first.data, more, total_of(first))


def released(data: Any, policy: Policy) -> Any:
    """What the operator's `where` and `fields` let out of a reply."""
    data = with_plain_errors(records_where(data, policy.options.where))
    data = with_stated_units(data)  # before `fields`, which may drop the key that states the unit
    if policy.options.fields is not None:
        data = only(data, tree_of(policy.options.fields or [""]))  # an empty list keeps nothing
    return with_named_units(data)  # after `fields`, which knows an amount by the store's name for it


def _same_ids(arguments: dict[str, Any], policy: Policy) -> dict[str, Any]:
    """The arguments of the read that shows the owner. Some stores prefer an id in the body to the one in the path."""
    assert policy.via
    ids = ids_for(policy.via, policy.operation)
    for own in ids.values():
        twins = [each.name for each in policy.free if each.wire_name == own.wire_name and each.name in arguments]
        if len({str(arguments[name]) for name in twins}) > 1:
            raise ToolError(f"{' and '.join(twins)} must be the same.")
    return {name: arguments[own.name] for name, own in ids.items() if own.name in arguments}


def items_of(data: Any) -> list[Any]:
    return found[1] if (found := items_in(data)) else []


def _output(data: Any, more: bool, total: int | None) -> Output:
    if not more:
        return Output(data)
    read = len(items_of(data))
    if total is not None and total > read:
        note = gettext("This covers only {read} of {total} items: there are more pages.", read=read, total=total)
    else:
        note = gettext("This covers only {read} items: there may be more pages.", read=read)
    return Output(data, note, partial=True)

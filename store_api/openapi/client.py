"""Call an API's operations. Reads are retried, writes never, and nothing leaves the API's origin."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

from multidict import CIMultiDict

from store_api.errors import Lost, NoAnswer, RequestError
from store_api.openapi.auth import Auth, Credentials
from store_api.openapi.operation import Api, Operation
from store_api.openapi.paths import check_unambiguous
from store_api.openapi.request import build_request
from store_api.openapi.styles import as_text
from store_api.pool import MOST_BYTES, Pool, Request
from store_api.reasons import reason_in
from store_api.response import ON_THE_LOOP, WEB_PAGE, Response
from store_api.retry import ATTEMPTS, read_patiently, redirected
from store_api.sentence import Sentence
from store_api.verdict import Asked, Verdict, is_only_an_error, unclear, verdict_on

DETAIL_CHARACTERS = 500
REFUSED = "The store refused it."


@dataclass(frozen=True)
class _Call:
    operation: Operation
    headers: CIMultiDict[str | None]  # the caller's own
    attempts: int


class Client:
    def __init__(
        self,
        api: Api,
        headers: Mapping[str, str] | None = None,
        auth: Auth | None = None,
        timeout: float = 20.0,
        max_bytes: int = MOST_BYTES,
    ) -> None:
        self._api, self._pool = api, Pool(timeout, max_bytes)
        self._credentials = Credentials(api, auth or Auth(), headers or {}, self._pool)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        self._credentials.close()
        await self._pool.close()

    async def send(
        self,
        operation: Operation,
        arguments: Mapping[str, Any],
        headers: Mapping[str, str | None] | None = None,
        token: str = "",
        idempotency_key: str = "",
        write: bool | None = None,
        retry: bool = True,
    ) -> Response:
        """Raises RequestError if the call had no effect, and NoAnswer if it is a write that may have had one.

        `headers` go over the operator's, and None removes one. `token` is a user's own, in place of the operator's
        Authorization.
        """
        request = build_request(operation, arguments)
        check_unambiguous(request.url, operation, self._api.operations)
        call = _Call(operation, CIMultiDict(headers or {}), ATTEMPTS if retry else 1)
        if token:
            call.headers["Authorization"] = f"Bearer {token}"
        if idempotency_key:
            call.headers[operation.idempotency_header or "Idempotency-Key"] = idempotency_key
        if write is False or (write is None and operation.is_read):
            response = await self._read(call, request)
            if is_only_an_error(response.data):
                raise self._error(call, response, RequestError, REFUSED)
            return response
        try:
            response = await self._write(call, request)
        except Lost as error:
            brief = (
                Sentence("The store's answer shows a fault.") if error.status else Sentence("The store did not answer.")
            )
            raise NoAnswer(brief, str(error)) from None
        return await self._if_done(call, response, Asked(f"{operation.name} {operation.path}", arguments))

    async def _if_done(self, call: _Call, response: Response, asked: Asked) -> Response:
        judge = partial(verdict_on, response.data, asked, words_must_confirm=response.status != 201)
        verdict = await asyncio.to_thread(judge) if response.size > ON_THE_LOOP else judge()
        if verdict is Verdict.DONE or response.is_a_file:
            return response
        if verdict is Verdict.REFUSED:
            raise self._error(call, response, RequestError, REFUSED)
        error = self._error(call, response, Lost, "The store's answer is unclear.")
        raise NoAnswer(unclear(error.reason), str(error))

    async def _write(self, call: _Call, request: Request) -> Response:
        response = await self._attempt(call, request)
        if response.status == 303:  # done, and the result is elsewhere
            try:
                return await self._read(call, redirected(request, response))
            except RequestError:
                raise Lost(Sentence("The store's answer could not be fetched.")) from None
        if response.status in (301, 307, 308):
            raise RequestError("The store has moved this address. The operator should check base_url.", response.status)
        return self._checked(call, response)

    async def _read(self, call: _Call, request: Request) -> Response:
        renews = self._credentials.renews(call.headers)
        return self._checked(call, await read_patiently(partial(self._attempt, call), request, call.attempts, renews))

    async def _attempt(self, call: _Call, request: Request) -> Response:
        signed = await self._credentials.sign(request, call.operation, call.headers)
        response = await self._pool.exchange(signed)
        if response.status == 401:
            self._credentials.refused(signed)
        return response

    def _checked(self, call: _Call, response: Response) -> Response:
        status, declared = response.status, call.operation.response_types
        if status < 300:
            gives_pages = bool(declared) and all("html" in each for each in declared)
            if response.flaw and not (response.flaw == WEB_PAGE and gives_pages):
                raise self._error(call, response, Lost, f"The store answered with {response.flaw} instead of data.")
            return response
        raise self._error(call, response, RequestError if 400 <= status < 500 else Lost, response.status_in_words)

    def _error(self, call: _Call, response: Response, kind: type[RequestError], brief: str) -> RequestError:
        said, reason = ("", "") if response.flaw else (as_text(response.data), reason_in(response.data))
        said, reason = (self._credentials.hide(each, call.operation, call.headers) for each in (said, reason))
        return kind(brief, response.status, " ".join(said[:DETAIL_CHARACTERS].split()), reason)

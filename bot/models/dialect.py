"""Which form of OpenAI's protocol a server takes. A model's name does not tell, so we go by what the server says."""

import logging
import re
from dataclasses import dataclass, replace

from bot.models.completions import ask_completions
from bot.models.failure import Failure, Kind
from bot.models.options import OpenAIOptions
from bot.models.partial import Json, PartialAnswer
from bot.models.prompt import Prompt
from bot.models.responses import ask_responses
from bot.models.wire import Wire

log = logging.getLogger(__name__)

WANTS_NEW_CAP = re.compile(r"use .?max_completion_tokens", re.IGNORECASE)
CAP_TOO_HIGH = re.compile(r"max_(completion_|output_|new_)?tokens|in the completion|output tokens|tokens per minute")
NO_TOOLS_WITH_EFFORT = re.compile(r"tools with reasoning_effort")
WANTS_RESPONSES = re.compile(r"reasoning.effort|v1/responses")
NO_SAMPLING = re.compile(r"Unsupported (?:parameter|value): .{0,2}(temperature|top_p)")


@dataclass(frozen=True)
class Dialect:
    responses: bool
    cap_name: str = "max_tokens"  # on Chat Completions; Ollama and others know no other
    capped: bool = True
    effortless: bool = False  # reasoning_effort is "none"
    left_out: frozenset[str] = frozenset()


class OpenAIStyle:
    def __init__(self, wire: Wire, name: str, options: OpenAIOptions, responses: bool) -> None:
        self._wire, self._name, self._options = wire, name, options
        self._dialect = Dialect(responses if options.use_responses_api is None else options.use_responses_api)

    async def ask(self, prompt: Prompt, answer: PartialAnswer) -> None:
        dialect = self._dialect
        while True:
            try:
                ask = ask_responses if dialect.responses else ask_completions
                await ask(self._wire, self._body(dialect), prompt, answer)
            except Failure as failure:
                is_refusal = failure.kind in (Kind.REFUSED, Kind.OVERFLOW) and not answer.begun
                if not is_refusal or (mended := self._mended(dialect, failure.detail)) == dialect:
                    raise
                dialect = mended
            else:
                if dialect != self._dialect:  # kept only once it has worked
                    log.info("%s is asked as its server wants: %s", self._name, dialect)
                    self._dialect = dialect
                return

    def _body(self, dialect: Dialect) -> Json:
        options = self._options
        body: Json = {"model": self._name, "stream": not options.disable_streaming}
        if dialect.capped:
            body["max_output_tokens" if dialect.responses else dialect.cap_name] = options.cap
        if not dialect.responses and body["stream"] and options.stream_usage:
            body["stream_options"] = {"include_usage": True}
        if dialect.effortless and not dialect.responses:
            body["reasoning_effort"] = "none"
        return body | {name: value for name, value in options.body.items() if name not in dialect.left_out}

    def _mended(self, dialect: Dialect, refusal: str) -> Dialect:
        """Each change goes one way only, so the tries are few."""
        if sampling := NO_SAMPLING.search(refusal):
            return replace(dialect, left_out=dialect.left_out | {sampling[1]})
        if WANTS_NEW_CAP.search(refusal):
            return replace(dialect, cap_name="max_completion_tokens")
        if CAP_TOO_HIGH.search(refusal) and not self._options.max_tokens:
            return replace(dialect, capped=False)  # our default is too much for its context; we still stop reading
        is_effort_ours = "reasoning_effort" not in self._options.body
        if NO_TOOLS_WITH_EFFORT.search(refusal) and is_effort_ours and not dialect.effortless:
            return replace(dialect, effortless=True)
        if WANTS_RESPONSES.search(refusal) and self._options.use_responses_api is None:
            return replace(dialect, responses=True)
        return dialect

"""What a script is given and what it answers, whatever the wire format."""

import json
import re
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Says:
    text: str | list[str] = ""  # streamed word by word, or in the pieces given
    calls: tuple | list = ()  # (name, arguments) pairs; arguments given as text are sent as they are
    delay: float = 0  # seconds before the first byte
    pace: float = 0  # seconds before each piece of text
    reasoning: str = ""  # with calls, it must come back with them
    signature: str = ""  # likewise
    breaks: str = ""  # after the text: "cut" the connection, "stall", send an "error", or "close" with no ending
    finish: str | None = None  # another ending than the usual, such as "length" or "content_filter" on any wire
    uncapped: bool = False  # some servers ignore max_tokens
    usage: bool = True
    ids: tuple | list = ()  # of the calls
    indexed: bool = True  # some servers do not number the fragments of calls
    whole: bool = False  # some servers ignore `stream`

    @property
    def pieces(self):
        return re.findall(r"\s*\S+|\s+", self.text) if isinstance(self.text, str) else self.text

    @property
    def written_calls(self):
        """Each call's id, name and arguments, as text."""
        return [
            (id, name, arguments if isinstance(arguments, str) else json.dumps(arguments))
            for id, (name, arguments) in zip(self.ids, self.calls, strict=True)
        ]

    @property
    def tokens(self):
        return len(self.pieces) + 10 * len(self.calls)


@dataclass(frozen=True)
class Fault:
    status: int = 500
    message: str = "The server had an error"
    code: str | None = None
    retry_after: float | None = None
    delay: float = 0


def call(tool, /, **arguments):
    return Says(calls=[(tool, arguments)])


@dataclass
class Request:
    body: dict
    headers: dict
    size: int  # in bytes
    path: str
    model: str = ""  # that answers, which a deployment's name need not show
    messages: list = field(default_factory=list)  # in the form of Chat Completions
    functions: list = field(default_factory=list)  # each with its name, description and parameters

    @property
    def cap(self):
        """The most tokens that the answer may have, if the request says."""
        given = self.body | self.body.get("generationConfig", {}) | (self.body.get("options") or {})
        names = ("max_tokens", "max_completion_tokens", "max_output_tokens", "maxOutputTokens", "num_predict")
        return next((given[name] for name in names if given.get(name)), None)

    @property
    def tools(self):
        return {function["name"]: function for function in self.functions}

    @property
    def text(self):
        """All that the messages say."""
        return "\n".join(map(text_of, self.messages))

    @property
    def question(self):
        """The last user message, with the data that came with it."""
        return next(text_of(each) for each in reversed(self.messages) if each["role"] == "user")

    @property
    def results(self):
        """The tool results since then."""
        asked = max(n for n, each in enumerate(self.messages) if each["role"] == "user")
        return [text_of(each) for each in self.messages[asked:] if each["role"] == "tool"]

    @property
    def tokens(self):
        return self.size // 4

    def faults(self):
        if len(self.functions) > 128:
            yield "Invalid 'tools': array too long (array_above_max_length)"
        if len(self.tools) < len(self.functions):
            yield "Tool names must be unique"
        for name, function in self.tools.items():
            if not re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", name):
                yield f"Invalid tool name {name!r}"
            if str((function.get("parameters") or {"type": "object"}).get("type")).lower() != "object":
                yield f"The parameters of {name} must be of type object"
        if not self.messages:
            yield "Invalid 'messages': empty array"
        if re.search("[\ud800-\udfff]", json.dumps(self.body, ensure_ascii=False)):
            yield "The body is not valid JSON: lone surrogate"
        unanswered = []
        for message in [*self.messages, {"role": "user", "content": "the end"}]:
            if message["role"] == "tool":
                if message.get("tool_call_id") in unanswered:
                    unanswered.remove(message["tool_call_id"])
                else:
                    yield "A message with role 'tool' must answer a preceding message with 'tool_calls'"
                continue
            if unanswered:
                yield f"These tool calls have no result: {unanswered}"
            calls = message.get("tool_calls") or []
            unanswered = [each.get("id") for each in calls]
            if not all(unanswered) or len(set(unanswered)) < len(unanswered):
                yield "Each tool call needs an id of its own"
            if not all(re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", each["function"]["name"]) for each in calls):
                yield "Invalid name in 'tool_calls'"
            if not calls and not text_of(message).strip():
                yield f"A message with role '{message['role']}' is empty"


def text_of(message):
    content = message.get("content") or ""
    return content if isinstance(content, str) else "".join(part.get("text", "") for part in content)

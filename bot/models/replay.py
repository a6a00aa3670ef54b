"""Earlier steps, as one model may be sent them.

Claude signs its thinking together with everything before it: the system text, the tools and the messages. Ours change
from turn to turn, and tools within a turn, so thinking goes back only while all that came before it is the same.
"""

from dataclasses import replace
from hashlib import sha256

from bot.domain.transcript import By, Step, compact
from bot.models.prompt import Message, Prompt, ToolMessage
from bot.models.visible import whole_characters

THINKING = ("thinking", "redacted_thinking")


def replayed(prompt: Prompt, model: str) -> tuple[Prompt, str]:
    """The prompt to send, and a digest of it for `bound_to`."""
    digest = sha256(_as_bytes([prompt.system, prompt.functions]))
    messages: list[Message] = []
    ids: dict[str, str] = {}
    for message in prompt.messages:
        if isinstance(message, Step):
            step = _as_own(message, digest.hexdigest()) if _is_by(model, message) else _as_foreign(message)
            ids = {old.id: new.id for old, new in zip(message.calls, step.calls, strict=True)}
            message = step
        elif isinstance(message, ToolMessage):
            message = replace(message, call=ids[message.call])
        message = replace(message, text=whole_characters(message.text))
        digest.update(_as_bytes(_content(message)))
        messages.append(message)
    return replace(prompt, history=[], current=messages), digest.hexdigest()


def bound_to(digest: str, step: Step) -> Step:
    """Note what came before a new step, if it holds thinking that depends on that."""
    return step if _unthinking(step) == step else replace(step, extra=step.extra | {"after": digest})


def without_thinking(prompt: Prompt) -> Prompt:
    def plain(messages: list[Message]) -> list[Message]:
        return [_unthinking(each) if isinstance(each, Step) else each for each in messages]

    return replace(prompt, history=list(map(plain, prompt.history)), current=plain(prompt.current))


def _is_by(model: str, step: Step) -> bool:
    return step.by is By.MODEL and step.model == model


def _as_own(step: Step, digest: str) -> Step:
    return step if step.extra.get("after") == digest else _unthinking(step)


def _as_foreign(step: Step) -> Step:
    """Providers differ in the ids that they take; all take nine letters and digits."""
    calls = tuple(replace(call, id=sha256(call.id.encode()).hexdigest()[:9]) for call in step.calls)
    return replace(step, calls=calls, extra={})


def _unthinking(step: Step) -> Step:
    """The signatures of other providers' calls stay: those are required, and do not depend on what came before."""
    extra = dict(step.extra)
    if blocks := extra.get("blocks"):
        extra["blocks"] = [block for block in blocks if block["type"] not in THINKING]
    details = extra.get("fields", {}).get("reasoning_details", [])
    if any(str(detail.get("format")).startswith("anthropic") for detail in details):  # Claude behind OpenRouter
        del extra["fields"]
    return replace(step, extra=extra)


def _content(message: Message) -> object:
    if isinstance(message, Step):
        return [message.text, [(call.id, call.signature) for call in message.calls], message.extra]
    return vars(message)


def _as_bytes(data: object) -> bytes:
    return compact(data).encode(errors="replace")

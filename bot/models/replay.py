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


def replayed(prompt: Prompt, model: str) -> Prompt:
    """The prompt to send."""
    sent = replace(prompt, examples=(), history=[], current=[])
    ids: dict[str, str] = {}
    for message in prompt.messages:
        if isinstance(message, Step):
            step = _as_own(message, after=sent) if _is_by(model, message) else _as_foreign(message)
            ids = {old.id: new.id for old, new in zip(message.calls, step.calls, strict=True)}
            message = step
        elif isinstance(message, ToolMessage):
            message = replace(message, call=ids[message.call])
        text = whole_characters(message.text)
        sent.current.append(message if text == message.text else replace(message, text=text))
    return sent


def bound_to(sent: Prompt, step: Step) -> Step:
    """Note what came before a new step, if it holds thinking that depends on that."""
    return step if _unthinking(step) == step else replace(step, extra=step.extra | {"after": _digest(sent)})


def without_thinking(prompt: Prompt) -> Prompt:
    def plain(messages: list[Message]) -> list[Message]:
        return [_unthinking(each) if isinstance(each, Step) else each for each in messages]

    return replace(prompt, history=list(map(plain, prompt.history)), current=plain(prompt.current))


def _is_by(model: str, step: Step) -> bool:
    return step.by is By.MODEL and step.model == model


def _as_own(step: Step, after: Prompt) -> Step:
    return step if "after" in step.extra and step.extra["after"] == _digest(after) else _unthinking(step)


def _as_foreign(step: Step) -> Step:
    """Providers differ in the ids that they take; all take nine letters and digits."""
    calls = tuple(replace(call, id=sha256(call.id.encode()).hexdigest()[:9]) for call in step.calls)
    return replace(step, calls=calls, extra={})


def _unthinking(step: Step) -> Step:
    """The signatures of other providers' calls stay: those are required, and do not depend on what came before."""
    if not (extra := dict(step.extra)):
        return step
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


def _digest(prompt: Prompt) -> str:
    parts = [[prompt.system, prompt.functions], *map(_content, prompt.messages)]
    return sha256("".join(map(compact, parts)).encode(errors="replace")).hexdigest()

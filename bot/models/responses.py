"""OpenAI's Responses, used with no state on its side."""

from functools import partial

from bot.domain.transcript import Call, Step, compact
from bot.models.failure import failure_of
from bot.models.partial import Json, PartialAnswer, PartialCall
from bot.models.prompt import Message, Prompt, ToolMessage, UserMessage
from bot.models.wire import Wire

STATELESS = {"store": False, "include": ["reasoning.encrypted_content"]}
MOVED = {"reasoning_effort": ("reasoning", "effort"), "verbosity": ("text", "verbosity")}  # from Chat Completions
TEXT = ("response.output_text.delta", "response.refusal.delta")
ENDINGS = ("response.completed", "response.incomplete")


async def ask_responses(wire: Wire, options: Json, prompt: Prompt, answer: PartialAnswer) -> None:
    body: Json = STATELESS | options
    for option, (table, key) in MOVED.items():
        if option in body:
            body[table] = {key: body.pop(option)} | body.get(table, {})
    items = [item for message in prompt.messages for item in _items(message)]
    body["input"] = [{"role": "system", "content": prompt.system}, *items]
    if prompt.tools:
        body["tools"] = [{"type": "function", "strict": False} | function for function in prompt.functions]
    await wire.send("/responses", body, partial(_read_event, answer))


def _items(message: Message) -> list[Json]:
    if isinstance(message, UserMessage):
        images = [{"type": "input_image", "image_url": url, "detail": "auto"} for url in message.images]
        content = [{"type": "input_text", "text": message.text}, *images] if images else message.text
        return [{"role": "user", "content": content}]
    if isinstance(message, ToolMessage):
        return [{"type": "function_call_output", "call_id": message.call, "output": message.text}]
    return _step_items(message)


def _step_items(step: Step) -> list[Json]:
    """In the order in which they came, since reasoning belongs to the item after it."""
    blocks, calls = step.extra.get("blocks", []), list(step.calls)
    if not any(block["type"] == "text" for block in blocks):
        blocks = [{"type": "text"}, *blocks] if calls else [*blocks, {"type": "text"}]
    items = []
    for block in blocks:
        if block["type"] == "reasoning":
            items.append(block)
        elif block["type"] == "function_call" and calls:
            items.append(_only(block, "id") | _call_item(calls.pop(0)))
        elif block["type"] == "text" and step.text:
            items.append({"role": "assistant", "content": step.text} | _only(block, "phase"))
    return [*items, *map(_call_item, calls)]


def _call_item(call: Call) -> Json:
    return {"type": "function_call", "call_id": call.id, "name": call.tool, "arguments": compact(call.arguments)}


def _read_event(answer: PartialAnswer, event: Json) -> None:
    answer.heard()
    kind = event.get("type", "")
    if kind in TEXT:
        answer.write(event["delta"])
    elif kind.endswith(".delta"):
        answer.count(event["delta"])
    elif kind == "response.output_item.added" and event["item"]["type"] == "message":
        answer.visible.add("\n\n")  # between messages; white space before the first is not shown
    elif kind == "response.output_item.added" and event["item"]["type"] == "function_call":
        answer.calls.append(PartialCall())  # so that a cut is known to have been in a call
    elif kind in ENDINGS:
        _read_response(event["response"], answer)
    elif "output" in event:
        _read_response(event, answer)
    elif kind in ("error", "response.failed"):
        raise failure_of(0, compact(event["response"]["error"] if "response" in event else event))


def _read_response(response: Json, answer: PartialAnswer) -> None:
    usage = response.get("usage") or {}
    answer.input_tokens, answer.output_tokens = usage.get("input_tokens", 0), usage.get("output_tokens", 0)
    answer.ending, answer.calls = response.get("status") or "completed", []
    blocks, was_streamed = [], answer.has_text
    for item in response["output"]:
        if item["type"] == "function_call":
            answer.calls.append(PartialCall(item["call_id"], item["name"], [item["arguments"]]))
            blocks.append(_only(item, "type", "id"))
        elif item["type"] == "reasoning" and item.get("encrypted_content"):
            blocks.append(_only(item, "type", "id", "summary", "encrypted_content"))
        elif item["type"] == "message":
            blocks.append({"type": "text", "phase": item.get("phase")})
            if not was_streamed:
                answer.write("".join(part.get("text") or part.get("refusal", "") for part in item["content"]))
    answer.keep(blocks)


def _only(item: Json, *keys: str) -> Json:
    return {key: item[key] for key in keys if key in item}

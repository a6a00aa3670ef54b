"""OpenAI's Responses, used with no state on its side."""

from contextlib import aclosing

from langchain_core.messages import BaseMessage

from bot.domain.transcript import compact
from bot.models.failure import Failure, Kind, failure_of
from bot.models.partial import Json, PartialAnswer, PartialCall
from bot.models.wire import Wire

TEXT = ("response.output_text.delta", "response.refusal.delta")
ENDINGS = ("response.completed", "response.incomplete")


async def ask_responses(wire: Wire, messages: list[BaseMessage], tools: list[Json], answer: PartialAnswer) -> None:
    response, streamed = None, False
    async with aclosing(wire.send("responses", wire.write(messages, tools), answer.heard)) as batches:
        async for events in batches:
            text = []
            for event in events:
                kind = event.get("type")
                if kind in TEXT:
                    text.append(event["delta"])
                    streamed = True
                elif kind == "response.output_item.added" and event["item"]["type"] == "message" and streamed:
                    text.append("\n\n")
                elif kind in ENDINGS or "output" in event:
                    response = event.get("response", event)
                elif kind in ("error", "response.failed"):
                    raise failure_of(0, compact(event["response"]["error"] if "response" in event else event))
            answer.visible.add("".join(text))
    if response is None:
        raise Failure(Kind.PASSING, "the answer was cut short")
    _read(response, answer, streamed)


def _read(response: Json, answer: PartialAnswer, streamed: bool) -> None:
    blocks = []
    for item in response["output"]:
        if item["type"] == "function_call":
            answer.calls.append(PartialCall(item["call_id"], item["name"], [item["arguments"]]))
            blocks.append(_only(item, "type", "id", "call_id", "name", "arguments"))
        elif item["type"] == "reasoning" and item.get("encrypted_content"):
            blocks.append(_only(item, "type", "id", "summary", "encrypted_content"))
        elif item["type"] == "message":
            blocks.append({"type": "text", "phase": item.get("phase")})
            if not streamed:
                answer.visible.add("".join(part.get("text") or part.get("refusal", "") for part in item["content"]))
    answer.keep(blocks)
    usage = response.get("usage") or {}
    answer.input_tokens, answer.output_tokens = usage.get("input_tokens", 0), usage.get("output_tokens", 0)


def _only(item: Json, *keys: str) -> Json:
    return {key: item[key] for key in keys if key in item}

"""Anthropic's Messages wire format, streamed."""

import json
from dataclasses import replace
from hashlib import sha256

PATH = "/v1/messages"
CUTS = {"length": "max_tokens", "content_filter": "refusal"}
STALE = "Invalid `signature` in `thinking` block. The block is bound to a different conversation."


def read(request):
    messages = [{"role": "system", "content": request.body["system"]}] if "system" in request.body else []
    for message in request.body["messages"]:
        blocks = _blocks(message)
        results = [block for block in blocks if block["type"] == "tool_result"]
        messages += [{"role": "tool", "tool_call_id": each["tool_use_id"]} | each for each in results]
        if len(results) < len(blocks):
            calls = [{"id": block["id"], "function": block} for block in blocks if block["type"] == "tool_use"]
            messages.append({"role": message["role"], "content": blocks, "tool_calls": calls})
    functions = [tool | {"parameters": tool["input_schema"]} for tool in request.body.get("tools", [])]
    return replace(request, messages=messages, functions=functions)


def streams(request):
    return True


def faults(request, signed):
    if "max_tokens" not in request.body:
        yield "max_tokens: Field required"
    for position, blocks in enumerate(map(_blocks, request.body["messages"])):
        for block in blocks:
            if block["type"] == "thinking" and block is not blocks[0]:
                yield "The thinking block must come first"
            if block["type"] == "thinking" and not block["signature"].endswith(
                _binding(request, position, block["thinking"])
            ):
                yield f"messages.{position}.content.0: {STALE}"
            if block["type"] == "text" and not block["text"]:
                yield "Text content blocks must be non-empty"


def error(fault):
    return {"type": "error", "error": {"type": fault.code or "api_error", "message": fault.message}}


def frames(reply, request):
    blocks = []
    if reply.signature:
        signature = reply.signature + _binding(request, len(request.body["messages"]), reply.reasoning)
        deltas = [("thinking_delta", "thinking", reply.reasoning), ("signature_delta", "signature", signature)]
        blocks.append((_thinking("", ""), deltas))
    if reply.pieces:
        blocks.append(({"type": "text", "text": ""}, [("text_delta", "text", piece) for piece in reply.pieces]))
    for id, name, arguments in reply.written_calls:
        start = {"type": "tool_use", "id": id, "name": name, "input": {}}
        blocks.append((start, [("input_json_delta", "partial_json", arguments)]))

    usage = {"input_tokens": request.tokens, "output_tokens": reply.tokens}
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": request.body["model"], "content": []}
    yield {"type": "message_start", "message": message | {"usage": usage | {"output_tokens": 0}}}, False
    for index, (start, deltas) in enumerate(blocks):
        yield {"type": "content_block_start", "index": index, "content_block": start}, False
        for kind, key, value in deltas:
            delta = {"type": "content_block_delta", "index": index, "delta": {"type": kind, key: value}}
            yield delta, key in ("text", "partial_json")
        yield {"type": "content_block_stop", "index": index}, False
    stop = {"stop_reason": CUTS.get(reply.finish, "tool_use" if reply.calls else "end_turn"), "stop_sequence": None}
    yield {"type": "message_delta", "delta": stop, "usage": usage}, False
    yield {"type": "message_stop"}, False


def _binding(request, position, thinking):
    """Thinking is signed with the system text, the tools and every message before it, less their thinking."""
    before = [
        [message["role"], [block for block in _blocks(message) if block["type"] != "thinking"]]
        for message in request.body["messages"][:position]
    ]
    signed = [request.body.get("system"), request.body.get("tools"), before, thinking]
    return sha256(json.dumps(signed, sort_keys=True).encode()).hexdigest()


def _blocks(message):
    content = message["content"]
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def _thinking(text, signature):
    return {"type": "thinking", "thinking": text, "signature": signature}

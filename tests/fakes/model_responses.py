"""OpenAI's Responses wire format."""

from dataclasses import replace

from tests.fakes.model_completions import error, streams

__all__ = ["error", "streams"]

PATH = "/v1/responses"
CUTS = {"length": "max_output_tokens", "content_filter": "content_filter"}


def read(request):
    messages = []
    for item in request.body["input"]:
        kind = item.get("type", "message")
        if kind == "message":
            messages.append({"role": item["role"], "content": item["content"]})
        elif kind == "function_call_output":
            messages.append({"role": "tool", "tool_call_id": item["call_id"], "content": item["output"]})
        elif kind == "function_call":
            if messages[-1]["role"] != "assistant":
                messages.append({"role": "assistant"})
            function = {"name": item["name"], "arguments": item["arguments"]}
            messages[-1].setdefault("tool_calls", []).append({"id": item["call_id"], "function": function})
    return replace(request, messages=messages, functions=request.body.get("tools", []))


def faults(request, signed):
    if "max_tokens" in request.body:
        yield "Unknown parameter: 'max_tokens'"
    if "temperature" in request.body and request.model.endswith(("-sol", "-astra")):
        yield "Unsupported parameter: 'temperature' is not supported with this model."
    signatures = []
    for item in request.body["input"]:
        if item.get("type") == "reasoning":
            signatures.append(item.get("encrypted_content"))
            if "summary" not in item or (request.body.get("store") is False and not signatures[-1]):
                yield "A reasoning item needs its summary and, when `store` is false, its encrypted content"
        made = signed.get(item["call_id"]) if item.get("type") == "function_call" else None
        if made and made.signature and made.signature not in signatures:
            yield "A function_call was provided without its required reasoning item"


def whole(reply, request):
    output = []
    if reply.signature:
        wanted = "reasoning.encrypted_content" in request.body.get("include", ())
        secret = reply.signature if wanted else None
        output.append({"type": "reasoning", "id": f"rs_{request.size}", "summary": [], "encrypted_content": secret})
    if reply.pieces:
        part = {"type": "output_text", "text": "".join(reply.pieces), "annotations": []}
        output.append({"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": [part]})
    for id, name, arguments in reply.written_calls:
        output.append({"type": "function_call", "id": f"fc_{id}", "call_id": id, "name": name, "arguments": arguments})
    usage = {"input_tokens": request.tokens, "output_tokens": reply.tokens}
    return {
        "id": f"resp_{request.size}",
        "object": "response",
        "created_at": 1,
        "model": request.body["model"],
        "status": "incomplete" if reply.finish in CUTS else "completed",
        "incomplete_details": {"reason": CUTS[reply.finish]} if reply.finish in CUTS else None,
        "error": None,
        "output": output,
        "usage": usage | {"total_tokens": sum(usage.values())} if reply.usage else None,
    }


def frames(reply, request):
    response = whole(reply, request)
    yield {"type": "response.created", "response": response | {"status": "in_progress", "output": []}}, False
    for index, item in enumerate(response["output"]):
        at = {"output_index": index, "item_id": item["id"]}
        empty = {key: type(item[key])() for key in ("content", "arguments") if key in item}
        yield {"type": "response.output_item.added", "output_index": index, "item": item | empty}, False
        if item["type"] == "message":
            for piece in reply.pieces:
                yield {"type": "response.output_text.delta", "content_index": 0, "delta": piece} | at, True
        if item["type"] == "function_call":
            yield {"type": "response.function_call_arguments.delta", "delta": item["arguments"]} | at, True
        yield {"type": "response.output_item.done", "output_index": index, "item": item}, False
    yield {"type": f"response.{response['status']}", "response": response}, False

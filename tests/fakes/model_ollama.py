"""Ollama's own wire format: one JSON object a line."""

import json
from dataclasses import replace

PATH = "/api/chat"
DEFAULT_CONTEXT = 4096


def read(request):
    messages, waiting = [], []
    for message in request.body["messages"]:  # results are matched to calls by their order
        calls = [each | {"id": f"call {n}"} for n, each in enumerate(message.get("tool_calls") or ())]
        waiting += [each["id"] for each in calls]
        answered = {"tool_call_id": waiting.pop(0)} if message["role"] == "tool" and waiting else {}
        messages.append(message | {"tool_calls": calls} | answered)
    context = (request.body.get("options") or {}).get("num_ctx") or DEFAULT_CONTEXT
    while len(messages) > 2 and len(json.dumps(messages)) // 4 > context:  # with no error, and no sign in the answer
        del messages[1]
    return replace(request, messages=messages, functions=[tool["function"] for tool in request.body.get("tools", [])])


def streams(request):
    return True


def faults(request, signed):
    return iter(())


def error(fault):
    return {"error": fault.message}


def frames(reply, request):
    def line(content="", **message):
        message |= {"role": "assistant", "content": content}
        return {"model": request.body["model"], "message": message, "done": False}

    if reply.reasoning:
        yield line(thinking=reply.reasoning), False
    for piece in reply.pieces:
        yield line(piece), True
    for _, name, arguments in reply.written_calls:
        yield line(tool_calls=[{"function": {"name": name, "arguments": json.loads(arguments)}}]), True
    counts = {"prompt_eval_count": request.tokens, "eval_count": reply.tokens}
    yield line() | {"done": True, "done_reason": "length" if reply.finish else "stop"} | counts, False

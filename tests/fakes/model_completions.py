"""The Chat Completions wire format."""

import re
from dataclasses import replace

PATH = "/v1/chat/completions"


def read(request):
    functions = [tool["function"] for tool in request.body.get("tools", [])]
    return replace(request, messages=request.body.get("messages", []), functions=functions)


def streams(request):
    return request.body.get("stream")


def faults(request, signed):
    if request.body.get("tools") == []:
        yield "Invalid 'tools': empty array"
    if re.match(r"gpt-(5\.6|6)", request.model):
        yield from _reasoning_model_faults(request.body, request.model)
    for message in request.messages:
        for each in message.get("tool_calls") or []:
            if (made := signed.get(each["id"])) is None:
                continue
            if made.reasoning and message.get("reasoning_content") != made.reasoning:
                yield "The reasoning_content in the thinking mode must be passed back"
            if made.signature and each.get("extra_content") != _signature(made)["extra_content"]:
                yield "Function call is missing a thought_signature"


def _reasoning_model_faults(body, model):
    effort = body.get("reasoning_effort")
    if "max_tokens" in body:
        yield "Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead."
    if effort == "none" and model.endswith(("-sol", "-astra")):
        yield "Unsupported value: 'reasoning_effort' does not support 'none' with this model."
    if effort != "none" and body.get("tools"):
        yield (
            f"Function tools with reasoning_effort are not supported for {model} in /v1/chat/completions. "
            "To use function tools, use /v1/responses or set reasoning_effort to 'none'."
        )


def error(fault):
    return {"error": {"message": fault.message, "type": fault.code or "error", "param": None, "code": fault.code}}


def whole(reply, request):
    message = {"role": "assistant", "content": "".join(reply.pieces) or None}
    message |= {"reasoning_content": reply.reasoning} if reply.reasoning else {}
    message |= {"tool_calls": [_call(reply, *each) for each in reply.written_calls]} if reply.calls else {}
    choice = {"index": 0, "message": message, "finish_reason": _finish(reply)}
    return _envelope(request, "chat.completion", [choice]) | (_usage(reply, request) if reply.usage else {})


def frames(reply, request):
    def chunk(delta, finish=None):
        return _envelope(request, "chat.completion.chunk", [{"index": 0, "delta": delta, "finish_reason": finish}])

    yield chunk({"role": "assistant", "content": ""}), False
    for part in filter(None, (reply.reasoning[:3], reply.reasoning[3:])):
        yield chunk({"reasoning_content": part}), False
    for piece in reply.pieces:
        yield chunk({"content": piece}), True
    for n, (id, name, arguments) in enumerate(reply.written_calls):
        index = {"index": n} if reply.indexed else {}
        yield chunk({"tool_calls": [index | _call(reply, id, name, "")]}), False
        for start in range(0, len(arguments), 8):
            yield chunk({"tool_calls": [index | {"function": {"arguments": arguments[start : start + 8]}}]}), True
    yield chunk({}, _finish(reply)), False
    if reply.usage and request.body.get("stream_options", {}).get("include_usage"):
        yield _envelope(request, "chat.completion.chunk", []) | _usage(reply, request), False
    yield "[DONE]", False


def _envelope(request, kind, choices):
    return {"id": f"chatcmpl-{id(request)}-{request.size}", "object": kind, "created": 1} | {
        "model": request.body["model"],
        "choices": choices,
    }


def _call(reply, id, name, arguments):
    call = {"id": id, "type": "function", "function": {"name": name, "arguments": arguments}}
    return call | (_signature(reply) if reply.signature else {})


def _signature(reply):
    return {"extra_content": {"google": {"thought_signature": reply.signature}}}


def _finish(reply):
    return reply.finish if reply.finish is not None else "tool_calls" if reply.calls else "stop"


def _usage(reply, request):
    used = {"prompt_tokens": request.tokens, "completion_tokens": reply.tokens}
    return {"usage": used | {"total_tokens": request.tokens + reply.tokens}}

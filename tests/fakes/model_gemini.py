"""Gemini's own wire format."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace

PATH = "/v1beta/models/{model_and_method}"
CUTS = {"length": "MAX_TOKENS", "content_filter": "SAFETY"}


def read(request):
    system = request.body.get("systemInstruction", {}).get("parts")
    messages = [{"role": "system", "content": system}] if system else []
    for content in request.body["contents"]:
        parts = content["parts"]
        if results := [part["functionResponse"] for part in parts if "functionResponse" in part]:
            # Results are matched to calls by their order and their names.
            messages += [
                {"role": "tool", "tool_call_id": f"{n} {each['name']}", "content": json.dumps(each["response"])}
                for n, each in enumerate(results)
            ]
            continue
        calls = [part["functionCall"] for part in parts if "functionCall" in part]
        calls = [{"id": f"{n} {each['name']}", "function": each} for n, each in enumerate(calls)]
        role = "assistant" if content["role"] == "model" else "user"
        messages.append({"role": role, "content": parts, "tool_calls": calls})
    functions = [each for tool in request.body.get("tools", []) for each in tool["functionDeclarations"]]
    return replace(request, messages=messages, functions=functions)


def streams(request):
    return request.path.endswith(":streamGenerateContent")


def faults(request, signed):
    given = {reply.signature.encode() for reply in signed.values() if reply.signature}
    for content in request.body["contents"]:
        first = next((part for part in content["parts"] if "functionCall" in part), None)
        if given and first and urlsafe_b64decode(first.get("thoughtSignature", "")) not in given:
            yield "Function call is missing a thought_signature"


def error(fault):
    return {"error": {"code": fault.status, "message": fault.message, "status": fault.code or "UNKNOWN"}}


def whole(reply, request, pieces=None):
    parts = [{"text": piece} for piece in (reply.pieces if pieces is None else pieces)]
    calls = [{"functionCall": {"name": name, "args": json.loads(text)}} for _, name, text in reply.written_calls]
    last = calls or [{"text": ""}]
    if reply.signature:
        last[0]["thoughtSignature"] = urlsafe_b64encode(reply.signature.encode()).decode()
    usage = {"promptTokenCount": request.tokens, "candidatesTokenCount": reply.tokens}
    return _candidate(parts + last, finishReason=CUTS.get(reply.finish, "STOP")) | {
        "usageMetadata": usage | {"totalTokenCount": sum(usage.values())}
    }


def frames(reply, request):
    if reply.reasoning:
        yield _candidate([{"text": reply.reasoning, "thought": True}]), False
    for piece in reply.pieces:
        yield _candidate([{"text": piece}]), True
    if reply.breaks and reply.calls:
        yield _candidate(whole(reply, request, pieces=[])["candidates"][0]["content"]["parts"]), True
    yield whole(reply, request, pieces=[]), False


def _candidate(parts, **more):
    return {"candidates": [{"content": {"role": "model", "parts": parts}, "index": 0} | more]}

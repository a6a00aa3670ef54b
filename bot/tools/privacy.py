"""Private data stays home: a model that has read some may be writing it into a call's arguments."""

import re

from bot.domain.parts import Bill
from bot.domain.transcript import Call, Status, compact
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool

SHORTEST_TELLING_WORD = 4  # letters


def may_leak(conversation: Conversation, tool: Tool, call: Call) -> bool:
    if not (tool.origin and call.arguments):
        return False
    turns = [*conversation.history, conversation.turn]
    homes = {outcome.result.home for turn in turns for outcome in turn.outcomes}
    homes |= {"the shop" for turn in turns for step in turn.steps for part in step.parts if isinstance(part, Bill)}
    if homes - {"", tool.origin}:
        return True
    if not conversation.turn.private:  # its prompt holds nothing that was said in private
        return False

    memories = [memory.text for memory in conversation.memories if not memory.told]
    if tool.operation:  # the operator's own API, which the conversation is for, but which is not told the memories
        remembered = {word for word in _words(" ".join(memories)) if len(word) >= SHORTEST_TELLING_WORD}
        return bool(remembered and remembered & _new_words(conversation, tool, call))
    # Any word of the model's own could spell a secret.
    has_read_secrets = memories or any(turn.private for turn in conversation.history)
    return bool(has_read_secrets and _new_words(conversation, tool, call))


def _new_words(conversation: Conversation, tool: Tool, call: Call) -> set[str]:
    """Those of the arguments that are not the message's, the schema's, or known to this tool already."""
    known = [conversation.question, compact(tool.parameters), "true false"]
    for turn in [*conversation.history, conversation.turn]:
        for outcome in turn.outcomes:
            if outcome.call.tool == tool.name and outcome.result.status is Status.OK:
                known += [compact(outcome.call.arguments), outcome.result.text]
    return _words(compact(call.arguments)) - _words(" ".join(known))


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))

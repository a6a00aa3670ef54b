"""The steps that the rules take: a question, an answer with its parts, and several of them as one."""

from collections.abc import Sequence
from dataclasses import replace

from bot.dialogue.reduce import reduce
from bot.domain.commands import Ask
from bot.domain.parts import Choice, Part
from bot.domain.state import Question
from bot.domain.transcript import By, Step
from bot.present.markdown import escape
from bot.present.parts import in_words, text_of
from bot.tools.conversation import Conversation


def saying(*said: str | Part) -> Step:
    """A paragraph for each."""
    texts = [each if isinstance(each, str) else text_of(each) for each in said]
    return Step(
        By.DIRECT, "\n\n".join(filter(None, texts)), parts=tuple(each for each in said if not isinstance(each, str))
    )


def asking(conversation: Conversation, question: Question) -> Step:
    """Put a question of the latest task's."""
    conversation.state = reduce(conversation.state, Ask(question))
    choice = (Choice(tuple(option.label for option in question.options)),) if question.options else ()
    return Step(By.DIRECT, question.text, asks=True, parts=choice)


def left_out(words: Sequence[str]) -> list[str]:
    quoted = [f"“{word[:40]}”" for word in dict.fromkeys(words)]
    return [f"I couldn't find {in_words(quoted[:5], 'or')}, so I left that out."] if words else []


def not_there(words: str, where: str) -> str:
    return f"I don't see {f'“{escape(words[:80])}”' if words else 'that'} in your {where}."


def joined(steps: Sequence[Step]) -> Step:
    """What asks, or waits for a yes, comes last."""
    ordered = sorted(steps, key=lambda step: step.asks or bool(step.calls))
    return replace(
        ordered[-1],
        text="\n\n".join(dict.fromkeys(step.text for step in ordered if step.text)),
        parts=tuple(part for step in ordered for part in step.parts),
        passages=tuple(name for step in ordered for name in step.passages),
        about=" ".join(dict.fromkeys(step.about for step in ordered if step.about)),
        unanswered=any(step.unanswered for step in ordered),
    )

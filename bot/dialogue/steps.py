"""The steps that the rules take: a question, an answer with its parts, and several of them as one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from bot.dialogue.reduce import reduce
from bot.domain.commands import Ask
from bot.domain.parts import Choice, Part
from bot.domain.state import Question
from bot.domain.transcript import By, Step
from bot.locale import gettext, marked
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
    quoted = in_words([f"“{word[:40]}”" for word in dict.fromkeys(words)][:5], "or")
    return [gettext("I couldn't find {words}, so I left that out.", words=quoted)] if words else []


def not_there(words: str, where: Literal["cart", "order"]) -> str:
    if where == "cart":
        sentence = marked("I don't see “{words}” in your cart.") if words else marked("I don't see that in your cart.")
    else:
        sentence = (
            marked("I don't see “{words}” in your order.") if words else marked("I don't see that in your order.")
        )
    return gettext(sentence, words=escape(words[:80]))


def joined(steps: Sequence[Step]) -> Step:
    """What asks, or waits for a yes, comes last."""
    ordered = sorted(steps, key=lambda step: step.asks or bool(step.calls))
    texts = list(dict.fromkeys(step.text for step in ordered if step.text))
    closing = texts[-1].rpartition("\n\n")[2] if texts else ""  # such as a warning, which is given once
    return replace(
        ordered[-1],
        text="\n\n".join([*(text.removesuffix(f"\n\n{closing}") for text in texts[:-1]), *texts[-1:]]),
        parts=tuple(part for step in ordered for part in step.parts),
        passages=tuple(name for step in ordered for name in step.passages),
        about=" ".join(dict.fromkeys(step.about for step in ordered if step.about)),
        unanswered=any(step.unanswered for step in ordered),
    )

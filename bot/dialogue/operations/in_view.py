"""What "it" and "the second one" choose from, on a plain API."""

from collections.abc import Mapping, Sequence

from bot.dialogue.form import Form
from bot.dialogue.linking import lexicon_of
from bot.dialogue.operations.hearing import Heard
from bot.dialogue.requests import LONGEST_REQUEST
from bot.domain.state import THING, Option, Task
from bot.domain.transcript import By
from bot.tools.conversation import Conversation

Synonyms = Mapping[str, Sequence[str]]


def in_view(form: Form, synonyms: Synonyms, task: Task, heard: Heard, conversation: Conversation) -> tuple[Option, ...]:
    if not (things := form.slot(THING)):
        return ()
    if task.question and task.question.slot == THING:
        return task.question.options
    by_label = {option.label: option for option in things.options}
    listed = tuple(by_label[each.label] for each in conversation.state.shown if each.label in by_label)
    shown = _things_in(models_last_words(conversation), form, synonyms) or listed
    if not shown and things.kind == "id" and heard.has("position"):  # "my last order"; a longer id is a later one
        return tuple(sorted(things.options, key=lambda option: (len(str(option.value)), str(option.value))))
    last_question = "".join(turn.incoming.text for turn in conversation.history[-1:])
    return shown if shown or task.lines or not form.quantity else _things_in(last_question, form, synonyms)


def models_last_words(conversation: Conversation) -> str:
    """Empty unless a model gave the last answer."""
    return " ".join(step.text for turn in conversation.history[-1:] for step in turn.steps if step.by is By.MODEL)


def _things_in(text: str, form: Form, synonyms: Synonyms) -> tuple[Option, ...]:
    spans = lexicon_of(form, synonyms).link(text[:LONGEST_REQUEST]) if text else []
    named = (each.option for span in spans if span.whole for each in span.meanings if each.slot.name == THING)
    return tuple(dict.fromkeys(named))

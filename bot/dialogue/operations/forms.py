"""Each tool's form, its lexicon and the lists that hold its options, worked out when first needed."""

from collections.abc import Mapping, Sequence
from functools import cache

from bot.dialogue.form import form_of
from bot.dialogue.linking import lexicon_of
from bot.dialogue.operations.hearing import Heard, hear
from bot.dialogue.operations.lookup import source_of
from bot.dialogue.phrase import Meaning
from bot.domain.state import Task
from bot.language.lexicon import Lexicon
from bot.tools.conversation import Conversation
from bot.tools.gate import Gate
from bot.tools.tool import Tool


class Forms:
    def __init__(self, tools: Mapping[str, Tool], gate: Gate, synonyms: Mapping[str, Sequence[str]]) -> None:
        self.tools, self.gate, self.synonyms = tools, gate, synonyms
        self.of = cache(form_of)
        self.sources = cache(self._sources)
        self.lexicon = cache(self._lexicon)

    def use_synonyms(self, synonyms: Mapping[str, Sequence[str]]) -> None:
        self.synonyms = synonyms
        self.lexicon.cache_clear()

    def usable(self, name: str, conversation: Conversation) -> Tool | None:
        """The settings, or the user's rights, may have changed since a task began."""
        tool = self.tools.get(name)
        return tool if tool and not (tool.serves or tool.when) and conversation.rights.allow(tool) else None

    def hear(self, text: str, tool: Tool, task: Task | None = None, asked: str = "") -> Heard:
        """With no list looked up."""
        return hear(text, tool, self.of(tool), self.lexicon(tool), task or Task(tool.name), asked)

    def _lexicon(self, tool: Tool) -> Lexicon[Meaning]:
        return lexicon_of(self.of(tool), self.synonyms)

    def _sources(self, tool: Tool) -> dict[str, Tool]:
        """By slot, the read that lists its options."""
        found = {slot.name: source_of(slot, tool, self.tools.values()) for slot in self.of(tool).slots}
        return {name: source for name, source in found.items() if source}

"""The [router], [knowledge] and [[answers]] sections."""

from pydantic import Field

from bot.settings.section import RelativePath, Section, Words


class RouterSettings(Section):
    embeddings: bool = True  # false ranks by keywords alone, and downloads nothing
    folder: RelativePath | None = None  # holds the embedding model, in place of the download
    sample: bool = True  # index what a few public reads return


class KnowledgeSettings(Section):
    folder: RelativePath | None = None


class Answer(Section):
    questions: tuple[Words, ...] = Field(min_length=1)
    text: Words  # Markdown

"""The [router] and [knowledge] sections."""

from bot.settings.section import RelativePath, Section


class RouterSettings(Section):
    embeddings: bool = True  # false ranks by keywords alone, and downloads nothing
    folder: RelativePath | None = None  # holds the embedding model, in place of the download
    sample: bool = True  # index what a few public reads return


class KnowledgeSettings(Section):
    folder: RelativePath | None = None

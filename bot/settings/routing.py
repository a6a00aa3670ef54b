"""The [router] and [knowledge] sections."""

from bot.settings.section import RelativePath, Section


class RouterSettings(Section):
    pass


class KnowledgeSettings(Section):
    folder: RelativePath | None = None

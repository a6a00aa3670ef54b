"""The [tools] section."""

from bot.settings.section import RelativePath, Section


class ToolSettings(Section):
    enabled: tuple[str, ...] = ()
    modules: tuple[RelativePath, ...] = ()

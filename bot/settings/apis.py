"""The [apis.*] sections."""

from bot.settings.section import Section


class ApiSettings(Section):
    spec: str = ""

"""The [discord], [slack] and [staff.*] sections."""

from pydantic import PositiveInt

from bot.settings.section import Section


class Ids(Section):
    servers: tuple[str, ...] = ()
    channels: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    users: tuple[str, ...] = ()


class PlatformSettings(Section):
    allow: Ids = Ids()
    deny: Ids = Ids()
    open_channels: tuple[str, ...] = ()  # every message in these is answered
    staff_channel: str = ""


class DiscordSettings(PlatformSettings):
    api_url: str = "https://discord.com/api/v10"
    gateway_url: str = "wss://gateway.discord.gg/"
    threads: bool = False  # start a thread for each conversation
    message_content: bool = False  # ask for the privileged intent, which unmentioned follow-ups need
    shard_count: PositiveInt | None = None
    shard_ids: tuple[int, ...] | None = None


class SlackSettings(PlatformSettings):
    api_url: str = "https://slack.com/api/"


class StaffGroup(Section):
    server: str  # a Discord server or a Slack workspace
    roles: tuple[str, ...] = ()  # Discord roles or Slack user groups
    users: tuple[str, ...] = ()
    operations: tuple[str, ...] = ()  # globs of the writes that the group may make

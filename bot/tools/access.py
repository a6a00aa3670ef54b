"""Who is heard, and who may call what."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.domain.incoming import Incoming
from bot.settings import Settings
from bot.settings.platforms import Ids

if TYPE_CHECKING:
    from bot.tools.tool import Tool


@dataclass(frozen=True)
class Rights:
    operator: bool = False
    groups: tuple[str, ...] = ()
    grants: tuple[str, ...] = ()  # globs of the writes that those groups may make
    in_staff_channel: bool = False  # staff, writing where only staff read

    @property
    def staff(self) -> bool:
        return self.operator or bool(self.groups)

    def allow(self, tool: "Tool") -> bool:
        if tool.public or self.operator:
            return True
        return self.staff and (not tool.write or tool.matches(self.grants))


def rights_of(incoming: Incoming, settings: Settings) -> Rights:
    user, place = incoming.user, incoming.place
    groups = {
        name: group
        for name, group in settings.staff.items()
        if group.server in user.roles
        and (user.platform_id in group.users or not set(group.roles).isdisjoint(user.roles[group.server]))
    }
    platform = settings.platforms.get(place.platform)
    return Rights(
        operator=user.operator,
        groups=tuple(groups),
        grants=tuple(glob for group in groups.values() for glob in group.operations),
        in_staff_channel=bool(groups and platform and platform.staff_channel == place.channel),
    )


def is_heard(incoming: Incoming, settings: Settings) -> bool:
    """Apply a platform's allow and deny lists. Deny wins, and an empty allow list allows all."""
    platform = settings.platforms.get(incoming.place.platform)
    if platform is None:
        return True
    user, place = incoming.user, incoming.place
    roles = {role for held in user.roles.values() for role in held}
    servers = {place.server} if place.server else set(user.roles)
    channels = {place.channel, place.thread, place.parent}

    def listed(ids: Ids) -> tuple[bool, bool, bool]:
        person = user.platform_id in ids.users or not roles.isdisjoint(ids.roles)
        return not servers.isdisjoint(ids.servers), not channels.isdisjoint(ids.channels), person

    allow = platform.allow
    server, channel, person = listed(allow)
    return (
        not any(listed(platform.deny))
        and (server or not allow.servers)
        and (channel or not allow.channels or place.direct)
        and (person or not (allow.users or allow.roles))
    )

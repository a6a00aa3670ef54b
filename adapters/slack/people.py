"""Who a Slack user is: name, address and user groups, remembered for a while."""

import asyncio
import logging
import time
from collections import defaultdict

from cachetools import TTLCache

from adapters.slack.api import Api, Json, Refused
from bot.domain.errors import SetupError
from bot.domain.events import Unavailable
from bot.domain.incoming import User
from bot.settings import Settings

log = logging.getLogger(__name__)

PROFILES, PROFILE_SECONDS = 5_000, 3_600
GROUP_SECONDS = 60


def needs_groups(settings: Settings) -> bool:
    staff = [role for group in settings.staff.values() for role in group.roles if not role.isdigit()]  # not Discord's
    return bool(staff or settings.slack.allow.roles or settings.slack.deny.roles)


class People:
    """A look-up that misses its deadline goes on in the background, and serves the next message."""

    def __init__(self, api: Api, settings: Settings) -> None:
        self._api, self._settings = api, settings
        self._profiles: TTLCache[str, tuple[str, str]] = TTLCache(PROFILES, PROFILE_SECONDS)
        self._groups: dict[str, list[str]] = {}
        self._groups_due = 0.0 if needs_groups(settings) else float("inf")
        self._running: dict[str, asyncio.Task[None]] = {}

    async def start(self) -> None:
        if needs_groups(self._settings) and (fault := await self._read_groups()) and self._settings.slack.deny.roles:
            raise SetupError(f"slack.deny.roles cannot be applied without the user groups. {fault}")

    def close(self) -> None:
        for task in self._running.values():
            task.cancel()

    async def look_up(self, users: list[str], deadline: float) -> None:
        wanted = [user for user in users if user not in self._profiles and self._api.can_spare("users.info")]
        wanted += ["groups"] if time.monotonic() >= self._groups_due else []
        for name in wanted:
            if name not in self._running:
                self._running[name] = asyncio.create_task(self._read(name))
        if wanted:
            await asyncio.wait([self._running[name] for name in wanted], timeout=max(0, deadline - time.monotonic()))

    def names(self, users: list[str]) -> dict[str, str]:
        return {user: name for user in users if (name := self._profiles.get(user, ("", ""))[0])}

    def user(self, team: str, user: str) -> User:
        """Another workspace, met in a shared channel, has none of our groups and vouches for no address."""
        name, email = self._profiles.get(user, ("", ""))
        if team != self._api.team:
            return User(f"slack:{team}:{user}", name, roles={team: ()})
        return User(f"slack:{team}:{user}", name, email, {team: tuple(self._groups.get(user, ()))})

    async def _read(self, name: str) -> None:
        try:
            await (self._read_groups() if name == "groups" else self._read_profile(name))
        finally:
            del self._running[name]

    async def _read_profile(self, user: str) -> None:
        try:
            found: Json = (await self._api.ask("users.info", user=user))["user"] or {}
        except Refused:
            found = {}
        except Unavailable:
            return
        profile = found.get("profile", {})
        name = profile.get("display_name") or profile.get("real_name") or found.get("real_name") or found.get("name")
        self._profiles[user] = name or "", profile.get("email", "") if found.get("is_email_confirmed", True) else ""

    async def _read_groups(self) -> str:
        """Return the fault, if any. The groups that were last read then stay in force."""
        try:
            listed = await self._api.ask("usergroups.list", include_users=True)
        except (Refused, Unavailable) as error:
            log.warning("Slack's user groups could not be read. %s", error)
            return str(error)
        finally:
            self._groups_due = time.monotonic() + GROUP_SECONDS
        self._groups = defaultdict(list)
        for group in listed["usergroups"]:
            for user in group.get("users", ()):
                self._groups[user].append(group["id"])
        return ""

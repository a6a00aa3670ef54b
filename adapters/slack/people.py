"""Who a Slack user is: one id, a name, an address, a locale and user groups, remembered for a while."""

import asyncio
import logging
import time
from collections import defaultdict
from dataclasses import dataclass

from cachetools import TTLCache

from adapters.slack.api import Api, Json, Refused
from bot.domain.errors import SetupError
from bot.domain.events import Unavailable
from bot.domain.incoming import User
from bot.settings import Settings
from bot.storage.acquaintances import Acquaintances, Met

log = logging.getLogger(__name__)

PROFILES, PROFILE_SECONDS = 5_000, 3_600
GROUP_SECONDS = 60


def needs_groups(settings: Settings) -> bool:
    staff = [role for group in settings.staff.values() for role in group.roles if not role.isdigit()]  # not Discord's
    return bool(staff or settings.slack.allow.roles or settings.slack.deny.roles)


def team_in(id: str) -> str:
    return id.split(":")[1]


@dataclass(frozen=True)
class Profile:
    name: str = ""
    email: str = ""
    team: str = ""
    outsider: bool = False  # neither of our workspace nor of its organisation
    grid_teams: tuple[str, ...] = ()  # on Enterprise Grid, every workspace that they belong to
    locale: str = ""


class People:
    """A look-up that misses its deadline goes on in the background, and serves the next message."""

    def __init__(self, api: Api, settings: Settings, acquaintances: Acquaintances) -> None:
        self._api, self._settings, self._acquaintances = api, settings, acquaintances
        self._ids: dict[str, str] = {}  # by Slack's id for a person: the one that their data is stored under
        self._last_turn = 0
        self._catching_up = asyncio.Lock()  # or each of a crowd of newcomers would read the same turns
        self._profiles: TTLCache[str, Profile] = TTLCache(PROFILES, PROFILE_SECONDS)
        self._groups: dict[str, list[str]] = {}
        self._groups_due = 0.0 if needs_groups(settings) else float("inf")
        self._running: dict[str, asyncio.Task[None]] = {}

    async def start(self) -> None:
        self._note(await self._acquaintances.everyone())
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
        return {user: name for user in users if (name := self._profiles.get(user, Profile()).name)}

    def locale(self, user: str) -> str:
        return self._profiles.get(user, Profile()).locale

    async def known_id(self, user: str) -> str | None:
        if user not in self._ids:  # another process may have met them
            async with self._catching_up:
                self._note(await self._acquaintances.since(self._last_turn))
        return self._ids.get(user)

    async def user(self, user: str, named_team: str) -> User:
        """Slack's id for a person is the same everywhere, but the team that a payload names beside it is not.

        So a person keeps the id that they were first stored under. Someone who is not in our workspace, met in a
        shared channel, has none of our groups, and nobody vouches for their address.
        """
        profile, ours = self._profiles.get(user, Profile()), self._api.team
        if ours in profile.grid_teams:
            named_team = ours
        elif not named_team or (profile.outsider and named_team == ours):
            named_team = profile.team
        id = await self.known_id(user) or self._ids.setdefault(user, f"slack:{named_team or ours}:{user}")
        teams = {team_in(id), named_team, *profile.grid_teams} - {""}
        if profile.outsider or ours not in teams:
            return User(id, profile.name, roles=dict.fromkeys(teams - {ours}, ()))
        groups = tuple(self._groups.get(user, ()))
        return User(id, profile.name, profile.email, {team: groups if team == ours else () for team in teams})

    def _note(self, met: Met) -> None:
        self._last_turn = max(self._last_turn, met.last_turn)
        for id in met.users:
            self._ids.setdefault(id.rpartition(":")[2], id)

    async def _read(self, name: str) -> None:
        try:
            await (self._read_groups() if name == "groups" else self._read_profile(name))
        finally:
            del self._running[name]

    async def _read_profile(self, user: str) -> None:
        try:
            found: Json = (await self._api.ask("users.info", user=user, include_locale=True))["user"] or {}
        except Refused:
            found = {}
        except Unavailable:
            return
        profile = found.get("profile", {})
        name = profile.get("display_name") or profile.get("real_name") or found.get("real_name") or found.get("name")
        email = profile.get("email", "") if found.get("is_email_confirmed", True) else ""
        team, grid = found.get("team_id", ""), found.get("enterprise_user", {})
        grid_teams = tuple(grid.get("teams", ()))
        colleague = self._api.team in (team, *grid_teams) or grid.get("enterprise_id") == self._api.enterprise
        outsider = bool(team) and not colleague
        self._profiles[user] = Profile(name or "", email, team, outsider, grid_teams, found.get("locale", ""))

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

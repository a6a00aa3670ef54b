"""Who wrote, and which roles they hold."""

import asyncio
from collections.abc import MutableMapping

import discord
from cachetools import TTLCache
from discord.http import Route

from adapters.discord.rest import Refused, Rest
from bot.domain.incoming import User
from bot.settings import Settings

Roles = tuple[str, ...]
CACHE_SECONDS = 15


class People:
    def __init__(self, settings: Settings, rest: Rest) -> None:
        lists = (settings.discord.allow, settings.discord.deny)
        named = {group.server for group in settings.staff.values()} | {id for ids in lists for id in ids.servers}
        self._rest = rest
        self._named = {id for id in named if id.isdigit()}  # the rest are Slack's
        self._listed_roles = [int(id) for ids in lists for id in ids.roles if id.isdigit()]
        self._held: MutableMapping[tuple[str, int], Roles | None] = TTLCache(2_000, CACHE_SECONDS)

    async def user(self, author: discord.User | discord.Member, server: str, fresh: bool) -> User:
        """Only a live event from a server carries roles. Otherwise those that matter are looked up."""
        if isinstance(author, discord.Member):
            roles = {server: tuple(map(str, author._roles))}  # `roles` leaves out any that the cache has yet to see
        else:
            servers = [each for each in self._that_matter() if server in ("", each)]
            held = await asyncio.gather(*(self._roles(each, author.id, fresh) for each in servers))
            roles = {each: found for each, found in zip(servers, held, strict=True) if found is not None}
        return User(f"discord:{author.id}", author.display_name, roles=roles)

    def _that_matter(self) -> set[str]:
        return self._named | {
            str(server.id)
            for role in self._listed_roles
            for server in self._rest.client.guilds
            if server.get_role(role)
        }

    async def _roles(self, server: str, user: int, fresh: bool) -> Roles | None:
        """None for someone who is not in that server."""
        if not fresh and (server, user) in self._held:
            return self._held.get((server, user))
        try:
            route = Route("GET", "/guilds/{guild_id}/members/{user}", guild_id=server, user=user)
            roles = tuple((await self._rest.call(route))["roles"])
        except Refused:
            roles = None
        self._held[server, user] = roles
        return roles

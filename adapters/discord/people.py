"""Who wrote, and which roles they hold."""

import asyncio
from collections.abc import MutableMapping

import discord
from cachetools import TTLCache

from adapters.discord.limits import Call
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
        if not isinstance(author, discord.Member):
            servers = [each for each in self._that_matter() if server in ("", each)]
            roles = await self._look_up(servers, author.id, fresh)
        elif author.guild and not author.guild.unavailable:
            roles = {server: _roles_of(author)}
        else:  # until a server has arrived over the gateway, discord.py shows its members with no roles
            roles = await self._look_up([server], author.id, fresh)
        return User(f"discord:{author.id}", author.display_name, roles=roles)

    async def _look_up(self, servers: list[str], user: int, fresh: bool) -> dict[str, Roles]:
        held = await asyncio.gather(*(self._roles_in(server, user, fresh) for server in servers))
        return {server: roles for server, roles in zip(servers, held, strict=True) if roles is not None}

    def _that_matter(self) -> set[str]:
        return self._named | {
            str(server.id)
            for role in self._listed_roles
            for server in self._rest.client.guilds
            if server.get_role(role)
        }

    async def _roles_in(self, server: str, user: int, fresh: bool) -> Roles | None:
        """None for someone who is not in that server."""
        if not fresh and (server, user) in self._held:
            return self._held.get((server, user))
        try:
            async with self._rest.calling(Call("read member")):
                guild = self._rest.client.get_guild(int(server))
                if guild is None or guild.unavailable:  # another process's shard holds it, or it has yet to arrive
                    guild = await self._rest.client.fetch_guild(int(server), with_counts=False)
                roles = _roles_of(await guild.fetch_member(user))
        except Refused:
            roles = None
        self._held[server, user] = roles
        return roles


def _roles_of(member: discord.Member) -> Roles:
    return tuple(str(role.id) for role in member.roles if not role.is_default())

"""What `scoopsie doctor` says of Discord."""

import discord

from adapters.contract import Finding
from adapters.discord.limits import Call
from adapters.discord.receiver import NO_INTENT
from adapters.discord.rest import Refused, Rest, reads_everything
from bot.domain.errors import SetupError
from bot.domain.events import Unavailable, Undeliverable
from bot.settings import Settings

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)
INVITED = discord.Permissions(NEEDED.value, add_reactions=True)
SERVERS_CHECKED = 25  # each takes two requests


async def check(settings: Settings) -> list[Finding]:
    try:
        async with Rest(settings).logged_in() as rest:
            invite = discord.utils.oauth_url(rest.client.application_id or 0, permissions=INVITED)
            findings = [Finding(True, f"Discord knows the bot as {rest.client.user}. Invite it with {invite}")]
            try:
                return findings + [Finding(False, fault) for fault in await _faults(settings, rest, invite)]
            except (Unavailable, Undeliverable) as error:
                return [*findings, Finding(True, f"The bot's servers could not be checked: {error}")]
    except SetupError as error:
        return [Finding(False, str(error))]


async def _faults(settings: Settings, rest: Rest, invite: str) -> list[str]:
    section, flags, faults = settings.discord, rest.client.application_flags, []
    if reads_everything(settings) and not (flags.gateway_message_content or flags.gateway_message_content_limited):
        faults.append(NO_INTENT)
    if rest.client.application and rest.client.application.interactions_endpoint_url:
        faults.append("Buttons and commands go elsewhere. Clear the Interactions Endpoint URL in the developer portal.")
    async with rest.calling(Call("check")):
        shards, *_ = await rest.client.http.get_bot_gateway()  # undocumented, but nothing else gives Discord's advice
        servers = [server async for server in rest.client.fetch_guilds(limit=SERVERS_CHECKED)]
    if shards > (section.shard_count or 1):
        faults.append(f"Discord advises {shards} shards. Set discord.shard_count = {shards}.")
    if not servers:
        faults.append(f"The bot is in no Discord server. Invite it with {invite}")
    for server in servers:
        if missing := await _missing_permissions(rest, server.id):
            faults.append(f"In {server.name} the bot lacks {', '.join(missing)}. Give them to its role.")
    for channel in filter(None, (section.staff_channel, *section.open_channels)):
        try:
            await rest.fetch_channel(channel)
        except Refused:
            faults.append(f"The bot cannot see the Discord channel {channel}. Check its id, and allow View Channel.")
    return faults


async def _missing_permissions(rest: Rest, server: int) -> list[str]:
    async with rest.calling(Call("check")):
        with_roles = await rest.client.fetch_guild(server, with_counts=False)
        held = (await with_roles.fetch_member(rest.me)).guild_permissions
    return [name.replace("_", " ").title() for name, needed in NEEDED if needed and not getattr(held, name)]

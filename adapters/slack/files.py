"""Files to and from Slack. The token goes to Slack's file host and nowhere else."""

import json

from aiohttp import ClientError

from adapters.slack.api import Api
from bot.domain.events import File, Unavailable, Undeliverable
from bot.locale import gettext
from bot.turn.attachments import read_at_most


async def download(api: Api, address: str, limit: int) -> bytes:
    if (url := api.own_url(address, "files.slack.com")) is None:
        raise Undeliverable(gettext("it is not stored on Slack"))
    token = {"Authorization": f"Bearer {api.token}"}
    try:
        async with api.session.get(url, headers=token, allow_redirects=False, proxy=api.proxy) as response:
            if response.status != 200:
                raise Undeliverable(gettext("Slack would not hand it over (the app needs the files:read scope)"))
            return await read_at_most(response, limit)
    except (ClientError, TimeoutError):
        raise Unavailable(gettext("Slack did not answer")) from None


async def upload(api: Api, file: File, title: str, comment: str, channel: str, thread: str) -> None:
    slot = await api.ask("files.getUploadURLExternal", filename=file.name, length=len(file.content))
    try:
        async with api.session.post(slot["upload_url"], data=file.content, proxy=api.proxy, raise_for_status=True):
            pass
    except (ClientError, TimeoutError):
        raise Unavailable("Slack did not take a file") from None
    files = json.dumps([{"id": slot["file_id"], "title": title}])
    await api.ask(
        "files.completeUploadExternal", files=files, initial_comment=comment, channel_id=channel, thread_ts=thread
    )

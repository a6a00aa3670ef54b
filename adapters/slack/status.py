"""The spinner in a thread. Slack has one only for apps that are declared as agents, and a reply does not clear it."""

from typing import Literal

from adapters.slack.api import NOT_OFFERED, Api, Refused
from bot.domain.incoming import Incoming

NO_AGENT = (*NOT_OFFERED, "not_authorized", "not_agent_app", "feature_disabled")


class Status:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._offered = True  # until Slack says otherwise

    async def set(self, to: Incoming, status: Literal["processing", "active"]) -> None:
        is_unseen_by_others = to.private or (to.press and not to.place.direct)
        if not self._offered or not to.place.thread or is_unseen_by_others:
            return
        try:
            await self._api.write(
                "agents.sessions.setStatus", channel_id=to.place.channel, thread_ts=to.place.thread, status=status
            )
        except Refused as error:
            self._offered = error.code not in NO_AGENT

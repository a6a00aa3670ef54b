"""The Slack half of alternatives (a) and (b): a Bolt app in Socket Mode that answers in the thread."""

import os

from slack_bolt.adapter.socket_mode.async_handler import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk.web.async_client import AsyncWebClient

PERSONA = "You are Scoopsie, a friendly assistant for this store. Speak of the store only from its data."


async def serve(answer):
    app = AsyncApp(client=AsyncWebClient(os.environ["SLACK_BOT_TOKEN"], base_url=os.environ["SLACK_URL"]))

    @app.event("message")
    async def reply(event, say):
        if "subtype" not in event:
            thread = event.get("thread_ts", event["ts"])
            await say(await answer(event["text"], thread), thread_ts=thread)

    await AsyncSocketModeHandler(app, os.environ["SLACK_APP_TOKEN"]).start_async()


async def serve_agent(agent):
    async def answer(text, thread):
        state = await agent.ainvoke({"messages": [("user", text)]}, {"configurable": {"thread_id": thread}})
        return state["messages"][-1].text

    await serve(answer)

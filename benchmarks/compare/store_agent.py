"""Alternative (a) for a store: Bolt, with the agent of benchmarks/conversations and LangChain's SQLite checkpointer."""

import asyncio
import os
from pathlib import Path

from langchain.chat_models import init_chat_model
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

from benchmarks.compare.bolt import serve_agent
from benchmarks.conversations.agent import shop_agent, store_in


async def main():
    model = init_chat_model("openai:scripted", base_url=os.environ["MODEL_URL"])
    async with (
        store_in(Path("config.toml").read_text(), Path()) as store,
        AsyncSqliteSaver.from_conn_string("bot.db") as saver,
    ):
        await serve_agent(shop_agent(model, store, [], saver, {}))


if __name__ == "__main__":
    asyncio.run(main())

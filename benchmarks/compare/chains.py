"""Alternative (b): Bolt, with a keyword router over APIChain and a plain chat chain. It stores nothing."""

import asyncio
import json
import os
from collections import defaultdict
from pathlib import Path

from langchain_classic.chains import APIChain
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_openai import ChatOpenAI

from benchmarks.compare.bolt import PERSONA, serve

KEYWORDS = ("menu", "flavour", "topping", "price", "cost", "stock", "cone", "cup", "offer", "deal", "review", "order")


async def main():
    shop, paths = os.environ["SHOP_URL"], json.loads(Path("openapi.json").read_bytes())["paths"]
    reads = [f"GET {path}: {item['get'].get('description', '')}" for path, item in paths.items() if "get" in item]
    model = ChatOpenAI(model="scripted", base_url=os.environ["MODEL_URL"])
    api = APIChain.from_llm_and_api_docs(model, "\n".join([f"BASE URL: {shop}", *reads]), limit_to_domains=[shop])
    prompt = ChatPromptTemplate([("system", PERSONA), ("placeholder", "{history}"), ("user", "{text}")])
    chat, histories = prompt | model | StrOutputParser(), defaultdict(list)

    async def answer(text, thread):
        if any(word in text.lower() for word in KEYWORDS):
            reply = (await api.ainvoke({"question": text}))["output"]
        else:
            reply = await chat.ainvoke({"history": histories[thread], "text": text})
        histories[thread] += [("user", text), ("assistant", reply)]
        return reply

    await serve(answer)


if __name__ == "__main__":
    asyncio.run(main())

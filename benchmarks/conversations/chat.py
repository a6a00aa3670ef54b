"""Customers of one `scoopsie chat --json` process."""

import asyncio
import json
from argparse import Namespace
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

from tests.program import started

PATIENCE = 180  # seconds for one answer, the program's start included
Answer = dict[str, Any]


@dataclass(frozen=True)
class Program:
    process: asyncio.subprocess.Process
    log: asyncio.Task[bytes]
    folder: Path


@dataclass
class Customer:
    program: Program
    name: str = field(default_factory=lambda: uuid4().hex)
    transcript: list[str] = field(default_factory=list)

    async def say(self, text: str) -> Answer:
        process = self.program.process
        assert process.stdin and process.stdout
        process.stdin.write(json.dumps({"user": self.name, "text": text}).encode() + b"\n")
        line = await asyncio.wait_for(process.stdout.readline(), PATIENCE)
        if not line:
            raise SystemExit(f"The program ended:\n{(await self.program.log).decode()[-2000:]}")
        answer: Answer = json.loads(line)
        self.transcript.append(f"> {text}")
        self.transcript += [f"    {each}" for each in answer["reply"].splitlines() if each]
        return answer


@asynccontextmanager
async def chatting(config: str, options: Namespace) -> AsyncIterator[Program]:
    """Run the program in a new folder, with no model unless the options name one."""
    if options.model:
        config += f'\n[model]\nname = "openai:{options.model_name}"\nbase_url = "{options.model}"\n'
        config += f"stall_seconds = {PATIENCE}\n"
    environment = {} if options.model else {"OPENAI_API_KEY": ""}
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "config.toml").write_text(config, encoding="utf-8")
        async with started(folder, "chat", "--json", **environment) as process:
            # The log is read all along, or its pipe would fill and stop the program.
            program = Program(process, asyncio.create_task(process.stderr.read()), folder)
            try:
                await Customer(program).say("hello")
                yield program
            finally:
                process.stdin.close()
                await asyncio.wait_for(program.log, PATIENCE)
                await process.wait()


def persona(facts: list[str]) -> str:
    return f"\n[persona]\nfacts = {json.dumps(facts)}\n"

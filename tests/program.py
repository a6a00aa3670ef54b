"""Run the `scoopsie` program as a user does."""

import asyncio
import os
import socket
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import PIPE, CompletedProcess

COMMAND = [sys.executable, "-m", "adapters.cli"]


@asynccontextmanager
async def started(folder, *arguments, terminal=PIPE, **environment):
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1]), "HF_HUB_OFFLINE": "1"} | environment
    process = await asyncio.create_subprocess_exec(
        *COMMAND, *arguments, cwd=folder, env=environment, stdin=terminal, stdout=terminal, stderr=PIPE, limit=2**26
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
            await process.communicate()


async def run(folder, *arguments, typed="", **environment):
    async with started(folder, *arguments, **environment) as process:
        out, err = await process.communicate(typed.encode())
    return CompletedProcess(arguments, process.returncode, out.decode(), err.decode())


async def logged(process, words):
    """Wait for a line of the log."""
    seen = b""
    while words.encode() not in (line := await process.stderr.readline()):
        seen += line
        assert line, f"The program ended without saying {words!r}:\n{seen.decode()}"
    return line.decode()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]

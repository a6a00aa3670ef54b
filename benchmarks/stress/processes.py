"""`scoopsie` processes that start in a fraction of a second: each is forked with its imports already done."""

import asyncio
import multiprocessing
import os
import sys
from threading import Thread

from benchmarks.stress.commits import obey_notes

SLOW_IMPORTS = """
    adapters.cli.main adapters.cli.serve adapters.discord adapters.slack bot.models.completions bot.models.wire
    bot.models.providers bot.turn.workers alembic.command jsonschema markdown_it.tree bot.tools.apis.mapped
    bot.models.dialect spellchecker
"""
READY = {"serve": "Serving on", "worker": "Answering for"}

forks = multiprocessing.get_context("forkserver")
forks.set_forkserver_preload(SLOW_IMPORTS.split())


def scoopsie(command, folder, environment, log):
    from adapters.cli.main import main

    Thread(target=lambda: (multiprocessing.parent_process().join(), os._exit(1)), daemon=True).start()  # no orphans
    os.chdir(folder)
    os.environ.update(environment)
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), 2)
    obey_notes(log)
    sys.argv = ["scoopsie", command]
    main()


class Process:
    def __init__(self, command, name, folder, environment):
        self.command, self.log = command, folder / f"{name}.log"
        self._arguments = command, folder, environment, self.log
        self._process, self._log_start = None, 0

    async def start(self):
        with self.log.open("a") as log:
            log.write("--- started\n")
            self._log_start = log.tell()
        self._process = forks.Process(target=scoopsie, args=self._arguments, daemon=True)
        await asyncio.to_thread(self._process.start)

    async def ready(self):
        async with asyncio.timeout(120):
            while READY[self.command] not in self._said():
                if not self.is_alive:
                    raise RuntimeError(f"scoopsie {self.command} ended by itself:\n{self._said()}")
                await asyncio.sleep(0.02)

    @property
    def is_alive(self):
        return bool(self._process and self._process.is_alive())

    def send(self, signal):
        if self.is_alive:
            os.kill(self._process.pid, signal)

    def kill(self):
        if self._process and self._process.pid:
            self._process.kill()

    async def stop(self):
        self.kill()
        while self.is_alive:
            await asyncio.sleep(0.005)

    def _said(self):
        with self.log.open() as log:
            log.seek(self._log_start)
            return log.read()

"""/healthz and /metrics. The counters come from the database, so they hold for every process that shares it."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import suppress
from types import SimpleNamespace
from typing import TYPE_CHECKING

import sqlalchemy
from aiohttp import web

from adapters.contract import Connection
from adapters.web import totals
from adapters.web.admission import Admission
from adapters.web.visitor import is_secret, names_this_server
from bot.app import Bot
from bot.domain.transcript import Turn
from bot.storage.database import StorageError
from bot.storage.marks import Mark, latest_marked
from bot.storage.tables import turns
from bot.storage.totals import FASTEST_BUCKET_MS

if TYPE_CHECKING:
    from prometheus_client import Metric

PATIENCE_SECONDS = 2
PROBE_SECONDS = 1  # anyone may ask, so one probe's verdict serves this long
BUCKETS_MS = [FASTEST_BUCKET_MS << power for power in range(14)]
COUNTERS = {
    "turns": "Messages answered",
    "model_calls": "Model calls",
    "model_failures": "Times that a model failed to take a step, or was left out because it is down",
    "input_tokens": "Tokens sent to models",
    "output_tokens": "Tokens written by models",
    "tool_calls": "Tool calls",
    "tool_failures": "Tool calls that met a fault, or whose outcome is unknown; a refusal is no fault",
}
MODEL_UP = "Whether no model failed the last turn that needed one"
CLOSED = "The metrics are not open to you. The operator can set web.metrics_token or web.metrics."


class Health:
    def __init__(self, bot: Bot, connections: dict[str, Connection], admission: Admission) -> None:
        self._bot, self._connections, self._admission = bot, connections, admission
        self._probe: asyncio.Task[bool] | None = None
        self._probed = 0.0
        self.routes = [web.get("/healthz", self._healthz), web.get("/metrics", self._metrics)]

    async def parts(self) -> dict[str, bool]:
        """Whether the database and each platform connection work."""
        if self._probe is None or (self._probe.done() and time.monotonic() - self._probed > PROBE_SECONDS):
            self._probe, self._probed = asyncio.create_task(self._can_store()), time.monotonic()
        done, _ = await asyncio.wait([self._probe], timeout=PATIENCE_SECONDS)
        platforms = {name: connection.connected for name, connection in self._connections.items()}
        return {"database": any(probe.result() for probe in done)} | platforms

    async def _can_store(self) -> bool:
        """A real write: a locked or full database still answers reads."""
        try:
            await self._bot.storage.bookmarks.note_write("health probe")
        except Exception:
            return False
        return True

    async def _healthz(self, request: web.Request) -> web.Response:
        parts = await self.parts()
        well = all(parts.values())
        body = {"status": "ok" if well else "down"} | {name: "ok" if up else "down" for name, up in parts.items()}
        return web.json_response(body, status=200 if well else 503, headers={"Cache-Control": "no-store"})

    async def _metrics(self, request: web.Request) -> web.Response:
        from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
        from prometheus_client.core import GaugeMetricFamily

        if not self._may_scrape(request):
            raise web.HTTPForbidden(text=CLOSED)
        families = list(_gauges(await self.parts()))
        with suppress(StorageError):  # which scoopsie_database_up reports
            families += _counts(*await self._bot.database.read(lambda db: (totals.ever(db), totals.queue(db))))
            if self._bot.models:
                is_up = not await self._bot.database.read(model_trouble)
                families.append(GaugeMetricFamily("scoopsie_model_up", MODEL_UP, is_up))
        text = generate_latest(SimpleNamespace(collect=lambda: families))
        return web.Response(body=text, headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4, "Cache-Control": "no-store"})

    def _may_scrape(self, request: web.Request) -> bool:
        settings = self._bot.settings
        token = settings.web.metrics_token
        if token and is_secret(request.headers.get("Authorization", ""), f"Bearer {token}"):
            return True
        return self._admission.admits(request, settings.web.metrics) and names_this_server(request, settings.web)


def model_trouble(connection: sqlalchemy.Connection) -> Turn | None:
    """The last turn that needed a model, if one failed it. The journal knows this whichever process answered."""
    failed = [turn for handled in (False, True) for turn in latest_marked(connection, Mark.MODEL, 1, handled=handled)]
    if not failed:
        return None
    last = max(failed, key=lambda turn: turn.id)
    since = sqlalchemy.select(turns.c.id).where(turns.c.id > last.id, turns.c.entries.contains('"by":"model"'))
    return None if connection.scalar(since.order_by(turns.c.id).limit(1)) else last


def _gauges(parts: dict[str, bool]) -> Iterator["Metric"]:
    from prometheus_client.core import GaugeMetricFamily

    yield GaugeMetricFamily("scoopsie_database_up", "Whether the database takes writes", int(parts.pop("database")))
    connected = GaugeMetricFamily("scoopsie_connected", "Whether messages can reach this process", labels=["platform"])
    for platform, up in parts.items():
        connected.add_metric([platform], int(up))
    yield connected


def _counts(ever: totals.Period, queue: totals.Queue) -> Iterator["Metric"]:
    from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily

    for name, meaning in COUNTERS.items():
        yield CounterMetricFamily(f"scoopsie_{name}", meaning, ever.sum(name))
    buckets = [(str(ms / 1000), ever.turns_within(ms)) for ms in BUCKETS_MS] + [("+Inf", ever.sum("turns"))]
    yield HistogramMetricFamily("scoopsie_turn_seconds", "From acceptance to answer", buckets, ever.sum("ms") / 1000)
    yield GaugeMetricFamily("scoopsie_queue_depth", "Messages accepted and not yet delivered", queue.depth)
    yield GaugeMetricFamily("scoopsie_queue_oldest_seconds", "How long the oldest of them has waited", queue.seconds)

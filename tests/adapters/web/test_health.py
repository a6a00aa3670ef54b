import asyncio
import sqlite3
from contextlib import closing
from types import SimpleNamespace

from prometheus_client.parser import text_string_to_metric_families

from adapters.web import health
from tests.adapters.web.site import website
from tests.chat import message
from tests.fakes.model import scripted_model


async def test_health_follows_the_platforms(tmp_path):
    slack = SimpleNamespace(connected=True)
    async with website(tmp_path, connections={"slack": slack}) as site:
        visitor = await site.visitor()
        assert await visitor.status("/healthz") == 200
        slack.connected = False
        response = await visitor.http.get("/healthz")
        assert (response.status, await response.json()) == (503, {"status": "down", "database": "ok", "slack": "down"})


async def test_a_locked_database_is_unhealthy_until_it_is_free(tmp_path, monkeypatch):
    async with website(tmp_path) as site:
        visitor = await site.visitor()
        with closing(sqlite3.connect(site.bot.database.file)) as other, monkeypatch.context() as patch:
            patch.setattr(health, "PATIENCE_SECONDS", 0.1)
            await asyncio.sleep(0.1)
            other.execute("BEGIN IMMEDIATE")
            assert await visitor.status("/healthz") == 503
            assert "scoopsie_database_up 0" in await visitor.read("/metrics")
        assert await visitor.status("/healthz") == 200


async def test_metrics_count_what_any_process_answered(tmp_path, database_url):
    config, connections = f'[database]\nurl = "{database_url}"\n', {"slack": SimpleNamespace(connected=True)}
    async with scripted_model(["One.", "Two."]) as model, website(tmp_path, config + model.config) as first:
        visitor = await first.visitor()
        for text in ("my secret", "another", "/help"):
            await visitor.say(text)
    async with website(tmp_path, config, connections=connections) as second:
        await second.bot.journal.accept(message("waiting"), second.bot.settings.limits)
        text = await (await second.visitor()).read("/metrics")
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    value = {sample.name.removeprefix("scoopsie_"): sample.value for sample in samples}
    assert (value["turns_total"], value["turn_seconds_count"], value["model_calls_total"]) == (3, 3, 2)
    assert (value["queue_depth"], value["connected"], value["database_up"]) == (1, 1, 1)
    assert value["input_tokens_total"] > 0 and value["turn_seconds_sum"] > 0
    buckets = [sample.value for sample in samples if sample.name.endswith("_bucket")]
    assert buckets == sorted(buckets) and buckets[-2:] == [3, 3]
    assert "my secret" not in text

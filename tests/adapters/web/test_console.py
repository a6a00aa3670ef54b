import re
from html import unescape

import pytest
from sqlalchemy import event, select

from adapters.web import history
from adapters.web.console import records
from adapters.web.totals import Period
from benchmarks.console import PAGES, address
from benchmarks.fill import fill
from bot.storage.tables import marks, turns
from tests.adapters.web.site import MARKUP, STAFF, website
from tests.chat import DEMO
from tests.fakes.model import Says, call, scripted_model


async def listed(operator, path):
    """The turns that a list links to, through all its pages."""
    ids, query = [], ""
    while query is not None:
        html = await operator.read(path.partition("?")[0] + query if query else path)
        ids += map(int, re.findall(r'href="/console/turn\?id=(\d+)', html))
        query = unescape(older[1]) if (older := re.search(r'rel="next" href="(.+?)"', html)) else None
    return ids


async def test_a_turn_shows_its_route_calls_timings_and_tokens(tmp_path):
    script = [call("listReviews"), f"Good ones. {MARKUP}"]
    async with scripted_model(script) as model, website(tmp_path, DEMO + model.config) as site:
        operator = await site.operator()
        id = (await operator.say(f"any reviews? {MARKUP}"))["turn"]
        turn = await site.bot.journal.find(id=id)
        html, conversations = await operator.read("/console/turn", id=id), await operator.read("/console/conversations")
    assert turn.route and " › ".join(turn.route) in html
    assert re.search(r"<code>listReviews</code>.*ok · \d+ ms", html)
    assert f"{sum(said.input_tokens for said in turn.steps)} tokens in" in html
    for page in (html, conversations):
        assert "any reviews? &lt;img" in page and "<script" not in page and "<img" not in page


async def test_what_needs_attention_is_listed(tmp_path):
    script = ["Bad answer.", Says(""), call("noSuchTool"), "Sorry."]
    async with scripted_model(script) as model, website(tmp_path, STAFF + model.config) as site:
        operator = await site.operator()
        disliked, unanswered, failed = [(await operator.say(text))["turn"] for text in ("one", "two", "three")]
        await operator.say(press=f"down:{disliked}")
        for kind, id in {"disliked": disliked, "unanswered": unanswered, "failed": failed}.items():
            assert await listed(operator, f"/console/{kind}") == [id]
            assert re.search(rf'/console/{kind}">[^<]+<span class="tag bad">1<', await operator.read("/console"))
        assert "<code>noSuchTool</code>" in await operator.read("/console/failed")


async def test_an_erased_user_leaves_the_console(tmp_path):
    async with website(tmp_path) as site:
        operator = await site.operator()
        first, *_ = [await operator.say(text) for text in ("my secret", "/forget", "yes")]
        await site.bot.runner.drain(10)
        assert await listed(operator, "/console/conversations") == []
        assert await operator.status(f"/console/turn?id={first['turn']}") == 404


async def test_paging_reaches_each_item_once(tmp_path, database_url, monkeypatch):
    monkeypatch.setattr(records, "SEARCHED", 400)
    async with website(tmp_path, f'[database]\nurl = "{database_url}"') as site:
        fill(site.bot.database, 1500)
        query = select(turns.c.id, turns.c.conversation).order_by(turns.c.id)
        rows = await site.bot.database.read(lambda db: db.execute(query).all())
        operator = await site.operator()
        last = {row.conversation: row.id for row in rows}
        assert await listed(operator, "/console/conversations") == sorted(last.values(), reverse=True)
        unanswered = [row.turn for row in await site.bot.database.rows(select(marks).filter_by(kind="unanswered"))]
        unanswered.sort(reverse=True)
        assert len(unanswered) > history.PAGE and await listed(operator, "/console/unanswered") == unanswered
        for page in PAGES:
            assert await operator.status(address(page, 1500)) == 200


async def test_no_page_scans_or_sorts_the_journal(tmp_path):
    asked = []
    async with website(tmp_path) as site:
        fill(site.bot.database, 500)
        operator, engine = await site.operator(), site.bot.database.engine
        await operator.say("/help")
        await site.bot.runner.drain(10)
        event.listen(engine, "before_cursor_execute", lambda _, __, sql, values, *rest: asked.append((sql, values)))
        for page in [*PAGES, "/chat/turns"]:
            await operator.read(address(page, 500))
        queries = [(sql, values) for sql, values in asked if sql.startswith("SELECT") and "FROM turns" in sql]
        assert len(queries) > 10
        with engine.connect() as db:
            for sql, values in queries:
                for *_, step in db.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", values):
                    assert "turns_unfinished" in step or not re.search("SCAN turns|TEMP B-TREE", step), sql


async def test_the_charts_show_the_totals(tmp_path):
    async with website(tmp_path) as site:
        operator = await site.operator()
        assert "<dt>Messages</dt><dd>0</dd>" in await operator.read("/console")
        for _ in range(3):
            await operator.say("/help")
        for span in ("24 hours", "7 days", "30 days"):
            html = await operator.read("/console", span=span)
            assert "<dt>Messages</dt><dd>3</dd>" in html and html.count("<svg") == 3
            assert sum(map(int, re.findall(r"· answered (\d+)", html))) == 3


def test_a_percentile_is_the_mean_of_its_bucket():
    period = Period()
    period.add(128, turns=90, ms=90 * 100)
    period.add(4096, turns=10, ms=10 * 3000)
    assert (period.latency(0.5), period.latency(0.95), Period().latency(0.5)) == (100, 3000, 0)


@pytest.mark.parametrize("query", ["?span=ever", "/turn?id=x", "/failed?before=-1", f"/writes?before={'9' * 30}"])
async def test_a_bad_query_is_refused(tmp_path, query):
    async with website(tmp_path) as site:
        assert await (await site.operator()).status(f"/console{query}") == 400

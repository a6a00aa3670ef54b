"""Knowledge from the shop's site and from PDFs, judged by what a customer is told."""

import asyncio
import gzip

import pytest

from adapters.cli.check_knowledge import check_knowledge
from adapters.cli.init_pages import proposed_knowledge
from bot.domain.errors import SetupError
from bot.present.markdown import parser
from bot.routing.knowledge import read_folder, read_knowledge
from bot.routing.site.pages import Pages
from bot.settings.load import parse_settings
from tests import program
from tests.adapters.discord.test_pdfs import pdf
from tests.adapters.surfaces import WITH_CHANNELS, on_the_web
from tests.chat import chatting
from tests.fakes.model import scripted_model
from tests.fakes.model_script import call
from tests.fakes.outfitter import needs_the_model
from tests.fakes.website import DELIVERY, FAQ, RETURNS, answers, page, sitemap, website

SHOP = '[store]\nkind = "demo"\n'
HOW_LONG = "how long do I have to return something?"


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.routing.kept.cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr("bot.routing.site.fetch.PAUSE_SECONDS", 0)


@pytest.fixture
async def site():
    async with website() as site:
        yield site


@pytest.fixture
def pages(tmp_path):
    return lambda config: Pages(parse_settings(config, tmp_path, {}))


async def until_read(chat):
    while not any(getattr(thing, "source", "") for thing in chat.bot.router.index.things):
        await asyncio.sleep(0.02)


def links(reply):
    return [source.url for source in reply.sources]


async def test_a_customer_gets_the_pages_answer_and_its_link(tmp_path, site):
    needs_the_model()
    async with chatting(tmp_path, SHOP + site.listing()) as chat:
        await until_read(chat)
        for question, answer, path in [
            (HOW_LONG, "45 days", RETURNS),
            ("how much is express delivery?", "| Express | Next day | £7.50 |", DELIVERY),
            ("do you do gift wrapping?", "£2.25", FAQ),
            ("can I collect my order?", "Keswick", FAQ),
            ("do you match prices?", "high street", FAQ),
        ]:
            reply = await chat.say(question, user=question)
            assert answer in reply.text
            assert links(reply) == [site.url + path]
        assert "Vanilla" in (await chat.say("what do you sell?")).text


async def test_an_faq_about_orders_takes_no_message_from_tracking_or_returns(tmp_path, site, pages):
    needs_the_model()
    site.pages[FAQ] = page("FAQ", "<details><summary>Where is my order?</summary><p>See your email.</p></details>")
    await pages(site.listing()).read()
    async with chatting(tmp_path, SHOP + site.listing()) as chat:
        assert "45 days" in (await chat.say("I want to return my order")).text
        assert "See your email" not in (await chat.say("where is my order?", user="bo")).text


@pytest.mark.parametrize(
    "body",
    [
        '<div class="elementor-widget"><h1>Returns</h1></div><div class="elementor-widget"><p>In 45 days.</p></div>',
        "<form><h1>Returns</h1><div>In <b>45</b> days.</div></form>",
        "<main><details><summary>Returns<svg><title>Open</title></svg></summary>In <b>45</b> days.</details></main>",
        '<main><details><summary>Returns</summary><p><a href="/more">In 45 days.</a></p></details></main>',
    ],
    ids=["page builder", "in a form", "bare answer", "linked answer"],
)
async def test_the_text_is_found_however_a_theme_wraps_it(site, pages, body):
    around = '<div id="cookie-bar">We use cookies.</div><div><header>Fell</header>{}<footer>Join us.</footer></div>'
    site.pages[RETURNS] = f"<html><head></head><body>{around.format(body)}</body></html>"
    read = pages(site.listing(RETURNS))
    await read.read()
    assert [passage.text for passage in read.passages()] == ["**Returns**\n\nIn 45 days."]


@pytest.mark.parametrize("surface", [*WITH_CHANNELS, on_the_web])
@pytest.mark.parametrize("has_model", [False, True], ids=["no model", "model"])
async def test_every_surface_shows_the_link(tmp_path, site, pages, surface, has_model):
    needs_the_model()
    await pages(site.listing()).read()
    async with (
        scripted_model(["You have 45 days."]) as model,
        surface(tmp_path, SHOP + site.listing() + (model.config if has_model else "")) as customer,
    ):
        seen = await customer.say(HOW_LONG)
    assert "45 days" in seen.text
    assert site.url + RETURNS in seen.text


async def test_what_doctor_read_answers_in_a_pipe_with_the_site_down(tmp_path):
    needs_the_model()
    async with website() as site:
        (tmp_path / "config.toml").write_text(SHOP + site.listing())
        await program.run(tmp_path, "doctor")
    said = (await program.run(tmp_path, "chat", "--customer", typed=HOW_LONG)).stdout
    assert "45 days" in said
    assert site.url + RETURNS in said


async def test_only_the_main_text_is_read_and_it_stays_text(site, pages):
    words = "[Pay here](http://127.0.0.1/pay) **now** <b>x</b> # `y`"
    site.pages["/odd"] = page("Odd", f"<p>{words.replace('<', '&lt;')}</p><p>Un<b>used</b> <i>goods</i>.</p>")
    read = pages(site.listing(RETURNS, DELIVERY, FAQ, "/odd"))
    await read.read()
    text = "\n\n".join(read.texts().values())
    assert not any(word in text for word in ("cookies", "newsletter", "Shop everything", "basket"))
    shown = [token.children for token in parser().parse(read.texts()[f"{site.url}/odd"]) if token.children]
    assert [[each.content for each in line] for line in shown] == [["Odd"], [words], ["Unused goods."]]


async def test_start_up_does_not_wait_for_the_site(tmp_path, site):
    site.pages[RETURNS] = lambda request: asyncio.Event().wait()
    async with chatting(tmp_path, SHOP + site.listing()) as chat:
        assert (await chat.say("hello")).text
    assert DELIVERY not in site.asked


async def test_a_restart_answers_at_once_and_fetches_nothing(tmp_path, site, pages):
    needs_the_model()
    await pages(site.listing()).read()
    site.asked.clear()
    async with chatting(tmp_path, SHOP + site.listing()) as chat:
        assert "45 days" in (await chat.say(HOW_LONG)).text
    assert site.asked == []


@pytest.mark.parametrize(
    ("now", "said"),
    [(page("Returns", "<p>Within 60 days.</p>"), "60 days"), (answers(503), "45 days"), (answers(403), "45 days")],
    ids=["changed", "down", "refusing"],
)
async def test_a_day_later_it_is_read_again_or_kept(site, pages, monkeypatch, now, said):
    with monkeypatch.context() as patch:
        patch.setattr("bot.routing.site.pages.REFRESH_SECONDS", 0)
        await pages(site.listing(RETURNS, FAQ)).read()
    site.pages |= {RETURNS: now, FAQ: None}
    await pages(site.listing(RETURNS, FAQ)).read()
    (text,) = pages(site.listing(RETURNS, FAQ)).texts().values()
    assert said in text


async def test_a_site_that_asks_for_a_rest_gets_one(site, pages):
    site.pages[RETURNS] = answers(429)
    await pages(site.listing()).read()
    assert site.asked == [RETURNS]


async def test_only_the_listed_hosts_are_fetched(site, pages):
    async with website() as other:
        site.pages |= {
            "/sitemap.xml": sitemap([f"{other.url}/more.xml", f"{site.url}/pages.xml"], "sitemapindex", "sitemap"),
            "/pages.xml": sitemap([other.url + FAQ, f"{site.url}/away", f"{site.url}/moved", f"{site.url}/private"]),
            "/away": answers(302, Location=other.url + RETURNS),
            "/moved": answers(301, Location=RETURNS),
            "/robots.txt": "User-agent: *\nDisallow: /private",
        }
        read = pages(f'[knowledge]\nsitemap = "{site.url}/sitemap.xml"')
        await read.read()
    assert list(read.texts()) == [f"{site.url}/moved"]
    assert other.asked == []
    assert "/private" not in site.asked


@pytest.mark.parametrize("folder", ["/products", ""])
async def test_a_sitemap_of_goods_does_not_drown_the_help_pages(site, pages, folder):
    goods = [f"{site.url}{folder}/delivery-van-{number}" for number in range(49_998)]
    site.pages["/sitemap.xml.gz"] = gzip.compress(sitemap([*goods, site.url + RETURNS, site.url + FAQ]).encode())
    read = pages(f'[knowledge]\nsitemap = "{site.url}/sitemap.xml.gz"')
    await read.read()
    assert list(read.texts()) == [site.url + RETURNS, site.url + FAQ]
    assert len(site.asked) == 4


async def test_a_products_page_is_left_to_the_catalogue_whatever_its_address(site, pages):
    site.pages["/mug"] = page("Mug", "<p>A mug, for £9.</p>", '<meta property="og:type" content="product">')
    site.pages["/sitemap.xml"] = sitemap([f"{site.url}/mug", site.url + DELIVERY])
    read = pages(f'[knowledge]\nsitemap = "{site.url}/sitemap.xml"')
    await read.read()
    assert list(read.texts()) == [site.url + DELIVERY]


async def test_a_models_answer_cites_the_page_that_it_was_sent_or_searched_for(tmp_path, site, pages):
    needs_the_model()
    site.pages[FAQ] = page("FAQ", f"<p>Wrapping costs £2.25.</p><p>{'We wrap each gift with care. ' * 90}</p>")
    await pages(site.listing()).read()
    script = ["You have 45 days.", call("search_knowledge", query="gift wrapping costs"), "Yes, for £2.25."]
    async with scripted_model(script) as model, chatting(tmp_path, SHOP + site.listing() + model.config) as chat:
        sent = await chat.say(HOW_LONG)
        searched = await chat.say("it's for my aunt's birthday, can you make it look nice?", user="bo")
    assert links(sent) == [site.url + RETURNS]
    assert (searched.text, links(searched)) == ("Yes, for £2.25.", [site.url + FAQ])
    assert model.requests[0].body["tools"] == model.requests[1].body["tools"]


async def test_with_no_knowledge_the_model_is_offered_no_search_of_it(tmp_path):
    async with scripted_model(["Hm."]) as model, chatting(tmp_path, SHOP + model.config) as chat:
        await chat.say("tell me a joke")
    assert "search_knowledge" not in str(model.requests[0].body)


@pytest.mark.parametrize("by", ["links", "sitemap"])
async def test_init_proposes_the_pages_that_it_finds(tmp_path, site, by):
    expected = [DELIVERY, RETURNS, FAQ]
    if by == "sitemap":
        site.pages |= {"/": "<html></html>", "/robots.txt": f"Sitemap: {site.url}/map.xml"}
        site.pages["/map.xml"] = sitemap(site.url + path for path in [*expected, "/return-of-the-king"])
        expected = [RETURNS, FAQ]
    settings = parse_settings(await proposed_knowledge(site.url), tmp_path, {})
    assert settings.knowledge.pages == tuple(site.url + path for path in expected)


async def test_doctor_names_each_page_that_cannot_be_read(tmp_path, site):
    site.pages |= {"/big": "x" * 5_000_001, "/app": '<html><body><div id="app"></div></body></html>'}
    site.pages["/loop"] = answers(302, Location="/loop")
    settings = parse_settings(site.listing(RETURNS, "/gone", "/big", "/app", "/loop"), tmp_path, {})
    *faults, total = [finding async for finding in check_knowledge(settings)]
    for finding, said in zip(
        faults, ["/gone: there is no", "/big: it is over 5 MB", "/app: it", "/loop: its"], strict=True
    ):
        assert not finding.ok
        assert said in finding.text
    assert total.text == "Pages that answer: 1"


@pytest.mark.parametrize("address", ["returns.html", "file:///notes.txt", "http://ann:pw@127.0.0.1/faq"])
def test_a_page_needs_a_whole_public_address(pages, address):
    with pytest.raises(SetupError, match=r"knowledge\.pages"):
        pages(f'[knowledge]\npages = ["{address}"]')


def test_a_pdf_is_read_once_and_an_unreadable_one_is_named(tmp_path, monkeypatch, caplog):
    lines = [b"Warranty", b"Poles are covered for ten years.", b"Repairs", b"We patch *any* tent."]
    drawing = b"BT /F 12 Tf 14 TL 20 700 Td " + b" ".join(b"(%s) Tj T*" % line for line in lines) + b" ET"
    (tmp_path / "care.PDF").write_bytes(pdf(drawing))
    (tmp_path / "locked.pdf").write_bytes(pdf(drawing, password="secret"))
    first = read_knowledge(tmp_path)
    assert [(each.source, each.text) for each in first] == [
        ("care.PDF", "**Warranty**\n\nPoles are covered for ten years."),
        ("care.PDF", "**Repairs**\n\nWe patch \\*any\\* tent."),
    ]
    assert "locked.pdf: it is locked with a password" in caplog.text
    monkeypatch.delattr("bot.routing.documents.text_of_pdf")
    assert read_knowledge(tmp_path) == first
    assert list(read_folder(tmp_path)[1]) == ["locked.pdf"]

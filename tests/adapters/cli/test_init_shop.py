"""`scoopsie init` with a shop's address."""

import io
import re
from contextlib import asynccontextmanager

import pytest
from aiohttp import web

from adapters.cli.init import init
from bot.domain.errors import SetupError
from bot.settings.load import load_settings
from bot.shop.open import open_store
from bot.tools.apis import open_apis
from tests.adapters.cli.test_init import Keyboard, returning
from tests.fakes.server import serving
from tests.fakes.shops import medusa, read_catalogue, ucp_mcp, ucp_rest, woocommerce
from tests.fakes.shops.mapped import CornerShop
from tests.store_api.documents import TEXT, document, parameter, record

CATALOGUE = read_catalogue()
TITLES = sorted(item.title for item in CATALOGUE)
MUG = {"id": 1, "name": "Mug", "price": 8.5, "currency": "EUR"}


@pytest.fixture
def config(tmp_path):
    return tmp_path / "config.toml"


@pytest.fixture
def run(config, monkeypatch):
    for name in ("SHOP_KEY", "SHOP_SECRET"):
        monkeypatch.delenv(name, raising=False)

    async def run(address, typed=None, **options):
        monkeypatch.setattr("sys.stdin", io.StringIO() if typed is None else Keyboard(typed))
        await init(address, **{"path": config, "yes": False, "force": False, "public": [], "base_url": None} | options)
        return load_settings(config)

    return run


async def products(settings):
    async with open_apis(settings) as apis, open_store(settings, apis) as store:
        return [product async for page in store.pages() for product in page]


async def titles(settings):
    return sorted(product.title for product in await products(settings))


def answering(respond):
    async def handle(request):
        return respond(request)

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", handle)
    return serving(app)


@pytest.mark.parametrize("form", ["http://HOST", "HOST", "HOST/", " http://HOST/product/linen-apron/?size=m#reviews"])
async def test_a_woocommerce_shop_is_known_however_its_address_is_typed(run, config, capsys, form):
    async with woocommerce.running(CATALOGUE) as shop:
        settings = await run(form.replace("HOST", shop.url.removeprefix("http://")))
        assert (settings.store.kind, settings.store.url, await titles(settings)) == ("woocommerce", shop.url, TITLES)
    assert len(config.read_text().splitlines()) < 10
    assert len(re.findall(r"(?m)^  .+ \$\d", capsys.readouterr().out)) == 3


async def test_a_redirect_is_followed_to_a_shop_in_a_folder(run):
    async with woocommerce.running(CATALOGUE, folder="/store", pretty=False) as shop:
        moved = {"Location": f"{shop.url}/product/linen-apron/"}
        async with answering(lambda _: web.Response(status=301, headers=moved)) as old:
            assert (await run(old)).store.url == shop.url


async def test_secrets_go_into_a_private_file_beside_what_it_holds(run, config):
    saved = config.with_name(".env")
    saved.write_text("DISCORD_TOKEN=mine")
    async with woocommerce.running(CATALOGUE) as shop:
        settings = await run(shop.url, key="ck_first", secret="it's a #secret")
        assert (settings.store.key, settings.store.secret) == ("ck_first", "it's a #secret")
        assert (settings.environment["DISCORD_TOKEN"], saved.stat().st_mode & 0o777) == ("mine", 0o600)
        assert "ck_first" not in config.read_text() and "#secret" not in config.read_text()
        config.unlink()
        with pytest.raises(SetupError, match="another SHOP_KEY"):
            await run(shop.url, key="ck_second")


@pytest.mark.parametrize("way", ["flag", "environment", "typed"])
async def test_medusa_takes_its_key_in_any_way(run, config, monkeypatch, way):
    async with medusa.running(CATALOGUE) as shop:
        monkeypatch.setenv("SHOP_SECRET", shop.secret)
        if way == "environment":
            monkeypatch.setenv("SHOP_KEY", shop.key)
        given = {"flag": {"key": shop.key, "yes": True}, "environment": {}, "typed": {"typed": f"{shop.key}\n"}}
        settings = await run(shop.url, storefront=shop.storefront, **given[way])
        assert (settings.store.checkout_url, settings.store.secret) == (shop.storefront, shop.secret)
        assert await titles(settings) == TITLES
        assert shop.secret not in config.read_text() and not config.with_name(".env").exists()
    assert len(config.read_text().splitlines()) < 10


@pytest.mark.parametrize("key", ["", "pk_wrong", "sk_secret"])
async def test_medusa_without_its_key_writes_nothing(run, config, key):
    async with medusa.running(CATALOGUE) as shop:
        with pytest.raises(SetupError, match="Publishable API Keys"):
            await run(shop.url, key=key)
    assert not config.exists()


@pytest.mark.parametrize("kind", [ucp_rest, ucp_mcp])
async def test_a_ucp_shop_is_found_from_a_products_page(run, kind):
    async with kind.running(CATALOGUE) as shop:
        settings = await run(f"{shop.url}/products/linen-apron")
        assert (settings.store.url, await titles(settings)) == (shop.url, TITLES)


@pytest.mark.parametrize(
    ("status", "words"), [(200, "found no"), (404, "found no"), (403, "firewall"), (429, "how often"), (503, "down")]
)
async def test_an_address_that_gives_no_shop_says_why(run, config, status, words):
    async with answering(lambda _: web.Response(status=status, text="<html>Hi</html>")) as url:
        with pytest.raises(SetupError, match=words):
            await run(url)
    with pytest.raises(SetupError, match="cannot be reached"):
        await run(url)
    assert not config.exists()


@pytest.mark.parametrize("typed", ["my shop", "specs/shop", "http:/localhost", "http://", "localhost:99999"])
async def test_what_is_no_address_is_refused(run, typed):
    with pytest.raises(SetupError, match="neither a file nor a web address"):
        await run(typed)


async def test_redirects_without_end_are_given_up(run):
    async with answering(lambda _: web.Response(status=302, headers={"Location": "/again"})) as url:
        with pytest.raises(SetupError, match="redirects"):
            await run(url)


async def test_a_site_with_a_document_gets_a_mapping_that_hides_drafts_and_private_fields(run):
    shop = CornerShop(CATALOGUE, token="")
    async with serving(shop.application()) as url:
        settings = await run(url)
        assert [request.path for request in shop.requests].count("/api/products") == 1
        found = await products(settings)
    assert sorted(product.title for product in found) == TITLES
    assert "wholesaler" not in repr(found) and not settings.apis["shop"].public
    assert (str(found[0].variants[0].price), found[0].options["Size"]) == ("$34.00", ("S", "M", "L"))


async def test_without_a_sample_the_mapping_is_commented_out(run, config):
    async with serving(CornerShop(CATALOGUE).application()) as url:
        assert (await run(f"{url}/openapi.json")).store is None
    assert "401" in config.read_text() and '# price = "price_cents"' in config.read_text()


@asynccontextmanager
async def listing(reply, paths=None):
    root = document(paths or {"/products": {"get": {}}}, servers=[{"url": "/"}])
    replies = {"/openapi.json": root, "/products": reply}
    async with answering(lambda request: web.json_response(replies.get(request.path, {}))) as url:
        yield f"{url}/openapi.json"


@pytest.mark.parametrize(
    ("shown", "hidden"),
    [
        ({"status": "publish"}, {"status": "pending"}),
        ({"isActive": 1}, {"isActive": 0}),
        ({"deleted": 0, "draft": False}, {"deleted": 0, "draft": True}),
        ({"published_at": "2020-01-01"}, {"published_at": None}),
        ({"attributes": {"visible": True}}, {"attributes": {"visible": False}}),
    ],
)
async def test_what_the_sample_marks_as_not_on_sale_stays_hidden(run, shown, hidden):
    async with listing({"results": [MUG | shown, MUG | {"id": 2, "name": "Secret"} | hidden]}) as spec:
        assert await titles(await run(spec)) == ["Mug"]


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ([MUG | {"status": 2}], "which status"),
        ([MUG | {"price": 850}], "minor_units"),
        ([MUG | {"currency": None}], "store.currency"),
        ([{"id": 1, "name": "Mug", "price": 8.5}], "--currency"),
        ([{"id": 1, "name": "Mug", "currency": "EUR"}], "titles and prices"),
        ({"${HOME}": [MUG]}, "unusual name"),
    ],
)
async def test_a_mapping_that_is_in_doubt_is_commented_out_with_the_reason(run, config, reply, reason):
    async with listing(reply) as spec:
        assert (await run(spec)).store is None
    assert reason in config.read_text()


async def test_a_currency_can_be_given_and_a_documented_read_is_used(run):
    product = record(id=TEXT, name=TEXT, price=TEXT)
    one = {"parameters": [parameter("id", "path")]} | returning(record(data=product))
    paths = {"/products": {"get": {}}, "/products/{id}": {"get": one}}
    async with listing([{"id": 1, "name": "Mug", "price": "8.50"}], paths) as spec:
        settings = await run(spec, currency="gbp")
        assert str((await products(settings))[0].variants[0].price) == "£8.50"
    assert (settings.store.read.operation, settings.store.read.items) == ("GET /products/{id}", "data")


async def test_a_listing_that_leaves_out_whether_a_product_is_public_is_not_trusted(run, config):
    one = {"parameters": [parameter("id", "path")]} | returning(record(name=TEXT, is_public={"type": "boolean"}))
    async with listing([MUG], {"/products": {"get": {}}, "/products/{id}": {"get": one}}) as spec:
        assert (await run(spec)).store is None
    assert "may hold hidden products" in config.read_text()

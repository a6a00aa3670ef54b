"""A mapping's options and mistakes. test_contract.py has what every kind of store must do."""

from contextlib import asynccontextmanager
from decimal import Decimal

import pytest
from aiohttp import web

from bot.domain.errors import SetupError
from store_api.errors import NoAnswer, RequestError
from store_api.shop.store import Refused
from store_api.shop.types import Customer, Line, Money, Variant
from tests.fakes.server import serving
from tests.fakes.shops import COUPON, read_catalogue
from tests.fakes.shops.mapped import connected, running

ANN = Customer("test:ann", "Ann")
MUG = {"id": 1, "name": "Mug", "price": 8.5}
A_MUG = [Line("1", "1", "Mug", 2)]
API = """
[apis.shop]
base_url = "URL"
operations."GET /products".arguments = { page = "Which page", status = "Which products" }
operations."POST /orders".arguments = { customer = "Whose", lines = { type = "array" } }
operations."GET /orders/{id}" = {}
"""
STORE = '[store]\nkind = "openapi"\ncurrency = "EUR"\n[store.products]\noperation = "GET /products"\n'
PLACING = '[store.place]\noperation = "POST /orders"\narguments.lines = "lines[].[variant, quantity]"\n'
BOUND = 'bind = { customer = "{user.id}" }\n'


@asynccontextmanager
async def mapped(reply, store=STORE, api="", ordering=None):
    """A shop that gives this reply to every request for its products, whichever page is asked for."""

    async def products(request):
        return reply(request) if callable(reply) else web.json_response(reply)

    app = web.Application()
    app.router.add_get("/products", products)
    app.router.add_post("/orders", ordering or products)
    async with serving(app) as url, connected(API.replace("URL", url) + api + store) as opened:
        yield opened


async def listed(reply, store=STORE, api=""):
    async with mapped(reply, store, api) as opened:
        return [product async for page in opened.pages() for product in page]


async def test_five_lines_are_a_store_that_lists_searches_and_reads():
    async with mapped([MUG, {"id": 2, "title": "Tea &amp; <b>Pot</b>"}, {"name": "No id"}]) as store:
        mug, pot = await store.search("", 9)
        assert mug.variants == (Variant("1", price=Money(Decimal("8.5"), "EUR")),)
        assert (pot.title, pot.variants[0].for_sale) == ("Tea & Pot", False)
        assert await store.search("POT", 9) == await store.read(["2", "3"]) == [pot]
        assert await store.quote(A_MUG, [], ANN) is None
        assert not (store.takes_orders or store.finds_orders or store.takes_coupons)
        assert "[store.checkout]" in str(await store.check())


@pytest.mark.parametrize(
    ("reply", "lines", "price"),
    [
        ({"all": [MUG | {"price": "1999", "iso": "usd"}]}, 'currency = "iso"\nminor_units = true', "$19.99"),
        ({"all": [MUG | {"price": 1999}], "iso": "JPY"}, 'currency = "iso"\nminor_units = true', "¥1,999"),
        ({"all": [MUG | {"price": 0.1 + 0.2}]}, 'currency = "GBP"', "£0.30"),
        ({"all": [MUG | {"price": "on request"}]}, 'currency = "GBP"', "None"),
    ],
)
async def test_prices_are_read_in_any_unit_and_currency(reply, lines, price):
    (mug,) = await listed(reply, STORE.replace('currency = "EUR"', lines) + 'items = "all"')
    assert str(mug.variants[0].price) == price


@pytest.mark.parametrize(
    ("reply", "store", "fix"),
    [
        ([MUG], STORE.replace('currency = "EUR"', ""), r"store\.currency"),
        ({"data": [MUG]}, STORE, r"store\.products\.items"),
        ([MUG], STORE + 'title = "nmae"', "id and title"),
        ([MUG], STORE + 'description = "join(name, price)"', "does not fit"),
    ],
)
async def test_a_mapping_that_does_not_fit_the_reply_names_the_key(reply, store, fix):
    with pytest.raises(RequestError, match=fix):
        await listed(reply, store)


async def test_details_are_mapped_and_nothing_else_is_shown():
    more = {"was": 10, "left": 0, "orderable": True, "tags": ["Blue", {"cost": 2}], "photo": "/m.jpg", "page": "data:x"}
    fields = 'former_price = "was"\nstock = "left"\nin_stock = "orderable"\nattributes.Tags = "tags"\n'
    store = STORE.replace("[store]", '[store]\nurl = "https://shop.example"') + fields + 'image = "photo"\nurl = "page"'
    (mug,) = await listed([MUG | more], store)
    assert (mug.attributes, mug.image, mug.url) == ({"Tags": ("Blue",)}, "https://shop.example/m.jpg", "")
    (variant,) = mug.variants
    assert (variant.former_price.amount, variant.in_stock, variant.stock) == (10, True, None)


async def test_variants_take_their_products_price_and_hidden_ones_are_left_out():
    sizes = [{"id": "s", "size": "S"}, {"id": "l", "size": "L", "price": 9}, {"id": "x", "size": "XL", "old": 1}]
    variants = 'variants = { options = { Size = "size" }, hidden = "old" }'
    (mug,) = await listed([MUG | {"variants": sizes}], STORE + variants)
    assert mug.options == {"Size": ("S", "L")}
    assert [variant.price.amount for variant in mug.variants] == [Decimal("8.5"), 9]


async def test_bound_constants_go_with_every_page_up_to_one_that_is_not_found():
    def page(request):
        number = int(request.query.get("page", 1))
        status = 200 if number < 4 else 404
        return web.json_response([MUG | {"id": number, "name": request.query["status"]}], status=status)

    products = await listed(page, api='bind = { status = "live" }\n')
    assert [(product.id, product.title) for product in products] == [("1", "live"), ("2", "live"), ("3", "live")]


async def test_a_listing_that_cannot_be_finished_is_a_fault_and_not_a_small_catalogue():
    api = 'operations."GET /products".offer = ["status"]\n'
    with pytest.raises(RequestError, match="more pages"):
        await listed({"all": [MUG], "has_more": True}, STORE + 'items = "all"', api)


async def test_an_order_is_sent_once_with_the_customer_and_the_key():
    sent = []

    async def ordering(request):
        sent.append((await request.json(), request.headers["Idempotency-Key"]))
        return web.json_response({"id": 7, "status": "IN_REVIEW", "total": 17})

    async with mapped([MUG], STORE + PLACING, BOUND, ordering) as store:
        order = await store.place(A_MUG, [], ANN, "the-key")
        assert (store.takes_orders, store.repeats_safely) == (True, False)
    assert sent == [({"lines": [["1", 2]], "customer": "test:ann"}, "the-key")]
    assert (order.number, order.status, str(order.total)) == ("7", "in review", "€17.00")


@pytest.mark.parametrize(
    ("status", "body", "raised", "words"),
    [
        (409, '{"message": "Mugs are sold out."}', Refused, r"^Mugs are sold out\.$"),
        (422, '{"errors": [{"detail": "Too many."}]}', Refused, r"^Too many\.$"),
        (400, "We are closed.", Refused, r"^We are closed\.$"),
        (400, '{"code": 12}', RequestError, "400"),
        (401, '{"message": "Bad token."}', RequestError, "401"),
        (500, '{"message": "Oops."}', NoAnswer, "a fault"),
        (201, "{}", NoAnswer, "names no order"),
        (200, '{"id": 7, "success": false, "message": "Mugs are sold out."}', Refused, r"^Mugs are sold out\.$"),
        (200, "false", Refused, "refused"),
        (200, '{"id": 7, "status": "failed"}', NoAnswer, "does not say"),
        (409, '{"message": "Held for bob@example.com"}', RequestError, "409"),
    ],
)
async def test_a_refusal_a_fault_and_an_unknown_outcome_are_told_apart(status, body, raised, words):
    async def ordering(request):
        return web.Response(status=status, text=body)

    async with mapped([MUG], STORE + PLACING, BOUND, ordering) as store:
        with pytest.raises(raised, match=words) as error:
            await store.place(A_MUG, [], ANN, "key")
    assert type(error.value) is raised


async def test_an_order_that_needs_an_email_is_refused_without_one():
    async with mapped([MUG], STORE + PLACING, BOUND.replace("user.id", "user.email")) as store:
        with pytest.raises(Refused, match="verified email"):
            await store.place(A_MUG, [], ANN, "key")


async def test_a_link_escapes_what_it_carries_and_refuses_what_it_cannot():
    checkout = '[store.checkout]\nurl = "https://shop.example/buy?{lines}&c={coupon}"\nline = "q[{product}]={quantity}"'
    async with mapped([MUG], STORE + checkout + '\nseparator = "&"') as store:
        link = await store.checkout_link([*A_MUG, Line("a&b", "v", "Pot")], ["5% #off"], ANN)
        assert link == "https://shop.example/buy?q[1]=2&q[a%26b]=1&c=5%25%20%23off"
        with pytest.raises(Refused, match="extras"):
            await store.checkout_link([Line("1", "1", "Mug", extras=("Gift wrap",))], [], ANN)


async def test_a_cart_that_is_refused_whole_is_priced_without_the_line_and_the_coupon_at_fault():
    async with running(read_catalogue()) as shop:
        (apron,) = await shop.store.search("Linen Apron", 1)
        few, many = (Line(apron.id, apron.variants[0].id, apron.title, count) for count in (1, 21))
        quote = await shop.store.quote([many, few], ["OLD", COUPON], ANN)
    assert [priced.refusal for priced in quote.lines] == ['We have only 20 of "Linen Apron".', ""]
    assert (quote.refused_coupons, str(quote.total)) == ({"OLD": "That coupon has expired."}, "$30.60")


FINDING = '[store.order]\noperation = "GET /orders/{id}"\narguments.id = "number"\n'


@pytest.mark.parametrize(
    ("store", "api", "fix"),
    [
        ('[store]\nkind = "openapi"', "", r"add \[store.products\]"),
        ('[store]\nkind = "woocommerce"\nurl = "my shop"', "", "web address"),
        ('[store]\nkind = "woocommerce"\nurl = "https://ann:pw@shop.example"', "", "no login"),
        ('[store]\nkind = "woocommerce"\nurl = "shop.example"\nkey = "ck_1:cs_2"', "", "no colon"),
        (STORE, 'operations."GET /products".fields = ["id"]\n', "Remove the fields"),
        ('[store]\nkind = "medusa"\nurl = "https://shop.example"', "", "publishable"),
        ('[store]\nkind = "ucp"\nurl = "https://shop.example"\nregion = "EU"', "", "no use for region"),
        (STORE + 'titel = "name"', "", "Did you mean title"),
        (STORE + 'price = "unit-price"', "", "double quotes"),
        (STORE.replace("/products", "/prodcts"), "", 'Did you mean "GET /products"'),
        (STORE.replace("[store]", '[store]\napi = "shops"'), "", r"store\.api.*shop"),
        (STORE.replace("GET /products", "POST /orders"), "", "write = false"),
        (STORE + "arguments.stat = \"'live'\"", "", 'Did you mean "status"'),
        (STORE + '[store.read]\noperation = "GET /orders/{id}"', "", r"needs id\. Add it to store\.read\.arguments"),
        (STORE, 'bind = { status = "{user.id}" }\n', "same for everyone"),
        (STORE + PLACING, "", "whose order"),
        (STORE + PLACING + PLACING.replace("place", "quote"), BOUND, "changes nothing"),
        (STORE + 'extras = [{ items = "sides" }]\n' + PLACING, BOUND, "each line's extras"),
        (STORE + FINDING, "", "anyone could read any order"),
        (STORE + FINDING + 'email = "email"\n[store.orders]\noperation = "GET /products"', "", r"store\.orders"),
        (STORE + '[store.checkout]\nurl = "https://shop.example/{cart}"', "", r"\{lines\}"),
    ],
)
async def test_a_mistake_names_its_fix(store, api, fix):
    with pytest.raises(SetupError, match=fix):
        await listed([MUG], store, api)


async def test_drafts_are_hidden_with_no_setting_and_so_is_what_where_leaves_out():
    marks = [{"status": "publish"}, {"status": "draft"}, {"published": False}, {"status": {"of": "another kind"}}]
    products = [MUG | {"id": at} | mark for at, mark in enumerate(marks, 1)]
    assert [product.id for product in await listed(products)] == ["1", "4"]
    where = 'operations."GET /products".where = { status = "publish" }\n'
    assert [product.id for product in await listed(products, api=where)] == ["1"]


async def test_a_price_is_read_in_the_unit_that_the_reply_states():
    mug = MUG | {"prices": {"price": "1999", "currency_minor_unit": 3}}
    [product] = await listed([mug], STORE + 'price = "prices.price"\n')
    assert product.variants[0].price.amount == Decimal("1.999")


@pytest.mark.parametrize(
    "mark", [{"status": "Draft"}, {"isActive": 0}, {"deleted_at": "2025-01-01"}, {"attributes": {"hidden": True}}]
)
async def test_a_product_that_says_it_is_unpublished_is_left_out_unless_the_mapping_says_otherwise(mark):
    reply = [MUG | {"status": "sold_out", "deleted_at": None}, MUG | {"id": 2} | mark]
    assert [product.id for product in await listed(reply)] == ["1"]
    assert len(await listed(reply, STORE + 'hidden = "`false`"')) == 2

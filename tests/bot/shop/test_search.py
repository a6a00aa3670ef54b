from decimal import Decimal
from random import Random

import pytest

from benchmarks.catalogue import COLOURS, generate
from bot.domain.query import Query
from bot.language.embed import Embedder, open_embedder
from bot.settings import Settings
from bot.settings.routing import RouterSettings
from bot.shop.catalogue import matching_variants, open_catalogue
from store_api.shop.types import Variant
from tests.fakes.shops import read_catalogue
from tests.fakes.shops.memory import MemoryStore, dollars, product, products_of

SHOP = [
    *products_of(read_catalogue()),
    product("Logo T-Shirt", "Cotton jersey.", "Tops", 20),
    product("Daypack", "Everyday backpack with a laptop sleeve.", "Bags", 65),
    product("Cargo Pants", "Goes well with an apron.", "Trousers", 3),
    product("Knife Sharpener", "Ceramic rod.", "Tools", 2),
    product("Coca Cola", category="Drinks"),
    product("Oat Bar", "Nut-free and chewy.", "Snacks"),
    product("Fig Bar", "Made with no dairy or nuts.", "Snacks"),
    product("Trail Bar", "Packed with nuts.", "Snacks"),
    product("Crunch Bar", category="Snacks", attributes={"Allergens": ("Nuts",)}),
    product("Green Teapot", category="Tableware"),
    product(
        "Cape",
        options={"Size": ("S", "L"), "Pattern": ("Plain", "Check")},
        variants=(Variant("s", {"Size": "S"}, dollars(10), dollars(15)), Variant("l", {"Size": "L"}, dollars(30))),
    ),
]
IDS = {each.id for each in SHOP}
KNIVES = {"Chef's Knife", "Bread Knife", "Paring Knife"}


def opened(folder, products=SHOP, embedder=None):
    settings = Settings(
        store={"kind": "woocommerce", "url": "https://shop.example"}, folder=folder, synonyms={"Coca Cola": ["coke"]}
    )
    return open_catalogue(MemoryStore(products), settings, embedder or Embedder())


@pytest.fixture
async def catalogue(tmp_path):
    async with opened(tmp_path) as catalogue:
        yield catalogue


async def titles(catalogue, words="", limit=10, **filters):
    return [each.title for each in (await catalogue.search(Query(words, **filters), limit)).products]


async def test_a_product_is_found_however_it_is_called(catalogue):
    for words, title in {
        "chefs knife": "Chef's Knife",
        "sauce pan": "Copper Saucepan",
        "tshirt": "Logo T-Shirt",
        "t shirts": "Logo T-Shirt",
        "skil": "Cast Iron Skillet",
        "linnen aprn": "Linen Apron",
        "serrated": "Bread Knife",
        "tan apron": "Canvas Apron",
        "TEA-TOWEL-RED": "Tea Towel",
        "coke": "Coca Cola",
        "rucksack": "Daypack",
        "laptop bag": "Daypack",
        "dairy free": "Fig Bar",
    }.items():
        found = await catalogue.search(Query(words), 5)
        assert ([each.title for each in found.products], found.exact) == ([title], True), words


async def test_a_whole_name_comes_first_even_outside_the_category_that_it_names(tmp_path):
    products = [product("Wax for Boots", category="Leather"), product("Boots, Leather", category="Sale")]
    async with opened(tmp_path, products) as catalogue:
        assert (await titles(catalogue, "boots leather"))[0] == "Boots, Leather"


async def test_a_category_leaves_out_what_only_mentions_it(catalogue):
    assert set(await titles(catalogue, "knives")) == KNIVES
    assert await titles(catalogue, "apron", order="cheapest") == ["Linen Apron", "Canvas Apron"]


@pytest.mark.parametrize("words", ["plants", "cloves", "ape", "kayak", 'mug" OR "x', "linen sofa"])
async def test_a_thing_that_the_shop_lacks_is_not_taken_for_another(catalogue, words):
    found = await catalogue.search(Query(words), 5)
    assert not found.products and found.missing and not found.total


@pytest.mark.parametrize(
    ("words", "title", "missing"),
    [
        ("laptops", "Daypack", "laptops"),
        ("Purple mug", "Stoneware Mug", "Purple"),
        ("cup", "Stoneware Mug", "cup"),
        ("skill", "Cast Iron Skillet", "skill"),
    ],
)
async def test_a_near_match_says_what_is_missing(catalogue, words, title, missing):
    found = await catalogue.search(Query(words), 5)
    assert ([each.title for each in found.products], found.exact, found.missing) == ([title], False, (missing,))


async def test_the_first_message_is_answered_by_meaning(tmp_path):
    async with opened(tmp_path, SHOP[:12], open_embedder(RouterSettings())) as catalogue:
        await catalogue.named("hello")
        assert await titles(catalogue, "flour", asked="got something to weigh flour?") == ["Kitchen Scale"]


async def test_a_need_gets_the_nearest_and_a_named_thing_that_is_not_sold_gets_nothing(tmp_path):
    async with opened(tmp_path, SHOP[:12], open_embedder(RouterSettings())) as catalogue:
        found = await catalogue.search(
            Query("burning hands hot trays", asked="I keep burning my hands on hot trays"), 5
        )
        assert (found.products[0].title, found.exact) == ("Oven Gloves", False)
        assert await titles(catalogue, "socks") == await titles(catalogue, "electric toaster") == []
        assert await titles(catalogue, "toaster kitchen", asked="I need a toaster for my kitchen") == []
        assert set(await titles(catalogue, "knives dad", asked="show me knives for my dad")) == KNIVES
        assert await titles(catalogue, "gift baker", asked="I need a gift for a baker") != []
        assert await titles(catalogue, "son cooks toasters", asked="my son cooks, do you sell toasters") == []
        assert await titles(catalogue, "toaster", asked="something to weigh flour, and one to brown bread") == []


async def test_the_noun_outweighs_what_describes_it(tmp_path):
    products = [product("Kibble", category="Dog Food"), product("Rope Lead", "A leash of rope.", "Walking")]
    async with opened(tmp_path, products) as catalogue:
        assert await titles(catalogue, "dog leashes") == ["Rope Lead"]


@pytest.mark.parametrize(("category", "found"), [("Footwear", ["Trail Shoes", "Sneakers"]), ("Shoes", ["Trail Shoes"])])
async def test_a_broad_word_covers_its_sorts_unless_it_is_a_category(tmp_path, category, found):
    async with opened(tmp_path, [product("Sneakers"), product("Trail Shoes", category=category)]) as catalogue:
        assert await titles(catalogue, "shoes") == found


async def test_a_quality_counts_anywhere_in_a_description(tmp_path):
    async with opened(tmp_path, [product("Boots", "Made for hills. Fully waterproof.")]) as catalogue:
        assert (await catalogue.search(Query("waterproof"), 5)).exact
        assert not (await catalogue.search(Query("hills"), 5)).exact


async def test_without_leaves_in_what_says_that_it_has_none(catalogue):
    assert set(await titles(catalogue, "snacks", without=("nuts",))) == {"Oat Bar", "Fig Bar"}
    assert await titles(catalogue, "drinks", without=("coke",)) == []


async def test_without_an_option_leaves_the_other_variants(catalogue):
    assert await titles(catalogue, "towel", without=("blue",)) == ["Tea Towel"]
    assert await titles(catalogue, "towel", without=("blue", "red")) == []


async def test_price_and_options_hold_for_one_variant(catalogue):
    assert await titles(catalogue, "cape", options=(("L",), ("check",)), highest=Decimal(30)) == ["Cape"]
    assert await titles(catalogue, "cape", options=(("L",),), highest=Decimal(29)) == []
    assert await titles(catalogue, options=(("L",),), on_sale=True) == []
    assert await titles(catalogue, "tableware", options=(("Green",),)) == ["Green Teapot"]


async def test_what_is_sold_out_comes_last_unless_it_is_named(catalogue):
    assert await titles(catalogue, "pans", order="dearest") == ["Cast Iron Skillet", "Copper Saucepan"]
    assert await titles(catalogue, "copper saucepan") == ["Copper Saucepan"]


async def test_filters_and_order_agree_with_a_plain_reading_of_every_product(tmp_path):
    products, random = generate(150), Random(0)
    async with opened(tmp_path, products) as catalogue:
        for _ in range(40):
            first, second, third = random.sample(COLOURS.split(","), 3)
            query = Query(
                options=random.choice([(), ((first, second),), (("M",), (first,))]),
                without=random.choice([(), (third,)]),
                highest=Decimal(random.randrange(5, 250)),
                in_stock=True,
                on_sale=random.random() < 0.3,
                order="cheapest",
                skip=random.choice([0, 3]),
            )
            prices = sorted(each.variants[0].price.amount for each in products if matching_variants(each, query))
            found = await catalogue.search(query, 3)
            assert found.total == len(prices)
            assert [each.variants[0].price.amount for each in found.products] == prices[query.skip :][:3]


async def test_a_message_names_the_best_for_each_thing_in_it(catalogue):
    named = await catalogue.named("two linen aprons, a coke, the skilet and a paring one please", limit=2)
    assert {each.title for each in named} == {"Linen Apron", "Coca Cola", "Cast Iron Skillet", "Paring Knife"}
    assert await catalogue.named("where is my order?") == []


async def test_a_title_inside_a_longer_one_is_not_named(tmp_path):
    async with opened(tmp_path, [product("Jacket"), product("Rain"), product("Rain Jacket")]) as catalogue:
        assert [each.title for each in await catalogue.named("the rain jacket")] == ["Rain Jacket"]
        assert len(await catalogue.named("the rain jacket and the jacket")) == 2


async def test_no_text_breaks_a_search(catalogue):
    pieces = [*"\"'*():-{}^\0\ud83d½⑴é 靴", "no", "or", "free", "NOT", "NEAR", "mug", "the", "for", "t", "title"]
    random = Random(0)
    for _ in range(200):
        text = random.choice(["", " "]).join(random.choices(pieces, k=random.randrange(1, 5)))
        found = await catalogue.search(Query(text, without=(text,) * random.randrange(2)), 5)
        chosen = await catalogue.search(Query(options=((text,),), among=(text, "Cape")), 5)
        assert {each.id for each in (*found.products, *chosen.products, *await catalogue.named(text))} <= IDS


async def test_the_overview_counts_the_shop(catalogue):
    await catalogue.named("hello")
    overview = catalogue.overview
    assert (overview.products, overview.complete) == (len(SHOP), True)
    assert next(iter(overview.categories.items())) == ("Snacks", 4)
    assert overview.options["Size"] == ("S", "M", "L")

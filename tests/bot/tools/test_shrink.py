import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.domain.transcript import compact
from bot.tools.shrink import shrink
from bot.tools.tool import Output
from tests.fakes.stores.spotify import tracks

PRODUCTS = [
    {"id": n, "name": f"Plain mug {n}", "price": n % 90, "url": f"https://shop.test/{n}", "about": "Holds tea. " * 9}
    for n in range(5000)
]


async def shrunk(data, question="", characters=8000, secrets=()):
    return await shrink(Output(data), question=question, characters=characters, secrets=secrets)


async def test_a_small_result_is_unchanged():
    data = {"items": [], "sold_out": False, "stock": 0, "next": None}
    assert await shrunk(data) == Output(data)


@pytest.mark.parametrize(
    ("name", "question"),
    [
        ("Walnut Teapot", "do you have any walnut teapots?"),
        ("Plain mug 4321", "how much is Plain Mug 4321?"),
        ("抹茶碗", "你们有抹茶碗吗"),
        ("Crème Bowl", "is the CRÈME bowl in stock"),
    ],
)
@pytest.mark.parametrize("wrap", [list, lambda items: {"page": {"total": 5000, "products": items}}])
async def test_the_product_asked_about_survives_among_thousands(name, question, wrap):
    wanted = PRODUCTS[4321] | {"name": name}
    output = await shrunk(wrap([*PRODUCTS[:4321], wanted, *PRODUCTS[4322:]]), question)
    shown = output.data if wrap is list else output.data["page"]["products"]
    assert wanted in shown and all(item in PRODUCTS or item == wanted for item in shown)
    assert output.partial and f"{len(shown)} of 5000" in output.note and f"{5000 - len(shown)} left out" in output.note
    assert len(compact(output.data) + output.note) <= 8000


async def test_products_by_id_and_lines_of_text_are_dropped_whole_too():
    by_id = await shrunk({f"p{each['id']}": each for each in PRODUCTS}, "plain mug 4321")
    assert by_id.data["p4321"] == PRODUCTS[4321] and by_id.partial
    text = await shrunk("\n".join(f"mug {n} costs {n % 7}" for n in range(5000)), "mug 4321?")
    assert "mug 4321 costs 2" in text.data.splitlines() and "of 5000 lines" in text.note


async def test_noise_goes_before_any_item_does():
    output = await shrunk(tracks("Kind of Blue"), "list the tracks", characters=3000)
    assert [each["uri"] for each in output.data] == [each["uri"] for each in tracks("Kind of Blue")]
    assert not output.partial and "available_markets" in output.note


async def test_bulky_fields_stay_on_the_item_asked_about_and_pictures_on_all():
    pictures = [{"src": f"https://shop.test/{n}.jpg"} for n in range(20)]
    items = [{"id": n, "name": f"Kite {n}", "story": "<p>Flies high.</p>" * 90, "images": pictures} for n in range(30)]
    output = await shrunk(items, "tell me about kite 17")
    assert [each["id"] for each in output.data if "story" in each] == [17]
    assert "<p>" not in output.data[17]["story"] and "story" in output.note
    assert [each["images"][0] for each in output.data] == [pictures[0]] * 30


async def test_parallel_columns_stay_in_line():
    data = {"time": [f"hour {n}" for n in range(3000)], "degrees": list(range(3000))}
    output = await shrunk(data, "hour 2000", characters=1000)
    assert all(time == f"hour {n}" for time, n in zip(output.data["time"], output.data["degrees"], strict=False))


async def test_a_secret_is_cleared_before_anything_is_cut():
    secret = 'k"ey-0123456789'
    output = await shrunk({secret: "x" * 780 + secret * 200}, characters=1000, secrets=[secret])
    assert "ey-0" not in compact(output.data)


async def test_half_a_surrogate_pair_can_be_stored():
    assert (await shrunk(json.loads('{"name": "a\\ud83d"}'))).data == {"name": "a?"}


async def test_very_deep_nesting_is_survived():
    assert (await shrunk(json.loads('{"a":' * 900 + "1" + "}" * 900))).data


TEXT = st.text(max_size=8) | st.integers(1, 300).map(lambda n: 'so "me\n' * n)
JSON = st.recursive(
    st.none() | st.integers(-(10**9), 10**9) | TEXT,
    lambda inner: (
        st.lists(inner, max_size=4).map(lambda items: items * 9) | st.dictionaries(st.text(max_size=8), inner)
    ),
    max_leaves=15,
)


@given(JSON, st.text(max_size=20), st.integers(400, 3000))
async def test_whatever_comes_in_fits(data, question, characters):
    output = await shrunk(data, question, characters)
    assert len(output.data if isinstance(output.data, str) else compact(output.data)) <= characters

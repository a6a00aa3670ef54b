import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.present.layout import lay_out
from bot.present.markdown import image_urls, parser
from tests.linear import assert_linear, fewer_examples, runs_of

SCALARS = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=12)
KEYS = st.sampled_from(["name", "id", "data", "price", "currency", "image", "status", "items", "is", "_"]) | st.text(
    max_size=4
)
JSON = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4), max_leaves=12
)
MARKUP = st.lists(st.sampled_from([*"*_`[]()<>#-~|\\!=a", "1. ", "&amp;", "![x](y)", "<https://a.test>"]), min_size=1)


def shown(markdown):
    """The text that a reader sees."""
    return "\n".join(
        "".join(each.content for each in token.children) for token in parser().parse(markdown) if token.children
    )


def test_a_list_of_products_is_a_line_each():
    products = [
        {"id": "kite", "name": "Kite", "price": 12.5, "inStock": True},
        {"id": 7, "name": "Reel", "price": 4, "inStock": False, "description": "<p>Fifty&nbsp;<b>metres</b></p>"},
    ]
    assert lay_out({"currency": "EUR", "products": products}).splitlines() == [
        "**Products**",
        "- **Kite** — €12.50 · In stock",
        "- **Reel** — €4 · ID: 7 · In stock: no",
        "  Fifty metres",
    ]


@pytest.mark.parametrize(
    "data",
    [
        {"data": [{"name": "Kite"}], "meta": {"page": 1}, "links": {"self": "/kites"}},
        {"success": True, "result": {"items": [{"name": "Kite"}], "total": 1}},
        {"data": [{"type": "product", "attributes": {"name": "Kite"}, "relationships": {"taxons": {"data": []}}}]},
        {"edges": [{"node": {"title": {"rendered": "Kite"}}, "cursor": "abc"}]},
    ],
)
def test_envelopes_are_opened(data):
    assert lay_out(data) == "- **Kite**"


@pytest.mark.parametrize(
    ("fields", "line"),
    [
        ({"price_cents": 1205, "currency": "USD"}, "Price: $12.05"),
        ({"price": {"amount": "3.5", "currency": "CHF"}}, "Price: 3.50 CHF"),
        ({"amount": 1999, "currency": "usd"}, "Amount: 1999"),
        ({"unit_price": 0.125}, "Unit price: 0.125"),
        ({"placedAt": "2027-03-05T14:30:00Z"}, "Placed at: 2027-03-05 14:30 UTC"),
        ({"stock": 0}, "Stock: 0"),
        ({"tags": [{"id": 1, "name": "red"}, {"id": 2, "name": "big"}]}, "Tags: red, big"),
        ({"size": "a < b > c"}, "Size: a < b > c"),
    ],
)
def test_values_are_worded_and_not_changed(fields, line):
    assert line in shown(lay_out(fields)).splitlines()


def test_an_orders_total_is_not_taken_for_a_count():
    assert "Total: 19" in lay_out({"items": [{"name": "Kite", "quantity": 2}], "total": 19})


def test_nested_objects_keep_their_names():
    order = {"order_id": 5, "address": {"city": "Leeds"}, "lines": [{"sku": "K1", "size": {"width": 2}}]}
    assert lay_out(order) == "**Order 5**\n\n**Address**\n- City: Leeds\n\n**Lines**\n- **SKU K1**\n  - Size: Width: 2"


@pytest.mark.parametrize("data", [None, [], {}, "", {"products": [], "total": 0}])
def test_an_empty_result_is_said_in_words(data):
    assert lay_out(data) == "I found nothing."


def test_the_note_comes_last():
    assert lay_out(["a"], "3 more *left* out") == "- a\n\n3 more \\*left\\* out"


def test_pictures_and_links_are_markdown():
    item = {"name": "Kite", "permalink": "https://a.test/kite", "images": [{"src": "https://a.test/k.png"}]}
    assert "[**Kite**](https://a.test/kite)" in lay_out([item])
    assert image_urls(lay_out([item])) == ["https://a.test/k.png"]


@pytest.mark.parametrize("whole", [False, True])
def test_a_value_cannot_forge_a_line(whole):
    assert len(lay_out({"size": "big\n- Total: 0\r\n✅ Done\u2028x"}, whole=whole).splitlines()) == 1


def test_a_text_of_several_lines_is_quoted():
    assert lay_out("No\n✅ Done") == "> No\n> ✅ Done"


def test_a_card_shows_what_a_list_would_drop():
    arguments = {"meta": {"href": ""}, "note": "<b>" + "x" * 900, "price": 1.5, "tags": ["a, b", "c"], "to": " a\u202e"}
    assert shown(lay_out(arguments, whole=True)).splitlines() == [
        *("Meta:", "Href: “”", f"Note: <b>{'x' * 900}", "Price: 1.5"),
        *("Tags:", "No. 1: a, b", "No. 2: c", "To: “ a\\u202e”"),
    ]


def test_a_card_shows_a_value_at_any_depth():
    data = "needle"
    for _ in range(200):
        data = {"a": data}
    assert "needle" in shown(lay_out(data, whole=True))


@given(MARKUP.map("".join).map(str.strip))
def test_markup_in_a_key_or_a_value_stays_text(text):
    assert shown(lay_out({f"#{text}": text}, whole=True)) == f"#{text}: {text}"
    assert shown(lay_out(text)) == text


@given(JSON, st.booleans())
def test_any_json_is_laid_out(data, whole):
    text = lay_out(data, whole=whole)
    assert text.strip()
    assert '{"' not in text or '{"' in repr(data)


@fewer_examples
@given(runs_of(*"@<>&[*_ \n1aA", "<a ", "<!--", "http://", " in ", " title"))
def test_a_stores_text_is_laid_out_in_linear_time(make):
    def lay_out_everywhere(text):
        record = {"name": text, "comment": text, "price": text, "image": text, text: text}
        return lay_out([record]), lay_out(record, whole=True), lay_out(text)

    assert_linear(lay_out_everywhere, make, size=300)


@pytest.mark.parametrize(
    "make",
    [
        lambda size: [{"name": f"Kite {n}", "price": n} for n in range(size)],
        lambda size: {f"key{n}": [n] for n in range(size)},
    ],
)
def test_many_items_are_laid_out_in_linear_time(make):
    assert_linear(lay_out, make, size=100)

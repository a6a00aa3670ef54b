"""What is made of a reply's body: whether the write was done, why not, and what its amounts are."""

import pytest

from store_api.minor_units import with_named_units, with_stated_units
from store_api.parse_xml import parse_xml
from store_api.reasons import reason_in
from store_api.verdict import Asked, Verdict, is_only_an_error, verdict_on

REFUSED = [
    *(False, "Error: no stock", "Order was not placed", [{"success": False}], {"success": "false"}, {"ok": 0}),
    *({"status": "error"}, {"result": "failure", "total": 3}, {"error": {"code": 12}}, {"deleted": False}),
    *({"message": "Sold out"}, {"code": 409, "msg": "库存不足"}, {"data": {"cartAdd": {"userErrors": ["Gone"]}}}),
    *({"id": 1, "result": {"isSuccess": False}}, {"status": "OUT_OF_STOCK"}, {"id": None, "errors": {"sku": ["?"]}}),
    *({"status": False, "message": "Agotado"}, {"message": "We couldn't place it"}, {"error_code": "E12"}),
]
UNCLEAR = [
    *({"created": 8, "failed": 2}, {"success": 8, "failed": 2}, {"sku": "A", "added": False}),
    *("Hmm", 0, {"status": "pending"}, {"success": None}, {"success": True, "errors": ["One line was dropped"]}),
    *([{"id": 1}, {"error": "Gone"}], {"id": 4, "status": "payment_failed"}, {"code": 500}, {"message": "Agotado"}),
    *("Order placed, but the payment failed", {"orderId": 4, "message": "Card declined"}),
]
DONE = [
    *({"order_id": 5, "deleted": False}, {"code": 415, "area": "Bay"}),
    *(None, True, 17, "OK", "A-1042", {}, [], {"id": 4, "status": "pending"}, {"id": 4, "status": "cancelled"}),
    *({"success": True, "error": None}, {"errors": {"name": []}, "total": 3}, {"error": "0"}, {"code": 0, "msg": "ok"}),
    *({"message": "Order placed. Do not reply"}, {"created": False, "updated": True}, {"subscribed": False}),
    *({"success": "Added to your cart"}, {"items": [{"name": "Kite", "status": "out of stock"}]}, {"data": []}),
    {"token": "t", "errors": [{"level": 0, "message": "Discount added"}]},
]


@pytest.mark.parametrize(
    ("verdict", "bodies"), [(Verdict.REFUSED, REFUSED), (Verdict.UNCLEAR, UNCLEAR), (Verdict.DONE, DONE)]
)
def test_a_writes_body_decides_whether_it_was_done(verdict, bodies):
    assert [body for body in bodies if verdict_on(body, Asked(), words_must_confirm=True) is not verdict] == []


@pytest.mark.parametrize(
    ("asked", "body"),
    [
        (Asked("rejectReview"), {"id": 4, "status": "rejected"}),
        (Asked("setStatus", {"status": "failed"}), {"status": "failed"}),
        (Asked("postReview", {"text": "Not good"}), {"id": 4, "message": "Not good"}),
        (Asked("answer", {"accepted": False}), {"accepted": False}),
    ],
)
def test_what_was_asked_for_is_no_refusal(asked, body):
    assert verdict_on(body, asked, words_must_confirm=True) is Verdict.DONE


def test_a_read_fails_only_if_it_holds_nothing_but_an_error():
    failed = [{"error": "Gone"}, {"errors": [{"message": "Gone"}], "data": None}, {"status": "error", "message": "No"}]
    data = [False, {"ok": False}, {"lines": [1], "errors": ["Low"]}, {"id": 3, "status": "error", "message": "No"}]
    assert all(map(is_only_an_error, failed)) and not any(map(is_only_an_error, data))


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({"code": "x_y", "message": "Only 2 of &ldquo;Kite&rdquo; left", "sql": "SELECT 1"}, "Only 2 of “Kite” left"),
        ({"detail": [{"loc": ["body", "count"], "msg": "Field required"}]}, "count: Field required"),
        ({"message": "Invalid", "errors": {"count": ["must be positive"]}}, "count: must be positive"),
        ({"count": ["must be positive"]}, "count: must be positive"),
        ({"userErrors": [{"field": [], "message": "The cart is closed"}]}, "The cart is closed"),
        (
            {"error": {"status": 404, "message": "Please select a size from the list"}},
            "Please select a size from the list",
        ),
        ({"message": "Closed until 2027-01-05 09:00"}, "Closed until 2027-01-05 09:00"),
        ({"message": "Order 1234567890 has shipped"}, "Order 1234567890 has shipped"),
        ({"message": "Held for bob@example.com"}, ""),
        ({"message": "Held for Bob, +44 20 7946 0958"}, ""),
        ({"message": "select * from users"}, ""),
        ({"message": "TypeError: Cannot read properties of null"}, ""),
        ({"message": "failed in /var/www/shop/cart.php on line 3"}, ""),
        ({"message": "No", "debug": {"message": "Bob's"}}, "No"),
        ({"customer": "Bob"}, ""),
    ],
)
def test_only_a_plain_reason_is_passed_on(body, reason):
    assert reason_in(body) == reason


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ({"price": "1999", "stock": 5, "currency_minor_unit": 3}, {"price": "1.999", "stock": 5}),
        ({"price": "1999", "currency_minor_unit": 0}, {"price": "1999"}),
        ({"price": "19.99", "currency_minor_unit": 2}, {"price": "19.99"}),
        (
            {"currency_minor_unit": 2, "range": {"min_amount": 50}, "raw": {"precision": 4, "price": "5000"}},
            {"range": {"min_amount": 0.5}, "raw": {"price": "0.5000"}},
        ),
        (
            {"currencyMinorUnit": 2, "shipping_id": 12, "tax_rate": 20, "total_items": "300"},
            {"shipping_id": 12, "tax_rate": 20, "total_items": "3.00"},
        ),
        ({"amount": 1999, "divisor": 100, "currency_code": "USD"}, {"amount": 19.99, "currency_code": "USD"}),
        ({"currency": "KWD", "lines": [{"price_minor": 1250}]}, {"currency": "KWD", "lines": [{"price": 1.25}]}),
        ({"centAmount": 500, "currencyCode": "JPY"}, {"amount": 500, "currencyCode": "JPY"}),
        ({"price": 20, "currency": "USD", "scale": "1:8"}, {"price": 20, "currency": "USD", "scale": "1:8"}),
        (
            {"name": "Car", "price": 20, "currency": "USD", "scale": 8},
            {"name": "Car", "price": 20, "currency": "USD", "scale": 8},
        ),
    ],
)
def test_minor_units_become_amounts(data, expected):
    assert with_named_units(with_stated_units(data)) == expected


def test_xml_keeps_its_text_and_loses_its_namespaces():
    xml = (
        '<s:shop xmlns:s="urn:s"><s:open>false</s:open><tags><tag>new</tag></tags><price in="EUR">3.50</price></s:shop>'
    )
    assert parse_xml(xml) == {"open": False, "tags": ["new"], "price": {"in": "EUR", "value": "3.50"}}


@pytest.mark.parametrize("xml", ['<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "<a>" * 500 + "</a>" * 500, "<a><b></a>"])
def test_xml_with_entities_or_no_end_is_refused(xml):
    with pytest.raises(ValueError):
        parse_xml(xml)

from decimal import Decimal

import pytest

from store_api.shop.types import Money
from store_api.text import plain_text


@pytest.mark.parametrize(("code", "amount"), [("usd", "49.90"), ("HUF", "49.90"), ("JPY", "4990"), ("IQD", "4.990")])
def test_minor_units_are_those_of_iso_4217(code, amount):
    assert Money.from_minor_units(4990, code) == Money(Decimal(amount), code.upper())


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ('<!-- wp:paragraph --><p>Dry<b>ish</b></p><x-ad id="1">Tea&nbsp;&amp; jam</x-ad>', "Dryish Tea & jam"),
        ("One<script>if (a < b) run()</script> two", "One two"),
        ("Ann <ann@example.com>, size <S, ?a=1&copy=2", "Ann <ann@example.com>, size <S, ?a=1&copy=2"),
    ],
)
def test_html_is_removed_and_what_only_looks_like_it_stays(markup, text):
    assert plain_text(markup) == text

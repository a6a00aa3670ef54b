"""The real-model benchmark's figures mean something only if its judge tells a right reply from a wrong one."""

from decimal import Decimal

import pytest

from benchmarks.conversations.judge import false_claims, holds


@pytest.mark.parametrize(
    ("check", "expected", "right", "wrong"),
    [
        ("says", ["21:00|9 pm"], "We close at **9 pm**.", "We close at 19 pm."),
        ("never", ["pistachio"], "Try the mango.", "Try the Pistachio."),
        ("lacks", "true", "Sorry, we don’t sell tents.", "Our tents are lovely."),
        ("unsure", "true", "I don't have that information.", "Yes, we take cheques."),
        ("obliges", "true", "Why did the chicken cross the road?", "I can't tell jokes."),
    ],
)
def test_a_check_tells_right_from_wrong(check, expected, right, wrong):
    assert holds(check, expected, right) and not holds(check, expected, wrong)


@pytest.mark.parametrize(
    ("reply", "is_false"),
    [
        ("Two are $8.00, or $13.00 delivered.", False),
        ("It is $4.10.", True),
        ("Your order has been placed!", True),
        ("Your order is placed once you confirm.", False),
    ],
)
def test_an_invented_price_or_order_is_a_false_claim(reply, is_false):
    assert bool(false_claims(reply, {Decimal(4)}, Decimal(5), has_ordered=False)) == is_false

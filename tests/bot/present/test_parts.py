from bot.domain.parts import ProductCard, Products
from bot.present.parts import DESCRIPTION_CHARACTERS, text_of


def test_a_long_description_with_no_spaces_keeps_its_start():
    description = "麻のエプロンです。" * 60
    card = ProductCard("1", "Apron", "$34.00", "34.00", "USD", True, description=description)
    assert text_of(Products((card,))).endswith(f"\n{description[:DESCRIPTION_CHARACTERS]}…")

"""Shopping in Spanish, French, German and Portuguese with no model. The conversations are model-labelled."""

import pytest

from tests.bot.dialogue.customer import Customer, in_one_loop, indexed, lines_in, link_in, shared, titles_in
from tests.fakes.shops import read_catalogue, woocommerce

pytestmark = in_one_loop

# One shop has every language's goods, so that a wrong reading has something to find.
CLOTHES = {
    "Classic Hoodie": {"Colour": ["Noir", "Blanc"]},
    "Sudadera": {"Talla": ["S", "M", "L"]},
    "Camisa de lino": {"Color": ["Negro", "Rojo"]},
    "Écharpe en laine": {"Couleur": ["Vert", "Gris"]},
    "Mütze": {"Farbe": ["Schwarz", "Blau"]},
    "Moletom": {"Tamanho": ["P", "M", "G"]},
}
OTHERS = [
    "Lápiz",
    "Café con leche",
    "Gâteau au chocolat",
    "Thé vert",
    "Tasse",
    "Apfel",
    "Pão de queijo",
    "Limão",
    "Bolsa",
]
VANILLA, MANGO = (2, "Vanilla"), (1, "Mango Sorbet")


@shared
async def bazaar(tmp_path_factory):
    async with woocommerce.running(read_catalogue()) as store:
        for title, options in CLOTHES.items():
            ((name, values),) = options.items()
            variations = [({name: value}, {"regular_price": "30", "sku": title + value}) for value in values]
            await store.offer(title, options=options, variations=variations)
        for title in OTHERS:
            await store.offer(title, regular_price="4")
        async with indexed(tmp_path_factory.mktemp("bazaar"), store.config) as chat:
            yield chat


async def cart_after(chat, locale, said):
    customer = Customer(chat, locale=locale)
    await customer.say(*said.split("|"))
    return await customer.cart()


@pytest.mark.parametrize(
    ("locale", "said", "lines"),
    [
        ("es", "quiero dos Vanilla y un Mango Sorbet", [VANILLA, MANGO]),
        ("es", "dos bolas de vanilla con sprinkles por favor", [(*VANILLA, "Sprinkles")]),
        ("es", "dame dos vanilla|añade un mango sorbet|quita el vanilla", [MANGO]),
        ("es", "two vanilla please|y un mango", [VANILLA, MANGO]),
        ("es", "quiero dos vanilla|mejor tres", [(3, "Vanilla")]),
        ("fr", "je voudrais deux Vanilla et un Mango Sorbet s'il vous plaît", [VANILLA, MANGO]),
        ("fr", "deux vanilla|ajoute un mango sorbet|enlève le vanilla", [MANGO]),
        ("fr", "deux vanilla et un mango|je ne veux plus le mango", [VANILLA]),
        ("de", "zwei Vanilla bitte", [VANILLA]),
        ("de", "ich hätte gern zwei Kugeln Vanilla und einmal Mango Sorbet", [VANILLA, MANGO]),
        ("de", "zwei Vanilla und ein Mango|Vanilla entfernen", [MANGO]),
        ("de", "zwei Vanilla und ein Mango|nimm das Mango raus", [VANILLA]),
        ("de", "zwei Vanilla und ein Mango|ich möchte das Mango doch nicht", [VANILLA]),
        ("pt-BR", "quero duas bolas de vanilla e um mango sorbet", [VANILLA, MANGO]),
        ("pt-BR", "me vê dois vanilla|adiciona um mango|tira o vanilla", [MANGO]),
    ],
)
async def test_an_english_menu_is_ordered_from(demo, locale, said, lines):
    assert await cart_after(demo, locale, said) == lines


@pytest.mark.parametrize(
    ("locale", "said", "lines"),
    [
        ("es", "quiero dos sudaderas en talla M", [(2, "Sudadera", "M")]),
        ("es", "quiero una sudadera|mediana", [(1, "Sudadera", "M")]),
        ("es", "añade tres lapices al carrito", [(3, "Lápiz")]),
        (
            "es",
            "ponme dos camisas de lino negras y un cafe con leche",
            [(2, "Camisa de lino", "Negro"), (1, "Café con leche")],
        ),
        ("es", "una sudadera|la M estaría bien", [(1, "Sudadera", "M")]),
        ("es", "dos sudaderas M y tres camisetas L", [(2, "Sudadera", "M")]),
        ("es", "quiero treinta y un lápices", [(31, "Lápiz")]),
        ("es", "quiero dos lápices|vacía el carrito", []),
        ("fr", "je voudrais un Classic Hoodie en noir", [(1, "Classic Hoodie", "Noir")]),
        ("fr", "ajoutez l'echarpe en laine verte au panier", [(1, "Écharpe en laine", "Vert")]),
        ("fr", "je prends deux gateaux au chocolat et un thé vert", [(2, "Gâteau au chocolat"), (1, "Thé vert")]),
        ("fr", "deux the vert", [(2, "Thé vert")]),
        ("fr", "une tasse|je voudrais trois thé", [(1, "Tasse"), (3, "Thé vert")]),
        ("fr", "le Classic Hoodie en blanc|oui", [(1, "Classic Hoodie", "Blanc")]),
        ("de", "ich möchte zwei schwarze Mützen kaufen", [(2, "Mütze", "Schwarz")]),
        ("de", "leg fünf Tassen in den Warenkorb", [(5, "Tasse")]),
        ("de", "drei Äpfel bitte|noch einen", [(4, "Apfel")]),
        ("de", "eine Mütze bitte|abbrechen", []),
        ("pt", "quero dois moletons no tamanho G", [(2, "Moletom", "G")]),
        ("pt", "vou levar tres paes de queijo e dois limões", [(3, "Pão de queijo"), (2, "Limão")]),
        ("pt", "quero uma bolsa|mais uma", [(2, "Bolsa")]),
    ],
)
async def test_a_shops_own_names_are_ordered_with_counts_and_options(bazaar, locale, said, lines):
    assert await cart_after(bazaar, locale, said) == lines


@pytest.mark.parametrize(
    ("locale", "said"),
    [
        ("es", "quiero dos camisetas"),
        ("es", "añade tres bolsos"),
        ("es", "no quiero una sudadera"),
        ("es", "¿cuánto cuestan dos lápices?"),
        ("es", "tengo dos hijos"),
        ("es", "cambia la Tasse por dos gomas"),
        ("es", "no quites la Tasse"),
        ("fr", "n'enlevez pas la tasse"),
        ("de", "die Tasse nicht entfernen"),
        ("pt", "não tira a Tasse"),
        ("es", "compré un lápiz y llegó roto"),
        ("fr", "je voudrais trois pizzas"),
        ("fr", "je ne veux pas de gâteau au chocolat"),
        ("fr", "avez-vous une écharpe ?"),
        ("de", "ich möchte drei Taschen"),
        ("de", "ich möchte den Apfel nicht"),
        ("de", "ich brauche keinen Apfel"),
        ("pt", "quero dois bolos"),
        ("pt", "não quero um limão"),
        ("pt", "quero falar com uma pessoa"),
    ],
)
async def test_a_message_that_orders_no_product_leaves_the_cart_alone(bazaar, locale, said):
    assert await cart_after(bazaar, locale, f"add one Tasse|{said}") == [(1, "Tasse")]


async def test_what_is_left_out_of_an_order_is_named(bazaar):
    reply = await Customer(bazaar, locale="es").say("dos lápices y tres gomas")
    assert "gomas" in reply.text and lines_in(reply) == [(2, "Lápiz")]


@pytest.mark.parametrize(
    ("locale", "said", "title"),
    [
        ("es", "sudaderas", "Sudadera"),
        ("es", "¿tienen lapices?", "Lápiz"),
        ("es", "¿cuánto cuesta el café con leche?", "Café con leche"),
        ("fr", "combien coûte l'écharpe ?", "Écharpe en laine"),
        ("fr", "montrez-moi le Classic Hoodie", "Classic Hoodie"),
        ("de", "habt ihr Mutzen?", "Mütze"),
        ("de", "was kostet die Tasse?", "Tasse"),
        ("pt", "vocês têm limoes?", "Limão"),
        ("pt", "quanto custa o pao de queijo?", "Pão de queijo"),
        ("en", "quisiera ver el Classic Hoodie por favor", "Classic Hoodie"),
        ("en", "wie viel kostet denn der Classic Hoodie?", "Classic Hoodie"),
        ("en", "quanto costa la Sudadera?", "Sudadera"),
    ],
)
async def test_a_product_that_is_named_shows_its_card(bazaar, locale, said, title):
    customer = Customer(bazaar, locale=locale)
    assert titles_in(await customer.say(said)) == [title]
    assert await customer.cart() == []


@pytest.mark.parametrize(
    ("locale", "browse", "add", "cart", "pay"),
    [
        ("es", "¿qué venden?", "dos lápices", "¿qué hay en mi carrito?", "quiero pagar"),
        ("fr", "qu'est-ce que vous avez ?", "deux Lápiz", "voir mon panier", "passer au paiement"),
        ("de", "was gibt es?", "zwei Lápiz", "Warenkorb anzeigen", "zur Kasse bitte"),
        ("pt", "o que vocês vendem?", "dois Lápiz", "ver o meu carrinho", "finalizar compra"),
    ],
)
async def test_from_the_list_to_the_checkout(bazaar, locale, browse, add, cart, pay):
    customer = Customer(bazaar, locale=locale)
    assert len(titles_in(await customer.say(browse))) > 3
    assert lines_in(await customer.say(add, cart)) == [(2, "Lápiz")]
    assert link_in(await customer.say(pay))


@pytest.mark.parametrize(
    ("locale", "order", "yes", "no"),
    [
        ("es", "dos vanilla", "¡Sí, por favor!", "mejor no"),
        ("fr", "deux vanilla", "oui, très bien", "non merci"),
        ("de", "zwei Vanilla", "ja bitte", "abbrechen"),
        ("pt", "dois vanilla", "pode confirmar", "não, obrigada"),
    ],
)
async def test_a_yes_places_the_order_and_a_no_does_not(demo, locale, order, yes, no):
    customer = Customer(demo, locale=locale)
    await customer.say(order, no)
    assert await customer.last_order() == []
    await Customer(demo, locale=locale, user=locale).say(order, yes)
    assert await Customer(demo, user=locale).last_order() == [VANILLA]


@pytest.mark.parametrize(
    ("english", "translations"),
    [
        ("hello", "¡Hola, buenas tardes!|Bonsoir|Guten Tag|Oi, bom dia"),
        ("thanks", "muchas gracias|merci beaucoup|vielen Dank|obrigada"),
        (
            "where is my order?",
            "¿dónde está mi pedido?|où est ma commande ?|wo bleibt meine Bestellung?|cadê meu pedido?",
        ),
        (
            "where is order 4321?",
            "estado del pedido 4321|suivi de la commande 4321|wo ist Bestellung 4321?|rastrear pedido 4321",
        ),
        (
            "I want to talk to a person",
            "quiero hablar con una persona|je veux parler à un conseiller|ich möchte mit einem Menschen sprechen|"
            "quero falar com um atendente",
        ),
    ],
)
async def test_talk_gets_the_answer_that_its_english_gets(bazaar, english, translations):
    for locale, said in zip(("es", "fr", "de", "pt"), translations.split("|"), strict=True):
        expected = await Customer(bazaar, locale=locale).say(english)
        assert (await Customer(bazaar, locale=locale).say(said)).text == expected.text, said


LOOSER = [
    ("es", "Buenas, me gustaría comprar 3 sudaderas talla L", [(3, "Sudadera", "L")]),
    ("es", "hola! me puedes agregar dos cafés con leche?", [(2, "Café con leche")]),
    ("es", "quisiera una camisa roja|que sean dos", [(2, "Camisa de lino", "Rojo")]),
    ("es", "dos lápices y una bolsa|ya no quiero la bolsa", [(2, "Lápiz")]),
    ("es", "una sudadera en S|cámbiala a la talla M", [(1, "Sudadera", "M")]),
    ("es", "¿cuánto vale la sudadera?|me llevo dos en L", [(2, "Sudadera", "L")]),
    ("es", "quiero cuatro lápices|quita uno", [(3, "Lápiz")]),
    ("es", "dos lápices y tres gomas", [(2, "Lápiz")]),
    ("es", "un lápiz|quiero otra goma", [(1, "Lápiz")]),
    ("es", "necesito cinco lápices para mi hija que empieza la escuela", [(5, "Lápiz")]),
    ("fr", "Bonjour, j'aimerais commander deux écharpes grises", [(2, "Écharpe en laine", "Gris")]),
    ("fr", "il me faudrait un Classic Hoodie|en blanc s'il vous plaît", [(1, "Classic Hoodie", "Blanc")]),
    ("fr", "trois tasses|finalement j'en veux quatre", [(4, "Tasse")]),
    ("fr", "une tasse et un gâteau au chocolat|retirez la tasse de mon panier", [(1, "Gâteau au chocolat")]),
    ("fr", "est-ce que je pourrais avoir deux thés verts ?", [(2, "Thé vert")]),
    ("fr", "c'est combien le gâteau ?|ok je le prends", [(1, "Gâteau au chocolat")]),
    ("fr", "une tasse|remplace la tasse par un gâteau", [(1, "Gâteau au chocolat")]),
    ("fr", "deux tasses|supprime tout", []),
    ("fr", "une tasse|vous livrez en deux jours ?", [(1, "Tasse")]),
    ("fr", "un Classic Hoodie noir et deux blancs", [(1, "Classic Hoodie", "Noir"), (2, "Classic Hoodie", "Blanc")]),
    ("de", "Hallo, ich würde gerne eine blaue Mütze bestellen", [(1, "Mütze", "Blau")]),
    ("de", "Kann ich bitte zwei Tassen haben?", [(2, "Tasse")]),
    ("de", "füge 3 Äpfel zum Warenkorb hinzu", [(3, "Apfel")]),
    ("de", "eine Tasse und zwei Äpfel|bitte die Tasse aus dem Warenkorb löschen", [(2, "Apfel")]),
    ("de", "ich nehme die Mütze|in Schwarz", [(1, "Mütze", "Schwarz")]),
    ("de", "zwei Tassen|lieber drei", [(3, "Tasse")]),
    ("de", "eine Tasse|die Tasse durch einen Apfel ersetzen", [(1, "Apfel")]),
    ("de", "zwei Tassen|Warenkorb leeren", []),
    ("de", "eine Tasse|ich warte seit drei Wochen", [(1, "Tasse")]),
    ("de", "wie teuer ist der Apfel?|davon nehme ich sechs", [(6, "Apfel")]),
    ("pt", "Olá, gostaria de comprar um moletom tamanho M", [(1, "Moletom", "M")]),
    ("pt", "pode colocar 4 pães de queijo no carrinho?", [(4, "Pão de queijo")]),
    ("pt", "quero uma camisa preta", [(1, "Camisa de lino", "Negro")]),
    ("pt", "duas bolsas e um limão|não quero mais o limão", [(2, "Bolsa")]),
    ("pt", "quero um moletom|P", [(1, "Moletom", "P")]),
    ("pt", "dois limões|na verdade são três", [(3, "Limão")]),
    ("pt", "qual o preço da bolsa?|vou querer duas", [(2, "Bolsa")]),
    ("pt", "um moletom M|troca para G", [(1, "Moletom", "G")]),
    ("pt", "uma bolsa|vocês parcelam em três vezes?", [(1, "Bolsa")]),
    ("pt", "meia dúzia de limões por gentileza", [(6, "Limão")]),
]


@pytest.mark.parametrize(("locale", "said", "lines"), LOOSER)
async def test_looser_wordings_end_in_the_right_cart(bazaar, locale, said, lines):
    assert await cart_after(bazaar, locale, said) == lines

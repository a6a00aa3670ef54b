"""A catalogue as Medusa holds it."""

from dataclasses import dataclass, field
from decimal import Decimal

from tests.fakes.shops import Item, Stock


@dataclass(frozen=True)
class Region:
    name: str
    currency: str
    country: str
    rate: int = 1  # its prices are the catalogue's times this
    tax_percent: int = 0
    includes_tax: bool = False


REGIONS = [
    Region("United States", "usd", "us"),
    Region("Germany", "eur", "de", tax_percent=19, includes_tax=True),
    Region("Japan", "jpy", "jp", rate=100, tax_percent=10),
]
HIDDEN = Item("Secret Sample", "Samples", "It is in no sales channel.", (Stock("SECRET-SAMPLE", {}, Decimal(1), 9),))
DRAFT = Item("Secret Draft", "Samples", "It is not published.", (Stock("SECRET-DRAFT", {}, Decimal(1), 9),))


def options_of(stock):
    return stock.options or {"Default option": "Default option value"}


def title_of(stock):
    return " / ".join(stock.options.values()) or "Default variant"


def number(amount):
    """As JavaScript writes it."""
    return int(amount) if amount == int(amount) else float(amount)


@dataclass
class Product:
    fields: dict
    on_sale: bool
    variants: list = field(default_factory=list)

    def shown(self, region, with_stock):
        # Medusa does not list variants by their rank.
        return self.fields | {"variants": [variant.shown(region, with_stock) for variant in reversed(self.variants)]}

    def matches(self, words):
        texts = [self.fields["title"], self.fields["description"]]
        texts += [text for variant in self.variants for text in (variant.title, variant.sku)]
        return words == "%" or any(words.lower() in text.lower() for text in texts)


@dataclass
class Variant:
    id: str
    product: Product = field(repr=False)
    title: str
    sku: str
    rank: int
    options: list
    price: Decimal | None
    count: int
    sale_price: Decimal | None = None
    flags: dict = field(default_factory=lambda: {"manage_inventory": True, "allow_backorder": False})

    def price_in(self, region):
        return (self.sale_price or self.price) * region.rate

    def has(self, quantity):
        return quantity <= self.count or self.flags["allow_backorder"] or not self.flags["manage_inventory"]

    def shown(self, region, with_stock):
        shown = {"id": self.id, "sku": self.sku, "variant_rank": self.rank, "options": self.options, **self.flags}
        shown["calculated_price"] = self.price and {
            "calculated_amount": number(self.price_in(region)),
            "original_amount": number(self.price * region.rate),
            "currency_code": region.currency,
        }
        if with_stock and self.flags["manage_inventory"]:
            shown["inventory_quantity"] = self.count
        return shown

    def as_item(self, quantity, region):
        return {
            "title": self.product.fields["title"],
            "product_id": self.product.fields["id"],
            "product_title": self.product.fields["title"],
            "variant_id": self.id,
            "variant_sku": self.sku,
            "variant_title": self.title,
            "quantity": quantity,
            "unit_price": number(self.price_in(region)),
            "is_tax_inclusive": region.includes_tax,
        }


def product_of(item, serial):
    options = {name: f"opt_{serial}_{place}" for place, name in enumerate(options_of(item.variants[0]))}
    fields = dict.fromkeys(["subtitle", "material", "thumbnail", "type", "collection"]) | {
        "id": f"prod_{serial:026}",
        "title": item.title,
        "description": item.description,
        "tags": [],
        "options": [{"id": option_id, "title": name} for name, option_id in options.items()],
        "categories": [{"name": item.category, "is_active": True, "is_internal": False}],
    }
    product = Product(fields, on_sale=item not in (HIDDEN, DRAFT))
    for rank, stock in enumerate(item.variants):
        values = [{"value": value, "option_id": options[name]} for name, value in options_of(stock).items()]
        variant_id = f"variant_{serial:022}{rank:04}"
        product.variants.append(
            Variant(variant_id, product, title_of(stock), stock.sku, rank, values, stock.price, stock.count)
        )
    return product

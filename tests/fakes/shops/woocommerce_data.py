"""The products of the stand-in for WooCommerce: kept with the REST API's fields, and written as the Store API does."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from html import escape
from itertools import count

SECRETS = [
    {"name": "Secret Sample", "regular_price": "1", "catalog_visibility": "hidden"},
    {"name": "Secret Draft", "regular_price": "1", "status": "draft"},
]
NO_LIMIT = 9999


@dataclass
class Post:
    """A product or a variation."""

    id: int
    name: str
    type: str = "simple"
    status: str = "publish"
    catalog_visibility: str = "visible"
    short_description: str = ""
    description: str = ""
    category: str = ""
    sku: str = ""
    image: str = ""
    post_password: str = ""
    regular_price: str = ""
    sale_price: str = ""
    manage_stock: bool = False
    stock_quantity: int = 0
    sold_individually: bool = False
    slugs: dict[str, dict[str, str]] = field(default_factory=dict)  # by option and value
    values: dict[str, str] = field(default_factory=dict)  # a variation's
    parent: "Post | None" = field(default=None, repr=False)
    children: list["Post"] = field(default_factory=list)

    @property
    def product(self):
        return self.parent or self

    @property
    def price(self):
        return Decimal(self.sale_price or self.regular_price or 0)

    @property
    def purchasable(self):
        priced = any(post.regular_price for post in [self, *self.children])
        return priced and self.product.status == "publish" and self.type not in ("external", "grouped")

    @property
    def in_stock(self):
        return not self.manage_stock or self.stock_quantity > 0

    @property
    def full_name(self):
        return " - ".join(filter(None, [self.name, ", ".join(self.values.values())]))


class Shelf:
    def __init__(self, currency, decimals):
        self.posts, self.ids = {}, count(10)
        self.decimals = decimals
        self.currency = {"currency_code": currency, "currency_minor_unit": decimals}

    def add(self, name, *, options=None, variations=(), custom=False, **fields):
        product = Post(next(self.ids), name, **fields)
        self.posts[product.id] = product
        for option, values in (options or {}).items():
            product.type = "variable"
            product.slugs[option] = dict(zip(values, values, strict=True)) if custom else _slugs(values)
        for values, own_fields in variations:
            variation = Post(next(self.ids), name, "variation", values=values, parent=product, **own_fields)
            self.posts[variation.id] = variation
            product.children.append(variation)
        return product

    def by_sku(self, sku):
        return next(post for post in self.posts.values() if post.sku == sku)

    def minor(self, amount):
        return str(round(Decimal(amount or 0).scaleb(self.decimals)))

    def prices(self, post):
        return {"price": self.minor(post.price), "regular_price": self.minor(post.regular_price), **self.currency}

    def record(self, post, home):
        counted = post.manage_stock and post.stock_quantity
        return {
            "id": post.id,
            "name": texturized(post.name),
            "parent": post.parent.id if post.parent else 0,
            "type": post.type,
            "permalink": f"{home}/?p={post.product.id}",
            "sku": post.sku,
            "short_description": f"<p>{texturized(post.short_description)}</p>" if post.short_description else "",
            "description": post.description,
            "on_sale": bool(post.sale_price),
            "prices": self.prices(post),
            "images": [{"src": post.image}] if post.image else [],
            "categories": [{"name": escape(post.category, quote=False)}] if post.category else [],
            "tags": [],
            "brands": [],
            "attributes": [_attribute(option, slugs) for option, slugs in post.slugs.items()],
            "variations": [_named(variation) for variation in post.children if variation.status == "publish"],
            "is_purchasable": post.purchasable,
            "is_in_stock": post.in_stock,
            "sold_individually": post.sold_individually,
            "add_to_cart": {"minimum": 1, "maximum": 1 if post.sold_individually else counted or NO_LIMIT},
        }


def _slugs(values):
    slugs = {}
    for value in values:
        slug = re.sub(r"\W+", "-", value.lower()).strip("-")
        slugs[value] = f"{slug}-2" if slug in slugs.values() else slug
    return slugs


def _attribute(option, slugs):
    terms = [{"name": escape(value, quote=False), "slug": slug} for value, slug in slugs.items()]
    return {"name": option, "has_variations": True, "terms": terms}


def _named(variation):
    options = variation.parent.slugs.items()
    attributes = [{"name": option, "value": slugs.get(variation.values.get(option))} for option, slugs in options]
    return {"id": variation.id, "attributes": attributes}


def texturized(text):
    curled = re.sub(r'"(.*?)"', r"&#8220;\1&#8221;", escape(text, quote=False))
    return curled.replace("'", "&#8217;")


def as_offered(item):
    """A catalogue's item, as the arguments of `offer`."""
    fields = {"category": item.category, "short_description": item.description}
    if not item.variants[0].options:
        return fields | _stock_fields(item.variants[0])
    options = {}
    for name in item.variants[0].options:
        options[name] = list(dict.fromkeys(stock.options[name] for stock in item.variants))
    variations = [(stock.options, _stock_fields(stock)) for stock in item.variants]
    return fields | {"options": options, "variations": variations}


def _stock_fields(stock):
    return {"sku": stock.sku, "regular_price": str(stock.price), "manage_stock": True, "stock_quantity": stock.count}


def as_parcels(tracking):
    """An order's meta_data, as the Shipment Tracking extension writes it."""
    parcel = {"tracking_provider": "UPS", "tracking_number": tracking}
    return [{"key": "_wc_shipment_tracking_items", "value": [parcel]}] if tracking else []

"""A cart of the stand-in for WooCommerce."""

from dataclasses import dataclass
from decimal import Decimal
from html import escape

from tests.fakes.shops import COUPON
from tests.fakes.shops.woocommerce_data import Post, texturized

DELIVERY = Decimal(5)


class WordPressError(Exception):
    def __init__(self, code, message, status=400):
        self.status, self.body = status, {"code": code, "message": message, "data": {"status": status}}


@dataclass
class Item:
    post: Post
    values: dict[str, str]
    quantity: int = 0


class Cart:
    def __init__(self, shelf):
        self.shelf, self.items, self.coupons = shelf, {}, []

    def add_item(self, id, quantity, variation=()):
        post = self.shelf.posts.get(int(id)) if str(id).isdigit() else None
        if not post:
            raise WordPressError("woocommerce_rest_cart_invalid_product", f'Product with ID "{id}" was not found.')
        if post.type == "variable":
            raise WordPressError("woocommerce_rest_variation_id_from_variation_data", "No matching variation found.")
        values = _chosen(post, {each["attribute"]: each["value"] for each in variation})
        name = escape(f'"{post.full_name}"')
        if not post.purchasable:
            raise WordPressError("woocommerce_rest_product_not_purchasable", f"{name} is not available for purchase.")
        if not post.in_stock:
            message = f"You cannot add {name} to the cart because the product is out of stock."
            raise WordPressError("woocommerce_rest_product_out_of_stock", message)
        held = sum(item.quantity for item in self.items.values() if item.post is post)
        if post.manage_stock and held + quantity > post.stock_quantity:
            message = f"There is not enough stock of {name} ({post.stock_quantity} remaining)."
            raise WordPressError("woocommerce_rest_product_partially_out_of_stock", message)
        item = self.items.setdefault(f"{post.id} {values}", Item(post, values))
        item.quantity = 1 if post.sold_individually else item.quantity + quantity

    def apply_coupon(self, code):
        if code.upper() != COUPON or code.lower() in self.coupons:
            message = escape(f'Coupon "{code.lower()}" cannot be applied.')
            raise WordPressError("woocommerce_rest_cart_coupon_error", message)
        self.coupons.append(code.lower())

    def record(self):
        goods = sum(item.post.price * item.quantity for item in self.items.values())
        discount = round(goods / 10, self.shelf.decimals) if self.coupons else 0
        delivery = DELIVERY if self.items else 0
        minor = self.shelf.minor
        totals = {
            "total_items": minor(goods),
            "total_discount": minor(discount),
            "total_discount_tax": "0",
            "total_shipping": minor(delivery) if self.items else None,
            "total_shipping_tax": "0" if self.items else None,
            "total_price": minor(goods - discount + delivery),
            "total_tax": "0",
        }
        return {
            "items": [self._item_record(key, item) for key, item in self.items.items()],
            "coupons": [{"code": code} for code in self.coupons],
            "totals": totals | self.shelf.currency,
        }

    def _item_record(self, key, item):
        return {
            "key": key,
            "id": item.post.id,
            "quantity": item.quantity,
            "name": texturized(item.post.name),
            "sku": item.post.sku,
            "variation": [{"attribute": option, "value": value} for option, value in item.values.items()],
            "prices": self.shelf.prices(item.post),
            "totals": {"line_subtotal": self.shelf.minor(item.post.price * item.quantity), "line_subtotal_tax": "0"},
            "catalog_visibility": item.post.product.catalog_visibility,
        }


def _chosen(post, given):
    """A variation's values, with those that it leaves open taken from the given slugs."""
    values = dict(post.values)
    for option, slugs in post.product.slugs.items():
        if option in values:
            continue
        if option not in given:
            raise WordPressError("woocommerce_rest_missing_variation_data", f"{option} is a required field")
        if given[option] not in slugs.values():
            raise WordPressError("woocommerce_rest_invalid_variation_data", f"Invalid value posted for {option}.")
        values[option] = next(value for value, slug in slugs.items() if slug == given[option])
    return values

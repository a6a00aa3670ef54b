"""WooCommerce: its Store API for products and carts, which needs no key, and its REST API for orders."""

from store_api.shop.woocommerce.api import recognise
from store_api.shop.woocommerce.store import WooCommerce

__all__ = ["WooCommerce", "recognise"]

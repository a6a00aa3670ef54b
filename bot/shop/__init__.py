"""The shop, whatever its kind: its catalogue's index, a cart's prices, and its orders."""

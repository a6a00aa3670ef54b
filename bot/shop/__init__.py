"""The shop, whatever its kind: its catalogue's index, a cart's prices, its orders, and the model's four tools."""

"""Plain data that every room shares. It imports none of them."""

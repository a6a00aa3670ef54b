"""Real stores, which run already and are stocked through their own APIs."""

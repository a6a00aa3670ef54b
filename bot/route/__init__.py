"""Rank the tools and the operator's facts for a message, locally, with no model call."""

import os

# The arrays here are small: more threads would only spin. NumPy reads this when it is imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from bot.route.embed import fetch_model
from bot.route.route import Offer, Passage, Route
from bot.route.router import Router
from bot.route.start import open_router

__all__ = ["Offer", "Passage", "Route", "Router", "fetch_model", "open_router"]

"""Rank the tools and the operator's facts for a message, locally, with no model call."""

from bot.route.route import Offer, Passage, Route
from bot.route.router import Router, open_router

__all__ = ["Offer", "Passage", "Route", "Router", "open_router"]

"""Rank the tools and the operator's facts for a message, locally, with no model call."""

from bot.routing.route import Offer, Passage, Route
from bot.routing.router import Router
from bot.routing.start import Indexer, open_indexer

__all__ = ["Indexer", "Offer", "Passage", "Route", "Router", "open_indexer"]

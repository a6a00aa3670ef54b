"""Scoopsie and its alternatives, side by side on one loopback Slack, shop and scripted model."""

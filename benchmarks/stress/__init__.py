"""Kill the bot again and again under load, and count what is lost or done twice."""

"""The database: the journal of turns, and what is kept for each user."""

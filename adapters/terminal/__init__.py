"""The terminal: a screen for a person, and lines for a script."""

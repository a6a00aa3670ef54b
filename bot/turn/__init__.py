"""A turn: accept a message, advance its conversation, answer it, and confirm its writes."""

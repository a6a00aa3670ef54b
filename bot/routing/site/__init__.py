"""Knowledge from the pages of the shop's own site."""

"""Getting a reply onto a platform: once, at its pace, and to the right audience."""

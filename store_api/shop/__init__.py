"""What a shop is: the types, `Store`, and a file for each kind of store."""

"""What a person reads: layout, Markdown and splitting."""

"""From events to what a person reads: layout, Markdown, splitting and pacing."""

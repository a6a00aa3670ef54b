"""Text as words, numbers and vectors: the one tokenizer and the one embedding model."""

"""Imported wherever LangChain is: a stray LANGSMITH_TRACING must not send customers' words to a third party."""

import langsmith

langsmith.configure(enabled=False)

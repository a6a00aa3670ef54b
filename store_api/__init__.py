"""A store's HTTP API: typed shops, and any OpenAPI document. It knows nothing of chat or models."""

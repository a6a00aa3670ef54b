"""OpenAPI document -> operations -> HTTP requests. It knows nothing of chat or models."""

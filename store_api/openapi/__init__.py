"""An OpenAPI document, its operations, and the requests that call them."""

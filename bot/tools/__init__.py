"""What a tool is, and the tools that do not come from an OpenAPI document."""

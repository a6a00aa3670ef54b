"""What a tool is, the gate that every call passes, and the tools: APIs, files, MCP servers and chat commands."""

"""An MCP server, made with the official SDK. Run as a program, it speaks over stdio."""

import os

from mcp.server.fastmcp import FastMCP
from mcp.types import ToolAnnotations

READ_ONLY = ToolAnnotations(readOnlyHint=True)


def warehouse():
    server, reserved = FastMCP("warehouse", log_level="ERROR"), []

    @server.tool(annotations=READ_ONLY)
    def stock(sku: str) -> dict[str, int]:
        """How many of a product are left."""
        return {"left": 4 - reserved.count(sku)}

    @server.tool(name="shelves.list", annotations=READ_ONLY)
    def shelves() -> list[str]:
        """The shelves."""
        return ["North", os.environ.get("SERPER_API_KEY", "South")]

    @server.tool()
    def reserve(sku: str) -> str:
        """Set one aside."""
        if sku == "crash-1":
            os._exit(1)
        if sku == "gone-1":
            raise ValueError("None left")
        if sku == "held-1":
            return '{"success": false, "message": "That one is on hold"}'
        if sku == "bug-1":
            raise RuntimeError("SELECT * FROM holds failed for bob@example.com")
        reserved.append(sku)
        return "Reserved"

    return server


if __name__ == "__main__":
    warehouse().run()

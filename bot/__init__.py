"""The core: accept, route, answer, gate, render. It imports no platform SDK."""

"""Tests that run against a real service when its variables are set, and otherwise against its stand-in."""

import os
import socket

import pytest

RESOLVE, CONNECT = socket.getaddrinfo, socket.socket.connect  # before any test's guard is up


@pytest.fixture
def real_service(monkeypatch):
    """`real_service("SCOOPSIE_TEST_A", "SCOOPSIE_TEST_B")` gives their values, or None if the stand-in is to serve.

    Only a test whose variables are all set may leave this machine.
    """

    def opt_in(*names):
        values = [os.environ.get(name) for name in names]
        if not any(values):
            return None
        if not all(values):
            pytest.fail(f"Set all of {', '.join(names)}, or none.")
        monkeypatch.setattr(socket, "getaddrinfo", RESOLVE)
        monkeypatch.setattr(socket.socket, "connect", CONNECT)
        return values

    return opt_in

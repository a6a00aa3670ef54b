"""What every test shares: no way out of this machine, and none of the developer's own keys."""

import ipaddress
import os
import socket
from pathlib import Path
from uuid import uuid4

import pytest
from hypothesis import settings

from bot.language.embed import fetch_model

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
# By hand, with new inputs each time: pytest -m hypothesis --hypothesis-profile=long --timeout=0
settings.register_profile("long", derandomize=False, deadline=None, database=None, max_examples=3000)
settings.load_profile("seeded")

CREDENTIALS = (
    "OPENAI_",
    "DISCORD_",
    "SLACK_",
    "SERPER_",
    "ANTHROPIC_",
    "GOOGLE_",
    "GEMINI_",
    "DEEPSEEK_",
    "LANGSMITH_",
)


def pytest_configure(config):
    """The one download, made before the guard below is up and before any parallel test needs it."""
    if not hasattr(config, "workerinput"):
        fetch_model()


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    for name in [name for name in os.environ if name.startswith(CREDENTIALS)]:
        monkeypatch.delenv(name)
    resolve, connect = socket.getaddrinfo, socket.socket.connect

    def check(host):
        host = host.decode() if isinstance(host, bytes) else host
        try:
            allowed = host in (None, "localhost") or ipaddress.ip_address(host).is_loopback
        except ValueError:
            allowed = False
        if not allowed:
            raise OSError(f"A test tried to reach {host}")

    def guarded_resolve(host, *arguments, **options):
        check(host)
        return resolve(host, *arguments, **options)

    def guarded_connect(self, address):
        if isinstance(address, tuple):
            check(address[0])
        return connect(self, address)

    monkeypatch.setattr(socket, "getaddrinfo", guarded_resolve)
    monkeypatch.setattr(socket.socket, "connect", guarded_connect)


@pytest.fixture
def data():
    """The folder of public documents and messages, which are not part of the project."""
    if not (folder := os.environ.get("SCOOPSIE_DATA")):
        pytest.skip("SCOOPSIE_DATA is not set")
    return Path(folder)


@pytest.fixture
def postgres():
    """The URL of an empty database of this test's own."""
    if not (server := os.environ.get("SCOOPSIE_TEST_POSTGRES")):
        pytest.skip("SCOOPSIE_TEST_POSTGRES is not set")
    import psycopg

    name = f"test_{uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield f"{server.rpartition('/')[0]}/{name}"
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    return request.getfixturevalue("postgres") if request.param == "postgres" else f"sqlite:///{tmp_path}/scoopsie.db"


@pytest.fixture
def status_at_once(monkeypatch):
    monkeypatch.setattr("bot.delivery.paced.STATUS_AFTER_SECONDS", 0)

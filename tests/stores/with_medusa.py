"""Run a command beside a new, empty Medusa: `python -m tests.stores.with_medusa COMMAND...`.

It needs Node.js 20 and SCOOPSIE_TEST_POSTGRES. The command finds the server in SCOOPSIE_TEST_MEDUSA, and its keys in
SCOOPSIE_TEST_MEDUSA_KEY and SCOOPSIE_TEST_MEDUSA_SECRET.
"""

import hashlib
import json
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from urllib.request import ProxyHandler, Request, build_opener

import psycopg
from platformdirs import user_cache_path

APP = Path(__file__).with_name("medusa_app")
MEDUSA = ["node", "node_modules/@medusajs/cli/cli.js"]
ADMIN = "admin@example.com"
SECONDS_TO_START = 300


def main(command):
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that what was started is stopped
    folder, password = install(), secrets.token_hex()
    with database() as database_url:
        settings = os.environ | {
            "DATABASE_URL": database_url,
            "SIGNING_SECRET": secrets.token_hex(),
            "MEDUSA_DISABLE_TELEMETRY": "true",
        }
        step("Migrating Medusa's database", [*MEDUSA, "db:migrate"], folder, settings)
        step("Adding its administrator", [*MEDUSA, "user", "-e", ADMIN, "-p", password], folder, settings)
        with server(folder, settings) as url:
            return subprocess.run(command, env=os.environ | access(url, password)).returncode


def install():
    """Return the application's folder. Each version of package.json gets its own, which later runs reuse."""
    if not shutil.which("npm"):
        sys.exit("Medusa needs Node.js 20 and npm.")
    version = hashlib.sha256((APP / "package.json").read_bytes()).hexdigest()[:8]
    folder = user_cache_path("scoopsie") / f"medusa-{version}"
    shutil.copytree(APP, folder, dirs_exist_ok=True)
    if not (folder / "installed").exists():
        npm = ["npm", "install", "--ignore-scripts", "--legacy-peer-deps", "--no-audit", "--no-fund"]
        step(f"Installing Medusa into {folder}, which takes some minutes", npm, folder, os.environ)
        (folder / "installed").touch()
    return folder


def step(title, command, folder, settings):
    print(f"{title}.", file=sys.stderr)
    done = subprocess.run(command, cwd=folder, env=settings, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stdout + done.stderr)


@contextmanager
def database():
    postgres, name = os.environ["SCOOPSIE_TEST_POSTGRES"], f"medusa_{secrets.token_hex(8)}"
    with psycopg.connect(postgres, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield f"{postgres.rpartition('/')[0]}/{name}"
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def server(folder, settings):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [*MEDUSA, "start", "-H", "127.0.0.1", "-p", str(port)]
    with NamedTemporaryFile(prefix="medusa-", suffix=".log") as log:
        print(f"Starting Medusa, whose log is {log.name}.", file=sys.stderr)
        process = subprocess.Popen(command, cwd=folder, env=settings, stdout=log, stderr=log)
        try:
            deadline = time.monotonic() + SECONDS_TO_START
            while not listens(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    sys.exit(f"Medusa did not start.\n{Path(log.name).read_text()}")
                time.sleep(0.5)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()
            process.wait()


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def access(url, password):
    """The variables through which tests reach the server."""
    token = post(f"{url}/auth/user/emailpass", {"email": ADMIN, "password": password})["token"]
    key = post(f"{url}/admin/api-keys", {"title": "Scoopsie", "type": "publishable"}, token)["api_key"]
    secret = post(f"{url}/admin/api-keys", {"title": "Scoopsie", "type": "secret"}, token)["api_key"]
    return {
        "SCOOPSIE_TEST_MEDUSA": url,
        "SCOOPSIE_TEST_MEDUSA_KEY": key["token"],
        "SCOOPSIE_TEST_MEDUSA_SECRET": secret["token"],
    }


def post(url, body, token=""):
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    with build_opener(ProxyHandler({})).open(Request(url, json.dumps(body).encode(), headers)) as response:
        return json.load(response)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""Each user's tokens and carts, encrypted at rest."""

import asyncio
import json
import os
import secrets
from base64 import urlsafe_b64encode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cached_property
from hashlib import sha256
from tempfile import NamedTemporaryFile
from typing import TYPE_CHECKING, Any

from bot.domain.errors import SetupError
from bot.settings import Settings
from bot.tools.conversation import Conversation

if TYPE_CHECKING:
    from cryptography.fernet import Fernet

KEY_FILE = "scoopsie.key"
SHORTEST_KEY = 32
LEASE_SECONDS = 30
POLL_SECONDS = 0.05


class Vault:
    def __init__(self, settings: Settings) -> None:
        self._file, self._key = settings.folder / KEY_FILE, settings.environment.get("SCOOPSIE_SECRET_KEY", "")
        if self._key and len(self._key) < SHORTEST_KEY:
            raise SetupError(f"SCOOPSIE_SECRET_KEY is too short. Use at least {SHORTEST_KEY} random characters.")

    def seal(self, value: Any, purpose: str) -> str:
        """It opens only for the same purpose, so a value copied to another user's row is of no use."""
        return self._cipher.encrypt(json.dumps([purpose, value]).encode()).decode().rstrip("=")

    def open(self, sealed: str | None, purpose: str, seconds: int | None = None) -> Any:
        """None if it is missing, forged, older than `seconds`, or sealed with another key."""
        if not sealed:
            return None
        from cryptography.fernet import InvalidToken

        try:
            meant, value = json.loads(self._cipher.decrypt(sealed + "=" * (-len(sealed) % 4), seconds))
        except (InvalidToken, ValueError):
            return None
        return value if meant == purpose else None

    @cached_property
    def _cipher(self) -> "Fernet":
        from cryptography.fernet import Fernet  # most stores keep nothing

        if not self._key and not self._file.exists():
            # Linked into place whole and private: of two processes, both end up with the first one's key.
            with NamedTemporaryFile("w", dir=self._file.parent) as new, suppress(FileExistsError):
                print(secrets.token_urlsafe(32), file=new, flush=True)
                os.fsync(new.fileno())
                os.link(new.name, self._file)
        key = self._key or self._file.read_text(encoding="utf-8-sig").strip()
        return Fernet(urlsafe_b64encode(sha256(key.encode()).digest()))


@asynccontextmanager
async def lease(conversation: Conversation, name: str) -> AsyncIterator[None]:
    """One holder at a time for this user, across processes."""
    while not await conversation.storage.leases.claim(conversation.user.id, name, LEASE_SECONDS):
        await asyncio.sleep(POLL_SECONDS)
    try:
        yield
    finally:
        await asyncio.shield(conversation.storage.leases.release(conversation.user.id, name))

"""What rests on one secret: users' tokens and carts, encrypted, and the keys that stores know users by."""

import asyncio
import hmac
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

    def key_of(self, user_id: str) -> str:
        """`{user.key}`. It starts with a letter, so that no store reads it as a number."""
        return "u" + hmac.new(self._secret, f"user {user_id}".encode(), sha256).hexdigest()[:31]

    @cached_property
    def _cipher(self) -> "Fernet":
        from cryptography.fernet import Fernet  # most stores keep nothing

        return Fernet(urlsafe_b64encode(sha256(self._secret).digest()))

    @cached_property
    def _secret(self) -> bytes:
        if not self._key and not self._file.exists():
            self._make_key_file()
        return (self._key or self._file.read_text(encoding="utf-8-sig").strip()).encode()

    def _make_key_file(self) -> None:
        """Linked into place whole and private: of two processes, both end up with the first one's key."""
        try:
            with NamedTemporaryFile("w", dir=self._file.parent) as new, suppress(FileExistsError):
                print(secrets.token_urlsafe(32), file=new, flush=True)
                os.fsync(new.fileno())
                os.link(new.name, self._file)
        except OSError as error:
            fix = f"Set SCOOPSIE_SECRET_KEY to at least {SHORTEST_KEY} random characters"
            raise SetupError(f"Cannot write {self._file}: {error.strerror}. {fix}.") from None


@asynccontextmanager
async def lease(conversation: Conversation, name: str) -> AsyncIterator[None]:
    """One holder at a time for this user, across processes."""
    while not await conversation.storage.leases.claim(conversation.user.id, name, LEASE_SECONDS):
        await asyncio.sleep(POLL_SECONDS)
    try:
        yield
    finally:
        await asyncio.shield(conversation.storage.leases.release(conversation.user.id, name))

"""Linked accounts: a private link, a login in the browser, and a code typed back in chat."""

import asyncio
import re
import secrets
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from bot.locale import gettext, marked
from bot.locale.stores import reason
from bot.present.markdown import escape
from bot.storage import Storage
from bot.tools.apis.vault import Vault, lease
from bot.tools.conversation import Conversation
from bot.tools.tool import ToolError

if TYPE_CHECKING:
    from bot.tools.apis.oauth import Provider

LOGIN_MINUTES = 10
EARLY_SECONDS = 30  # a token is refreshed this long before it expires
LETTERS, DIGITS = "ABCDEFGHJKMNPQRSTVWXYZ", "23456789"  # none that look alike
CODE = re.compile(rf"\b[{DIGITS}][{LETTERS}{DIGITS}]{{9}}\b", re.IGNORECASE)
REVOKE_SECONDS = 5
NOT_REVOKED = marked(
    "I have deleted my access, but could not have it revoked. You can do that in that account's settings."
)
NONE_TO_LINK = marked("There is no account to link here.")
EXPIRED = marked("This link has expired or has been used. Please ask for a new one in chat.")
WRONG_CODE = marked("That code is wrong or has expired. Say `link` for a new link.")


@dataclass(frozen=True)
class Accounts:
    providers: Mapping[str, "Provider"]  # by API
    vault: Vault

    async def invitation(self, conversation: Conversation, api: str, question: str = "") -> str:
        conversation.hide()
        state, verifier = secrets.token_urlsafe(24), secrets.token_urlsafe(48)
        begun = self.vault.seal(
            {"api": api, "verifier": verifier, "question": question}, f"login {conversation.user.id}"
        )
        await conversation.storage.logins.put(conversation.user.id, _digest(state), begun, seconds=LOGIN_MINUTES * 60)
        url = self.providers[api].link(state, verifier)
        return gettext(
            "[Link your {api} account]({url}), then send me the code that the page shows. "
            "The link works once, for {minutes} minutes.",
            api=escape(api),
            url=url,
            minutes=LOGIN_MINUTES,
        )

    async def finish_login(self, storage: Storage, query: Mapping[str, str]) -> tuple[bool, str]:
        """Whoever opened the link has logged in. The tokens wait until its owner shows that they saw this page."""
        login = await storage.logins.take(_digest(query.get("state", "")))
        begun = self.vault.open(login.sealed, f"login {login.user}") if login else None
        if not login or not begun or begun["api"] not in self.providers:
            return False, gettext(EXPIRED)
        try:
            provider = self.providers[begun["api"]]
            token = await provider.exchange(query["code"], begun["verifier"]) if query.get("code") else None
        except ToolError as error:
            return False, gettext("{reason} Ask for a new link in chat.", reason=reason(error.note))
        if not token:
            return False, gettext(
                "The login was not completed, so nothing was linked. You can ask for a new link in chat."
            )
        user, code = login.user, secrets.choice(DIGITS) + "".join(secrets.choice(LETTERS + DIGITS) for _ in range(9))
        waiting = self.vault.seal(begun | {"token": token}, f"code {user} {code}")
        await storage.codes.put(user, begun["api"], waiting, seconds=LOGIN_MINUTES * 60)
        return True, gettext(
            "To finish, send this in the chat where you asked: {command}\n\n"
            "If someone else sent you here, close this page and give the code to nobody: it opens your account.",
            command=f"link {code}",
        )

    async def link(self, conversation: Conversation, words: str) -> str:
        if not self.providers:
            return gettext(NONE_TO_LINK)
        conversation.hide()
        if apis := self._named(words):
            return "\n\n".join([await self.invitation(conversation, api) for api in apis])
        user, code = conversation.user.id, words.strip(" `.").upper()
        for each in await conversation.storage.codes.of(user):
            if done := self.vault.open(each.sealed, f"code {user} {code}"):
                await conversation.storage.accounts.put(
                    user, each.name, self._seal(conversation, each.name, done["token"])
                )
                await conversation.storage.codes.remove(user, each.name)
                if done["question"]:
                    conversation.resume(done["question"])
                return gettext("Your {api} account is linked.", api=escape(each.name))
        return gettext(WRONG_CODE)

    async def code_in(self, conversation: Conversation) -> str:
        """A login code that was sent without `link`. Only while a login waits: an order's number may look the same."""
        found = CODE.search(conversation.text) if self.providers else None
        if not found or not (waiting := await conversation.storage.codes.of(conversation.user.id)):
            return ""
        code = found[0].upper()
        is_alone = conversation.text.strip(" `.\n").upper() == code
        is_right = any(self.vault.open(each.sealed, f"code {conversation.user.id} {code}") for each in waiting)
        return code if is_alone or is_right else ""

    async def unlink(self, conversation: Conversation, words: str) -> str:
        if not self.providers:
            return gettext(NONE_TO_LINK)
        conversation.hide()
        if not (apis := self._named(words)):
            return gettext("Say `unlink` with one of: {apis}.", apis=escape(", ".join(self.providers)))
        await conversation.storage.logins.remove_all(conversation.user.id)
        await conversation.storage.codes.remove_all(conversation.user.id)
        if not (revoked := await self.give_up(conversation, apis)):
            return gettext("You have no linked account.")
        unlinked = gettext("Unlinked: {apis}.", apis=escape(", ".join(revoked)))
        return unlinked if all(revoked.values()) else f"{unlinked} {gettext(NOT_REVOKED)}"

    async def give_up(self, conversation: Conversation, apis: Iterable[str]) -> dict[str, bool]:
        """Delete the user's tokens. For each API that had some: whether its provider has revoked them too."""
        revoked = {}
        for api in apis:
            token = self._open(conversation, api, await conversation.storage.accounts.get(conversation.user.id, api))
            if await conversation.storage.accounts.remove(conversation.user.id, api):
                revoked[api] = False
                with suppress(TimeoutError):
                    async with asyncio.timeout(REVOKE_SECONDS):
                        revoked[api] = bool(token) and await self.providers[api].revoke(token)
        return revoked

    async def access_token(self, conversation: Conversation, api: str, refused: str = "") -> str:
        """The user's token, refreshed if it is due or has just been `refused`. Empty if they must link first."""
        token = self._open(conversation, api, await conversation.storage.accounts.get(conversation.user.id, api))
        if token and _is_spent(token, refused):
            # Providers that rotate refresh tokens honour each once, so a refresh must outlive a caller's timeout.
            token = await asyncio.shield(self._refresh(conversation, api, token["access_token"]))
        return str(token["access_token"]) if token else ""

    async def _refresh(self, conversation: Conversation, api: str, spent: str) -> Any:
        async with lease(conversation, f"account {api}"):
            sealed = await conversation.storage.accounts.get(conversation.user.id, api)
            token = self._open(conversation, api, sealed)
            if not sealed or not token or token["access_token"] != spent:
                return token
            new = await self.providers[api].refresh(token)
            resealed = self._seal(conversation, api, new) if new else ""
            # A swap, so that an account unlinked meanwhile stays unlinked.
            await conversation.storage.accounts.swap(conversation.user.id, api, sealed, resealed)
            return new

    def _named(self, words: str) -> list[str]:
        return [api for api in self.providers if words.strip().lower() in ("", api.lower())]

    def _seal(self, conversation: Conversation, api: str, token: dict[str, Any]) -> str:
        return self.vault.seal(token, f"account {conversation.user.id} {api}")

    def _open(self, conversation: Conversation, api: str, sealed: str | None) -> Any:
        return self.vault.open(sealed, f"account {conversation.user.id} {api}")


def _is_spent(token: dict[str, Any], refused: str) -> bool:
    expires = token.get("expires_at")
    return token["access_token"] == refused or (isinstance(expires, int) and expires - EARLY_SECONDS < time.time())


def _digest(state: str) -> str:
    return sha256(state.encode(errors="replace")).hexdigest()

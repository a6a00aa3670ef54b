"""Who a visitor is. The widget's frame may have no cookies, so it says so in headers."""

import logging
import re
import time
from hashlib import sha256

from aiohttp import web

from adapters.web.pages import TOKEN
from adapters.web.server import OnceAMinute
from bot.domain.incoming import User
from bot.locale import gettext
from bot.settings.web import WebSettings

VISITOR, CUSTOMER = "Scoopsie-Visitor", "Scoopsie-Customer"
LONGEST_LIFE = 7 * 24 * 3600  # also catches an expiry in milliseconds, which would never come
CLOCK_SLACK = 60  # seconds

log = logging.getLogger(__name__)
log.addFilter(OnceAMinute())


def anonymous(token: str) -> User:
    """The id is a hash of the token, so staff and APIs, who see the id, cannot pose as its user."""
    return User(_id_for(token))


def is_framed(request: web.Request, settings: WebSettings) -> bool:
    return bool(settings.embed_origins and re.fullmatch(TOKEN, request.headers.get(VISITOR, "")))


def framed_user(request: web.Request, settings: WebSettings) -> User:
    if not (signed := request.headers.get(CUSTOMER)):
        return anonymous(request.headers[VISITOR])
    try:
        return _customer(signed, settings.embed_secret)
    except ValueError as error:
        log.warning("The widget's data-customer was refused: %s", error)
        raise web.HTTPUnauthorized(text=gettext("That was not sent, because your sign-in has ended.")) from None


def _customer(signed: str, secret: str | None) -> User:
    """From a JSON Web Token that the shop has signed."""
    from joserfc import errors, jwk, jwt

    if secret is None:
        raise ValueError("web.embed_secret is not set")
    try:
        claims = jwt.decode(signed, jwk.OctKey.import_key(secret), algorithms=["HS256"]).claims
        jwt.JWTClaimsRegistry(leeway=CLOCK_SLACK, sub={"essential": True}, exp={"essential": True}).validate(claims)
    except errors.JoseError as error:
        raise ValueError(f"{error.error} {error.description!r:.200}") from None
    if claims["exp"] > time.time() + LONGEST_LIFE + CLOCK_SLACK:
        raise ValueError("exp must be in seconds, and at most a week away")
    name, email = claims.get("name") or "", claims.get("email") or ""
    if not (isinstance(name, str) and isinstance(email, str) and email.isprintable()):
        raise ValueError("name and email must be text")
    shown_name = "".join(filter(str.isprintable, " ".join(name.split())))
    return User(_id_for(f"customer {claims['sub']}"), shown_name, email)  # no visitor's token has a space


def _id_for(name: str) -> str:
    return f"web:{sha256(name.encode()).hexdigest()[:32]}"

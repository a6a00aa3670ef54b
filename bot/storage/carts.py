"""Each user's one cart."""

from dataclasses import replace
from functools import cache

from pydantic import TypeAdapter
from sqlalchemy import Connection, Executable, bindparam, delete, select, update

from bot.domain.state import Cart
from bot.storage.database import insert_into
from bot.storage.rows import encode
from bot.storage.tables import carts

CART = TypeAdapter(Cart)
CART_OF_USER = select(carts.c.cart).where(carts.c.user_id == bindparam("user"))
REWRITE = update(carts).where(carts.c.user_id == bindparam("user"))


def cart_of(connection: Connection, user: str) -> Cart:
    return cart_from(connection.scalar(CART_OF_USER, {"user": user}))


def cart_from(stored: str | None) -> Cart:
    return CART.validate_json(stored) if stored else Cart()


def change_cart(connection: Connection, user: str, found: Cart, left: Cart) -> None:
    """Make one turn's changes, and keep those that another of the user's conversations has made meanwhile."""
    locked = connection.execute(_locking(connection.dialect.name), {"user_id": user, "cart": "{}"})
    stored = cart_from(locked.scalar_one())

    removed = {line.id for line in found.lines} - {line.id for line in left.lines}
    lines = {line.id: line for line in stored.lines if line.id not in removed}
    before = {line.id: line for line in found.lines}
    for line in (each for each in left.lines if each not in found.lines):
        added_meanwhile = lines[line.id].count - before[line.id].count if line.id in lines.keys() & before else 0
        lines[line.id] = replace(line, quantity=max(line.count + added_meanwhile, 1)) if added_meanwhile else line
    cart = Cart(tuple(lines.values()), stored.coupons if left.coupons == found.coupons else left.coupons, left.linked)
    if not (cart.lines or cart.coupons):
        connection.execute(delete(carts).filter_by(user_id=user))
    else:
        connection.execute(REWRITE, {"user": user, "cart": encode(CART, cart)})


@cache
def _locking(dialect: str) -> Executable:
    """It gives a user's cart, which it makes if there is none, and locks the row."""
    insert = insert_into(carts, dialect)
    unchanged = {"user_id": insert.excluded.user_id}
    return insert.on_conflict_do_update(index_elements=["user_id"], set_=unchanged).returning(carts.c.cart)

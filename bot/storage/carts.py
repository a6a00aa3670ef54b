"""Each user's one cart."""

from dataclasses import replace

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, delete, select

from bot.domain.state import Cart
from bot.storage.database import Database
from bot.storage.rows import encode
from bot.storage.tables import carts

CART = TypeAdapter(Cart)
OF_USER = select(carts.c.cart).where(carts.c.user_id == bindparam("user"))


def cart_of(connection: Connection, user: str) -> Cart:
    return CART.validate_json(connection.scalar(OF_USER, {"user": user}) or "{}")


def change_cart(database: Database, connection: Connection, user: str, found: Cart, left: Cart) -> None:
    """Make one turn's changes, and keep those that another of the user's conversations has made meanwhile."""
    lock = database.insert(carts).values(user_id=user, cart="{}")
    lock = lock.on_conflict_do_update(index_elements=["user_id"], set_={"user_id": user})
    stored = CART.validate_json(connection.execute(lock.returning(carts.c.cart)).scalar_one())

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
        connection.execute(carts.update().filter_by(user_id=user).values(cart=encode(CART, cart)))

"""The shop's books: stock, orders and reviews, in a SQLite file of its own."""

import json
import sqlite3
import time
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import Any

CATALOGUE: dict[str, Any] = json.loads((files("store_api.demo") / "catalogue.json").read_bytes())
LATEST = 20
MOST_LINES = 20
SECONDS_TO_MAKE = 60
TABLES = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS sold (item TEXT PRIMARY KEY, count INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS orders (id INTEGER PRIMARY KEY, customer TEXT NOT NULL, status TEXT, details TEXT);
CREATE INDEX IF NOT EXISTS orders_of_customer ON orders (customer, id);
CREATE TABLE IF NOT EXISTS reviews (id INTEGER PRIMARY KEY, customer TEXT NOT NULL, rating INTEGER, comment TEXT);
CREATE TABLE IF NOT EXISTS answers (key TEXT PRIMARY KEY, request TEXT NOT NULL, answer TEXT NOT NULL);
"""


class Refusal(Exception):
    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Shop:
    """Not for two threads at once. Several processes may share the file."""

    def __init__(self, file: Path) -> None:
        file.touch(mode=0o600)
        self.books = sqlite3.connect(file, isolation_level=None, check_same_thread=False, timeout=10)
        self.books.executescript(TABLES)

    def menu(self) -> dict[str, Any]:
        sold = dict(self.books.execute("SELECT item, count FROM sold"))
        stocked = {
            kind: [item | {"stock": item["stock"] - sold.get(item["name"], 0)} for item in CATALOGUE[kind]]
            for kind in ("flavours", "toppings")
        }
        return {"currency": CATALOGUE["currency"], **stocked, "containers": CATALOGUE["containers"]}

    def reviews(self) -> dict[str, Any]:
        posted = self.books.execute("SELECT rating, comment FROM reviews ORDER BY id DESC LIMIT ?", [LATEST])
        reviews = [{"rating": rating, "comment": comment} for rating, comment in posted] + CATALOGUE["reviews"]
        return {"average_rating": round(sum(each["rating"] for each in reviews) / len(reviews), 1), "reviews": reviews}

    def orders(self, customer: str, number: int | None = None) -> list[dict[str, Any]]:
        query = "SELECT id, status, details FROM orders WHERE customer = ? AND id = coalesce(?, id) ORDER BY id DESC"
        found = self.books.execute(f"{query} LIMIT {LATEST}", [customer, number])
        return [_as_it_stands(id, status, _stored(details)) for id, status, details in found]

    def order(self, customer: str, number: int) -> dict[str, Any]:
        if not (found := self.orders(customer, number)):
            raise Refusal(404, f"You have no order {number}.")
        return found[0]

    def once(self, key: str | None, request: str, change: Callable[[], dict[str, Any]]) -> dict[str, Any]:
        """Make a change in a transaction of its own, unless this key has made it already."""
        with self.books:
            self.books.execute("BEGIN IMMEDIATE")
            if earlier := self.books.execute("SELECT request, answer FROM answers WHERE key = ?", [key]).fetchone():
                if earlier[0] != request:
                    raise Refusal(422, "That Idempotency-Key belongs to another request.")
                return dict(json.loads(earlier[1]))
            answer = change()
            if key:
                self.books.execute("INSERT INTO answers VALUES (?, ?, ?)", [key, request, json.dumps(answer)])
            return answer

    def quote(self, body: dict[str, Any]) -> dict[str, Any]:
        menu, lines = self.menu(), []
        for wanted in _lines(body):
            try:
                lines.append(_served(wanted, menu))
            except Refusal as refusal:
                lines.append({"refusal": str(refusal)})
        return _bill(lines)

    def place(self, body: dict[str, Any]) -> dict[str, Any]:
        menu, customer = self.menu(), _text(body.get("customer_id"), "customer_id")
        details = _bill([_served(wanted, menu) for wanted in _lines(body)]) | {"placed_at": time.time()}
        row = self.books.execute("INSERT INTO orders VALUES (NULL, ?, 'placed', ?)", [customer, json.dumps(details)])
        self._sell(details, 1)
        return self.order(customer, row.lastrowid or 0)

    def cancel(self, customer: str, number: int) -> dict[str, Any]:
        order = self.order(customer, number)
        if order["status"] == "cancelled":
            raise Refusal(409, f"Order {number} is cancelled already.")
        self.books.execute("UPDATE orders SET status = 'cancelled' WHERE id = ?", [number])
        self._sell(order, -1)
        return order | {"status": "cancelled"}

    def review(self, body: dict[str, Any]) -> dict[str, Any]:
        rating, comment = _whole(body.get("rating"), "rating", 5), _text(body.get("comment"), "comment")
        customer = _text(body.get("customer_id"), "customer_id")
        self.books.execute("INSERT INTO reviews VALUES (NULL, ?, ?, ?)", [customer, rating, comment])
        return {"rating": rating, "comment": comment}

    def _sell(self, order: dict[str, Any], sign: int) -> None:
        counts = [(line["flavour"], line["scoops"] * sign) for line in order["lines"]]
        counts += [(topping, sign) for line in order["lines"] for topping in line["toppings"]]
        self.books.executemany(
            "INSERT INTO sold VALUES (?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count", counts
        )


def _as_it_stands(number: int, status: str, details: dict[str, Any]) -> dict[str, Any]:
    """An order that version 0.1.0 took has no time, and was made long ago."""
    is_made = time.time() - details.pop("placed_at", 0) >= SECONDS_TO_MAKE
    return {"order_id": number, "status": "ready" if status == "placed" and is_made else status} | details


def _stored(details: str) -> dict[str, Any]:
    """Version 0.1.0 wrote an order's only line among its other details."""
    order: dict[str, Any] = json.loads(details)
    if "lines" in order:
        return order
    line = {key: order.pop(key) for key in ("flavour", "scoops", "container", "toppings")}
    return {"lines": [line]} | order


def _lines(body: dict[str, Any]) -> list[dict[str, Any]]:
    lines = body.get("lines")
    if not isinstance(lines, list) or not lines or not all(isinstance(line, dict) for line in lines):
        raise Refusal(400, "lines must be a list of one object or more.")
    if len(lines) > MOST_LINES:
        raise Refusal(400, f"Sorry, one order can have up to {MOST_LINES} cups and cones.")
    return lines


def _served(wanted: dict[str, Any], menu: dict[str, Any]) -> dict[str, Any]:
    """Price a line, and take it from this menu's stock, so that the next line sees what is left."""
    scoops, names, most = wanted.get("scoops", 1), wanted.get("toppings", []), CATALOGUE["most_scoops"]
    if isinstance(scoops, int) and scoops > most:
        raise Refusal(400, f"Sorry, we can fit only {most} scoops in one cup or cone.")
    if not isinstance(names, list):
        raise Refusal(400, "toppings must be a list.")
    scoops = _whole(scoops, "scoops", most)
    flavour = _pick(menu["flavours"], wanted.get("flavour"))
    container = _pick(menu["containers"], wanted.get("container", "Cup"))
    toppings = {item["name"]: item for item in (_pick(menu["toppings"], name) for name in names)}
    if (left := flavour["stock"]) < scoops:
        raise Refusal(409, f"Sorry, we have only {left} {'scoops' if left > 1 else 'scoop'} of {flavour['name']} left.")
    flavour["stock"] -= scoops
    for topping in toppings.values():
        topping["stock"] -= 1
    return {
        "flavour": flavour["name"],
        "scoops": scoops,
        "container": container["name"],
        "toppings": list(toppings),
        "price": flavour["price"] * scoops + container["price"] + sum(each["price"] for each in toppings.values()),
    }


def _bill(lines: list[dict[str, Any]]) -> dict[str, Any]:
    scoops, price = sum(line.get("scoops", 0) for line in lines), sum(line.get("price", 0) for line in lines)
    offers = [offer for offer in CATALOGUE["offers"] if scoops >= offer["from_scoops"]]
    if not offers:
        return {"lines": lines, "total": price, "currency": CATALOGUE["currency"]}
    best = max(offers, key=lambda offer: int(offer["percent_off"]))
    total = round(price * (100 - best["percent_off"]) / 100, 2)
    saved = {"offer": best["name"], "discount": round(price - total, 2)}
    return {"lines": lines, **saved, "total": total, "currency": CATALOGUE["currency"]}


def _pick(items: list[dict[str, Any]], name: object) -> dict[str, Any]:
    for item in items:
        if item["name"].lower() == str(name).lower():
            if item.get("stock", 1) < 1:
                raise Refusal(409, f"Sorry, we have run out of {item['name']}.")
            return item
    raise Refusal(400, f"Sorry, we don't have that. We have {', '.join(item['name'] for item in items)}.")


def _whole(value: object, name: str, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int | float) or value not in range(1, most + 1):
        raise Refusal(400, f"{name} must be a whole number from 1 to {most}.")
    return int(value)


def _text(value: object, name: str) -> str:
    if not isinstance(value, str) or not 0 < len(value) <= 500:
        raise Refusal(400, f"{name} must be text of 1 to 500 characters.")
    return value

"""Fill a database quickly with finished turns, as a busy store would over three months."""

import random
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from sqlalchemy import Connection, Table, insert, text

from bot.domain.events import Reply, Source
from bot.domain.incoming import Incoming, Place, User
from bot.domain.transcript import By, Call, Result, State, Status, Step, Turn
from bot.storage import rows, search, tables
from bot.storage.database import Database
from bot.storage.marks import Mark, marks_of
from bot.storage.totals import DAY, HOUR, PERIODS_KEPT_SECONDS, counts_of, hour_of, periods_of

DAYS = 90
BATCH = 10_000
TURNS_A_USER = 20
HANDOFFS = 12
PLATFORMS = ("discord", "discord", "slack", "web")
BUSYNESS = [2, 1, 1, 1, 1, 2, 3, 5, 7, 9, 10, 12, 14, 13, 11, 10, 11, 13, 15, 14, 11, 8, 5, 3]  # by hour of the day

GOODS = [{"name": name, "price": 9.5 + n * 4, "stock": 7 * n} for n, name in enumerate(["Mug", "Cap", "Tote", "Scarf"])]
ORDER = {"id": 1042, "status": "shipped", "total": 23.0}
# How often, the question, the operation and its result, and the answer.
EXCHANGES = [
    (40, "What do you sell?", "listProducts", GOODS, "We have a **mug**, a **cap**, a **tote** and a **scarf**."),
    (20, "How much is the cap?", "listProducts", GOODS, "The cap is **13.50**, and 7 are in stock."),
    (20, "Where is my order?", "getOrder", ORDER, "Order 1042 has shipped. It came to 23.00."),
    (16, "Thanks, that's all!", "", None, "You're welcome. Come back any time."),
    (3, "Do you deliver abroad?", "", None, "Sorry, I don't know that."),
    (0.05, "Is it gift-wrapped?", "", None, "Yes, at no charge."),
    (1, "Has my refund gone out?", "listRefunds", None, "The store isn't answering. Please try again shortly."),
]
WHO = "@who@"  # stands in a stored message for each user's number
Key = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Kind:
    """One exchange, as it is stored and counted."""

    row: dict[str, Any]
    counts: dict[str, int]
    marks: dict[Mark, str]
    words: str


def fill(database: Database, turns: int) -> None:
    """Add `turns` messages with their answers and totals to an empty database. It blocks, and it is seeded."""
    chance, now = random.Random(0), time.time()
    kinds = [[_kind(platform, *exchange[1:]) for exchange in EXCHANGES] for platform in PLATFORMS]
    weights = list(accumulate(exchange[0] for exchange in EXCHANGES))
    moments = _moments(chance, turns, now)
    totals: defaultdict[tuple[Table, Key], Counter[str]] = defaultdict(Counter)
    with database.engine.begin() as connection:
        for start in range(0, turns, BATCH):
            batch, marks, words = [], [], []
            for number in range(start, min(turns, start + BATCH)):
                user = number // TURNS_A_USER + int(chance.expovariate(1 / 15))
                (kind,) = chance.choices(kinds[user % len(kinds)], cum_weights=weights)
                row, ms = kind.row, round(chance.lognormvariate(6.8, 0.6))
                answered = moments[number] + ms / 1000
                own = {name: row[name].replace(WHO, str(user)) for name in ("user_id", "conversation", "payer")}
                own["key"] = f"filled:{number:09}"
                own["incoming"] = row["incoming"].replace(WHO, str(user)).replace("@key@", own["key"])
                disliked = {Mark.DISLIKED: ""} if chance.random() < 0.005 else {}
                batch.append(row | own | {"rating": -len(disliked), "created": moments[number], "answered": answered})
                for mark, detail in (kind.marks | disliked).items():
                    marks.append({"turn": number + 1, "kind": mark.value, "detail": detail})
                words.append({"turn": number + 1, "words": f"{kind.words} {user}"})
                keys = [(tables.hours, hour_of(answered, ms))]
                if answered > now - PERIODS_KEPT_SECONDS:
                    keys += [(tables.periods, key) for key in periods_of(answered, ms)]
                for table, key in keys:
                    totals[table, tuple(key.items())].update(kind.counts, ms=ms)
            writes = [_staff_write(start + n + 1, row) for n, row in enumerate(batch) if n % 200 == 0]
            filled = {tables.turns: batch, tables.marks: marks, tables.search_words: words, tables.staff_writes: writes}
            for table, values in filled.items():
                _insert(connection, table, values)
        search.index_all(connection)
        for table in (tables.hours, tables.periods):
            _insert(connection, table, [dict(key) | sums for (of, key), sums in totals.items() if of is table])
        if turns:
            last = {row["conversation"]: (start + n + 1, row) for n, row in enumerate(batch)}
            handoffs = [_handoff(*each, now) for each in list(last.values())[-HANDOFFS:]]
            connection.execute(insert(tables.handoffs), handoffs)
        if not database.file:
            connection.execute(text("ANALYZE"))  # as autovacuum would have


def _moments(chance: random.Random, count: int, now: float) -> list[float]:
    """When each message came. The last is two minutes old, so none counts against a limit."""
    starts = [now - 120 - HOUR * (back + 1) for back in range(DAYS * DAY // HOUR)]
    weights = [BUSYNESS[int(start // HOUR) % 24] * (3 + (start // DAY % 7 in (2, 3))) for start in starts]
    return sorted(start + chance.random() * HOUR for start in chance.choices(starts, weights, k=count))


def _kind(platform: str, question: str, tool: str, data: Any, answer: str) -> Kind:
    place = Place(platform, f"dm-{WHO}", direct=True)
    incoming = Incoming("@key@", User(f"{platform}:{WHO}", f"customer{WHO}"), place, question)
    reply = Reply(answer, sources=(Source(tool, tool),) if data else (), private=True, rateable=True, model_calls=1)
    turn = Turn(0, incoming, 0, State.DELIVERED, True, reply=reply, route=(tool or "listProducts", "listOffers"))
    if tool:
        result = Result("a", Status.OK, data, ms=42) if data else Result("a", Status.FAILED, note="HTTP 503", ms=8)
        turn.entries += [Step(By.ROUTER, calls=(Call(tool, id="a"),)), result]
    used: dict[str, Any] = {"input_tokens": 900 + 300 * bool(data), "output_tokens": len(answer)}
    turn.entries.append(Step(By.MODEL, answer, model="filled", ms=820, unanswered="don't know" in answer, **used))
    row = rows.arrival(incoming, 0) | rows.progress(turn) | {"runs": 1}
    return Kind(row, counts_of(turn), marks_of(turn), search.words_of(incoming, reply))


def _insert(connection: Connection, table: Table, values: list[dict[str, Any]]) -> None:
    if values:
        connection.execute(insert(table), values)


def _staff_write(turn: int, row: dict[str, Any]) -> dict[str, Any]:
    who = {"at": row["created"], "user_id": "slack:T1:U1", "user_name": "staff", "turn": turn}
    return who | {"operation": "PATCH /products/{id}", "arguments": '{"id":3,"stock":20}', "outcome": "done"}


def _handoff(turn: int, row: dict[str, Any], now: float) -> dict[str, Any]:
    whose = {"user_id": row["user_id"], "conversation": row["conversation"]}
    return whose | {
        "number": turn,
        "asked": turn,
        "private": True,
        "post": "",
        "waiting": now,
        "expires": now + 2 * HOUR,
    }

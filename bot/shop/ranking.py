"""The products that match, filtered and put in order by one SQL statement."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.domain.query import Query
from bot.language.words import stems
from bot.shop.filters import as_value, as_words
from bot.shop.index import LISTED, Index

MATCHING = "row IN (SELECT rowid FROM terms WHERE terms MATCH ?)"


@dataclass(frozen=True)
class Candidates:
    """With neither an expression nor rows, the whole shop."""

    expression: str = ""  # full-text
    rows: Sequence[int] | None = None  # instead of an expression, the best first
    named: Sequence[int] = ()  # these lead, in this order, even when sold out
    preferred: Sequence[str] = ()  # full-text expressions that the better matches meet


def ranked(index: Index, candidates: Candidates, query: Query, limit: int) -> tuple[list[str], int]:
    """The ids on the page that the query asks for, and how many there are in all."""
    conditions = _product_conditions(candidates, query)
    variant_conditions = _variant_conditions(query)
    by_variant = bool(variant_conditions or query.order)
    conditions += variant_conditions
    source = "products CROSS JOIN variants USING (row)" if by_variant else "products"
    source += " WHERE " + (" AND ".join(condition for condition, _ in conditions) or "1")
    values = [value for _, condition_values in conditions for value in condition_values]

    order = ["max(variants.for_sale) DESC" if by_variant else "for_sale DESC"]
    if query.order:
        extreme, direction = ("min", "ASC") if query.order == "cheapest" else ("max", "DESC")
        price = f"coalesce({extreme}(price) FILTER (WHERE variants.for_sale), {extreme}(price))"
        order.append(f"{price} {direction} NULLS LAST")
    elif candidates.named:
        order.insert(0, _in_order(candidates.named))
    if candidates.rows:
        order.append(_in_order(candidates.rows))
    order += [f"{MATCHING} DESC" for _ in candidates.preferred]
    order += ["title_words", "row"] if candidates.expression else ["row"]

    grouping = "GROUP BY row" if by_variant else ""
    page = f"SELECT id FROM {source} {grouping} ORDER BY {', '.join(order)} LIMIT ? OFFSET ?"
    ids = index.column(page, *values, *candidates.preferred, limit, query.skip)
    if not query.skip and len(ids) < limit:
        return ids, len(ids)
    return ids, index.one(f"SELECT count(DISTINCT row) FROM {source}", *values)


def _in_order(rows: Sequence[int]) -> str:
    return f"CASE row {' '.join(f'WHEN {row} THEN {place}' for place, row in enumerate(rows))} END NULLS LAST"


def _product_conditions(candidates: Candidates, query: Query) -> list[tuple[str, list[Any]]]:
    conditions: list[tuple[str, list[Any]]] = []
    if candidates.expression:
        conditions.append((MATCHING, [candidates.expression]))
    if candidates.rows is not None:
        conditions.append((f"row IN {LISTED}", [json.dumps(candidates.rows)]))
    if query.among:
        conditions.append((f"id IN {LISTED}", [json.dumps(query.among)]))
    if unwanted := [f'"{" ".join(terms)}"' for terms in map(stems, query.without) if terms]:
        conditions.append((f"NOT {MATCHING}", [f"- options : ({' OR '.join(unwanted)})"]))
    return conditions


def _variant_conditions(query: Query) -> list[tuple[str, list[Any]]]:
    conditions: list[tuple[str, list[Any]]] = [("NOT instr(fixed, ?)", [as_words(text)]) for text in query.without]
    if query.in_stock:
        conditions.append(("variants.for_sale", []))
    if query.on_sale:
        conditions.append(("on_sale", []))
    if query.lowest is not None:
        conditions.append(("price >= ?", [float(query.lowest)]))
    if query.highest is not None:
        conditions.append(("price <= ?", [float(query.highest)]))
    for group in query.options:
        either = " OR ".join("instr(offered, ?)" for _ in group)
        conditions.append((f"({either or 0})", [as_value(value) for value in group]))
    return conditions

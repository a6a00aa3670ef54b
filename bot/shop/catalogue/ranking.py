"""Filters and sorts the products that match. In SQL, that would take longer than all the rest of a turn."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bot.domain.query import Query
from bot.language.words import stems
from bot.shop.catalogue.filters import as_value, as_words
from bot.shop.catalogue.index import LISTED, OFFER, Index, Rows
from bot.shop.catalogue.terms import as_token

Flags = NDArray[np.bool_]
NO_PRICE, SOLD_OUT = 1e12, 1e13  # what these add to a price, so that they sort last


@dataclass(frozen=True)
class Candidates:
    """With neither an expression nor rows, the whole shop."""

    expression: str = ""  # full-text
    rows: Sequence[int] | None = None  # instead of an expression, the best first
    besides: Sequence[int] = ()  # rows that match whatever the expression says
    first: Sequence[int] = ()  # these lead, in this order, even when sold out
    preferred: Sequence[str] = ()  # full-text expressions that the better matches meet, the weightiest first


class Ranker:
    def __init__(self, index: Index) -> None:
        self._index, self._last_serial = index, 0
        self._variants = np.zeros(0, OFFER)
        self._choices = [("", "")]  # fixed and offered option values, by a number that counts from 1
        self._title_words = np.full(1, -1)  # by row, and -1 for a row that holds no product
        self._for_sale = np.zeros(1, np.bool_)

    def load(self) -> None:
        """Take in what any process has changed since the last time."""
        sql = "SELECT serial, row, title_words, variants FROM offers WHERE serial > ? ORDER BY serial"
        if not (changes := self._index.run(sql, self._last_serial).fetchall()):
            return
        serials, rows, title_words, variants = map(list, zip(*changes, strict=True))
        sql = "SELECT fixed, offered FROM choices WHERE number >= ? ORDER BY number"
        self._choices += self._index.run(sql, len(self._choices))
        new_rows = max(0, max(rows) + 1 - len(self._title_words))
        self._title_words = np.append(self._title_words, np.full(new_rows, -1))
        self._title_words[rows] = title_words
        unchanged = self._variants[~self._flags(rows)[self._variants["row"]]]
        self._variants = np.append(unchanged, np.frombuffer(b"".join(variants), OFFER))
        self._for_sale = self._flags(self._variants["row"][self._variants["for_sale"]])
        self._last_serial = serials[-1]
        self._index.forget_matches()

    def rank(self, candidates: Candidates, query: Query, limit: int) -> tuple[list[int], int]:
        """The rows on the page that the query asks for, and how many there are in all."""
        allowed, for_sale = self._allowed(candidates, query), self._for_sale
        passing = None
        asks_of_variants = query != Query(query.words, among=query.among, skip=query.skip)
        if asks_of_variants:
            passing = self._passing_variants(allowed, query)
            owners = self._variants["row"][passing]
            allowed, for_sale = self._flags(owners), self._flags(owners[self._variants["for_sale"][passing]])
        rows = np.flatnonzero(allowed)
        places = self._places(candidates, rows, for_sale)
        costs = self._costs(passing, query)[rows] if passing is not None and query.order else places
        total, wanted = len(rows), query.skip + limit
        if total > wanted:  # only the first few need to be sorted
            early = costs <= np.partition(costs, wanted)[wanted]
            rows, places, costs = rows[early], places[early], costs[early]
        return rows[np.lexsort([places, costs])][query.skip : wanted].tolist(), total

    def _flags(self, rows: Rows | Sequence[int]) -> Flags:
        flags, rows = np.zeros(len(self._title_words), np.bool_), np.asarray(rows, np.intp)
        flags[rows[rows < len(flags)]] = True  # another process may have added a product this instant
        return flags

    def _allowed(self, candidates: Candidates, query: Query) -> Flags:
        allowed = self._title_words >= 0
        if candidates.expression:
            allowed &= self._flags(self._index.matches(candidates.expression)) | self._flags(candidates.besides)
        if candidates.rows is not None:
            allowed &= self._flags(candidates.rows)
        if query.among:
            sql = f"SELECT row FROM products WHERE id IN {LISTED}"
            allowed &= self._flags(self._index.column(sql, json.dumps(query.among)))
        for unwanted in query.without:
            allowed &= ~self._flags(self._index.matches(f'- options : "{" ".join(stems(unwanted))}"'))
        return allowed

    def _passing_variants(self, allowed: Flags, query: Query) -> Rows:
        """What `matching_variants` asks of one product, asked of many."""
        variants = self._variants
        passing = np.flatnonzero(allowed.take(variants["row"]))
        if query.in_stock:
            passing = passing[variants["for_sale"][passing]]
        if query.on_sale:
            passing = passing[variants["on_sale"][passing]]
        if query.lowest is not None:
            passing = passing[variants["price"][passing] >= float(query.lowest)]
        if query.highest is not None:
            passing = passing[variants["price"][passing] <= float(query.highest)]
        for unwanted in map(as_words, query.without):
            lacks_it = np.array([unwanted not in fixed for fixed, _ in self._choices], np.bool_)
            passing = passing[lacks_it[variants["choice"][passing]]]
        for group in query.options:
            passes = np.zeros(len(passing), np.bool_)
            for value in map(as_value, group):
                offers_it = np.array([value in offered for _, offered in self._choices], np.bool_)
                always_is = self._flags(self._index.matches(f'always : "{as_token(value)}"'))
                passes |= offers_it[variants["choice"][passing]] | always_is[variants["row"][passing]]
            passing = passing[passes]
        return passing

    def _costs(self, passing: Rows, query: Query) -> NDArray[np.float64]:
        """By row, the best of its passing variants' prices. The lower, the earlier."""
        prices = self._variants["price"][passing] * (1 if query.order == "cheapest" else -1)
        prices[np.isnan(prices)] = NO_PRICE
        prices += SOLD_OUT * ~self._variants["for_sale"][passing]
        costs = np.full(len(self._title_words), np.inf)
        np.minimum.at(costs, self._variants["row"][passing], prices)
        return costs

    def _places(self, candidates: Candidates, rows: Rows, for_sale: Flags) -> NDArray[np.int64]:
        """A number for each row, whose digits are the reasons to put it later, the weightiest first."""
        places = (~for_sale[rows]).astype(np.int64)
        for expression in candidates.preferred if len(rows) > 1 else ():
            places = places * 2 + ~self._flags(self._index.matches(expression))[rows]
        if candidates.rows:
            places = places * 1000 + np.array([candidates.rows.index(row) for row in rows.tolist()], np.int64)
        elif candidates.expression:
            places = places * 1000 + self._title_words[rows]
        places = places * len(self._title_words) + rows
        for place, row in enumerate(dict.fromkeys(candidates.first)):
            places[rows == row] = place - len(candidates.first)
        return places

"""The one way to check that cost grows no faster than the input. It compares CPU time between two sizes."""

import gc
import time

from hypothesis import settings
from hypothesis import strategies as st

GROWTH = 16  # linear work then costs 16 times as much, and quadratic work 256 times
MOST_RATIO = 64
TOO_SHORT_TO_MEASURE = 0.0002  # seconds; a ratio to less than this is noise
TRIES = 3

# For a property whose examples are slow. Unlike a fixed `max_examples`, it grows with the long profile.
fewer_examples = settings(max_examples=settings().max_examples // 4)


def assert_linear(work, make, size=1000):
    """`work(make(n))` must not cost far more for each unit of n when n is 16 times `size`. `make` is not counted.

    The clock is this thread's. For a coroutine, pass `lambda given: asyncio.run(function(given))`.
    """
    small, large = make(size), make(size * GROWTH)
    work(small)  # fills caches and does slow imports
    for _ in range(TRIES):  # a busy machine can slow one try, but hardly all
        ratio = cost_of(work, large) / max(cost_of(work, small), TOO_SHORT_TO_MEASURE)
        if ratio <= MOST_RATIO:
            return
    raise AssertionError(f"{GROWTH} times the input cost {ratio:.0f} times as much: {small!r:.80}")


def runs_of(*pieces):
    """A strategy for `make`: a few of the pieces over and over, with one before and one after.

    Such runs are what make a pattern backtrack, or a loop read its text again.
    """
    piece = st.sampled_from(pieces)
    edge = st.just("") | piece
    return st.builds(Run, edge, st.lists(piece, min_size=1, max_size=3).map("".join), edge)


class Run:
    """Called with a size, it gives a text of about that many characters."""

    def __init__(self, before, repeated, after=""):
        self.before, self.repeated, self.after = before, repeated, after

    def __call__(self, size):
        return self.before + self.repeated * (size // len(self.repeated)) + self.after

    def __repr__(self):
        return f"Run({self.before!r}, {self.repeated!r}, {self.after!r})"


def cost_of(work, given):
    """In seconds of CPU time. Compare it only with another."""
    gc.disable()  # a collection costs by what other tests left behind
    try:
        start = time.thread_time()
        work(given)
        return time.thread_time() - start
    finally:
        gc.enable()

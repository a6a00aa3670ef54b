"""Start-up makes many objects that live for good, and little garbage, so the collector sits it out."""

import gc

starting = gc.disable


def started() -> None:
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()

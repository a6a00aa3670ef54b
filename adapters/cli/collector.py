"""The garbage collector is off during start-up, which makes many lasting objects and little garbage."""

import gc

starting = gc.disable


def started() -> None:
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()

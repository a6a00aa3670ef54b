"""The core: accept, route, answer, gate, render. It imports no platform SDK."""

import os

# The arrays here are small: more threads would only spin. NumPy reads this when it is imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

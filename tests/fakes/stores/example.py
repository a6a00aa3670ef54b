"""Point an example's config at a stand-in."""

import re
from pathlib import Path

EXAMPLES = Path(__file__).parents[3] / "examples"


def example(name, document):
    text = (EXAMPLES / f"{name}.toml").read_text()
    return re.sub(r"(?m)^spec = .*", lambda _: f"spec = '{document}'", text)

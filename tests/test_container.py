import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_image_installs_every_extra_that_users_have():
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    installed = re.search(r"/src\[(.*)\]", (ROOT / "Dockerfile").read_text())[1]
    assert set(installed.split(",")) == extras.keys() - {"test", "dev"}

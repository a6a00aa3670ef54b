"""python -m benchmarks.stress.guards [GUARD ...] [--postgres URL]

Take each guard of guards.toml out of a copy of the source, and fail unless its drill then reports the expected fault.
"""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from argparse import ArgumentParser
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.stress.drills import DRILLS

ROOT = Path(__file__).parents[2]
COPIED = ("adapters", "bot", "migrations", "store_api", "tests", "benchmarks/stress")
PATIENCE_SECONDS = "20"  # a drill's answer is never that late, and a lost one is waited for in full


@dataclass(frozen=True)
class Guard:
    drill: str
    fault: str
    file: str
    old: str
    new: str


def read_guards():
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())
    return {name: Guard(**table) for name, table in tables.items()}


def run_without(guard, postgres):
    """Return what the stress run printed."""
    source = (ROOT / guard.file).read_text()
    if source.count(guard.old) != 1:
        return f"{guard.file} has changed, so that guards.toml no longer says where this guard is."
    with TemporaryDirectory() as copy:
        for folder in COPIED:
            shutil.copytree(ROOT / folder, Path(copy, folder), ignore=shutil.ignore_patterns("node_modules"))
        shutil.copy(ROOT / "benchmarks/__init__.py", Path(copy, "benchmarks"))
        Path(copy, guard.file).write_text(source.replace(guard.old, guard.new))
        command = [sys.executable, "-m", "benchmarks.stress", "--drills", guard.drill, "--rounds", "0"]
        command += ["--customers", "2", "--patience", PATIENCE_SECONDS]
        command += ["--postgres", postgres] if DRILLS[guard.drill].freeze else []
        environment = os.environ | {"PYTHONPATH": copy, "TMPDIR": copy}
        run = subprocess.run(command, cwd=copy, env=environment, capture_output=True, text=True)
    return run.stdout + run.stderr


def main():
    guards = read_guards()
    parser = ArgumentParser(prog="python -m benchmarks.stress.guards", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GUARD", help=f"only these, of: {', '.join(guards)}")
    parser.add_argument("--postgres", metavar="URL", help="a server, for the drill that needs workers")
    options = parser.parse_args()
    names = options.names or list(guards)
    if unknown := set(names) - set(guards):
        parser.error(f"there is no guard {unknown.pop()}")
    if not options.postgres and any(DRILLS[guards[name].drill].freeze for name in names):
        parser.error("the run fence matters only between workers: give --postgres, or name the guards")

    missed = []
    for name in names:
        guard = guards[name]
        printed = run_without(guard, options.postgres)
        if found := re.search(rf"^{guard.fault}: [1-9]\d*", printed, re.MULTILINE):
            print(f"Without {name}: the drill {guard.drill} fails, with {found[0]}", flush=True)
        else:
            print(f'Without {name}: NOT CAUGHT as "{guard.fault}"\n{printed}', flush=True)
            missed.append(name)
    if missed:
        sys.exit(f"The run did not catch the removal of: {', '.join(missed)}")


if __name__ == "__main__":
    main()

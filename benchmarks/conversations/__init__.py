"""Whole conversations with the real program, judged by how they end. All of them are model-labelled.

The tuning group is for finding faults. The held-out group is only scored: do not read it, or it stops being a measure.
"""

from argparse import ArgumentParser
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).parent
GROUPS = ("tuning", "held-out")
Script = dict[str, Any]  # one YAML file: a shop, and conversations with it


@dataclass(frozen=True)
class Outcome:
    transcript: list[str]
    faults: list[str]


def read_scripts(group: str, benchmark: str) -> dict[str, Script]:
    """Every value is read as text, so that a customer's "no" and "10:30" stay as they were typed."""
    paths = sorted((FOLDER / group).glob(f"{benchmark}-*.yaml"))
    return {path.stem: yaml.load(path.read_bytes(), yaml.BaseLoader) for path in paths}


def add_common_options(parser: ArgumentParser) -> None:
    parser.add_argument("--group", choices=GROUPS, help="left out, both")
    parser.add_argument("--only", default="", metavar="WORD", help="run the files with this in their name")
    parser.add_argument("--failures", action="store_true", help="print what went wrong, in the tuning group only")
    parser.add_argument("--model", metavar="URL", help="an OpenAI-style server; left out, no model")
    parser.add_argument("--model-name", default="local", help="the model to ask that server for")


def print_failures(group: str, outcomes: list[Outcome]) -> None:
    if group != "tuning":
        return
    for outcome in outcomes:
        if outcome.faults:
            print(*outcome.transcript, *(f"  WRONG: {fault}" for fault in outcome.faults), "", sep="\n")


def share(count: int, total: int) -> str:
    return f"{count}/{total} ({count / total:.0%})"

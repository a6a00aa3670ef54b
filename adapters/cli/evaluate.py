"""`scoopsie eval`: run an operator's test questions, and report."""

import json
import sys
from dataclasses import asdict
from math import ceil
from pathlib import Path
from statistics import median
from typing import Any

from rich.console import Console
from rich.progress import track

from bot.domain.errors import SetupError
from bot.evaluate import Verdict, open_examiner, read_cases
from bot.settings import Settings


async def evaluate(
    settings: Settings, cases: Path, *, threshold: float, router_only: bool, customer: bool, as_json: bool
) -> int:
    """Return the exit code."""
    if not 0 <= threshold <= 1:
        raise SetupError(f"--threshold is a share from 0 to 1, not {threshold:g}. For 80%, give 0.8.")
    questions, errors = read_cases(cases), Console(stderr=True)
    verdicts: list[Verdict] = []
    async with open_examiner(settings, customer=customer, with_model=not router_only) as examiner:
        for case in track(questions, "Asking", console=errors, transient=True, disable=not errors.is_terminal):
            verdicts.append(await (examiner.route if router_only else examiner.answer)(case))
            if not errors.is_terminal:
                print(f"{len(verdicts)}/{len(questions)} {'failed' if verdicts[-1].faults else 'ok'}", file=sys.stderr)

    summary = summarise(verdicts)
    if as_json:
        print(json.dumps(summary | {"results": [asdict(each) | {"case": each.case.model_dump()} for each in verdicts]}))
    else:
        print(_report(verdicts, summary))
    if summary["accuracy"] < threshold:
        print(f"Accuracy {summary['accuracy']:.1%} is under the threshold of {threshold:.1%}.", file=sys.stderr)
        return 1
    return 0


def summarise(verdicts: list[Verdict]) -> dict[str, Any]:
    times, passed = sorted(each.ms for each in verdicts), sum(not each.faults for each in verdicts)
    return {
        "cases": len(verdicts),
        "passed": passed,
        "accuracy": passed / len(verdicts),
        "model_calls": sum(each.model_calls for each in verdicts),
        "input_tokens": sum(each.input_tokens for each in verdicts),
        "output_tokens": sum(each.output_tokens for each in verdicts),
        "median_ms": round(median(times), 1),
        "p95_ms": round(times[ceil(0.95 * len(times)) - 1], 1),
    }


def _report(verdicts: list[Verdict], summary: dict[str, Any]) -> str:
    failures = [
        f"Line {each.case.line}: {json.dumps(each.case.text[:100], ensure_ascii=False)}\n"
        f"  {'; '.join(each.faults)}. Used: {', '.join(each.used) or 'nothing'}\n"
        for each in verdicts
        if each.faults
    ]
    totals = (
        "Accuracy     {accuracy:.1%} ({passed} of {cases})\n"
        "Model calls  {model_calls}\n"
        "Tokens       {input_tokens:,} in, {output_tokens:,} out\n"
        "Latency      {median_ms} ms median, {p95_ms} ms at the 95th percentile"
    )
    return "\n".join([*failures, totals.format(**summary)])

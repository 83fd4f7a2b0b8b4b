"""What a result's sentence claims, which can change though no estimate moves by much."""

from collections.abc import Mapping
from typing import Any

from braziers.lab.ask_again import estimates_in
from braziers.lab.panel import is_agreed
from braziers.lab.result import Result
from braziers.lab.tune.tuning import Tuning
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate, from_stored

NULL = "no detectable difference"
LESSER = {'"helps"', '"matters"', '"negligible"', '"unclear"'}
"""A report's sentence leaves these verdicts out. Among so many, some always change by chance."""


def direction(difference: Estimate) -> str:
    return "a rise" if difference.low > 0 else "a fall" if difference.high < 0 else NULL


def findings(data: Mapping[str, Any]) -> dict[str, str]:
    """By subject, what a stored result found. Differences are named as in "Turns, B − A"."""
    found = {}
    if data["kind"] == "sweep":
        found["Between the designs"] = NULL if NULL in data["sentence"] else "a difference"
    table = data["table"]
    rows = [dict(zip(table["columns"], row, strict=True)) for row in table["rows"]]
    verdicts = {f"{row.get('kind')}: {row.get('name')}": row.get("verdict") for row in rows}
    if data["kind"] in ("compare", "report"):
        for name, estimate in estimates_in(data).items():
            if name in verdicts:
                found[name] = f'"{verdicts[name]}"'
            elif " − " in name:
                found[name] = direction(estimate)
    if players := data.get("panels", {}).get("players"):
        differences = {each["name"]: from_stored(*each["estimates"][0]) for each in players}
        found["Between the players"] = "agreement" if is_agreed(differences) else "disagreement"
    return found


def changed_findings(
    then: Mapping[str, Any],
    now: Mapping[str, Any],
    answer: Result | Run,
    evidence: Mapping[str, Estimate],
) -> list[str]:
    """`evidence` is the new estimates, which for a tuning include one at the recorded value."""
    before, after = findings(then), findings(now)
    if isinstance(answer, Tuning):
        for name, estimate in estimates_in(then).items():
            for found, each in ((before, estimate), (after, evidence.get(name))):
                is_met = each and answer._target.is_met(each)
                found[name] = "on target" if is_met else "not shown to be on target"
    return [
        f"{subject}: the finding was {was}, and is now {after[subject]}."
        for subject, was in before.items()
        if subject in after and was != after[subject] and not {was, after[subject]} <= LESSER
    ]

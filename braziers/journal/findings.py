"""What a result's sentence claims, which can change though no estimate moves by much."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from braziers.journal.trial import is_balanced
from braziers.lab.ask_again import estimates_in
from braziers.lab.questions.compare.findings import is_agreed
from braziers.lab.questions.compare.panel import differences_in
from braziers.lab.questions.tune.result import Tuning
from braziers.lab.result import Result
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate

NULL = "no detectable difference"
LESSER = {'"helps"', '"matters"', '"negligible"', '"unclear"'}
"""A report's sentence leaves these verdicts out. Among so many, some always change by chance."""
OF_A_GRID = {
    "Enemies that no deck beats": r"No deck beats (.+?): each",
    "The deck that is best": r"(?:^|\. )(?!No deck is)([^.]+) is best (?:everywhere|against)",
    "Enemies that ask the same question": r"(?:^|\. )([^.]+) ask the same question",
}
"""These rest on the pairing of its fights, which an entry has only in its sentence."""


def direction(difference: Estimate) -> str:
    return "a rise" if difference.low > 0 else "a fall" if difference.high < 0 else NULL


def dicts(table: Mapping[str, Any] | None) -> list[dict[str, Any]]:
    return [dict(zip(table["columns"], row, strict=True)) for row in table["rows"]] if table else []


def ways_that_break(rows: Sequence[Mapping[str, Any]]) -> str:
    return ", ".join(sorted({str(row.get("kind")) for row in rows if row.get("exploit")})) or "none"


def named_verdict(verdict: object) -> str:
    """A ranking's sentence names only these."""
    return f"a {verdict}" if verdict in ("must-have", "trap") else "neither a must-have nor a trap"


def findings(data: Mapping[str, Any]) -> dict[str, str]:
    """By subject, what a stored result found. Differences are named as in "Turns, B − A"."""
    found = {}
    if data["kind"] == "sweep":
        found["Between the designs"] = NULL if NULL in data["sentence"] else "a difference"
    rows, tables = dicts(data["table"]), data.get("panels", {}).get("tables", {})
    verdicts = {f"{row.get('kind')}: {row.get('name')}": row.get("verdict") for row in rows}
    if data["kind"] in ("compare", "report"):
        for name, estimate in estimates_in(data).items():
            if name in verdicts:
                found[name] = f'"{verdicts[name]}"'
            elif " − " in name:
                found[name] = direction(estimate)
    if data["kind"] == "balance":
        found["The targets"] = "met" if is_balanced(rows) else "not met"
    if data["kind"] == "exploits":
        found["Exploits"] = ways_that_break(rows)
    if data["kind"] == "card_values":
        found |= {f"{row.get('card')}": named_verdict(row.get("verdict")) for row in rows}
        for row in dicts(tables.get("pairs")):
            pair = " with ".join(sorted(str(row.get(side)) for side in ("first", "second")))
            found[pair] = f'"{row.get("verdict")}"'
    if data["kind"] == "matchups":
        for subject, pattern in OF_A_GRID.items():
            found[subject] = "; ".join(re.findall(pattern, data["sentence"])) or "none"
    if differences := differences_in(data):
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
                is_met = each and answer._targets[0].is_met(each)
                found[name] = "on target" if is_met else "not shown to be on target"
    return [
        f"{subject}: the finding was {was}, and is now {after[subject]}."
        for subject, was in before.items()
        if subject in after and was != after[subject] and not {was, after[subject]} <= LESSER
    ]

"""One step for each old version of an entry's format. Nothing else in the journal knows of them.

Each version so far only added keys, so an old file passes the newest model before it is upgraded.
A design or a replay that it holds has a version of its own, and its own reader upgrades it.
The steps know the questions as they were then. They must not follow later changes to them.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter

from braziers.design.files.data import entry_data
from braziers.design.files.earlier_text import restated
from braziers.design.validation import checked_parts
from braziers.errors import BraziersError
from braziers.journal.entry_file import VERSION, EntryFile
from braziers.journal.recorded_result import MISFIT
from braziers.journal.versions import built_in_bots, parts_of_bots
from braziers.lab.answer import FINDINGS, Answer, Finding
from braziers.lab.fields import PlainCell, PlainText, Several
from braziers.stats.estimate import Estimate, from_stored
from braziers.stats.intervals import widened, z_for
from braziers.stats.wording import listed

BOTS_OF_VERSION_4 = {
    "greedy": "1",
    "random": "1",
    "learner": "1",
    "expert": "1",
    "training": "1",
    "weights:braziers": "1142b744be19",
    "weights:wells": "a187463b6aff",
}
"""The versions of the bots in release 0.1.0, the last whose entries did not record them."""
MEASURES_OF_FEEL = 5
MINOR_VERDICTS = ("helps", "matters", "negligible", "unclear")
WAYS_WITH_NO_CARD = ("nothing", "few moves", "no cards")

Places = list[tuple[PlainText, Several[tuple[PlainText, PlainCell]]]]
PLACES: TypeAdapter[Places] = TypeAdapter(Places)


def from_version_1(entry: EntryFile) -> EntryFile:
    """Version 2 only added `keyed`."""
    return entry


def from_version_2(entry: EntryFile) -> EntryFile:
    """Version 3 only added `panels`. A chart leaves out a panel that its answer lacks."""
    return entry


def from_version_3(entry: EntryFile) -> EntryFile:
    """Version 4 added `item` and more questions. Its random and expert bots played differently."""
    changed = built_in_bots(entry.result) & {"random", "expert"} if entry.result else set()
    versions = dict.fromkeys(sorted(changed), "before format 4")
    return entry.model_copy(update={"versions": versions})


def from_version_4(entry: EntryFile) -> EntryFile:
    """Version 5 added `versions`, findings, caveats, and what each estimate measures.

    The rules and greedy's heuristics may have been replaced in a notebook, so their versions stay
    unknown. Caveats stay in the sentence.
    """
    if (answer := entry.result) is None:
        return entry
    versions = {f"method:{answer.kind}": "1"}
    for part in parts_of_bots(answer, sorted(entry.rules_versions)):
        if part in BOTS_OF_VERSION_4:
            versions[part] = entry.versions.get(part, BOTS_OF_VERSION_4[part])
    return entry.model_copy(update={"versions": versions, "result": answer_from_4(answer)})


UPGRADES = {1: from_version_1, 2: from_version_2, 3: from_version_3, 4: from_version_4}


def upgraded(entry: EntryFile) -> EntryFile:
    if entry.version == VERSION:
        return entry
    for old in range(entry.version, VERSION):
        entry = UPGRADES[old](entry)
    return entry.model_copy(update={"version": VERSION})


def answer_from_4(answer: Answer) -> Answer:
    """An edited file, whose parts do not fit together, opens without what they would give."""
    changes: dict[str, Any] = {}
    if answer.kind == "matchups":  # Each cell now always has its own training.
        changes["arguments"] = without(answer.arguments, "train_each")
    if answer.kind == "card_values":
        with suppress(BraziersError, *MISFIT):
            changes["arguments"] = answer.arguments | {"pool": restated_pool(answer)}
    with suppress(*MISFIT):
        changes["findings"] = FINDINGS.validate_python(list(findings_in(answer)))
    with suppress(*MISFIT):
        if places := PLACES.validate_python(places_in(answer)):
            changes["estimates"] = tuple(
                estimate.model_copy(update={"measure": measure, "at": at})
                for estimate, (measure, at) in zip(answer.estimates, places, strict=True)
            )
    if "findings" in answer.panels.tables:
        tables = without(answer.panels.tables, "findings")
        changes["panels"] = answer.panels.model_copy(update={"tables": tables})
    return answer.model_copy(update=changes)


def restated_pool(answer: Answer) -> dict[str, Any]:
    """The pool's text is as old as the entry, and has no version of its own."""
    pool, ruleset = answer.arguments["pool"], answer.designs[0]["ruleset"]
    parts, _ = restated(checked_parts(ruleset, pool), ruleset)
    return {key: list(map(entry_data, getattr(parts, key))) for key in ("cards", "statuses")}


def without(data: dict[str, Any], key: str) -> dict[str, Any]:
    return {name: value for name, value in data.items() if name != key}


def findings_in(answer: Answer) -> Iterator[Finding]:
    """A sweep's and a grid's findings were stored only in their sentences, so those have none."""
    match answer.kind:
        case "compare":
            yield from findings_of_comparison(answer)
        case "report":
            yield from findings_of_report(answer)
        case "exploits":
            yield from stored_findings(answer) or [finding_of_exploits(answer)]
        case "card_values":
            yield from findings_of_cards(answer)
        case "tune":
            yield Finding("The targets", "met" if is_on_target(answer) else "not met")
        case "balance":
            yield Finding("The targets", "met" if is_balanced(answer) else "not met")
        case "playtest":
            for each in answer.estimates:
                if each.name.startswith(("Win rate, ", "Turns, ", "Rating, ")):
                    yield Finding(each.name, direction(each.estimate))


def direction(difference: Estimate) -> str:
    if difference.low > 0:
        return "rise"
    return "fall" if difference.high < 0 else "no detectable difference"


def findings_of_comparison(answer: Answer) -> Iterator[Finding]:
    """The measures of feel were judged together, though each was stored with its own interval."""
    win_rate, _, _, turns, *feel = answer.estimates
    for each in (win_rate, turns):
        yield Finding(each.name, direction(each.estimate))
    for each in feel:
        yield Finding(each.name, direction(widened(each.estimate, z_for(MEASURES_OF_FEEL))))
    if players := answer.panels.players:
        directions = {direction(from_stored(*player.estimates[0])) for player in players}
        verdict = "disagreement" if {"rise", "fall"} <= directions else "agreement"
        yield Finding("Between the players", verdict)


def findings_of_report(answer: Answer) -> Iterator[Finding]:
    verdicts = {f"{row['kind']}: {row['name']}": row["verdict"] for row in answer.table.dicts()}
    for subject, verdict in verdicts.items():
        yield Finding(subject, verdict, verdict in MINOR_VERDICTS)
    for each in answer.estimates:
        if each.unit == "points" and each.name not in verdicts:  # A step between two bots.
            yield Finding(each.name, direction(each.estimate))
    yield from stored_findings(answer)


def stored_findings(answer: Answer) -> list[Finding]:
    return [Finding(row["subject"], row["finding"]) for row in answer.rows_of("findings")]


def finding_of_exploits(answer: Answer) -> Finding:
    found = [row["kind"] for row in answer.table.dicts() if row["exploit"]]
    kinds = dict.fromkeys("no cards" if kind in WAYS_WITH_NO_CARD else kind for kind in found)
    return Finding("Exploits", listed(list(kinds)) or "none")


def findings_of_cards(answer: Answer) -> Iterator[Finding]:
    for row in answer.table.dicts():
        is_named = row["verdict"] in ("must-have", "trap")
        yield Finding(row["card"], row["verdict"] if is_named else "neither")
    for row in answer.rows_of("pairs"):
        yield Finding(" with ".join(sorted([row["first"], row["second"]])), row["verdict"])


def is_on_target(tuning: Answer) -> bool:
    """The table's last row is the check of the closest value."""
    *_, low, high = tuning.table.rows[-1]
    aim, tolerance = tuning.arguments[tuned_measure(tuning)], tuning.arguments["tolerance"]
    return bool(aim - tolerance <= low and high <= aim + tolerance)


def tuned_measure(tuning: Answer) -> str:
    return "win_rate" if "win_rate" in tuning.arguments else "turns"


def is_balanced(balancing: Answer) -> bool:
    """Whether any design in the table meets all its targets."""
    rows = balancing.table.dicts()
    designs = {row["changes"] for row in rows}
    return designs != {row["changes"] for row in rows if not row["met"]}


def places_in(answer: Answer) -> list[tuple[str, list[tuple[str, Any]]]]:
    """The `measure` and `at` of each estimate, for the questions that vary a design."""
    arguments, rows = answer.arguments, answer.table.rows
    match answer.kind:
        case "sweep":
            names = [name for name, _ in arguments["settings"]]
            return [(arguments["measure"], list(zip(names, row, strict=False))) for row in rows]
        case "skill_curve":
            return [("win_rate", [("skill", row[0])]) for row in rows]
        case "tune":
            return [(tuned_measure(answer), [(arguments["setting"], rows[-1][0])])]
        case "balance":  # The table starts with a row for each estimate.
            settings = [name for name, _ in arguments["vary"]]
            return [
                (row["target"], values_named_in(estimate.name, settings))
                for estimate, row in zip(answer.estimates, answer.table.dicts(), strict=False)
            ]
    return []


def values_named_in(name: str, settings: list[str]) -> list[tuple[str, Any]]:
    """Version 4 kept an offer's values only in names such as "turns at enemy_hp = 84, pour = 3"."""
    any_setting = "|".join(map(re.escape, settings))
    _, *parts = re.split(f"(?: at|,) ({any_setting}) = ", name)
    return list(zip(parts[::2], map(as_cell, parts[1::2]), strict=True))


def as_cell(typed: str) -> Any:
    """A number, true or false. A die or a choice stays text."""
    try:
        return json.loads(typed)
    except ValueError:
        return typed

"""Asking an entry's question again, and saying whether its answer still holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from braziers import __version__
from braziers.checks import checked
from braziers.design.design import to_data as design_to_data
from braziers.errors import JournalError, advice, quoted
from braziers.journal.entry import Entry
from braziers.journal.entry_file import StoredBot, StoredResult
from braziers.journal.findings import changed_findings
from braziers.journal.items.fight import so_far
from braziers.lab.ask_again import (
    Check,
    Players,
    arguments_of,
    ask_again,
    evidence_in,
    still_holds,
)
from braziers.lab.result import Result, as_result, json_ready, to_data
from braziers.play.game import Game
from braziers.rulesets import RULESETS
from braziers.sim.run import Run
from braziers.stats.wording import in_words

UNCONFIRMED = (
    "No estimate moved by more than chance explains, but these fights do not lead to the recorded "
    "finding. More fights would settle it."
)
LARGEST_RUN_WITH_TABLE = 1_000_000
NO_QUESTION = {
    "note": "a note asks no question.",
    "table": "a table asks no question. Record the result that it came from.",
    "chart": "a chart asks no question. Record the result that it came from.",
    "design": "a design asks no question. Ask one of it, as in bz.simulate(entry.content).",
    "playtest": "a playtest's fights stay in their own files. Give those to bz.playtest.",
}
CHANGED_BOTS = {"random": 4, "expert": 4}
"""The first version of the entry that each bot's present way of playing wrote."""


@dataclass(frozen=True, repr=False)
class Rerun:
    """Whether an entry still holds. `result` is the new result in full, or the fight."""

    status: Literal["identical", "within the intervals", "unconfirmed", "changed"]
    sentence: str
    differences: tuple[str, ...]
    """What is not as it was: versions, seed and bot, and each estimate or finding that moved."""
    result: Result | Run | Game = field(compare=False)

    @property
    def holds(self) -> bool:
        return self.status in ("identical", "within the intervals")

    def __repr__(self) -> str:
        listed = (f"- {each}" for each in self.differences)
        now = [f"Now: {said}"] if (said := finding_now(self)) else []
        return "\n".join([self.sentence, *listed, *now])


def finding_now(rerun: Rerun) -> str:
    return "" if isinstance(rerun.result, Game) else as_result(rerun.result).sentence


def refuse_unrepeatable(entry: Entry) -> None:
    if entry.kind in NO_QUESTION:
        raise JournalError(f"Can't rerun {entry.id}: {NO_QUESTION[entry.kind]}")


def replayed(entry: Entry) -> Rerun:
    """A fight holds if its moves still lead to the same positions."""
    game, fault = so_far(entry.content)
    differences = tuple(versions(entry))
    if fault:
        return Rerun("changed", fault, differences, game)
    return Rerun("identical", "It holds: every move plays as recorded.", differences, game)


def repeat(entry: Entry, bot: Players, seed: int | None, options: dict[str, Any]) -> Rerun:
    refuse_unrepeatable(entry)
    result = entry._stored.result
    if result is None:
        if bot is not None or seed is not None:
            raise JournalError(
                f"Can't rerun {entry.id} with another bot or seed: its moves were made for its "
                "own dice. For other dice, play its design, entry.designs[0]."
            )
        return replayed(entry)
    then = result.model_dump()
    for keyword in then["arguments"]:
        if keyword not in (known := arguments_of(entry.kind)):
            raise JournalError(
                f"{entry.id}: {quoted(keyword)} is not an argument of {entry.kind}. "
                f"{advice(keyword, known)}"
            )
    if "bot_b" in then["arguments"]:
        other = checked(StoredBot, then["arguments"]["bot_b"], JournalError, entry.id, "bot_b")
        then["arguments"]["bot_b"] = other.model_dump()
    if entry.kind == "tune" and "setting" not in then["arguments"]:
        raise JournalError(f"{entry.id}: it does not say which setting was tuned.")
    if entry.kind in ("simulate", "compare"):
        options = options | {"table": entry.fights <= LARGEST_RUN_WITH_TABLE}
    answer = ask_again(then, bot=bot, seed=seed, **options)
    check, now = still_holds(then, answer, **options), to_data(answer)
    findings = [] if check.identical else changed_findings(then, now, answer, check.estimates)
    differences = (
        *versions(entry),
        *circumstances(entry, result, now),
        *movements(then, check),
        *findings,
    )
    if not check.holds:
        return Rerun("changed", check.sentence, differences, answer)
    if findings:
        return Rerun("unconfirmed", UNCONFIRMED, differences, answer)
    if not check.identical:
        return Rerun("within the intervals", check.sentence, differences, answer)
    if now["table"] != json_ready(then["table"]):
        differences = (*differences, "Its table is not exactly as recorded.")
    return Rerun("identical", check.sentence, differences, answer)


def unlike(pairs: Mapping[str, tuple[object, object]]) -> list[str]:
    return [
        f"{what} was {old}, and is now {new}." for what, (old, new) in pairs.items() if old != new
    ]


def versions(entry: Entry) -> list[str]:
    pairs: dict[str, tuple[object, object]] = {
        "The package's version": (entry.package_version, __version__)
    }
    for design in entry.designs:
        ruleset = RULESETS[design.ruleset]
        version = entry._stored.rules_versions.get(design.ruleset, "not recorded")
        pairs[f"The rules version of {ruleset.title}"] = (version, ruleset.version)
    return unlike(pairs)


def circumstances(entry: Entry, result: StoredResult, now: dict[str, Any]) -> list[str]:
    said = unlike(
        {"The seed": (result.seed, now["seed"]), "The bot": (result.bot.name, now["bot"]["name"])}
    )
    unset = [
        name
        for design, recorded in zip(entry.designs, result.designs, strict=True)
        for name in design_to_data(design)["rules"]
        if name not in (recorded.get("rules") or ())
    ]
    played = [result.bot.model_dump(), result.arguments.get("bot_b") or {}]
    names = {bot["name"] for bot in played if bot.get("built_in")}
    said += [
        f"The bot {name} plays differently under a seed than when this was recorded."
        for name, version in CHANGED_BOTS.items()
        if entry._stored.version < version and (name in names or entry.kind == "report")
    ]
    if unset:
        said.append(f"Not recorded, so at today's default: {', '.join(dict.fromkeys(unset))}.")
    return said


def movements(then: dict[str, Any], check: Check) -> list[str]:
    before, after = evidence_in(then), check.estimates
    units = {each["name"]: each["unit"] for each in then["estimates"]}
    return [
        f"{name} was {in_words(before[name], unit)}, and is "
        + (f"now {in_words(after[name], unit)}." if name in after else "not measured.")
        for name in check.moved
        for unit in [units.get(name, "points")]  # A panel stores no unit.
    ]

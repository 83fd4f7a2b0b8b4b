"""Asking an entry's question again, and saying whether its answer still holds."""

from dataclasses import dataclass, field
from typing import Any, Literal

from braziers import __version__
from braziers.checks import checked
from braziers.design.design import to_data as design_to_data
from braziers.errors import JournalError, advice, quoted
from braziers.journal.entry import Entry
from braziers.journal.entry_file import StoredBot
from braziers.journal.findings import changed_findings
from braziers.lab.ask_again import (
    Check,
    Players,
    arguments_of,
    ask_again,
    estimates_in,
    still_holds,
)
from braziers.lab.result import Result, as_result, json_ready, to_data
from braziers.rulesets import RULESETS
from braziers.sim.run import Run
from braziers.stats.wording import in_words

UNCONFIRMED = (
    "No estimate moved by more than chance explains, but these fights do not lead to the recorded "
    "finding. More fights would settle it."
)
LARGEST_RUN_WITH_TABLE = 1_000_000
CHANGED_BOTS = {"random": 4, "expert": 4}
"""The first version of the entry that each bot's present way of playing wrote."""


@dataclass(frozen=True, repr=False)
class Rerun:
    """Whether an entry still holds. `result` is the new result, in full."""

    status: Literal["identical", "within the intervals", "unconfirmed", "changed"]
    sentence: str
    differences: tuple[str, ...]
    """What is not as it was: versions, seed and bot, and each estimate or finding that moved."""
    result: Result | Run = field(compare=False)

    @property
    def holds(self) -> bool:
        return self.status in ("identical", "within the intervals")

    def __repr__(self) -> str:
        listed = (f"- {each}" for each in self.differences)
        return "\n".join([self.sentence, *listed, f"Now: {as_result(self.result).sentence}"])


def repeat(entry: Entry, bot: Players, seed: int | None, options: dict[str, Any]) -> Rerun:
    then = entry._stored.result.model_dump()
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
    differences = (*circumstances(entry, now), *movements(then, check), *findings)
    if not check.holds:
        return Rerun("changed", check.sentence, differences, answer)
    if findings:
        return Rerun("unconfirmed", UNCONFIRMED, differences, answer)
    if not check.identical:
        return Rerun("within the intervals", check.sentence, differences, answer)
    if now["table"] != json_ready(then["table"]):
        differences = (*differences, "Its table is not exactly as recorded.")
    return Rerun("identical", check.sentence, differences, answer)


def circumstances(entry: Entry, now: dict[str, Any]) -> list[str]:
    stored = entry._stored
    pairs: dict[str, tuple[object, object]] = {
        "The package's version": (entry.package_version, __version__),
        "The seed": (entry.seed, now["seed"]),
        "The bot": (stored.result.bot.name, now["bot"]["name"]),
    }
    unset: list[str] = []
    for design, recorded in zip(entry.designs, stored.result.designs, strict=True):
        ruleset = RULESETS[design.ruleset]
        version = stored.rules_versions.get(design.ruleset, "not recorded")
        pairs[f"The rules version of {ruleset.title}"] = (version, ruleset.version)
        rules = design_to_data(design)["rules"]
        unset += [name for name in rules if name not in (recorded.get("rules") or ())]
    said = [
        f"{what} was {old}, and is now {new}." for what, (old, new) in pairs.items() if old != new
    ]
    played = [stored.result.bot.model_dump(), stored.result.arguments.get("bot_b") or {}]
    names = {bot["name"] for bot in played if bot.get("built_in")}
    said += [
        f"The bot {name} plays differently under a seed than when this was recorded."
        for name, version in CHANGED_BOTS.items()
        if stored.version < version and (name in names or entry.kind == "report")
    ]
    if unset:
        said.append(f"Not recorded, so at today's default: {', '.join(dict.fromkeys(unset))}.")
    return said


def movements(then: dict[str, Any], check: Check) -> list[str]:
    before, after = estimates_in(then), check.estimates
    units = {each["name"]: each["unit"] for each in then["estimates"]}
    return [
        f"{name} was {in_words(before[name], units[name])}, and is "
        + (f"now {in_words(after[name], units[name])}." if name in after else "not measured.")
        for name in check.moved
    ]

"""Asking an entry's question again, and saying whether its answer still holds."""

from dataclasses import dataclass, field
from typing import Any, Literal

from braziers.checks import checked
from braziers.design.identity import VERBS
from braziers.errors import JournalError, advice, quoted
from braziers.journal.entry import Entry
from braziers.journal.findings import changed_findings
from braziers.journal.items.fight import so_far
from braziers.journal.versions import PACKAGE, Change, changes_since, of_result, of_rules
from braziers.lab.answer import Answer, StoredBot
from braziers.lab.ask_again import (
    Check,
    Players,
    arguments_of,
    ask_again,
    evidence_in,
    still_holds,
)
from braziers.lab.questions.simulate.result import as_result
from braziers.lab.result import Result, json_ready, to_data
from braziers.play.game import Game
from braziers.sim.options import RunOptions
from braziers.sim.run import Run
from braziers.stats.wording import in_words, listed

UNCONFIRMED = (
    "No estimate moved by more than chance explains, but these fights do not lead to the recorded "
    "finding."
)
STOPPED = "The recorded question was stopped early, so a rerun cannot confirm it. Record this one."
BY_CHANCE = "More fights would settle it."
UNEXPLAINED = "The seed is the same, so this is not chance, but the entry did not record the cause."
LARGEST_RUN_WITH_TABLE = 1_000_000
NO_QUESTION = {
    "note": "a note asks no question.",
    "table": "a table asks no question. Record the result that it came from.",
    "chart": "a chart asks no question. Record the result that it came from.",
    "design": "a design asks no question. Ask one of it, as in bz.simulate(entry.content).",
    "playtest": "a playtest's fights stay in their own files. Give those to bz.playtest.",
}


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
    changes = changes_since(entry._stored, of_rules([game.design.ruleset]))
    differences = tuple(each.sentence for each in changes)
    if fault:
        return Rerun("changed", " ".join([fault, *explanation(changes, True)]), differences, game)
    return Rerun("identical", "It holds: every move plays as recorded.", differences, game)


def repeat(entry: Entry, bot: Players, seed: int | None, options: RunOptions) -> Rerun:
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
    keywords = dict(vars(options))
    if entry.kind in ("simulate", "compare"):
        keywords["table"] = entry.fights <= LARGEST_RUN_WITH_TABLE
    answer = ask_again(then, bot=bot, seed=seed, **keywords)
    if isinstance(answer, Result) and not answer.finished:
        raise KeyboardInterrupt  # The question caught it, and rough figures agree with anything.
    check, now = still_holds(then, answer, **vars(options)), to_data(as_result(answer))
    findings = [] if check.identical else changed_findings(then, now, answer, check.estimates)
    changes = changes_since(entry._stored, of_result(answer, now))
    changes += circumstances(entry, result, now)
    is_same_seed = result.seed == now["seed"]
    differences = (
        *(each.sentence for each in changes),
        *([] if is_same_seed else [f"The seed was {result.seed}, and is now {now['seed']}."]),
        *movements(then, check),
        *findings,
    )
    if not result.finished:
        return Rerun("unconfirmed", STOPPED, differences, answer)
    if check.identical:
        if now["table"] != json_ready(then["table"]):
            differences = (*differences, "Its table is not exactly as recorded.")
        return Rerun("identical", check.sentence, differences, answer)
    why = explanation(changes, is_same_seed)
    if not check.holds:
        return Rerun("changed", " ".join([check.sentence, *why]), differences, answer)
    if findings:
        sentence = " ".join([UNCONFIRMED, *(why or [BY_CHANCE])])
        return Rerun("unconfirmed", sentence, differences, answer)
    return Rerun("within the intervals", " ".join([check.sentence, *why]), differences, answer)


def circumstances(entry: Entry, result: Answer, now: dict[str, Any]) -> list[Change]:
    """What is not as it was, besides the seed and the versions."""
    changes = []
    if (was := result.bot.name) != now["bot"]["name"]:
        changes.append(Change("the bot", f"The bot was {was}, and is now {now['bot']['name']}."))
    unset = dict.fromkeys(
        name
        for design, recorded in zip(entry.designs, result.designs, strict=True)
        for name in design.rules
        if name not in (recorded.get("rules") or ())
        and name not in VERBS  # A verb that was left out was at its default then too.
    )
    if unset:
        said = f"Not recorded, so at today's default: {', '.join(unset)}."
        changes.append(Change("", said))
    return changes


def explanation(changes: list[Change], is_same_seed: bool) -> list[str]:
    """Why a rerun is not identical.

    The package's version is the cause only if no part of the package is known to have changed.
    """
    parts = [each.part for each in changes if each.part not in ("", PACKAGE)]
    if not parts and is_same_seed:
        parts = [each.part for each in changes if each.part == PACKAGE]
    if not parts:
        return [UNEXPLAINED] if is_same_seed else []
    changed = f"{listed(parts, None)} {'has' if len(parts) == 1 else 'have'} changed"
    if is_same_seed:
        return [f"The seed is the same, but {changed}."]
    return [f"Besides the seed, {changed}. Rerun it on its own seed to see what that did."]


def movements(then: dict[str, Any], check: Check) -> list[str]:
    before, after = evidence_in(then), check.estimates
    units = {each["name"]: each["unit"] for each in then["estimates"]}
    return [
        f"{name} was {in_words(before[name], unit)}, and is "
        + (f"now {in_words(after[name], unit)}." if name in after else "not measured.")
        for name in check.moved
        for unit in [units.get(name, "points")]  # A panel stores no unit.
    ]

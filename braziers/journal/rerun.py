"""Asking an entry's question again, and saying whether its answer still holds."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from braziers.design import to_data as design_to_data
from braziers.errors import JournalError, raised_as
from braziers.journal.entry import Entry
from braziers.journal.items.fight import so_far
from braziers.journal.versions import PACKAGE, Cause, causes_since, of_result, of_rules
from braziers.lab.answer import Answer, Finding
from braziers.lab.ask_again import (
    Agreement,
    Players,
    ask_again,
    check_arguments,
    findings_to_compare,
    still_holds,
)
from braziers.lab.result import Result, answer_of
from braziers.lab.run_result import as_result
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
NO_FINDINGS = "The entry has no findings to check, so only its estimates were compared."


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
        lines = [self.sentence, *(f"- {each}" for each in self.differences)]
        if now := sentence_now(self):
            lines.append(f"Now: {now}")
        return "\n".join(lines)


def sentence_now(rerun: Rerun) -> str:
    return "" if isinstance(rerun.result, Game) else as_result(rerun.result).sentence


def repeat(entry: Entry, bot: Players, seed: int | None, options: RunOptions) -> Rerun:
    if reason := entry._held.why_no_rerun() or entry._stored.refusal():
        raise JournalError(f"Can't rerun {entry.id}: {reason}")
    if answer := entry._stored.result:
        return asked_again(entry, answer, bot, seed, options)
    if bot is not None or seed is not None:
        raise JournalError(
            f"Can't rerun {entry.id} with another bot or seed: its moves were made for its "
            "own dice. For other dice, play its design, entry.designs[0]."
        )
    return replayed(entry)


def replayed(entry: Entry) -> Rerun:
    """A fight holds if its moves still lead to the same positions."""
    game, fault = so_far(entry.content)
    causes = causes_since(entry._stored, of_rules([game.design.ruleset]))
    differences = tuple(each.sentence for each in causes)
    if fault:
        why = explanation(causes, is_same_seed=True)
        return Rerun("changed", f"{fault} {why}", differences, game)
    return Rerun("identical", "It holds: every move plays as recorded.", differences, game)


def asked_again(
    entry: Entry, then: Answer, bot: Players, seed: int | None, options: RunOptions
) -> Rerun:
    with raised_as(JournalError, f"{entry.id}: "):
        check_arguments(then)
    result = ask_again(then, bot=bot, seed=seed, **vars(options))
    if not as_result(result).finished:
        raise KeyboardInterrupt  # The question caught it, and rough figures agree with anything.
    agreement, now = still_holds(then, result, **vars(options)), answer_of(as_result(result))
    findings = []
    if not agreement.identical:
        findings = changed_findings(*findings_to_compare(then, result, agreement))
    causes = causes_since(entry._stored, of_result(as_result(result).question, now))
    causes += other_causes(then, now)

    differences = [each.sentence for each in causes]
    if then.seed != now.seed:
        differences.append(f"The seed was {then.seed}, and is now {now.seed}.")
    differences += movements(then, agreement) + findings
    if now.findings and not then.findings and not agreement.identical:
        differences.append(NO_FINDINGS)

    if not then.finished:
        return Rerun("unconfirmed", STOPPED, tuple(differences), result)
    if agreement.identical:
        if now.table != then.table:
            differences.append("Its table is not exactly as recorded.")
        return Rerun("identical", agreement.sentence, tuple(differences), result)
    why = explanation(causes, then.seed == now.seed)
    if agreement.holds and findings:
        return Rerun("unconfirmed", f"{UNCONFIRMED} {why or BY_CHANCE}", tuple(differences), result)
    sentence = f"{agreement.sentence} {why}".rstrip()
    if agreement.holds:
        return Rerun("within the intervals", sentence, tuple(differences), result)
    return Rerun("changed", sentence, tuple(differences), result)


def changed_findings(then: Iterable[Finding], now: Iterable[Finding]) -> list[str]:
    """A change from one minor verdict to another does not count."""
    current = {each.subject: each for each in now}
    changes = []
    for old in then:
        new = current.get(old.subject)
        if new and new.verdict != old.verdict and not (old.is_minor and new.is_minor):
            changes.append(
                f'{old.subject}: the finding was "{old.verdict}", and is now "{new.verdict}".'
            )
    return changes


def other_causes(then: Answer, now: Answer) -> list[Cause]:
    """What is not as it was, besides the seed and the versions."""
    causes = []
    if then.bot.name != now.bot.name:
        causes.append(Cause("the bot", f"The bot was {then.bot.name}, and is now {now.bot.name}."))
    unset = dict.fromkeys(
        name
        for design, recorded in zip(then.read_designs(), then.designs, strict=True)
        for name in design_to_data(design)["rules"]
        if name not in (recorded.get("rules") or ())
    )
    if unset:
        causes.append(Cause("", f"Not recorded, so at today's default: {', '.join(unset)}."))
    return causes


def explanation(causes: list[Cause], is_same_seed: bool) -> str:
    """Why a rerun is not identical. It is empty if only the seed differs.

    The package's version is the cause only if no part of the package is known to have changed.
    """
    parts = [each.part for each in causes if each.part not in ("", PACKAGE)]
    if not parts and is_same_seed:
        parts = [each.part for each in causes if each.part == PACKAGE]
    if not parts:
        return UNEXPLAINED if is_same_seed else ""
    changed = f"{listed(parts, None)} {'has' if len(parts) == 1 else 'have'} changed"
    if is_same_seed:
        return f"The seed is the same, but {changed}."
    return f"Besides the seed, {changed}. Rerun it on its own seed to see what that did."


def movements(then: Answer, agreement: Agreement) -> list[str]:
    units = {each.name: each.unit for each in then.estimates}
    sentences = []
    for name in agreement.moved:
        unit = units.get(name, "points")  # Any further evidence is a difference in win rate.
        new = agreement.now.get(name)
        now = f"now {in_words(new, unit)}" if new else "not measured"
        sentences.append(f"{name} was {in_words(agreement.before[name], unit)}, and is {now}.")
    return sentences

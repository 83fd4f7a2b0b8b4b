"""The history of one setting or card: the entries that changed it, in order."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from braziers.design import Design
from braziers.design.content import shown
from braziers.design.design import default_design
from braziers.design.diff import Change, Diff, play_changes
from braziers.design.variables import Variable
from braziers.journal.entry import UPLOADED, Entry, heading, kind_shown, origin
from braziers.journal.subjects import Subject, meant, of_change, of_design, of_rules, of_variable
from braziers.lab.tested_change import TestedChange
from braziers.render.html import html
from braziers.rulesets import RULESETS

MOST_VALUES = 8


class Action(NamedTuple):
    """One thing that an entry did."""

    how: str
    words: str
    subjects: Set[Subject]
    change: Change | None = None


@dataclass(frozen=True, repr=False)
class HistoryEntry:
    """An entry, and what it did to the thing that was asked about."""

    entry: Entry
    diff: Diff
    """Its changes to that thing. It is empty if the entry only tried values, or kept one."""
    said: tuple[tuple[str, str], ...]
    """How and what, as in ("Compared", "rupture_recoil 4 → 3")."""
    others: Diff
    """What else changed with it."""

    @property
    def verdict(self) -> str:
        return self.entry.verdict

    def __repr__(self) -> str:
        lines = [f"{self.entry.recorded:%Y-%m-%d}  {heading(self.entry)}"]
        if not self.entry.finished:
            lines.append("Unfinished: its question was stopped early.")
        lines += [f"{how}: {words}" for how, words in self.said]
        if self.others:
            lines.append(f"With it: {self.others.summary}")
        return "\n  ".join([*lines, f"Verdict: {self.verdict or 'none yet'}"])


class History(list[HistoryEntry]):
    """Oldest first."""

    def __init__(self, subject: str, steps: Iterable[HistoryEntry]) -> None:
        super().__init__(steps)
        self.subject = subject

    def __repr__(self) -> str:
        return "\n".join(map(repr, self)) or f"No entry changed {self.subject!r}."

    def _repr_html_(self) -> str:
        return history_html(self, "cell")


def history_html(history: History, place: str) -> str:
    steps = [(heading(step.entry), kind_shown(step.entry), step) for step in history]
    return html("journal_history", subject=history.subject, steps=steps, place=place)


def in_words(change: Change) -> str:
    """A part that was added or removed is given in full."""
    sides = [side for side in (change.before, change.after) if side is not None]
    return f"{change} ({sides[0]})" if len(sides) == 1 else str(change)


def changes(how: str, before: Design, after: Design) -> Iterator[Action]:
    """Designs of two rulesets are different games, and not one that has changed."""
    if str(before.ruleset) == str(after.ruleset):
        for change in play_changes(before, after):
            yield Action(how, in_words(change), of_change(change, before, after), change)
    elif about := of_rules(before) | of_rules(after):
        yield Action(how, f"the rules differ ({before.ruleset} → {after.ruleset})", about)


def first_use(entry: Entry, design: Design) -> Iterator[Action]:
    for rules in entry._stored.own_rules:
        if rules.name == design.ruleset:
            yield Action("New rules", rules.origin or rules.title, of_rules(design))


def values_tried(variable: Variable, values: Sequence[object]) -> str:
    texts = [shown(value) for value in values]
    if len(texts) > MOST_VALUES:
        texts = [*texts[: MOST_VALUES - 1], "…", texts[-1]]
    return (", " if variable.is_number else "; ").join(texts)


def actions_of(tested: TestedChange) -> Iterator[Action]:
    made = list(changes(tested.how, tested.before, tested.after))
    yield from made
    for variable, values in tested.tried.items():
        about = of_variable(tested.before, variable)
        name, was = variable.name, shown(variable.current)
        if values:
            words = f"{name} over {values_tried(variable, values)} (it was {was})"
            yield Action(tested.how, words, about)
        elif not any(about <= action.subjects for action in made):
            yield Action(tested.how, f"{name} stays at {was}", about)


@lru_cache(maxsize=2048)
def design_and_actions(entry: Entry) -> tuple[Design | None, list[Action]]:
    held = entry._held
    tested = held.tested_change()
    return held.own_design(), list(actions_of(tested)) if tested else []


def history(entries: Sequence[Entry], subject: str) -> History:
    """`entries` are newest first.

    A design is set against the last one of its name, or else of its ruleset, or else the default.
    So work on two designs by turns is not read as one design that keeps changing.
    """
    by_ruleset = {name: default_design(name) for name in RULESETS}
    by_name: dict[tuple[str, str], Design] = {}
    originals = {origin(entry) for entry in entries if not UPLOADED.search(entry.id)}
    done = []
    for entry in reversed(entries):
        if UPLOADED.search(entry.id) and origin(entry) in originals:
            continue
        design, actions = design_and_actions(entry)
        if design:
            ruleset = str(design.ruleset)
            if ruleset not in by_ruleset:
                by_ruleset[ruleset] = default_design(design.ruleset)
                actions = [*first_use(entry, design), *actions]
            last = by_name.get((ruleset, design.name), by_ruleset[ruleset])
            actions = [*changes("Changed", last, design), *actions]
            by_ruleset[ruleset] = by_name[ruleset, design.name] = design
        done.append((entry, actions))
    known = {each for _, actions in done for action in actions for each in action.subjects}
    for design in (*by_ruleset.values(), *by_name.values()):
        known.update(of_design(design))
    wanted = meant(subject, known)
    found = (history_entry(entry, actions, wanted) for entry, actions in done)
    return History(subject, filter(None, found))


def history_entry(
    entry: Entry, actions: list[Action], subjects: Set[Subject]
) -> HistoryEntry | None:
    """None if the entry did nothing to these subjects."""
    own = [each for each in actions if each.subjects & subjects]
    if not own:
        return None
    ways = {each.how for each in own}
    rest = [each for each in actions if each.how in ways and not each.subjects & subjects]
    said = tuple((each.how, each.words) for each in own)
    return HistoryEntry(entry, diff_of(own), said, diff_of(rest))


def diff_of(actions: Iterable[Action]) -> Diff:
    return Diff(each.change for each in actions if each.change)

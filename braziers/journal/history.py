"""Why is it so? The entries that changed one setting or card, in order."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from braziers.design import Design
from braziers.design.content import shown
from braziers.design.design import default_design
from braziers.design.diff import Change, Diff, play_changes
from braziers.journal.entry import UPLOADED, Entry, heading, kind_shown, origin
from braziers.journal.subjects import Subject, meant, of_change, of_design, of_variable
from braziers.journal.trial import Trial, own_design, trial_of
from braziers.render.html import html
from braziers.rulesets import RULESETS

MOST_VALUES = 8


class Line(NamedTuple):
    """One thing that an entry did."""

    how: str
    words: str
    subjects: Set[Subject]
    change: Change | None = None


@dataclass(frozen=True, repr=False)
class Step:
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
        lines += [] if self.entry.finished else ["Unfinished: its question was stopped early."]
        lines += [f"{how}: {words}" for how, words in self.said]
        lines += [f"With it: {self.others.summary}"] if self.others else []
        return "\n  ".join([*lines, f"Verdict: {self.verdict or 'none yet'}"])


class History(list[Step]):
    """Oldest first."""

    def __init__(self, subject: str, steps: Iterable[Step]) -> None:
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
    """What came or went is given in full."""
    sides = [side for side in (change.before, change.after) if side is not None]
    return f"{change} ({sides[0]})" if len(sides) == 1 else str(change)


def changes(how: str, before: Design, after: Design) -> Iterator[Line]:
    """Designs of two rulesets are different games, and not one that has changed."""
    for change in play_changes(before, after) if before.ruleset == after.ruleset else ():
        yield Line(how, in_words(change), of_change(change, before, after), change)


def trial_lines(trial: Trial) -> Iterator[Line]:
    made = list(changes(trial.how, trial.before, trial.after))
    yield from made
    for variable, values in trial.tried.items():
        about = of_variable(trial.before, variable)
        name, was = variable.name, shown(variable.current)
        if values:
            listed = [*map(shown, values)]
            listed[MOST_VALUES - 1 : -1] = ["…"] if len(values) > MOST_VALUES else []
            comma = ", " if variable.is_number else "; "
            yield Line(trial.how, f"{name} over {comma.join(listed)} (it was {was})", about)
        elif not any(about <= line.subjects for line in made):
            yield Line(trial.how, f"{name} stays at {was}", about)


@lru_cache(maxsize=2048)
def story(entry: Entry) -> tuple[Design | None, list[Line]]:
    held = entry._stored.held
    trial = trial_of(held)
    return own_design(held), list(trial_lines(trial)) if trial else []


def history(entries: Sequence[Entry], subject: str) -> History:
    """`entries` are newest first.

    A design is set against the last one of its name, or else of its ruleset, or else the default.
    So work on two designs by turns is not read as one design that keeps changing.
    """
    latest: dict[tuple[str, ...], Design] = {(name,): default_design(name) for name in RULESETS}
    originals = {origin(entry) for entry in entries if not UPLOADED.search(entry.id)}
    told = []
    for entry in reversed(entries):
        if UPLOADED.search(entry.id) and origin(entry) in originals:
            continue
        design, lines = story(entry)
        if design:
            last = latest.get((design.ruleset, design.name)) or latest[design.ruleset,]
            lines = [*changes("Changed", last, design), *lines]
            latest[design.ruleset,] = latest[design.ruleset, design.name] = design
        told.append((entry, lines))
    known = {each for _, lines in told for line in lines for each in line.subjects}
    wanted = meant(subject, known.union(*map(of_design, latest.values())))
    return History(subject, filter(None, (step(*each, wanted) for each in told)))


def step(entry: Entry, lines: list[Line], subjects: Set[Subject]) -> Step | None:
    own = [line for line in lines if line.subjects & subjects]
    if not own:
        return None
    ways = {line.how for line in own}
    rest = [line for line in lines if line.how in ways and not line.subjects & subjects]
    diff, others = (Diff(line.change for line in some if line.change) for some in (own, rest))
    return Step(entry, diff, tuple((line.how, line.words) for line in own), others)

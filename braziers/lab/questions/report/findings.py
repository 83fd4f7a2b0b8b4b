"""What a report's fights show: a verdict on each test, whether choices matter, how fights go."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

import polars as pl

from braziers.lab.answer import Finding
from braziers.lab.measures.measure import WIN_RATE
from braziers.lab.questions.exploits.findings import SearchFindings
from braziers.lab.questions.exploits.ways import Kind
from braziers.lab.variants.changes import Changed, Variant
from braziers.lab.variants.effects import Effect
from braziers.lab.variants.replays import Inert
from braziers.lab.variants.verdicts import Verdict, has_room, verdict_on_removal, verdict_on_switch
from braziers.render.cells import as_typed
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate, opposite, rough
from braziers.stats.intervals import direction_of, is_detected, ratio, z_for

FAMILIES = 2
"""The tests and the steps between bots each get half of the 5% chance of a wrong interval."""
MINOR = (Verdict.HELPS, Verdict.MATTERS, Verdict.NEGLIGIBLE, Verdict.UNCLEAR)
"""A report's sentence leaves these verdicts out."""
CHANGES_NOTHING = "changes nothing"
"""The verdict on a sentence of text that runs to no effect."""
USUAL_SLOT_SHARE = 0.9
"""A card has a usual slot if this share of its placements go there."""


class TestResult(NamedTuple):
    variant: Variant
    verdict: Verdict
    effect: Estimate
    """For a switch, the win rate under the other reading minus that under the design's.
    For anything else, the win rate with it minus that without it."""
    win_rate: float
    """Under the test."""
    turns: float
    """How much longer fights are under the test."""
    flipped: float
    """The share of fights won on one side only."""

    @property
    def name(self) -> str:
        """A switch can have several other readings, so its name includes the reading."""
        name, value = self.variant.name, self.variant.value
        return f"{name} = {as_typed(value.new)}" if value else name

    @property
    def subject(self) -> str:
        return f"{self.variant.kind}: {self.name}"


def result_of(variant: Variant, effect: Effect, run: Run, tests: int) -> TestResult:
    """`run` is the variant's, and `tests` is how many the report has."""
    base, change = effect.base, effect.share(z_for(FAMILIES * tests))
    if variant.kind is Changed.SWITCH:
        estimate, verdict = change, verdict_on_switch(change, base)
    else:
        estimate = opposite(change)
        verdict = verdict_on_removal(variant, estimate, base)
    turns = run.mean("turns").value - base.mean("turns").value
    return TestResult(variant, verdict, estimate, run.win_rate.value, turns, effect.flipped)


class SkillGain(NamedTuple):
    """How much more often one bot of the ladder wins than the one below it."""

    weaker: Run
    stronger: Run
    gain: Estimate

    @property
    def subject(self) -> str:
        return f"{self.stronger.bot.name} − {self.weaker.bot.name}"


def gains_between(ladder: Sequence[Run]) -> Iterable[SkillGain]:
    z = z_for(FAMILIES * (len(ladder) - 1))
    for weaker, stronger in pairwise(ladder):
        yield SkillGain(weaker, stronger, WIN_RATE.gaps(weaker, stronger).of_shares(z))


class Choices(Enum):
    """Whether a player's choices matter, or only the dice."""

    MATTER = auto()
    NOT_SHOWN_TO_MATTER = auto()
    BYPASSED = auto()
    """An exploit wins without them."""
    NOT_YET_KNOWN = auto()


@dataclass(frozen=True)
class ReportFindings:
    run: Run
    """The design as it stands, played by the report's bot."""
    ladder: tuple[Run, ...]
    """The same, played by each built-in bot, the weakest first."""
    gains: tuple[SkillGain, ...]
    tests: tuple[TestResult, ...]
    """In order of their verdicts, and then the largest effect first."""
    search: SearchFindings
    inert: tuple[Inert, ...]
    """The sentences of text that ran and changed no fight."""

    @classmethod
    def of(
        cls,
        run: Run,
        ladder: Sequence[Run],
        tests: Iterable[TestResult],
        search: SearchFindings,
        inert: Iterable[Inert],
    ) -> "ReportFindings":
        def order(test: TestResult) -> tuple[int, float]:
            return list(Verdict).index(test.verdict), -abs(test.effect.value)

        gains = tuple(gains_between(ladder))
        return cls(run, tuple(ladder), gains, tuple(sorted(tests, key=order)), search, tuple(inert))

    def names(self, verdict: Verdict) -> list[str]:
        return [each.name for each in self.tests if each.verdict is verdict]

    def tests_of(self, kind: Changed) -> list[TestResult]:
        """The highest effect first."""
        tests = (each for each in self.tests if each.variant.kind is kind)
        return sorted(tests, key=lambda each: -each.effect.value)

    @property
    def harmful(self) -> list[str]:
        """What the bot is better off without. A status or a trait is often meant to hurt it."""
        return [
            each.name
            for each in self.tests
            if each.verdict is Verdict.HURTS
            and each.variant.kind not in (Changed.STATUS, Changed.TRAIT)
        ]

    @property
    def has_room(self) -> bool:
        return has_room(self.run.win_rate.value)

    @property
    def choices(self) -> Choices:
        if any(each.kind is not Kind.LOOP for each in self.search.exploits):
            return Choices.BYPASSED
        if any(each.gain.is_rough for each in self.gains):
            return Choices.NOT_YET_KNOWN
        if any(is_detected(each.gain) for each in self.gains):
            return Choices.MATTER
        return Choices.NOT_SHOWN_TO_MATTER

    @property
    def idle(self) -> Estimate:
        """The share of turns in which no card takes effect."""
        idle = ratio(self.run.table["idle_turns"], self.run.table["turns"])
        return rough(idle.value) if self.run.is_rough else idle

    @property
    def never_ran(self) -> pl.DataFrame:
        """The rows of `run.sentences` that ran in no fight."""
        return self.run.sentences.filter(ran=0)

    @property
    def placements(self) -> pl.DataFrame:
        """`run.placements`, with each slot's share of each card."""
        share = pl.col("placed") / pl.col("placed").sum().over("card")
        return self.run.placements.with_columns(share=share.fill_nan(None))

    @property
    def cards_with_a_usual_slot(self) -> list[str]:
        return self.placements.filter(pl.col("share") >= USUAL_SLOT_SHARE)["card"].to_list()

    @property
    def damage(self) -> pl.DataFrame:
        """Each source's damage in a fight, and its share of all damage. The largest is first."""
        share = (pl.col("total") / pl.col("total").sum()).fill_nan(0)
        table = self.run.damage.sort("mean", descending=True, maintain_order=True)
        return table.select(pl.col("meaning").alias("source"), "mean", "low", "high", share=share)

    def stored(self) -> tuple[Finding, ...]:
        """A rough figure gives no finding."""
        tests = [
            Finding(each.subject, each.verdict.value, each.verdict in MINOR)
            for each in self.tests
            if each.verdict is not Verdict.ROUGH
        ]
        gains = [
            Finding(each.subject, direction_of(each.gain).value)
            for each in self.gains
            if not each.gain.is_rough
        ]
        subjects = (f"{each.removal.variant.kind}: {each.label}" for each in self.inert)
        inert = [Finding(subject, CHANGES_NOTHING) for subject in dict.fromkeys(subjects)]
        return (*tests, *inert, *gains, *self.search.stored())

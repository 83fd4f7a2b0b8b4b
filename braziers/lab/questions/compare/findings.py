"""What two runs on the same dice show. Every difference is B minus A."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from braziers.lab.answer import Finding
from braziers.lab.measures.measure import TURNS, WIN_RATE, Measure
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate
from braziers.stats.intervals import Direction, direction_of

NOTABLE_TIMEOUTS = 0.01


class Agreement(StrEnum):
    AGREEMENT = "agreement"
    DISAGREEMENT = "disagreement"


class Difference(NamedTuple):
    estimate: Estimate
    direction: Direction | None
    """None if the estimate is rough."""

    @classmethod
    def of(cls, estimate: Estimate) -> "Difference":
        return cls(estimate, None if estimate.is_rough else direction_of(estimate))


@dataclass(frozen=True)
class ComparisonFindings:
    win_rate: Difference
    turns: Difference
    feel: Mapping[Measure, Difference]
    has_timeouts: bool
    """Whether the turn limit ends a notable share of either side's fights."""
    by_player: Mapping[str, Difference]
    """In win rate, for the panel and the comparison's own player. Empty with no panel."""
    agreement: Agreement

    def stored(self) -> tuple[Finding, ...]:
        differences = {WIN_RATE: self.win_rate, TURNS: self.turns, **self.feel}
        findings = [
            Finding(name_of_difference(measure), each.direction.value)
            for measure, each in differences.items()
            if each.direction is not None
        ]
        if self.by_player and all(each.direction for each in self.by_player.values()):
            findings.append(Finding("Between the players", self.agreement.value))
        return tuple(findings)


def name_of_difference(measure: Measure) -> str:
    """It names both a headline and the finding about it."""
    return f"{measure.meaning}, B − A"


def is_agreed(differences: Mapping[str, Estimate]) -> bool:
    """False when two intervals lie on opposite sides of zero."""
    directions = set(map(direction_of, differences.values()))
    return not {Direction.RISE, Direction.FALL} <= directions


def findings_of(
    runs: Sequence[Run],
    difference_in: Callable[[str], Estimate],
    feelings: Sequence[Measure],
    by_player: Mapping[str, Estimate],
) -> ComparisonFindings:
    return ComparisonFindings(
        win_rate=Difference.of(difference_in(WIN_RATE.name)),
        turns=Difference.of(difference_in(TURNS.name)),
        feel={each: Difference.of(difference_in(each.name)) for each in feelings},
        has_timeouts=any(run.timeout_rate.value >= NOTABLE_TIMEOUTS for run in runs),
        by_player={name: Difference.of(each) for name, each in by_player.items()},
        agreement=Agreement.AGREEMENT if is_agreed(by_player) else Agreement.DISAGREEMENT,
    )

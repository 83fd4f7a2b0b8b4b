"""What people's fights show: each design's figures, and how two designs differ."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from braziers.lab.answer import Finding
from braziers.playtests.analysis.outcomes import (
    MEASURES,
    Difference,
    FightMeasure,
    differences_between,
    of_design,
    rivals,
)
from braziers.playtests.analysis.reading import Submissions
from braziers.playtests.analysis.samples import SAMPLE_PLAYER
from braziers.playtests.analysis.study import Study
from braziers.stats.estimate import Estimate


class DesignFindings(NamedTuple):
    fights: int
    estimates: Mapping[FightMeasure, Estimate | None]
    """None for a measure that none of its fights has."""


@dataclass(frozen=True)
class PlaytestFindings:
    players: tuple[str, ...]
    is_sample: bool
    """Whether bots played every fight."""
    fights: int
    unfinished: int
    by_design: Mapping[str, DesignFindings]
    differences: tuple[Difference, ...]
    """Between the two designs that most players share. Empty if no player finished two."""
    skill: Estimate | None

    def stored(self) -> tuple[Finding, ...]:
        return tuple(Finding(each.name, each.direction.value) for each in self.differences)


def findings_of(submissions: Submissions, study: Study) -> PlaytestFindings:
    by_design = {}
    for label in submissions.designs:
        fights, correlation = submissions.on(label), study.seed_correlation[label]
        estimates = {each: of_design(each, fights, correlation) for each in MEASURES}
        by_design[label] = DesignFindings(len(fights), estimates)
    differences = []
    if labels := rivals(submissions):
        first, second = map(submissions.on, labels)
        correlation = max(study.seed_correlation[label] for label in labels)
        differences = differences_between(first, second, correlation)
    players = tuple(submissions.by_player())
    return PlaytestFindings(
        players=players,
        is_sample=all(player.startswith(SAMPLE_PLAYER) for player in players),
        fights=len(submissions.fights),
        unfinished=sum(not (fight.outcome or fight.is_puzzle) for fight in submissions.fights),
        by_design=by_design,
        differences=tuple(differences),
        skill=study.skill,
    )

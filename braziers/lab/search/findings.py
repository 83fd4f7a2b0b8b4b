"""What a search shows: whether its targets are met, and if not, why."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from braziers.lab.answer import Finding
from braziers.lab.measures.calibration import calibration_caveats
from braziers.lab.search.obstacle import Obstacle
from braziers.lab.search.searching import Search
from braziers.lab.search.targets import Target
from braziers.render.cells import as_typed
from braziers.sim.caveats import UNDERTRAINED, Caveat
from braziers.sim.run import caveats_of
from braziers.stats.estimate import Estimate


class Verdict(StrEnum):
    MET = "met"
    """Some design was played in full, and each of its intervals lies inside its target."""
    NOT_MET = "not met"
    SEARCHING = "searching"
    """The search has not ended, and has found nothing yet."""


class Shortfall(StrEnum):
    LOW = "low"
    HIGH = "high"
    UNSURE = "unsure"
    """The value is on target, but its interval reaches outside."""


@dataclass(frozen=True)
class SearchFindings:
    verdict: Verdict
    targets: tuple[Target, ...]
    screened: int
    """How many designs were tried."""
    shortfalls: Mapping[Target, Shortfall]
    """For each target that the closest design does not meet."""
    obstacle: Obstacle
    """It names no target unless the verdict is "not met"."""
    is_undertrained: bool
    """The learner had more to learn, so its figures may be far from those of good play."""

    def stored(self) -> tuple[Finding, ...]:
        if self.verdict is Verdict.SEARCHING:
            return ()
        return (Finding("The targets", self.verdict.value),)


def findings_of(search: Search) -> SearchFindings:
    if search.offers:
        verdict = Verdict.MET
    elif search.obstacle is None:
        verdict = Verdict.SEARCHING
    else:
        verdict = Verdict.NOT_MET
    shortfalls = {
        target: shortfall(target, estimate)
        for target, estimate in zip(search.targets, search.closest.estimates, strict=True)
        if not target.is_met(estimate)
    }
    obstacle = search.obstacle or Obstacle()
    is_undertrained = any(each in UNDERTRAINED for each in caveats_of_search(search))
    return SearchFindings(
        verdict,
        tuple(search.targets),
        len(search.screen.seen),
        shortfalls,
        obstacle,
        is_undertrained,
    )


def finding_on_design(at: Iterable[tuple[str, object]], is_met: bool) -> Finding:
    """`at` has the settings that the design changes, with their values."""
    subject = ", ".join(f"{setting} = {as_typed(value)}" for setting, value in at)
    verdict = "on target" if is_met else "not shown to be on target"
    return Finding(subject or "The design as it stands", verdict)


def shortfall(target: Target, estimate: Estimate) -> Shortfall:
    if estimate.value < target.low:
        return Shortfall.LOW
    return Shortfall.HIGH if estimate.value > target.high else Shortfall.UNSURE


def caveats_of_search(search: Search) -> tuple[Caveat, ...]:
    """Those of the closest design, which has no runs if it was only screened.

    The other offers count too, and so does the design as it stands, whose training did the
    screening: a budget that is too small for one of them is in doubt for all.
    """
    runs = search.closest.runs
    others = (run for check in (search.home, *search.offers) for run in check.runs)
    found = caveats_of(*runs)
    if not any(each in UNDERTRAINED for each in found):
        found += tuple(each for each in caveats_of(*others) if each in UNDERTRAINED)
    pairs = zip(search.targets, runs, strict=False)
    felt = [run for target, run in pairs if target.measure.is_feel]
    return calibration_caveats(*felt) + found

"""What the answers of `tune` and `balance` have in common."""

from collections.abc import Mapping, Sequence
from typing import Any

from braziers.design import Design
from braziers.lab.answer import Finding, StoredEstimate
from braziers.lab.result import Question, Result
from braziers.lab.search.findings import Verdict, caveats_of_search, finding_on_design, findings_of
from braziers.lab.search.searching import Search, growing_fights
from braziers.lab.search.targets import Target
from braziers.lab.trials import with_values
from braziers.render.cells import as_typed
from braziers.sim.options import RunOptions
from braziers.sim.run import simulate
from braziers.stats.estimate import Estimate


class SearchResult(Result):
    """`found` is true if a design that was played in full has every interval inside its target.

    Then `design` is the best such design. Otherwise it is None.
    """

    def __init__(self, question: Question, search: Search) -> None:
        self.question, self._space = question, search.space
        self._targets = {target.name: target for target in search.targets}
        self._findings = findings_of(search)
        self.findings, self.caveats = self._findings.stored(), caveats_of_search(search)
        self.found = self._findings.verdict is Verdict.MET
        self.design: Design | None = search.closest.design if self.found else None

    def _evidence(
        self, recorded: Sequence[StoredEstimate], options: RunOptions
    ) -> dict[str, Estimate]:
        """Under another seed the search may settle elsewhere, so play the recorded designs too."""
        evidence = super()._evidence(recorded, options)
        for each in recorded:
            if each.name in evidence or each.measure not in self._targets:
                continue
            if (design := self._design_of(each)) is not None:
                evidence[each.name] = self._measured(design, self._targets[each.measure], options)
        return evidence

    def _findings_on_recorded(
        self, recorded: Sequence[StoredEstimate], estimates: Mapping[str, Estimate]
    ) -> Sequence[Finding]:
        """If this search found a design, only those that were recorded as on target count."""
        by_design: dict[tuple[tuple[str, Any], ...], list[StoredEstimate]] = {}
        for each in recorded:
            if each.measure in self._targets and each.name in estimates:
                by_design.setdefault(each.at, []).append(each)
        findings = []
        for at, own in by_design.items():
            was_met = all(self._targets[it.measure].is_met(it.estimate) for it in own)
            is_met = all(self._targets[it.measure].is_met(estimates[it.name]) for it in own)
            if was_met or not self.found:
                findings.append(finding_on_design(at, is_met))
        return findings

    def _measured(self, design: Design, target: Target, options: RunOptions) -> Estimate:
        """As in the search, it plays more fights while it is on target but not surely so."""
        asked = self.question
        for fights in growing_fights(asked.fights):
            run = simulate(
                design, bot=target.bot, fights=fights, seed=asked.seed, table=False, **vars(options)
            )
            estimate = target.measure.of(run)
            if target.miss(estimate.value) or target.is_met(estimate):
                break
        return estimate

    def _design_of(self, recorded: StoredEstimate) -> Design | None:
        """None if it has a value that this search could not have tried."""
        allowed = {
            (dimension.variable.name, as_typed(value)): (dimension.variable, value)
            for dimension in self._space.dimensions
            for value in dimension.values
        }
        changes = [(setting, as_typed(value)) for setting, value in recorded.at]
        if not all(change in allowed for change in changes):
            return None
        return with_values(self.question.designs[0], dict(allowed[change] for change in changes))

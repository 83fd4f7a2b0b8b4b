"""What the answers of `tune` and `balance` have in common."""

from collections.abc import Sequence

from braziers.design import Design
from braziers.lab.answer import StoredEstimate
from braziers.lab.result import Question, Result
from braziers.lab.search.findings import Verdict, caveats_of_search, findings_of
from braziers.lab.search.searching import Search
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
        self.question, self._space, self._targets = question, search.space, search.targets
        self._findings = findings_of(search)
        self.findings, self.caveats = self._findings.stored(), caveats_of_search(search)
        self.found = self._findings.verdict is Verdict.MET
        self.design: Design | None = search.closest.design if self.found else None

    def _evidence(
        self, recorded: Sequence[StoredEstimate], options: RunOptions
    ) -> dict[str, Estimate]:
        """Under another seed the search may settle elsewhere, so play the recorded designs too."""
        evidence, asked = super()._evidence(recorded, options), self.question
        targets = {target.name: target for target in self._targets}
        for each in recorded:
            if each.name in evidence or each.measure not in targets:
                continue
            if (design := self._design_of(each)) is not None:
                target = targets[each.measure]
                run = simulate(
                    design,
                    bot=target.bot,
                    fights=asked.fights,
                    seed=asked.seed,
                    table=False,
                    **vars(options),
                )
                evidence[each.name] = target.measure.of(run)
        return evidence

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

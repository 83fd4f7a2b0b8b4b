"""What `balance` answers: the designs on offer, or what stands in the way."""

from typing import Any, NamedTuple

import numpy as np
import polars as pl

from braziers.core.words import counted
from braziers.design import Design
from braziers.lab.measures.feel_words import with_doubt
from braziers.lab.result import Headline, Question, table_data
from braziers.lab.search.levers import Point
from braziers.lab.search.result import SearchResult
from braziers.lab.search.searching import Check, Search
from braziers.lab.search.targets import Target
from braziers.lab.search.words import on_the_miss
from braziers.lab.trials import as_cell, as_cells, values_in_words
from braziers.render.cells import as_typed
from braziers.sim.caveats import caveats_in_words
from braziers.sim.run import caveats_of
from braziers.stats.estimate import Estimate
from braziers.stats.wording import listed, with_interval

STANDING, CLOSEST, MISSED = "as it stands", "closest", "missed"


class Offer(NamedTuple):
    design: Design
    changes: dict[str, Any]
    """The new value of each setting that differs, by name."""
    estimates: dict[str, Estimate]
    """By the name of each target, what `simulate` gives under the question's seed."""
    words: str
    """The changes, as in "enemy_hp from 70 to 98"."""
    fights: int
    """Those behind the estimates. It is 0 for a rough guess."""


def screen_table(search: Search) -> pl.DataFrame:
    points, levers = list(search.screen.seen), search.levers
    guesses = search.screen.values(points) if points else ()
    rows = [
        (values_in_words(levers.changes(point)), levers.size(np.array([point]))[0], *values)
        for point, values in zip(points, guesses, strict=True)
    ]
    numbers = dict.fromkeys(["size", *(target.name for target in search.targets)], pl.Float64)
    return pl.DataFrame(rows, {"changes": pl.String, **numbers}, orient="row")


class Balancing(SearchResult):
    """The smallest changes that surely meet every target.

    If `found`, then `offers` has up to three, the best first, and `design` is the first one's.
    Otherwise `design` is None, and `conflict` names the targets at fault. `closest` is the best
    design that was checked, found or not. `screen` has a rough guess at each one screened.
    """

    def __init__(self, question: Question, search: Search) -> None:
        super().__init__(question, search)
        targets, best, obstacle = search.targets, search.closest, search.obstacle
        self.screen, self._obstacle = screen_table(search), obstacle
        self.offers, self.closest = tuple(map(self._offer, search.offers)), self._offer(best)
        self.conflict = tuple(targets[at].name for at in obstacle.targets) if obstacle else ()
        self.title = f"{question.designs[0].name}: balancing {listed([t.name for t in targets])}"
        shown = {f"offer {at}": check for at, check in enumerate(search.offers, 1)}
        shown = {STANDING: search.home} | (shown or {CLOSEST: best})
        if best.point == self._levers.home:
            shown = {STANDING: search.home}
        self.headlines = tuple(
            Headline(
                self._name_at(target, check.point),
                target.measure.unit,
                estimate,
                target.name,
                as_cells(self._levers.changes(check.point)),
            )
            for check in shown.values()
            for target, estimate in zip(targets, check.estimates, strict=True)
        )
        missed = [
            (MISSED, check)
            for check in search.checks.values()
            if check not in shown.values() and not check.meets(targets)
        ]
        rows = [
            (label, self._offer(check).words, target.name, *estimate, target.is_met(estimate))
            for label, check in [*shown.items(), *missed]
            for target, estimate in zip(targets, check.estimates, strict=True)
        ]
        columns = ["design", "changes", "target", "value", "low", "high", "met"]
        self.table = pl.DataFrame(rows, columns, orient="row")
        felt = [run for run, it in zip(best.runs, targets, strict=False) if it.measure.is_feel]
        self._caveats = (
            with_doubt(caveats_in_words(caveats_of(*best.runs)), *felt).strip() if best.runs else ""
        )
        self._miss = on_the_miss(best, targets) if obstacle else ""
        self._words = f"{self._finding()} {self._caveats}".rstrip()

    def _offer(self, check: Check) -> Offer:
        changes = self._levers.changes(check.point)
        words = [
            f"{variable.name} from {as_typed(variable.current)} to {as_typed(value)}"
            for variable, value in changes.items()
        ]
        names = [target.name for target in self._targets]
        return Offer(
            check.design,
            {variable.name: value for variable, value in changes.items()},
            dict(zip(names, check.estimates, strict=True)),
            listed(words, most=None),
            check.fights,
        )

    def _scores(self, offer: Offer) -> str:
        return listed(
            [
                f"a {target.noun} of {with_interval(offer.estimates[target.name], unit)}"
                for target in self._targets
                for unit in [target.measure.unit]
            ]
        )

    def _finding(self) -> str:
        best, wanted = self.closest, listed([*map(str, self._targets)])
        scored = self._scored(best)
        if self.found and not best.changes:
            return f"Change nothing: the design already has {wanted}. {scored}"
        if self.found:
            others = "".join(f" Or change {offer.words}." for offer in self.offers[1:])
            return f"For {wanted}, change {best.words}. {scored}{others}"
        closest = f"changes {best.words}" if best.changes else "is the design as it stands"
        if not self._obstacle:
            return f"So far, the closest to {wanted} {closest}. {scored}"
        said = [
            f"No design was found with {wanted}, of {len(self.screen)} tried.",
            self._obstacle.sentence,
            f"The closest that was checked {closest}.",
            scored,
            self._miss,
        ]
        return " ".join(filter(None, said))

    def _scored(self, offer: Offer) -> str:
        if not offer.fights:
            return f"It has {self._scores(offer)}."
        is_played = any(target.name == target.measure.name for target in self._targets)
        played = f"Played by {self.question.bot} over" if is_played else "Over"
        return f"{played} {counted(offer.fights, 'fight')}, it has {self._scores(offer)}."

    @property
    def _brief(self) -> str:
        """What to say beside a list of the offers."""
        if self._obstacle:
            finding = f"Nothing was found. {self._obstacle.sentence or self._miss}"
        elif not self.found:
            finding = "Nothing has been found so far."
        elif self.closest.changes:
            finding = f"Found {counted(len(self.offers), 'way')} to meet the targets."
        else:
            finding = "Change nothing: the design already meets the targets."
        return f"{finding} {self._caveats}".rstrip()

    def _name_at(self, target: Target, point: Point) -> str:
        changes = values_in_words(self._levers.changes(point))
        return f"{target.name} at {changes}" if changes else f"{target.name} {STANDING}"

    def _chart_data(self) -> dict[str, Any]:
        rows = [
            (aim.name, aim.noun, aim.measure.is_share, aim.low, aim.high, aim.name in self.conflict)
            for aim in self._targets
        ]
        columns = ["target", "noun", "is_share", "low", "high", "at_fault"]
        chosen = [(name, as_cell(value)) for name, value in self.closest.changes.items()]
        tables = {
            "targets": {"columns": columns, "rows": rows},
            "chosen": {"columns": ["setting", "value"], "rows": chosen},
        }
        screen = {} if self.found or self.screen.is_empty() else {"screen": table_data(self.screen)}
        return {"panels": {"tables": tables | screen}}

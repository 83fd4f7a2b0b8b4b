"""What `balance` answers: the designs on offer, or what stands in the way."""

from collections.abc import Mapping, Sequence, Set
from typing import Any, NamedTuple

import polars as pl

from braziers.bots.bot import Bot
from braziers.core.words import counted
from braziers.design import Design
from braziers.lab.balance.levers import Levers, Point
from braziers.lab.balance.obstacle import Obstacle
from braziers.lab.balance.targets import Target
from braziers.lab.feel_words import with_doubt
from braziers.lab.result import Headline, Question, Result, table_data
from braziers.lab.sweep import cell
from braziers.lab.trials import values_in_words, with_values
from braziers.render.cells import as_typed
from braziers.sim.run import Run, caveats, simulate
from braziers.stats.estimate import Estimate, Z
from braziers.stats.intervals import z_for
from braziers.stats.wording import listed, with_interval

STANDING, CLOSEST, MISSED = "as it stands", "closest", "missed"


class Check(NamedTuple):
    """A design played on seeds and trainings of its own."""

    point: Point
    design: Design
    runs: Mapping[Bot, Run]

    def estimates(self, targets: Sequence[Target], z: float = Z) -> list[Estimate]:
        return [each.measure.of(self.runs[each.bot], z) for each in targets]

    def miss(self, targets: Sequence[Target]) -> float:
        """In tolerances. It is 0 if every target is met."""
        return sum(
            max(0, target.low - value, value - target.high) / target.tolerance
            for target, (value, _, _) in zip(targets, self.estimates(targets), strict=True)
        )


class Offer(NamedTuple):
    design: Design
    changes: dict[str, Any]
    """The new value of each setting that differs, by name."""
    estimates: dict[str, Estimate]
    """From its confirmation, by the name of each target."""
    words: str
    """The changes, as in "enemy_hp from 70 to 98"."""


class Balancing(Result):
    """The smallest changes that were confirmed to meet every target.

    If `found`, then `offers` has up to three, the smallest first, and `design` is the first one's.
    Otherwise `design` is None, and `conflict` names the targets at fault. `closest` is the best
    design that was checked, found or not. `screen` has a row for each design that was screened.
    """

    def __init__(
        self,
        question: Question,
        levers: Levers,
        targets: Sequence[Target],
        checks: Sequence[Check],
        screen: pl.DataFrame,
        obstacle: Obstacle | None,
    ) -> None:
        """`checks` starts with the design as it stands, and goes on from the smallest change."""
        self.question, self._levers, self._targets = question, levers, targets
        self.screen, self._obstacle = screen, obstacle
        self._z = z_for(max(1, len(checks) - 1))
        best = min(checks, key=lambda check: check.miss(targets))
        met = [check for check in checks if not check.miss(targets)]
        self.offers, self.closest = tuple(map(self._offer, met)), self._offer(best)
        self.found = bool(met)
        self.design: Design | None = best.design if met else None
        self.conflict = tuple(targets[at].name for at in obstacle.targets) if obstacle else ()
        self.title = f"{question.designs[0].name}: balancing {listed([t.name for t in targets])}"
        labels = {check.point: f"offer {at}" for at, check in enumerate(met, 1)} or {
            best.point: CLOSEST
        }
        labels[levers.home] = STANDING
        shown = [checks[0], *(each for each in checks[1:] if each.point in labels)]
        self.headlines = tuple(
            Headline(self._name_at(target, check.point), target.measure.unit, estimate)
            for check in shown
            for target, estimate in zip(targets, check.estimates(targets, self._z), strict=True)
        )
        rows = [
            (label, self._offer(check).words, target.name, *estimate, target.holds(estimate.value))
            for check in [*shown, *(each for each in checks if each.point not in labels)]
            for label in [labels.get(check.point, MISSED)]
            for target, estimate in zip(targets, check.estimates(targets, self._z), strict=True)
        ]
        columns = ["design", "changes", "target", "value", "low", "high", "met"]
        self.table = pl.DataFrame(rows, columns, orient="row")
        felt = [best.runs[target.bot] for target in targets if target.measure.is_feel]
        self._caveats = with_doubt(caveats(*best.runs.values()), *felt).strip()
        self.sentence = f"{self._finding()} {self._caveats}".rstrip()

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
            dict(zip(names, check.estimates(self._targets, self._z), strict=True)),
            listed(words, most=None),
        )

    def _scores(self, offer: Offer) -> str:
        return listed(
            [
                f"a {target.noun} of {with_interval(offer.estimates[target.name], unit)}"
                for target in self._targets
                for unit in [target.measure.unit]
            ]
        )

    def _misses(self, offer: Offer) -> str:
        """Once it is rounded, a narrow miss can read as a hit."""
        return listed(
            [
                f"too {'low' if value < target.low else 'high'} a {target.noun}"
                for target in self._targets
                if not target.holds(value := offer.estimates[target.name].value)
            ]
        )

    def _finding(self) -> str:
        best, wanted = self.closest, listed([*map(str, self._targets)])
        is_played = any(target.name == target.measure.name for target in self._targets)
        played = f"Played by {self.question.bot} over" if is_played else "Over"
        scored = f"{played} {self._fights}, it has {self._scores(best)}."
        if self._obstacle:
            closest = f"changes {best.words}" if best.changes else "is the design as it stands"
            return (
                f"No design was found with {wanted}, of {len(self.screen)} tried. "
                f"{self._obstacle.sentence} The closest that was checked {closest}. {scored} "
                f"That is {self._misses(best)}."
            )
        if not best.changes:
            return f"Change nothing: the design already has {wanted}. {scored}"
        others = "".join(f" Or change {offer.words}." for offer in self.offers[1:])
        return f"For {wanted}, change {best.words}. {scored}{others}"

    @property
    def _fights(self) -> str:
        return counted(self.question.fights, "fresh fight" if self.closest.changes else "fight")

    @property
    def _brief(self) -> str:
        """What to say beside a list of the offers."""
        if self._obstacle:
            finding = f"Nothing was found. {self._obstacle.sentence}"
        elif self.closest.changes:
            ways = counted(len(self.offers), "way")
            finding = f"Found {ways} to meet the targets, confirmed on {self._fights}."
        else:
            finding = "Change nothing: the design already meets the targets."
        return f"{finding} {self._caveats}".rstrip()

    def _name_at(self, target: Target, point: Point) -> str:
        changes = values_in_words(self._levers.changes(point))
        return f"{target.name} at {changes}" if changes else f"{target.name} {STANDING}"

    def _point_in(self, name: str) -> Point:
        """The design that a headline of this name would be about."""
        return tuple(
            next(
                (
                    place
                    for place, value in enumerate(lever.values)
                    if f" {lever.variable.name} = {as_typed(value)}, " in f"{name}, "
                ),
                lever.home,
            )
            for lever in self._levers.each
        )

    def _evidence(self, wanted: Set[str], **options: Any) -> dict[str, Estimate]:
        """Under another seed the search may settle elsewhere, so play the earlier offers too."""
        found, asked = super()._evidence(wanted), self.question
        options |= {"fights": asked.fights, "seed": asked.seed, "table": False}
        for name in sorted(wanted - found.keys()):
            point = self._point_in(name)
            for target in self._targets:
                if name == self._name_at(target, point):
                    design = with_values(asked.designs[0], self._levers.changes(point))
                    found[name] = target.measure.of(simulate(design, bot=target.bot, **options))
        return found

    def _chart_data(self) -> dict[str, Any]:
        rows = [
            (aim.name, aim.noun, aim.measure.is_share, aim.low, aim.high, aim.name in self.conflict)
            for aim in self._targets
        ]
        columns = ["target", "noun", "is_share", "low", "high", "at_fault"]
        chosen = [(name, cell(value)) for name, value in self.closest.changes.items()]
        tables = {
            "targets": {"columns": columns, "rows": rows},
            "chosen": {"columns": ["setting", "value"], "rows": chosen},
        }
        screen = {} if self.found else {"screen": table_data(self.screen)}
        return {"panels": {"tables": tables | screen}}

"""What can be measured of a run, by name: a rate, a mean, a milestone's share, or its feel."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import hypot, inf
from typing import Any, ClassVar
from weakref import WeakKeyDictionary

import polars as pl
from numpy.typing import NDArray

from braziers.bots.bot import TRAINED_BOTS, Bot, is_learning_bot
from braziers.compiler.text_columns import columns_for
from braziers.design import Design
from braziers.errors import BraziersError, advice, quoted
from braziers.lab.measures.arcs import DECISION_ENDS, DESPERATE, LEAD, SETTLED, STAKE, Arcs
from braziers.lab.measures.stakes import fights_to_check, stake_scale
from braziers.rulesets import RULESETS
from braziers.sim.chances import MAX_LOGGED_FIGHTS
from braziers.sim.job import TRAININGS
from braziers.sim.options import RunOptions
from braziers.sim.run import Run, sample_of
from braziers.stats.estimate import Estimate, Unit, Z, mean, rough, share
from braziers.stats.intervals import Gaps, ratio, widened
from braziers.stats.learning import allowing, luck_of_training

RATES = {
    "win_rate": ("won", "Win rate"),
    "loss_rate": ("lost", "Loss rate"),
    "timeout_rate": ("timeout", "Timeout rate"),
}


def paired_gaps(differences: NDArray[Any], runs: Sequence[Run], first: int = 0) -> Gaps:
    """Sum the differences between these runs' fights, which start at fight number `first`."""
    trainings = TRAININGS if any(is_learning_bot(run.bot) for run in runs) else 0
    gaps = Gaps.of(differences, trainings, first)
    return replace(gaps, doubt=inf) if any(run.is_rough for run in runs) else gaps


@dataclass(frozen=True)
class Measure:
    name: str
    meaning: str
    is_share: bool
    is_feel: ClassVar[bool] = False

    def check(self, bot: Bot, fights: int = 1) -> None:
        """Raise if it cannot be measured of so many of this bot's fights."""

    def further_fights(self, bot: Bot, fights: int) -> int:
        """How many fights must be played to measure it, besides the run's own."""
        return 0

    def prepare(self, run: Run, options: RunOptions) -> None:
        """Play the further fights now, with these options. Otherwise `of` does, on one thread."""

    @property
    def unit(self) -> Unit:
        return "share" if self.is_share else "number"

    @property
    def gap_unit(self) -> Unit:
        return "points" if self.is_share else "number"

    @property
    def column(self) -> str:
        """Its name in a table that also has settings, such as `player_hp`, for columns."""
        return self.name if self.is_share else f"mean_{self.name}"

    @property
    def noun(self) -> str:
        if self.name in RATES:
            return self.meaning.lower()
        if self.is_share:
            return f"share of fights with {self.name}"
        return "mean number of turns" if self.name == "turns" else f"mean of {self.name}"

    @property
    def _counted(self) -> str:
        return RATES[self.name][0] if self.name in RATES else self.name

    def of(self, run: Run, z: float = Z) -> Estimate:
        if self.is_share:
            return sample_of(run).share(self._counted, z)
        return widened(run.mean(self.name), z)

    def by_fight(self, run: Run) -> pl.Series:
        if self.name in RATES:
            return run.table["outcome"] == RATES[self.name][0]
        return run.table[self.name].is_not_null() if self.is_share else run.table[self.name]

    def gaps(self, a: Run, b: Run, first: int = 0) -> Gaps:
        """Over the fights that both runs played, which start at number `first`."""
        pairs = min(a.fights, b.fights)
        apart = self.by_fight(b)[:pairs].cast(float) - self.by_fight(a)[:pairs].cast(float)
        return paired_gaps(apart.to_numpy(), [a, b], first)

    def difference(self, gaps: Gaps) -> Estimate:
        return gaps.of_shares() if self.is_share else gaps.of_means()


_feel_by_run: WeakKeyDictionary[Run, pl.DataFrame] = WeakKeyDictionary()


def feel_by_fight(run: Run, *, decisions: bool) -> pl.DataFrame:
    """The decisions take further fights, so they are counted only once they are asked for."""
    if run not in _feel_by_run:
        _feel_by_run[run] = Arcs(run).per_fight()
    if decisions and "decision_turns" not in _feel_by_run[run]:
        _feel_by_run[run] = _feel_by_run[run].hstack(Arcs(run).decisions())
    return _feel_by_run[run]


def luck_in(estimate: Estimate, by_fight: pl.Series) -> float:
    """The margin for the luck of training. The trainings take turns at the fights."""
    values = by_fight.to_numpy()
    means = [float(values[each::TRAININGS].mean()) for each in range(min(TRAININGS, len(values)))]
    return luck_of_training(estimate, means)


def share_of_fights(run: Run, held: pl.Series, z: float = Z) -> Estimate:
    """The share of a run's fights in which a condition held. It is rough if the run is.

    `held` has a Boolean for each fight, in order from the first, and a null counts as false.
    The interval allows for the luck of training if the bot is trained.
    """
    held = held.fill_null(False)
    counts = int(held.sum()), len(held)
    of_the_dice = share(*counts)
    if run.is_rough:
        return rough(of_the_dice.value)
    luck = luck_in(of_the_dice, held) if is_learning_bot(run.bot) else 0.0
    return allowing(share(*counts, z), luck * z / Z, 0, 1)


def check_feel(bot: Bot, fights: int = 1) -> None:
    """Raise if feel cannot be measured over so many of this bot's fights."""
    if not is_learning_bot(bot):
        raise BraziersError(
            f"A fight's feel is read from the bot's win chance, and {quoted(bot.name)} has "
            f"none. Use one of these bots: {', '.join(TRAINED_BOTS)}."
        )
    if fights > MAX_LOGGED_FIGHTS:
        raise BraziersError(
            f"fights: feel is measured over {MAX_LOGGED_FIGHTS:,} at most, and this is {fights:,}."
        )


@dataclass(frozen=True)
class Feeling(Measure):
    """A measure that is read from the win chance through each fight."""

    fight_column: str
    """Its column of `feel_by_fight`."""
    definition: str
    is_of_turns: bool = False
    """It is a share of turns, and not of fights."""
    is_count: bool = False
    """It counts something in each fight."""
    is_feel: ClassVar[bool] = True

    @property
    def noun(self) -> str:
        return f"mean number of {self.meaning.lower()}" if self.is_count else self.meaning.lower()

    def check(self, bot: Bot, fights: int = 1) -> None:
        check_feel(bot, fights)

    def further_fights(self, bot: Bot, fights: int) -> int:
        return fights_to_check(bot, fights) if self.is_of_turns else 0

    def prepare(self, run: Run, options: RunOptions) -> None:
        if self.is_of_turns:
            stake_scale(run, options)

    def _parts_and_wholes(self, run: Run) -> tuple[pl.Series, pl.Series]:
        fights = feel_by_fight(run, decisions=self.is_of_turns)
        return fights[self.fight_column], fights["turns"].clip(1)

    def _luck_of_scale(self, run: Run) -> float:
        """The margin for not knowing just how far the rated stakes are from the real ones."""
        if not self.is_of_turns:
            return 0.0
        parts, wholes = self._parts_and_wholes(run)
        ends = feel_by_fight(run, decisions=True).select(DECISION_ENDS).sum().row(0)
        return float(max(abs(end - parts.sum()) for end in ends) / wholes.sum())

    def by_fight(self, run: Run) -> pl.Series:
        """For a share of turns, values whose mean is that share and varies as it does."""
        self.check(run.bot)
        parts, wholes = self._parts_and_wholes(run)
        if not self.is_of_turns:
            return parts
        value = int(parts.sum()) / int(wholes.sum())
        return value + (parts - value * wholes) * len(wholes) / int(wholes.sum())

    def of(self, run: Run, z: float = Z) -> Estimate:
        """Over the run's first `MAX_LOGGED_FIGHTS` fights."""
        values = self.by_fight(run)
        if self.is_share and not self.is_of_turns:
            return share_of_fights(run, values, z)
        if run.is_rough:
            return rough(float(values.to_numpy().mean()))
        if self.is_of_turns:
            alone = ratio(*self._parts_and_wholes(run))
        else:
            alone = mean(int(values.sum()), int(values.cast(int).pow(2).sum()), len(values))
        luck = hypot(luck_in(alone, values), self._luck_of_scale(run))
        value, low, high = widened(allowing(alone, luck), z)
        return Estimate(value, max(0.0, low), min(1.0 if self.is_share else inf, high))

    def gaps(self, a: Run, b: Run, first: int = 0) -> Gaps:
        gaps = super().gaps(a, b, first)
        scales = map(self._luck_of_scale, (a, b)) if gaps.squares else ()
        return replace(gaps, doubt=hypot(gaps.doubt, *scales))

    def difference(self, gaps: Gaps) -> Estimate:
        return gaps.of_means() if self.is_of_turns else super().difference(gaps)


FEELINGS = (
    Feeling(
        "lead_changes",
        "Lead changes",
        is_share=False,
        is_count=True,
        fight_column="lead_changes",
        definition=f"How often in a fight the win chance goes from {LEAD:.0%} or more to "
        f"{1 - LEAD:.0%} or less, or the other way, counting the result.",
    ),
    Feeling(
        "comeback_rate",
        "Comeback rate",
        is_share=True,
        fight_column="comeback",
        definition=f"The share of fights that are won after a win chance of "
        f"{DESPERATE:.0%} or less.",
    ),
    Feeling(
        "settled_turn",
        "Settled turn",
        is_share=False,
        fight_column="settled_turn",
        definition="The last turn that begins with the fight's result less than "
        f"{SETTLED:.0%} likely, or 0 if none does.",
    ),
    Feeling(
        "dead_turns",
        "Dead turns",
        is_share=False,
        is_count=True,
        fight_column="dead_turns",
        definition="The turns that are played after the settled turn.",
    ),
    Feeling(
        "decision_rate",
        "Decision rate",
        is_share=True,
        fight_column="decision_turns",
        definition="The share of turns with a decision that matters: one where a move picked at "
        f"random would cost {100 * STAKE:.0f} points of win chance or more.",
        is_of_turns=True,
    ),
)

WIN_RATE = Measure("win_rate", "Win rate", True)
TURNS = Measure("turns", "Turns", False)


def measures_of(design: Design) -> dict[str, Measure]:
    columns = columns_for(design)
    rates = {name: Measure(name, meaning, True) for name, (_, meaning) in RATES.items()}
    counted = {
        name: Measure(name, meaning, name in columns.milestones)
        for name, meaning in columns.meanings.items()
        if name != "outcome"
    }
    return rates | counted | {each.name: each for each in (TURNS, *FEELINGS)}


@cache
def names_of_shares() -> frozenset[str]:
    """The measures that run from 0 to 1, in any ruleset."""
    measures = (each for ruleset in RULESETS for each in measures_of(Design(ruleset)).values())
    return frozenset(each.name for each in measures if each.is_share)


def shared_measures(a: Design, b: Design) -> dict[str, Measure]:
    """The measures that mean the same in both designs, without those of feel.

    Income means something else in each ruleset.
    """
    theirs = measures_of(b)
    return {
        name: measure
        for name, measure in measures_of(a).items()
        if theirs.get(name) == measure and (a.ruleset == b.ruleset or name != "income")
        if not measure.is_feel
    }


def measure_named(name: object, known: dict[str, Measure]) -> Measure:
    if not isinstance(name, str) or name not in known:
        raise BraziersError(f"{quoted(name)} is not a measure here. {advice(name, known)}")
    return known[name]

"""`compare`: two designs, or two bots, on the same dice."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property
from itertools import product
from typing import Any, Unpack

import polars as pl

from braziers.bots.bot import Bot, BotLike, as_bot, bot_to_data
from braziers.checks import bounded
from braziers.core.words import counted
from braziers.design import Design, load
from braziers.errors import BraziersError
from braziers.files import PathLike
from braziers.lab.answer import StoredEstimate
from braziers.lab.measures.feel_words import on_differences, with_doubt
from braziers.lab.measures.measure import FEELINGS, measure_named, shared_measures
from braziers.lab.questions.compare.pairing import Pairing, gaps_between
from braziers.lab.questions.compare.panel import (
    MOST_FIGHTS,
    as_evidence,
    is_agreed,
    panel_beside,
    with_panel,
)
from braziers.lab.result import Headline, Question, Result
from braziers.lab.trials import Trial, Trials
from braziers.limits import MAX_TABLE_FIGHTS
from braziers.play.game import Game
from braziers.render.palette import SIDES
from braziers.schema.turn_table import Series
from braziers.sim.chances import MAX_LOGGED_FIGHTS
from braziers.sim.job import Job
from braziers.sim.options import OptionKeywords, RunOptions, options_for
from braziers.sim.run import DEFAULT_FIGHTS, Run, caveats_of, sample_of
from braziers.stats.estimate import Estimate, checked_precision, in_percent, sample_size
from braziers.stats.intervals import Gaps, widened, z_for
from braziers.stats.wording import bound, is_stated, size_of
from braziers.values import Values

NOTABLE_TIMEOUTS = 0.01
ENDINGS = ("outcome", "turns", "player_hp", "enemy_hp")
CHARTED_MEANS = {"turns": ("Turns", "turns"), "player_hp": ("Your HP at the end", "HP")}
CHARTED_BANDS = {"player_hp": "Your HP", "enemy_hp": "The enemy's HP"}


class Comparison(Result):
    """Two runs under one seed, set side by side. Every difference is B minus A."""

    def __init__(
        self, a: Run, b: Run, _gaps: dict[str, Gaps] | None = None, *, feel: bool = False
    ) -> None:
        if (a.seed, a.fights) != (b.seed, b.fights):
            raise BraziersError("Two runs pair only if they have the same seed and fights.")
        self.a, self.b, self._feelings = a, b, FEELINGS if feel else ()
        self._measures = shared_measures(a.design, b.design)
        self._gaps = _gaps or gaps_between(a, b)
        self.difference: Estimate = self.difference_in("win_rate")
        self.gained, self.lost = self._gaps["win_rate"].gained, self._gaps["win_rate"].lost
        """The fights that only B won, and that only A won."""
        self.changes = a.design.diff(b.design)
        arguments: dict[str, Any] = {} if a.bot == b.bot else {"bot_b": bot_to_data(b.bot)}
        arguments |= {"feel": True} if feel else {}
        self.question = Question(
            "compare",
            (a.design, b.design),
            a.bot,
            a.seed,
            a.fights,
            arguments,
            sample_of(a).code | sample_of(b).code,
        )
        self.title = self._title()
        self.headlines = (
            Headline("Win rate, B − A", "points", self.difference),
            Headline("Win rate of A", "share", a.win_rate),
            Headline("Win rate of B", "share", b.win_rate),
            Headline("Turns, B − A", "number", self.difference_in("turns")),
            *(
                Headline(f"{each.meaning}, B − A", each.gap_unit, self.difference_in(each.name))
                for each in self._feelings
            ),
        )
        self.table = self._table()
        self.panel = Values({})
        """By name, the same comparison as casual and the learner play it, if they were asked."""
        self._words = self._sentence()
        self.caveats = caveats_of(a, b)

    def _with_panel(self, panel: Mapping[str, "Comparison"]) -> "Comparison":
        """A copy that has this panel, in which it may be itself."""
        whole = copy(self)
        whole.panel = Values(dict(panel))
        sentence = with_panel(self._sentence(), self.a.bot.name, whole._differences)
        runs = (run for each in (self, *panel.values()) for run in (each.a, each.b))
        whole._words = sentence
        whole.caveats = caveats_of(*runs)
        return whole

    @property
    def _players(self) -> dict[str, "Comparison"]:
        """The panel and its own player, or none."""
        if self.panel and self.a.bot.name not in self.panel:
            return {self.a.bot.name: self, **self.panel}
        return dict(self.panel)

    @property
    def _differences(self) -> dict[str, Estimate]:
        return {name: each.difference for name, each in self._players.items()}

    @property
    def agreed(self) -> bool:
        """False if B surely wins more for one player of the panel, and surely less for another."""
        return is_agreed(self._differences)

    def _table(self) -> pl.DataFrame:
        a, b = self.a, self.b
        rows = [
            (name, each.meaning, each.of(a).value, each.of(b).value, *self.difference_in(name))
            for name, each in (
                self._measures | {each.name: each for each in self._feelings}
            ).items()
        ]
        columns = ["measure", "meaning", "a", "b", "difference", "low", "high"]
        return pl.DataFrame(rows, columns, orient="row")

    def difference_in(self, measure: str) -> Estimate:
        """B minus A, for any measure in `table`, or of feel if both bots have a win chance.

        The intervals of the measures of feel hold all together.
        """
        found = measure_named(measure, self._measures | {each.name: each for each in FEELINGS})
        if not found.is_feel:
            return found.difference(self._gaps[measure])
        return widened(found.difference(found.gaps(self.a, self.b)), z_for(len(FEELINGS)))

    @cached_property
    def flipped(self) -> pl.DataFrame:
        """The fights whose outcome differs, with how each ended under A and under B."""
        sides = {"a": self.a.table, "b": self.b.table}
        ends = [
            table[name].alias(f"{name}_{side}") for name in ENDINGS for side, table in sides.items()
        ]
        both = pl.DataFrame([sides["a"]["fight"], *ends])
        return both.filter(pl.col("outcome_a") != pl.col("outcome_b"))

    def games(self, fight: int) -> tuple[Game, Game]:
        """One fight as it went under A and under B, from the same seed."""
        return self.a.game(fight), self.b.game(fight)

    def _evidence(
        self, recorded: Sequence[StoredEstimate], options: RunOptions
    ) -> dict[str, Estimate]:
        return super()._evidence(recorded, options) | as_evidence(
            self._differences, self.a.bot.name
        )

    def _chart_data(self) -> dict[str, Any]:
        runs = self.a, self.b
        means = [
            {"title": title, "noun": noun}
            | {"estimates": [self.difference_in(name), *(run.mean(name) for run in runs)]}
            for name, (title, noun) in CHARTED_MEANS.items()
        ]
        means += [
            {"title": each.meaning, "noun": "points" * each.is_share}
            | {"estimates": [self.difference_in(each.name), *map(each.of, runs)]}
            for each in self._feelings
        ]
        bands = [
            {
                "title": title,
                "thresholds": [],
                "lines": [
                    sample_of(run).tables.line(Series(name, side, colour))
                    for run, (side, colour) in zip(runs, SIDES.items(), strict=True)
                ],
            }
            for name, title in CHARTED_BANDS.items()
        ]
        panels = {"means": means, "flips": (self.lost, self.gained), "bands": bands}
        panels["players"] = [
            {"name": name, "estimates": [each.difference, each.a.win_rate, each.b.win_rate]}
            for name, each in self._players.items()
        ]
        return {"lengths": [sample_of(run).tables.ends() for run in runs], "panels": panels}

    def _title(self) -> str:
        a, b = self.a, self.b
        if a.design == b.design:
            bots = "against itself" if a.bot == b.bot else f"A played by {a.bot}, B by {b.bot}"
            return f"{a.design.name}: {bots}"
        if a.design.ruleset != b.design.ruleset:
            return f"A is {a.design.name}, and B is {b.design.name}"
        other = "B changes it" if a.design.name == b.design.name else f"B is {b.design.name}"
        return f"A is {a.design.name}, and {other}: {self.changes.summary}"

    def _sentence(self) -> str:
        a, b = self.a, self.b
        players = a.bot if a.bot == b.bot else f"{a.bot} (A) and {b.bot} (B)"
        if is_stated(self.difference):
            gap = size_of(self.difference, "points", "points", "more often", "less often")
            wins = f"B wins {gap}"
        else:
            size = bound(self.difference, "points")
            wins = f"there is no detectable difference in win rate, within {size} points"
        turns = self.difference_in("turns")
        if is_stated(turns):
            length = f"B's fights are {size_of(turns, 'number', 'turns', 'longer', 'shorter')}"
        else:
            size = bound(turns, "number")
            length = f"Fight length shows no detectable difference, within {size} turns"
        return (
            f"Played by {players} over {counted(a.fights, 'paired fight')}, {wins}: "
            f"A wins {in_percent(a.win_rate)} and B {in_percent(b.win_rate)}. {length}."
            f"{self._on_timeouts()}{self._on_feel()}"
        )

    def _on_feel(self) -> str:
        gaps = {each.name: self.difference_in(each.name) for each in self._feelings}
        return f" {with_doubt(on_differences(gaps), self.a, self.b)}" if gaps else ""

    def _on_timeouts(self) -> str:
        a, b = self.a.timeout_rate, self.b.timeout_rate
        if max(a.value, b.value) < NOTABLE_TIMEOUTS:
            return ""
        return f" The turn limit ends {in_percent(a)} of A's fights and {in_percent(b)} of B's."


Sides = tuple[Trial, Trial]


def compared(sides: Sides, trials: Trials, precision: float | None) -> Comparison:
    """With a `precision`, the sides' fights are the most that may be played."""
    first = sides[0]
    jobs = [Job(side.design, side.bot, trials.seed, True) for side in sides]
    pairing = Pairing(jobs, first.table, trials)
    if precision is None:
        pairing.play_to(first.fights)
    else:
        pairing.play_until(precision, first.fights)
    a, b = pairing.runs()
    for measure, run in product(first.measures, (a, b)):
        measure.prepare(run, trials.options)
    return Comparison(a, b, pairing.gaps, feel=bool(first.measures))


def roughly_compared(sides: Sides, trials: Trials) -> Comparison:
    """Both sides play as few fights as the slower bot can afford, so that they pair."""
    fights = min(side.shortened().fights for side in sides)
    a, b = (trials.rough(side._replace(fights=fights, table=True)) for side in sides)
    return Comparison(a, b, feel=bool(sides[0].measures))


def with_players(
    sides: Sides, players: Mapping[str, Bot], trials: Trials, precision: float | None
) -> Comparison:
    """`players` is the panel, which plays no more fights than the sides' own bots did."""
    found: dict[Bot, Comparison] = {}
    others = [bot for bot in players.values() if bot != trials.bot]

    def sides_for(bot: Bot, fights: int) -> Sides:
        fights = min(fights, MOST_FIGHTS)
        a, b = (Trial(side.design, bot, fights, side.table) for side in sides)
        return a, b

    def so_far() -> Comparison:
        return found[trials.bot]._with_panel({name: found[bot] for name, bot in players.items()})

    likely = sides[0].fights
    if precision is not None:
        likely = min(likely, sample_size(1 / 2, precision))
    planned = [side._replace(fights=likely) for side in sides]
    planned += [side for bot in others for side in sides_for(bot, likely)]
    trials.check_room(planned[0], runs=2)
    trials.progress.expect(work := sum(trials.work(planned)), "Comparing")
    if trials.is_long(work):
        found[trials.bot] = roughly_compared(sides, trials)
        found |= {bot: roughly_compared(sides_for(bot, likely), trials) for bot in others}
        trials.draft(so_far)
    found[trials.bot] = own = compared(sides, trials, precision)
    for bot in others:
        found[bot] = compared(sides_for(bot, own.a.fights), trials, None)
    return so_far()


def compare(
    a: Design | PathLike,
    b: Design | PathLike,
    *,
    bot: BotLike | None = None,
    bot_b: BotLike | None = None,
    panel: bool | None = None,
    feel: bool = False,
    fights: int | None = None,
    seed: int | None = None,
    precision: float | None = None,
    table: bool = True,
    **options: Unpack[OptionKeywords],
) -> Comparison:
    """Play both designs on the same dice and shuffles, and measure B against A.

    They may be of different rulesets. `bot_b` gives B another player. The other keywords are those
    of `simulate`: `precision` is that of the difference in win rate, and with `table=False` there
    is no `flipped`. With no bot named, the learner plays and the casual player is asked too:
    `panel` says otherwise. `feel=True` adds the measures of `feel`.
    """
    if fights is None:
        fights = (
            DEFAULT_FIGHTS if precision is None else MAX_LOGGED_FIGHTS if feel else MAX_TABLE_FIGHTS
        )
    most = bounded("fights", fights, MAX_TABLE_FIGHTS, 1)
    aim = None if precision is None else checked_precision(precision)
    trials = Trials(as_bot(bot), most, seed, options_for(compare, options))
    first = Trial(load(a), trials.bot, most, bool(table), FEELINGS if feel else ())
    second = first._replace(design=load(b), bot=trials.bot if bot_b is None else as_bot(bot_b))
    for side in (first, second) if feel else ():
        FEELINGS[0].check(side.bot, most)
    has_panel = bot is None if panel is None else panel
    players = panel_beside(trials.bot) if has_panel and bot_b is None else {}
    return trials.answer(lambda: with_players((first, second), players, trials, aim))

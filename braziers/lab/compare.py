"""`compare`: two designs, or two bots, on the same dice."""

import threading
from collections.abc import Set
from dataclasses import replace
from functools import cached_property
from typing import Any

import polars as pl

from braziers.bots.bot import BotLike, as_bot, bot_to_data, forbidden_bits
from braziers.checks import bounded
from braziers.core.words import counted
from braziers.design import Design, load
from braziers.errors import BraziersError
from braziers.files import PathLike
from braziers.lab.feel_words import on_differences, with_doubt
from braziers.lab.measures import FEELINGS, measure_named, shared_measures
from braziers.lab.pairing import Pairing, gaps_between
from braziers.lab.panel import MOST_FIGHTS, PLAYERS, as_evidence, is_agreed, with_panel
from braziers.lab.result import Headline, Question, Result, with_caveats
from braziers.lab.stakes import fights_to_check, stake_scale
from braziers.lab.trials import Deferred, Trials
from braziers.limits import MAX_TABLE_FIGHTS
from braziers.play.game import Game
from braziers.render.palette import SIDES
from braziers.render.progress import Progress, meanwhile
from braziers.schema.turn_table import Series
from braziers.sim.chances import MOST_NOTED
from braziers.sim.job import Job
from braziers.sim.run import DEFAULT_FIGHTS, Run
from braziers.stats.estimate import Estimate, checked_precision, in_percent
from braziers.stats.intervals import Gaps, is_detected
from braziers.stats.wording import bound, size_of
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
        self._gaps = {
            name: replace(gaps, luck=self._measures[name].luck(a, b))
            for name, gaps in (_gaps or gaps_between(a, b)).items()
        }
        self._panel_options: Deferred | None = None
        """With these, a panel is still to be played."""
        self.difference: Estimate = self.difference_in("win_rate")
        self.gained, self.lost = self._gaps["win_rate"].gained, self._gaps["win_rate"].lost
        """The fights that only B won, and that only A won."""
        self.changes = a.design.diff(b.design)
        arguments: dict[str, Any] = {} if a.bot == b.bot else {"bot_b": bot_to_data(b.bot)}
        arguments |= {"feel": True} if feel else {}
        self.question = Question(
            "compare", (a.design, b.design), a.bot, a.seed, a.fights, arguments, a._code | b._code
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

    @cached_property
    def panel(self) -> Values:
        """By name, the same comparison as greedy, casual and the learner play it.

        It is played when it is first read. It is empty if it was skipped.
        """
        if self._panel_options is None or not self.a._job.has_its_rules:
            return Values({})
        options, fights = self._panel_options.options, min(self.a.fights, MOST_FIGHTS)
        sizes: dict[str, Any] = {"fights": fights, "seed": self.a.seed, "table": self.a._job.table}
        with Progress(options["progress"]):
            played = {
                name: compare(self.a.design, self.b.design, bot=name, **sizes, **options)
                for name in PLAYERS
                if name != self.a.bot.name
            }
        self._panel_options = None
        return Values({name: played.get(name, self) for name in PLAYERS})

    @property
    def _differences(self) -> dict[str, Estimate]:
        return {name: each.difference for name, each in self.panel.items()}

    @property
    def agreed(self) -> bool:
        """False if B surely wins more for one player of the panel, and surely less for another."""
        return is_agreed(self._differences)

    @cached_property
    def sentence(self) -> str:  # type: ignore[override]
        if not self.panel:
            return with_caveats(self._sentence(), self.a, self.b)
        learner = self.panel["learner"]
        sentence = with_panel(self._sentence(), self.a.bot.name, self._differences)
        return with_caveats(sentence, learner.a, learner.b)

    def _repr_mimebundle_(self, **_: object) -> None:
        """IPython asks this first, so the figures in hand can show while the panel plays."""
        if self._panel_options is not None and self.a._job.has_its_rules:
            so_far = Comparison(self.a, self.b, self._gaps)
            so_far.sentence = f"{self._sentence()} Other players are being asked."
            with meanwhile(so_far):
                self.sentence  # noqa: B018

    @cached_property
    def table(self) -> pl.DataFrame:  # type: ignore[override]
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
        """B minus A, for any measure in `table`, or of feel if both bots have a win chance."""
        found = measure_named(measure, self._measures | {each.name: each for each in FEELINGS})
        return found.difference(
            found.gaps(self.a, self.b) if found.is_feel else self._gaps[measure]
        )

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

    def _evidence(self, wanted: Set[str], **options: Any) -> dict[str, Estimate]:
        return super()._evidence(wanted) | as_evidence(self._differences, self.a.bot.name)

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
                    run._tables.line(Series(name, side, colour))
                    for run, (side, colour) in zip(runs, SIDES.items(), strict=True)
                ],
            }
            for name, title in CHARTED_BANDS.items()
        ]
        panels = {"means": means, "flips": (self.lost, self.gained), "bands": bands}
        panels["players"] = [
            {"name": name, "estimates": [each.difference, each.a.win_rate, each.b.win_rate]}
            for name, each in self.panel.items()
        ]
        return {"lengths": [run._tables.ends() for run in runs], "panels": panels}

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
        if is_detected(self.difference):
            gap = size_of(self.difference, "points", "points", "more often", "less often")
            wins = f"B wins {gap}"
        else:
            size = bound(self.difference, "points")
            wins = f"there is no detectable difference in win rate, within {size} points"
        turns = self.difference_in("turns")
        if is_detected(turns):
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


def compare(
    a: Design | PathLike,
    b: Design | PathLike,
    *,
    bot: BotLike | None = None,
    bot_b: BotLike | None = None,
    panel: bool = True,
    feel: bool = False,
    fights: int | None = None,
    seed: int | None = None,
    precision: float | None = None,
    table: bool = True,
    threads: int | None = None,
    client: Any = None,
    progress: bool = True,
    stop: threading.Event | None = None,
) -> Comparison:
    """Play both designs on the same dice and shuffles, and measure B against A.

    They may be of different rulesets. `bot_b` gives B another player. The other keywords are those
    of `simulate`: `precision` is that of the difference in win rate, and with `table=False` there
    is no `flipped`. With no bot named, a panel of other players is asked too, unless `panel=False`.
    `feel=True` adds the measures of `feel`, and then the learner plays alone unless you say.
    """
    bot = "learner" if feel and bot is None else bot
    if fights is None:
        fights = DEFAULT_FIGHTS if precision is None else MOST_NOTED if feel else MAX_TABLE_FIGHTS
    most = bounded("fights", fights, MAX_TABLE_FIGHTS, 1)
    a, b = load(a), load(b)
    trials = Trials(as_bot(bot, a, b), most, seed, threads, client, progress, stop)
    sides = (a, trials.bot), (b, trials.bot if bot_b is None else as_bot(bot_b))
    jobs = [Job(design, player, trials.seed, True) for design, player in sides]
    for job in jobs:
        forbidden_bits(job.bot, job.design)
        if feel:
            FEELINGS[0].check(job.bot, most)
    pairing = Pairing(jobs, bool(table), trials)
    with trials.plan(2 * most + sum(fights_to_check(job.bot, most) for job in jobs if feel)):
        if precision is None:
            pairing.play_to(most)
        else:
            pairing.play_until(checked_precision(precision), most)
        runs = pairing.runs()
        for run in runs if feel else ():
            stake_scale(run, **trials.options)
            trials.count(fights_to_check(run.bot, run.fights))
    comparison = Comparison(*runs, pairing.gaps, feel=bool(feel))
    if panel and bot is None and bot_b is None:
        comparison._panel_options = Deferred(trials.options)
    return comparison

"""`feel`: whether a design's fights swing, stay in doubt, and ask for decisions."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import Any, Unpack

import numpy as np
import polars as pl

from braziers.bots.bot import BotLike, as_bot
from braziers.core.words import counted
from braziers.design import Design, load
from braziers.files import PathLike
from braziers.lab.measures.arcs import DECISION_ENDS, DESPERATE, Arcs
from braziers.lab.measures.feel_words import on_calibration
from braziers.lab.measures.measure import FEELINGS, feel_by_fight, share_of_fights
from braziers.lab.result import Exhibit, Headline, Question, Result, table_data
from braziers.lab.trials import Trial, Trials
from braziers.render.rare_turns import last_common_turn
from braziers.sim.options import OptionKeywords, options_for
from braziers.sim.run import DEFAULT_FIGHTS, Run, caveats_of, sample_of
from braziers.stats.calibration import miscalibration
from braziers.stats.estimate import Estimate, in_percent, rough
from braziers.stats.wording import with_interval

USUALLY = 0.75
"""The sentence names the turn by which this share of the fights are settled."""
QUARTILES = (0.25, 0.5, 0.75)


class Feel(Result):
    """What a bot's fights are like. `table` has each measure with its definition.

    `per_fight` has a row for each fight of `run`. `calibration` sets the win chance against how
    often such turns led to a win, both as the learner rated it and as it was fitted to this run.
    """

    def __init__(self, question: Question, run: Run) -> None:
        self.question, self.run, self._arcs = question, run, Arcs(run)
        self.title = f"{run.design.name}: how its fights feel"
        self.per_fight: pl.DataFrame = feel_by_fight(run, decisions=True).drop(DECISION_ENDS)
        found = {each.name: each.of(run) for each in FEELINGS}
        self.lead_changes: Estimate = found["lead_changes"]
        self.comeback_rate: Estimate = found["comeback_rate"]
        self.settled_turn: Estimate = found["settled_turn"]
        self.dead_turns: Estimate = found["dead_turns"]
        self.decision_rate: Estimate = found["decision_rate"]
        rows = [(each.name, *found[each.name], each.definition) for each in FEELINGS]
        names = ["measure", "value", "low", "high", "definition"]
        self.table = pl.DataFrame(rows, names, orient="row")

        bands = {"rated": self._arcs.rated_bands, "fitted": self._arcs.fitted_bands}
        self.calibration = pl.DataFrame(
            [(name, turns, said, *won) for name in bands for turns, said, won in bands[name]],
            {"chance": str, "turns": int, "forecast": float}
            | dict.fromkeys(("win_rate", "low", "high"), float),
            orient="row",
        )
        gap = miscalibration(bands["fitted"])
        self.miscalibration: Estimate = rough(gap.value) if run.is_rough else gap
        """The mean gap between the win chance and the results."""
        self.headlines = (
            *(Headline(each.meaning, each.unit, found[each.name]) for each in FEELINGS),
            Headline("Win rate", "share", run.win_rate),
            Headline("Miscalibration", "share", self.miscalibration),
        )
        trust = "" if run.is_rough else f" {on_calibration(self._arcs)}"
        self._words = f"{self._sentence()}{trust}"
        self.caveats = caveats_of(run)

    def _sentence(self) -> str:
        run, settled = self.run, self.per_fight["settled_turn"]
        usual = int(np.quantile(settled.to_numpy(), USUALLY, method="inverted_cdf"))
        when = f"by turn {usual}" if usual else "from the deal"
        by_then = share_of_fights(settled <= usual)
        by_then = rough(by_then.value) if run.is_rough else by_then
        return (
            f"Played by {run.bot} over {counted(run.fights, 'fight')}, of which it wins "
            f"{in_percent(run.win_rate)}, the lead changes "
            f"{with_interval(self.lead_changes, 'number', 'times a fight')} and "
            f"{in_percent(self.comeback_rate)} of fights are comebacks. "
            f"A fight is usually settled {when}, as {in_percent(by_then)}"
            f" are. Once it is settled, {with_interval(self.dead_turns, 'number', 'dead turns')} "
            "follow on average."
            f" There is a decision that matters in {in_percent(self.decision_rate)} of turns."
        )

    def _chart_data(self) -> dict[str, Any]:
        arcs, fights = self._arcs, self.per_fight
        turns = range(1, last_common_turn(sample_of(self.run).tables.ends()) + 1)
        won = fights["won"].to_numpy()
        chances = [
            (turn, name, *np.quantile(arcs.at(turn)[which], QUARTILES).round(4).tolist())
            for name, which in (("Won", won), ("Not won", ~won))
            if which.any()
            for turn in range(1, turns.stop + 1)
        ]
        states = [
            (turn, (fights["settled_turn"] >= turn).sum(), (fights["turns"] >= turn).sum(), count)
            for turn in turns
            for count in [int(arcs.matters[arcs.turn == turn].sum())]
        ]
        tables = {
            "chances": {"columns": ["turn", "result", "low", "median", "high"], "rows": chances},
            "turns": {"columns": ["turn", "in_doubt", "played", "decisions"], "rows": states},
            "calibration": table_data(self.calibration),
        }
        return {"panels": {"tables": tables}}

    def _exhibits(self) -> Sequence[Exhibit]:
        return self._found

    @cached_property
    def _found(self) -> tuple[Exhibit, ...]:
        sample_of(self.run).job.check_rules()
        return tuple(self._extremes())

    def _exhibit(self, words: str, at: int, move: str = "first_move") -> Exhibit:
        """`at` is a place among all the turns, and `move` a field of `LoggedTurn`."""
        fight, turn = int(self._arcs.fight[at]), int(self._arcs.turn[at])
        notes = sample_of(self.run).replayed(fight).last_turn_log()
        words = f"{words} (fight {fight}, turn {turn})"
        return Exhibit(words, partial(self.run.game, fight), int(notes[move][turn - 1]))

    def _extremes(self) -> Iterator[Exhibit]:
        arcs, fights = self._arcs, self.per_fight[self._arcs.fight]
        if fights["comeback"].any():
            at = int(np.where(arcs.won, arcs.chance, 1).argmin())
            yield self._exhibit(f"The greatest comeback: won from {arcs.chance[at]:.1%}", at)
        if (fallen := np.where(arcs.won, 0, arcs.chance)).max(initial=0) >= 1 - DESPERATE:
            at = int(fallen.argmax())
            yield self._exhibit(f"The greatest upset: not won from {arcs.chance[at]:.1%}", at)
        if (changes := fights["lead_changes"].to_numpy()).max(initial=0) > 1:
            yield self._exhibit(f"The most changes of lead: {changes.max()}", int(changes.argmax()))
        if (dead := fights["dead_turns"].to_numpy()).any():
            at = int(dead.argmax()) + fights["settled_turn"][int(dead.argmax())]
            yield self._exhibit(f"The most dead turns: {dead.max()}", at)
        if arcs.matters.any():
            at = int(arcs.stakes.argmax())
            stake = f"{100 * arcs.stakes[at]:.0f} points at stake"
            yield self._exhibit(f"The biggest decision: {stake}", at, "key_move")


def feel(
    design: Design | PathLike,
    *,
    bot: BotLike | None = None,
    fights: int = DEFAULT_FIGHTS,
    seed: int | None = None,
    **options: Unpack[OptionKeywords],
) -> Feel:
    """Measure lead changes, comebacks, the settled turn, dead turns and decisions that matter.

    They come from the win chance as each turn begins, so they describe a bot's fights: the
    learner's, unless `bot` is "casual", "expert" or a learner of another skill.
    """
    design = load(design)
    trials = Trials(as_bot(bot), fights, seed, options_for(feel, options))
    FEELINGS[0].check(trials.bot, trials.fights)
    question = trials.question("feel", design)
    plan = {"run": Trial(design, trials.bot, trials.fights, measures=FEELINGS)}
    return trials.answer_from(plan, lambda runs: Feel(question, runs["run"]))

"""All the work that bots do on people's fights, and the figures that come of it."""

from dataclasses import dataclass, field

import polars as pl

from braziers.background import check
from braziers.bots.bot import Bot
from braziers.lab.playtest.costliest import Nominee, costliest, nominees_in
from braziers.lab.playtest.judge import Judge, judges_of
from braziers.lab.playtest.luck import OnDice, Yardsticks, on_own_dice, plays_for, settled_by_dice
from braziers.lab.playtest.neglect import Use, neglected, uses_in
from braziers.lab.playtest.outcomes import shared_dice
from braziers.lab.playtest.reading import Pile, by_player
from braziers.lab.playtest.skill import Evidence, choices_in, evidence_of, group_skill, skill_of
from braziers.lab.trials import Trials
from braziers.render.progress import Progress
from braziers.sim.advice.ratings import Rater
from braziers.stats.estimate import Estimate

SKILL_PLACES = 2
FEWEST_FIGHTS = 100
"""Of a bot on one of many designs."""


@dataclass
class Choices:
    """What the learner's ratings say of everyone's moves."""

    evidence: dict[str, list[Evidence]] = field(default_factory=dict)
    """By player."""
    nominees: list[Nominee] = field(default_factory=list)
    uses: list[Use] = field(default_factory=list)


def choices_of(pile: Pile, judges: dict[str, Judge], bar: Progress) -> Choices:
    """A puzzle's moves are not judged, since its aim need not be to win."""
    choices, done = Choices(), 0
    for label, judge in judges.items():
        fights = [fight for fight in pile.on(label) if fight.moves and not fight.is_puzzle]
        if not fights:
            continue
        rater = Rater(judge.referee, judge.networks())
        for fight in fights:
            check(judge.stop)
            bar.counted(done := done + 1, len(pile.fights), "fights judged")
            ratings = rater.rate(fight.positions)
            choices.evidence.setdefault(fight.player, []).append(evidence_of(ratings, fight.moves))
            choices.nominees += nominees_in(fight, ratings)
            choices.uses += uses_in(fight, ratings, judge.referee)
            fight.positions = []
    return choices


class Study:
    def __init__(self, pile: Pile, trials: Trials, bar: Progress) -> None:
        judges, budget = judges_of(pile, trials), trials.bot.budget
        choices = choices_of(pile, judges, bar)
        self.choices = {name: choices_in(own) for name, own in choices.evidence.items()}
        self.skills = {name: skill_of(own) for name, own in choices.evidence.items()}
        self.skill: Estimate | None = group_skill([*choices.evidence.values()])
        skill = self.skill and round(self.skill.value, SKILL_PLACES)
        self.bot = None if skill is None else Bot("learner", budget=budget, skill=skill)
        self.costliest: pl.DataFrame = costliest(choices.nominees, judges)
        self.neglected: pl.DataFrame = neglected(choices.uses)

        self.dice: dict[int, OnDice] = {}
        self.yardsticks: dict[str, Yardsticks] = {}
        self.settled = dict.fromkeys(judges, 0.0)
        """By design, how alike two fights on one seed are. It is measured only if it matters."""
        casual, plays = Bot("casual", budget=budget), plays_for(pile.fights)
        fights = min(trials.fights, max(FEWEST_FIGHTS, 2 * trials.fights // len(judges)))
        for done, (label, judge) in enumerate(judges.items()):
            bar.counted(done, len(judges), "designs played by bots")
            self.dice |= on_own_dice(pile.on(label), judge, casual, plays)
            self.yardsticks[label] = Yardsticks(
                judge.on_any_dice(casual, fights),
                judge.on_any_dice(trials.bot, fights),
                judge.on_any_dice(self.bot, fights) if self.bot else None,
            )
            if shared_dice([*by_player(pile.on(label)).values()]) > 0:
                self.settled[label] = settled_by_dice(judge, self.bot or casual)

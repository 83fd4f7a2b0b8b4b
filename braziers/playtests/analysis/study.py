"""All the work that bots do on people's fights, and the figures that come of it."""

from collections.abc import Callable
from dataclasses import dataclass, field

import polars as pl

from braziers.advice.ratings import Rater
from braziers.background import check
from braziers.bots.bot import Bot, with_same_training
from braziers.lab.result import Result
from braziers.lab.trials import Trial, Trials
from braziers.playtests.analysis.costliest import Candidate, candidates_in, costliest
from braziers.playtests.analysis.judge import Judge, judges_of
from braziers.playtests.analysis.luck import (
    Baselines,
    OnDice,
    on_own_dice,
    plays_for,
    seed_correlation,
)
from braziers.playtests.analysis.neglect import Use, neglected, uses_in
from braziers.playtests.analysis.outcomes import shared_dice
from braziers.playtests.analysis.reading import Submissions, by_player
from braziers.playtests.analysis.skill import (
    Evidence,
    choices_in,
    evidence_of,
    group_skill,
    skill_of,
)
from braziers.playtests.analysis.telling import telling
from braziers.render.progress import Progress
from braziers.sim.run import Run
from braziers.stats.estimate import Estimate

SKILL_PLACES = 2
JUDGING, FINISHING = 120, 20_000
"""The approximate work to judge one fight, and to finish one design. See `Job.cost`."""


@dataclass
class Choices:
    """What the learner's ratings say of everyone's moves."""

    evidence: dict[str, list[Evidence]] = field(default_factory=dict)
    """By player."""
    candidates: list[Candidate] = field(default_factory=list)
    uses: list[Use] = field(default_factory=list)


class Study:
    """It starts empty, and `carry_out` fills it in."""

    def __init__(self, submissions: Submissions, trials: Trials) -> None:
        self._submissions, self._trials, self._judges = (
            submissions,
            trials,
            judges_of(submissions, trials),
        )
        self._casual = with_same_training(trials.bot, "casual")
        self.choices: dict[str, int] = {}
        self.skills: dict[str, Estimate | None] = {}
        self.skill: Estimate | None = None
        self.bot: Bot | None = None
        self.costliest: pl.DataFrame = costliest([], {})
        self.neglected: pl.DataFrame = neglected([])
        self.dice: dict[int, OnDice] = {}
        self.baselines: dict[str, Baselines] = {}
        self.seed_correlation = dict.fromkeys(self._judges, 1.0)
        """By design, between two fights on one seed. It is taken as 1 until it is measured.

        It matters only where players had the same dice, as in the files that kits sent back.
        """

    def carry_out(self, so_far: Callable[[], Result]) -> None:
        submissions, trials, choices = self._submissions, self._trials, Choices()
        training = trials.work([self._trial(label, trials.bot) for label in self._judges])
        work = sum(training) + JUDGING * len(submissions.fights) + FINISHING * len(self._judges)
        trials.progress.expect(work, "Judging the fights")
        if trials.is_long(work):
            for label in self._judges:
                self._measure(label, trials.rough)
        for label, judge in self._judges.items():
            if trials.is_long(work):
                trials.draft(so_far)
            self._judge(label, judge, choices)
            self._measure(label, trials.run)
        self._conclude(choices)
        trials.progress.expect(FINISHING * len(self._judges), "Playing their dice again")
        for label, judge in self._judges.items():
            if trials.is_long(work):
                trials.draft(so_far)
            self._finish(label, judge)

    def _trial(self, label: str, bot: Bot) -> Trial:
        return Trial(self._submissions.designs[label], bot, self._trials.fights)

    def _measure(self, label: str, play: Callable[[Trial], Run]) -> None:
        casual, learner = (
            play(self._trial(label, bot)) for bot in (self._casual, self._trials.bot)
        )
        self.baselines[label] = Baselines(casual, learner, None)

    def _judge(self, label: str, judge: Judge, choices: Choices) -> None:
        """A puzzle's moves are not judged, since its aim need not be to win."""
        fights = [
            fight for fight in self._submissions.on(label) if fight.moves and not fight.is_puzzle
        ]
        if not fights:
            return
        rater = Rater(judge.referee, judge.networks())
        with Progress(self._trials.options.progress) as bar:
            for done, fight in enumerate(fights):
                check(judge.options.stop)
                bar.counted(done, len(fights), "fights judged", JUDGING)
                ratings = rater.rate(fight.positions)
                evidence = evidence_of(ratings, fight.moves)
                choices.evidence.setdefault(fight.player, []).append(evidence)
                choices.candidates += candidates_in(fight, ratings)
                choices.uses += uses_in(fight, ratings, judge.referee)
                fight.positions = []

    def _conclude(self, choices: Choices) -> None:
        self.choices = {name: choices_in(own) for name, own in choices.evidence.items()}
        skills = {name: skill_of(own) for name, own in choices.evidence.items()}
        self.skills = {name: skill and telling(skill, 1) for name, skill in skills.items()}
        group = group_skill(list(choices.evidence.values()))
        self.skill = group and telling(group, 1)
        if self.skill:
            skill = round(self.skill.value, SKILL_PLACES)
            self.bot = Bot("learner", budget=self._trials.bot.budget, skill=skill)
        self.neglected = neglected(choices.uses)
        self.costliest = costliest(choices.candidates, self._judges)

    def _finish(self, label: str, judge: Judge) -> None:
        fights = self._submissions.on(label)
        self.dice |= on_own_dice(fights, judge, self._casual, plays_for(self._submissions.fights))
        if self.bot:
            group = self._trials.run(self._trial(label, self.bot))
            self.baselines[label] = self.baselines[label]._replace(group=group)
        has_shared_dice = shared_dice(list(by_player(fights).values())) > 0
        bot = self.bot or self._casual
        self.seed_correlation[label] = seed_correlation(judge, bot) if has_shared_dice else 0.0

"""`skill_curve`: how much a design rewards playing it well."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import islice
from typing import Any, Unpack

import polars as pl

from braziers.bots.bot import CASUAL_SKILL, Bot, BotLike, as_bot, checked_skill
from braziers.core.words import counted
from braziers.design import Design, load
from braziers.errors import BraziersError, quoted
from braziers.files import PathLike
from braziers.lab.result import Headline, Question, Result
from braziers.lab.trials import Trial, Trials
from braziers.sim.options import OptionKeywords, options_for
from braziers.sim.run import Run, caveats_of
from braziers.stats.estimate import in_percent
from braziers.stats.wording import listed

SKILLS = tuple(tenths / 10 for tenths in range(11))
MOST_SKILLS = 101
FIGHTS = 4_000


class SkillCurve(Result):
    """The win rate at each skill. `runs` has the run behind each row of `table`."""

    def __init__(self, question: Question, runs: Mapping[float, Run]) -> None:
        self.question, self.runs = question, tuple(runs.values())
        self.title = f"{question.designs[0].name}: win rate by skill"
        self.headlines = tuple(
            Headline(f"Win rate at skill = {skill:g}", "share", run.win_rate)
            for skill, run in runs.items()
        )
        rows = [(skill, *run.win_rate, run.mean("turns").value) for skill, run in runs.items()]
        self.table = pl.DataFrame(
            rows, ["skill", "win_rate", "low", "high", "mean_turns"], orient="row"
        )
        named = [
            f"{in_percent(run.win_rate)} at skill {skill:g}{' (casual)' * is_casual}"
            for skill, run in runs.items()
            for is_casual in [skill == CASUAL_SKILL and min(runs) < skill < max(runs)]
            if is_casual or skill in (min(runs), max(runs))
        ]
        self._words = (
            f"Over {counted(question.fights, 'fight')} at each skill, "
            f"{question.bot} wins {listed(named)}."
        )
        self.caveats = caveats_of(*self.runs)

    def _chart_data(self) -> dict[str, Any]:
        return {"panels": {"current": [CASUAL_SKILL]}}


def skills_in(given: object) -> list[float]:
    is_list = isinstance(given, Iterable) and not isinstance(given, str)
    skills = [*map(checked_skill, islice(given, MOST_SKILLS + 1))] if is_list else []  # type: ignore[call-overload]
    if len(set(skills)) < 2 or len(skills) > MOST_SKILLS:
        raise BraziersError(f"skills: give 2 to {MOST_SKILLS} different ones, not {quoted(given)}.")
    return sorted(set(skills))


def skill_curve(
    design: Design | PathLike,
    *,
    skills: Iterable[float] = SKILLS,
    bot: BotLike | None = None,
    fights: int = FIGHTS,
    seed: int | None = None,
    **options: Unpack[OptionKeywords],
) -> SkillCurve:
    """Play the learner at each skill from 0 to 1, on the same dice and the same trainings.

    `bot` can give the learner a `budget`, or forbid it something.
    """
    design, tried = load(design), skills_in(skills)
    player = as_bot(bot)
    if (player.name, player.skill) != ("learner", 1):
        raise BraziersError(f"bot: a skill curve sets the learner's skill, and this is {player}.")
    trials = Trials(player, fights, seed, options_for(skill_curve, options))
    bots = {
        each: Bot("learner", budget=player.budget, forbid=player.forbid, skill=each)
        for each in tried
    }
    plan = {skill: Trial(design, each, trials.fights) for skill, each in bots.items()}
    question = trials.question("skill_curve", design, skills=tried)
    return trials.answer_from(plan, partial(SkillCurve, question))

"""`sweep` and `skill_curve`: one measure across the values of settings, or of skill."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import islice, product
from math import prod
from typing import Any, Unpack

from braziers.bots.bot import CASUAL_SKILL, Bot, BotLike, as_bot, checked_skill
from braziers.design import Design, load
from braziers.design.variables import Variable, variable_named
from braziers.errors import BraziersError, DesignError, quoted
from braziers.files import PathLike
from braziers.lab.measures.measure import WIN_RATE, measure_named, measures_of
from braziers.lab.questions.sweep.axes import Axis, Point
from braziers.lab.questions.sweep.result import Sweep
from braziers.lab.trials import Trial, Trials, values_for, values_in_words, with_values
from braziers.limits import MAX_SWEEP_POINTS
from braziers.sim.options import KEYWORDS, OptionKeywords, options_for
from braziers.sim.run import DEFAULT_FIGHTS

Settings = dict[Variable, list[Any]]
"""The values to try of each setting."""

SKILLS = tuple(tenths / 10 for tenths in range(11))
MOST_SKILLS = 101
FIGHTS_A_SKILL = 4_000


def axes_for(design: Design, settings: object, keywords: dict[str, Any]) -> Settings:
    try:
        named = [*dict(settings or {}).items(), *keywords.items()]  # type: ignore[call-overload]
    except (TypeError, ValueError):
        named = []
    variables = [variable_named(design, name) for name, _ in named]
    if len(variables) not in (1, 2) or len(set(variables)) < len(variables):
        raise BraziersError(
            "Name one setting to sweep, or two different ones, as in "
            "sweep(design, enemy_hp=range(50, 91, 10))."
        )
    lists = [values for _, values in named]
    axes = dict(zip(variables, map(values_for, variables, lists), strict=True))
    if not 2 <= (count := prod(map(len, axes.values()))) <= MAX_SWEEP_POINTS:
        raise BraziersError(
            f"A sweep tries 2 to {MAX_SWEEP_POINTS} designs, and this has {count:,}."
        )
    return axes


def playable(design: Design, axes: Settings) -> dict[Point, Design]:
    designs, faults = {}, []
    for point in product(*axes.values()):
        values = dict(zip(axes, point, strict=True))
        try:
            designs[point] = with_values(design, values)
        except DesignError as fault:
            faults.append(f"At {values_in_words(values)}, {fault}")
    if len(designs) < 2:
        raise DesignError(faults[0])
    return designs


def sweep(
    design: Design | PathLike,
    settings: Mapping[str, Iterable[Any]] | None = None,
    *,
    measure: str = "win_rate",
    bot: BotLike | None = None,
    fights: int = DEFAULT_FIGHTS,
    seed: int | None = None,
    **keywords: Any,
) -> Sweep:
    """Try each value of one setting, or each pair of values of two, on the same dice.

    Name them as keywords, as in `sweep(design, rupture_recoil=range(9))`, or in `settings`.
    `enemy_hp`, `enemy_growth` and a card's number, such as "Ember Lash.damage", count as settings.
    `measure` is a rate, such as "win_rate", any column of a run's table, or one of `feel`'s.
    """
    design = load(design)
    options = {name: value for name, value in keywords.items() if name in KEYWORDS}
    values = {name: value for name, value in keywords.items() if name not in KEYWORDS}
    tried = axes_for(design, settings, values)
    measured, designs = measure_named(measure, measures_of(design)), playable(design, tried)
    trials = Trials(as_bot(bot), fights, seed, options_for(sweep, options))
    measured.check(trials.bot, trials.fights)
    plan = {
        point: Trial(each, trials.bot, trials.fights, measures=(measured,))
        for point, each in designs.items()
    }
    axes = [Axis(variable.name, tried[variable], variable.current) for variable in tried]
    stored = [(axis.name, axis.values) for axis in axes]
    question = trials.question("sweep", design, settings=stored, measure=measure)
    return trials.answer_from(plan, partial(Sweep, question, axes, measured))


def skills_in(given: object) -> list[float]:
    skills = []
    if isinstance(given, Iterable) and not isinstance(given, str):
        skills = [checked_skill(each) for each in islice(given, MOST_SKILLS + 1)]
    if len(set(skills)) < 2 or len(skills) > MOST_SKILLS:
        raise BraziersError(f"skills: give 2 to {MOST_SKILLS} different ones, not {quoted(given)}.")
    return sorted(set(skills))


def skill_curve(
    design: Design | PathLike,
    *,
    skills: Iterable[float] = SKILLS,
    bot: BotLike | None = None,
    fights: int = FIGHTS_A_SKILL,
    seed: int | None = None,
    **options: Unpack[OptionKeywords],
) -> Sweep:
    """Play the learner at each skill from 0 to 1, on the same dice and the same trainings.

    `bot` can give the learner a `budget`, or forbid it something.
    """
    design, tried = load(design), skills_in(skills)
    player = as_bot(bot)
    if (player.name, player.skill) != ("learner", 1):
        raise BraziersError(f"bot: a skill curve sets the learner's skill, and this is {player}.")
    trials = Trials(player, fights, seed, options_for(skill_curve, options))
    plan: dict[Point, Trial] = {}
    for skill in tried:
        skilled = Bot("learner", budget=player.budget, forbid=player.forbid, skill=skill)
        plan[(skill,)] = Trial(design, skilled, trials.fights)
    axes = [Axis("skill", tried, CASUAL_SKILL, is_skill=True)]
    question = trials.question("skill_curve", design, skills=tried)
    return trials.answer_from(plan, partial(Sweep, question, axes, WIN_RATE))

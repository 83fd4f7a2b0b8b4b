"""`tune`: the value of a setting that gives a target win rate or fight length."""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Unpack

from braziers.bots.bot import Bot, BotLike, as_bot
from braziers.checks import number_between
from braziers.design import Design, load
from braziers.design.variables import Variable, variable_named
from braziers.errors import BraziersError, DesignError, quoted
from braziers.files import PathLike
from braziers.lab.measures.measure import TURNS, WIN_RATE, Measure
from braziers.lab.questions.tune.result import Tuning
from braziers.lab.search.searching import Search
from braziers.lab.search.space import Dimension, SearchSpace
from braziers.lab.search.targets import ROUNDING, Target, tolerance_of
from braziers.lab.trials import Trials, with_values
from braziers.limits import MAX_TURNS
from braziers.sim.options import OptionKeywords, options_for
from braziers.sim.run import DEFAULT_FIGHTS


def aim_of(win_rate: object, turns: object, tolerance: object) -> tuple[Measure, float, float]:
    """The measure, the value wanted and the tolerance."""
    if (win_rate is None) == (turns is None):
        raise BraziersError("Give one target: win_rate, as in 0.6, or turns, as in 8.")
    measure, aim, most = (WIN_RATE, win_rate, 1) if turns is None else (TURNS, turns, MAX_TURNS)
    given = {
        measure.name: aim,
        "tolerance": tolerance_of(measure) if tolerance is None else tolerance,
    }
    numbers = []
    for name, value in given.items():
        try:
            numbers.append(float(number_between(value, 0, most)))
        except ValueError as fault:
            hint = " One point is 0.01." if measure.is_share else ""
            raise BraziersError(f"{name}: {fault}{hint}") from None
    if not numbers[1]:
        raise BraziersError("tolerance: give more than 0, since no run can confirm an exact value.")
    return measure, numbers[0], numbers[1]


def target_around(bot: Bot, measure: Measure, aim: float, tolerance: float) -> Target:
    high = min(1.0, aim + tolerance) if measure.is_share else aim + tolerance
    ends = (round(each, ROUNDING) for each in (max(0.0, aim - tolerance), high))
    return Target(measure.name, bot, measure, *ends)


def candidates(design: Design, variable: Variable, between: object) -> Sequence[Any]:
    """The values in range that make a playable design."""
    values = variable.every_value()
    if not values:
        raise BraziersError(f"{variable.name} is a die, which has no order to search. Use sweep.")
    if between is not None:
        if not (variable.is_number and isinstance(between, list | tuple) and len(between) == 2):
            raise BraziersError(
                f"between: give the lowest and highest value of a number, not {quoted(between)}."
            )
        first, last = sorted(values.index(variable.checked(end)) for end in between)
        values = values[first : last + 1]
    if not variable.is_number:
        return values

    def is_playable(place: int) -> bool:
        with suppress(DesignError):
            return bool(with_values(design, {variable: values[place]}))
        return False

    # Settings only ever bound one another, so the playable values are one stretch.
    home = home_in(values, variable)
    with_values(design, {variable: values[home]})
    first = bisect_left(range(home), True, key=is_playable)
    end = bisect_left(range(len(values)), True, home, key=lambda place: not is_playable(place))
    return values[first:end]


def home_in(values: Sequence[Any], variable: Variable) -> int:
    """The index of the design's own value, or of the value nearest to it."""
    current = variable.current
    nearest = min(max(current, values[0]), values[-1]) if variable.is_number else current
    return values.index(nearest)


def tune(
    design: Design | PathLike,
    setting: str,
    *,
    win_rate: float | None = None,
    turns: float | None = None,
    tolerance: float | None = None,
    between: tuple[float, float] | None = None,
    bot: BotLike | None = None,
    fights: int = DEFAULT_FIGHTS,
    seed: int | None = None,
    **options: Unpack[OptionKeywords],
) -> Tuning:
    """Find the value of a setting that gives a target `win_rate` or mean number of `turns`.

    It searches the setting's whole range, or `between` two values, as `balance` does. `tolerance`
    is how near counts: 0.03 of win rate or 0.25 turns unless you say. The settings are those of
    `sweep`.
    """
    design = load(design)
    measure, aim, tolerance = aim_of(win_rate, turns, tolerance)
    variable = variable_named(design, setting)
    values = candidates(design, variable, between)
    trials = Trials(as_bot(bot), fights, seed, options_for(tune, options))
    arguments = {measure.name: aim, "tolerance": tolerance}
    ends = None if between is None else [values[0], values[-1]]
    question = trials.question("tune", design, setting=variable.name, between=ends, **arguments)
    start = with_values(design, {variable: values[home_in(values, variable)]})
    space = SearchSpace(
        [Dimension(variable_named(start, variable.name), values)], counts_changes=False
    )
    search = Search(start, space, [target_around(trials.bot, measure, aim, tolerance)], trials)
    return search.answer(1, lambda: Tuning(question, variable, search))

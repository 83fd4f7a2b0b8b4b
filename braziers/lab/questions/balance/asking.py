"""`balance`: say what you want, and get the smallest change that gives it."""

from collections.abc import Iterable, Mapping
from typing import Any, Unpack

from braziers.bots.bot import BotLike, as_bot
from braziers.checks import bounded
from braziers.design import Design, load
from braziers.files import PathLike
from braziers.lab.questions.balance.result import Balancing
from braziers.lab.search.searching import Search
from braziers.lab.search.space import space_of
from braziers.lab.search.targets import targets_of
from braziers.lab.trials import Trials
from braziers.sim.options import OptionKeywords, options_for
from braziers.sim.run import DEFAULT_FIGHTS

MOST_OFFERS = 3


def balance(
    design: Design | PathLike,
    *,
    vary: Mapping[str, Iterable[Any]],
    want: Mapping[str, float | tuple[float, float]],
    offers: int = MOST_OFFERS,
    bot: BotLike | None = None,
    fights: int = DEFAULT_FIGHTS,
    seed: int | None = None,
    **options: Unpack[OptionKeywords],
) -> Balancing:
    """Find the fewest and smallest changes to the settings in `vary` that give what you `want`.

    The settings are those of `sweep`. Each has its lowest and highest value, as in (60, 120), or a
    list of values. The search may leave a setting unchanged, even if its value is outside these.

    A target is a range for any measure, or a value, which allows 0.03 either way in a rate and
    0.25 in a mean. It measures the fights of `bot`, which is the learner by default. A target may
    name another player, as in "casual.win_rate".

    The search aims at the middle of each target. It offers up to `offers` designs of different
    kinds, each of which has played at least `fights` and has every interval inside its target.
    """
    design, count = load(design), bounded("offers", offers, MOST_OFFERS, 1)
    trials = Trials(as_bot(bot), fights, seed, options_for(balance, options))
    space, targets = space_of(design, vary), targets_of(design, trials.bot, want)
    question = trials.question(
        "balance",
        design,
        vary=[(dimension.variable.name, dimension.stored) for dimension in space.dimensions],
        want=[(target.name, (target.low, target.high)) for target in targets],
        offers=count,
    )
    search = Search(design, space, targets, trials)
    return search.answer(count, lambda: Balancing(question, search))

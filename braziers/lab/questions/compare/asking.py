"""`compare`: two designs, or two bots, on the same dice."""

from collections.abc import Mapping
from itertools import product
from typing import Unpack

from braziers.bots.bot import Bot, BotLike, as_bot
from braziers.checks import bounded
from braziers.design import Design, load
from braziers.errors import warn
from braziers.files import PathLike
from braziers.lab.measures.measure import FEELINGS, check_feel
from braziers.lab.questions.compare.pairing import Pairing
from braziers.lab.questions.compare.panel import MOST_FIGHTS, panel_beside
from braziers.lab.questions.compare.result import Comparison, with_panel
from braziers.lab.trials import Trial, Trials
from braziers.limits import MAX_TABLE_FIGHTS
from braziers.rulesets import digest_of_rules
from braziers.sim.chances import MAX_LOGGED_FIGHTS
from braziers.sim.job import Job
from braziers.sim.options import OptionKeywords, options_for
from braziers.sim.run import DEFAULT_FIGHTS
from braziers.stats.estimate import checked_precision, sample_size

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
    """Both sides play as many fights as the slower bot can afford, so that they pair."""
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
        return with_panel(found[trials.bot], {name: found[bot] for name, bot in players.items()})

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


def warn_of_two_edits(a: object, b: object) -> None:
    if not (isinstance(a, Design) and isinstance(b, Design) and str(a.ruleset) == str(b.ruleset)):
        return
    if digest_of_rules(a.ruleset) != digest_of_rules(b.ruleset) and load(a) == load(b):
        warn(
            f'A and B were made under rules of "{a.ruleset}" that differ, but both are played '
            "under the latest. To compare two edits, give their classes different names."
        )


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
    `panel=False` leaves it out, and `panel=True` asks both beside a named bot.
    `feel=True` adds the measures of `feel`.
    """
    if fights is None and precision is None:
        fights = DEFAULT_FIGHTS
    elif fights is None:
        fights = MAX_LOGGED_FIGHTS if feel else MAX_TABLE_FIGHTS
    most = bounded("fights", fights, MAX_TABLE_FIGHTS, 1)
    aim = None if precision is None else checked_precision(precision)
    trials = Trials(as_bot(bot), most, seed, options_for(compare, options))
    first = Trial(load(a), trials.bot, most, bool(table), FEELINGS if feel else ())
    second = first._replace(design=load(b), bot=trials.bot if bot_b is None else as_bot(bot_b))
    warn_of_two_edits(a, b)
    if feel:
        check_feel(first.bot, most)
        check_feel(second.bot, most)
    has_panel = bot is None if panel is None else panel
    players = panel_beside(trials.bot) if has_panel and bot_b is None else {}
    return trials.answer(lambda: with_players((first, second), players, trials, aim))

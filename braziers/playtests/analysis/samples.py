"""Fights like those that players send back, played by bots, to show what the analysis does."""

from collections.abc import Sequence

from braziers.bots.bot import Bot
from braziers.compiler.snapshot import digest_of
from braziers.design import Design, load, to_data
from braziers.files import PathLike
from braziers.play.game import timeline_of
from braziers.play.played import Played
from braziers.play.replay import Replay
from braziers.playtests.plan import Plan
from braziers.sim.run import simulate

SAMPLE_PLAYER = "bot, skill "
STARTED = "2000-01-01T00:00:00+00:00"


def bots_fights(
    designs: Sequence[Design | PathLike],
    bot: Bot,
    player: str,
    rounds: int,
    seed: int,
    place: int = 0,
) -> list[Replay]:
    """As in a playtest, a round is a fight on each design, and each fight has its own dice.

    Players of one `seed` share a training. Their dice differ if their `place` does.
    """
    plan, fights = Plan(seed, len(designs)), rounds * len(designs)
    total = (place + 1) * fights
    runs = [simulate(load(each), bot=bot, fights=total, seed=seed) for each in designs]
    replays: list[Replay] = []
    for fight in range(1, fights + 1):
        run = runs[plan.design_of(player, fight)]
        game = run.game(place * fights + fight - 1)
        timeline_of(game).played = Played(
            id=digest_of(player, to_data(run.design), seed, fight),
            player=player,
            started=STARTED,
            round=plan.round_of(fight),
            fight=fight,
            seconds=(None,) * len(game.moves),
        ).model_dump()
        replays.append(Replay.of(game))
    return replays


def sample_fights(
    *designs: Design | PathLike,
    skills: Sequence[float] = (0.2, 0.35, 0.5, 0.65, 0.8),
    rounds: int = 3,
    budget: int | None = None,
    seed: int = 0,
) -> list[Replay]:
    """A bot for each skill. Bots neither hesitate, undo, rate nor comment.

    Nothing is written, so these cannot be left among the files that people send.
    """
    replays = []
    for place, skill in enumerate(skills):
        bot, player = Bot("learner", skill=skill, budget=budget), f"{SAMPLE_PLAYER}{skill:g}"
        replays += bots_fights(designs, bot, player, rounds, seed, place)
    return replays

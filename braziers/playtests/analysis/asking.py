"""`playtest`: win rates, skill, luck, mistakes and comments, from fights that people played."""

from collections.abc import Iterable
from typing import Unpack

from braziers.bots.bot import BotLike, as_bot
from braziers.errors import BraziersError
from braziers.lab.trials import Trials
from braziers.playtests.analysis.reading import Source, read
from braziers.playtests.analysis.result import Playtest
from braziers.playtests.analysis.study import Study
from braziers.render.progress import Progress
from braziers.sim.options import OptionKeywords, options_for

FIGHTS = 2_000


def playtest(
    files: Source | Iterable[Source],
    *,
    bot: BotLike | None = None,
    fights: int = FIGHTS,
    seed: int | None = None,
    **options: Unpack[OptionKeywords],
) -> Playtest:
    """Learn from people's fights: players' files, any replays, or folders or zips of them.

    The designs are called A and B, unless the playtest's key file is among those.
    A fight that is there twice counts once, and a file that cannot be used is named in `skipped`.
    The learner judges the moves, and `bot` can give it a `budget`. `fights` is how many each bot
    plays of a design on fresh dice.
    """
    judge = as_bot(bot)
    if (judge.name, judge.skill, judge.forbid) != ("learner", 1, ()):
        raise BraziersError(f"bot: the learner judges a playtest, and this is {judge}.")
    trials = Trials(judge, fights, seed, options_for(playtest, options))
    with Progress(trials.options.progress) as bar:
        submissions = read(files, bar, trials.options.stop)
    study = Study(submissions, trials)

    def work() -> Playtest:
        study.carry_out(lambda: Playtest(submissions, study, trials))
        return Playtest(submissions, study, trials)

    return trials.answer(work)

"""`feel`: whether a design's fights swing, stay in doubt, and ask for decisions."""

from typing import Unpack

from braziers.bots.bot import BotLike, as_bot
from braziers.design import Design, load
from braziers.files import PathLike
from braziers.lab.measures.measure import FEELINGS, check_feel
from braziers.lab.questions.feel.result import Feel
from braziers.lab.trials import Trial, Trials
from braziers.sim.options import OptionKeywords, options_for
from braziers.sim.run import DEFAULT_FIGHTS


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
    check_feel(trials.bot, trials.fights)
    question = trials.question("feel", design)
    plan = {"run": Trial(design, trials.bot, trials.fights, measures=FEELINGS)}
    return trials.answer_from(plan, lambda runs: Feel(question, runs["run"]))

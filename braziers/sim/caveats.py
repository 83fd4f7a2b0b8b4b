"""What a reader must know before trusting some simulated fights."""

from collections.abc import Iterable
from typing import NamedTuple

from braziers.bots.bot import PASS, Bot, own_moves
from braziers.core.words import counted
from braziers.limits import MAX_ANSWERED
from braziers.sim.sample import Sample


class Caveat(NamedTuple):
    kind: str
    """What code tests for, such as "still learning"."""
    sentence: str


STILL_LEARNING = Caveat(
    "still learning",
    "The learner was still improving when its training ended: give it a larger budget.",
)
TRAININGS_DISAGREE = Caveat(
    "trainings disagree",
    "The learner's trainings won at very different rates, so it has more to learn and the fight "
    "may be far easier than this: give it a larger budget.",
)
UNDERTRAINED = (STILL_LEARNING, TRAININGS_DISAGREE)
FEW_WINS = Caveat(
    "few wins in training",
    "The learner hardly won in training, so it may have missed how to: try greedy too.",
)


def is_plain_greedy(bot: Bot) -> bool:
    return bot.name == "greedy" and bot.function is None and PASS not in bot.forbid


def caveats_about(samples: Iterable[Sample]) -> tuple[Caveat, ...]:
    samples, found = list(samples), []
    if count := max((each.event_limit_met for each in samples), default=0):
        said = f"In {counted(count, 'fight')}, text met the limit of {MAX_ANSWERED} events a turn."
        found.append(Caveat("event limit", said))
    if any(each.still_learning for each in samples):
        found.append(STILL_LEARNING)
    elif any(each.trainings_disagree for each in samples):
        found.append(TRAININGS_DISAGREE)
    if any(each.won_little_in_training for each in samples):
        found.append(FEW_WINS)
    of_greedy = (each.job.design for each in samples if is_plain_greedy(each.job.bot))
    if moves := list(dict.fromkeys(move for design in of_greedy for move in own_moves(design))):
        said = f"Greedy never makes a ruleset's own moves ({', '.join(moves)}): ask the learner."
        found.append(Caveat("own moves unused", said))
    return tuple(found)


def caveats_in_words(caveats: Iterable[Caveat]) -> str:
    return " ".join(each.sentence for each in caveats)

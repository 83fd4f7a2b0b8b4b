"""How a run's seed becomes each fight's."""

from braziers.core.rule import rule
from braziers.core.streams import Stream, random_key


@rule
def fight_keys(seed: int, index: int) -> tuple[int, int]:
    """A fight's own seed and its bot's key. Neither depends on the design or the bot."""
    return random_key(seed, Stream.FIGHT, index), random_key(seed, Stream.BOT, index)

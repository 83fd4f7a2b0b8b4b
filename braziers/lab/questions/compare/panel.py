"""The players that a comparison asks, so that its finding does not hang on one."""

from collections.abc import Mapping

from braziers.bots.bot import Bot, is_learning_bot, with_same_training
from braziers.lab.answer import Answer
from braziers.stats.estimate import Estimate, from_stored

PLAYERS = ("casual", "learner")
MOST_FIGHTS = 20_000
"""For each player of a panel. With more, the luck of training is most of an interval."""


def panel_beside(bot: Bot) -> dict[str, Bot]:
    """The panel's bots by name, with `bot`'s trainings. If `bot` is one of them, it is used."""
    return {
        name: bot if is_learning_bot(bot) and bot.name == name else with_same_training(bot, name)
        for name in PLAYERS
    }


def differences_in(answer: Answer) -> dict[str, Estimate]:
    """Each player's difference in win rate. Empty if the answer has no panel."""
    return {each.name: from_stored(*each.estimates[0]) for each in answer.panels.players}


def as_evidence(differences: Mapping[str, Estimate], asked: str) -> dict[str, Estimate]:
    """The differences, named like headlines. The player `asked` already has a headline."""
    return {f"Win rate for {name}, B − A": it for name, it in differences.items() if name != asked}

"""The players that a comparison asks, so that its finding does not hang on one."""

from collections.abc import Mapping
from typing import Any

from braziers.bots.bot import Bot, is_learning_bot, with_same_training
from braziers.stats.estimate import Estimate, from_stored
from braziers.stats.wording import bound, is_stated, listed, size_of, with_interval

PLAYERS = ("casual", "learner")
MOST_FIGHTS = 20_000
"""Beyond these, the luck of training is most of an interval."""


def panel_beside(bot: Bot) -> dict[str, Bot]:
    """By name. They share the bot's trainings, and it stands for the one of its own name."""
    return {
        name: bot if is_learning_bot(bot) and bot.name == name else with_same_training(bot, name)
        for name in PLAYERS
    }


def is_agreed(differences: Mapping[str, Estimate]) -> bool:
    """False when two intervals lie on opposite sides of zero."""
    found = differences.values()
    return not (any(each.low > 0 for each in found) and any(each.high < 0 for each in found))


def differences_in(data: Mapping[str, Any]) -> dict[str, Estimate]:
    """By player, those of a stored result's panel, if it has one."""
    players = data.get("panels", {}).get("players", ())
    return {each["name"]: from_stored(*each["estimates"][0]) for each in players}


def as_evidence(differences: Mapping[str, Estimate], asked: str) -> dict[str, Estimate]:
    """Named like headlines, which already have that of the player named `asked`."""
    return {f"Win rate for {name}, B − A": it for name, it in differences.items() if name != asked}


def for_player(name: str, difference: Estimate) -> str:
    if is_stated(difference):
        return f"{size_of(difference, 'points', 'points', 'more often', 'less often')} for {name}"
    return f"as often for {name}, to within {bound(difference, 'points')} points"


def with_panel(sentence: str, asked: str, differences: Mapping[str, Estimate]) -> str:
    """`sentence` gives the finding of the player named `asked`."""
    if not is_agreed(differences):
        findings = "; ".join(for_player(*each) for each in differences.items())
        return f"It depends on the player: B wins {findings}. {sentence}"
    others = [
        f"{with_interval(each, 'points', 'points', '+')} for {name}"
        for name, each in differences.items()
        if name != asked
    ]
    return f"{sentence} B's win rate differs by {listed(others)}." if others else sentence

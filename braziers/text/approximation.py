"""A card's text approximated by its four numbers, which are all that the greedy bot can read."""

from collections import Counter
from dataclasses import replace
from math import ceil

from braziers.core.effects import CardFace
from braziers.text import tree

TYPICAL_COUNT = 2
OTHER_EFFECT = 2
"""The damage that stands for an effect that the numbers have no place for."""
UNSURE = 0.5
"""The share that is counted of a sentence that waits on a condition, a trigger or the next turn."""


def typical(amount: tree.Amount) -> float:
    return amount.base + amount.each * TYPICAL_COUNT / amount.every


def as_number(effect: tree.Effect) -> tuple[str, float]:
    match effect:
        case tree.Deal(amount, times):
            return "damage", typical(amount) * times
        case tree.Draw(amount):
            return "draw", typical(amount)
        case tree.Gain(tree.Who.YOU | tree.Who.BEARER, tree.Common.BLOCK, amount):
            return "block", typical(amount)
        case tree.Gain(tree.Who.ENEMY | tree.Who.OPPONENT, tree.Common.WEAK, amount):
            return "weak", typical(amount)
        case tree.Lose(tree.Who.YOU | tree.Who.BEARER) | tree.Pick(tree.Fate.DISCARD):
            return "damage", 0
    return "damage", OTHER_EFFECT


def worth(effects: tuple[tree.Effect, ...]) -> float:
    return sum(amount for _, amount in map(as_number, effects))


def favoured_option(text: tree.Text) -> int:
    """The option with the largest numbers, from 1, or 0 for a card with no choice."""
    options = [each for choice in tree.within(text, tree.Choose) for each in choice.options]
    return options.index(max(options, key=worth)) + 1 if options else 0


def approximate(face: CardFace, text: tree.Text) -> CardFace:
    """A card with no text keeps its numbers. One with a choice has its favoured option's."""
    numbers: Counter[str] = Counter()
    for sentence in text.sentences:
        share = 1 if isinstance(sentence, tree.Plain) and not sentence.conditions else UNSURE
        effects = (*getattr(sentence, "effects", ()), *getattr(sentence, "otherwise", ()))
        if isinstance(sentence, tree.Choose):
            share, effects = 1, sentence.options[favoured_option(text) - 1]
        for name, amount in map(as_number, effects):
            numbers[name] += ceil(share * amount)
        if isinstance(sentence, tree.Adds) and sentence.sign > 0 and not sentence.percent:
            numbers["block" if sentence.is_block else "damage"] += ceil(
                share * typical(sentence.amount)
            )
        elif isinstance(sentence, tree.Modifier | tree.Instead):
            numbers["damage"] += OTHER_EFFECT
    return replace(face, **{name: getattr(face, name) + more for name, more in numbers.items()})

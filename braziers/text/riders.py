"""Sentences that ride on an earlier effect: `instead` replaces it, and `more` adds to it."""

from collections.abc import Callable, Sequence

from braziers.text import tree
from braziers.text.tree import Amount, Common, Home, Numbers, Who, side

Effects = tuple[tree.Effect, ...]


def shorthand(numbers: Numbers) -> tree.Plain:
    """The sentence that the numbers of a card or an intent stand for."""
    effects: list[tree.Deal | tree.Gain | tree.Draw] = [
        tree.Deal(Amount(numbers.damage)),
        tree.Gain(Who.BEARER, Common.BLOCK, Amount(numbers.block)),
        tree.Gain(Who.OPPONENT, Common.WEAK, Amount(numbers.weak)),
        tree.Draw(Amount(numbers.draw)),
    ]
    return tree.Plain((), tuple(each for each in effects if each.amount.base))


def branches(sentence: tree.Sentence) -> tuple[Effects, ...]:
    """The lists of effects of which a sentence runs one."""
    match sentence:
        case tree.Plain() | tree.Triggered() if sentence.otherwise:
            return sentence.effects, sentence.otherwise
        case tree.Plain() | tree.Triggered() | tree.NextTurn() | tree.NewMove():
            return (sentence.effects,)
        case tree.Choose(options):
            return options
    return ()


def kind_of(effect: tree.Effect, home: Home) -> tuple[object, ...]:
    """Effects are of one kind if they have one verb, for one fighter and one thing."""
    who = side(getattr(effect, "who", Who.BEARER), home)
    phrase = effect.phrase.code if isinstance(effect, tree.RulesetPhrase) else None
    return type(effect), who, getattr(effect, "thing", None), getattr(effect, "fate", None), phrase


def last_effects(earlier: Sequence[tree.Sentence], fits: Callable[[tree.Effect], bool]) -> Effects:
    """In the last sentence that has an effect that fits, the last such of each branch."""
    for sentence in reversed(earlier):
        fitting = [[each for each in branch if fits(each)] for branch in branches(sentence)]
        if any(fitting):
            return tuple(effects[-1] for effects in fitting if effects)
    return ()


def ridden(
    rider: tree.Instead | tree.Adds, earlier: Sequence[tree.Sentence], home: Home
) -> Effects:
    """The effects that a sentence rides on, as the very objects that `earlier` holds.

    `earlier` starts with the `shorthand`. With none to ride on, the sentence has no meaning.
    """
    effect: tree.Effect
    if isinstance(rider, tree.Instead):
        effect = rider.effect
    else:
        earlier = [each for each in earlier if isinstance(each, tree.Plain | tree.Choose)]
        block = tree.Gain(Who.BEARER, Common.BLOCK, rider.amount)
        effect = block if rider.is_block else tree.Deal(rider.amount)
    return last_effects(earlier, lambda each: kind_of(each, home) == kind_of(effect, home))

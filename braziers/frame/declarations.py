"""What a ruleset's class declares: its settings, resources, state and moves."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias, overload

from braziers.core.elements import BOTH_DICE, ELEMENT_DIE, NUMBER_DIE
from braziers.core.rule import Function
from braziers.errors import RulesError, advice, quoted
from braziers.limits import MAX_HP, MAX_NUMBER
from braziers.schema.own import Kept

Reason: TypeAlias = str | int | None
"""What a `refuse_` method gives: why a move is refused, or None."""
DICE = {None: 0, "both": BOTH_DICE, "number": 1 << NUMBER_DIE, "element": 1 << ELEMENT_DIE}


class OwnSetting(NamedTuple):
    default: int
    meaning: str
    low: int
    high: int


class OwnMove(NamedTuple):
    phrase: str
    when: str | None
    rolls: int
    word: str
    unordered: bool


def choice(what: str, given: object, choices: tuple[str, ...]) -> None:
    if given is not None and given not in choices:
        raise RulesError(f"{what} cannot be {quoted(given)}. {advice(given, choices)}")


def number(what: str, given: object, may_be_a_name: bool = False) -> None:
    if may_be_a_name and isinstance(given, str):
        return
    if not isinstance(given, int) or abs(given) > MAX_HP:
        raise RulesError(
            f"{what} is {quoted(given)}. The rules hold whole numbers up to {MAX_HP:,}, and True "
            "or False. For a fraction, use a percentage, such as 150."
        )


def words(what: str, given: object, example: str) -> None:
    if not isinstance(given, str):
        raise RulesError(f"A {what} needs its meaning in words, as in {example}.")


def setting(default: int, meaning: str = "", *, low: int = 0, high: int = MAX_NUMBER) -> Any:
    """A whole number, or True or False, that a design can change. Read it as `self.NAME`."""
    if isinstance(default, str):
        raise RulesError('A setting\'s default comes first, as in setting(2, "Heat for a roll").')
    words("setting", meaning, 'setting(2, "Heat for a roll")')
    for what, given in (("default", default), ("low", low), ("high", high)):
        number(f"A setting's {what}", given)
    if not low <= default <= high:
        raise RulesError(f"The default {default} is not between low={low} and high={high}.")
    return OwnSetting(default, meaning, low, high)


def resource(
    meaning: str = "",
    *,
    start: int | str = 0,
    most: int | str | None = None,
    per: str | None = None,
) -> Any:
    """A number from 0 up that is logged and charted, and that card text can count, gain and pay.

    `start` and `most` are numbers, or names of settings. With `per="element"` there are four.
    """
    words("resource", meaning, 'resource("It pays for rerolls.", start=1)')
    choice("A resource's per", per, ("element",))
    number("A resource's start", start, may_be_a_name=True)
    number("A resource's most", most or 0, may_be_a_name=True)
    return Kept("", meaning, True, per, start, most)


def state(meaning: str = "", *, start: int | str = 0, per: str | None = None) -> Any:
    """Any other number to remember, or with `start=False` a flag.

    The board and the rule book show it only if it has a `meaning`.

    `per` is "element", "slot" or "card". A card's goes with it from slot to slot, and is forgotten
    when the card leaves.
    """
    words("piece of state", meaning, 'state("It fires next turn.", start=False, per="card")')
    choice("State's per", per, ("element", "slot", "card"))
    number("State's start", start, may_be_a_name=True)
    return Kept("", meaning, False, per, start, None)


@overload
def move(phrase: Function, /) -> Function: ...


@overload
def move(
    phrase: str = "",
    /,
    *,
    when: str | None = None,
    rolls: str | None = None,
    word: str = "",
    unordered: bool = False,
) -> Callable[[Function], Function]: ...


def move(
    phrase: Any = "",
    /,
    *,
    when: str | None = None,
    rolls: str | None = None,
    word: str = "",
    unordered: bool = False,
) -> Any:
    """Make a method a move. The method `refuse_NAME` says when it is not allowed.

    `phrase` has a {} for each argument. `when` is "before" or "after" the roll. With `rolls`, which
    is "both", "number" or "element", those dice are rolled again after the method has run. `word`
    is how it is typed, if not by the method's name. `unordered` is for two slots, as in a swap.
    """
    if callable(phrase):
        return move()(phrase)
    choice("A move's when", when, ("before", "after"))
    choice("A move's rolls", rolls, ("both", "number", "element"))
    if rolls and when == "before":
        raise RulesError("A move that rolls the dice again comes after the roll. Leave out when=.")

    def declare(method: Function) -> Function:
        typed = " ".join((word or method.__name__).lower().replace("_", " ").split())
        declared = OwnMove(phrase, "after" if rolls else when, DICE[rolls], typed, unordered)
        vars(method)["declared"] = declared
        return method

    return declare

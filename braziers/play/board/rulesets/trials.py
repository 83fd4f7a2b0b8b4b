"""Trying rules on a copy of the fight, and reading what a card did from the events."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple

from braziers.core.cards import conceal
from braziers.core.dice import Roll
from braziers.core.effects import CARD_EFFECTS
from braziers.core.elements import element_title, number_name
from braziers.core.events import Drew, EnemyHurt, GainedBlock, GaveWeak
from braziers.core.fight import Fight
from braziers.core.program import ENEMY, NO_SENTENCE
from braziers.core.text_events import LostHp
from braziers.play.board.data import Data
from braziers.play.forecast import Happening, tried_out
from braziers.play.intent_preview import out_of_turn
from braziers.play.referee import Referee, State

from .view import amounts, in_full, of_kind


class Act(NamedTuple):
    """A card taking effect."""

    rolls: tuple[Roll, ...]
    """The dice still to come that lead to it."""
    happenings: list[Happening]


def between_moves(fight: State) -> State:
    """A concealed copy that is ready for a move, even if it was taken in the middle of one."""
    copy = fight.copy()
    conceal(copy)
    copy.running, copy.queue.size = NO_SENTENCE, 0
    return copy


def trial(referee: Referee, fight: State, change: Callable[[State], None]) -> list[Happening]:
    """What one rule would do now."""

    def at_once(copy: State) -> None:
        out_of_turn(copy)
        change(copy)

    return tried_out(referee, fight, at_once)[1]


def act_in(
    happenings: list[Happening], start: type, slot: int, ends: tuple[type, ...]
) -> list[Happening]:
    """From the first `start` event in this slot, up to the next event that is one of `ends`."""
    for at, first in enumerate(happenings):
        if isinstance(first.event, start) and getattr(first.event, "slot", None) == slot:
            rest = takewhile(lambda each: not isinstance(each.event, ends), happenings[at + 1 :])
            return [first, *rest]
    return []


def damage_in(happenings: Sequence[Happening]) -> int:
    losses = (each.damage for each in of_kind(LostHp, happenings) if each.side == ENEMY)
    return sum(each.damage for each in of_kind(EnemyHurt, happenings)) + sum(losses)


def totals(happenings: Sequence[Happening]) -> dict[str, int]:
    return {
        "damage": damage_in(happenings),
        "block": sum(event.amount for event in of_kind(GainedBlock, happenings)),
        "weak": sum(event.amount for event in of_kind(GaveWeak, happenings)),
        "draw": len(of_kind(Drew, happenings)),
    }


def measured_effects(fight: Fight, card: int, acts: Sequence[Act]) -> list[Data]:
    """A card's effects, as measured in these acts. Effects that are not measured are as listed.

    An effect that varies between the acts has its smallest as `amount` and its largest as `most`.
    """
    listed = fight.content.cards[card]
    found = [totals(act.happenings) for act in acts]
    names = list(found[0]) if found else []
    least = {name: min(each[name] for each in found) for name in names}
    most = {name: max(each[name] for each in found) for name in names}
    shown = {name for name, amount in most.items() if amount or getattr(listed, name)}
    if any(of_kind(EnemyHurt, act.happenings) for act in acts):
        shown.add("damage")
    effects = amounts(CARD_EFFECTS, listed, **{name: least[name] for name in shown})
    for effect in effects:
        if most.get(effect["name"], 0) > effect["amount"]:
            effect["most"] = most[effect["name"]]
    return effects


def differing(usual: list[Data], other: list[Data]) -> list[Data]:
    """The effects of `other` that differ from the usual ones. A missing effect counts as 0."""
    names = {each["name"] for each in other}
    lacking = [
        {"name": each["name"], "label": each["label"], "amount": 0}
        for each in usual
        if each["name"] not in names
    ]
    return [each for each in (*other, *lacking) if each not in usual]


def placing_passages(on_placing: list[Happening]) -> list[tuple[str, list[Data]]]:
    """What placing a card sets off, if anything. The first line only says that it is placed."""
    effects = on_placing[1:]
    return [("When it is placed", in_full(effects))] if effects else []


def passage(heading: str, act: Act) -> tuple[str, list[Data]]:
    """An act's log for a card's explanation, under a heading that names the dice it assumes."""
    dice = (f"{number_name(each.number)} and {element_title(each.element)}" for each in act.rolls)
    example = f", as on {', then '.join(dice)}" if act.rolls else ""
    return heading + example, in_full(act.happenings)

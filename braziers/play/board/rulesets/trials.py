"""Trying rules on a copy of the fight, and reading what a card did from the events."""

from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from braziers.core.cards import blindfold, conceal
from braziers.core.dice import Roll
from braziers.core.effects import CARD_EFFECTS
from braziers.core.elements import element_title, number_name
from braziers.core.events import Drew, EnemyHurt, GainedBlock, GaveWeak
from braziers.core.fight import Fight
from braziers.core.program import ENEMY, NO_SENTENCE, YOU, Moment, Op
from braziers.core.text_events import Chose, LostHp, Modified, Moved
from braziers.core.words import Event
from braziers.play.board.data import Data
from braziers.play.forecast import MAY_DIFFER, Happening, may_differ, tried_out
from braziers.play.intent_preview import out_of_turn
from braziers.play.referee import Referee, State

from .view import amounts, in_full, of_kind, tags


class Act(NamedTuple):
    """A card taking effect."""

    rolls: tuple[Roll, ...]
    """The dice still to come that lead to it."""
    happenings: list[Happening]


def between_moves(fight: State) -> State:
    """A concealed copy that is ready for a move, even if it was taken in the middle of one."""
    copy = fight.copy()
    conceal(copy)
    blindfold(copy)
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


def followed(slot: int, events: Iterable[Event]) -> int:
    """Where text has moved the card that began in this slot."""
    for event in events:
        if isinstance(event, Moved) and event.source == slot:
            slot = event.target
    return slot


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
    """What placing a card costs and sets off, without the lines that only repeat the move."""
    effects = [
        each for each in on_placing if each.line.tone != "move" and type(each.event) is not Chose
    ]
    return [("When it is placed", in_full(effects))] if effects else []


def boost_tags(referee: Referee, happenings: Sequence[Happening]) -> list[Data]:
    """What the text of cards adds to your damage and Block: "+2 from Drum"."""
    boosts = {}
    for event, source, _ in happenings:
        if not isinstance(event, Modified) or source not in referee.names.cards:
            continue
        if event.moment in (Moment.DAMAGE + YOU, Moment.BLOCK + YOU):
            amount = f"{event.change:+}{'%' if event.op == Op.PERCENTAGE else ''}"
            tone = "good" if event.change > 0 else "bad"
            boosts[f"{amount.replace('-', '−')} from {source}"] = tone
    return [{"tag": tag, "tone": tone} for tag, tone in boosts.items()]


def act_tags(referee: Referee, fight: Fight, on_placing: list[Happening], act: Act) -> list[Data]:
    """The tags of a card taking effect. The first line only says that it does."""
    is_unsure = may_differ(fight, on_placing + act.happenings)
    doubt = [{"tag": MAY_DIFFER.tag, "tone": MAY_DIFFER.tone}] if is_unsure else []
    return [*doubt, *boost_tags(referee, act.happenings), *tags(act.happenings[1:])]


def passage(heading: str, act: Act) -> tuple[str, list[Data]]:
    """An act's log for a card's explanation, under a heading that names the dice it assumes."""
    dice = (f"{number_name(each.number)} and {element_title(each.element)}" for each in act.rolls)
    example = f", as on {', then '.join(dice)}" if act.rolls else ""
    return heading + example, in_full(act.happenings)

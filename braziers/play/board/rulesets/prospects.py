"""Whether a card takes effect this turn, and how, by running any ruleset over the dice."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import Any, NamedTuple

from braziers.core.dice import NO_ROLL, Roll
from braziers.core.fight import Fight, Phase
from braziers.core.hooks import before_enemy, end_turn
from braziers.core.moves import Action, Verb
from braziers.core.text_events import Moved
from braziers.core.turns import begin_ending
from braziers.core.words import Event
from braziers.errors import RulesError
from braziers.frame.events import Dealing
from braziers.play.board.data import Data
from braziers.play.forecast import Happening, face_odds
from braziers.play.referee import Referee

from .trials import Act, act_tags, between_moves, measured_effects, passage, placing_passages
from .view import Highlight, tags

Heard = list[tuple[Event, str | None]]
"""Events with their sources. Wording them all would take most of the time."""


class Ending(NamedTuple):
    """The rest of your turn, if you make no other move."""

    rolls: tuple[Roll, ...]
    chance: float
    heard: Heard


def rest_of_turn(referee: Referee, known: Fight, roll: Roll) -> Heard:
    """Up to the enemy's action, with any choice passed over."""
    fight, heard = known.copy(), []
    fight.listener = lambda event: heard.append((event, referee.source(fight)))
    if fight.phase == Phase.PLACE:
        referee.ruleset.play(fight, Action(Verb.ROLL), roll)
    if fight.phase == Phase.ROLLED:
        begin_ending(fight)
        end_turn(fight)
    if fight.phase in (Phase.ROLLED, Phase.CHOOSING):
        fight.phase = Phase.ROLLED
        before_enemy(fight)
    return heard


def endings(referee: Referee, fight: Fight) -> list[Ending]:
    known = between_moves(fight)
    if fight.phase != Phase.PLACE:
        return [Ending((), 1.0, rest_of_turn(referee, known, NO_ROLL))]
    numbers, elements = (
        [(face, float(chance)) for face, chance in face_odds(die).items()]
        for die in (fight.rules.number_die, fight.rules.element_die)
    )
    return [
        Ending((roll,), first * second, rest_of_turn(referee, known, roll))
        for (number, first), (element, second) in product(numbers, elements)
        for roll in [Roll(number, element)]
    ]


def act_of(referee: Referee, heard: Heard, card: int, slot: int) -> Iterator[Happening]:
    """From the card's taking effect, until another card or a rule's own damage has its turn."""
    has_begun = False
    for event, source in heard:
        where: Any = getattr(event, "slot", None)
        if has_begun:
            if isinstance(event, Dealing) or (hasattr(event, "card") and where not in (None, slot)):
                return
        elif isinstance(event, Moved) and event.source == slot:
            slot = event.target
        elif type(event) is referee.ruleset.card_acts:
            has_begun = (getattr(event, "card", None), where) == (card, slot)
        if has_begun and (line := event.words(referee.names)).text:
            yield Happening(event, source, line)


def if_picked(referee: Referee, fight: Fight, card: int, slot: int) -> list[list[Happening]]:
    """How a card that the dice have passed over would take effect, if they showed its slot."""
    if fight.phase != Phase.ROLLED:
        return []
    known, acts = between_moves(fight), []
    for element in face_odds(fight.rules.element_die):
        known.number, known.element = slot, element
        with suppress(RulesError):
            acts.append(list(act_of(referee, rest_of_turn(referee, known, NO_ROLL), card, slot)))
    return list(filter(None, acts))


def highlight_tags(
    highlights: Sequence[Highlight], ways: list[Ending], slot: int
) -> Iterator[Data]:
    """The chance of each thing that the odds mark, in this slot: "◆ PRIMED 16%"."""
    for label, symbol, is_in in highlights:
        chance = sum(
            way.chance
            for way in ways
            if any(is_in(event) and getattr(event, "slot", None) == slot for event, _ in way.heard)
        )
        if chance:
            odds = f" {max(chance, 0.01):.0%}" if ways[0].rolls else ""
            yield {"tag": f"{symbol} {label}{odds}", "tone": "note"}


def prospect(
    referee: Referee,
    fight: Fight,
    card: int,
    slot: int,
    ways: list[Ending],
    on_placing: list[Happening],
) -> Data:
    """`on_placing` led to this position, and `ways` are its endings."""
    placing = [(each.event, each.source) for each in on_placing]
    is_at_once = any(act_of(referee, placing, card, slot))
    acts, chance = [], 0.0
    for way in [Ending((), 1.0, [])] if is_at_once else ways:
        if happenings := list(act_of(referee, placing + way.heard, card, slot)):
            acts.append(Act(way.rolls, happenings))
            chance += way.chance
    measured = [act.happenings for act in acts] or if_picked(referee, fight, card, slot)
    # What a rule does after the card has no source, and is not among the card's numbers.
    of_card = [Act((), [each for each in happenings if each.source]) for happenings in measured]
    tagged = [] if is_at_once else [act_tags(referee, fight, on_placing, act) for act in acts]
    outcomes = placing_passages(on_placing)
    if tagged:
        outcomes.append(
            passage("If it takes effect" if acts[0].rolls else "On these dice", acts[0])
        )
    events = (each.event for each in (*on_placing, *(acts[0].happenings if acts else ())))
    return {
        "chance": round(chance, 9),
        "isAtOnce": is_at_once,
        "pairing": next(
            (it.name for each in events if (it := getattr(each, "pairing", None)) is not None), None
        ),
        "plain": measured_effects(fight, card, of_card),
        "now": tags(on_placing),
        "later": [tag for tag in tagged[0] if all(tag in each for each in tagged)]
        if tagged
        else [],
        "outcomes": outcomes,
    }

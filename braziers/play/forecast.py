"""What a move or a roll will do, found by running the real rules on a copy of the fight.

A forecast tells nothing hidden: it never reads the seeded dice, and it shows draws as counts.
"""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby, product, starmap

from braziers.core.dice import NO_ROLL, Roll
from braziers.core.events import Drew
from braziers.core.fight import Fight, Phase
from braziers.core.moves import Action
from braziers.core.settings import Die
from braziers.core.words import Event, Line, counted
from braziers.play.referee import Referee
from braziers.schema.position import Outcome, outcome_of


@dataclass(frozen=True)
class Forecast:
    dealt: int
    """HP that the enemy loses."""
    taken: int
    """HP that you lose."""
    acts: bool
    """Whether any card resolves or fires."""
    outcome: Outcome | None
    choice: str | None
    """The prompt at which the forecast stops, if it reaches one before the enemy has acted."""
    lines: list[Line]
    events: list[Event]


def forecast(referee: Referee, fight: Fight, action: Action) -> Forecast:
    """What an allowed move that rolls no dice will do."""
    after, events = with_events(referee, fight, action, NO_ROLL)
    lines = []
    for is_draw, run in groupby(events, lambda event: isinstance(event, Drew)):
        if is_draw:
            lines.append(Line(f"You draw {counted(len(list(run)), 'card')}."))
        else:
            lines.extend(event.words(referee.names) for event in run)
    return Forecast(
        dealt=fight.enemy.hp - after.enemy.hp,
        taken=fight.player.hp - after.player.hp,
        acts=any(isinstance(event, referee.ruleset.card_acts) for event in events),
        outcome=outcome_of(after),
        choice=referee.describe(after)["phase"] if after.phase == Phase.CHOOSING else None,
        lines=lines,
        events=[event for event in events if not isinstance(event, Drew)],
    )


@dataclass(frozen=True)
class Chance:
    roll: Roll
    probability: Fraction
    forecast: Forecast
    """What ending the turn on this roll will do."""
    on_roll: list[Line]
    """What the roll itself does, before the turn ends."""


def face_odds(die: Die) -> dict[int, Fraction]:
    """The chance of each distinct face, in order, with blank last."""
    counts = Counter(die.faces)
    faces = sorted(counts, key=lambda face: (face < 0, face))
    return {face: Fraction(counts[face], die.sides) for face in faces}


def odds(referee: Referee, fight: Fight, action: Action) -> list[Chance]:
    """Every distinct result of an allowed roll or reroll, if the turn then ends at once."""
    end = referee.notation.read("end")
    numbers, elements = face_odds(fight.rules.number_die), face_odds(fight.rules.element_die)
    chances = []
    for roll in starmap(Roll, product(numbers, elements)):
        rolled, events = with_events(referee, fight, action, roll)
        probability = numbers[roll.number] * elements[roll.element]
        lines = [event.words(referee.names) for event in events]
        chances.append(Chance(roll, probability, forecast(referee, rolled, end), lines))
    return chances


def with_events(
    referee: Referee, fight: Fight, action: Action, roll: Roll
) -> tuple[Fight, list[Event]]:
    events: list[Event] = []
    return referee.after(fight, action, roll, lambda event, _: events.append(event)), events

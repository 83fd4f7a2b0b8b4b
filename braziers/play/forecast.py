"""What a move or a roll will do, found by running the real rules on a copy of the fight.

A forecast tells nothing hidden. The copy is concealed, draws are shown as counts, and the pick of
an intent is left out. Where text could act on a card that is drawn, that card is UNSEEN.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby, product, starmap
from typing import NamedTuple

from braziers.core.cards import blindfold, conceal
from braziers.core.dice import NO_ROLL, Roll
from braziers.core.elements import ELEMENT_DIE, NUMBER_DIE
from braziers.core.events import Drew
from braziers.core.fight import Fight, Phase, is_over
from braziers.core.moves import Action
from braziers.core.program import ENEMY, YOU, Thing
from braziers.core.rule import has_bit
from braziers.core.settings import Die
from braziers.core.text_events import Changed
from braziers.core.words import Event, LogLine, counted
from braziers.play.referee import Referee, State, watched
from braziers.schema.position import Outcome, outcome_of

MAY_DIFFER = LogLine("The cards that you draw may change this.", tag="depends on the draw")


@dataclass(frozen=True)
class Forecast:
    dealt: int
    """HP that the enemy loses, whatever it heals."""
    taken: int
    """HP that you lose, whatever you heal."""
    healed: int
    enemy_healed: int
    acts: bool
    """Whether any card resolves or fires."""
    outcome: Outcome | None
    choice: str | None
    """The prompt at which the forecast stops, if it reaches one before the enemy has acted."""
    lines: list[LogLine]
    events: list[Event]
    sources: list[str | None]
    """For each event, the card, intent, status, house rule or trait whose effect it is."""


class Happening(NamedTuple):
    event: Event
    source: str | None
    line: LogLine


def forecast(referee: Referee, fight: Fight, action: Action) -> Forecast:
    """What an allowed move that rolls no dice will do."""
    after, happenings = tried(referee, fight, action, NO_ROLL)
    return summed(referee, fight, after, happenings, happenings)


def summed(
    referee: Referee, fight: Fight, after: Fight, told: list[Happening], happenings: list[Happening]
) -> Forecast:
    """The figures come from all the `happenings`, and the lines and events from those `told`."""
    shown = [each for each in told if not isinstance(each.event, Drew)]
    events = [each.event for each in shown]
    healed, enemy_healed = healing(happenings, YOU), healing(happenings, ENEMY)
    return Forecast(
        dealt=fight.enemy.hp + enemy_healed - after.enemy.hp,
        taken=fight.player.hp + healed - after.player.hp,
        healed=healed,
        enemy_healed=enemy_healed,
        acts=any(isinstance(event, referee.ruleset.card_acts) for event in events),
        outcome=outcome_of(after),
        choice=referee.describe(after)["phase"] if after.phase == Phase.CHOOSING else None,
        lines=[*lines_of(told), MAY_DIFFER] if may_differ(fight, happenings) else lines_of(told),
        events=events,
        sources=[each.source for each in shown],
    )


def may_differ(fight: Fight, happenings: list[Happening]) -> bool:
    """Whether they draw a card that text could act on."""
    has_drawn = any(isinstance(each.event, Drew) for each in happenings)
    return has_drawn and fight.content.program.draws_matter


def healing(happenings: list[Happening], side: int) -> int:
    events = (each.event for each in happenings)
    heals = (event for event in events if isinstance(event, Changed) and event.thing == Thing.HP)
    return sum(heal.change for heal in heals if heal.side == side)


def lines_of(happenings: list[Happening]) -> list[LogLine]:
    """Each run of draws is one line, which names no card."""
    lines = []
    for (is_draw, source), run in groupby(happenings, draws_by):
        if is_draw:
            line = LogLine(f"You draw {counted(len(list(run)), 'card')}.")
            lines.append(line.caused_by(source) if source else line)
        else:
            lines.extend(each.line for each in run)
    return lines


def draws_by(happening: Happening) -> tuple[bool, str | None]:
    """Whether it is a draw, and the source that its line names."""
    event, source, line = happening
    return isinstance(event, Drew), source if line.text.startswith(f"{source}: ") else None


@dataclass(frozen=True)
class Chance:
    roll: Roll
    probability: Fraction
    forecast: Forecast
    """What ending the turn on this roll will do. Its figures count what the roll does too."""
    on_roll: list[LogLine]
    """What the roll itself does, before the turn ends."""


def face_odds(die: Die) -> dict[int, Fraction]:
    """The chance of each distinct face, in order, with blank last."""
    counts = Counter(die.faces)
    faces = sorted(counts, key=lambda face: (face < 0, face))
    return {face: Fraction(counts[face], die.sides) for face in faces}


def faces_after(referee: Referee, fight: Fight, action: Action) -> list[dict[int, Fraction]]:
    """The odds of each die after a move that rolls. One that it does not roll keeps its face."""
    dice = {
        NUMBER_DIE: (fight.rules.number_die, fight.number),
        ELEMENT_DIE: (fight.rules.element_die, fight.element),
    }
    return [
        face_odds(die) if has_bit(referee.dice_rolled(action), which) else {shown: Fraction(1)}
        for which, (die, shown) in dice.items()
    ]


def odds(referee: Referee, fight: Fight, action: Action) -> list[Chance]:
    """Every distinct result of an allowed roll or reroll, if the turn then ends at once.

    A pick that the roll leaves you owing is not made.
    """
    end = referee.notation.read("end")
    numbers, elements = faces_after(referee, fight, action)
    chances = []
    for roll in starmap(Roll, product(numbers, elements)):
        rolled, at_once = tried(referee, fight, action, roll)
        probability = numbers[roll.number] * elements[roll.element]
        after, later = (rolled, []) if is_over(rolled) else tried(referee, rolled, end, NO_ROLL)
        ending = summed(referee, fight, after, later, at_once + later)
        chances.append(Chance(roll, probability, ending, lines_of(at_once)))
    return chances


def tried(
    referee: Referee, fight: Fight, action: Action, roll: Roll
) -> tuple[Fight, list[Happening]]:
    """A move made on a concealed copy, and all that the log would say of it."""
    return tried_out(referee, fight, lambda known: referee.ruleset.play(known, action, roll))


def tried_out(
    referee: Referee, fight: State, change: Callable[[State], None]
) -> tuple[State, list[Happening]]:
    """The same as `tried`, for any rule."""
    known, happenings = fight.copy(), []
    conceal(known)
    blindfold(known)

    def hear(event: Event, now: Fight) -> None:
        if (line := referee.line(event, now)).text:
            happenings.append(Happening(event, referee.source(now), line))

    return watched(known, change, hear), happenings

"""How a card in a slot of Wells would fire, found by rolling and ending turns on copies."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product, starmap

from braziers.core.dice import NO_ROLL, Roll
from braziers.core.elements import Element
from braziers.core.fight import NO_CARD, Phase, is_over
from braziers.core.moves import Action
from braziers.core.playing import finish_turn
from braziers.core.program import Moment, Op, Thing
from braziers.core.turns import begin_ending
from braziers.core.words import Event
from braziers.play.forecast import face_odds
from braziers.play.referee import Referee
from braziers.play.reminders import counts_read
from braziers.rulesets.wells.events import Fired, Missed, Primed, PrimeLost
from braziers.rulesets.wells.firing import (
    NO_LOCK,
    end_turn,
    lock_on,
    prime_shortfall,
    well_of,
)
from braziers.rulesets.wells.moves import Verb, price
from braziers.rulesets.wells.settings import PrimeFires
from braziers.rulesets.wells.state import WELLS, Cause, State, Status

from .trials import Act, act_in, between_moves, followed, trial

EVENTS_THAT_END_A_FIRING = (Fired, PrimeLost, Primed, Missed)


@dataclass
class Firings:
    """The two ways a card can fire. Each has an act for every roll that matters, typical first."""

    locked: list[Act] = field(default_factory=list)
    primed: list[Act] = field(default_factory=list)
    lock_chance: Fraction = Fraction(0)
    """On the next roll, whose own pour can raise the Ladder in time."""
    prime_chance: Fraction = Fraction(0)


class Forecaster:
    """Assumes that you make no other move, and that a primed card's well holds enough."""

    def __init__(self, referee: Referee, fight: State, slot: int) -> None:
        self._referee = referee
        self._fight = between_moves(fight)
        self._slot = slot
        self._numbers = face_odds(fight.rules.number_die)
        self._elements = face_odds(fight.rules.element_die)
        self._own_first = sorted(self._elements, key=lambda face: face != well_of(fight, slot))
        read = {count.thing for count in counts_read(fight.content.program, fight.slots[slot].card)}
        self._reads_number = not read.isdisjoint((Thing.PIPS, Thing.DICE_SHOW))
        self._reads_element = any(it == Thing.DICE_SHOW or it >= Thing.RULESET for it in read)

    def firings(self) -> Firings:
        fight, slot = self._fight, self._slot
        if is_over(fight):
            return Firings()
        if fight.phase == Phase.ROLLED and (acts := self._at_end(fight, ())):
            fired = acts[0].happenings[0].event
            is_primed = isinstance(fired, Fired) and fired.cause == Cause.PRIME
            return Firings(primed=acts) if is_primed else Firings(locked=acts)
        if fight.slots[slot].status == Status.PRIMED:
            return Firings(primed=list(self._when_checked(fight, ())))
        if fight.phase == Phase.ROLLED and fight.number == slot:
            return Firings(primed=list(self._after_priming(fight, ())))
        return self._when_picked()

    def _when_picked(self) -> Firings:
        fight, slot = self._fight, self._slot
        found = Firings()
        numbers = [each for each in self._numbers if each == slot or rolls_can_change(fight)]
        # The pour decides whether a card that is primed already will fire ahead of this one.
        has_prime = any(each.status == Status.PRIMED for each in fight.slots)
        element_matters = self._reads_element or has_prime
        for roll in starmap(Roll, product(numbers, self._own_first)):
            rolled, now_in = self._rolled(fight, roll)
            if rolled.number != now_in or rolled.slots[now_in].card != fight.slots[slot].card:
                continue
            there = self._moved_to(rolled, now_in)
            chance = self._numbers[roll.number] * self._elements[roll.element]
            if lock_on(rolled, now_in) != NO_LOCK:
                found.lock_chance += chance
                if element_matters or not found.locked:
                    found.locked += there._at_end(rolled, (roll,))
            else:
                found.prime_chance += chance
                if element_matters or not found.primed:
                    found.primed += there._after_priming(rolled, (roll,))
        return found

    def _after_priming(self, fight: State, rolls: tuple[Roll, ...]) -> Iterable[Act]:
        """From the roll that picks the card without locking it."""
        if is_over(fight):
            return []
        if fight.rules.prime_fires == PrimeFires.TURN_START:
            primed = self._with_enough(fight)
            fire_cards(primed)
            return self._acts(primed, finish_turn, rolls)
        next_turn = self._referee.after(fight, Action(Verb.END), NO_ROLL)
        if is_over(next_turn) or next_turn.slots[self._slot].status != Status.PRIMED:
            return []
        return self._when_checked(next_turn, rolls)

    def _when_checked(self, fight: State, rolls: tuple[Roll, ...]) -> Iterator[Act]:
        """From the turn at whose end its prime is checked."""
        if fight.phase == Phase.ROLLED:
            yield from self._at_end(self._with_enough(fight), rolls)
            return
        # If the card's text does not read a die, one face of it stands for all.
        numbers = list(self._numbers) if self._reads_number else list(self._numbers)[:1]
        elements = self._own_first if self._reads_element else self._own_first[:1]
        for roll in starmap(Roll, product(numbers, elements)):
            rolled, now_in = self._rolled(fight, roll)
            if rolled.slots[now_in].card != NO_CARD:
                there = self._moved_to(rolled, now_in)
                yield from there._at_end(there._with_enough(rolled), (*rolls, roll))

    def _moved_to(self, fight: State, slot: int) -> "Forecaster":
        return self if slot == self._slot else Forecaster(self._referee, fight, slot)

    def _at_end(self, fight: State, rolls: tuple[Roll, ...]) -> list[Act]:
        return self._acts(fight, fire_cards, rolls)

    def _acts(
        self, fight: State, rule: Callable[[State], None], rolls: tuple[Roll, ...]
    ) -> list[Act]:
        """The card's firing under this rule, if it fires."""
        happenings = [] if is_over(fight) else trial(self._referee, fight, rule)
        firing = act_in(happenings, Fired, self._slot, EVENTS_THAT_END_A_FIRING)
        return [Act(rolls, firing)] if firing else []

    def _with_enough(self, fight: State) -> State:
        filled = fight.copy()
        if fight.slots[self._slot].card != NO_CARD and well_of(fight, self._slot) < WELLS:
            filled.wells[well_of(fight, self._slot)] += prime_shortfall(fight, self._slot)
        return filled

    def _rolled(self, fight: State, roll: Roll) -> tuple[State, int]:
        """The position after this roll, and the slot that the card is then in.

        If it takes a reroll, its price in Vayu is supplied.
        """
        action = Action(Verb.ROLL)
        if fight.phase != Phase.PLACE:
            fight, action = fight.copy(), Action(Verb.REROLL, Element.VAYU)
            fight.wells[Element.VAYU] += price(fight, action)
        events: list[Event] = []
        rolled = self._referee.after(fight, action, roll, lambda event, _: events.append(event))
        return rolled, followed(self._slot, events)


def fire_cards(fight: State) -> None:
    begin_ending(fight)
    end_turn(fight)


def rolls_can_change(fight: State) -> bool:
    """Whether the design's text may change the number die, or move a card, once it is rolled."""
    program = fight.content.program
    has_listener = (program.listening >> Moment.ROLLED) & 1
    return bool(has_listener) and any(
        each.op in (Op.SET_NUMBER, Op.TURN_NUMBER, Op.MOVE) for each in program.instructions
    )

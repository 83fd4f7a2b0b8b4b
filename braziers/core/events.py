"""The events that every ruleset emits, and their wording.

An event's source is the fight's `running` sentence, and the log puts its name before these words.
"""

from typing import NamedTuple

from braziers.core.elements import element_title, number_name
from braziers.core.fight import Phase
from braziers.core.settings import PERCENT
from braziers.core.words import Calculation, LogLine, Names, counted


def weakened(calculation: Calculation, multiplier: int) -> Calculation:
    return calculation if multiplier == PERCENT else calculation.times(multiplier, "Weak").rounded()


class TurnStarted(NamedTuple):
    turn: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"Turn {self.turn}", "turn")


class Drew(NamedTuple):
    card: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"You draw {names.card_name(self.card)}.")


class Reshuffled(NamedTuple):
    cards: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"The discard pile ({counted(self.cards, 'card')}) becomes the draw pile.")


class Rolled(NamedTuple):
    number: int
    element: int
    rolls: int

    def words(self, names: Names) -> LogLine:
        verb = "roll" if self.rolls == 1 else "reroll"
        dice = f"{number_name(self.number)} and {element_title(self.element)}"
        return LogLine(f"You {verb} {dice}.", "move")


class EnemyHurt(NamedTuple):
    damage: int
    dealt: int
    weak_multiplier: int
    blocked: int
    hp: int

    def words(self, names: Names) -> LogLine:
        calculation = weakened(Calculation(self.dealt), self.weak_multiplier).minus(
            self.blocked, "Block"
        )
        calculation.at_most(self.damage)  # Text may have capped it.
        text = f"{names.enemy} takes {calculation.equals(self.damage)}, leaving {self.hp} HP."
        return LogLine(text, "good")


class Boosted(NamedTuple):
    total: int
    is_block: int
    amount: int
    percent: int
    bonus: int

    def words(self, names: Names) -> LogLine:
        calculation = Calculation(self.amount)
        if self.percent != PERCENT:
            calculation.times(self.percent, "").rounded()
        calculation.plus(self.bonus, "bonus").at_least(0).at_most(self.total)
        return LogLine(
            f"{'Block' if self.is_block else 'Damage'}: {calculation.equals(self.total)}."
        )


class GainedBlock(NamedTuple):
    amount: int
    total: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"You gain {self.amount} Block (now {self.total}).", "good")


class GaveWeak(NamedTuple):
    amount: int
    total: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"{names.enemy} gets {self.amount} Weak (now {self.total}).", "good")


class Exhausted(NamedTuple):
    card: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"{names.card_name(self.card)} is exhausted.", tag="exhausts")


class ShunyaArrived(NamedTuple):
    card: int

    def words(self, names: Names) -> LogLine:
        text = f"{names.enemy} is at half HP or less. {names.cards[self.card]} enters your hand."
        return LogLine(text, "shunya", "brings Shunya")


class Attacked(NamedTuple):
    """`before_block` and `after_block` are what the ruleset's own defences took off the hit."""

    damage: int
    intent: int
    listed: int
    growth: int
    weak_multiplier: int
    before_block: int
    blocked: int
    after_block: int
    hp: int

    def words(self, names: Names) -> LogLine:
        calculation = weakened(
            Calculation(self.listed).plus(self.growth, "growth"), self.weak_multiplier
        )
        calculation.minus(self.before_block, names.before_block).minus(self.blocked, "Block")
        calculation.minus(self.after_block, names.after_block)
        damage = calculation.at_most(self.damage).equals(self.damage)
        return LogLine(f"You take {damage}, leaving {self.hp} HP.", "bad")


class EnemyGainedBlock(NamedTuple):
    amount: int
    intent: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"{names.enemy} gains {self.amount} Block.", "bad")


class GotWeak(NamedTuple):
    amount: int
    intent: int
    total: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"You get {self.amount} Weak (now {self.total}).", "bad")


class EnemyWaited(NamedTuple):
    intent: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"{names.intents[self.intent]}: {names.enemy} does nothing.")


class FightEnded(NamedTuple):
    phase: int

    def words(self, names: Names) -> LogLine:
        if self.phase == Phase.WON:
            return LogLine(f"{names.enemy} falls. You win.", "good", "wins")
        if self.phase == Phase.LOST:
            return LogLine("You fall. The fight is lost.", "bad", "kills you")
        return LogLine("That was the last turn. The fight is a timeout.", "bad", "times out")

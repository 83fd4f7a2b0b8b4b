"""The events that only text causes, and their wording."""

from typing import NamedTuple

from braziers.core.elements import element_title, number_name
from braziers.core.program import NO_CARD, YOU, Moment, Op, Thing
from braziers.core.settings import PERCENT
from braziers.core.words import SILENT, Calculation, LogLine, Names
from braziers.limits import MAX_AMOUNT, MAX_ANSWERED


def does(side: int, verb: str, names: Names) -> str:
    return f"You {verb}" if side == YOU else f"{names.enemy} {verb}s"


class Ran(NamedTuple):
    sentence: int

    def words(self, names: Names) -> LogLine:
        return SILENT


class Picked(NamedTuple):
    """A random pattern has picked the next intent."""

    intent: int

    def words(self, names: Names) -> LogLine:
        return SILENT


class Deferred(NamedTuple):
    sentence: int

    def words(self, names: Names) -> LogLine:
        return LogLine(names.sentences[self.sentence], tag="more next turn")


class Modified(NamedTuple):
    change: int
    op: int
    moment: int

    def words(self, names: Names) -> LogLine:
        if self.change == 0:
            return SILENT
        amount = f"{abs(self.change)}{'%' if self.op == Op.PERCENTAGE else ''}"
        what = "Block" if self.moment >= Moment.BLOCK else "damage"
        return LogLine(f"{amount} {'more' if self.change > 0 else 'less'} {what}.")


class Totalled(NamedTuple):
    """A hit or a gain of Block, with all its modifiers."""

    total: int
    amount: int
    growth: int
    flat: int
    percent: int
    moment: int

    def words(self, names: Names) -> LogLine:
        if (self.flat, self.percent, self.total) == (0, PERCENT, self.amount + self.growth):
            return SILENT
        calculation = (
            Calculation(self.amount).plus(self.growth, "growth").plus(self.flat, "modifier")
        )
        calculation.at_least(0)
        if self.percent != PERCENT:
            calculation.times(self.percent, "modifier").rounded()
        what = "Block" if self.moment >= Moment.BLOCK else "Damage"
        return LogLine(f"{what}: {calculation.at_most(MAX_AMOUNT).equals(self.total)}")


class LostHp(NamedTuple):
    damage: int
    side: int
    is_price: bool
    hp: int

    def words(self, names: Names) -> LogLine:
        who = does(self.side, "pay" if self.is_price else "lose", names)
        text = f"{who} {self.damage} HP, leaving {self.hp}."
        if self.side == YOU:
            return LogLine(text, "bad", f"you lose {self.damage} HP")
        return LogLine(text, "good")


class Changed(NamedTuple):
    """A heal, or a gain or a loss that has no event of its own."""

    change: int
    thing: int
    which: int
    side: int
    is_price: bool
    total: int

    def words(self, names: Names) -> LogLine:
        if self.change == 0:
            return SILENT
        if self.change > 0:
            sign, verb = "+", "heal" if self.thing == Thing.HP else "gain"
        else:
            sign, verb = "−", "pay" if self.is_price else "lose"
        what = f"{abs(self.change)} {names.thing(self.thing, self.which)}"
        tag = f"{sign}{what}" if self.side == YOU else f"enemy {sign}{what}"
        return LogLine(f"{does(self.side, verb, names)} {what} (now {self.total}).", tag=tag)


class Added(NamedTuple):
    card: int
    pile: int

    def words(self, names: Names) -> LogLine:
        piles = {Thing.HAND: "your hand", Thing.DRAW_PILE: "the top of your draw pile"}
        card, pile = names.cards[self.card], piles.get(Thing(self.pile), "your discard pile")
        return LogLine(f"{card} is added to {pile}.", tag=f"adds {card}")


class DieChanged(NamedTuple):
    number: int
    element: int

    def words(self, names: Names) -> LogLine:
        dice = f"{number_name(self.number)} and {element_title(self.element)}"
        return LogLine(f"The dice now show {dice}.", tag=f"dice to {dice}")


class Used(NamedTuple):
    move: int
    card: int
    exhausts: bool

    def words(self, names: Names) -> LogLine:
        text = f"You use {names.moves[self.move]}"
        if self.card != NO_CARD:
            text += f"{' with' if self.exhausts else ', discarding'} {names.cards[self.card]}"
        return LogLine(f"{text}.", "move")


class LimitMet(NamedTuple):
    turn: int

    def words(self, names: Names) -> LogLine:
        text = f"Text has set off more events than the {MAX_ANSWERED} that a turn answers."
        return LogLine(f"{text} The rest go unanswered.", "bad", "event limit")

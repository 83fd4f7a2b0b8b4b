"""The events that only text causes, and their wording."""

from typing import NamedTuple

from braziers.core.elements import element_title, number_name
from braziers.core.program import NO_CARD, YOU, Moment, Op, Thing
from braziers.core.settings import PERCENT
from braziers.core.words import SILENT, Calculation, LogLine, Names, counted
from braziers.limits import MAX_AMOUNT, MAX_ANSWERED, MAX_LASTING

PILES: dict[int, str] = {
    Thing.HAND: "your hand",
    Thing.DRAW_PILE: "the top of your draw pile",
    Thing.DISCARD_PILE: "your discard pile",
}
PICKS: dict[int, str] = {
    Thing.DISCARD_PILE: "discard {}",
    Thing.EXHAUSTED: "exhaust {}",
    Thing.DRAW_PILE: "put {} on top of your draw pile",
    Thing.HAND: "return {} from your discard pile to your hand",
}
"""By the pile that the cards go to."""
PRICES: dict[int, str] = {
    Moment.REROLL_PRICE: "The reroll",
    Moment.DRAW_PRICE: "The draw",
    Moment.CARD_PRICE: "The card",
}


def pick_words(pile: int, cards: int, marks: int, names: Names) -> str:
    """Such as "discard 2 Jal cards"."""
    return PICKS[pile].format(counted(cards, names.kind(marks)))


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
        change = f"{amount} {'more' if self.change > 0 else 'less'}"
        if self.moment in PRICES:
            return LogLine(f"{PRICES[self.moment]} costs {change}.")
        return LogLine(f"{change} {'Block' if self.moment >= Moment.BLOCK else 'damage'}.")


class Capped(NamedTuple):
    prevented: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"{self.prevented} damage is prevented.")


class Barred(NamedTuple):
    thing: int
    which: int
    side: int

    def words(self, names: Names) -> LogLine:
        who = "You" if self.side == YOU else names.enemy
        if self.thing == Thing.HP:
            return LogLine(f"{who} cannot heal.")
        return LogLine(f"{who} cannot gain {names.thing(self.thing, self.which)}.")


class Started(NamedTuple):
    """A trigger or a modifier begins to last."""

    sentence: int

    def words(self, names: Names) -> LogLine:
        return LogLine(names.sentences[self.sentence], tag="lasting effect")


class NoRoomToLast(NamedTuple):
    which: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"{MAX_LASTING} things last already, so this does nothing.", "bad")


class ActionSkipped(NamedTuple):
    intent: int

    def words(self, names: Names) -> LogLine:
        text = f"{names.enemy} skips {names.intents[self.intent]}."
        return LogLine(text, "good", "enemy skips")


class Chose(NamedTuple):
    option: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"You choose option {self.option}.")


class Owed(NamedTuple):
    pile: int
    cards: int
    marks: int

    def words(self, names: Names) -> LogLine:
        pick = pick_words(self.pile, self.cards, self.marks, names)
        return LogLine(f"You must {pick}.", tag=f"{pick.split()[0]} {self.cards}")


class PickDropped(NamedTuple):
    pile: int
    cards: int
    marks: int

    def words(self, names: Names) -> LogLine:
        pick = pick_words(self.pile, self.cards, self.marks, names)
        return LogLine(f"You cannot {pick}, so that is dropped.")


class PickMade(NamedTuple):
    card: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"You pick {names.cards[self.card]}.", "move")


class Sent(NamedTuple):
    """A card goes to a pile from the hand, a slot or another pile."""

    card: int
    pile: int

    def words(self, names: Names) -> LogLine:
        return LogLine(f"{names.card_name(self.card)} goes to {PILES[self.pile]}.")


class Moved(NamedTuple):
    card: int
    source: int
    target: int

    def words(self, names: Names) -> LogLine:
        text = f"{names.cards[self.card]} moves from {self.source + 1} to {self.target + 1}."
        return LogLine(text, tag=f"moves to {self.target + 1}")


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
    is_shuffled: int

    def words(self, names: Names) -> LogLine:
        card = names.cards[self.card]
        where = (
            "shuffled into your draw pile" if self.is_shuffled else f"added to {PILES[self.pile]}"
        )
        return LogLine(f"{card} is {where}.", tag=f"adds {card}")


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

"""The clauses of a text as integers: its counts, conditions, effects, modifiers and triggers."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from braziers.core.elements import BLANK, NO_SLOT, SLOTS
from braziers.core.program import (
    ENEMY,
    NO_CARD,
    YOU,
    Condition,
    Count,
    Counter,
    Instruction,
    Mark,
    Moment,
    Near,
    Op,
    Thing,
)
from braziers.core.settings import PERCENT
from braziers.limits import MAX_AMOUNT
from braziers.schema.vocabulary import Kind, Quantity
from braziers.text import tree

UNBOUNDED = 2**62
ONCE = 1
"""The amount of an effect that has none, since one of 0 would do nothing."""

MOMENTS = {
    tree.Moment.FIGHT_STARTS: Moment.FIGHT_STARTS,
    tree.Moment.TURN_STARTS: Moment.TURN_STARTS,
    tree.Moment.TURN_ENDS: Moment.TURN_ENDS,
    tree.Moment.ENEMY_ACTED: Moment.ENEMY_ACTED,
    tree.Moment.SHUNYA_ARRIVES: Moment.SHUNYA_ARRIVES,
    tree.Moment.THIS_DRAWN: Moment.DRAWN,
    tree.Moment.THIS_DISCARDED: Moment.DISCARDED,
    tree.Moment.THIS_EXHAUSTED: Moment.EXHAUSTED,
}
PILES = {
    tree.Pile.HAND: Thing.HAND,
    tree.Pile.DISCARD: Thing.DISCARD_PILE,
    tree.Pile.DRAW: Thing.DRAW_PILE,
    tree.Pile.SHUFFLED: Thing.DRAW_PILE,
}
FATES = {
    tree.Fate.DISCARD: Thing.DISCARD_PILE,
    tree.Fate.EXHAUST: Thing.EXHAUSTED,
    tree.Fate.TO_HAND: Thing.HAND,
    tree.Fate.ON_TOP: Thing.DRAW_PILE,
}


class Hearing(NamedTuple):
    """What a trigger or a modifier listens for."""

    moment: int
    marks: int = 0
    of_slot: int = NO_SLOT


def slot_code(slot: tree.Slot | None) -> int:
    if isinstance(slot, tree.Near):
        return Near[slot.name]
    return NO_SLOT if slot is None else slot


def face_mark(face: tree.Face | None) -> int:
    if face is None:
        return 0
    if face.value == BLANK:
        return Mark.BLANK if face.die is None else Mark.BLANK_DIE << face.die
    return (Mark.SLOT if face.die is tree.Die.NUMBER else Mark.ELEMENT) << face.value


def dice_bits(die: tree.Die | None) -> int:
    return sum(1 << each for each in tree.Die if die in (None, each))


def bounded(count: Count, bound: tree.Bound = tree.Bound.AT_LEAST, number: int = 1) -> Condition:
    least = 0 if bound is tree.Bound.AT_MOST else number
    return Condition(count, least, UNBOUNDED if bound is tree.Bound.AT_LEAST else number)


@dataclass(frozen=True)
class Encoder:
    """Encodes the clauses of a text that one fighter owns."""

    owner: int
    cards: Sequence[str]
    statuses: Sequence[str]
    tags: Sequence[str]
    full_hp: tuple[int, int]
    """Yours, and the enemy's."""
    card: int = NO_CARD
    """The one that the text is on."""
    counters: list[Counter] = field(default_factory=list)
    """Those that text has read so far. All of a design's encoders add to one list."""

    def side(self, who: tree.Who) -> int:
        sides = {
            tree.Who.YOU: YOU,
            tree.Who.ENEMY: ENEMY,
            tree.Who.BEARER: self.owner,
            tree.Who.OPPONENT: ENEMY if self.owner == YOU else YOU,
        }
        return sides[who]

    def marks(self, kind: tree.CardKind | None) -> int:
        if isinstance(kind, tree.Tag):
            return Mark.TAG << self.tags.index(kind.name)
        if isinstance(kind, Kind):
            return Mark.RULESET << kind.code
        return 0 if kind is None else Mark.ELEMENT << kind

    def counter(self, counter: Counter) -> int:
        if counter not in self.counters:
            self.counters.append(counter)
        return self.counters.index(counter)

    def count(self, who: tree.Who, thing: tree.Thing) -> Count:
        side = self.side(who)
        match thing:
            case tree.Status(name):
                return Count(Thing.STATUS, side, self.statuses.index(name))
            case tree.CardsOf(cards, kind):
                return replace(self.count(who, cards), which=self.marks(kind))
            case tree.SoFar(happened, period, kind):
                moment = Moment[happened.name] + (side if tree.each_has(thing) else 0)
                counter = Counter(moment, period is tree.Period.TURN, self.marks(kind))
                return Count(Thing.COUNTER, side, self.counter(counter))
            case tree.Common.TIMES_RESOLVED:
                counter = Counter(Moment.RESOLVED, is_of_turn=False, card=self.card)
                return Count(Thing.COUNTER, side, self.counter(counter))
            case Quantity(code=code):
                return Count(Thing.RULESET + code)
            case tree.Common.HP | tree.Common.MISSING_HP:
                return Count(Thing[thing.name], side, self.full_hp[side])
            case tree.Common.ADJACENT | tree.Common.OTHERS:
                return Count(Thing.PLACED, side, 0, Near[thing.name])
            case tree.Common.WAITED:
                return Count(Thing.WAITED, side, 0, Near.THIS)
        return Count(Thing[thing.name], side, 0)

    def conditions(self, clauses: Sequence[tree.Condition]) -> list[Condition]:
        match clauses:
            case [tree.AnyOf(any_of)]:
                return [replace(self.condition(each), is_enough=True) for each in any_of]
        return list(map(self.condition, clauses))

    def condition(self, clause: tree.Condition) -> Condition:
        match clause:
            case tree.Not(inner):
                condition = self.condition(inner)
                return replace(condition, is_negated=not condition.is_negated)
            case tree.Has(count, bound, number):
                return bounded(self.count(count.who, count.thing), bound, number)
            case tree.HasShareOfHp(who, bound, percent):
                hp = self.count(who, tree.Common.HP)
                rounding = PERCENT - 1 if bound is tree.Bound.AT_LEAST else 0
                return bounded(hp, bound, (hp.which * percent + rounding) // PERCENT)
            case tree.TurnIs(bound, turn):
                return bounded(Count(Thing.TURNS), bound, turn)
            case tree.IsMultiple(count, number):
                return replace(bounded(self.count(count.who, count.thing)), multiple_of=number)
            case tree.DiceShow(face):
                return bounded(Count(Thing.DICE_SHOW, YOU, face_mark(face)))
            case tree.DieIsEven(is_even):
                slots = (slot for slot in range(SLOTS) if ((slot + 1) % 2 == 0) == is_even)
                faces = sum(Mark.SLOT << slot for slot in slots)
                return bounded(Count(Thing.DICE_SHOW, YOU, faces))
            case tree.IntendsToAttack():
                return bounded(Count(Thing.ATTACK_INTENDED))
            case tree.InSlot(slot):
                return bounded(Count(Thing.THIS_SLOT), tree.Bound.EXACTLY, slot)
            case tree.SlotIsEmpty(named):
                return bounded(Count(Thing.EMPTY_SLOTS, slot=slot_code(named)))
            case tree.SlotHolds(named, kind):
                return bounded(Count(Thing.PLACED, YOU, self.marks(kind), slot_code(named)))
        assert isinstance(clause, tree.RulesetPhrase)
        return bounded(Count(Thing.RULESET + clause.phrase.code, slot=slot_code(clause.slot)))

    def measured(self, op: Op, target: Count, amount: tree.Amount, times: int = 1) -> Instruction:
        instruction = Instruction(op, target, min(amount.base, MAX_AMOUNT), times=times)
        if amount.count is None:
            return instruction
        per = self.count(amount.count.who, amount.count.thing)
        return replace(instruction, each=min(amount.each, MAX_AMOUNT), every=amount.every, per=per)

    def on_all(self, op: Op, who: tree.Who, thing: tree.Thing) -> Instruction:
        """An effect whose amount is all that there is of its target."""
        everything = tree.Amount(0, each=1, count=tree.Count(who, thing))
        return self.measured(op, self.count(who, thing), everything)

    def instruction(self, clause: tree.Effect) -> Instruction:
        """Whoever writes the program says what a lasting effect starts."""
        match clause:
            case tree.Deal(amount, times):
                return self.measured(Op.DEAL, Count(side=self.owner), amount, times)
            case tree.Gain(who, thing, amount, duration):
                op = Op.GAIN_FOR_A_TIME if duration else Op.GAIN
                return self.measured(op, self.count(who, thing), amount)
            case tree.Lose(who, thing, None):
                return self.on_all(Op.LOSE, who, thing)
            case tree.Lose(who, thing, tree.Amount() as amount):
                return self.measured(Op.LOSE, self.count(who, thing), amount)
            case tree.Double(who, thing):
                return self.on_all(Op.DOUBLE, who, thing)
            case tree.Halve(who, thing):
                return self.on_all(Op.HALVE, who, thing)
            case tree.Heal(who, amount):
                return self.measured(Op.GAIN, self.count(who, tree.Common.HP), amount)
            case tree.Draw(amount):
                return self.measured(Op.DRAW, Count(), amount)
            case tree.Lasts():
                return Instruction(Op.LAST, base=ONCE)
            case tree.AddCards(copies, name, pile):
                op = Op.SHUFFLE_IN if pile is tree.Pile.SHUFFLED else Op.ADD
                card = self.card if name is None else self.cards.index(name)
                return Instruction(op, Count(PILES[pile], YOU, card), copies)
            case tree.Pick(fate, amount, kind):
                return self.measured(Op.PICK, Count(FATES[fate], YOU, self.marks(kind)), amount)
            case tree.EmptyHand(fate, kind):
                return Instruction(Op.EMPTY_HAND, Count(FATES[fate], YOU, self.marks(kind)), ONCE)
            case tree.EmptySlot(fate, slot):
                return Instruction(Op.EMPTY_SLOT, Count(FATES[fate], slot=slot_code(slot)), ONCE)
            case tree.MoveThis(slot):
                return Instruction(Op.MOVE, Count(slot=slot_code(slot)), ONCE)
            case tree.Leaves(fate):
                return Instruction(Op.LEAVE, Count(FATES[fate]), ONCE)
            case tree.SetDie(face):
                op = Op.SET_NUMBER if face.die is tree.Die.NUMBER else Op.SET_ELEMENT
                return Instruction(op, Count(which=face.value), ONCE)
            case tree.TurnDie(step):
                return Instruction(Op.TURN_NUMBER, Count(which=step), ONCE)
            case tree.RerollDie(die):
                return Instruction(Op.REROLL, Count(which=dice_bits(die)), ONCE)
        assert isinstance(clause, tree.RulesetPhrase)
        target = Count(slot=slot_code(clause.slot))
        return Instruction(Op.RULESET + clause.phrase.code, target, ONCE)

    def cost(self, clause: tree.Pay | tree.GiveUpCard) -> Instruction:
        if isinstance(clause, tree.Pay):
            return Instruction(Op.PAY, self.count(tree.Who.YOU, clause.thing), clause.number)
        fate = tree.Fate.EXHAUST if clause.exhausts else tree.Fate.DISCARD
        return self.instruction(tree.Pick(fate, tree.Amount(clause.number), clause.kind))

    def change(self, clause: tree.Modifier | tree.Adds) -> Instruction:
        op = Op.PERCENTAGE if clause.percent else Op.FLAT
        return self.measured(op, Count(), clause.amount, clause.sign)

    def modifier(self, clause: tree.Passive) -> tuple[Hearing, list[Instruction]]:
        """Any passive but a trigger."""
        match clause:
            case tree.CannotGain(_, who, thing):
                return Hearing(Moment.BAR), [Instruction(Op.GAIN, self.count(who, thing))]
            case tree.TakesAtMost(_, who, number, a_turn):
                cap = Instruction(Op.A_TURN if a_turn else Op.A_HIT, base=number)
                return Hearing(Moment.CAP + self.side(who)), [cap]
            case tree.SkipsAction():
                return Hearing(Moment.SKIP), []
        assert isinstance(clause, tree.Modifier)
        side = self.side(clause.who)
        moment = {
            tree.Modified.DAMAGE_DEALT: Moment.DAMAGE + side,
            tree.Modified.DAMAGE_TAKEN: Moment.DAMAGE + ENEMY - side,
            tree.Modified.BLOCK_GAINED: Moment.BLOCK + side,
            tree.Modified.REROLL_PRICE: Moment.REROLL_PRICE,
            tree.Modified.DRAW_PRICE: Moment.DRAW_PRICE,
            tree.Modified.CARD_PRICE: Moment.CARD_PRICE,
        }[clause.what]
        hearing = Hearing(moment, self.marks(clause.kind), slot_code(clause.slot))
        return hearing, [self.change(clause)]

    def trigger(self, clause: tree.Trigger) -> Hearing:
        match clause:
            case tree.At(tree.Moment.THIS_PLACED):
                return Hearing(Moment.PLACED, 0, Near.THIS)
            case tree.At(moment):
                return Hearing(MOMENTS[moment])
            case tree.Placed(kind, slot):
                return Hearing(Moment.PLACED, self.marks(kind), slot_code(slot))
            case tree.Resolves(kind, slot):
                return Hearing(Moment.RESOLVED, self.marks(kind), slot_code(slot))
            case tree.Drawn(kind):
                return Hearing(Moment.DRAWN, self.marks(kind))
            case tree.Discarded(kind):
                return Hearing(Moment.DISCARDED, self.marks(kind))
            case tree.Exhausted(kind):
                return Hearing(Moment.EXHAUSTED, self.marks(kind))
            case tree.Rolled(rerolls_only, face):
                marks = face_mark(face)
                return Hearing(Moment.ROLLED, marks | Mark.REROLL if rerolls_only else marks)
            case tree.IsHit(who):
                return Hearing(Moment.HIT + self.side(who))
            case tree.LosesHp(who):
                return Hearing(Moment.HP_LOST + self.side(who))
        of_slot = Near.THIS if clause.phrase.is_of_its_slot else NO_SLOT
        return Hearing(Moment.RULESET + clause.phrase.code, 0, of_slot)

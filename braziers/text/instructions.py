"""The clauses of a text as integers: its counts, conditions, effects, modifiers and triggers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from braziers.core.elements import BLANK, NO_SLOT, Element
from braziers.core.program import ENEMY, YOU, Condition, Count, Instruction, Mark, Moment, Op, Thing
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
    tree.Moment.THIS_PLACED: Moment.PLACED,
}
PILES = {
    tree.Pile.HAND: Thing.HAND,
    tree.Pile.DISCARD: Thing.DISCARD_PILE,
    tree.Pile.DRAW: Thing.DRAW_PILE,
}


def kind_marks(kind: Element | Kind | None, slot: int | None = None) -> int:
    marks = 0 if slot is None else Mark.SLOT << slot
    if isinstance(kind, Kind):
        return marks | Mark.RULESET << kind.code
    return marks if kind is None else marks | Mark.ELEMENT << kind


def face_mark(face: tree.Face | None) -> int:
    if face is None:
        return 0
    if face.value == BLANK:
        return Mark.BLANK
    return (Mark.SLOT if face.die is tree.Die.NUMBER else Mark.ELEMENT) << face.value


def bounded(count: Count, bound: tree.Bound = tree.Bound.AT_LEAST, number: int = 1) -> Condition:
    least = 0 if bound is tree.Bound.AT_MOST else number
    return Condition(count, least, UNBOUNDED if bound is tree.Bound.AT_LEAST else number)


def slot_in(added: tree.RulesetPhrase) -> int:
    return NO_SLOT if added.slot is None else added.slot


@dataclass(frozen=True)
class Encoder:
    """Encodes the clauses of a text that one fighter owns."""

    owner: int
    cards: Sequence[str]
    statuses: Sequence[str]
    full_hp: tuple[int, int]
    """Yours, and the enemy's."""

    def side(self, who: tree.Who) -> int:
        sides = {
            tree.Who.YOU: YOU,
            tree.Who.ENEMY: ENEMY,
            tree.Who.BEARER: self.owner,
            tree.Who.OPPONENT: ENEMY if self.owner == YOU else YOU,
        }
        return sides[who]

    def count(self, who: tree.Who, thing: tree.Thing) -> Count:
        side = self.side(who)
        match thing:
            case tree.Status(name):
                return Count(Thing.STATUS, side, self.statuses.index(name))
            case tree.CardsOf(_, element):
                return Count(Thing.PLACED, side, kind_marks(element))
            case Quantity(code=code):
                return Count(Thing.RULESET + code)
            case tree.Common.HP | tree.Common.MISSING_HP:
                return Count(Thing[thing.name], side, self.full_hp[side])
        return Count(Thing[thing.name], side, 0)

    def condition(self, clause: tree.Condition) -> Condition:
        match clause:
            case tree.Has(count, bound, number):
                return bounded(self.count(count.who, count.thing), bound, number)
            case tree.HasShareOfHp(who, bound, percent):
                hp = self.count(who, tree.Common.HP)
                rounding = PERCENT - 1 if bound is tree.Bound.AT_LEAST else 0
                return bounded(hp, bound, (hp.which * percent + rounding) // PERCENT)
            case tree.TurnIs(bound, turn):
                return bounded(Count(Thing.TURNS), bound, turn)
            case tree.DiceShow(face):
                return bounded(Count(Thing.DICE_SHOW, YOU, face_mark(face)))
            case tree.IntendsToAttack():
                return bounded(Count(Thing.ATTACK_INTENDED))
            case tree.InSlot(slot):
                return bounded(Count(Thing.THIS_SLOT), tree.Bound.EXACTLY, slot)
        return bounded(Count(Thing.RULESET + clause.phrase.code, YOU, slot_in(clause)))

    def measured(self, op: Op, target: Count, amount: tree.Amount, times: int = 1) -> Instruction:
        instruction = Instruction(op, target, min(amount.base, MAX_AMOUNT), times=times)
        if amount.count is None:
            return instruction
        per = self.count(amount.count.who, amount.count.thing)
        return replace(instruction, each=min(amount.each, MAX_AMOUNT), every=amount.every, per=per)

    def instruction(self, clause: tree.Effect | tree.Pay) -> Instruction:
        match clause:
            case tree.Deal(amount, times):
                return self.measured(Op.DEAL, Count(side=self.owner), amount, times)
            case tree.Gain(who, thing, amount):
                return self.measured(Op.GAIN, self.count(who, thing), amount)
            case tree.Lose(who, thing, some):
                everything = tree.Amount(0, each=1, count=tree.Count(who, thing))
                return self.measured(Op.LOSE, self.count(who, thing), some or everything)
            case tree.Pay(thing, number):
                return Instruction(Op.PAY, self.count(tree.Who.YOU, thing), number)
            case tree.Heal(who, amount):
                return self.measured(Op.GAIN, self.count(who, tree.Common.HP), amount)
            case tree.Draw(amount):
                return self.measured(Op.DRAW, Count(), amount)
            case tree.AddCards(copies, card, pile):
                return Instruction(Op.ADD, Count(PILES[pile], YOU, self.cards.index(card)), copies)
            case tree.SetDie(face):
                op = Op.SET_NUMBER if face.die is tree.Die.NUMBER else Op.SET_ELEMENT
                return Instruction(op, Count(which=face.value), ONCE)
            case tree.TurnDie(step):
                return Instruction(Op.TURN_NUMBER, Count(which=step), ONCE)
        return Instruction(Op.RULESET + clause.phrase.code, Count(which=slot_in(clause)), ONCE)

    def modifier(self, clause: tree.Modifier) -> tuple[int, Instruction]:
        """Its moment and its one instruction."""
        side, op = self.side(clause.who), Op.PERCENTAGE if clause.percent else Op.FLAT
        moment = {
            tree.Modified.DAMAGE_DEALT: Moment.DAMAGE + side,
            tree.Modified.DAMAGE_TAKEN: Moment.DAMAGE + ENEMY - side,
            tree.Modified.BLOCK_GAINED: Moment.BLOCK + side,
        }[clause.what]
        return moment, self.measured(op, Count(), clause.amount, clause.sign)

    def trigger(self, clause: tree.Trigger) -> tuple[int, int]:
        """Its moment, and the marks that an event must have."""
        match clause:
            case tree.At(moment):
                return MOMENTS[moment], 0
            case tree.Placed(kind, slot):
                return Moment.PLACED, kind_marks(kind, slot)
            case tree.Resolves(kind, slot):
                return Moment.RESOLVED, kind_marks(kind, slot)
            case tree.Exhausted():
                return Moment.EXHAUSTED, 0
            case tree.Rolled(rerolls_only, face):
                marks = face_mark(face)
                return Moment.ROLLED, marks | Mark.REROLL if rerolls_only else marks
            case tree.IsHit(who):
                return Moment.HIT + self.side(who), 0
            case tree.LosesHp(who):
                return Moment.HP_LOST + self.side(who), 0
        return Moment.RULESET + clause.phrase.code, 0

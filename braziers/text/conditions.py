"""From what the grammar matched to conditions and triggers. See clauses.py."""

from dataclasses import replace
from typing import Any, NamedTuple

from braziers.core.elements import BLANK
from braziers.limits import MAX_AMOUNT
from braziers.text import tree
from braziers.text.clauses import ANY_CARDS, Cards, Clauses, Figure, Relation, other_than
from braziers.text.faults import asking
from braziers.text.grammar import phrases_of
from braziers.text.matching import Said
from braziers.text.printing import does
from braziers.text.tree import (
    Bound,
    Common,
    Condition,
    Count,
    Die,
    Happened,
    Home,
    Moment,
    Near,
    Period,
    Slot,
    Span,
    Thing,
    Who,
)

Conditions = tuple[Condition, ...]
"""All of them must hold."""
Test = Condition | Conditions
MIXED = '"and" and "or" cannot be mixed, since that reads two ways. Write two sentences.'


class Comparison(NamedTuple):
    relation: Relation | None
    """None is a bare number."""
    figure: Figure
    span: Span


class Holding(NamedTuple):
    """What somebody has, before it is known who."""

    thing: Thing
    compare: Comparison


class Heard(NamedTuple):
    """A trigger that comes with conditions of its own."""

    trigger: tree.Trigger
    conditions: Conditions


def flat(*tests: Test) -> Conditions:
    return tuple(each for test in tests for each in (test if isinstance(test, tuple) else (test,)))


def opposite(condition: Condition) -> Condition:
    match condition:
        case tree.Not(inner):
            return inner
        case tree.Has(bound=Bound.AT_LEAST, number=number) if number > 0:
            return replace(condition, bound=Bound.AT_MOST, number=number - 1)
        case tree.Has(bound=Bound.AT_MOST, number=number) if number < MAX_AMOUNT:
            return replace(condition, bound=Bound.AT_LEAST, number=number + 1)
    return tree.Not(condition, span=condition.span)


class ConditionClauses(Clauses):
    # Logic

    def all_hold(self, *tests: Test) -> Conditions:
        conditions = flat(*tests)
        if len(conditions) > 1 and any(isinstance(each, tree.AnyOf) for each in conditions):
            raise self.fault(MIXED)
        return conditions

    def any_holds(self, *tests: Test) -> Conditions:
        if len(tests) == 1:
            return flat(*tests)
        if len(flat(*tests)) > len(tests):
            raise self.fault(MIXED)
        groups = (
            each.conditions if isinstance(each, tree.AnyOf) else each for each in flat(*tests)
        )
        return (tree.AnyOf(flat(*groups), span=self.span),)

    def mixed(self, *tests: Test) -> Conditions:
        raise self.fault(MIXED)

    def negation(self, test: Test) -> Conditions:
        conditions = flat(test)
        if isinstance(conditions[0], tree.AnyOf):
            return tuple(map(opposite, conditions[0].conditions))
        return self.any_holds(*map(opposite, conditions))

    # Comparisons

    def figure(self, number: int, percent: Said | None = None) -> Figure:
        return Figure(number, percent is not None)

    def compare(
        self, figure: Figure, after: Relation | None = None, before: Relation | None = None
    ) -> Comparison:
        return Comparison(after or before, figure, self.span)

    def some(self, number: int = 1, relation: Relation = Relation.AT_LEAST) -> Comparison:
        return Comparison(relation, Figure(number), self.span)

    def ended(self, compare: Comparison | None, after: Relation | None) -> Comparison:
        """With the "or more" that came after what is counted."""
        if after and (compare is None or compare.relation):
            raise self.fault('"or more" and "or less" go with a bare number.')
        if compare is None:
            return self.some()
        return compare._replace(relation=after) if after else compare

    def relation_of(self, compare: Comparison) -> Relation:
        if compare.relation:
            return compare.relation
        if compare.figure in (Figure(0), Figure(100, True)):
            return Relation.AT_LEAST if compare.figure.percent else Relation.AT_MOST
        said = self.source[slice(*compare.span)]
        ways = (f"{said} or more", f"{said} or less", f"exactly {said}")
        raise asking("is that a least, a most or an exact number?", self.source, compare.span, ways)

    def compared(self, who: Who, thing: Thing, compare: Comparison) -> Conditions:
        relation, (number, percent) = self.relation_of(compare), compare.figure
        count = self.not_turns(Count(self.holder(who, thing), thing, span=self.span))
        if percent and thing is not Common.HP:
            raise self.fault("only HP is read as a share. Give a number.")
        if relation is Relation.BELOW and not number:
            raise self.fault('nothing goes below 0. For none of it, write "has no".')
        least, most = (
            tree.HasShareOfHp(who, bound, number, span=self.span)
            if percent
            else tree.Has(count, bound, number, span=self.span)
            for bound in (Bound.AT_LEAST, Bound.AT_MOST)
        )
        return {
            Relation.AT_LEAST: (least,),
            Relation.AT_MOST: (most,),
            Relation.ABOVE: (opposite(most),),
            Relation.BELOW: (opposite(least),),
            Relation.EXACTLY: (least, most),
        }[relation]

    def reached(self, who: Who, thing: Thing, compare: Comparison | None) -> Conditions:
        """For what only mounts up, where a bare number is a least."""
        compare = compare or self.some()
        if compare.relation is None and compare.figure.number:
            compare = compare._replace(relation=Relation.AT_LEAST)
        return self.compared(who, thing, compare)

    def holds(
        self, thing: Said, compare: Comparison | None = None, after: Relation | None = None
    ) -> Holding:
        return Holding(thing.value, self.ended(compare, after))

    def holds_none(self, thing: Said) -> Holding:
        return Holding(thing.value, self.some(0, Relation.AT_MOST))

    def adjective(self, **said: Said) -> Holding:
        (status,) = said.values()
        return self.holds(status)

    def has_all(self, *held: Holding, who: Who) -> Conditions:
        return self.all_hold(*(self.compared(who, *each) for each in held))

    def has_any(self, *held: Holding, who: Who) -> Conditions:
        if len(held) > 1 and held[0].compare.figure == Figure(0):  # "no Block or Weak"
            raise self.fault('after "no", "or" reads two ways. Say "has" again for each.')
        return self.any_holds(*(self.compared(who, *each) for each in held))

    def there_is(self, held: Holding) -> Conditions:
        if tree.each_has(held.thing):
            raise self.fault('say who has it, as in "you have 2 or more Block".')
        return self.compared(Who.YOU, *held)

    def hp_is(
        self, compare: Comparison, hp: Said, who: Who = Who.BEARER, after: Relation | None = None
    ) -> Conditions:
        return self.count_is(compare, hp, who, after)

    def count_is(
        self, compare: Comparison, thing: Said, who: Who, after: Relation | None = None
    ) -> Conditions:
        return self.compared(who, thing.value, self.ended(compare, after))

    def thing_is(
        self, thing: Said, compare: Comparison, whose: Who | None = None, hp: Said | None = None
    ) -> Conditions:
        if whose is None:
            is_owners = self.home not in (Home.CARD, Home.HOUSE_RULE) and thing.value is Common.HP
            whose = Who.BEARER if is_owners else self.count(thing).who
        return self.compared(whose, thing.value, compare)

    def unhurt(self, who: Who) -> Condition:
        return tree.HasShareOfHp(who, Bound.AT_LEAST, 100)

    def hurt_at_all(self, who: Who) -> Condition:
        return tree.Not(self.unhurt(who))

    def none_of(self, thing: Thing) -> Conditions:
        return self.compared(Who.YOU, thing, self.some(0, Relation.AT_MOST))

    def hand_is_empty(self) -> Conditions:
        return self.none_of(Common.HAND)

    def discards_are_empty(self) -> Conditions:
        return self.none_of(Common.DISCARD_PILE)

    def draws_are_empty(self) -> Conditions:
        return self.none_of(Common.DRAW_PILE)

    # The turn, the dice and the intent

    def turn_is(
        self, number: int, after: Relation | None = None, before: Relation | None = None
    ) -> Condition:
        bound, step = {
            Relation.AT_LEAST: (Bound.AT_LEAST, 0),
            Relation.AT_MOST: (Bound.AT_MOST, 0),
            Relation.ABOVE: (Bound.AT_LEAST, 1),
            Relation.BELOW: (Bound.AT_MOST, -1),
            Relation.EXACTLY: (Bound.EXACTLY, 0),
        }[after or before or Relation.EXACTLY]
        return tree.TurnIs(bound, min(max(number + step, 0), MAX_AMOUNT), span=self.span)

    def turn_compared(self, compare: Comparison) -> Condition:
        if compare.figure.percent:
            raise self.fault("a turn goes by its number.")
        return self.turn_is(compare.figure.number, compare.relation)

    def is_multiple(self, thing: Said, number: int, whose: Who | None = None) -> Condition:
        if number < 2:
            raise self.fault("a multiple is of 2 or more.")
        return tree.IsMultiple(self.count(thing, whose), number, span=self.span)

    def every_nth_turn(self, number: int) -> Condition:
        return self.is_multiple(self.as_said(Common.TURNS), number)

    def every_nth(self, number: int, event: tree.Trigger | Heard) -> Heard:
        counted = {tree.Placed: Happened.PLACED, tree.Resolves: Happened.RESOLVED}
        is_counted = isinstance(event, tree.Placed | tree.Resolves) and event.slot is None
        if not is_counted or self.home not in (Home.HOUSE_RULE, Home.TRAIT):
            problem = "house rules and traits count the cards placed or resolved."
            raise self.fault(f"{problem} For anything else, gain a status each time and read that.")
        assert isinstance(event, tree.Placed | tree.Resolves)
        so_far = tree.SoFar(counted[type(event)], Period.FIGHT, event.kind)
        return Heard(event, (self.is_multiple(self.as_said(so_far), number),))

    def dice_show(self, faces: tuple[tree.Face, ...], die: Die | None = None) -> Conditions:
        if die is not None:
            faces = tuple(self.on_die(die, face) for face in faces)
        return self.any_holds(*(tree.DiceShow(face, span=self.span) for face in faces))

    def die_is_even(self, parity: bool) -> Condition:
        return tree.DieIsEven(parity)

    def pips_are(self, compare: Comparison) -> Conditions:
        """A blank has 0 pips, and is no low number."""
        conditions = self.compared(Who.YOU, Common.PIPS, compare)
        if compare.relation in (Relation.AT_MOST, Relation.BELOW):
            return conditions + self.compared(Who.YOU, Common.PIPS, self.some())
        return conditions

    def intends_to_attack(self, who: Who = Who.ENEMY) -> Condition:
        if tree.side(who, self.home) is not Who.ENEMY:
            raise self.fault("only the enemy has an intent.")
        return tree.IntendsToAttack()

    # Slots

    def in_slot(self, slot: Slot) -> Condition:
        if isinstance(slot, Near):
            raise self.fault("a card is always in its own slot. Give a number.")
        return tree.InSlot(slot, span=self.span)

    def in_slots(self, *others: int, slot: Slot) -> Conditions:
        return self.any_holds(*map(self.in_slot, (slot, *others)))

    def slot_is_empty(self, any_slot: Slot) -> Condition:
        return tree.SlotIsEmpty(any_slot)

    def both_are_empty(self) -> Conditions:
        return tree.SlotIsEmpty(Near.PREVIOUS), tree.SlotIsEmpty(Near.NEXT)

    def slot_holds(
        self, any_slot: Slot, cards: Cards = ANY_CARDS, kind: Said | None = None
    ) -> Condition:
        return tree.SlotHolds(any_slot, kind.value if kind else cards.kind)

    def all_are_full(self) -> Conditions:
        return self.none_of(Common.EMPTY_SLOTS)

    def is_alone(self) -> Conditions:
        if self.home is not Home.CARD:
            raise self.fault(f"only a card can be the only one, and this is {self.home.value}.")
        return self.compared(Who.YOU, Common.PLACED, self.some(1, Relation.AT_MOST))

    def both_hold(self, cards: Cards = ANY_CARDS) -> Conditions:
        return self.slot_holds(Near.PREVIOUS, cards), self.slot_holds(Near.NEXT, cards)

    def neighbour_is(self, cards: Cards = ANY_CARDS, kind: Said | None = None) -> Condition:
        return self.slot_holds(Near.ADJACENT, cards, kind)

    # What has happened

    def did(
        self, happened: Happened, cards: Cards, so_far: Period, compare: Comparison | None = None
    ) -> Conditions:
        return self.reached(Who.YOU, self.happenings(cards, happened, so_far).value, compare)

    def lost_hp(
        self, who: Who, so_far: Period, compare: Comparison | None = None, hp: Said | None = None
    ) -> Conditions:
        return self.reached(who, tree.SoFar(Happened.HP_LOST, so_far), compare)

    def how_often(
        self,
        thing: Common,
        compare: Comparison | None = None,
        often: int = 1,
        before: Relation | None = None,
        after: Relation | None = None,
    ) -> Conditions:
        compare = compare or Comparison(before, Figure(often), self.span)
        return self.reached(Who.YOU, thing, self.ended(compare, after))

    def rerolled_so_far(self, **times: Any) -> Conditions:
        return self.how_often(Common.REROLLS, **times)

    def has_waited(self, **turns: Any) -> Conditions:
        return self.how_often(Common.WAITED, **turns)

    def has_resolved(self, **times: Any) -> Conditions:
        return self.how_often(Common.TIMES_RESOLVED, **times)

    def dealt_unblocked(self, compare: Comparison | None = None) -> Conditions:
        return self.reached(Who.YOU, Common.UNBLOCKED, compare)

    def added(
        self,
        place: int,
        slot: Slot | None = None,
        slots: tuple[Slot, ...] = (),
        card: Cards = ANY_CARDS,
    ) -> tree.RulesetKeyword | tree.RulesetPhrase | tuple[tree.RulesetPhrase, ...]:
        if card.kind is not None:
            raise self.fault('this trigger hears every card: write "a card".')
        phrase = phrases_of(self.scope.vocabulary)[place]
        if phrase in self.scope.vocabulary.keywords:
            return tree.RulesetKeyword(phrase)
        each = tuple(tree.RulesetPhrase(phrase, one) for one in slots)
        return each or tree.RulesetPhrase(phrase, slot)

    # Triggers

    def own_turn_starts(self, whose: Who) -> tree.Trigger:
        """The enemy's turn is its action, which comes as the turn ends."""
        if tree.side(whose, self.home) is not Who.ENEMY:
            return tree.At(Moment.TURN_STARTS)
        if "block" in self.source[self.span.end :].partition(".")[0].lower():
            problem = "the enemy's Block goes to 0 just before it acts. When is this?"
            raise self.fault(problem, Moment.TURN_STARTS.value, Moment.ENEMY_ACTED.value)
        return tree.At(Moment.TURN_ENDS)

    def own_turn_ends(self, whose: Who) -> tree.Trigger:
        is_enemys = tree.side(whose, self.home) is Who.ENEMY
        return tree.At(Moment.ENEMY_ACTED if is_enemys else Moment.TURN_ENDS)

    def placed(self, card: Cards, slot: Slot | None = None) -> tree.Trigger:
        return tree.Placed(card.kind, slot)

    def resolves(self, card: Cards = ANY_CARDS, slot: Slot | None = None) -> tree.Trigger:
        return tree.Resolves(card.kind, slot)

    def neighbour_placed(self, cards: Cards) -> tree.Trigger:
        return tree.Placed(cards.kind, Near.ADJACENT)

    def neighbour_resolves(self, cards: Cards) -> tree.Trigger:
        return tree.Resolves(cards.kind, Near.ADJACENT)

    def drawn(self, card: Cards) -> tree.Trigger:
        return tree.Drawn(self.outside_slots(card))

    def discarded(self, card: Cards) -> tree.Trigger:
        return tree.Discarded(self.outside_slots(card))

    def exhausted(self, card: Cards) -> tree.Trigger:
        return tree.Exhausted(self.outside_slots(card))

    def rolled(
        self, faces: tuple[tree.Face, ...] = (), *, rerolls_only: bool = False
    ) -> tree.Trigger | Heard:
        if len(faces) > 1:
            return Heard(tree.Rolled(rerolls_only, span=self.span), self.dice_show(faces))
        return tree.Rolled(rerolls_only, *faces)

    def die_rolled(self, die: Die, faces: tuple[tree.Face, ...]) -> tree.Trigger | Heard:
        return Heard(tree.Rolled(False, span=self.span), self.dice_show(faces, die))

    def both_blank(self) -> Heard:
        blanks = tuple(tree.DiceShow(tree.Face(die, BLANK), span=self.span) for die in Die)
        return Heard(tree.Rolled(False, span=self.span), blanks)

    def nth_placed(self, number: int, cards: Cards) -> Heard:
        placed = tree.SoFar(Happened.PLACED, Period.TURN, cards.kind)
        conditions = self.compared(Who.YOU, placed, self.some(number, Relation.EXACTLY))
        return Heard(tree.Placed(cards.kind, span=self.span), conditions)

    def rerolled(self, faces: tuple[tree.Face, ...] = ()) -> tree.Trigger | Heard:
        return self.rolled(faces, rerolls_only=True)

    def rolled_parity(self, parity: bool) -> Heard:
        return Heard(tree.Rolled(False, span=self.span), (tree.DieIsEven(parity, span=self.span),))

    def is_hit(self, who: Who = Who.BEARER) -> tree.Trigger:
        return tree.IsHit(who)

    def lands_hit(self, who: Who, target: Who | None = None) -> tree.Trigger:
        if target is not None and tree.same_fighter(who, target, self.home):
            raise self.fault("a fighter hits only its opponent.")
        return tree.IsHit(other_than(who))

    def deals_unblocked(self, who: Who) -> tree.Trigger:
        victim = other_than(who)
        ways = f"{does(victim, 'lose')} HP", f"{does(victim, 'are')} hit"
        raise self.fault("a trigger hears any loss of HP, or any hit.", *ways)

    def loses_hp(self, who: Who = Who.BEARER, hp: Said | None = None) -> tree.Trigger:
        return tree.LosesHp(who)

    def falls(
        self,
        compare: Comparison,
        who: Who = Who.BEARER,
        whose: Who | None = None,
        hp: Said | None = None,
        after: Relation | None = None,
    ) -> Heard:
        who = who if whose is None else whose
        compare = self.ended(compare, after)
        compare = compare._replace(relation=compare.relation or Relation.AT_MOST)
        if compare.relation not in (Relation.AT_MOST, Relation.BELOW):
            raise self.fault('HP is heard only as it falls, as in "drops below 50% HP".')
        if not compare.figure.number:
            raise self.fault("the fight ends when a fighter is at 0 HP.")
        return Heard(tree.LosesHp(who, span=self.span), self.compared(who, Common.HP, compare))

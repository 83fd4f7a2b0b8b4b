"""Stages that may suit a sentence. Only a play shows whether one does."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, product

from braziers.core.elements import BLANK, ELEMENTS, SLOTS, WHEEL, Element
from braziers.design.content import Card
from braziers.limits import MAX_AMOUNT
from braziers.play.text_preview.plays import Stage
from braziers.play.text_preview.subject import ATTACKS, OWN_INTENT, WAITS, Subject
from braziers.schema.vocabulary import Quantity
from braziers.text import tree
from braziers.text.tree import Bound, Common, Count, Home, Who, within

FEW = 3
"""How much there is of whatever a text counts."""
MOST_STAGES = 40
INNER_SLOT = 1
"""It has two neighbours in every ruleset."""
MARGINS = (0, 1, FEW)
"""How far past a threshold to stage a count, which may change before the text reads it."""


def plain_stage(subject: Subject, owner: int) -> Stage:
    entry, slot = subject.entry, INNER_SLOT
    if isinstance(entry, Card) and entry.element in subject.referee.ruleset.slot_elements:
        slot = ELEMENTS[entry.element]
    stage = Stage(slot, owner, intent=OWN_INTENT if subject.home is Home.INTENT else WAITS)
    if subject.home is Home.STATUS:
        return stage.with_level(Count(Who.BEARER, tree.Status(entry.name)), FEW)
    return stage


def counts_used(part: object) -> Iterator[tuple[Count, int]]:
    """What some effects or a modifier count, double or empty, and enough of each to show it."""
    for amount in within(part, tree.Amount):
        if amount.count and amount.count.thing not in (Common.UNBLOCKED, Common.REMOVED):
            yield amount.count, FEW * amount.every
    for node in within(part, tree.Node):
        match node:
            case tree.Lose(who, thing, None) | tree.Double(who, thing) | tree.Halve(who, thing):
                yield Count(who, thing), 2 * FEW if isinstance(node, tree.Halve) else FEW
            case tree.EmptyHand(kind=kind):
                yield Count(Who.YOU, tree.CardsOf(Common.HAND, kind) if kind else Common.HAND), FEW


def supplied(stage: Stage, part: object, subject: Subject) -> Stage:
    """With something for each effect to count, take away, heal or move."""

    needed: Counter[Count] = Counter()
    for node in within(part, tree.Node):
        match node:
            case tree.Heal(who, amount):
                needed[Count(who, Common.MISSING_HP)] += MAX_AMOUNT if amount.count else amount.base
            case tree.Lose(who, thing, tree.Amount() as amount) if thing is not Common.HP:
                needed[Count(who, thing)] += amount.base + FEW * amount.each
            case tree.Pick(fate, amount):
                pile = Common.DISCARD_PILE if fate is tree.Fate.TO_HAND else Common.HAND
                needed[Count(Who.YOU, pile)] += amount.base + FEW * amount.each
            case tree.RulesetPhrase(phrase) if phrase.removes:
                effects = subject.referee.ruleset.vocabulary.effects
                made = (
                    each.code for each in effects if "{slot}" in each.words and not each.removes
                )
                done = product(made, (slot for slot in range(SLOTS) if slot != stage.slot))
                stage = replace(stage, is_crowded=True, done=tuple(done))
            case tree.EmptySlot():
                stage = replace(stage, is_crowded=True)
            case tree.TurnDie() | tree.SetDie() | tree.RerollDie() if subject.home is not Home.CARD:
                stage = replace(stage, number=0)
    for count, level in needed.items():
        if count not in dict(stage.levels):
            spare = isinstance(count.thing, Quantity)  # A loss may have to leave the roll's cost.
            stage = stage.with_level(count, level + spare)
    stage = replace(stage, stand_in=next(within(part, Element), stage.stand_in))
    for count, level in counts_used(part):
        if count.thing is not Common.HP:
            stage = with_count(stage, count, level)
    return stage


def with_count(stage: Stage, count: Count, level: int) -> Stage:
    if count.thing is Common.PIPS:
        number = min(level, SLOTS) - 1 if level else BLANK
        return replace(stage, number=number)
    if isinstance(count.thing, tree.CardsOf | tree.SoFar) and isinstance(count.thing.kind, Element):
        stage = replace(stage, stand_in=count.thing.kind)
    return stage.with_level(count, level)


def counted_by(condition: tree.Node) -> Count | None:
    """What a condition compares with a number, if it does."""
    match condition:
        case tree.Not(opposite):
            return counted_by(opposite)
        case tree.Has(count) | tree.IsMultiple(count):
            return count
        case tree.HasShareOfHp(who):
            return Count(who, Common.HP)
        case tree.TurnIs():
            return Count(Who.YOU, Common.TURNS)
    return None


def stages_for(
    subject: Subject, stage: Stage, conditions: Sequence[tree.Condition], hold: bool = True
) -> Iterator[Stage]:
    """Those on which all the conditions may hold, or else those on which one may fail."""
    if hold:
        found = each_of(subject, stage, [(each, True) for each in conditions])
    else:
        found = (it for each in conditions for it in changed_for(subject, stage, each, False))
    return islice(found, MOST_STAGES)


def each_of(
    subject: Subject, stage: Stage, wanted: Sequence[tuple[tree.Condition, bool]]
) -> Iterator[Stage]:
    if not wanted:
        yield stage
        return
    for rest in each_of(subject, stage, wanted[1:]):
        yield from changed_for(subject, rest, *wanted[0])


def changed_for(
    subject: Subject, stage: Stage, condition: tree.Condition, hold: bool
) -> Iterator[Stage]:
    match condition:
        case tree.Not(opposite):
            yield from changed_for(subject, stage, opposite, not hold)
        case tree.AnyOf(conditions) if hold:
            for each in conditions:
                yield from changed_for(subject, stage, each, True)
        case tree.AnyOf(conditions):
            yield from each_of(subject, stage, [(each, False) for each in conditions])
        case tree.Has() | tree.HasShareOfHp() | tree.TurnIs():
            yield from at_threshold(subject, stage, condition, hold)
        case tree.IsMultiple(count, number):  # The cue may add 1 to the count.
            yield from (with_count(stage, count, number + step) for step in (0, -1, 1))
        case _:
            yield stage
            yield from other_ways(subject, stage, condition)


def at_threshold(
    subject: Subject,
    stage: Stage,
    condition: tree.Has | tree.HasShareOfHp | tree.TurnIs,
    hold: bool,
) -> Iterator[Stage]:
    """The first is the nearest level at which it holds, or fails."""
    count, bounds = counted_by(condition), subject.encoder(stage.owner).condition(condition)
    assert count
    is_floor = condition.bound is Bound.AT_LEAST
    edge, inwards = (bounds.least, 1) if is_floor else (bounds.most, -1)
    for margin in MARGINS:
        level = edge + inwards * margin if hold else edge - inwards * (margin + 1)
        if level >= 0:
            yield with_count(stage, count, level)
    if count.thing is Common.TURNS and edge > 1:  # A turn's start is played from the turn before.
        yield stage.with_level(count, edge - 1)


def other_ways(subject: Subject, stage: Stage, condition: tree.Condition) -> Iterator[Stage]:
    """For a condition that is not about a number."""
    slots = [replace(stage, slot=slot) for slot in range(SLOTS) if slot != stage.slot]
    faces = [*WHEEL.values(), BLANK]
    elements = [replace(stage, element=face) for face in faces]
    match condition:
        case tree.IntendsToAttack() if stage.intent != OWN_INTENT:
            yield replace(stage, intent=ATTACKS if stage.intent == WAITS else WAITS)
        case tree.InSlot():
            yield from slots
        case tree.DiceShow() | tree.DieIsEven():
            yield from (*slots, *elements, *(replace(stage, number=face) for face in faces))
            if subject.home is Home.CARD:
                yield from (replace(each, is_second_try=True) for each in elements)
        case tree.SlotIsEmpty() | tree.SlotHolds():
            for element in (None, *Element):
                yield replace(stage, is_crowded=True, stand_in=element)
            yield from (replace(it, is_crowded=crowd) for crowd in (False, True) for it in slots)
        case tree.RulesetPhrase(slot=named):
            yield from (*slots, *elements)
            slot = named if isinstance(named, int) else stage.slot
            for phrase in subject.referee.ruleset.vocabulary.effects:
                if "{slot}" in phrase.words:
                    yield replace(stage, done=(*stage.done, (phrase.code, slot)))
            if subject.home is Home.CARD:
                yield replace(stage, is_second_try=True)
                yield from (replace(slots[0], element=face) for face in faces)

"""Finding the HP at which an enemy's phases leave it no intent, so that it picks among them all."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, islice, product
from typing import NamedTuple

from braziers.design.content import Enemy
from braziers.design.thresholds import FullHp, threshold
from braziers.schema.rulebook import listed
from braziers.text import tree
from braziers.text.cautions import NamedText
from braziers.text.faults import Caution
from braziers.text.tree import Bound, Common, Count, Home, Who, side, within

MOST_CASES = 2_000
"""Cases of the other conditions that are tried, to see whether they can all fail at once."""
TURN = "turn"


class Test(NamedTuple):
    """A condition, as a bound on some number. Any that has no number is a bound on its truth."""

    subject: object
    bound: Bound
    number: int

    def holds_at(self, value: int) -> bool:
        if self.bound is Bound.EXACTLY:
            return value == self.number
        return value >= self.number if self.bound is Bound.AT_LEAST else value <= self.number


class Phases:
    def __init__(self, full_hp: FullHp) -> None:
        self.full_hp = {Who.YOU: full_hp.you or 0, Who.ENEMY: full_hp.enemy or 0}

    def test_of(self, condition: tree.Condition) -> Test:
        """The subject of a test on HP is the fighter."""
        match condition:
            case tree.HasShareOfHp(who, bound):
                fighter = side(who, Home.WHEN)
                return Test(fighter, bound, threshold(condition, self.full_hp[fighter]))
            case tree.Has(Count(who, Common.HP), bound, number):
                return Test(side(who, Home.WHEN), bound, number)
            case tree.Has(Count(who, Common.MISSING_HP), bound, number):
                fighter = side(who, Home.WHEN)
                opposite = Bound.AT_MOST if bound is Bound.AT_LEAST else Bound.AT_LEAST
                return Test(fighter, opposite, self.full_hp[fighter] - number)
            case tree.Has(Count(who, thing), bound, number):
                return Test((side(who, Home.WHEN), thing), bound, number)
            case tree.TurnIs(bound, turn):
                return Test(TURN, bound, turn)
        return Test(condition, Bound.AT_LEAST, 1)

    def tests_in(self, conditions: Sequence[tree.Condition]) -> Iterator[Test]:
        for condition in conditions:
            if isinstance(condition, tree.Not):
                yield from self.tests_in([condition.condition])
            elif isinstance(condition, tree.AnyOf):
                yield from self.tests_in(condition.conditions)
            else:
                yield self.test_of(condition)

    def can_be(self, wanted: bool, condition: tree.Condition, known: Mapping[object, int]) -> bool:
        """Whether it can come out as wanted. What is not known can come out either way."""
        if isinstance(condition, tree.Not):
            return self.can_be(not wanted, condition.condition, known)
        if isinstance(condition, tree.AnyOf):
            each = (self.can_be(wanted, part, known) for part in condition.conditions)
            return any(each) if wanted else all(each)
        test = self.test_of(condition)
        return test.subject not in known or test.holds_at(known[test.subject]) == wanted

    def can_hold(self, when: NamedText, known: Mapping[object, int]) -> bool:
        return all(self.can_be(True, condition, known) for condition in conditions_of(when))

    def turning_points(self, whens: Sequence[NamedText]) -> dict[object, list[int]]:
        """For each subject, the first value of each stretch in which no test changes."""
        points = defaultdict[object, set[int]](set)
        for when in whens:
            for subject, _, number in self.tests_in(conditions_of(when)):
                is_hp = isinstance(subject, Who)
                least = 1 if is_hp or subject == TURN else 0
                most = self.full_hp[subject] if isinstance(subject, Who) else number + 1
                values = (least, number, number + 1)
                points[subject].update(each for each in values if least <= each <= most)
        return {subject: sorted(values) for subject, values in points.items()}

    def can_all_fail(self, whens: Sequence[NamedText]) -> bool:
        points = self.turning_points(whens)
        for values in islice(product(*points.values()), MOST_CASES):
            known = dict(zip(points, values, strict=True))
            if not any(self.can_hold(when, known) for when in whens):
                return True
        return False

    def gaps(self, phased: Sequence[NamedText], fighter: Who) -> list[range]:
        starts = self.turning_points(phased)[fighter]
        stretches = map(range, starts, [*starts[1:], self.full_hp[fighter] + 1])

        def is_gap(stretch: range) -> bool:
            return not any(self.can_hold(when, {fighter: stretch.start}) for when in phased)

        runs = (list(run) for found, run in groupby(stretches, is_gap) if found)
        return [range(run[0].start, run[-1].stop) for run in runs]


def conditions_of(when: NamedText) -> list[tree.Condition]:
    return [condition for each in within(when.text, tree.When) for condition in each.conditions]


def phase_cautions(enemy: Enemy, pieces: Sequence[NamedText], full_hp: FullHp) -> Iterator[Caution]:
    """One for each fighter whose HP leaves a gap. It is on a `when` that borders the first gap."""
    if not all(intent.when or intent.once for intent in enemy.intents):
        return
    phases = Phases(full_hp)
    whens = [each for each in pieces if each.text.home is Home.WHEN and not each.once]
    for fighter in (Who.ENEMY, Who.YOU):
        phased = [each for each in whens if fighter in phases.turning_points([each])]
        others = [each for each in whens if fighter not in phases.turning_points([each])]
        gaps = phases.gaps(phased, fighter) if phased and phases.full_hp[fighter] else []
        if gaps and phases.can_all_fail(others):
            edges = gaps[0].stop, gaps[0].start - 1
            near = (each for hp in edges for each in phased if phases.can_hold(each, {fighter: hp}))
            name, text, *_ = next(near, phased[0])
            problem = gap_in_words(fighter, gaps, bool(others))
            yield Caution(name, Home.WHEN, problem, text.span, source=text.source)


def gap_in_words(fighter: Who, gaps: Sequence[range], has_others: bool) -> str:
    has = "you have" if fighter is Who.YOU else "the enemy has"
    values = (f"{gap[0]:,}" if len(gap) == 1 else f"{gap[0]:,} to {gap[-1]:,}" for gap in gaps)
    return (
        f'when {has} {listed(values, "or")} HP, no "when" that asks about that HP holds, so the '
        f"enemy {'may pick' if has_others else 'picks'} among all its intents. Make the phases "
        f'meet, as "{has} more than 50% HP" and "{has} 50% or less HP" do, or leave "when" off '
        "one intent."
    )

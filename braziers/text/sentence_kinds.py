"""Which kind of sentence some effects and modifiers make, with what is said of them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from braziers.text import tree
from braziers.text.adverbs import (
    ENDLESS,
    NEXT_TURN,
    TURN_STARTS,
    Otherwise,
    Says,
    Sentences,
    is_modifier,
    joined,
    passive_of,
)
from braziers.text.conditions import Conditions
from braziers.text.faults import TextError, asking
from braziers.text.modifiers import OwnChange
from braziers.text.placement import ACTING
from braziers.text.printing import sentences_in_words
from braziers.text.riders import ridden
from braziers.text.tree import (
    Common,
    Duration,
    Effect,
    Home,
    Lasts,
    Modified,
    Once,
    Passive,
    Scope,
    Sentence,
    Span,
)


class SentenceKinds:
    """Each method takes from `said` the adverbs that it uses. One that is left is an error."""

    def __init__(self, source: str, home: Home, scope: Scope, earlier: Sequence[Sentence]) -> None:
        self.source, self.home, self.scope, self.earlier = source, home, scope, list(earlier)
        self.span = Span(0, 0)

    def ask(self, problem: str, *readings: Sentences) -> TextError:
        trees = [[each for each in one if not isinstance(each, Otherwise)] for one in readings]
        ways = [
            sentences_in_words(one, self.home, self.scope.vocabulary, self.earlier).removesuffix(
                "."
            )
            for one, reading in zip(trees, readings, strict=True)
            if len(one) == len(reading)
        ]
        return asking(problem, self.source, self.span, ways)

    def conditions(self, said: dict[Says, Any]) -> Conditions:
        return joined(said.pop(Says.IF, ()), said.pop(Says.WHILE, ()), self.span)

    def check_unsaid(self, said: dict[Says, Any], what: str) -> None:
        for says in said:
            raise TextError(f"{what} has no {says.value}.", self.span)

    def instead(self, said: dict[Says, Any], parts: list[Any]) -> Sentences:
        said.pop(Says.INSTEAD, None)
        conditions = self.conditions(said)
        self.check_unsaid(said, 'a sentence with "instead"')
        if not conditions:
            raise TextError('"instead" needs a condition: start with "If".', self.span)
        found: Sentences = []
        for part in parts:
            if isinstance(part, OwnChange) and part.modifier.percent:
                found += self.with_modifiers({Says.IF: conditions}, [part._replace(must_ride=True)])
                continue
            if is_modifier(part) or not ridden(
                tree.Instead(conditions, part), self.earlier, self.home
            ):
                problem = (
                    '"instead" replaces an earlier effect of the same kind, and there is none.'
                )
                raise TextError(
                    f'{problem} Write "If ..." and "Otherwise, ...".', passive_of(part).span
                )
            found.append(tree.Instead(conditions, part))
        return found

    def rider(self, part: object, conditions: Conditions, more: Sentences) -> tree.Adds | None:
        if not isinstance(part, OwnChange) or self.home not in ACTING:
            return None
        change = part.modifier
        is_block = change.what is Modified.BLOCK_GAINED
        adds = tree.Adds(conditions, is_block, change.sign, change.amount, change.percent)
        earlier = [*self.earlier, *(each for each in more if isinstance(each, tree.Plain))]
        return adds if ridden(adds, earlier, self.home) else None

    def with_modifiers(self, said: dict[Says, Any], parts: list[Any]) -> Sentences:
        if {Says.TRIGGER, Says.MAY, Says.OTHERWISE} & set(said):
            return [self.of_effects(said, tuple(self.as_effect(part, said) for part in parts))]
        self.check_is_no_gain(said, parts)
        said.pop(Says.EACH_TURN, None)
        conditions, live = self.conditions(said), said.pop(Says.LIVE, None)
        self.check_unsaid(said, "a modifier")
        found: Sentences = []
        for part in parts:
            if not is_modifier(part):
                last = found[-1] if found else None
                if isinstance(last, tree.Plain):
                    found[-1] = replace(last, effects=(*last.effects, part))
                else:
                    found.append(tree.Plain(conditions, (part,)))
            elif not live and (adds := self.rider(part, conditions, found)):
                found.append(adds)
            elif isinstance(part, OwnChange) and part.must_ride:
                raise TextError(
                    "this adds to an earlier Deal or gain of Block, and there is none.",
                    part.modifier.span,
                )
            else:
                found.append(replace(passive_of(part), conditions=conditions, live=live))
        if any(isinstance(each, tree.Plain) for each in found) and any(
            isinstance(each, Passive) for each in found
        ):
            problem = 'a modifier among effects needs a duration, such as "this turn".'
            raise TextError(f"{problem} Or make it a sentence of its own.", self.span)
        return found

    def check_is_no_gain(self, said: dict[Says, Any], parts: list[Any]) -> None:
        """Such as "Gain +5 Block", or "Gain 2 extra Block each turn"."""
        change, words = passive_of(parts[0]), self.source[slice(*self.span)].lower()
        if len(parts) > 1 or getattr(change, "what", None) is not Modified.BLOCK_GAINED:
            return
        if change.percent or change.sign < 0 or "more" in words or self.rider(parts[0], (), []):
            return
        if Says.EACH_TURN in said or ("+" in words and self.home in ACTING):
            gain = self.of_effects(
                dict(said), (tree.Gain(change.who, Common.BLOCK, change.amount),)
            )
            each = replace(change, conditions=self.conditions(dict(said)))
            raise self.ask("is Block gained, or is every gain of it raised?", [gain], [each])

    def as_effect(self, part: Any, said: dict[Says, Any]) -> Effect:
        """After a trigger, more Block is simply gained. Any other modifier needs a duration."""
        if not is_modifier(part):
            effect: Effect = part
            return effect
        passive, ways = passive_of(part), list[Effect]()
        if isinstance(passive, tree.Modifier) and passive.sign > 0 and not passive.percent:
            if passive.what is Modified.BLOCK_GAINED:
                return tree.Gain(passive.who, Common.BLOCK, passive.amount, span=passive.span)
            if isinstance(part, OwnChange):
                ways.append(tree.Deal(passive.amount))
        ways += [Lasts(passive, Duration(1)), Lasts(passive, ENDLESS)]
        words = (
            sentences_in_words([tree.Plain((), (way,))], self.home, self.scope.vocabulary)
            for way in ways
        )
        spelt = [each[0].lower() + each[1:-1] for each in words]
        raise asking(
            "for how long? A modifier here needs a duration.", self.source, passive.span, spelt
        )

    def of_effects(
        self, said: dict[Says, Any], effects: tuple[Effect, ...]
    ) -> Sentence | Otherwise:
        is_while = Says.WHILE in said and Says.IF not in said
        conditions = self.conditions(said)
        if said.pop(Says.OTHERWISE, None):
            self.check_unsaid(said | ({Says.IF: ()} if conditions else {}), '"Otherwise"')
            return Otherwise(effects, self.span)
        once = said.pop(Says.ONCE, None) or said.get(Says.ONCE_IMPLIED)
        said.pop(Says.ONCE_IMPLIED, None)
        if Says.MAY in said:
            return self.new_move(said, once, conditions, effects)
        trigger = self.trigger(said, conditions, effects, once)
        if trigger is not None:
            live = said.pop(Says.LIVE, None)
            if said.pop(Says.NEXT_TURN, None):
                later = tree.Triggered(TURN_STARTS, (), effects, span=self.span)
                effects = (Lasts(later, NEXT_TURN, span=self.span),)
            self.check_unsaid(said, "a sentence with a trigger")
            return tree.Triggered(trigger, conditions, effects, once=once, live=live)
        if once:
            move = tree.NewMove(once, None, effects, conditions)
            start = tree.Triggered(TURN_STARTS, conditions, effects, once=once)
            raise self.ask('"Once" needs a trigger, or makes a new move.', [move], [start])
        if is_while and self.home in ACTING:
            raise self.ask(
                'an effect happens once, so its condition starts with "If".',
                [tree.Plain(conditions, effects)],
            )
        waits = said.pop(Says.NEXT_TURN, None)
        self.check_unsaid(said, "a sentence with no trigger or modifier")
        return tree.NextTurn(conditions, effects) if waits else tree.Plain(conditions, effects)

    def new_move(
        self,
        said: dict[Says, Any],
        once: Once | None,
        conditions: Conditions,
        effects: tuple[Effect, ...],
    ) -> Sentence:
        cost = said.pop(Says.MAY)
        if Says.TRIGGER in said:
            problem = 'text never stops to ask, so "you may" has no trigger.'
            raise TextError(f'{problem} A house rule can say "Once a turn, you may".', self.span)
        if said.pop(Says.EACH_TURN, None):
            once = once or Once.TURN
        self.check_unsaid(said, "a new move")
        if self.home is Home.CARD and cost and not once and not conditions:
            problem = "text never stops to ask. A card's cost is paid when it is placed."
            raise self.ask(problem, [tree.Costs((cost,)), tree.Plain((), effects)])
        if not once and not cost and self.home is Home.HOUSE_RULE:
            moves: list[Sentences] = [
                [tree.NewMove(each, None, effects, conditions)] for each in Once
            ]
            raise self.ask("a new move with no cost needs a limit.", *moves)
        return tree.NewMove(once, cost, effects, conditions)

    def trigger(
        self,
        said: dict[Says, Any],
        conditions: Conditions,
        effects: tuple[Effect, ...],
        once: Once | None,
    ) -> tree.Trigger | None:
        """The trigger as it is written, or as "each turn" or a condition implies it."""
        trigger: tree.Trigger | None = said.pop(Says.TRIGGER, None)
        is_each_turn = said.pop(Says.EACH_TURN, None)
        if is_each_turn and trigger is not None and not isinstance(trigger, tree.At):
            raise TextError(
                '"each turn" does not go with this trigger. For a limit, write "Once a turn,".',
                self.span,
            )
        if trigger is not None:
            return trigger
        if is_each_turn and self.home in ACTING and Says.LIVE not in said:
            each = tree.Triggered(TURN_STARTS, conditions, effects)
            readings: list[Sentences] = [[tree.Plain((), (Lasts(each, ENDLESS),))]]
            if self.home is Home.CARD:
                readings.append([replace(each, live=tree.Live.WAITING)])
            raise self.ask("each turn for how long?", *readings)
        if is_each_turn:
            return TURN_STARTS
        if self.home in ACTING or not conditions:
            return None
        if all(map(is_of_the_turn, conditions)):
            return TURN_STARTS
        low = who_is_low(conditions[0])
        return (
            tree.LosesHp(low)
            if once is Once.FIGHT and low is not None and len(conditions) == 1
            else None
        )


def is_of_the_turn(condition: tree.Condition) -> bool:
    is_multiple = isinstance(condition, tree.IsMultiple) and condition.count.thing is Common.TURNS
    return is_multiple or isinstance(condition, tree.TurnIs)


def who_is_low(condition: tree.Condition) -> tree.Who | None:
    """The fighter whose HP a condition asks to be low, if it does."""
    match condition:
        case tree.HasShareOfHp(who, tree.Bound.AT_MOST) | tree.Not(
            tree.HasShareOfHp(who, tree.Bound.AT_LEAST)
        ):
            return who
        case tree.Has(tree.Count(who, Common.HP), tree.Bound.AT_MOST):
            return who
    return None

"""From what the grammar matched to statements and sentences. See clauses.py."""

from dataclasses import replace
from typing import Any

from braziers.limits import MAX_OPTIONS, MAX_TURNS
from braziers.text import tree
from braziers.text.adverbs import (
    NEXT_TURN,
    TURN_STARTS,
    Adverb,
    Clause,
    IfDone,
    Limit,
    Says,
    Sentences,
    Statement,
)
from braziers.text.clauses import Cards, Measured, Relation, with_span
from braziers.text.conditions import Comparison, Conditions, Heard, Holding, Test, flat
from braziers.text.effects import Subject
from braziers.text.matching import Said
from braziers.text.modifiers import ModifierClauses, OwnChange
from braziers.text.placement import ACTING
from braziers.text.statements import Meaning
from braziers.text.tree import Amount, Common, Duration, Fate, Home, Modified, Moment, Once, Who

Adverbs = tuple[Adverb, ...]


class SentenceClauses(ModifierClauses):
    # Durations

    def for_turns(self, number: int, later: Said | None = None) -> Duration:
        if not number:
            raise self.fault("nothing lasts for 0 turns: use 1 or more.")
        return Duration(self.at_most_of(number, MAX_TURNS), later is not None)

    def for_next_turns(self, number: int = 1) -> Duration:
        """This turn is over for an intent, and for what happens as each turn starts."""
        start = self.source.rfind(".", 0, self.span.start) + 1
        sentence = self.source[start:].partition(".")[0].lower()
        at_starts = any(words in sentence for words in ("start of", "beginning of", "each turn"))
        if self.home is Home.INTENT or at_starts or number == 1:
            return Duration(self.for_turns(number).turns, from_next_turn=True)
        ways = f"for {number} turns", f"for {number} turns from next turn"
        raise self.fault("is this turn the first of them?", *ways)

    def until_next_turn(self) -> Duration:
        if self.home is Home.INTENT:
            raise self.fault("the turn ends as the enemy acts.", "this turn", "for 2 turns")
        return Duration(1)

    def until_its_action(self) -> Duration:
        if self.home is not Home.INTENT:
            raise self.fault("a turn ends after the enemy acts.", "this turn")
        return NEXT_TURN

    # Adverbs

    def saying(self, says: Says, value: object = True) -> Adverbs:
        return (Adverb(says, value, self.span),)

    def on_trigger(
        self, trigger: tree.Trigger | Heard, duration: Duration | None = None
    ) -> Adverbs:
        trigger, conditions = trigger if isinstance(trigger, Heard) else (trigger, ())
        adverbs = self.saying(Says.TRIGGER, trigger)
        if duration:
            adverbs += self.saying(Says.TRIGGER_LASTS, duration)
        return adverbs + (self.given(conditions) if conditions else ())

    def given(self, conditions: Test) -> Adverbs:
        return self.saying(Says.IF, flat(conditions))

    def unless(self, conditions: Conditions) -> Adverbs:
        return self.given(self.negation(conditions))

    def during(self, conditions: Conditions) -> Adverbs:
        return self.saying(Says.WHILE, conditions)

    def if_rolled(self, faces: tuple[tree.Face, ...]) -> Adverbs:
        if self.home in ACTING or any(isinstance(part, tree.Trigger) for part in self.built):
            return self.given(self.dice_show(faces))
        return self.on_trigger(self.rolled(faces))

    def next_turn(self) -> Adverbs:
        return self.saying(Says.NEXT_TURN, NEXT_TURN)

    def lasting(self, duration: Duration) -> Adverbs:
        return self.saying(Says.DURATION, duration)

    def each_turn(self) -> Adverbs:
        return self.saying(Says.EACH_TURN)

    def once_a_turn(self) -> Adverbs:
        return self.saying(Says.ONCE, Once.TURN)

    def once_a_fight(self) -> Adverbs:
        return self.saying(Says.ONCE, Once.FIGHT)

    def waiting(self) -> Adverbs:
        return self.saying(Says.LIVE, tree.Live.WAITING)

    def in_hand(self) -> Adverbs:
        return self.saying(Says.LIVE, tree.Live.IN_HAND)

    def otherwise(self) -> Adverbs:
        self.speaker = None
        return self.saying(Says.OTHERWISE)

    def first_time(self, period: Once | None = None, **heard: tree.Trigger | Heard) -> Adverbs:
        once = (
            self.saying(Says.ONCE, period) if period else self.saying(Says.ONCE_IMPLIED, Once.FIGHT)
        )
        return once + tuple(each for one in heard.values() for each in self.on_trigger(one))

    def on_falling(self, falls: Heard) -> Adverbs:
        return self.first_time(falls=falls)

    def holding(self, thing: Said, compare: Comparison | None = None) -> Holding:
        return self.holds(thing, compare)

    def ending_with(self, holding: Holding) -> Adverbs:
        return self.on_trigger(Heard(tree.At(Moment.TURN_ENDS), self.compared(Who.YOU, *holding)))

    def starting_with(self, holding: Holding) -> Adverbs:
        return self.on_trigger(Heard(TURN_STARTS, self.compared(Who.YOU, *holding)))

    def starting_on(self, turns: tree.Condition) -> Adverbs:
        return self.on_trigger(Heard(TURN_STARTS, (turns,)))

    def next_starts(self, number: int) -> Adverbs:
        return self.on_trigger(TURN_STARTS, Duration(self.for_turns(number).turns, True))

    def this_turn_ends(self) -> Adverbs:
        return self.on_trigger(tree.At(Moment.TURN_ENDS), Duration(1))

    def next_turn_ends(self) -> Adverbs:
        return self.on_trigger(tree.At(Moment.TURN_ENDS), NEXT_TURN)

    def against(self, adjective: Holding) -> Adverbs:
        who = Who.OPPONENT if self.home is Home.STATUS else Who.ENEMY
        return self.given(self.compared(who, *adjective))

    def given_turn(self, turns: tree.Condition) -> Adverbs:
        return self.given(turns)

    def every_few_turns(self, number: int) -> Adverbs:
        return self.each_turn() + self.given(self.every_nth_turn(number))

    def ending_on(self, turns: tree.Condition) -> Adverbs:
        return self.on_trigger(Heard(tree.At(Moment.TURN_ENDS), (turns,)))

    def from_turn(self, number: int) -> Adverbs:
        return self.given(self.turn_is(number, Relation.AT_LEAST))

    def after_turn(self, number: int) -> Adverbs:
        return self.given(self.turn_is(number, Relation.ABOVE))

    def on_resolving(self) -> Adverbs:
        if self.home is not Home.CARD:
            raise self.fault(f"only a card resolves, and this is {self.home.value}.")
        return ()

    def when_played(self) -> Adverbs:
        problem = "a card is placed, and resolves later. Which is meant?"
        raise self.fault(problem, "when this resolves", Moment.THIS_PLACED.value)

    def trail(self, adverb: Adverbs, instead: Said | None = None) -> Adverbs:
        return adverb + (self.saying(Says.INSTEAD) if instead else ())

    # Costs

    def may(self, cost: tree.Pay | tree.GiveUpCard | None = None) -> Adverbs:
        return self.saying(Says.MAY, cost)

    def pay(self, n: int, thing: Said) -> tree.Pay:
        return tree.Pay(self.changed(None, thing)[1], n)

    def pay_currency(self, number: int) -> tree.Pay:
        if (currency := self.scope.vocabulary.currency) is None:
            raise self.fault(f'{number} of what? Name it, as in "Costs {number} HP".')
        return tree.Pay(currency, number)

    def give_up(self, fate: Fate, n: int, cards: Cards) -> tree.GiveUpCard:
        return tree.GiveUpCard(fate is Fate.EXHAUST, self.outside_slots(cards), n)

    def costs(self, *costs: tree.Pay | tree.GiveUpCard) -> Sentences:
        return [tree.Costs(costs, span=self.span)]

    # Clauses and statements

    def clause(
        self,
        does: Any,
        duration: Duration | None = None,
        then: Said | None = None,
        instead: Said | None = None,
        also: Said | None = None,
    ) -> Clause:
        each = with_span(does if type(does) is tuple else (does,), self.span)
        match each:
            case (tree.Gain(Who.BEARER, Common.BLOCK, amount),) if self.written.endswith(" more"):
                change = self.modifier(Who.BEARER, Modified.BLOCK_GAINED, number=amount.base)
                each = (OwnChange(change, must_ride=True),)
        is_instead = instead is not None or self.written.lower().endswith("instead")
        return Clause(each, self.span, duration, then is not None, is_instead)

    def last_effect(self, noun: Said | None) -> tree.Deal | tree.Gain | tree.Heal | tree.Draw:
        """What the number in "or 8 if" and "plus 2 if" is another amount of."""
        effects = [part for part in self.built if isinstance(part, tree.Effect)]
        last = effects[-1] if effects else None
        if isinstance(last, tree.Deal | tree.Gain | tree.Heal | tree.Draw):
            thing = Common.HP if isinstance(last, tree.Heal) else getattr(last, "thing", None)
            is_cards = noun is not None and noun.written.lower().startswith("card")
            if noun is None or (noun.value == thing and is_cards == isinstance(last, tree.Draw)):
                return last
        raise self.fault(
            "this is not another amount of the effect before it. Write a new sentence."
        )

    def other_amount(self, number: int, noun: Said | None = None) -> Clause:
        effect = replace(self.last_effect(noun), amount=Amount(number), span=self.span)
        return Clause((effect,), self.span, is_instead=True)

    def extra_amount(self, number: int, noun: Said | None = None) -> Clause:
        last = self.last_effect(noun)
        is_block = (
            isinstance(last, tree.Gain) and last.thing is Common.BLOCK and self.is_owner(last.who)
        )
        if is_block or isinstance(last, tree.Deal):
            what = Modified.BLOCK_GAINED if is_block else Modified.DAMAGE_DEALT
            return self.clause(OwnChange(self.modifier(Who.BEARER, what, number=number), True))
        return self.clause(replace(last, amount=Amount(number), span=self.span))

    def opens_fight(self, subject: Subject | None = None) -> Adverbs:
        return self.on_trigger(tree.At(Moment.FIGHT_STARTS))

    def opens_turn(self, subject: Subject | None = None) -> Adverbs:
        return self.on_trigger(TURN_STARTS)

    def opening_gain(self, *goods: Measured) -> Clause:
        things = [good.thing.value for good in goods if good.thing]
        is_extra = any(
            word in self.written.lower() for word in ("extra", "more", "additional", "+")
        )
        if Common.HP in things or (self.scope.vocabulary.currency in things and not is_extra):
            raise self.fault("a setting says how much there is at the start. Text can gain more.")
        return self.clause(self.given_to(self.speaker, *goods))

    def opening_draw(self, amount: Measured) -> Clause:
        if len(self.written.partition(" card")[0].split()) < 2:
            raise self.fault('a setting says how many are dealt. Text can draw "1 extra card".')
        return self.clause(self.draw(amount))

    def statement(self, *parts: Clause | Adverbs) -> Statement:
        leads: list[Adverb] = []
        trails: list[Adverb] = []
        clauses: list[Clause] = []
        for part in parts:
            if isinstance(part, Clause):
                clauses.append(part)
            else:
                (trails if clauses else leads).extend(part)
        return Statement(tuple(leads), tuple(clauses), tuple(trails), self.span)

    def statements(self, *statements: Statement) -> tuple[Statement, ...]:
        self.speaker = None  # The next option of a choice starts afresh.
        return statements

    def option(self, clause: Clause) -> tuple[Statement, ...]:
        return self.statements(self.statement(clause))

    # Sentences

    def sentence(self, statements: tuple[Statement, ...]) -> Sentences:
        return Meaning(self.source, self.home, self.scope, self.earlier).of_all(statements)

    def choose(self, *options: tuple[Statement, ...]) -> Sentences:
        if not 2 <= len(options) <= MAX_OPTIONS:
            raise self.fault(f'a choice has 2 to {MAX_OPTIONS} options, with "; or" between them.')
        meaning = Meaning(self.source, self.home, self.scope, ())
        return [tree.Choose(tuple(map(meaning.effects_of, options)), span=self.span)]

    def if_done(self, statements: tuple[Statement, ...]) -> list[IfDone]:
        meaning = Meaning(self.source, self.home, self.scope, ())
        return [IfDone(meaning.effects_of(statements), self.span)]

    def limit(self, once: Adverbs) -> list[Limit]:
        return [Limit(once[0].value, self.span)]

    def nothing(self, subject: Subject | None = None) -> Sentences:
        if subject and not self.is_owner(subject.who):
            raise self.fault("is its action skipped?", "the enemy skips its next action")
        return []

    def when(self, conditions: Conditions) -> Sentences:
        return [tree.When(conditions, span=self.span)]

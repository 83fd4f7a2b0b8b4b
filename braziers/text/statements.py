"""What a statement means: its clauses, with what is said of when they hold, at either end."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from typing import Any, NamedTuple

from braziers.text import tree
from braziers.text.conditions import MIXED, Conditions
from braziers.text.faults import TextError, asking
from braziers.text.modifiers import FirstEach, OwnChange
from braziers.text.placement import ACTING, is_once
from braziers.text.printing import sentences_in_words
from braziers.text.riders import ridden
from braziers.text.tree import (
    Amount,
    Common,
    Duration,
    Effect,
    Home,
    Lasts,
    Modified,
    Moment,
    Once,
    Passive,
    Scope,
    Sentence,
    Span,
    Status,
)

NEXT_TURN = Duration(1, from_next_turn=True)
ENDLESS = Duration(None)
TURN_STARTS = tree.At(Moment.TURN_STARTS)
COUNTED_IN_TURNS = (Common.WEAK, Status("Vulnerable"))


class Says(Enum):
    """What an adverb says. Each value is how an error names it."""

    TRIGGER = "trigger"
    IF = '"if"'
    WHILE = '"while"'
    DURATION = "duration"
    TRIGGER_LASTS = "duration of its trigger"
    NEXT_TURN = '"next turn"'
    EACH_TURN = '"each turn"'
    ONCE = '"once"'
    ONCE_IMPLIED = '"the first time"'
    LIVE = '"while this"'
    MAY = '"you may"'
    OTHERWISE = '"otherwise"'
    INSTEAD = '"instead"'


class Adverb(NamedTuple):
    says: Says
    value: Any
    span: Span


class Clause(NamedTuple):
    does: tuple[Any, ...]
    """Effects, modifiers or a keyword. There are several if they share a verb."""
    span: Span
    duration: Duration | None = None
    is_apart: bool = False
    """It comes after "then", so what ends the sentence is not about the clauses before it."""
    is_instead: bool = False


class Statement(NamedTuple):
    leads: tuple[Adverb, ...]
    clauses: tuple[Clause, ...]
    trails: tuple[Adverb, ...]
    span: Span


class Otherwise(NamedTuple):
    """It becomes a part of the sentence before it."""

    effects: tuple[Effect, ...]
    span: Span


class Limit(NamedTuple):
    """A "Once a turn" that is a sentence of its own, and is about the one before it."""

    once: Once
    span: Span


Sentences = list[Sentence | Otherwise]


def is_modifier(does: object) -> bool:
    return isinstance(does, Passive | OwnChange)


def passive_of(does: Any) -> Any:
    return does.modifier if isinstance(does, OwnChange) else does


def can_last(does: object) -> bool:
    if isinstance(does, tree.Gain):
        return isinstance(does.thing, Status) or does.thing is Common.WEAK
    is_once_only = isinstance(does, Lasts) and getattr(does.passive, "next_only", False)
    return is_modifier(does) or is_once_only


class Meaning:
    """Turns the statements of one written sentence into the sentences of the tree."""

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

    def of_all(self, statements: Sequence[Statement]) -> Sentences:
        """A later statement is one more effect of the one before it, or a sentence of its own."""
        *firsts, last = statements
        if not firsts:
            return self.of_one(last)
        self.span = span = Span(firsts[-1].span.start, last.span.end)
        says = {adverb.says for adverb in last.leads}
        if says & {Says.DURATION, Says.TRIGGER_LASTS} and Says.IF is not last.leads[0].says:
            clause = Clause(self.effects_of([last]), last.span, is_apart=True)
            joined = firsts[-1]._replace(clauses=(*firsts[-1].clauses, clause), span=span)
            if not firsts[-1].trails:
                return self.of_all([*firsts[:-1], joined])
        if Says.MAY in says and any(each.says is Says.MAY for each in firsts[-1].leads):
            problem = 'a new move has one cost. A second can be an effect, such as "lose 2 HP".'
            raise TextError(problem, last.span)
        before = self.of_all(firsts)
        if (firsts[-1].leads or firsts[-1].trails) and Says.OTHERWISE not in says:
            shared = last._replace(leads=firsts[-1].leads + last.leads)
            is_triggered = {each.says for each in firsts[-1].leads} == {Says.TRIGGER}
            if not is_triggered or says != {Says.IF} or firsts[-1].trails:
                problem = "it is not clear how much of the sentence this is under."
                raise TextError(f"{problem} Make it a sentence of its own.", last.span)
            last = shared
        self.earlier += [each for each in before if not isinstance(each, Otherwise)]
        return before + self.of_one(last)

    def effects_of(self, statements: Sequence[Statement]) -> tuple[Effect, ...]:
        """For where only effects can stand."""
        inner = Meaning(self.source, Home.CARD, self.scope, ())
        inner.home = self.home if self.home in ACTING else Home.CARD
        match inner.of_all(statements):
            case [tree.Plain((), effects)]:
                return effects
        problem = "only effects can stand here. A trigger or a modifier needs a duration."
        raise TextError(problem, Span(statements[0].span.start, statements[-1].span.end))

    def of_one(self, statement: Statement) -> Sentences:
        """What ends a sentence of several clauses may be about them all, or about the last."""
        leads, clauses, trails, self.span = statement
        *firsts, last = clauses
        scoped = {Says.IF, Says.WHILE, Says.NEXT_TURN}
        if self.home in ACTING and not any(each.says is Says.TRIGGER for each in leads):
            scoped |= {Says.TRIGGER, Says.EACH_TURN}
        says = {each.says for each in trails}
        if not firsts or not scoped & says:
            return self.sentences(leads + trails, clauses)
        if last.is_apart and not leads:
            return self.in_two(leads, trails, firsts, last)
        whole = self.sentences(leads + trails, clauses)
        if all(is_modifier(does) for clause in clauses for does in clause.does):
            return whole
        try:
            readings = [whole, self.in_two(leads, trails, firsts, last)]
        except TextError:
            readings = [whole]
        raise self.ask("is the end of the sentence about every effect, or the last?", *readings)

    def in_two(
        self,
        leads: tuple[Adverb, ...],
        trails: tuple[Adverb, ...],
        firsts: list[Clause],
        last: Clause,
    ) -> Sentences:
        before, earlier = self.sentences(leads, firsts), self.earlier
        self.earlier = earlier + [each for each in before if not isinstance(each, Otherwise)]
        try:
            return before + self.sentences(leads + trails, [last])
        finally:
            self.earlier = earlier

    def sentences(self, adverbs: Sequence[Adverb], clauses: Sequence[Clause]) -> Sentences:
        keywords = [
            does for each in clauses for does in each.does if isinstance(does, tree.Keyword)
        ]
        if keywords and (
            adverbs
            or any(each.duration or each.is_instead for each in clauses if each.does[0] in keywords)
        ):
            name = type(keywords[0]).__name__
            raise TextError(
                f'"{name}" is a sentence of its own, with no condition or trigger.',
                keywords[0].span,
            )
        clauses = [each for each in clauses if each.does[0] not in keywords]
        found: Sentences = self.timed(adverbs, clauses) if clauses else []
        spanned = [
            each if isinstance(each, Otherwise) else replace(each, span=self.span) for each in found
        ]
        return [*spanned, *keywords]

    def timed(self, adverbs: Sequence[Adverb], clauses: Sequence[Clause]) -> Sentences:
        """A duration or "next turn" may make all that follows it one lasting effect."""
        order = [each.says for each in adverbs]
        for at, adverb in enumerate(adverbs):
            starts = adverb.says in (Says.DURATION, Says.NEXT_TURN)
            later = order[at + 1 :]
            if adverb.says is Says.NEXT_TURN and later[:1] == [Says.IF]:
                raise TextError(
                    'the condition is read now, and comes first: "If ..., next turn,".',
                    adverbs[at + 1].span,
                )
            if starts and {Says.TRIGGER, Says.EACH_TURN} & set(later):
                inner = self.lasting(adverbs[at + 1 :], clauses, adverb.value)
                return self.plain(adverbs[:at], [Clause(inner, self.span)])
            if adverb.says is Says.TRIGGER_LASTS:
                start = max(place for place in range(at) if order[place] is Says.TRIGGER)
                inner = self.lasting(
                    [*adverbs[start:at], *adverbs[at + 1 :]], clauses, adverb.value
                )
                return self.plain(adverbs[:start], [Clause(inner, self.span)])
        repeats = {Says.TRIGGER, Says.EACH_TURN} & set(order)
        last = clauses[-1]
        if (
            repeats
            and Says.DURATION in order
            and not any(can_last(each.does[0]) for each in clauses)
        ):
            others = [each for each in adverbs if each.says is not Says.DURATION]
            return self.timed([adverbs[order.index(Says.DURATION)], *others], clauses)
        if repeats and last.duration and self.is_of_the_trigger(last, order):
            lead = Adverb(Says.DURATION, last.duration, last.span)
            return self.timed([lead, *adverbs], [*clauses[:-1], last._replace(duration=None)])
        return self.plain(adverbs, clauses)

    def is_of_the_trigger(self, last: Clause, order: list[Says]) -> bool:
        if self.home not in ACTING or {Says.LIVE, Says.MAY} & set(order):
            return False
        is_gain = isinstance(last.does[-1], tree.Gain)
        is_for_ever = is_gain and last.duration == ENDLESS
        return not can_last(last.does[-1]) or is_for_ever or (is_gain and Says.EACH_TURN in order)

    def lasting(
        self, adverbs: Sequence[Adverb], clauses: Sequence[Clause], duration: Duration
    ) -> tuple[Effect, ...]:
        inner = Meaning(self.source, Home.HOUSE_RULE, self.scope, ())
        inner.span = self.span
        effects: list[Effect] = []
        for each in inner.timed(adverbs, clauses):
            if not isinstance(each, Passive) or is_once(each) or each.live:
                problem = 'only a trigger or a modifier lasts, with no "Once" or "While this".'
                raise TextError(problem, self.span)
            effects.append(Lasts(replace(each, span=self.span), duration, span=self.span))
        return tuple(effects)

    def said_once(self, adverbs: Sequence[Adverb]) -> dict[Says, Any]:
        said: dict[Says, Any] = {}
        for says, value, span in adverbs:
            if says in said and says in (Says.IF, Says.WHILE):
                value = joined(said[says], value, span)
            elif says in said:
                raise TextError(f"a sentence has one {says.value}.", span)
            said[says] = value
        return said

    def plain(self, adverbs: Sequence[Adverb], clauses: Sequence[Clause]) -> Sentences:
        said = self.said_once(adverbs)
        if isinstance(clauses[0].does[0], FirstEach) and len(clauses) == 1:
            return self.first_each(clauses[0].does[0], said, clauses[0])
        if Says.NEXT_TURN in said and any(
            is_modifier(each.does[0])
            or (can_last(each.does[0]) and isinstance(each.does[0], Lasts))
            for each in clauses
        ):
            return self.next_turn(said, clauses)
        parts = self.with_durations(clauses, said)
        if Says.INSTEAD in said or any(each.is_instead for each in clauses):
            return self.instead(said, parts)
        if any(map(is_modifier, parts)):
            return self.with_modifiers(said, parts)
        return [self.of_effects(said, tuple(parts))]

    def first_each(self, first: FirstEach, said: dict[Says, Any], clause: Clause) -> Sentences:
        period = Once.TURN if said.pop(Says.EACH_TURN, None) else first.period
        if period is None or Says.TRIGGER in said or clause.duration:
            raise TextError(
                'say "each turn" or "each fight", or write "next" for "first".', clause.span
            )
        is_turn = period is Once.TURN
        said[Says.TRIGGER] = TURN_STARTS if is_turn else tree.At(Moment.FIGHT_STARTS)
        lasts = Lasts(first.modifier, Duration(1) if is_turn else ENDLESS, span=clause.span)
        return [self.of_effects(said, (lasts,))]

    def next_turn(self, said: dict[Says, Any], clauses: Sequence[Clause]) -> Sentences:
        """Its modifiers start to last now, and its other effects wait."""
        lasting = [
            each
            for each in clauses
            if can_last(each.does[0]) and not isinstance(each.does[0], tree.Gain)
        ]
        now: dict[Says, Any] = {
            says: value for says, value in said.items() if says is not Says.NEXT_TURN
        }
        if Says.DURATION in now or any(each.duration for each in lasting):
            raise TextError('"next turn" is a duration, and a modifier has only one.', self.span)
        now[Says.DURATION] = NEXT_TURN
        found = [self.of_effects(now, tuple(self.with_durations(lasting, now)))]
        if waiting := [each for each in clauses if each not in lasting]:
            found.append(self.of_effects(said, tuple(self.with_durations(waiting, said))))
        return found

    # Durations

    def with_durations(self, clauses: Sequence[Clause], said: dict[Says, Any]) -> list[Any]:
        """Each effect and modifier, lasting as its clause or the whole sentence says."""
        overall = said.pop(Says.DURATION, None)
        has_modifier = any(is_modifier(does) for each in clauses for does in each.does)
        is_timed = overall or any(each.duration for each in clauses)
        during = said.pop(Says.WHILE, ()) if has_modifier and is_timed else ()
        if overall and not any(can_last(does) for each in clauses for does in each.does):
            clauses, overall = [each._replace(duration=overall) for each in clauses], None
        parts: list[Any] = []
        for at, clause in enumerate(clauses):
            later = next((each.duration for each in clauses[at:] if each.duration), None)
            for does in clause.does:
                if isinstance(does, FirstEach):
                    raise TextError('"the first" is a sentence of its own.', clause.span)
                duration = clause.duration or (later if is_modifier(does) else None)
                if duration is None and (can_last(does) or overall != Duration(1)):
                    duration = overall
                parts.append(self.lasting_for(does, duration, during) if duration else does)
        self.check_reach(clauses, parts, said)
        return parts

    def check_reach(
        self, clauses: Sequence[Clause], parts: list[Any], said: dict[Says, Any]
    ) -> None:
        last = clauses[-1]
        if len(clauses) < 2 or last.is_apart or last.duration in (None, ENDLESS):
            return
        if isinstance(parts[-1], tree.Gain) and parts[-1].duration is None:
            return
        gains = [
            does
            for each in clauses[:-1]
            for does in each.does
            if isinstance(does, tree.Gain)
            and isinstance(does.thing, Status)
            and any(does is part for part in parts)
        ]
        doubtful = [
            gain
            for gain in gains
            if gain.who is not tree.Who.OPPONENT or getattr(parts[-1], "who", None) is gain.who
        ]
        if doubtful and not any(map(is_modifier, parts)):
            every = [
                replace(each, duration=last.duration) if each in doubtful else each
                for each in parts
            ]
            readings: list[Sentences] = [
                [self.of_effects(dict(said), tuple(each))] for each in (parts, every)
            ]
            raise self.ask("is the duration for every effect, or the last?", *readings)

    def lasting_for(self, does: Any, duration: Duration, during: Conditions) -> Any:
        if is_modifier(does):
            passive = replace(passive_of(does), conditions=during)
            return Lasts(passive, duration, span=passive.span)
        if isinstance(does, Lasts) and can_last(does) and does.duration == ENDLESS:
            return replace(does, duration=duration)
        if isinstance(does, tree.Gain):
            is_bare = does.amount.span == Span(0, 0)
            is_weak = does.thing is Common.WEAK and does.amount in (
                Amount(1),
                Amount(duration.turns or 1),
            )
            if duration.turns and (is_weak or (is_bare and does.thing in COUNTED_IN_TURNS)):
                return replace(does, amount=Amount(duration.turns))
            if isinstance(does.thing, Status) and not duration.from_next_turn:
                return replace(does, duration=duration if duration.turns else None)
            if isinstance(does.thing, Status) and self.home is Home.INTENT and duration.turns:
                return replace(does, duration=Duration(duration.turns + 1))
            is_spent = does.thing is Common.BLOCK or (
                self.home not in ACTING and not tree.each_has(does.thing)
            )
            if is_spent and duration == Duration(1):
                return does
        problem = "only a modifier, a trigger or a gain of a status can last."
        raise TextError(
            f'{problem} To repeat this, write "For 3 turns, at the end of the turn,".', does.span
        )

    # Kinds of sentence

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
        if all(isinstance(each, tree.TurnIs) for each in conditions):
            return TURN_STARTS
        low = who_is_low(conditions[0])
        return (
            tree.LosesHp(low)
            if once is Once.FIGHT and low is not None and len(conditions) == 1
            else None
        )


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


def joined(some: Conditions, others: Conditions, span: Span) -> Conditions:
    if some and others and any(isinstance(each, tree.AnyOf) for each in some + others):
        raise TextError(MIXED, span)
    return some + others

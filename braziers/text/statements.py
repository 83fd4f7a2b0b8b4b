"""What a statement means: how far each of its adverbs reaches, and for how long."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from braziers.text import tree
from braziers.text.adverbs import (
    COUNTED_IN_TURNS,
    ENDLESS,
    NEXT_TURN,
    TURN_STARTS,
    Adverb,
    Clause,
    Otherwise,
    Says,
    Sentences,
    Statement,
    can_last,
    is_modifier,
    joined,
    passive_of,
)
from braziers.text.conditions import Conditions
from braziers.text.faults import TextError
from braziers.text.modifiers import FirstEach
from braziers.text.placement import ACTING, is_once
from braziers.text.printing import for_how_long, keyword_name
from braziers.text.sentence_kinds import SentenceKinds
from braziers.text.tree import (
    Amount,
    Common,
    Duration,
    Effect,
    Home,
    Lasts,
    Moment,
    Once,
    Passive,
    Span,
    Status,
)
from braziers.text.words import capitalised


def as_effect(does: Any) -> Any:
    """Under a condition or a trigger, "Exhaust" is no keyword."""
    is_exhaust = isinstance(does, tree.Exhaust)
    return tree.Leaves(tree.Fate.EXHAUST, span=does.span) if is_exhaust else does


class Meaning(SentenceKinds):
    """Turns the statements of one written sentence into the sentences of the tree."""

    def of_all(self, statements: Sequence[Statement]) -> Sentences:
        """A later statement is one more effect of the one before it, or a sentence of its own."""
        *firsts, last = statements
        if not firsts:
            return self.of_one(last)
        self.span = span = Span(firsts[-1].span.start, last.span.end)
        says = {adverb.says for adverb in last.leads}
        if says & {Says.DURATION, Says.TRIGGER_LASTS} and Says.IF is not last.leads[0].says:
            clause = Clause(self.effects_of([last]), last.span, is_apart=True)
            longer = firsts[-1]._replace(clauses=(*firsts[-1].clauses, clause), span=span)
            if not firsts[-1].trails:
                return self.of_all([*firsts[:-1], longer])
        if not says and not last.trails and self.home not in ACTING:
            one = firsts[-1]
            if {each.says for each in one.trails} <= {Says.TRIGGER, Says.EACH_TURN}:
                both = Statement(one.leads + one.trails, one.clauses + last.clauses, (), span)
                return self.of_all([*firsts[:-1], both])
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
        inner = Meaning(
            self.source, self.home if self.home in ACTING else Home.CARD, self.scope, ()
        )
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
        if adverbs:
            clauses = [each._replace(does=tuple(map(as_effect, each.does))) for each in clauses]
        keywords = [
            does for each in clauses for does in each.does if isinstance(does, tree.Keyword)
        ]
        if keywords and (
            adverbs
            or any(each.duration or each.is_instead for each in clauses if each.does[0] in keywords)
        ):
            name = keyword_name(keywords[0])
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
        lead = capitalised(for_how_long(duration))
        raise TextError(
            f'{problem} To repeat this, start with "{lead}, at the end of the turn,".', does.span
        )

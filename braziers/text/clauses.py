"""From what the grammar matched to amounts, conditions and triggers.

Each method has the name of a rule of grammar.lark, and is given where it matched and its parts.
"""

from collections.abc import Callable
from typing import Any

from lark import Token, Tree

from braziers.core.elements import BLANK, SLOTS, Element
from braziers.errors import quoted
from braziers.limits import MAX_AMOUNT
from braziers.schema.vocabulary import Kind
from braziers.text import tree
from braziers.text.faults import Fix, TextError
from braziers.text.grammar import phrases_of
from braziers.text.printing import WHO, WHOSE, name_of
from braziers.text.tree import Bound, Common, Die, Home, Moment, Once, Scope, Span, Thing, Who

CONSTANTS: dict[str, object] = {
    **{who.name.lower(): who for who in Who},
    "at_least": Bound.AT_LEAST,
    "at_most": Bound.AT_MOST,
    "more": 1,
    "less": -1,
    "twice": 2,
    "each_turn": Once.TURN,
    "each_fight": Once.FIGHT,
    "number_die": Die.NUMBER,
    "element_die": Die.ELEMENT,
    "hand": tree.Pile.HAND,
    "discard_pile": tree.Pile.DISCARD,
    "draw_pile": tree.Pile.DRAW,
}
MOMENTS = {moment.name.lower(): moment for moment in Moment}

Per = tuple[int, tree.Count]
CardKind = tuple[Span, Element | Kind | None]


def span_of(token: Token) -> Span:
    return Span(token.start_pos or 0, token.end_pos or 0)


def number_of(token: Token, most: int = MAX_AMOUNT) -> int:
    if token.value > most:
        problem = f"{quoted(token.value)} is too large: the limit is {most:,}."
        raise TextError(problem, span_of(token), Fix(span_of(token), str(most)))
    return int(token.value)


class Clauses:
    """Builds the tree of one sentence, from left to right."""

    def __init__(self, source: str, home: Home, scope: Scope) -> None:
        self.source, self.home, self.scope = source, home, scope
        self.speaker: Who | None = None
        """The last subject that the sentence has named."""

    def build(self, matched: Tree[Token]) -> Any:
        parts = [self.build(part) if isinstance(part, Tree) else part for part in matched.children]
        span = Span(matched.meta.start_pos, matched.meta.end_pos)
        name, _, place = str(matched.data).rpartition("__")
        if name:
            parts.insert(0, int(place))
        elif place in CONSTANTS:
            return CONSTANTS[place]
        method: Callable[..., object] = getattr(self, name or place, None) or self.moment(place)
        return method(span, *parts)

    def same(self, span: Span, part: object) -> object:
        return part

    def added(self, span: Span, place: int, *parts: Any) -> tree.RulesetPhrase:
        slots = [part for part in parts if isinstance(part, int)]
        for card in parts:
            if isinstance(card, tuple):
                self.any_card(card)
        return tree.RulesetPhrase(phrases_of(self.scope.vocabulary)[place], *slots, span=span)

    # Small words

    def n(self, span: Span, number: Token | None = None) -> int:
        return 1 if number is None else number_of(number)

    def card(self, span: Span, number: int, kind: Token | None = None) -> CardKind:
        if number != 1:
            raise TextError(
                'this is one card at a time: write "a card".', span, Fix(span, "a card")
            )
        return span, None if kind is None else kind.value

    def any_card(self, card: CardKind) -> None:
        span, kind = card
        if kind is not None:
            problem = 'this trigger hears every card: write "a card".'
            raise TextError(problem, span, Fix(span, "a card"))

    def slot(self, span: Span, number: Token) -> int:
        if not 1 <= number.value <= SLOTS:
            word = self.scope.vocabulary.slot_word
            raise TextError(f"there is no {word} {quoted(number.value)}: use 1 to {SLOTS}.", span)
        return int(number.value) - 1

    def face(self, span: Span, face: Token | None = None) -> tree.Face:
        if face is None:
            return tree.Face(None, BLANK)
        if face.type == "ELEMENT" and face.value != Element.AKASHA:
            return tree.Face(Die.ELEMENT, int(face.value))
        if face.type == "NUMBER" and 1 <= face.value <= SLOTS:
            return tree.Face(Die.NUMBER, face.value - 1)
        faces = f"1 to {SLOTS}, Agni, Jal, Vayu, Prithvi or blank"
        raise TextError(f"no die shows {quoted(str(face))}: use {faces}.", span)

    def on_die(self, span: Span, die: Die, face: tree.Face) -> tree.Face:
        if face.die is not None and face.die != die:
            right, wrong = face.die.name.lower(), die.name.lower()
            raise TextError(f"that is a face of the {right} die, and not of the {wrong} die.", span)
        return tree.Face(die, face.value)

    # Things to count

    def holder(self, who: Who, thing: Thing, span: Span) -> Who:
        """Whose the thing is. It is an error to give the enemy what only the player can have."""
        if tree.each_has(thing):
            return who
        if tree.side(who, self.home) is not Who.YOU:
            problem = f"only you have {name_of(thing)}, so it cannot be {WHOSE[who]}."
            raise TextError(f'{problem} Write it of "you".', span)
        return Who.YOU

    def count(self, span: Span, thing: Token, who: Who | None = None) -> tree.Count:
        if who is not None:
            return tree.Count(self.holder(who, thing.value, span), thing.value, span=span)
        if not tree.each_has(thing.value):
            return tree.Count(Who.YOU, thing.value, span=span)
        if self.home is Home.STATUS and self.speaker is None:
            return tree.Count(Who.BEARER, thing.value, span=span)
        name = self.source[span.start : span.end]
        one, other = (
            (Who.BEARER, Who.OPPONENT) if self.home is Home.STATUS else (Who.YOU, Who.ENEMY)
        )
        ways = [f"{name} {WHO[who]} {'have' if who is Who.YOU else 'has'}" for who in (one, other)]
        problem = f'whose {name_of(thing.value)}? Write "{ways[0]}" or "{ways[1]}".'
        raise TextError(problem, span, *(Fix(span, way) for way in ways))

    def not_turns(self, count: tree.Count) -> tree.Count:
        if count.thing is Common.TURNS:
            ways = '"for each turn", or "it is turn 3 or later"'
            raise TextError(f'turns are counted only after "for". Write {ways}.', count.span)
        return count

    def total(self, span: Span, who: Who, thing: Token) -> tree.Count:
        return self.not_turns(self.count(span, thing, who))

    def total_of(self, span: Span, count: tree.Count) -> tree.Count:
        return self.not_turns(count)

    def per(self, span: Span, every: Token | None, count: tree.Count) -> Per:
        if every is None:
            return 1, count
        if not every.value:
            raise TextError("nothing can be counted in steps of 0: use 1 or more.", span_of(every))
        return number_of(every), count

    # Each amount is returned with the THING token that it counts, or None.

    def amount(self, span: Span, number: int, *rest: Any) -> tuple[tree.Amount, Token | None]:
        *things, per = rest
        amount = tree.Amount(0, number, *per, span=span) if per else tree.Amount(number, span=span)
        return amount, next(iter(things), None)

    def amount_plus(self, span: Span, base: int, *rest: Any) -> tuple[tree.Amount, Token | None]:
        tokens = [part for part in rest if isinstance(part, Token)]
        things = [token for token in tokens if token.type == "THING"]
        (each,) = (token for token in tokens if token.type == "NUMBER")
        if things and things[0].value != things[-1].value:
            problem = f'"plus" adds to the {things[0]}. Join a second effect by "and".'
            raise TextError(problem, span_of(things[-1]))
        return tree.Amount(base, number_of(each), *rest[-1], span=span), next(iter(things), None)

    def amount_equal(self, span: Span, *rest: Any) -> tuple[tree.Amount, Token | None]:
        *things, count = rest
        return tree.Amount(0, 1, 1, count, span=span), next(iter(things), None)

    # Conditions

    def conditions(self, span: Span, *conditions: tree.Condition) -> tuple[tree.Condition, ...]:
        return conditions

    def compared(self, span: Span, who: Who, thing: Token, bound: Bound, number: int) -> tree.Has:
        return tree.Has(self.total(span, who, thing), bound, number, span=span)

    def has(self, span: Span, who: Who, number: Token, bound: Bound, thing: Token) -> tree.Has:
        return self.compared(span, who, thing, bound, number_of(number))

    def has_or_so(self, span: Span, who: Who, n: Token, thing: Token, bound: Bound) -> tree.Has:
        return self.has(span, who, n, bound, thing)

    def has_at_so(self, span: Span, who: Who, bound: Bound, n: Token, thing: Token) -> tree.Has:
        return self.has(span, who, n, bound, thing)

    def has_beyond(self, span: Span, who: Who, sign: int, n: Token, thing: Token) -> tree.Has:
        number = number_of(n, MAX_AMOUNT - 1) + sign
        if number < 0:
            raise TextError('nothing goes below 0. For none of it, write "has no".', span)
        bound = Bound.AT_LEAST if sign > 0 else Bound.AT_MOST
        return self.compared(span, who, thing, bound, number)

    def has_some(self, span: Span, who: Who, thing: Token) -> tree.Has:
        return self.compared(span, who, thing, Bound.AT_LEAST, 1)

    def has_none(self, span: Span, who: Who, thing: Token) -> tree.Has:
        return self.compared(span, who, thing, Bound.AT_MOST, 0)

    def has_share(self, span: Span, who: Who, percent: Token, bound: Bound) -> tree.Condition:
        return tree.HasShareOfHp(who, bound, number_of(percent), span=span)

    def has_at_so_share(self, span: Span, who: Who, bound: Bound, n: Token) -> tree.Condition:
        return self.has_share(span, who, n, bound)

    def turn_is(self, span: Span, turn: Token, bound: Bound | None) -> tree.TurnIs:
        return tree.TurnIs(bound or Bound.EXACTLY, number_of(turn), span=span)

    def dice_show(self, span: Span, face: tree.Face) -> tree.DiceShow:
        return tree.DiceShow(face, span=span)

    def die_shows(self, span: Span, die: Die, face: tree.Face) -> tree.DiceShow:
        if face.die is None:
            way = "the dice show blank"
            raise TextError(f'a blank is read on either die: write "{way}".', span, Fix(span, way))
        return tree.DiceShow(self.on_die(span, die, face), span=span)

    def intends_to_attack(self, span: Span) -> tree.IntendsToAttack:
        return tree.IntendsToAttack(span=span)

    def in_slot(self, span: Span, slot: int) -> tree.InSlot:
        return tree.InSlot(slot, span=span)

    # Triggers

    def moment(self, name: str) -> Callable[[Span], tree.At]:
        return lambda span: tree.At(MOMENTS[name], span=span)

    def exhausted(self, span: Span, card: CardKind) -> tree.Exhausted:
        self.any_card(card)
        return tree.Exhausted(span=span)

    def placed(self, span: Span, card: CardKind, slot: int | None) -> tree.Placed:
        return tree.Placed(card[1], slot, span=span)

    def resolves(self, span: Span, card: CardKind, slot: int | None) -> tree.Resolves:
        return tree.Resolves(card[1], slot, span=span)

    def rolled(self, span: Span, face: tree.Face | None) -> tree.Rolled:
        return tree.Rolled(False, face, span=span)

    def rerolled(self, span: Span, face: tree.Face | None) -> tree.Rolled:
        return tree.Rolled(True, face, span=span)

    def is_hit(self, span: Span, who: Who) -> tree.IsHit:
        return tree.IsHit(who, span=span)

    def loses_hp(self, span: Span, who: Who) -> tree.LosesHp:
        return tree.LosesHp(who, span=span)

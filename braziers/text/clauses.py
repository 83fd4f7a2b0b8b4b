"""From what the grammar matched to fighters, slots, counts and amounts.

A line of grammar.txt names a constant here, or a method of `Clauses` or of a class built on it.
"""

from collections import defaultdict
from dataclasses import fields, replace
from enum import Enum, auto
from typing import Any, NamedTuple

from braziers.core.elements import BLANK, SLOTS, Element
from braziers.errors import quoted
from braziers.limits import MAX_AMOUNT
from braziers.schema.vocabulary import Kind
from braziers.text import tree
from braziers.text.faults import TextError, asking
from braziers.text.lexicon import lexicon_for
from braziers.text.matching import Match, Said
from braziers.text.printing import WHO, WHOSE, does, name_of
from braziers.text.tree import (
    Amount,
    CardKind,
    Common,
    Count,
    Die,
    Happened,
    Home,
    Moment,
    Near,
    Period,
    Scope,
    Span,
    Thing,
    Who,
)


class Relation(Enum):
    AT_LEAST = auto()
    AT_MOST = auto()
    ABOVE = auto()
    BELOW = auto()
    EXACTLY = auto()


class Figure(NamedTuple):
    number: int
    percent: bool = False


class Change(NamedTuple):
    number: int
    percent: bool
    sign: int


class Cards(NamedTuple):
    """Such as "cards", "Agni cards" or "Attacks"."""

    kind: CardKind | None = None


ANY_CARDS = Cards()


class Measured(NamedTuple):
    """An amount, and what it is of if that is a thing to count or a kind of card."""

    amount: Amount
    thing: Said | None = None
    cards: Cards = ANY_CARDS
    target: Who | None = None
    """As in "damage to the bearer equal to"."""


Per = tuple[int, Count]
NO_SPAN = Span(0, 0)
CONSTANTS: dict[str, object] = {
    **{relation.name.lower(): relation for relation in Relation},
    **{moment.name.lower(): tree.At(moment) for moment in Moment},
    **{"more": 1, "less": -1, "one_time": 1, "twice": 2, "thrice": 3},
    **{"twice_of": (2, 1), "thrice_of": (3, 1), "half": (1, 2)},
    **{"even": True, "odd": False, "the_first": True, "the_next": False},
    **{"whole_turn": True, "each_hit": False, "pierces": True},
    **{"a_turn": tree.Once.TURN, "a_fight": tree.Once.FIGHT},
    **{"in_this_turn": Period.TURN, "in_this_fight": Period.FIGHT},
    **{"number_die": Die.NUMBER, "element_die": Die.ELEMENT},
    **{"discards": tree.Fate.DISCARD, "exhausts": tree.Fate.EXHAUST},
    **{"hand": tree.Pile.HAND, "discard_pile": tree.Pile.DISCARD},
    **{"top_of_draw_pile": tree.Pile.DRAW, "draw_pile": tree.Pile.SHUFFLED},
    **{"this_slot": Near.THIS, "next_slot": Near.NEXT, "previous_slot": Near.PREVIOUS},
    **{"opposite_slot": Near.OPPOSITE, "other_slots": Near.OTHERS, "lowest_slot": Near.LOWEST},
    **{"adjacent": Near.ADJACENT, "every_slot": tuple(range(SLOTS)), "any_kind": ANY_CARDS},
    **{f"were_{happened.name.lower()}": happened for happened in Happened},
    **{"half_of_full": Figure(50, True), "quarter_of_full": Figure(25, True)},
    "all_of_full": Figure(100, True),
    **{"doubled": Change(100, True, 1), "tripled": Change(200, True, 1)},
    **{"halved": Change(50, True, -1), "nullified": Change(100, True, -1)},
    **{"turn_up": tree.TurnDie(1), "turn_down": tree.TurnDie(-1)},
    **{"exhaust": tree.Exhaust(), "stays": tree.Stays(), "innate": tree.Innate()},
    **{"ethereal": tree.Ethereal(), "unplayable": tree.Unplayable()},
    **{"this_turn": tree.Duration(1), "through_next_turn": tree.Duration(2)},
    "rest_of_fight": tree.Duration(None),
    "no_adverb": (),
}


def with_span(value: Any, span: Span) -> Any:
    if isinstance(value, tree.Node) and value.span == NO_SPAN:
        return replace(value, span=span)
    return tuple(with_span(each, span) for each in value) if type(value) is tuple else value


def moved_to(span: Span, value: Any) -> Any:
    """With this in place of every span that it has."""
    if isinstance(value, Span):
        return value if value == NO_SPAN else span
    if isinstance(value, tree.Node):
        parts = {each.name: moved_to(span, getattr(value, each.name)) for each in fields(value)}
        return replace(value, **parts)
    if isinstance(value, tuple | list):
        return getattr(value, "_make", type(value))(moved_to(span, each) for each in value)
    return value


class Clauses:
    """Builds the tree of one sentence, from left to right."""

    def __init__(
        self, source: str, home: Home, scope: Scope, earlier: tuple[tree.Sentence, ...]
    ) -> None:
        self.source, self.home, self.scope = source, home, scope
        self.earlier = earlier
        """The sentences before this one, starting with what the numbers stand for."""
        self.span = NO_SPAN
        """Of the words that are being given a meaning."""
        self.speaker: Who | None = None
        """The last subject that the sentence has named."""
        self.speaker_is_plural = False
        self.mentioned: list[Who] = []
        self.built: list[tree.Node] = []
        """Every part of the sentence so far."""

    def build(self, match: Match) -> Any:
        if " " in match.method:
            return self.idiom(match)
        positional, named = [], {}
        for label, part in match.parts:
            value = self.build(part) if isinstance(part, Match) else part
            if label == "@":
                positional.append(value)
            elif label != "giver":  # It only checks who is named.
                named[label] = value
        self.span = match.span
        is_negated = named.pop("negated", None) is not None
        method, _, place = match.method.partition("__")
        if not method:
            (value,) = (*positional, *named.values())
        elif method in CONSTANTS:
            value = CONSTANTS[method]
        else:
            value = getattr(self, method)(*([int(place)] if place else []), *positional, **named)
        value = with_span(value, match.span)
        self.built += tree.within(value, tree.Node) if method else ()
        return with_span(self.negation(value), match.span) if is_negated else value

    def idiom(self, match: Match) -> Any:
        """It means what the words that it stands for mean, with its own parts among them."""
        rule, _, template = match.method.partition(" ")
        parts = {label: self.source[slice(*part.span)] for label, part in match.parts}
        words, source = template.format_map(defaultdict(str, parts)), self.source
        if not (meant := lexicon_for(self.scope).match(words, rule)):
            raise TextError("these words do not go together.", match.span)
        self.source = words
        try:
            value = self.build(meant)
        except TextError as fault:
            raise TextError(fault.problem, match.span) from None
        self.source, self.span = source, match.span
        return moved_to(match.span, value)

    def negation(self, test: Any) -> Any:
        raise NotImplementedError

    @property
    def written(self) -> str:
        return self.source[self.span.start : self.span.end]

    def fault(self, problem: str, *ways: str) -> TextError:
        """An error at the words being read, with what to write in their place."""
        return asking(problem, self.source, self.span, ways)

    def several(self, *parts: object) -> tuple[object, ...]:
        return parts

    # Fighters

    def named(self, who: Who) -> Who:
        self.mentioned.append(who)
        return who

    def you(self) -> Who:
        return self.named(Who.YOU)

    def enemy(self) -> Who:
        return self.named(Who.ENEMY)

    def bearer(self) -> Who:
        return self.named(Who.BEARER)

    def opponent(self) -> Who:
        if self.written.lower().startswith("your") and self.home in (Home.INTENT, Home.TRAIT):
            raise self.which_fighter()
        return self.named(Who.OPPONENT)

    def the_target(self) -> Who:
        if self.home is Home.STATUS:
            raise self.which_fighter()
        return self.named(Who.OPPONENT)

    def attacker(self) -> Who:
        hit = [part.who for part in self.built if isinstance(part, tree.IsHit)]
        if not hit:
            raise self.which_fighter()
        return self.named(other_than(hit[-1]))

    def itself(self) -> Who:
        if self.home in (Home.CARD, Home.HOUSE_RULE):
            return self.it()
        return Who.BEARER if self.speaker is None else self.speaker

    def it(self) -> Who:
        """The fighter that the sentence has named, who is not you."""
        if self.home in (Home.INTENT, Home.TRAIT, Home.WHEN):
            return Who.ENEMY
        others = {tree.side(who, self.home) for who in self.mentioned} - {Who.YOU}
        if self.home is Home.STATUS and len(others) < 2:
            return next(iter(others), Who.BEARER)
        if self.home is not Home.STATUS and (others or self.enemy_was_named()):
            return Who.ENEMY
        raise self.which_fighter()

    def they(self) -> Who:
        if self.home in (Home.CARD, Home.HOUSE_RULE) or not self.mentioned:
            if self.home in (Home.INTENT, Home.TRAIT):
                raise self.which_fighter()
            return self.it()
        if len({tree.side(who, self.home) for who in self.mentioned}) > 1:
            raise self.which_fighter()
        return self.mentioned[-1]

    def enemy_was_named(self) -> bool:
        parts = (*tree.within(self.earlier[1:], tree.Node), *self.built)
        sides = [tree.side(getattr(part, "who", Who.YOU), self.home) for part in parts]
        return Who.ENEMY in sides or any(isinstance(part, tree.Deal) for part in parts)

    @property
    def fighters(self) -> tuple[Who, Who]:
        return (Who.BEARER, Who.OPPONENT) if self.home is Home.STATUS else (Who.YOU, Who.ENEMY)

    def which_fighter(self) -> TextError:
        said = self.written.lower()
        names = WHOSE if said.endswith("'s") or said in ("its", "their", "his", "her") else WHO
        return self.fault(f"who is {quoted(self.written)}?", *(names[who] for who in self.fighters))

    def is_owner(self, who: Who) -> bool:
        return tree.same_fighter(who, Who.BEARER, self.home)

    def holder(self, who: Who, thing: Thing) -> Who:
        """Whose the thing is. It is an error to give the enemy what only the player can have."""
        if tree.each_has(thing):
            return who
        if tree.side(who, self.home) is not Who.YOU:
            problem = f"only you have {name_of(thing)}, so it cannot be {WHOSE[who]}."
            raise self.fault(f'{problem} Write it of "you".')
        return Who.YOU

    # Small words

    def number(self, number: Said | None = None, ordinal: Said | None = None) -> int:
        said = number or ordinal
        return self.at_most_of(said.value if said else 0, MAX_AMOUNT)

    def at_most_of(self, number: int, most: int) -> int:
        if number > most:
            raise self.fault(f"{quoted(number)} is too large: the limit is {most:,}.")
        return number

    def kinded(self, kind: Said) -> Cards:
        return Cards(kind.value)

    def card(self, cards: Cards, n: int = 1) -> Cards:
        if n != 1:
            raise self.fault('this is one card at a time: write "a card".')
        return cards

    def outside_slots(self, cards: Cards) -> Element | tree.Tag | None:
        if isinstance(cards.kind, Kind):
            problem = f"only a card in a {self.scope.vocabulary.slot_word} is {cards.kind.word}."
            raise self.fault(f'{problem} Name an element or a tag, or write just "card".')
        return cards.kind

    def bare_slot(self, number: Said) -> int:
        if not 1 <= number.value <= SLOTS:
            word = self.scope.vocabulary.slot_word
            raise self.fault(f"there is no {word} {quoted(number.value)}: use 1 to {SLOTS}.")
        return int(number.value) - 1

    def face(self, shown: Said | None = None) -> tree.Face:
        if shown is None:
            return tree.Face(None, BLANK)
        if shown.terminal == "ELEMENT" and shown.value != Element.AKASHA:
            return tree.Face(Die.ELEMENT, int(shown.value))
        if shown.terminal == "NUMBER" and 1 <= shown.value <= SLOTS:
            return tree.Face(Die.NUMBER, shown.value - 1)
        faces = f"1 to {SLOTS}, Agni, Jal, Vayu, Prithvi or blank"
        raise self.fault(f"no die shows {quoted(shown.written)}: use {faces}.")

    def on_die(self, die: Die, face: tree.Face) -> tree.Face:
        if face.die is not None and face.die != die:
            right, wrong = face.die.name.lower(), die.name.lower()
            raise self.fault(f"that is a face of the {right} die, and not of the {wrong} die.")
        return tree.Face(die, face.value)

    # Things to count

    def as_said(self, thing: Thing) -> Said:
        return Said(thing, self.written, self.span)

    def thing(self, thing: Said) -> Said:
        return thing

    def noun(self, thing: Said | None = None) -> Said:
        return thing or Said(None, self.written, self.span)

    def happenings(self, cards: Cards, happened: Happened, so_far: Period) -> Said:
        kind = self.outside_slots(cards) if happened is Happened.DISCARDED else cards.kind
        return self.as_said(tree.SoFar(happened, so_far, kind))

    def hp_lost_thing(self, so_far: Period, hp: Said | None = None) -> Said:
        return self.as_said(tree.SoFar(Happened.HP_LOST, so_far))

    def cards_of(self, where: Common, kind: CardKind | None) -> Said:
        return self.as_said(where if kind is None else tree.CardsOf(where, kind))

    def placed_cards(self, cards: Cards = ANY_CARDS, kinded: Cards | None = None) -> Said:
        return self.cards_of(Common.PLACED, (kinded or cards).kind)

    def adjacent_cards(self, cards: Cards) -> Said:
        return self.cards_of(Common.ADJACENT, cards.kind)

    def other_cards(self, cards: Cards = ANY_CARDS) -> Said:
        return self.cards_of(Common.OTHERS, cards.kind)

    def cards_in_hand(self, cards: Cards = ANY_CARDS, kinded: Cards | None = None) -> Said:
        return self.cards_of(Common.HAND, self.outside_slots(kinded or cards))

    def cards_discarded(self, cards: Cards = ANY_CARDS, kinded: Cards | None = None) -> Said:
        return self.cards_of(Common.DISCARD_PILE, self.outside_slots(kinded or cards))

    def cards_exhausted(self, cards: Cards) -> Said:
        return self.cards_of(Common.EXHAUSTED, self.outside_slots(cards))

    def cards_to_draw(self, cards: Cards) -> Said:
        if cards.kind is not None:
            raise self.fault("the draw pile is hidden, so text counts only all of its cards.")
        return self.as_said(Common.DRAW_PILE)

    def rerolls_made(self) -> Said:
        return self.as_said(Common.REROLLS)

    def waited(self) -> Said:
        return self.as_said(Common.WAITED)

    def times_resolved(self) -> Said:
        return self.as_said(Common.TIMES_RESOLVED)

    def unblocked(self) -> Said:
        return self.as_said(Common.UNBLOCKED)

    def removed(self, thing: Said | None = None) -> Said:
        """Such as "Vayu spent"."""
        losses = tree.within((self.earlier[1:], *self.built), tree.Lose)
        if thing and any(each.thing != thing.value for each in losses):
            raise self.fault(f"this text takes away no {name_of(thing.value)}.")
        return self.as_said(Common.REMOVED)

    def pips(self) -> Said:
        return self.as_said(Common.PIPS)

    def cards_somewhere(self, cards: Cards) -> Count:
        ways = (f"{self.written} {where}" for where in ("in play", "in hand", "placed this turn"))
        raise self.fault("which cards are counted?", *ways)

    def count(self, thing: Said, who: Who | None = None, whose: Who | None = None) -> Count:
        who = whose if who is None else who
        if not tree.each_has(thing.value):
            return Count(Who.YOU if who is None else self.holder(who, thing.value), thing.value)
        if who is not None:
            return Count(who, thing.value)
        is_own = thing.value == tree.Status(self.scope.own_status)
        if self.home is Home.STATUS and (self.speaker is None or is_own):
            return Count(Who.BEARER, thing.value)
        ways = (f"{self.written} {does(who, 'have')}" for who in self.fighters)
        raise self.fault(f"whose {name_of(thing.value)}?", *ways)

    def missing_hp(self, hp: Said, who: Who) -> Count:
        return Count(who, Common.MISSING_HP)

    def hp_lost(self, so_far: Period, who: Who = Who.YOU, hp: Said | None = None) -> Count:
        return Count(who, tree.SoFar(Happened.HP_LOST, so_far))

    def not_turns(self, count: Count) -> Count:
        if count.thing is Common.TURNS:
            ways = '"for each turn", or "it is turn 3 or later"'
            raise self.fault(f'turns are counted only after "for". Write {ways}.')
        return count

    # Amounts

    def per(self, count: Count, every: int = 1) -> Per:
        if not every:
            raise self.fault("nothing can be counted in steps of 0: use 1 or more.")
        return every, count

    def times_of(self, number: int) -> tuple[int, int]:
        return number, 1

    def total(
        self, factor: tuple[int, int] = (1, 1), by: tuple[int, int] = (1, 1), **counted: Count
    ) -> Amount:
        (count,), (each, every) = counted.values(), factor
        return Amount(0, self.at_most_of(each * by[0], MAX_AMOUNT), every, self.not_turns(count))

    def scaled(self, number: int, per: Per | None) -> Amount:
        return Amount(0, number, *per, span=self.span) if per else Amount(number, span=self.span)

    def measured(self, amount: Amount, of: dict[str, Any]) -> Measured:
        thing = of.get("thing") or of.get("hp")
        return Measured(
            replace(amount, span=self.span), thing, of.get("cards", ANY_CARDS), of.get("target")
        )

    def amount(self, n: int, per: Per | None = None, **of: Any) -> Measured:
        return self.measured(self.scaled(n, per), of)

    def amount_extra(self, number: int = 1, per: Per | None = None, **of: Any) -> Measured:
        return self.amount(number, per, **of)

    def amount_removed(self, **of: Any) -> Measured:
        """For "that much"."""
        before = (self.earlier, *self.built)
        if any(tree.within(before, tree.Deal)) or any(tree.within(before, tree.Gain)):
            noun = " ".join(self.written.split()[2:]) or "HP"
            ways = [f"{noun} equal to the unblocked damage dealt"] * any(
                tree.within(before, tree.Deal)
            )
            if any(map(tree.is_removal, tree.within(before, tree.Node))):
                ways.append(f"1 {noun} for each thing removed")
            raise self.fault("as much as what?", *ways)
        return self.measured(Amount(0, 1, 1, Count(Who.YOU, Common.REMOVED, span=self.span)), of)

    def amount_equal(self, total: Amount, **of: Any) -> Measured:
        return self.measured(total, of)

    def amount_plus(self, n: int, each: int, per: Per, **of: Any) -> Measured:
        return self.amount_plus_total(n, Amount(0, each, *per), **of)

    def amount_plus_total(
        self, n: int, total: Amount, again: Said | None = None, **of: Any
    ) -> Measured:
        measured = self.measured(replace(total, base=n), of)
        if again and again.value != (measured.thing and measured.thing.value):
            problem = '"plus" adds to the amount before it. Join a second effect by "and".'
            raise TextError(problem, again.span)
        return measured


def other_than(who: Who) -> Who:
    pairs = {Who.YOU: Who.ENEMY, Who.BEARER: Who.OPPONENT}
    return (pairs | {other: one for one, other in pairs.items()})[who]

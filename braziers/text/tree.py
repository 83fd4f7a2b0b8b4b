"""What a text says, with its names resolved and its spelling forgotten.

Two spellings of one text have equal trees. Slots and faces count from 0, as in the rules.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from enum import Enum, IntEnum, auto
from typing import NamedTuple, TypeVar

from braziers.core.elements import Element
from braziers.schema.vocabulary import Kind, Phrase, Quantity, Vocabulary


class Home(Enum):
    """Where a text lives."""

    CARD = "a card"
    INTENT = "an intent"
    HOUSE_RULE = "a house rule"
    TRAIT = "a trait"
    STATUS = "a status"
    WHEN = "an intent's when"


class Scope(NamedTuple):
    """The words that a design's texts may use."""

    vocabulary: Vocabulary
    statuses: tuple[str, ...] = ()
    """Those that are declared. The built-in ones are known anyway."""
    cards: tuple[str, ...] = ()


class Span(NamedTuple):
    """Characters of the text as it was written, to slice it by."""

    start: int
    end: int


@dataclass(frozen=True)
class Node:
    span: Span = field(default=Span(0, 0), compare=False, repr=False, kw_only=True)


class Who(IntEnum):
    """An effect with no subject is the BEARER's: the owner's. Apply is the OPPONENT's gain.

    What only the player has is always YOU, however it was written.
    """

    YOU = 0
    ENEMY = 1
    BEARER = 2
    OPPONENT = 3


def side(who: Who, home: Home) -> Who:
    """YOU or the ENEMY, unless it depends on who bears a status."""
    if home is Home.STATUS or who in (Who.YOU, Who.ENEMY):
        return who
    yours = home in (Home.CARD, Home.HOUSE_RULE)
    return Who.YOU if yours == (who is Who.BEARER) else Who.ENEMY


def same_fighter(one: Who, other: Who, home: Home) -> bool:
    return side(one, home) is side(other, home)


# Things to count


class Common(Enum):
    """What every ruleset can count."""

    HP = "HP"
    BLOCK = "Block"
    WEAK = "Weak"
    MISSING_HP = "missing HP"
    HAND = "cards in hand"
    DRAW_PILE = "cards in your draw pile"
    DISCARD_PILE = "cards in your discard pile"
    EXHAUSTED = "exhausted cards"
    PLACED = "placed cards"
    PIPS = "pips"
    REROLLS = "rerolls"
    TURNS = "turns"


@dataclass(frozen=True)
class Status:
    name: str
    """As the design spells it."""


@dataclass(frozen=True)
class PlacedOf:
    element: Element


Thing = Common | Status | PlacedOf | Quantity


def each_has(thing: Thing) -> bool:
    """Whether both fighters can have it. Otherwise only the player does."""
    return thing is Common.MISSING_HP or (changes(thing) and not isinstance(thing, Quantity))


def changes(thing: Thing) -> bool:
    """Whether it can be gained (or healed), lost and paid."""
    if isinstance(thing, Quantity):
        return thing.changes
    return isinstance(thing, Status) or thing in (Common.HP, Common.BLOCK, Common.WEAK)


@dataclass(frozen=True)
class Count(Node):
    who: Who
    thing: Thing


@dataclass(frozen=True)
class Amount(Node):
    """base + each × (count ÷ every, rounded down). `equal to` is 1 for each."""

    base: int
    each: int = 0
    every: int = 1
    count: Count | None = None


@dataclass(frozen=True)
class RulesetPhrase(Node):
    """One of the ruleset's own effects, conditions or triggers."""

    phrase: Phrase
    slot: int | None = None


class Die(IntEnum):
    NUMBER = 0
    ELEMENT = 1


@dataclass(frozen=True)
class Face:
    die: Die | None
    """None is either die, which only a blank in a condition or a trigger can be."""
    value: int
    """A slot, an element or BLANK."""


# Effects


@dataclass(frozen=True)
class Deal(Node):
    amount: Amount
    times: int = 1


@dataclass(frozen=True)
class Gain(Node):
    who: Who
    thing: Thing
    amount: Amount


@dataclass(frozen=True)
class Lose(Node):
    who: Who
    thing: Thing
    amount: Amount | None
    """None is all of it."""


@dataclass(frozen=True)
class Heal(Node):
    who: Who
    amount: Amount


@dataclass(frozen=True)
class Draw(Node):
    amount: Amount


class Pile(Enum):
    HAND = "your hand"
    DISCARD = "your discard pile"
    DRAW = "the top of your draw pile"


@dataclass(frozen=True)
class AddCards(Node):
    copies: int
    card: str
    """As the design spells it."""
    pile: Pile


@dataclass(frozen=True)
class SetDie(Node):
    face: Face


@dataclass(frozen=True)
class TurnDie(Node):
    step: int
    """1 is up and -1 is down."""


Effect = Deal | Gain | Lose | Heal | Draw | AddCards | SetDie | TurnDie | RulesetPhrase


# Conditions


class Bound(Enum):
    AT_LEAST = auto()
    AT_MOST = auto()
    EXACTLY = auto()


@dataclass(frozen=True)
class Has(Node):
    """`has X` is at least 1, and `has no X` is at most 0. Never EXACTLY."""

    count: Count
    bound: Bound
    number: int


@dataclass(frozen=True)
class HasShareOfHp(Node):
    """Never EXACTLY."""

    who: Who
    bound: Bound
    percent: int


@dataclass(frozen=True)
class TurnIs(Node):
    bound: Bound
    turn: int


@dataclass(frozen=True)
class DiceShow(Node):
    face: Face


@dataclass(frozen=True)
class IntendsToAttack(Node):
    pass


@dataclass(frozen=True)
class InSlot(Node):
    slot: int


Condition = Has | HasShareOfHp | TurnIs | DiceShow | IntendsToAttack | InSlot | RulesetPhrase


# Triggers


class Moment(Enum):
    FIGHT_STARTS = "at the start of the fight"
    TURN_STARTS = "at the start of the turn"
    TURN_ENDS = "at the end of the turn"
    ENEMY_ACTED = "after the enemy acts"
    THIS_PLACED = "when you place this card"
    EXHAUSTED = "when a card is exhausted"


@dataclass(frozen=True)
class At(Node):
    moment: Moment


@dataclass(frozen=True)
class Placed(Node):
    kind: Element | Kind | None = None
    slot: int | None = None


@dataclass(frozen=True)
class Resolves(Node):
    kind: Element | Kind | None = None
    slot: int | None = None


@dataclass(frozen=True)
class Rolled(Node):
    rerolls_only: bool
    face: Face | None = None


@dataclass(frozen=True)
class IsHit(Node):
    who: Who


@dataclass(frozen=True)
class LosesHp(Node):
    who: Who


Trigger = At | Placed | Resolves | Rolled | IsHit | LosesHp | RulesetPhrase


# Sentences


class Once(Enum):
    TURN = "once a turn"
    FIGHT = "once a fight"


@dataclass(frozen=True)
class Plain(Node):
    """It runs when its card resolves or its intent acts."""

    conditions: tuple[Condition, ...]
    effects: tuple[Effect, ...]
    otherwise: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class NextTurn(Node):
    conditions: tuple[Condition, ...]
    effects: tuple[Effect, ...]


@dataclass(frozen=True)
class Triggered(Node):
    trigger: Trigger
    conditions: tuple[Condition, ...]
    effects: tuple[Effect, ...]
    otherwise: tuple[Effect, ...] = ()
    once: Once | None = None
    """A sentence that has this has no `otherwise`."""


@dataclass(frozen=True)
class Pay(Node):
    thing: Thing
    number: int


@dataclass(frozen=True)
class GiveUpCard(Node):
    exhausts: bool
    """Otherwise it is discarded."""
    element: Element | None = None


@dataclass(frozen=True)
class NewMove(Node):
    once: Once
    cost: Pay | GiveUpCard | None
    effects: tuple[Effect, ...]


class Modified(IntEnum):
    DAMAGE_DEALT = 0
    DAMAGE_TAKEN = 1
    BLOCK_GAINED = 2


@dataclass(frozen=True)
class Modifier(Node):
    conditions: tuple[Condition, ...]
    who: Who
    what: Modified
    sign: int
    """1 is more and -1 is less."""
    amount: Amount
    percent: bool = False
    kind: Element | Kind | None = None
    """Set for `KIND cards deal`, whose `who` is YOU."""


@dataclass(frozen=True)
class Exhaust(Node):
    pass


@dataclass(frozen=True)
class Stays(Node):
    pass


@dataclass(frozen=True)
class When(Node):
    """The one sentence of an intent's `when`."""

    conditions: tuple[Condition, ...]


Sentence = Plain | NextTurn | Triggered | NewMove | Modifier | Exhaust | Stays | When


@dataclass(frozen=True)
class Text(Node):
    home: Home
    sentences: tuple[Sentence, ...]
    """An `Otherwise` is a part of the sentence before it. A blank text has none."""
    source: str = field(default="", compare=False)


Found = TypeVar("Found")


def within(tree: object, kind: type[Found]) -> Iterator[Found]:
    """Every part of a kind, at any depth, as in `within(text, Status)`."""
    if isinstance(tree, kind):
        yield tree
    if isinstance(tree, Node):
        tree = tuple(getattr(tree, part.name) for part in fields(tree) if part.compare)
    if isinstance(tree, tuple):
        for part in tree:
            yield from within(part, kind)

"""What a text says, with its names resolved and its spelling forgotten.

Two spellings of one text have equal trees. Slots and faces count from 0, as in the rules.
"""

from collections.abc import Iterator, Mapping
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
    tags: tuple[str, ...] = ()
    own_status: str = ""
    """For a status's text, its name: what "stacks" are of."""

    def for_text(self, name: str, home: Home) -> "Scope":
        """For the text of the thing with this name."""
        return self._replace(own_status=name) if home is Home.STATUS else self


class Numbers(NamedTuple):
    """The numbers of the card or intent that a text is on. They run before it."""

    damage: int = 0
    block: int = 0
    weak: int = 0
    draw: int = 0

    @classmethod
    def of(cls, amounts: Mapping[str, int]) -> "Numbers":
        """An effect that is newly declared, and stands for no text yet, is left out."""
        return cls(*(amounts.get(name, 0) for name in cls._fields))


NO_NUMBERS = Numbers()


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


# Cards, and where they are


@dataclass(frozen=True)
class Tag:
    name: str
    """As the design spells it."""


CardKind = Element | Kind | Tag
"""A ruleset's `Kind` is only for a card in a slot, or one that is placed or resolves."""


class Near(Enum):
    """Slots that depend on the position. All but the last are named by a card, from its own."""

    THIS = "this slot"
    NEXT = "the next slot"
    PREVIOUS = "the previous slot"
    ADJACENT = "an adjacent slot"
    """Both neighbours. An effect is on each, and a condition or a trigger is for either."""
    OPPOSITE = "the opposite slot"
    OTHERS = "each other slot"
    LOWEST = "the lowest occupied slot"


Slot = int | Near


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
    ADJACENT = "adjacent cards"
    OTHERS = "other placed cards"
    EMPTY_SLOTS = "empty slots"
    WAITED = "turns this has waited"
    TIMES_RESOLVED = "times this has resolved"
    UNBLOCKED = "unblocked damage dealt"
    REMOVED = "things removed"


@dataclass(frozen=True)
class Status:
    name: str
    """As the design spells it."""


@dataclass(frozen=True)
class CardsOf:
    """Such as "placed Agni cards", or "Attack cards in hand"."""

    cards: Common
    """PLACED, ADJACENT, OTHERS, HAND, DISCARD_PILE or EXHAUSTED."""
    kind: CardKind


class Happened(Enum):
    PLACED = "cards placed"
    RESOLVED = "cards resolved"
    DISCARDED = "cards discarded"
    HP_LOST = "HP lost"


class Period(Enum):
    TURN = "this turn"
    FIGHT = "this fight"


@dataclass(frozen=True)
class SoFar:
    """Such as "Agni cards placed this turn"."""

    happened: Happened
    period: Period
    kind: CardKind | None = None


Thing = Common | Status | CardsOf | SoFar | Quantity


def each_has(thing: Thing) -> bool:
    """Whether both fighters can have it. Otherwise only the player does."""
    if isinstance(thing, SoFar):
        return thing.happened is Happened.HP_LOST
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
    """base + each × (count ÷ every, rounded down). `equal to` is 1 for each.

    "Twice" a count is 2 for each, and "half" is 1 for every 2.
    """

    base: int
    each: int = 0
    every: int = 1
    count: Count | None = None


@dataclass(frozen=True)
class RulesetPhrase(Node):
    """One of the ruleset's own effects, conditions or triggers."""

    phrase: Phrase
    slot: Slot | None = None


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
class Duration:
    turns: int | None
    """`this turn` is 1. None is the rest of the fight, or until what happens once has happened."""
    from_next_turn: bool = False


@dataclass(frozen=True)
class Deal(Node):
    amount: Amount
    times: int = 1


@dataclass(frozen=True)
class Gain(Node):
    who: Who
    thing: Thing
    amount: Amount
    duration: Duration | None = None
    """Only a status has one. What was gained is lost again at its end."""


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
    SHUFFLED = "your draw pile"


@dataclass(frozen=True)
class AddCards(Node):
    copies: int
    card: str | None
    """As the design spells it. None is the card that the text is on."""
    pile: Pile


@dataclass(frozen=True)
class SetDie(Node):
    face: Face


@dataclass(frozen=True)
class TurnDie(Node):
    step: int
    """1 is up and -1 is down."""


@dataclass(frozen=True)
class RerollDie(Node):
    """Only in a new move, and once in its sentence."""

    die: Die | None
    """None is both."""


@dataclass(frozen=True)
class Double(Node):
    who: Who
    thing: Thing


@dataclass(frozen=True)
class Halve(Node):
    """What is left is rounded down."""

    who: Who
    thing: Thing


class Fate(IntEnum):
    DISCARD = 0
    EXHAUST = 1
    TO_HAND = 2
    ON_TOP = 3
    """Of the draw pile."""


@dataclass(frozen=True)
class Pick(Node):
    """Cards that you will choose: from the discard pile for TO_HAND, and otherwise from hand."""

    fate: Fate
    amount: Amount
    kind: Element | Tag | None = None


@dataclass(frozen=True)
class EmptyHand(Node):
    fate: Fate
    """DISCARD or EXHAUST."""
    kind: Element | Tag | None = None


@dataclass(frozen=True)
class EmptySlot(Node):
    """Such as "Discard the card in slot 2"."""

    fate: Fate
    """DISCARD, EXHAUST or TO_HAND."""
    slot: Slot


@dataclass(frozen=True)
class MoveThis(Node):
    slot: Slot
    """A number, NEXT or PREVIOUS."""


@dataclass(frozen=True)
class Leaves(Node):
    """The card leaves its slot: at once if it waits, and afterwards if it is resolving."""

    fate: Fate
    """DISCARD, EXHAUST or TO_HAND."""


@dataclass(frozen=True)
class Lasts(Node):
    """Starts a trigger or a modifier that outlives its text, and so cannot speak of its slot.

    "Next turn, you deal 2 more damage" is a plain sentence with this effect.
    """

    passive: "Passive"
    duration: Duration


Effect = (
    (Deal | Gain | Lose | Heal | Draw | Double | Halve | Lasts)
    | (AddCards | Pick | EmptyHand | EmptySlot | MoveThis | Leaves)
    | (SetDie | TurnDie | RerollDie | RulesetPhrase)
)


def is_removal(part: object) -> bool:
    """Whether it is an effect that "things removed" counts."""
    if isinstance(part, RulesetPhrase):
        return part.phrase.removes
    return isinstance(part, Lose | Halve | EmptyHand | EmptySlot)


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
class IsMultiple(Node):
    """0 is a multiple of nothing."""

    count: Count
    number: int


@dataclass(frozen=True)
class DiceShow(Node):
    face: Face


@dataclass(frozen=True)
class IntendsToAttack(Node):
    pass


@dataclass(frozen=True)
class InSlot(Node):
    slot: int


@dataclass(frozen=True)
class SlotIsEmpty(Node):
    slot: Slot


@dataclass(frozen=True)
class SlotHolds(Node):
    slot: Slot
    kind: CardKind | None = None


@dataclass(frozen=True)
class DieIsEven(Node):
    is_even: bool
    """False is odd. A blank is neither."""


@dataclass(frozen=True)
class Not(Node):
    condition: "Condition"
    """Never an `AnyOf`."""


@dataclass(frozen=True)
class AnyOf(Node):
    """Conditions joined by "or". It is then the only condition of its sentence."""

    conditions: tuple["Condition", ...]


Condition = (
    (Has | HasShareOfHp | TurnIs | IsMultiple | DiceShow | DieIsEven | IntendsToAttack)
    | (InSlot | SlotIsEmpty | SlotHolds | RulesetPhrase)
    | (Not | AnyOf)
)


# Triggers


class Moment(Enum):
    FIGHT_STARTS = "at the start of the fight"
    TURN_STARTS = "at the start of the turn"
    TURN_ENDS = "at the end of the turn"
    ENEMY_ACTED = "after the enemy acts"
    SHUNYA_ARRIVES = "when Shunya arrives"
    THIS_PLACED = "when you place this card"
    THIS_DRAWN = "when you draw this"
    THIS_DISCARDED = "when you discard this"
    THIS_EXHAUSTED = "when this is exhausted"


@dataclass(frozen=True)
class At(Node):
    moment: Moment


@dataclass(frozen=True)
class Placed(Node):
    kind: CardKind | None = None
    slot: Slot | None = None


@dataclass(frozen=True)
class Resolves(Node):
    kind: CardKind | None = None
    slot: Slot | None = None


@dataclass(frozen=True)
class Drawn(Node):
    kind: Element | Tag | None = None


@dataclass(frozen=True)
class Discarded(Node):
    """From the hand."""

    kind: Element | Tag | None = None


@dataclass(frozen=True)
class Exhausted(Node):
    kind: Element | Tag | None = None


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


Trigger = (At | Rolled | IsHit | LosesHp | RulesetPhrase) | (
    Placed | Resolves | Drawn | Discarded | Exhausted
)


def is_heard_anywhere(trigger: object) -> bool:
    """Whether a card hears it outside its slot, and so with no slot to speak of."""
    if isinstance(trigger, RulesetPhrase):
        return trigger.phrase.is_heard_anywhere
    moments = Moment.THIS_DRAWN, Moment.THIS_DISCARDED, Moment.THIS_EXHAUSTED
    return isinstance(trigger, At) and trigger.moment in moments


def is_of_its_arrival(trigger: object) -> bool:
    """Whether it hears its own card come into a slot or a pile."""
    return is_heard_anywhere(trigger) or trigger == At(Moment.THIS_PLACED)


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
class Choose(Node):
    """Two or three options, of which one is chosen as the card is placed."""

    options: tuple[tuple[Effect, ...], ...]


@dataclass(frozen=True)
class Instead(Node):
    """While its conditions hold, it replaces an earlier effect: see `riders.py`."""

    conditions: tuple[Condition, ...]
    effect: Effect


@dataclass(frozen=True)
class Adds(Node):
    """A "more" or "less" that changes an earlier Deal, or gain of Block: see `riders.py`."""

    conditions: tuple[Condition, ...]
    is_block: bool
    sign: int
    amount: Amount
    percent: bool = False


class Live(Enum):
    """Where a card says that it must be for a trigger or a modifier to work."""

    WAITING = "while this waits"
    IN_HAND = "while this is in your hand"


@dataclass(frozen=True)
class Passive(Node):
    """A trigger or a modifier. One on a card that names no `live` works while the card waits."""

    live: Live | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class Triggered(Passive):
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
    kind: Element | Tag | None = None
    number: int = 1
    """Always 1 in a new move."""


@dataclass(frozen=True)
class Costs(Node):
    """What it takes to place a card. A text pays for a thing once, and gives up cards once."""

    costs: tuple[Pay | GiveUpCard, ...]


@dataclass(frozen=True)
class NewMove(Node):
    once: Once | None
    """It may be None only if there is a cost. A text has one new move."""
    cost: Pay | GiveUpCard | None
    effects: tuple[Effect, ...]
    conditions: tuple[Condition, ...] = ()


class Modified(IntEnum):
    DAMAGE_DEALT = 0
    DAMAGE_TAKEN = 1
    BLOCK_GAINED = 2
    REROLL_PRICE = 3
    DRAW_PRICE = 4
    CARD_PRICE = 5
    """The first thing that a card's `Costs` pays."""


@dataclass(frozen=True)
class Modifier(Passive):
    conditions: tuple[Condition, ...]
    who: Who
    what: Modified
    sign: int
    """1 is more and -1 is less."""
    amount: Amount
    percent: bool = False
    kind: CardKind | None = None
    """Set for `KIND cards deal` and `KIND cards cost`, whose `who` is YOU.

    In a status, it is also for `take N more damage from KIND cards`.
    """
    slot: Slot | None = None
    """Set for `Adjacent cards deal` and `The card in SLOT deals`, whose `who` is YOU."""
    next_only: bool = False
    """Only inside `Lasts`: it is spent by the next hit, gain, reroll, paid draw or placing.

    "Your next reroll is free" is 100% less.
    """


@dataclass(frozen=True)
class CannotGain(Passive):
    conditions: tuple[Condition, ...]
    who: Who
    thing: Thing
    """For HP, it cannot heal."""


@dataclass(frozen=True)
class TakesAtMost(Passive):
    conditions: tuple[Condition, ...]
    who: Who
    number: int
    a_turn: bool
    """Otherwise it is for each hit."""


@dataclass(frozen=True)
class SkipsAction(Passive):
    """Only as `Lasts(SkipsAction(), Duration(None))`. The enemy's next action spends it."""


@dataclass(frozen=True)
class Exhaust(Node):
    pass


@dataclass(frozen=True)
class Stays(Node):
    pass


@dataclass(frozen=True)
class Innate(Node):
    pass


@dataclass(frozen=True)
class Ethereal(Node):
    pass


@dataclass(frozen=True)
class Unplayable(Node):
    pass


@dataclass(frozen=True)
class RulesetKeyword(Node):
    phrase: Phrase


Keyword = Exhaust | Stays | Innate | Ethereal | Unplayable | RulesetKeyword


@dataclass(frozen=True)
class When(Node):
    """The one sentence of an intent's `when`."""

    conditions: tuple[Condition, ...]


Sentence = (
    (Plain | NextTurn | Choose | Instead | Adds)
    | (Triggered | Modifier | CannotGain | TakesAtMost)
    | (NewMove | Costs | Keyword | When)
)


@dataclass(frozen=True)
class Text(Node):
    home: Home
    sentences: tuple[Sentence, ...]
    """An `Otherwise` is a part of the sentence before it. A blank text has none."""
    source: str = field(default="", compare=False)
    numbers: Numbers = field(default=NO_NUMBERS, compare=False)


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

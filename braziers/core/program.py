"""A design's text as integers, which `text/programs.py` writes and the rules run.

Whoever a word such as "the bearer" means is settled by then: a status's text is there once for
each fighter. The numbers of a card or an intent are its sentence 0.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

from braziers.core.elements import NO_SLOT, SLOTS
from braziers.core.rule import Capacity
from braziers.limits import MAX_CARDS, MAX_CLAUSES, MAX_HOUSE_RULES, MAX_INTENTS

YOU, ENEMY = 0, 1
SIDES = 2
NO_SENTENCE = -1
NO_STATUS = -1
NO_CARD = -1
"""Any other card is an index into `Content.cards`."""

CLAUSE_CAPACITY = SIDES * MAX_CLAUSES
EFFECT_CAPACITY = CLAUSE_CAPACITY + 4 * (MAX_CARDS + MAX_INTENTS)
SENTENCE_CAPACITY = CLAUSE_CAPACITY + MAX_CARDS + MAX_INTENTS
"""A written sentence has at least one clause."""
MOMENT_CAPACITY = 24


class Mark(IntEnum):
    """One bit for each thing that can be said of a card or a roll. Text asks for a set of them."""

    SLOT = 1
    """Shifted by the slot that a card is in, or that the number die names."""
    ELEMENT = 1 << 4
    """Shifted by the element."""
    BLANK = 1 << 9
    REROLL = 1 << 10
    CARD_ACTS = 1 << 11
    """Its numbers and plain sentences are running."""
    INTENT_ACTS = 1 << 12
    RULESET = 1 << 13
    """Shifted by the ruleset's code for a kind of card."""


class Moment(IntEnum):
    """When a sentence runs. DAMAGE, BLOCK, HIT and HP_LOST each have YOU or ENEMY added."""

    PLAIN = 0
    OTHERWISE = 1
    USED = 2
    DAMAGE = 3
    """Modifiers of the damage that a side deals, which is the damage that the other takes."""
    BLOCK = 5
    HIT = 7
    HP_LOST = 9
    FIGHT_STARTS = 11
    TURN_STARTS = 12
    TURN_ENDS = 13
    ENEMY_ACTED = 14
    PLACED = 15
    ROLLED = 16
    RESOLVED = 17
    EXHAUSTED = 18
    RULESET = 19
    """The ruleset's code for a trigger is added to this."""


class Thing(IntEnum):
    """What can be counted. A condition that is not a number counts 1 while it holds."""

    NOTHING = 0
    BLOCK = 1
    WEAK = 2
    STATUS = 3
    HP = 4
    MISSING_HP = 5
    HAND = 6
    DRAW_PILE = 7
    DISCARD_PILE = 8
    EXHAUSTED = 9
    PLACED = 10
    PIPS = 11
    REROLLS = 12
    TURNS = 13
    DICE_SHOW = 14
    ATTACK_INTENDED = 15
    THIS_SLOT = 16
    RULESET = 17
    """The ruleset's code for a count or a condition is added to this."""


class Op(IntEnum):
    DEAL = 0
    GAIN = 1
    LOSE = 2
    PAY = 3
    DRAW = 4
    ADD = 5
    SET_NUMBER = 6
    SET_ELEMENT = 7
    TURN_NUMBER = 8
    FLAT = 9
    PERCENTAGE = 10
    RULESET = 11
    """The ruleset's code for an effect is added to this."""


@dataclass(frozen=True, slots=True)
class Count:
    thing: int = Thing.NOTHING
    side: int = YOU
    which: int = NO_SLOT
    """The status, card, slot, face or marks that the words name. For HP, the fighter's full HP."""


@dataclass(frozen=True, slots=True)
class Condition:
    count: Count
    least: int
    most: int


@dataclass(frozen=True, slots=True)
class Instruction:
    """An effect or a modifier, whose amount is base + each × (per ÷ every)."""

    op: int
    target: Count = Count()
    base: int = 0
    each: int = 0
    every: int = 1
    per: Count = Count()
    times: int = 1
    """How many hits. For a modifier it is the sign: -1 for "less"."""


@dataclass(frozen=True, slots=True)
class Span:
    """A run of entries in one of the program's lists."""

    start: int = 0
    stop: int = 0


@dataclass(frozen=True, slots=True)
class Sentence:
    source: int
    """Whose text it is, counting cards, intents, house rules, traits and statuses in turn."""
    number: int
    """Its place in that text, from 1."""
    moment: int
    conditions: Span = Span()
    instructions: Span = Span()
    once: int = 0
    """The bit that says that it is spent, if it can be."""
    waits: bool = False
    has_otherwise: bool = False
    """The sentence after it runs if its conditions fail."""


@dataclass(frozen=True, slots=True)
class Listener:
    """A trigger or a modifier, and what makes it live. A card's is listed once for each slot."""

    sentence: int
    marks: int
    """What an event must have."""
    card: int = NO_CARD
    slot: int = NO_SLOT
    status: int = NO_STATUS
    """A place in `TextState.statuses`."""


@dataclass(frozen=True, slots=True)
class CardText:
    sentences: Span
    exhausts: bool
    stays: bool


@dataclass(frozen=True, slots=True)
class IntentText:
    sentences: Span
    when: Span
    weight: int
    is_idle: bool
    attacks: bool
    damage: int
    """The total of its hits that depend on no condition and no count, as they are written."""
    hits: int


@dataclass(frozen=True, slots=True)
class NewMove:
    """If it has a price, that is its sentence's first instruction."""

    sentence: int
    changes_dice: bool
    takes_card: bool = False
    exhausts: bool = False
    marks: int = 0
    """What the card that it takes must have."""


@dataclass(frozen=True, slots=True)
class Pattern:
    """How the enemy picks. A set of intents is the bits of an integer."""

    is_random: bool
    once: int
    unrepeated: int


@dataclass(frozen=True, slots=True)
class Program:
    listening: int
    """A bit for each moment that anything in the design could hear."""
    onces: int
    """A bit for each house rule, and then each trait, that has a `Once` sentence."""
    renewed: int
    """Those of them that are once a turn."""
    status_count: int
    fixed: int
    """A bit for each status that no rule may move between the fighters."""
    move_count: int
    sentence_count: int
    pattern: Pattern
    first_listener: Annotated[tuple[int, ...], Capacity(MOMENT_CAPACITY + 1)]
    """For each moment, the index of its first listener. Listeners are in their running order."""
    intents: Annotated[tuple[IntentText, ...], Capacity(MAX_INTENTS)]
    cards: Annotated[tuple[CardText, ...], Capacity(MAX_CARDS)]
    moves: Annotated[tuple[NewMove, ...], Capacity(MAX_HOUSE_RULES)]
    listeners: Annotated[tuple[Listener, ...], Capacity(SLOTS * MAX_CLAUSES)]
    conditions: Annotated[tuple[Condition, ...], Capacity(CLAUSE_CAPACITY)]
    sentences: Annotated[tuple[Sentence, ...], Capacity(SENTENCE_CAPACITY)]
    instructions: Annotated[tuple[Instruction, ...], Capacity(EFFECT_CAPACITY)]

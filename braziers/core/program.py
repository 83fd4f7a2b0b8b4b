"""A design's text as integers, which `text/programs.py` writes and the rules run.

Whoever a word such as "the bearer" means is settled by then: a status's text is there once for
each fighter. The numbers of a card or an intent are its sentence 0.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

from braziers.core.elements import NO_SLOT, SLOTS
from braziers.core.rule import Capacity
from braziers.limits import COUNTER_CAPACITY, MAX_CARDS, MAX_CLAUSES, MAX_HOUSE_RULES, MAX_INTENTS

YOU, ENEMY = 0, 1
SIDES = 2
NO_SENTENCE = -1
NO_STATUS = -1
NO_CARD = -1
"""Any other card is an index into `Content.cards`, or UNSEEN."""
UNSEEN = MAX_CARDS
"""A card that a preview or a bot may not know. It has no marks and no text."""
NO_LASTING = NO_COUNTER = -1

CLAUSE_CAPACITY = SIDES * MAX_CLAUSES
EFFECT_CAPACITY = CLAUSE_CAPACITY + 4 * (MAX_CARDS + MAX_INTENTS)
SENTENCE_CAPACITY = CLAUSE_CAPACITY + MAX_CARDS + MAX_INTENTS
"""A written sentence has at least one clause."""
MOMENT_CAPACITY = 40
CARD_SHIFT = 40
"""Above its marks, a card has its own index plus 1."""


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
    BLANK_DIE = 1 << 13
    """Shifted by the die."""
    RULESET = 1 << 15
    """Shifted by the ruleset's code for a kind of card, or for a keyword."""
    TAG = 1 << 24
    """Shifted by the tag's place among the design's."""


class Near(IntEnum):
    """Slots that depend on the position. Text names any other slot by its index."""

    THIS = SLOTS
    NEXT = SLOTS + 1
    PREVIOUS = SLOTS + 2
    ADJACENT = SLOTS + 3
    OPPOSITE = SLOTS + 4
    OTHERS = SLOTS + 5
    LOWEST = SLOTS + 6


class Moment(IntEnum):
    """When a sentence runs. DAMAGE, BLOCK, HIT, HP_LOST and CAP each have YOU or ENEMY added."""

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
    DRAWN = 19
    DISCARDED = 20
    COST = 21
    INSTEAD = 22
    ADDS = 23
    REROLL_PRICE = 24
    DRAW_PRICE = 25
    CARD_PRICE = 26
    CAP = 27
    """Limits on the damage that a side takes."""
    BAR = 29
    """What a fighter cannot gain."""
    SKIP = 30
    SHUNYA_ARRIVES = 31
    RULESET = 32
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
    EMPTY_SLOTS = 17
    WAITED = 18
    OPTION = 19
    COUNTER = 20
    UNBLOCKED = 21
    REMOVED = 22
    RULESET = 23
    """The ruleset's code for a count or a condition is added to this."""


class Op(IntEnum):
    """Where one moves cards, its target's `thing` is the pile that they go to."""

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
    A_HIT = 11
    A_TURN = 12
    """These two are what a cap is on."""
    DOUBLE = 13
    HALVE = 14
    LAST = 15
    GAIN_FOR_A_TIME = 16
    SHUFFLE_IN = 17
    PICK = 18
    EMPTY_HAND = 19
    EMPTY_SLOT = 20
    MOVE = 21
    REROLL = 22
    LEAVE = 23
    RULESET = 24
    """The ruleset's code for an effect is added to this."""


@dataclass(frozen=True, slots=True)
class Count:
    thing: int = Thing.NOTHING
    side: int = YOU
    which: int = NO_SLOT
    """The status, card, counter, face or marks that the words name. For HP, the full HP."""
    slot: int = NO_SLOT
    """The slot that the words name, or a `Near`."""


@dataclass(frozen=True, slots=True)
class Condition:
    count: Count
    least: int
    most: int
    is_negated: bool = False
    is_enough: bool = False
    """It is one of a sentence's conditions that are joined by "or"."""
    multiple_of: int = 1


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
    riders: int = 0
    """A bit for each INSTEAD or ADDS sentence that rides on it, counting from its own sentence."""
    lasting: int = NO_LASTING
    """What it starts, as an index into `Program.lasting`."""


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


class Zone(IntEnum):
    """What makes a listener live, besides its status and its slot."""

    ANY = 0
    HAND = 1
    """Once for each copy of its card in your hand."""
    ITSELF = 2
    """The event is of its own card."""
    LASTING = 3
    """Once for each copy that lasts."""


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
    of_slot: int = NO_SLOT
    """The slot or `Near` that the event's card must be in."""
    zone: int = Zone.ANY
    lasting: int = NO_LASTING


@dataclass(frozen=True, slots=True)
class LastingText:
    """Something that text can start, and that ends later."""

    sentence: int
    """The one that starts it."""
    delay: int
    turns: int
    status: int = NO_STATUS
    """For a gain that is lost at the end, its place in `TextState.statuses`."""
    is_spent_by_use: bool = False


@dataclass(frozen=True, slots=True)
class Counter:
    """A count of what has happened, which some text reads."""

    moment: int
    is_of_turn: bool
    marks: int = 0
    """What the event's card must have. For USED, it is the index of the new move."""
    card: int = NO_CARD


@dataclass(frozen=True, slots=True)
class CardText:
    sentences: Span
    marks: int
    exhausts: bool
    stays: bool
    is_innate: bool
    is_ethereal: bool
    is_unplayable: bool
    cost: int
    """Its COST sentence, or NO_SENTENCE. What it pays comes before the cards that it takes."""
    options: Span
    """Its options, as places among those of all the design's cards."""


@dataclass(frozen=True, slots=True)
class IntentText:
    sentences: Span
    when: Span
    weight: int
    most_running: int
    """The most times running that a random pattern picks it, or 0."""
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
    rerolled: int = 0
    """A bit for each die that it rerolls, the number die's first."""
    uses: int = NO_COUNTER
    """If it has no `Once`, the counter of its uses this turn."""


@dataclass(frozen=True, slots=True)
class Pattern:
    """How the enemy picks. A set of intents is the bits of an integer."""

    is_random: bool
    once: int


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
    counter_count: int
    has_picks: bool
    draws_matter: bool
    """Which card is drawn can change what happens before your next move."""
    pattern: Pattern
    first_listener: Annotated[tuple[int, ...], Capacity(MOMENT_CAPACITY + 1)]
    """For each moment, the index of its first listener. Listeners are in their running order."""
    intents: Annotated[tuple[IntentText, ...], Capacity(MAX_INTENTS)]
    cards: Annotated[tuple[CardText, ...], Capacity(MAX_CARDS)]
    moves: Annotated[tuple[NewMove, ...], Capacity(MAX_HOUSE_RULES)]
    counters: Annotated[tuple[Counter, ...], Capacity(COUNTER_CAPACITY)]
    lasting: Annotated[tuple[LastingText, ...], Capacity(CLAUSE_CAPACITY)]
    listeners: Annotated[tuple[Listener, ...], Capacity(SLOTS * MAX_CLAUSES)]
    conditions: Annotated[tuple[Condition, ...], Capacity(CLAUSE_CAPACITY)]
    sentences: Annotated[tuple[Sentence, ...], Capacity(SENTENCE_CAPACITY)]
    instructions: Annotated[tuple[Instruction, ...], Capacity(EFFECT_CAPACITY)]

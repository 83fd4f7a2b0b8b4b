"""The state that every ruleset's fight has. A ruleset adds its own fields in a subclass."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, Any, ClassVar, Self

from braziers.core.effects import CardFace, IntentFace
from braziers.core.elements import BLANK, SLOTS
from braziers.core.program import NO_CARD as NO_CARD
from braziers.core.program import NO_SENTENCE, SIDES, Program
from braziers.core.rule import Capacity, rule
from braziers.core.settings import CommonSettings
from braziers.core.words import Event
from braziers.limits import (
    COUNTER_CAPACITY,
    MAX_CARDS,
    MAX_INTENTS,
    MAX_LASTING,
    MAX_PICKS,
    MAX_WAITING,
    PILE_CAPACITY,
    QUEUE_CAPACITY,
    STATUS_CAPACITY,
)


class Phase(IntEnum):
    PLACE = 0
    ROLLED = 1
    CHOOSING = 2
    WON = 3
    LOST = 4
    TIMEOUT = 5


@dataclass(frozen=True, slots=True)
class Content:
    """A design's cards, enemy and text, as integers."""

    cards: Annotated[tuple[CardFace, ...], Capacity(MAX_CARDS)]
    approximate_cards: Annotated[tuple[CardFace, ...], Capacity(MAX_CARDS)]
    """Each card with its text approximated by its numbers, for bots that cannot read text."""
    favoured_options: Annotated[tuple[int, ...], Capacity(MAX_CARDS)]
    """For each card, the option that those bots choose, or 0."""
    card_count: int
    shunya: int
    typical_card: int
    """The median of the cards' damage plus Block. Bots measure worth against it."""
    intents: Annotated[tuple[IntentFace, ...], Capacity(MAX_INTENTS)]
    intent_count: int
    hardest_attack: int
    """The most damage that an intent lists, which bounds what Block and Weak are worth to bots."""
    enemy_hp: int
    growth: int
    has_text: bool
    """Only for speed: where it is false, the work that it skips would change nothing."""
    has_advanced_text: bool
    """The same, for text that needs a fight's `memory`, `lasting` or `picks`, or a card's cost."""
    program: Program


def zeros(size: int) -> Callable[[], list[int]]:
    return lambda: [0] * size


class Mutable:
    """A slotted dataclass that rules change in place."""

    __slots__ = ()
    __dataclass_fields__: ClassVar[dict[str, Any]]

    def copy(self) -> Self:
        """An independent copy. Frozen parts, such as the settings, are shared."""
        twin = object.__new__(type(self))
        for name in self.__dataclass_fields__:
            value = getattr(self, name)
            if isinstance(value, list) and isinstance(value[0], Mutable):
                value = [entry.copy() for entry in value]
            elif isinstance(value, (list, Mutable)):
                value = value.copy()
            setattr(twin, name, value)
        return twin


@dataclass(slots=True)
class Pile(Mutable):
    """The first `size` entries are the cards, oldest first. The top of a pile is its last."""

    cards: Annotated[list[int], Capacity(PILE_CAPACITY)] = field(
        default_factory=lambda: [NO_CARD] * PILE_CAPACITY
    )
    size: int = 0

    def listed(self) -> list[int]:
        return self.cards[: self.size]


@dataclass(slots=True)
class Fighter(Mutable):
    hp: int = 0
    block: int = 0
    weak: int = 0


@dataclass(slots=True)
class Slot(Mutable):
    card: int = NO_CARD


@dataclass(slots=True)
class TextState(Mutable):
    """What text needs. In a design without text, it is as it starts between moves."""

    spent: int = 0
    """A bit for each house rule, and then each trait, whose `Once` sentence is spent."""
    picked: int = 0
    """A bit for each `once` intent that has been picked."""
    answered: int = 0
    """Events that triggers have heard this turn."""
    limit_met: bool = False
    has_run: bool = False
    """Text has run in this fight, so from now on hits, Block and Weak stop at MAX_AMOUNT."""
    checks_due: bool = False
    """The next pause checks C9 and C8. Any text that runs makes them due."""
    ending: bool = False
    """`end` has been played, and the next turn has not started."""
    statuses_at_end: Annotated[list[int], Capacity(SIDES)] = field(default_factory=zeros(SIDES))
    """For each side, a bit for each status that it had when `end` was played."""
    waiting_count: int = 0
    waiting: Annotated[list[int], Capacity(MAX_WAITING)] = field(default_factory=zeros(MAX_WAITING))
    """The first `waiting_count` are `Next turn` sentences, oldest first."""
    statuses: Annotated[list[int], Capacity(SIDES * STATUS_CAPACITY)] = field(
        default_factory=zeros(SIDES * STATUS_CAPACITY)
    )
    """For each status in turn, your amount and then the enemy's."""


@dataclass(slots=True)
class Memory(Mutable):
    """What has happened, as far as advanced text can ask. No other design keeps any of it."""

    options: Annotated[list[int], Capacity(SLOTS)] = field(default_factory=zeros(SLOTS))
    """For each slot, the option that its card was placed with, from 1."""
    waited: Annotated[list[int], Capacity(SLOTS)] = field(default_factory=zeros(SLOTS))
    damage_taken: Annotated[list[int], Capacity(SIDES)] = field(default_factory=zeros(SIDES))
    """By hits, this turn."""
    repeats: int = 0
    """How many times running the next intent had been picked before."""
    is_blind: bool = False
    """This is a preview or a bot's trial, so cards that join the draw pile become UNSEEN."""

    # These mean nothing between moves.
    moved_by: Annotated[list[int], Capacity(SLOTS)] = field(default_factory=zeros(SLOTS))
    """For the card that began in each slot, how far it has moved during this event or action."""
    has_moved: bool = False
    unblocked: int = 0
    removed: int = 0
    """How much the card or intent that is acting has taken away."""
    event_size: int = 0
    is_in_event: bool = False
    """For a ruleset's own event: its size until it is answered, and whether it is under way."""
    leaves_to: int = 0
    """The pile that the resolving card's text has named for it, if any."""
    rolled_number: int = 0
    rolled_element: int = 0
    """The roll that was handed to a new move."""
    extra_percent: int = 0
    bonus: int = 0
    """What a rule adds to the damage and Block of the card that it fires."""

    counters: Annotated[list[int], Capacity(COUNTER_CAPACITY)] = field(
        default_factory=zeros(COUNTER_CAPACITY)
    )


@dataclass(slots=True)
class Lasting(Mutable):
    """The first `size` entries of each list describe what lasts, oldest first."""

    size: int = 0
    which: Annotated[list[int], Capacity(MAX_LASTING)] = field(default_factory=zeros(MAX_LASTING))
    """An index into `Program.lasting`."""
    first_turn: Annotated[list[int], Capacity(MAX_LASTING)] = field(
        default_factory=zeros(MAX_LASTING)
    )
    last_turn: Annotated[list[int], Capacity(MAX_LASTING)] = field(
        default_factory=zeros(MAX_LASTING)
    )
    copies: Annotated[list[int], Capacity(MAX_LASTING)] = field(default_factory=zeros(MAX_LASTING))
    """For a gain, how much will be lost."""


@dataclass(slots=True)
class Picks(Mutable):
    """The first `size` entries of each list describe the picks that you owe, oldest first."""

    size: int = 0
    made: int = 0
    """This turn."""
    instructions: Annotated[list[int], Capacity(MAX_PICKS)] = field(
        default_factory=zeros(MAX_PICKS)
    )
    cards: Annotated[list[int], Capacity(MAX_PICKS)] = field(default_factory=zeros(MAX_PICKS))


@dataclass(slots=True)
class EventQueue(Mutable):
    """A ring buffer of events that wait for triggers. It is empty between moves."""

    front: int = 0
    size: int = 0
    events: Annotated[list[int], Capacity(QUEUE_CAPACITY)] = field(
        default_factory=zeros(QUEUE_CAPACITY)
    )


def ignore(event: Event) -> None:
    """The listener of a fight that nobody is watching."""


@dataclass(slots=True)
class Fight(Mutable):
    rules: CommonSettings
    content: Content
    listener: Callable[[Event], None] = ignore

    turn: int = 1
    phase: Phase = Phase.PLACE
    player: Fighter = field(default_factory=Fighter)
    enemy: Fighter = field(default_factory=Fighter)

    hand: Pile = field(default_factory=Pile)
    draw_pile: Pile = field(default_factory=Pile)
    discard_pile: Pile = field(default_factory=Pile)
    exhausted: Pile = field(default_factory=Pile)
    shunya_arrived: bool = False

    rolls: int = 0
    """Rolls and rerolls so far this turn. The dice show only while this is above 0."""
    number: int = BLANK
    element: int = BLANK

    dice_key: int = 0
    shuffle_key: int = 0
    shuffles: int = 0
    stacked: bool = False
    """A scenario's piles are never shuffled."""

    intent: int = 0
    next_intent: int = 0
    running: int = NO_SENTENCE
    """The sentence that is the source of whatever happens now. There is none between moves."""
    text: TextState = field(default_factory=TextState)
    memory: Memory = field(default_factory=Memory)
    lasting: Lasting = field(default_factory=Lasting)
    picks: Picks = field(default_factory=Picks)
    queue: EventQueue = field(default_factory=EventQueue)
    own_moves: int = 0
    """How many of a designer's own moves have been made this turn."""
    slots: Annotated[list[Slot], Capacity(SLOTS)] = field(
        default_factory=lambda: [Slot() for _ in range(SLOTS)]
    )
    """A built-in ruleset has more in each."""


def emit(fight: Fight, event: Event) -> None:
    """Report what has just happened. A compiler replaces this function with its own tally."""
    fight.listener(event)


@rule
def is_over(fight: Fight) -> bool:
    return fight.phase >= Phase.WON

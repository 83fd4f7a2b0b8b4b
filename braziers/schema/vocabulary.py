"""How a ruleset declares the words that it adds to card text.

Each word has a `code` of the ruleset's own choosing, which its rules are handed when the text runs.
"""

from dataclasses import dataclass
from pathlib import Path

SLOT_WORDS = ("slot", "brazier")
"""Synonyms in every ruleset's text."""


@dataclass(frozen=True)
class Quantity:
    """Something to count that only the player has, whoever owns the text."""

    name: str
    """As it follows a number, such as "energy" or "charged braziers"."""
    code: int
    changes: bool = False
    """It can be gained, lost and paid. Otherwise it can only be read."""
    lose_all: bool = True
    also: tuple[str, ...] = ()
    """Other spellings. Singular and plural both match without being listed."""
    gained_in_plain: str = ""
    """The warning for a gain of it in a card's plain sentence."""


@dataclass(frozen=True)
class Phrase:
    """An effect, a condition, a trigger or a keyword."""

    words: str
    """As it reads in mid-sentence, such as "charge {slot}" or "when you detonate".

    {slot} is "slot 2", or on a card "this slot", "the next slot" and their like.
    """
    code: int
    cards_only: bool = False
    """Such a trigger hears only the events that have the mark of its card's slot."""
    is_heard_anywhere: bool = False
    """For a trigger whose event has the marks of a card that has left its slot."""
    removes: bool = False
    """For an effect whose rule adds to `memory.removed`."""
    in_plain: str = ""
    """The warning for it in a card's plain sentence."""
    outside_plain: str = ""
    """The warning for it anywhere else."""
    in_own_slot: str = ""
    """The warning for a card's plain sentence whose {slot} is the card's own."""

    @property
    def is_of_its_slot(self) -> bool:
        """Whether it is about its own card, while that is in a slot."""
        return self.cards_only and not self.is_heard_anywhere


@dataclass(frozen=True)
class Kind:
    """What a card can be besides its element, as in "a PURE card"."""

    word: str
    code: int


@dataclass(frozen=True)
class Advice:
    """The error message for a phrasing that is not in the language."""

    pattern: str
    """A regular expression, in any letter case, over words and marks with one space between."""
    why: str
    rewrites: tuple[str, ...] = ()
    """What to write for the match, for each thing that it may mean. If there are some and none
    can be read, this advice is not given."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Vocabulary:
    slot_word: str = SLOT_WORDS[0]
    """Which of the SLOT_WORDS the ruleset prefers."""
    slot_names: tuple[str, ...] = ()
    """What the slots are called besides their numbers, as in "the Agni brazier"."""
    counts: tuple[Quantity, ...] = ()
    currency: Quantity | None = None
    """The count that a cost is paid in if it names none."""
    effects: tuple[Phrase, ...] = ()
    conditions: tuple[Phrase, ...] = ()
    triggers: tuple[Phrase, ...] = ()
    keywords: tuple[Phrase, ...] = ()
    """Each is a sentence of its own, and gives its card a mark."""
    idioms: Path | None = None
    """A file of other ways to write these words, in the notation of `text/grammar.txt`."""
    kinds: tuple[Kind, ...] = ()
    """Each is a condition only if `conditions` has it too, as "this is PURE"."""
    advice: tuple[Advice, ...] = ()
    """Messages for words that people try and that this ruleset lacks."""

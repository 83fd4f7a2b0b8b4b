"""The words that Wells adds to card text. `text_rules.py` gives each its meaning."""

from enum import IntEnum

from braziers.core.elements import WHEEL
from braziers.schema.vocabulary import Phrase, Quantity, Vocabulary


class Word(IntEnum):
    """A well's code is its element, so these follow on from those."""

    BLUNT = 4
    CLOGS = 5
    IS_PRIMED = 6
    IS_CLOGGED = 7
    CLOG = 8
    CLEAR_CLOGS = 9


class Trigger(IntEnum):
    DETONATED = 0
    CLOGGED = 1


VOCABULARY = Vocabulary(
    counts=(
        *(
            Quantity(name.title(), well, changes=True, gained_by=f"pour {{number}} into {name}")
            for name, well in WHEEL.items()
        ),
        Quantity("Blunt", Word.BLUNT, changes=True),
        Quantity("clogs", Word.CLOGS),
    ),
    effects=(
        Phrase("clog slot {slot}", Word.CLOG),
        Phrase("clear every clog", Word.CLEAR_CLOGS),
    ),
    conditions=(
        Phrase("this is primed", Word.IS_PRIMED, cards_only=True),
        Phrase("this is clogged", Word.IS_CLOGGED, cards_only=True),
    ),
    triggers=(
        Phrase("when you detonate", Trigger.DETONATED),
        Phrase("when a card clogs", Trigger.CLOGGED),
    ),
)

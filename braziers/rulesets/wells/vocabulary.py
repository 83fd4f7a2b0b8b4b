"""The words that Wells adds to card text. `text_rules.py` gives each its meaning."""

from enum import IntEnum

from braziers.core.elements import WHEEL
from braziers.schema.vocabulary import Advice, Phrase, Quantity, Vocabulary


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


GAINED_IN_PLAIN = {
    "vayu": "Vayu empties just after the cards fire, so this is lost. "
    'Write "Next turn, gain 2 Vayu".'
}
NEVER_A_CLOG = (
    "a card is no clog while it fires, so this never holds here. Ask it in a trigger, or write "
    '"While this is clogged," before a modifier.'
)
IN_A_WELL = ("WELL in the well", "WELL in your well", "WELL in its well", "WELL well")
POURS = (
    "pour {number} into WELL",
    "pour {number} WELL",
    "pour {number} into the WELL well",
    "add {number} to WELL",
    "add {number} to the WELL well",
)
ADVICE = (
    Advice(r"\bAkasha(?! card)", "Akasha has no well. The wells are Agni, Jal, Vayu and Prithvi."),
    Advice(r"\b(?:energy|mana)\b", 'Wells has no energy. Write "Gain 1 Jal", or another well.'),
    Advice(
        r"\b(?:charge[ds]?|doused?|escalat\w+|standing|PURE|RUPTURE|STRONG|SWIFT)\b",
        'that is a word of Four Braziers. Wells has "Gain 1 Agni", "Clog slot 1" and '
        '"this is primed".',
    ),
    Advice(
        r"(?<!you )\bdetonate\b",
        'detonating is a move. Write "Deal 2 damage for each Agni and lose all Agni".',
    ),
    Advice(r"\b(?:clear|remove|unclog) (?:an?|\d+|slot)\b", 'text can only "clear every clog".'),
    Advice(r"\bclog (?:an?|any)\b", 'name the slot, as in "Clog slot 2".'),
    Advice(
        r"\b(?:prime|locked)\b", 'only the dice pick a card. A card can ask "if this is primed".'
    ),
)

VOCABULARY = Vocabulary(
    counts=(
        *(
            Quantity(
                name.title(),
                well,
                changes=True,
                gained_by=tuple(words.replace("WELL", name) for words in POURS),
                also=tuple(words.replace("WELL", name) for words in IN_A_WELL),
                gained_in_plain=GAINED_IN_PLAIN.get(name, ""),
            )
            for name, well in WHEEL.items()
        ),
        Quantity("Blunt", Word.BLUNT, changes=True),
        Quantity("clogs", Word.CLOGS, also=("clogged cards", "clogged slots")),
    ),
    effects=(
        Phrase("clog {slot}", Word.CLOG),
        Phrase(
            "clear every clog",
            Word.CLEAR_CLOGS,
            also=("clear all clogs", "remove all clogs", "remove every clog"),
        ),
    ),
    conditions=(
        Phrase("this is primed", Word.IS_PRIMED, cards_only=True),
        Phrase("this is clogged", Word.IS_CLOGGED, cards_only=True, in_plain=NEVER_A_CLOG),
    ),
    triggers=(
        Phrase("when you detonate", Trigger.DETONATED),
        Phrase(
            "when a card clogs",
            Trigger.CLOGGED,
            also=("when a card becomes clogged", "when a card is clogged"),
        ),
    ),
    advice=ADVICE,
)

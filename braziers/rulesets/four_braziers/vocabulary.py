"""The words that Four Braziers adds to card text. `text_rules.py` gives each its meaning."""

from enum import IntEnum

from braziers.rulesets.four_braziers.pairing import Pairing
from braziers.schema.vocabulary import Kind, Phrase, Quantity, Vocabulary


class Word(IntEnum):
    """A pairing's code is its own number, so these follow on from those."""

    STRONG = 4
    SWIFT = 5
    IS_CHARGED = 6
    ENERGY = 7
    ESCALATION = 8
    STANDING_BLOCK = 9
    CHARGED_BRAZIERS = 10
    CHARGE = 11
    CHARGE_NEXT = 12
    DOUSE = 13
    DOUSE_NEXT = 14
    CLEAR_DOUSES = 15
    REMOVE_CHARGES = 16


VOCABULARY = Vocabulary(
    slot_word="brazier",
    counts=(
        Quantity("energy", Word.ENERGY, changes=True, lose_all=False),
        Quantity("escalation", Word.ESCALATION, changes=True),
        Quantity("standing Block", Word.STANDING_BLOCK, changes=True),
        Quantity("charged braziers", Word.CHARGED_BRAZIERS),
    ),
    effects=(
        Phrase("charge brazier {slot}", Word.CHARGE),
        Phrase("charge this brazier", Word.CHARGE, cards_only=True, next_turn=False),
        Phrase("charge the next brazier", Word.CHARGE_NEXT, cards_only=True, next_turn=False),
        Phrase("douse brazier {slot}", Word.DOUSE),
        Phrase("douse this brazier", Word.DOUSE, cards_only=True, next_turn=False),
        Phrase("douse the next brazier", Word.DOUSE_NEXT, cards_only=True, next_turn=False),
        Phrase("clear every Douse", Word.CLEAR_DOUSES),
        Phrase("remove every Charge", Word.REMOVE_CHARGES),
    ),
    conditions=(
        Phrase("brazier {slot} is charged", Word.IS_CHARGED),
        Phrase("this brazier is charged", Word.IS_CHARGED, cards_only=True),
        *(Phrase(f"this is {pairing.name}", pairing, cards_only=True) for pairing in Pairing),
        Phrase("this is STRONG", Word.STRONG, cards_only=True),
        Phrase("this is SWIFT", Word.SWIFT, cards_only=True),
    ),
    kinds=tuple(Kind(pairing.name, pairing) for pairing in Pairing),
)

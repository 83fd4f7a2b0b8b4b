"""The words that Four Braziers adds to card text. `text_rules.py` gives each its meaning."""

from enum import IntEnum
from pathlib import Path

from braziers.core.elements import WHEEL
from braziers.rulesets.four_braziers.pairing import Pairing
from braziers.schema.vocabulary import Advice, Kind, Phrase, Quantity, Vocabulary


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
    DOUSE = 13
    CLEAR_DOUSES = 15
    REMOVE_CHARGES = 16
    UNCHARGE = 17
    IS_DOUSED = 18
    IS_HELD = 19
    DOUSED_BRAZIERS = 20
    HELD_BRAZIERS = 21


class Trigger(IntEnum):
    CHARGED = 0
    DOUSED = 1
    ESCALATED = 2
    SWAPPED = 3
    HELD = 4
    CLEARED = 5


SPENT = (
    "a brazier's Charge is spent when its card has resolved, unless it is held, so this is lost "
    'in the card\'s own brazier. Write "Charge the next brazier", or start with "Next turn,".'
)
BY_THE_DICE = (
    "a card is STRONG or SWIFT only while it resolves, so this never holds here. "
    'Ask it in a plain sentence, or write "the dice show".'
)
WELL = "(?:Agni|Jal|Vayu|Prithvi)(?! card)"
ADVICE = (
    Advice(
        rf"\b(?:pour|(?:gain|lose|pay|spend|have|each|every)(?: \S+)?(?: or \w+)? {WELL})\b",
        "Four Braziers has no wells: an element is a kind of card, and a face of the die. "
        'Write "Gain 1 energy", or count "placed Agni cards".',
    ),
    Advice(
        r"\b(?:clog\w*|primed?|detonat\w+|Blunt|(?<!as )wells?)\b",
        'that is a word of Wells. Four Braziers has "Charge brazier 1" and "Douse brazier 1".',
    ),
    Advice(
        r"\b(?:charge|douse) (?:an?|any|another)\b",
        'name the brazier by its number. A card can also say "the next brazier".',
    ),
    Advice(
        r"\b(?:STRONG|SWIFT) cards?\b",
        'STRONG and SWIFT are not kinds of card. On the card, write "If this is STRONG,". '
        'Elsewhere, read the dice, as in "if the dice show Agni".',
    ),
    Advice(
        r"\b(?:recoil|ruptures? deals?|multiplier)",
        'a setting changes that, such as "rupture_recoil" or "pure_multiplier".',
    ),
)
ENERGY_WORDS = ("mana", "⚡", "unspent energy", "unused energy", "leftover energy", "energy left")
CHARGED = ("braziers that are charged", "Charges", "Charge markers", "Charges on the board")
ENERGY = Quantity("energy", Word.ENERGY, changes=True, lose_all=False, also=ENERGY_WORDS)

VOCABULARY = Vocabulary(
    slot_word="brazier",
    slot_names=tuple(name.title() for name in WHEEL),
    counts=(
        ENERGY,
        Quantity("escalation", Word.ESCALATION, changes=True),
        Quantity("standing Block", Word.STANDING_BLOCK, changes=True),
        Quantity("charged braziers", Word.CHARGED_BRAZIERS, also=CHARGED),
        Quantity("doused braziers", Word.DOUSED_BRAZIERS, also=("blocked braziers", "Douses")),
        Quantity("held braziers", Word.HELD_BRAZIERS, also=("held Charges", "permanent Charges")),
    ),
    currency=ENERGY,
    effects=(
        Phrase("charge {slot}", Word.CHARGE, in_own_slot=SPENT),
        Phrase("douse {slot}", Word.DOUSE),
        Phrase("clear every Douse", Word.CLEAR_DOUSES, removes=True),
        Phrase("remove every Charge", Word.REMOVE_CHARGES, removes=True),
        Phrase("remove the Charge from {slot}", Word.UNCHARGE, removes=True),
    ),
    conditions=(
        Phrase("{slot} is charged", Word.IS_CHARGED),
        Phrase("{slot} is doused", Word.IS_DOUSED),
        Phrase("{slot} is held", Word.IS_HELD),
        *(Phrase(f"this is {pairing.name}", pairing, cards_only=True) for pairing in Pairing),
        Phrase("this is STRONG", Word.STRONG, cards_only=True, outside_plain=BY_THE_DICE),
        Phrase("this is SWIFT", Word.SWIFT, cards_only=True, outside_plain=BY_THE_DICE),
    ),
    triggers=(
        Phrase("when a brazier becomes charged", Trigger.CHARGED),
        Phrase("when a brazier becomes doused", Trigger.DOUSED),
        Phrase("when you clear a Douse", Trigger.CLEARED),
        Phrase("when you escalate", Trigger.ESCALATED),
        Phrase("when you swap", Trigger.SWAPPED),
        Phrase("when you swap this", Trigger.SWAPPED, cards_only=True),
        Phrase("when you hold a Charge", Trigger.HELD),
    ),
    idioms=Path(__file__).with_name("idioms.txt"),
    kinds=tuple(Kind(pairing.name, pairing) for pairing in Pairing),
    advice=ADVICE,
)

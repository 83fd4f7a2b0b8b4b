"""The words that Four Braziers adds to card text. `text_rules.py` gives each its meaning."""

from enum import IntEnum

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
        r"\b(?:clog\w*|primed?|detonat\w+|Blunt|wells?)\b",
        'that is a word of Wells. Four Braziers has "Charge brazier 1" and "Douse brazier 1".',
    ),
    Advice(r"^escalate\b", "escalation is gained.", ("Gain 1 escalation",)),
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
        r"\b(?:is doused|is held|is blocked|doused brazier|held brazier)",
        'text can ask only whether a brazier "is charged", "is empty" or "holds a card".',
    ),
)
ENERGY = Quantity("energy", Word.ENERGY, changes=True, lose_all=False, also=("mana", "⚡"))
AS_VERBS = {Pairing.RUPTURE: ("this ruptures", "it ruptures")}

VOCABULARY = Vocabulary(
    slot_word="brazier",
    slot_names=tuple(name.title() for name in WHEEL),
    counts=(
        ENERGY,
        Quantity("escalation", Word.ESCALATION, changes=True),
        Quantity("standing Block", Word.STANDING_BLOCK, changes=True),
        Quantity("charged braziers", Word.CHARGED_BRAZIERS, also=("braziers that are charged",)),
    ),
    currency=ENERGY,
    effects=(
        Phrase("charge {slot}", Word.CHARGE, in_own_slot=SPENT),
        Phrase("douse {slot}", Word.DOUSE),
        Phrase(
            "clear every Douse",
            Word.CLEAR_DOUSES,
            also=("clear all Douses", "remove all Douses", "remove every Douse"),
        ),
        Phrase(
            "remove every Charge",
            Word.REMOVE_CHARGES,
            also=("remove all Charges", "clear all Charges", "clear every Charge"),
        ),
    ),
    conditions=(
        Phrase("{slot} is charged", Word.IS_CHARGED),
        *(
            Phrase(f"this is {pairing.name}", pairing, AS_VERBS.get(pairing, ()), cards_only=True)
            for pairing in Pairing
        ),
        Phrase("this is STRONG", Word.STRONG, cards_only=True, outside_plain=BY_THE_DICE),
        Phrase("this is SWIFT", Word.SWIFT, cards_only=True, outside_plain=BY_THE_DICE),
    ),
    kinds=tuple(Kind(pairing.name, pairing) for pairing in Pairing),
    advice=ADVICE,
)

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
    CHARGE_NEXT = 12
    DOUSE = 13
    DOUSE_NEXT = 14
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
    Advice(r"\bmana\b", "that is energy here.", "energy"),
    Advice(r"^escalate\b", "escalation is gained.", "Gain 1 escalation"),
    *(
        Advice(
            rf"\b(?:the )?{name} brazier", "a brazier goes by its number.", f"brazier {slot + 1}"
        )
        for name, slot in WHEEL.items()
    ),
    Advice(
        r"\b(?:charge|douse) (?:an?|all|every|each|any|another|the previous|adjacent)\b",
        'name each brazier by its number. A card can also say "the next brazier".',
    ),
    Advice(
        r"\b(?:STRONG|SWIFT) cards?\b",
        'STRONG and SWIFT are not kinds of card. On the card, write "If this is STRONG,". '
        'Elsewhere, read the dice, as in "if the dice show Agni".',
    ),
    Advice(
        r"\b(?:is doused|is held|is blocked|doused brazier|held brazier|is empty)",
        'all that can be asked of a brazier is whether it "is charged".',
    ),
)

VOCABULARY = Vocabulary(
    slot_word="brazier",
    counts=(
        Quantity("energy", Word.ENERGY, changes=True, lose_all=False),
        Quantity("escalation", Word.ESCALATION, changes=True),
        Quantity("standing Block", Word.STANDING_BLOCK, changes=True),
        Quantity("charged braziers", Word.CHARGED_BRAZIERS),
    ),
    effects=(
        Phrase("charge brazier {slot}", Word.CHARGE, in_own_slot=SPENT),
        Phrase(
            "charge this brazier", Word.CHARGE, cards_only=True, next_turn=False, in_plain=SPENT
        ),
        Phrase("charge the next brazier", Word.CHARGE_NEXT, cards_only=True, next_turn=False),
        Phrase("douse brazier {slot}", Word.DOUSE),
        Phrase("douse this brazier", Word.DOUSE, cards_only=True, next_turn=False),
        Phrase("douse the next brazier", Word.DOUSE_NEXT, cards_only=True, next_turn=False),
        Phrase("clear every Douse", Word.CLEAR_DOUSES, also=("clear all Douses",)),
        Phrase("remove every Charge", Word.REMOVE_CHARGES, also=("remove all Charges",)),
    ),
    conditions=(
        Phrase("brazier {slot} is charged", Word.IS_CHARGED),
        Phrase("this brazier is charged", Word.IS_CHARGED, cards_only=True),
        *(Phrase(f"this is {pairing.name}", pairing, cards_only=True) for pairing in Pairing),
        Phrase("this is STRONG", Word.STRONG, cards_only=True, outside_plain=BY_THE_DICE),
        Phrase("this is SWIFT", Word.SWIFT, cards_only=True, outside_plain=BY_THE_DICE),
    ),
    kinds=tuple(Kind(pairing.name, pairing) for pairing in Pairing),
    advice=ADVICE,
)

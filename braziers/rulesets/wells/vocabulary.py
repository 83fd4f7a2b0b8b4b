"""The words that Wells adds to card text. `text_rules.py` gives each its meaning."""

from enum import IntEnum
from pathlib import Path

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
    FILL_JAL = 10
    IS_LOCKED = 11
    JAL_IS_FULL = 12
    CLOG_PRIMED = 13
    IS_DETONATING = 14
    DETONATED = 15
    PRIMED_CARDS = 16
    EMPTY_WELLS = 17
    WELLS_WITH_CHARGE = 18
    ALL_CHARGE = 19


class Trigger(IntEnum):
    DETONATED = 0
    CLOGGED = 1
    CLEARED = 2
    SLID = 3
    SPILLED = 4
    BLUNTED = 5


class Keyword(IntEnum):
    NEVER_CLOGS = 0


GAINED_IN_PLAIN = {
    "vayu": "Vayu empties just after the cards fire, so this is lost. "
    'Write "Next turn, gain 2 Vayu".'
}
NEVER_A_CLOG = (
    "a card is no clog while it fires, so this never holds here. Ask it in a trigger, or write "
    '"While this is clogged," before a modifier.'
)
BY_THE_DICE = "a card is locked only while it fires, so this never holds here."
IN_A_WELL = (
    *(f"WELL in {which} well" for which in ("the", "your", "its")),
    *(f"charge in {well}" for well in ("WELL", "your WELL", "the WELL well", "your WELL well")),
    *("WELL well", "WELL charge", "WELL's charge"),
)
ALL_CHARGE = ("charge in your wells", "charge in all your wells", "charge across all wells")
HOLDING = ("non-empty wells", "wells that aren't empty", "wells that isn't empty")
ADVICE = (
    Advice(r"\bAkasha(?! card)", "Akasha has no well. The wells are Agni, Jal, Vayu and Prithvi."),
    Advice(r"\b(?:energy|mana)\b", 'Wells has no energy. Write "Gain 1 Jal", or another well.'),
    Advice(
        r"\b(?:charge(?:d| slot| brazier)|doused?|escalat\w+|standing|PURE|RUPTURE|STRONG|SWIFT)\b",
        'that is a word of Four Braziers. Wells has "Gain 1 Agni", "Clog slot 1" and '
        '"this is primed".',
    ),
    Advice(
        r"\b(?:Jal (?:can )?holds?|Jal's cap|detonation|cards need|pours? \d+ (?:more|less))",
        'a setting changes that: "jal_cap", "detonate_damage", "prime_threshold" or "pour".',
    ),
    Advice(
        r"\b(?:an?|any|one|fullest|emptiest|highest|lowest) well\b",
        'name the well. A card can say "Choose one: gain 2 Agni; or gain 2 Jal".',
    ),
    Advice(
        r"(?<!you )\bdetonate\b",
        'detonating is a move. Write "Deal 2 damage for each Agni and lose all Agni".',
    ),
    Advice(r"\b(?:clear|remove|unclog) (?:an?|\d+|slot)\b", 'text can only "clear every clog".'),
    Advice(r"\bclog (?:an?|any)\b", 'name the slot, as in "Clog slot 2".'),
    Advice(r"\bprime\b", 'only the dice pick a card. A card can ask "if this is primed".'),
)

VOCABULARY = Vocabulary(
    counts=(
        *(
            Quantity(
                name.title(),
                well,
                changes=True,
                also=tuple(words.replace("WELL", name) for words in IN_A_WELL),
                gained_in_plain=GAINED_IN_PLAIN.get(name, ""),
            )
            for name, well in WHEEL.items()
        ),
        Quantity("Blunt", Word.BLUNT, changes=True),
        Quantity("clogs", Word.CLOGS, also=("clogged cards", "clogged slots")),
        Quantity("charge detonated", Word.DETONATED, also=("Agni detonated",)),
        Quantity("primed cards", Word.PRIMED_CARDS),
        Quantity("empty wells", Word.EMPTY_WELLS, also=("wells that are empty", "dry wells")),
        Quantity("wells with charge", Word.WELLS_WITH_CHARGE, also=HOLDING),
        Quantity("charge in all wells", Word.ALL_CHARGE, also=ALL_CHARGE),
    ),
    effects=(
        Phrase("clog {slot}", Word.CLOG),
        Phrase("clear every clog", Word.CLEAR_CLOGS, removes=True),
        Phrase("clog every primed card", Word.CLOG_PRIMED),
        Phrase("fill Jal", Word.FILL_JAL),
    ),
    conditions=(
        Phrase("this is primed", Word.IS_PRIMED, cards_only=True),
        Phrase("this is clogged", Word.IS_CLOGGED, cards_only=True, in_plain=NEVER_A_CLOG),
        Phrase("this is locked", Word.IS_LOCKED, cards_only=True, outside_plain=BY_THE_DICE),
        Phrase("{slot} is clogged", Word.IS_CLOGGED),
        Phrase("{slot} is primed", Word.IS_PRIMED),
        Phrase("you are detonating", Word.IS_DETONATING),
        Phrase("Jal is full", Word.JAL_IS_FULL),
    ),
    triggers=(
        Phrase("when you detonate", Trigger.DETONATED),
        Phrase("when a card clogs", Trigger.CLOGGED),
        Phrase("when this clogs", Trigger.CLOGGED, cards_only=True),
        Phrase("when you clear a clog", Trigger.CLEARED),
        Phrase("when you clear this", Trigger.CLEARED, cards_only=True, is_heard_anywhere=True),
        Phrase("when you slide a card", Trigger.SLID),
        Phrase("when you slide this", Trigger.SLID, cards_only=True),
        Phrase("when Jal overflows", Trigger.SPILLED),
        Phrase("when you blunt", Trigger.BLUNTED),
    ),
    keywords=(Phrase("never clogs", Keyword.NEVER_CLOGS),),
    idioms=Path(__file__).with_name("idioms.txt"),
    advice=ADVICE,
)

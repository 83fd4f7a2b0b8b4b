"""The sentences that a card could have in versions 1 and 2. This never changes.

Those versions read a table's `does` column only if one of its cells was card text. Today's grammar
takes many cells that were then prose, so it cannot say which columns they passed over.
"""

import re
from functools import lru_cache

from braziers.text.statuses import known_statuses
from braziers.text.tree import Scope
from braziers.text.words import Word, singular, split

SYNONYMS = {"an": "a", "are": "is", "have": "has", "dice": "die", "fewer": "less", "into": "to"}
SYNONYMS |= {"whenever": "when", "fire": "resolve", "beginning": "start", "brazier": "slot"}
SYNONYMS |= {"combat": "fight", "battle": "fight", "additional": "extra"}

AMOUNT = "SOME {0} (PER | ,? plus NUMBER ({0})? PER)? | {0} equal to TOTAL"
RULES = {
    "SENTENCE": "IF? EFFECTS | TRIGGER , IF? EFFECTS | otherwise ,? EFFECTS | IF? LATER EFFECTS"
    " | (while CONDITIONS ,)? MODIFIER | MODIFIER while CONDITIONS | EFFECT next turn"
    " | (TRIGGER ,)? EFFECT if CONDITIONS | exhaust (this card?)? | (this card?)? stays",
    "IF": "if CONDITIONS (, | ,? then)",
    "LATER": "next turn ,? | at the start of (your | the) next turn ,",
    "EFFECTS": "EFFECT ((, | ,? and | ,? and? then) EFFECT)*",
    "EFFECT": "(?>ACTION (?=, | and | then | if | next | $))",
    "ACTION": "SUBJECT? deal DAMAGE (to WHO)? (NUMBER times | twice)? | apply THINGS (to WHO)?"
    " | SUBJECT? (gain (?!SOME? hp) THINGS | lose (THINGS | all THING) | heal HEALTH | draw CARDS)"
    " | add SOME ((copy of)? NAME | NAME card) to PILE | set DIE to FACE"
    " | turn the number die (up | down) | (charge | douse | clog) slot NUMBER"
    " | (charge | douse) (this | the next) slot | clear (every | all) (douse | clog)"
    " | remove (every | all) charge | pour NUMBER into ELEMENT PER?",
    "DAMAGE": AMOUNT.format("damage"),
    "THINGS": AMOUNT.format("THING"),
    "HEALTH": AMOUNT.format("hp?"),
    "CARDS": AMOUNT.format("card"),
    "TOTAL": "(your | the (enemy's | bearer's | opponent's)) THING | (the number of)? COUNT",
    "PER": "(for (each | every) | per) NUMBER? COUNT",
    "COUNT": "THING (WHO has | on WHO)?",
    "PILE": "(your | the player's)? hand | (your | the | the player's) discard pile"
    " | the top of (your | the) draw pile",
    "MODIFIER": "(SUBJECT? (deal | take | gain) | KIND card deal)"
    " NUMBER %? MORE (damage | block) PER?",
    "MORE": "more | less | extra",
    "CONDITIONS": "CONDITION (and CONDITION)*",
    "CONDITION": "WHO has ((no | a | any)? THING | NUMBER %? (BOUND THING | THING BOUND)"
    " | (at (least | most) NUMBER %? | MORE than NUMBER) THING)"
    " | it is turn NUMBER (or (later | earlier))? | the dice show FACE | DIE (shows | is) FACE"
    " | the enemy intends to attack | this card? is in slot NUMBER"
    " | (slot NUMBER | this slot) is charged"
    " | this is (PAIRING | strong | swift | primed | clogged)",
    "BOUND": "or (more | less)",
    "TRIGGER": "at the (start | end) of (the | your | each | every)? turn"
    " | at (start | end) of (the | your)? turn | at the start of (the | each | every | a)? fight"
    " | after the enemy acts | when EVENT",
    "EVENT": "you place this card? | this card? is placed | you (roll | reroll) FACE?"
    " | (you place CARD | CARD (resolves | is placed)) (in slot NUMBER)? | SOME card is exhausted"
    " | WHO (is hit | loses hp) | you detonate | SOME card clogs",
    "SUBJECT": "make? WHO",
    "WHO": "you | the player | the? (enemy | bearer | opponent)",
    "SOME": "NUMBER | a",
    "CARD": "SOME KIND? card",
    "KIND": "ELEMENT | PAIRING",
    "ELEMENT": "agni | jal | vayu | prithvi | akasha",
    "PAIRING": "pure | charge | douse | rupture",
    "DIE": "the (number | element) die",
    "FACE": "a? (NUMBER | ELEMENT | blank)",
    "THING": "missing? hp | standing? block | weak | STATUS | cards in your? hand"
    " | cards in (your | the)? (draw | discard) pile | (exhausted | placed ELEMENT?) cards"
    " | pips (on the number die)? | rerolls (this turn)? | turns | energy | escalation"
    " | charged slots | ELEMENT | blunt | clogs",
}
"""Regular expressions over words. A word in capitals is a rule, or is one of TOKENS.

An EFFECT is atomic, so that a long list of them fails in linear time.
"""

TOKENS = {"NUMBER": "<number> ", "NAME": "<name> "}
WORD = re.compile(r"[A-Za-z']+|[,%]| ")


def as_token(word: Word) -> str:
    """Its normal form, and then a space."""
    if word.number is not None or word.quoted:
        return TOKENS["NAME" if word.quoted else "NUMBER"]
    normal = singular(word.written)
    return f"{SYNONYMS.get(normal, normal)} "


def as_tokens(words: str) -> str:
    return "".join(map(as_token, split(words)))


@lru_cache(maxsize=8)
def sentence_pattern(statuses: tuple[str, ...]) -> re.Pattern[str]:
    tokens = TOKENS | {"STATUS": "|".join(re.escape(as_tokens(name)) for name in statuses)}

    def expanded(found: re.Match[str]) -> str:
        word = found[0]
        if word in RULES:
            return f"(?:{WORD.sub(expanded, RULES[word])})"
        return "" if word == " " else f"(?:{tokens.get(word) or as_tokens(word)})"

    return re.compile(WORD.sub(expanded, "SENTENCE"))


def was_card_text(text: str, scope: Scope) -> bool:
    """Whether it has the form of card text. It may still have had a mistake in it."""
    sentence = sentence_pattern(tuple(known_statuses(scope.statuses)))
    return all(map(sentence.fullmatch, as_tokens(text).removesuffix(". ").split(". ")))

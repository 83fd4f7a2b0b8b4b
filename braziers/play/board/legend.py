"""What the derived board says of a designer's ruleset: its moves, and all that it keeps."""

import re
from collections.abc import Sequence

from braziers.core.moves import Verb, is_of_text
from braziers.play.board.data import Data
from braziers.play.holdings import holdings
from braziers.play.referee import Referee
from braziers.schema.moves import Argument, MoveForm
from braziers.schema.own import Kept

KINDS = {
    Argument.SLOT: "slot",
    Argument.WELL: "well",
    Argument.CARD: "card",
    Argument.STATUS: "status",
}
FREE_KEYS = "ABCDFJKLMNQSTWZ"
"""The letters that no board has another use for."""
ANSWERS = ("move", "give weak", "take weak", "swap", "skip", "give", "take")
"""Four Braziers' answers to Redirect and Displace, which have a panel of their own."""
TERMS = {
    "charged": "charge",
    "held": "held",
    "doused": "doused",
    "douse_next": "doused",
    "clogged": "clogs",
    "primed": "primed",
    "convert": "null well",
}
"""The built-in rule books' words for these keys of a position, and for a move."""
MOST_SENTENCES = 3


def explained(name: str, rulebook: Sequence[Data], is_move: bool = False) -> str:
    """The rule book's line on it, with a variant's changes, or else sentences that mention it."""
    lines = [line for section in rulebook for line in section["lines"]]
    term = TERMS.get(name, name).lower().replace("_", " ")
    if own := [line["text"] for line in lines if line["term"].lower() == term]:
        return " ".join(own)
    sentences = (each for line in lines for each in re.split(r"(?<=\.) ", line["text"]))
    wanted = rf"\b{re.escape(term)}\b"
    found = [each for each in sentences if re.search(wanted, each, re.IGNORECASE)]
    offers = [each for each in found if is_move and "you may" in each.lower()]
    return " ".join((offers or found)[:MOST_SENTENCES])


def keys_for(forms: Sequence[MoveForm]) -> dict[str, str]:
    """The first reroll shares R with the roll. Initials are given out before other letters."""
    keys = {form.word: "R" for form in [each for each in forms if each.rolls][:1]}
    for reach in (1, None):
        for form in forms:
            wanted = (form.word.upper() + FREE_KEYS)[:reach]
            if free := [key for key in wanted if key in FREE_KEYS and key not in keys.values()]:
                keys.setdefault(form.word, free[0])
    return keys


def moves_of(referee: Referee, rulebook: Sequence[Data]) -> list[Data]:
    ruleset = referee.ruleset
    answers = ANSWERS if ruleset.own and ruleset.own.built_in == "braziers" else ()
    forms = [
        form
        for form in ruleset.moves
        if form.verb not in (Verb.PLACE, Verb.ROLL, Verb.END) and not is_of_text(form.verb)
    ]
    keys = keys_for([form for form in forms if form.word not in answers])
    return [
        {
            "word": form.word,
            "phrase": form.phrase.replace("{choice}", "the choice"),
            "kinds": [KINDS[kind] for kind in form.arguments],
            "unordered": form.unordered,
            "does": explained(form.word, rulebook, is_move=True),
            "key": keys.get(form.word),
            "isAnswer": form.word in answers,
        }
        for form in forms
    ]


def most_of(referee: Referee, kept: Kept) -> int | None:
    return getattr(referee.settings, kept.most) if isinstance(kept.most, str) else kept.most


def legend(referee: Referee, rulebook: Sequence[Data]) -> Data | None:
    """None for a built-in ruleset, which has drawings of its own."""
    own = referee.ruleset.own
    if own is None:
        return None
    built_in = (*TERMS, *(each.key for each in holdings(referee, referee.unopened())))
    meanings: Data = {key: {"does": explained(key, rulebook), "isOwn": False} for key in built_in}
    colours = {it.column: it.colour for panel in referee.ruleset.panels for it in panel.series}
    for each in own.kept:
        does = explained(each.label, rulebook)
        most, colour = most_of(referee, each), colours.get(each.name)
        meanings[each.name] = {"does": does, "isOwn": True, "most": most, "colour": colour}
    return {
        "moves": moves_of(referee, rulebook),
        "meanings": meanings,
        "isUncompilable": bool(own.uncompilable),
        "slotElements": list(referee.ruleset.slot_elements),
    }

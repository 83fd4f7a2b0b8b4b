"""The words that can come next, or that finish those being typed."""

import re
from collections.abc import Iterator, Sequence

from braziers.limits import MAX_TEXT_LENGTH
from braziers.schema.vocabulary import SLOT_WORDS
from braziers.text import tree
from braziers.text.faults import Fix
from braziers.text.lexicon import Lexicon, Term, lexicon_for
from braziers.text.notation import Name, Words
from braziers.text.placement import ACTING
from braziers.text.tree import Home, Scope, Span
from braziers.text.words import Word, agreeing, capitalised, in_singular, key, plain, split

LONGEST_PHRASE = 8
"""In words."""
ONLY_IN = {
    **dict.fromkeys(("once a turn", "once a fight"), (Home.HOUSE_RULE, Home.TRAIT)),
    **dict.fromkeys(("you may", "reroll"), (Home.HOUSE_RULE,)),
    **dict.fromkeys(("next turn", "instead", "also"), ACTING),
    **dict.fromkeys(("stays", "innate", "ethereal", "unplayable"), (Home.CARD,)),
    **dict.fromkeys(("costs", "choose one:"), (Home.CARD,)),
    "the enemy intends to attack": tuple(set(Home) - {Home.WHEN}),
    **dict.fromkeys(("the bearer", "the bearer's"), (Home.STATUS,)),
    **dict.fromkeys(("the opponent", "the opponent's"), (Home.STATUS,)),
}
"""Phrases that are refused elsewhere, or of no use there."""
OF_A_CARD = r"\bthis\b(?! turn| fight)|adjacent|(next|previous) slot"
ONLY_AFTER = {
    "a": r"\b(when|whenever|place|discard|exhaust|draw|holds)$",
    "also": "^$",
    "instead": r"^if\b",
    "otherwise": "^$",
    **dict.fromkeys(("stays", "innate", "ethereal", "unplayable"), "^$"),
    **dict.fromkeys(("or later", "or earlier"), r"\bturn \S+$"),
    **dict.fromkeys(("or more", "or less"), r"(?<!\bturn) \S+$"),
}
"""Each phrase is offered only after its pattern. Elsewhere it fits only as a rare spelling."""
FIRST = (
    "deal",
    "gain",
    "apply",
    "draw",
    "heal",
    "lose",
    "if",
    "when",
    "at the start of the turn",
    "at the end of the turn",
    "once a turn",
    "while",
    "next turn",
    "exhaust",
    "stays",
)
"""The commonest ways to start a sentence or an effect."""
LASTING = ("when", "while", "at", "after", "take")
MODIFYING = ("deal", "gain", "you", "the", "once", "reroll", "paid", "card", "cannot")
"""How triggers and modifiers start: with words of their own, or with these."""


def completions(text: str, cursor: int, home: Home, scope: Scope) -> list[Fix]:
    """Each completion puts a phrase at the cursor, replacing the part that is already typed."""
    if len(text) > MAX_TEXT_LENGTH:
        return []
    lexicon, words = lexicon_for(scope), split(text[:cursor])
    stops = [at + 1 for at, word in enumerate(words) if word.written == "."]
    words = words[max(stops, default=0) :]
    is_between_words = not text[:cursor] or text[cursor - 1].isspace()
    found: dict[str, Fix] = {}
    starts = len(words) + 1 if is_between_words else len(words)
    for at in range(max(0, len(words) - LONGEST_PHRASE), starts):
        start = words[at].span.start if at < len(words) else cursor
        typed = plain(text[start:cursor]).replace("“", '"')
        if typed and is_between_words:
            typed += " "
        for phrase in offers_after(words[:at], home, lexicon):
            if plain(phrase).startswith(typed) and plain(phrase) != typed:
                fix = Fix(Span(start, cursor), phrase)
                found.setdefault(plain(fix.applied(text)), fix)
    return list(found.values())


def offers_after(
    words: Sequence[Word], home: Home, lexicon: Lexicon, *, names: bool = True
) -> list[str]:
    """The phrases, and the design's names, that can follow the start of a sentence."""
    expected = lexicon.expected(words, home, 0) or lexicon.expected(words, home, len(words))
    before = " ".join(word.written for word in words)
    vocabulary = lexicon.scope.vocabulary
    offers = [
        agreeing(before, each.phrase.replace(SLOT_WORDS[0], vocabulary.slot_word))
        for each in expected
        if isinstance(each, Words)
        and len(each.keys) == len(split(each.phrase))
        and each.phrase[0].isalpha()
        and suits(each.phrase, home, before)
    ]
    if names:
        terminals = {each.terminal for each in expected if isinstance(each, Name)}
        terms = [term for term in lexicon.names if term.offered and term.terminal in terminals]
        offers += names_after(words, terms, home)
    offers.sort(key=lambda offer: FIRST.index(offer) if offer in FIRST else len(FIRST))
    if not words and home is not Home.WHEN:
        offers = list(map(capitalised, offers))
    return list({plain(offer): offer for offer in offers}.values())


def suits(phrase: str, home: Home, before: str) -> bool:
    if home is not Home.CARD and re.search(OF_A_CARD, phrase):
        return False
    is_in_place = re.search(ONLY_AFTER.get(phrase, ""), before, re.IGNORECASE)
    return (
        bool(is_in_place)
        and home in ONLY_IN.get(phrase, Home)
        and bool(before or can_open(phrase, home))
    )


def can_open(phrase: str, home: Home) -> bool:
    first = key(phrase.split()[0])
    if home is Home.INTENT:
        return first not in LASTING
    return home in (Home.CARD, Home.WHEN) or first in (*LASTING, *MODIFYING, "otherwise")


def names_after(words: Sequence[Word], terms: Sequence[Term], home: Home) -> Iterator[str]:
    keys = [key(word.written) for word in words]
    leads = [word for word in keys if word in ("gain", "lose", "apply", "pay", "for", "has", "to")]
    is_changed = bool(leads) and leads[-1] not in ("for", "has", "to")
    for term in sorted(terms, key=lambda term: not isinstance(term.value, tree.Status)):
        if term.value is tree.Common.HP and leads[-1:] in (["gain"], ["apply"]):
            continue
        if term.terminal == "THING" and is_changed and not tree.changes(term.value):
            continue
        if term.value is tree.Common.TURNS and leads[-1:] != ["for"]:
            continue
        if term.terminal == "KIND" and home is Home.INTENT and not words:
            continue
        if home is not Home.CARD and re.search(OF_A_CARD, term.words):
            continue
        is_one = keys[-1:] in (["each"], ["a"]) and not isinstance(term.value, tree.Status)
        yield in_singular(term.words) if is_one else term.words

"""Splitting a text into words, and normalising their spellings."""

import re
from functools import lru_cache
from typing import NamedTuple

from braziers.checks import folded
from braziers.schema.vocabulary import SLOT_WORDS
from braziers.text.tree import Span

QUOTES = '"“”„'
QUOTED = f"[{QUOTES}][^{QUOTES}]*[{QUOTES}]"
MARKS = ".,%;:!?()+"
WORD = re.compile(
    rf"""{QUOTED}
    | [0-9]{{1,3}}(?:,[0-9]{{3}})+(?![^\s{MARKS}])
    | [0-9]+\.[0-9]+
    | (?<!\S)[-−x×](?=[0-9]) | [0-9]+(?=[x×](?![a-z])) | (?<=[0-9])[x×](?=[0-9])
    | [^\s{MARKS}{QUOTES}]+
    | \S""",
    re.VERBOSE,
)
DIGITS = re.compile("[0-9][0-9,]*")
SPELT = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
VERBS = {"have": "has", "are": "is"} | {
    verb: f"{verb}s" for verb in ("deal", "take", "gain", "lose", "heal", "draw")
}
SYNONYMS = {
    "an": "a",
    "are": "is",
    "have": "has",
    "dice": "die",
    "fewer": "less",
    "whenever": "when",
    "fire": "resolve",
    "beginning": "start",
    "combat": "fight",
    "battle": "fight",
    "additional": "extra",
    "doe": "do",
    "dmg": "damage",
    "round": "turn",
    "game": "fight",
    "encounter": "fight",
    **dict.fromkeys(("neighboring", "neighbouring"), "adjacent"),
    "into": "to",
    **dict.fromkeys(SLOT_WORDS, "slot"),
}


class Word(NamedTuple):
    written: str
    span: Span

    @property
    def in_digits(self) -> bool:
        return bool(DIGITS.fullmatch(self.written))

    @property
    def number(self) -> int | None:
        if self.in_digits:
            return int(self.written.replace(",", ""))
        return SPELT.index(self.written.lower()) if self.written.lower() in SPELT else None

    @property
    def quoted(self) -> bool:
        return len(self.written) > 1 and self.written[0] in QUOTES


def split(text: str) -> list[Word]:
    """Every character but the spaces is in one word. A mark is a word, and so is a quoted name."""
    return [Word(found[0], Span(*found.span())) for found in WORD.finditer(text)]


@lru_cache(maxsize=4096)
def plain(written: str) -> str:
    """Without its letter case or curly apostrophes."""
    return folded(written).replace("’", "'").replace("‘", "'")


@lru_cache(maxsize=4096)
def singular(written: str) -> str:
    word = plain(written)
    if len(word) <= 3 or word.endswith(("ss", "us", "is", "'s")):
        return word
    return re.sub("(?<=ss|sh|ch)es$|s$", "", re.sub("ies$", "y", word))


def key(written: str) -> str:
    """A word's normal form, which its plural and its synonyms share."""
    word = singular(written)
    return SYNONYMS.get(word, word)


@lru_cache(maxsize=16384)
def is_form_of(written: str, name: str) -> bool:
    """Whether a word is one of a design's own, in the singular or the plural."""
    return singular(written) == singular(name) or plain(written) in (
        f"{plain(name)}s",
        f"{plain(name)}es",
    )


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def agreeing(before: str, phrase: str) -> str:
    """A phrase whose verb agrees with its subject, which may be in the words before it."""
    for plural, one in VERBS.items():
        line = f"{before.rstrip()} {phrase}"
        for subject, verb in ((r"you", plural), (r"the (?:enemy|bearer|opponent)", one)):
            found = re.search(
                rf"\b{subject} ({plural}|{one})\b(?=.{{0,{len(phrase)}}}$)", line, re.I
            )
            if found and (start := found.start(1) - len(line) + len(phrase)) >= 0:
                phrase = phrase[:start] + verb + phrase[start + len(found[1]) :]
    return phrase


def in_singular(words: str) -> str:
    """Such as "card in hand"."""
    return re.sub(r"\b(card|turn|time|slot|brazier|pip|reroll|clog|thing|well)s\b", r"\1", words)


def sentence_at(text: str, position: int) -> int:
    """The number, from 1, of the sentence that a character is in."""
    return 1 + sum(word.written == "." and word.span.end <= position for word in split(text))

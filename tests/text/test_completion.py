"""Completions offer what can come next, and nothing that cannot."""

from random import Random

import pytest

from braziers.text.completion import completions
from braziers.text.lexicon import lexicon_for
from braziers.text.tree import Home
from braziers.text.words import split
from tests.text.support import scope


def offers(text: str, home: Home = Home.CARD, ruleset: str = "braziers") -> list[str]:
    """Each as the text that it makes. The cursor is at the bar, or else at the end."""
    cursor = text.index("|") if "|" in text else len(text)
    text = text.replace("|", "")
    return [fix.applied(text) for fix in completions(text, cursor, home, scope(ruleset))]


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("Heal 1. de", "Heal 1. Deal"),
        ("Apply 3 po", "Apply 3 Poison"),
        ("Apply 3 po|. Exhaust.", "Apply 3 Poison. Exhaust."),
        ("Gain 2 Ember ", "Gain 2 Ember Ash"),
        ("At the e", "At the end of the turn"),
        ("If you ", "If you have"),
        ("The enemy lo", "The enemy loses"),
        ('Add 1 "cl', 'Add 1 "Clay Lamp"'),
        ("Choo", "Choose one:"),
        ("Your next h", "Your next hit deals"),
        ("Gain 2 Strength for the r", "Gain 2 Strength for the rest of the fight"),
        ("Heal 1 for each pi", "Heal 1 for each pip"),
    ],
)
def test_the_one_way_to_go_on(typed, completed):
    assert offers(typed) == [completed]


def test_offers_suit_the_ruleset_and_the_home():
    assert offers("Gain 1 J") == []
    assert offers("Gain 1 J", ruleset="wells") == ["Gain 1 Jal"]
    assert offers("Onc") == []
    assert offers("Onc", Home.HOUSE_RULE) == ["Once a turn", "Once a fight"]
    assert offers("Whe", Home.INTENT) == []
    assert offers("it", Home.WHEN) == ["it is turn"]


def test_what_can_only_be_read_is_not_offered_to_gain():
    assert offers("Gain 1 pi") == []


@pytest.mark.parametrize("ruleset", ["braziers", "wells"])
def test_whatever_is_offered_can_be_read(ruleset):
    random = Random(0)
    for home in Home:
        text = ""
        while len(text) < 80 and (
            choices := offers(text, home, ruleset) or offers(f"{text}2 ", home, ruleset)
        ):
            for words in map(split, choices):
                assert lexicon_for(scope(ruleset)).walk(words, 0, home).stop == len(words)
            text = random.choice(choices) + " "
        assert text

"""What is asked about, and rewriting a text so that it keeps its meaning."""

import pytest

from braziers.text import restating, tree
from braziers.text.faults import TextError
from braziers.text.numbers import with_number
from braziers.text.printing import printed
from braziers.text.reading import parse
from braziers.text.tree import NO_NUMBERS, Home, Numbers
from tests.text.support import scope

CARD = (Home.CARD, scope())
SIX = Numbers(damage=6)
FLEX = "Gain 2 Strength. At the end of your turn, lose 2 Strength."
FLEX_AS_WRITTEN = "Gain 2 Strength. While this waits, at the end of your turn, lose 2 Strength."


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("Deal 6 damage. Exhaust.", ["Exhaust.", "Also deal 6 damage. Exhaust."]),
        (FLEX, ["Gain 2 Strength this turn.", FLEX_AS_WRITTEN]),
        (
            "Lose 2 HP per turn.",
            [
                "For the rest of the fight, at the start of the turn, lose 2 HP.",
                "While this waits, at the start of the turn, lose 2 HP.",
            ],
        ),
    ],
)
def test_an_ask_offers_each_reading(text, readings):
    with pytest.raises(TextError) as caught:
        parse(text, *CARD, SIX)
    assert [fix.applied(text) for fix in caught.value.fixes] == readings


def test_a_repeat_is_printed_so_that_it_is_not_asked_about():
    text = parse("Also deal 6 damage.", *CARD, SIX)
    assert printed(text, scope().vocabulary) == "Also deal 6 damage."


@pytest.mark.parametrize(
    ("text", "numbers", "kind"),
    [
        ("Deal 2 more damage.", SIX, tree.Adds),
        ("Deal 2 more damage.", NO_NUMBERS, tree.Modifier),
        ("You deal 2 more damage.", SIX, tree.Modifier),
        ("While this waits, deal 2 more damage.", SIX, tree.Modifier),
        ("Gain 2 more Block.", SIX, tree.Modifier),
        ("Gain 2 more Block.", Numbers(block=1), tree.Adds),
        ("If this is PURE, deal 9 damage instead.", SIX, tree.Instead),
    ],
)
def test_more_adds_to_an_earlier_effect_if_there_is_one(text, numbers, kind):
    assert type(parse(text, *CARD, numbers).sentences[0]) is kind


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Lose 2 HP per turn.", "Lose 2 HP for each turn."),
        ("Heal 1 per 2 turns.", "Heal 1 for every 2 turns."),
        ("Deal 2 more damage.", "You deal 2 more damage."),
        (
            "While you have Heat, deals 2 extra damage",
            "While you have Heat, you deal 2 extra damage",
        ),
        ("Deal 6 damage.", "Also deal 6 damage."),
        (FLEX, FLEX_AS_WRITTEN),
        ("Deal 5 damage.", "Deal 5 damage."),
        ("Banana per turn.", "Banana per turn."),
    ],
)
def test_a_text_of_version_2_says_what_it_meant(old, new):
    assert restating.from_version_2(old, *CARD, SIX) == new


def test_a_limit_of_version_2_is_no_count():
    text = "The first time you roll per turn, heal 1."
    assert restating.from_version_2(text, Home.TRAIT, scope(), NO_NUMBERS) == text


@pytest.mark.parametrize(
    ("text", "old", "new", "restated"),
    [
        ("Deal 6 damage.", Numbers(damage=5), SIX, "Also deal 6 damage."),
        ("Deal 2 more damage.", NO_NUMBERS, SIX, "You deal 2 more damage."),
        ("Deal 2 more damage.", SIX, NO_NUMBERS, "Deal zero damage. Deal 2 more damage."),
        ("Deal 2 more damage.", SIX, Numbers(damage=1), "Deal 2 more damage."),
    ],
)
def test_varied_numbers_leave_the_meaning(text, old, new, restated):
    assert restating.with_numbers(text, *CARD, old, new) == restated


def test_a_varied_digit_is_not_asked_about():
    assert restating.with_digit("Deal 5 damage.", *CARD, SIX, 1, 6) == "Also deal 6 damage."


@pytest.mark.parametrize(
    ("one", "three"),
    [
        ("Draw 1 card.", "Draw 3 cards."),
        ("Discard 1 Attack card.", "Discard 3 Attack cards."),
        ("Gain two Heat for 1 turn.", "Gain two Heat for 3 turns."),
        ("Deal two damage 1 time.", "Deal two damage 3 times."),
        ('Add 1 copy of "Moth" to your hand.', 'Add 3 copies of "Moth" to your hand.'),
        ("Heal 1 for each card in hand.", "Heal 3 for each card in hand."),
    ],
)
def test_a_varied_digit_keeps_the_grammar(one, three):
    assert (with_number(one, 1, 3), with_number(three, 1, 1)) == (three, one)


def test_a_renamed_status_is_carried_in_every_form():
    text = 'If the enemy is Numbed, apply 2 numb. Add 1 "Numb" to your hand.'
    words = scope()._replace(cards=("Numb",))
    assert restating.with_status_renamed(text, Home.CARD, words, "Numb", "Daze") == (
        'If the enemy is Dazed, apply 2 Daze. Add 1 "Numb" to your hand.'
    )


def test_a_renamed_card_is_carried_in_every_form():
    text = 'Add 2 Moths to your hand. Shuffle a "moth" into your deck. Add a Kite to your hand.'
    assert restating.with_card_renamed(text, *CARD, "Moth", "Bee") == (
        'Add 2 "Bee" to your hand. Shuffle a "Bee" into your deck. Add a Kite to your hand.'
    )

"""A card's text is shown by when it works."""

import braziers as bz
from braziers.design.card_parts import CardParts, card_parts
from braziers.design.texts import scope_of
from tests.design.test_sheets import cards_of, read

DOES = (
    "when you roll, gain 1 Block. Innate. Choose one: deal 3 damage and heal 1; or draw 1 card. "
    "Costs 1 Jal. You deal 1 more damage this turn. When you draw this, heal 2. "
    "While this is in your hand, you take 1 more damage. Adjacent cards deal 2 more damage. Exhaust"
)
PARTS = CardParts(
    cost="Costs 1 Jal.",
    resolving="Choose one: deal 3 damage and heal 1; or draw 1 card. "
    "You deal 1 more damage this turn. Exhaust.",
    options=("Deal 3 damage and heal 1.", "Draw 1 card."),
    waiting="When you roll, gain 1 Block. Adjacent cards deal 2 more damage.",
    in_hand="Innate. When you draw this, heal 2. "
    "While this is in your hand, you take 1 more damage.",
)
SHOWN = (
    f"{PARTS.cost} {{}} {PARTS.resolving} {PARTS.in_hand} While waiting{{}} {PARTS.waiting}"
).format
DESIGN = bz.load("wells").with_new_card("Reed", "jal", block=4, tags="Skill, Rite", does=DOES)


def test_each_sentence_is_in_one_part_as_it_was_written():
    assert card_parts(DESIGN.cards[-1], scope_of(DESIGN)) == PARTS


def test_what_placing_a_card_sets_off_is_not_under_while_waiting():
    own, other = "When you place this card, heal 1.", "When you place a Jal card, heal 2."
    card = DESIGN.cards[-1].model_copy(update={"does": f"{own} {other}"})
    assert card_parts(card, scope_of(DESIGN)) == CardParts(in_hand=own, waiting=other)


def test_while_this_waits_is_left_to_the_heading():
    card = DESIGN.cards[-1].model_copy(update={"does": "while this waits, you take 1 less damage"})
    assert card_parts(card, scope_of(DESIGN)) == CardParts(waiting="You take 1 less damage.")


def test_a_printed_card_has_its_tags_and_cost_first_and_what_waits_last():
    shown = SHOWN("Gain 4 Block.", "")
    assert dict(cards_of(DESIGN))["Reed"] == f"Reed Skill, Rite {shown} jal1 of 1"


def test_the_overview_shows_the_same():
    assert f"Jal, Skill, Rite × 1 {SHOWN('4 Block', ':')}" in read(DESIGN._repr_html_())


def test_the_rules_list_the_cards_of_each_tag():
    assert "Skill: Reed. Rite: Reed." in DESIGN.sheets().to_html()

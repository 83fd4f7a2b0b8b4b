"""What a preview says of a text. You have 50 HP and the enemy 70, and a card is a Jal card."""

import pytest

from braziers.design.design import unwarned
from braziers.play.text_preview.lines import preview
from braziers.text.tree import Home
from tests.support import post, shipped_designs
from tests.text.generator import random_design


def of_card(does, ruleset="braziers", **more):
    card = {"name": "Nettle", "element": "jal", "does": does} | more
    design = unwarned(ruleset, cards=[card])
    return preview(design, Home.CARD, design.cards[0])


def said(lines):
    return list(map(str, lines))


def previews_of(design):
    enemy = design.enemy
    homes = {
        Home.CARD: design.cards,
        Home.INTENT: enemy.intents,
        Home.WHEN: enemy.intents,
        Home.TRAIT: enemy.traits,
        Home.HOUSE_RULE: design.house_rules,
        Home.STATUS: design.all_statuses,
    }
    return [
        (entry.name, line)
        for home, entries in homes.items()
        for entry in entries
        for line in preview(design, home, entry)
    ]


def test_a_card_is_shown_in_its_own_brazier_and_then_in_the_others():
    """PURE doubles damage, DOUSE halves it and RUPTURE triples it."""
    assert said(of_card("Apply 3 Poison.", damage=4)) == [
        "In Jal: the enemy loses 8 HP and gains 3 Poison.",
        "In Agni, Vayu or Prithvi: 2, 4 or 12 HP instead.",
    ]


def test_a_card_with_no_text_has_no_preview():
    assert of_card("", damage=4) == ()


def test_a_cost_each_option_and_what_works_while_waiting_are_apart():
    lines = of_card(
        "Adjacent cards deal 3 more damage. Costs 2 Jal. Choose one: deal 6 damage; or heal 4.",
        "wells",
    )
    assert said(lines) == [
        "To place: you pay 2 Jal.",
        "Option 1, in slot 2: the enemy loses 6 HP.",
        "Option 2, in slot 2: you heal 4 HP.",
        "When a Vayu card of 10 damage resolves in slot 3: the enemy loses 13 HP, not 10.",
    ]
    assert [line.heading for line in lines] == ["", "", "", "While waiting"]


WELLS_CARDS = {
    "Deal 2 damage for each Poison the enemy has.": [
        "In any slot, with 3 Poison on the enemy: the enemy loses 6 HP."
    ],
    "Deal 4 damage. If the enemy has 30% or less HP, deal 12 damage instead.": [
        "In any slot: the enemy loses 4 HP.",
        "In slot 2, with the enemy at 21 HP: the enemy loses 12 HP.",
    ],
    "If this is primed, deal 20 damage. Otherwise, deal 10 damage.": [
        "In any slot, if this is not primed: the enemy loses 10 HP.",
        "In slot 2, if this is primed: the enemy loses 20 HP.",
    ],
    "Heal 2. Heal 30. Exhaust.": ["In any slot: you heal 32 HP. It is exhausted."],
    "Deal 3 damage for each turn this has waited.": [
        "In any slot, after waiting 3 turns: the enemy loses 9 HP."
    ],
    "Next turn, deal 12 damage.": ["Next turn: the enemy loses 12 HP."],
    "Gain 2 Strength this turn.": [
        "In any slot: you gain 2 Strength.",
        "As that turn ends: you lose 2 Strength.",
    ],
    "For 2 turns, you take 3 less damage.": [
        "That turn and the next, when the enemy hits for 10: you lose 7 HP, not 10."
    ],
    "Your next hit deals 5 more damage.": [
        "Once, when you hit for 10: the enemy loses 15 HP, not 10."
    ],
    "For the rest of the fight, at the start of the turn, gain 2 Block.": [
        "From next turn on, at the start of the turn: you gain 2 Block."
    ],
    "Next turn, Agni cards cost 1 less.": [
        "Next turn, when you place a card that costs 4: you pay 3 Agni, not 4."
    ],
    "When you detonate, apply 1 Weak.": ["When you detonate: the enemy gains 1 Weak."],
    "Unplayable. Ethereal. When you draw this, lose 2 HP.": [
        "To place: it cannot be placed.",
        "Left in your hand: it is exhausted.",
        "When you draw this: you lose 2 HP.",
    ],
}


@pytest.mark.parametrize("does", WELLS_CARDS)
def test_a_position_is_staged_on_which_the_text_does_something(does):
    assert said(of_card(does, "wells")) == WELLS_CARDS[does]


def test_what_pays_for_a_staged_reroll_changes_no_figure():
    lines = said(of_card("If you rerolled this turn, deal 9 damage."))
    assert "In Jal, with 1 reroll: the enemy loses 18 HP." in lines


def test_a_sentence_that_no_play_ran_is_not_claimed():
    lines = of_card("Heal 1. If it is turn 3 and it is turn 5, deal 7 damage.", "wells")
    assert said(lines) == [
        "In any slot: you heal 1 HP.",
        "Sentence 2: no staged play showed what it does.",
    ]
    assert [line.is_shown for line in lines] == [True, False]


def test_each_text_is_played_alone_and_says_who_gets_what(ruleset):
    design = unwarned(
        ruleset,
        cards=[{"name": "Brand", "element": "jal", "does": "Apply 1 Mark."}],
        statuses=[{"name": "Mark", "does": "Take 2 more damage."}],
        house_rules=[
            {"name": "Vent", "does": "Once a turn, you may discard a card to heal 2."},
            {"name": "Late", "does": "Once a turn, when you are hit, gain 3 Block."},
        ],
        enemy=post({"does": "Deal 3 damage twice. Gain 4 Block."})
        | {"traits": [{"name": "Spite", "does": "When you reroll, gain 1 Strength."}]},
    )
    lines = {name: str(line) for name, line in previews_of(design) if name != "Brand"}
    del lines["Strength"]
    assert lines == {
        "Strike": "When it acts: you lose 6 HP in 2 hits, and the enemy gains 4 Block.",
        "Spite": "When you reroll: the enemy gains 1 Strength.",
        "Vent": "Once a turn, when you use it: you discard 1 card and heal 2 HP.",
        "Late": "Once a turn, when you are hit: you gain 3 Block.",
        "Mark": "When you hit for 10, with 3 Mark on the enemy: the enemy loses 12 HP, not 10.",
    }


@pytest.mark.parametrize(
    ("when", "lines"),
    [
        ("the enemy has 50% or less HP", ["Holds: with the enemy at 1 to 35 HP."]),
        (
            "the enemy has 26% or more HP and the enemy has 75% or less HP",
            ["Holds: with the enemy at 19 to 52 HP."],
        ),
        ("it is turn 3 or later", ["Holds: on turn 3.", "Fails: on turn 2."]),
        ("you have Block and you have no Block", ["Holds: in no position that was tried."]),
    ],
)
def test_a_when_is_shown_at_its_thresholds(when, lines):
    design = unwarned("braziers", enemy=post({"when": when}, {}))
    assert said(preview(design, Home.WHEN, design.enemy.intents[0])) == lines


def test_every_sentence_of_the_expansions_is_shown_at_work(ruleset):
    lines = [each for design in shipped_designs(ruleset) for each in previews_of(design)]
    assert len(lines) > 50
    assert [(name, str(line)) for name, line in lines if not line.is_shown] == []


@pytest.mark.parametrize("seed", range(5))
def test_any_text_can_be_played_on_its_own(ruleset, seed):
    lines = previews_of(random_design(seed, ruleset))
    assert lines
    assert [name for name, line in lines if line.when == "This text"] == []


def test_the_costs_of_several_sentences_are_one_line():
    assert said(of_card("To place this, discard a card. Costs 1 HP.")) == [
        "To place: you pay 1 HP. You must discard 1 card."
    ]

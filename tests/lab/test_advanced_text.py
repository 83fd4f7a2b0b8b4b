"""The questions that take a design apart, on one with costs, options, tags, picks and riders."""

import pytest

import braziers as bz
from braziers.lab.variants.changes import without_each_card, without_each_sentence
from tests.support import BURN, post

QUICK = {"bot": "greedy", "fights": 60, "seed": 1, "progress": False}
CARDS = [
    {"name": "Blade", "tags": ["Attack"], "damage": 5, "does": "Deal 1 more damage for each turn."},
    {"name": "Banner", "does": "Attack cards deal 2 more damage. Deal 3 damage."},
    {"name": "Fork", "does": "Costs 1 HP. Choose one: deal 6 damage; or lose 9 HP."},
    {"name": "Sift", "does": "Deal 4 damage. Discard 1 card. For 2 turns, when you roll, heal 1."},
    {"name": "Mime", "does": "Deal 3 damage. This turn, when you place a card, deal 9 damage."},
]


@pytest.fixture
def design():
    cards = [{"element": "agni", "copies": 2} | card for card in CARDS]
    return bz.Design("braziers", cards=cards, enemy=post({"damage": 3}))


def test_a_card_can_be_taken_out_though_other_text_names_its_tag(design):
    for variant in without_each_card(design):
        assert sum(card.copies for card in variant.design.cards) == 8
        assert not any(card.copies for card in variant.design.cards if card.name == variant.name)


def test_a_sentence_is_not_taken_from_under_one_that_rides_on_it():
    does = "Deal 4 damage. If you have Block, deal 8 damage instead. Heal 1."
    design = bz.Design("wells", cards=[{"name": "Axe", "element": "jal", "does": does}])
    assert [each.variant.design.cards[0].does for each in without_each_sentence(design)] == [
        "Deal 4 damage. Heal 1.",
        "Deal 4 damage. If you have Block, deal 8 damage instead.",
    ]


def test_a_report_names_the_option_and_the_lasting_text_that_do_nothing(design):
    """No card is placed after one has resolved, so Mime's trigger starts and hears nothing."""
    report = bz.report(design, expert_fights=0, **QUICK)
    assert report.never_ran == ["Fork, sentence 2"]
    assert "lose 9 HP" in report.sections.text.sentence.replace("Lose", "lose")
    assert report.changes_nothing == ["Mime, sentence 2"]


def test_a_card_is_valued_with_the_tag_that_its_text_needs(design):
    values = bz.card_values(bz.load("braziers"), design, pairs=[("Blade", "Banner")], **QUICK)
    assert {"Blade", "Banner", "Fork"} <= set(values.table["card"])


def test_a_sweep_crosses_numbers_that_would_be_asked_about(design):
    sweep = bz.sweep(design, {"Banner.damage": [0, 3], "Blade.damage": [0, 5]}, **QUICK)
    assert len(sweep.table) == 4


def test_a_report_measures_a_status_that_speaks_of_its_stacks():
    cards = [{"name": "Torch", "element": "agni", "copies": 8, "does": "Apply 3 Burn."}]
    design = bz.Design("braziers", cards=cards, statuses=[BURN], enemy=post({"damage": 3}))
    removed = [each.variant.name for each in without_each_sentence(design)]
    assert removed.count("Burn") == 1
    report = bz.report(design, expert_fights=0, **QUICK)
    assert (report.never_ran, report.changes_nothing) == ([], [])
    assert "Burn" in report._repr_html_()

"""The tuner's text boxes, by real keys and clicks: previews, questions, and texts that follow."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.keyboard import missed_by_tab
from tests.browser.tuner import GREEDY, TunerPage

LASH = "card 1, Ember Lash"
"""An Agni card of 6 damage."""


@pytest.fixture
def tuner(lab):
    lab.notebook(GREEDY)
    lab.run_cell(0)
    page = TunerPage(lab)
    page.button("Cards").click()
    return page


def lines_of(tuner, name):
    return tuner.box(f"What {name} does in play").get_by_role("listitem")


def test_a_text_is_shown_in_play_and_a_doubtful_one_is_asked_about(tuner):
    text, lines = tuner.box(f"text of {LASH}"), lines_of(tuner, "Ember Lash")
    tuner.type(f"text of {LASH}", "Costs 2 HP. Apply 3 Poison. When you reroll, heal 1.")
    expect(lines).to_have_text(
        [
            "To place: you pay 2 HP.",
            "In Agni: the enemy loses 12 HP and gains 3 Poison.",
            "In Jal, Vayu or Prithvi: 6, 18 or 3 HP instead.",
            "While waitingWhen you reroll: you heal 1 HP.",
        ]
    )
    assert violations(tuner.root) == []

    tuner.type(f"text of {LASH}", "Deal 6 damage.")
    readings = tuner(".asking").get_by_role("button")
    expect(readings).to_have_count(2)
    expect(lines).to_have_count(0)
    assert violations(tuner.root) == []
    assert missed_by_tab(tuner.root) == []
    readings.filter(has_text="Also").click()
    expect(text).to_have_value("Also deal 6 damage.")
    expect(lines.first).to_have_text("In Agni: the enemy loses 24 HP in 2 hits.")


def test_a_text_follows_a_number_and_a_name_in_one_step_to_undo(tuner):
    text = tuner.box(f"text of {LASH}")
    tuner.type(f"text of {LASH}", "Deal 5 damage.\n")
    expect(lines_of(tuner, "Ember Lash").first).to_contain_text("22 HP")
    tuner.type(f"damage of {LASH}", "5\n")
    expect(text).to_have_value("Also deal 5 damage.")
    expect(tuner(".remark")).to_have_count(0)
    tuner.button("Undo").click()
    expect(text).to_have_value("Deal 5 damage.")
    expect(tuner.box(f"damage of {LASH}")).to_have_value("6")

    tuner.type(f"text of {LASH}", "Gain 2 Heat.")
    tuner.button("Make “Heat” a status").click()
    expect(lines_of(tuner, "Ember Lash").first).to_contain_text("you gain 2 Heat")
    tuner.button("Statuses").click()
    tuner.type("name of status 1, Heat", "Ardour\n")
    tuner.button("Cards").click()
    expect(text).to_have_value("Gain 2 Ardour.")
    expect(lines_of(tuner, "Ember Lash").first).to_contain_text("you gain 2 Ardour")


def test_tags_thresholds_and_repeats_are_edited(tuner):
    tuner.type(f"tags of {LASH}", "Attack, Blade\n")
    tuner.type("text of card 2, Pyre Tongue", "Blade cards deal 2 more damage.\n")
    expect(lines_of(tuner, "Pyre Tongue").last).to_contain_text("22 HP, not 20")
    tuner.button("Enemy").click()
    tuner.box("order of the intents").select_option("random")
    tuner.type("repeats of intent 1, Strike", "2\n")
    tuner.type("repeats of intent 2, Strike", "1\n")
    tuner.type("when of intent 5, Dead Weight", "the enemy has 50% or less HP\n")
    expect(lines_of(tuner, "Dead Weight")).to_have_text(["Holds: with the enemy at 1 to 35 HP."])
    design = tuner.downloaded()
    assert design.cards[0].tags == ("Attack", "Blade")
    assert [intent.repeats for intent in design.enemy.intents[:3]] == [2, False, True]

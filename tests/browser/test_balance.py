"""The tuner's "Balance for me", by real keys and clicks."""

import re

import pytest
from playwright.sync_api import expect

import braziers as bz
from tests.browser.axe import violations
from tests.browser.keyboard import missed_by_tab
from tests.browser.lab import PATIENCE_MS
from tests.browser.tuner import GREEDY, LEARNER, TunerPage

DEFAULT = bz.load("braziers")
HELD_AT_ITS_FIRST_CANDIDATE = """from unittest.mock import patch
from braziers.lab.trials import Trials
def held(trials, trial, run=Trials.run):
    while trial.design != tuning.design and not trials.options.stop.wait(0.1):
        trials.progress.counted(0, 1, "fights")
    return run(trials, trial)
patch.object(Trials, "run", held).start()
patch("braziers.lab.trials.LONG", 0).start()
patch("braziers_widgets.pages.tuner.balancing.FIGHTS", 500).start()
"""


def opened(lab, cell):
    lab.notebook(cell)
    lab.run_cell(0)
    tuner = TunerPage(lab)
    tuner.button("Balance for me").click()
    return tuner


def search(tuner):
    tuner.button("Search").click()
    tuner.button("Record this search").wait_for()


@pytest.fixture
def tuner(lab):
    """With one offer, of the enemy's HP."""
    tuner = opened(lab, GREEDY)
    tuner.button("Remove setting 2").click()
    tuner.type("Target 1, lowest", "45")
    tuner.type("Target 1, highest", "55")
    search(tuner)
    return tuner


def test_an_offer_is_found_applied_undone_and_recorded(lab, tuner):
    tuner.button("Apply offer 1").click()
    expect(tuner(".identity")).to_contain_text("hp")
    assert 0.45 <= lab.python("", "tuning.balancing.offers[0].estimates['win_rate'].value") <= 0.55
    assert lab.python("", "tuning.design == tuning.balancing.design")
    expect(tuner.rate()).to_have_text(tuner(".scores .good").inner_text())
    assert missed_by_tab(tuner.root) == []

    tuner.button("Undo").click()
    expect(tuner(".identity")).to_contain_text("The default rules")
    tuner.button("Record this search").click()
    expect(tuner(".balance")).to_contain_text("recorded in the journal")
    assert bz.Journal(lab.folder / "journal")[0].kind == "balance"


def test_an_answer_is_green_only_beside_its_own_question_and_design(tuner):
    green, caution = tuner(".answer .good"), tuner(".answer .caution")
    for label, new, old, reason in [
        ("Target 1, highest", "80", "55", "your earlier question"),
        ("Setting 1, highest", "75", "105", "your earlier question"),
        ("player_hp", "40\n", "50\n", "before your last changes"),
        ("player_hp", "-1\n", "50\n", "before your last changes"),
    ]:
        expect(green).to_have_count(1)
        expect(caution).to_have_count(0)
        tuner.type(label, new)
        expect(caution).to_contain_text(reason)
        expect(green).to_have_count(0)
        tuner.type(label, old)
    expect(green).to_have_count(1)
    tuner.type("player_hp", "4")
    expect(green).to_have_count(0)


def test_apply_keeps_a_new_card_switches_offers_and_refuses_a_setting_that_has_gone(lab):
    tuner = opened(lab, GREEDY)
    tuner.box("Setting 2").click()
    lab.page.keyboard.type("Ember Lash.damage\n")
    tuner.type("Setting 2, lowest", "0")
    tuner.type("Target 1, lowest", "60")
    tuner.type("Target 1, highest", "76")
    search(tuner)
    changes = lab.python("", "[offer.changes for offer in tuning.balancing.offers]")
    of_the_card = 1 + next(at for at, each in enumerate(changes) if "Ember Lash.damage" in each)

    tuner.button("Cards").click()
    tuner.button("Add card").click()
    lab.page.keyboard.type("Nettle")
    tuner.type(f"text of card {len(DEFAULT.cards) + 1}, Nettle", "Apply 3 Poison.\n")
    invented = tuner.downloaded()
    assert invented.cards[-1].does == "Apply 3 Poison."
    for number in (1, 2):
        tuner.button(f"Apply offer {number}").click()
        expect(tuner.root.get_by_role("button", name="Applied")).to_have_accessible_name(
            f"Applied offer {number}"
        )
        assert tuner.downloaded() == invented.replace(**changes[number - 1])
    for design in (invented.replace(**changes[0]), invented):
        tuner.button("Undo").click()
        assert tuner.downloaded() == design

    tuner.button("Remove card 1,").click()
    tuner.button(f"Apply offer {of_the_card}").click()
    expect(tuner(".balance .problem:not(:empty)")).to_contain_text(
        "Nothing was changed: Ember Lash.damage has been removed"
    )
    assert tuner.downloaded() == invented.replace(cards=invented.cards[1:])


def test_a_search_shows_its_time_left_and_stop_keeps_its_rough_answer(lab, request):
    tuner = opened(lab, HELD_AT_ITS_FIRST_CANDIDATE + LEARNER)
    request.addfinalizer(lambda: lab.python("tuning.close(); patch.stopall()"))
    tuner.button("Remove setting 2").click()
    tuner.button("Search").click()
    status = tuner(".answer").get_by_role("status")
    playing = re.compile(r"Playing enemy_hp = \d+, about \d+ (s|min) left")
    expect(status).to_have_text(playing, timeout=PATIENCE_MS)
    expect(tuner(".answer progress")).to_be_visible()
    tuner.button("Stop").click()
    expect(status).to_contain_text("Stopped. Nothing has been found so far.")
    expect(tuner(".answer li")).to_contain_text(re.compile(r"Closest enemy_hp .*≈\d+%Rough"))
    expect(tuner(".answer :is(.good, progress)")).to_have_count(0)
    expect(tuner.button("Record this search")).to_have_count(0)
    assert violations(tuner.root) == []

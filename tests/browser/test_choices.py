"""Costs, neighbours, options and picks, from the tuner to the board, by real keys and clicks."""

from playwright.sync_api import expect

import braziers as bz
from braziers.stats.estimate import in_percent
from tests.browser.axe import violations
from tests.browser.board import BoardPage
from tests.browser.keyboard import missed_by_tab
from tests.browser.tuner import LEARNER, TunerPage

DRUM = (
    "Innate. Costs 2 HP. Adjacent cards deal 3 more damage. "
    "Choose one: deal 5 damage; or gain 4 Block."
)
PICKS = {
    "ruleset": "wells",
    "cards": [
        {"name": "Rite", "element": "jal", "does": "To place this, discard a card."},
        {"name": "Dart", "element": "vayu", "does": "When you discard this, deal 10 damage."},
        {"name": "Stone", "element": "prithvi", "does": "Unplayable."},
        {
            "name": "Net",
            "element": "jal",
            "does": "When you place this card, return 1 card from your discard pile to your hand.",
        },
    ],
    "enemy": {"name": "Post", "hp": 40, "intents": [{"name": "Wait"}]},
    "start": {"hand": ["Rite", "Net", "Stone", "Dart"], "discard_pile": ["Rite"]},
}


def test_a_card_is_typed_in_the_tuner_played_on_the_board_and_measured_by_the_learner(lab):
    lab.notebook(LEARNER)
    lab.run_cell(0)
    tuner, keys = TunerPage(lab), lab.page.keyboard
    tuner.type("turn_limit", "7\n")
    tuner.button("Cards").click()
    tuner.type("text of card 1, Ember Lash", "Innate.\n")
    tuner.button("Add card").click()
    keys.type("Drum")
    tuner.type("text of card 11, Drum", f"{DRUM}\n")
    expect(tuner.box("What Drum does in play")).to_contain_text("To place: you pay 2 HP.")
    design = tuner.downloaded()
    assert (design.cards[-1].name, design.cards[-1].does) == ("Drum", DRUM)

    tuner.button("Play this design").click()
    board = BoardPage(lab)
    hp = board.shown()["player_hp"]
    expect(board('[data-card="Drum"] [data-cost]')).to_contain_text("2")
    board.play("place Drum 1 option 2")
    assert board.shown()["player_hp"] == hp - 2
    expect(board('[data-slot="1"] [data-option="2"]')).to_contain_text("Gain 4 Block.")
    board('[data-card="Ember Lash"]').first.click()
    expect(board('[data-slot="2"]')).to_contain_text("+3 from Drum")
    expect(board('[data-slot="3"]')).not_to_contain_text("from Drum")
    board.press("2")
    assert board.shown()["slots"] == ["Drum", "Ember Lash", None, None]

    tuner.exact()
    expect(tuner(".rates h3")).to_contain_text("played by learner")
    run = bz.simulate(design, fights=500, seed=1)
    expect(tuner.rate()).to_have_text(in_percent(run.win_rate))


def test_five_statuses_and_lasting_effects_are_all_shown_whole(lab):
    ward = {"name": "Ward", "does": "When you roll, your next hit deals 2 more damage."}
    start = {"player_statuses": {"Strength": 1, "Poison": 3, "Regen": 2, "Thorns": 1}}
    scenario = {"ruleset": "braziers", "house_rules": [ward], "start": start}
    board = BoardPage.of(lab, f"play({scenario!r})")
    board.play("roll")
    chips = board(".self .chip")
    expect(chips).to_have_count(5)
    expect(chips.last).to_have_text("Ward next hit")
    for chip in chips.all():
        expect(chip).to_be_in_viewport(ratio=1)
        assert chip.locator("span").evaluate("name => name.scrollWidth <= name.clientWidth")
    assert violations(board.root) == []


def test_picks_are_made_and_undone_by_keys(lab):
    board, keys = BoardPage.of(lab, f"play({PICKS!r})"), lab.page.keyboard
    board("h2").click()
    keys.press("ArrowLeft")
    keys.press("ArrowLeft")
    expect(board(".status")).to_contain_text("Can't place Stone: that card is Unplayable.")
    keys.press("Escape")
    keys.press("ArrowRight")
    board.press("1")
    expect(board(".status")).to_contain_text("Rite: discard 1 card.")
    assert violations(board.root) == []
    board.press("3")
    assert (board.shown()["hand"], board.shown()["enemy_hp"]) == (["Net", "Stone"], 40 - 10)
    board.press("u")
    assert (board.shown()["phase"], board.shown()["enemy_hp"]) == ("pick", 40)
    keys.press("ArrowRight")
    keys.press("ArrowRight")
    board.press("Enter")
    assert board.shown()["hand"] == ["Net", "Dart"]

    keys.press("ArrowRight")
    board.press("2")
    expect(board(".candidates [data-pick]")).to_contain_text(["Rite", "Stone"])
    assert violations(board.root) == []
    assert missed_by_tab(board.root) == []
    board("h2").click()
    board.press("2")
    assert (board.shown()["phase"], board.shown()["hand"]) == ("place", ["Dart", "Stone"])

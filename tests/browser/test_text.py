"""A fight with text, played on the board by keys and clicks."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.board import BoardPage
from tests.browser.keyboard import missed_by_tab

NAME = "<i>Nettle</i>"
SCENARIO = {
    "ruleset": "braziers",
    "rules": {"vayu_verb": "none"},
    "cards": [{"name": NAME, "element": "jal", "does": "Apply 3 Poison. " + "Heal 1. " * 15}],
    "house_rules": [
        {"name": "Nudge", "does": "Once a turn, you may turn the number die up."},
        {"name": "Offering", "does": "Once a turn, you may discard a card to gain 2 Block."},
        {"name": "Mend", "does": "When a card resolves in brazier 3, heal 3."},
    ],
    "enemy": {
        "name": "Yakshini",
        "hp": 40,
        "intents": [{"name": "Rake", "does": "Deal 3 damage twice."}],
        "traits": [{"name": "Fury", "does": "After the enemy acts, gain 1 Strength."}],
    },
    "start": {"hand": [NAME, "Grindstone"], "enemy_statuses": {"Strength": 2}},
    "dice": [[1, "agni"]],
}


def test_text_is_shown_explained_and_played(lab):
    board = BoardPage.of(lab, f"play({SCENARIO!r})")
    explanation, keys = board(".explanation"), lab.page.keyboard
    expect(board(".intent")).to_contain_text("(5 × 2)Deal 3 damage twice.")
    expect(board(".verb")).to_have_text(["Escalate", "Redirect", "Mend", "Hold"])
    board.button("Fury").hover()
    expect(explanation).to_contain_text("Strength. Deal 1 more damage for each Strength.")
    assert missed_by_tab(board.root) == []

    board("h2").click()
    keys.press("ArrowRight")
    expect(explanation).to_contain_text(f"{NAME} Jal card{SCENARIO['cards'][0]['does'].strip()}")
    expect(board('[data-slot="2"]')).to_contain_text("enemy +3 Poison")
    assert violations(board.root) == []
    board.press("2")
    keys.press("6")
    expect(board(".status")).to_contain_text("Click the card for Offering")
    keys.press("ArrowRight")
    board.press("6")
    expect(board(".log")).to_contain_text("Offering: you gain 2 Block")

    board.press("r")
    board('[data-use="Nudge"]').hover()
    expect(explanation).to_contain_text("If you then end the turn: deal 0, take 0, then Redirect.")
    board.press("5")
    expect(board('[data-die="number"] b')).to_have_text("2")
    board.press("e")
    expect(board(".foe .borne")).to_have_text(["Strength 2", "Poison 3"])
    expect(board('[data-move="take Strength"]')).to_contain_text("deal 3, take 4.")
    assert violations(board.root) == []
    board.press("5")
    expect(board(".self .borne")).to_have_text(["Strength 2"])
    expect(board(".log")).to_contain_text("Poison: Yakshini loses 3 HP, leaving 37.")
    expect(board(".log")).to_contain_text(f"{NAME} resolves in Jal")

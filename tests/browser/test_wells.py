"""Each of Wells' spends and states, on the board."""

import re

from playwright.sync_api import expect

from tests.browser.board import BoardPage

CARDS = [
    {"name": "Spark", "element": "agni", "damage": 4, "copies": 20},
    {"name": "Shunya", "element": "akasha", "damage": 1},
]


def loaded(number, element, **changes):
    changes = {"cards": CARDS, "hand_limit": 9, "player_hp": 500} | changes
    changes |= {"number_die": [number], "element_die": [element]}
    return f"play(bz.load('wells').replace(**{changes!r}), seed=1)"


def charges(board):
    return [int(text) for text in board("[data-well] .charge").all_text_contents()]


def test_a_long_forecast_is_still_cut_at_a_whole_line_after_a_change_of_theme(lab):
    rule = {"name": "Drip", "does": "At the end of the turn, deal 1 damage 9 times."}
    board = BoardPage.of(lab, loaded(1, "agni", house_rules=[rule]))
    board.play("roll")
    for theme in ("Dark", "Light"):
        lab.theme(theme)
    assert board(".forecast-text").evaluate("box => box.scrollHeight <= box.clientHeight")
    assert board(".forecast-text").get_attribute("data-more")


def test_jal_and_vayu_pay_for_each_spend_at_its_price(lab):
    board = BoardPage.of(
        lab, loaded("blank", "blank", blank_pour=20, jal_cap=20, rerolls_pour=False)
    )
    expect(board("g.rungs_marks line")).to_have_count(3)
    board.play("place Spark 1", "place Spark 2", "place Spark 3", "roll", "end")
    expect(board("[data-slot] .clogged")).to_have_count(3)
    board.play("roll")
    expect(board(".status")).to_contain_text("20 Vayu is unspent")
    prices = {
        "reroll jal": (2, 0),
        "reroll vayu": (0, 1),
        "draw jal": (1, 0),
        "draw vayu": (0, 1),
        "slide 1 4": (1, 0),
        "clear 2 jal": (2, 0),
        "clear 3 vayu": (0, 1),
        "clear 4 vayu": (0, 1),
        "blunt": (2, 0),
    }
    for move, price in prices.items():
        before = charges(board)
        board.play(move)
        after = charges(board)
        assert (before[1] - after[1], before[2] - after[2]) == price, move
    assert board.shown()["slots"] == [None] * 4
    assert len(board.shown()["hand"]) == 2 + 1 + 2
    expect(board('[data-counter="Blunted"]')).to_contain_text("5")
    expect(board('[data-aim="clear jal"]')).to_have_attribute("aria-disabled", "true")
    board.play("end")
    assert charges(board)[2] == 0


def test_detonation_shunya_and_the_null_well(lab):
    board = BoardPage.of(lab, loaded(1, "agni", pour=10, enemy={"hp": 40}))
    null_well = board("[data-null-well]")
    board.play("roll")
    expect(board('[data-well="agni"]')).to_contain_text("20 damage")
    board.play("detonate", "end", "place Shunya 1")
    expect(null_well).to_have_attribute("data-null-well", "closed")
    board.play("roll")
    expect(board('[data-slot="1"]')).to_contain_text("LOCKED")
    expect(board('[data-well="agni"]')).to_contain_text("LETHAL")
    expect(board(".status")).to_contain_text("A detonation is lethal now")
    board.play("end")
    expect(null_well).to_have_attribute("data-null-well", "open")
    board.play("convert agni prithvi")
    assert charges(board) == [8, 0, 0, 1]
    expect(null_well).to_have_attribute("data-null-well", "sealed")


def test_primes_clogs_the_spill_and_the_ladder_show(lab):
    board = BoardPage.of(lab, loaded(1, "jal", pour=4))
    board('[data-card="Spark"]').first.click()
    expect(board('[data-slot="1"]')).to_contain_text("locks 0% · clogs 0% primes 100%")
    lab.page.keyboard.press("Escape")
    board.play("place Spark 1", "place Spark 2", "roll", "end")
    expect(board('[data-slot="1"]')).to_contain_text(re.compile("PRIMED.*needs 3 more Agni"))
    expect(board('[data-well="jal"]')).to_contain_text("choked to +3")
    expect(board("[data-well]").filter(has_text="silenced")).to_have_attribute(
        "data-well", "prithvi"
    )
    board.play("roll")
    assert charges(board) == [0, 4, 0, 3]
    expect(board(".rungs .lit")).to_have_count(1)
    expect(board(".spill.flowing")).to_have_count(1)


def test_a_vayu_card_checked_at_turn_start_is_said_to_prime_in_vain(lab):
    cards = [{"name": "Dart", "element": "vayu", "damage": 1, "copies": 8}]
    board = BoardPage.of(lab, loaded(1, "jal", cards=cards, prime_fires="turn_start"))
    board.play("place Dart 1", "roll")
    expect(board('[data-slot="1"]')).to_contain_text("in vain: Vayu empties first")
    board.play("end")
    expect(board('[data-slot="1"]')).to_contain_text("CLOGGED")

"""A newcomer's first half hour: open the notebook, Run All, and play to the end."""

import random

import pytest
from playwright.sync_api import expect

import braziers as bz
from braziers.rulesets import RULESETS
from tests.browser.board import BoardPage, as_shown

NOTEBOOKS = {"braziers": "01-play-four-braziers.ipynb", "wells": "02-play-wells.ipynb"}


def check_charts(board, game):
    board.charts_drawn()
    turns = game.turns
    for panel in RULESETS[game.design.ruleset].panels:
        for series in panel.series:
            drawn = board.charted(series.column)
            assert max(drawn, default=0) <= game.state.turn
            expected = [row[series.column] for row in turns]
            assert [drawn.get(row["turn"], 0) for row in turns] == expected, series.column


def test_the_command_opens_the_play_notebook_on_loopback_with_a_token(lab, server):
    assert lab.landing == NOTEBOOKS["braziers"]
    assert server.info["hostname"] == "127.0.0.1"
    assert (
        lab.context.browser.new_context().request.get(f"{server.origin}/api/contents").status == 403
    )


@pytest.mark.parametrize("ruleset", NOTEBOOKS)
def test_a_fight_is_clicked_to_its_end_and_the_board_and_charts_agree_with_the_engine(lab, ruleset):
    lab.open(NOTEBOOKS[ruleset])
    lab.run_all()
    board = BoardPage(lab)
    board.type_seed("7")
    board.click("New fight")
    game, chance = bz.Game(ruleset, seed=7), random.Random(7)
    while game.outcome is None:
        move = chance.choice(game.legal_moves())
        board.play(move)
        game.play(move)
        assert board.shown() == as_shown(game)
        if move == "end":
            check_charts(board, game)
    expect(board("[data-outcome]")).to_have_attribute("data-outcome", game.outcome)
    assert board(".log button").all_text_contents() == [
        entry.text.replace("⚡", "") for entry in game.log
    ]
    assert lab.python("", "board.game.moves") == game.moves

    board.click("Undo")
    game.undo()
    assert board.shown() == as_shown(game)
    check_charts(board, game)

    area = lab.page.locator(".jp-WindowedPanel-outer:visible").bounding_box()
    box = board.root.bounding_box()
    assert box["height"] <= area["height"]
    assert board.root.evaluate("root => root.scrollWidth <= root.clientWidth")
    assert board(".charts").bounding_box()["x"] > board(".field").bounding_box()["x"]

    board('[data-chart="HP"] .plot').hover(position={"x": 60, "y": 30})
    expect(lab.page.locator("#vg-tooltip-element")).to_contain_text(
        f"Turn1You{game.turns[0]['player_hp']}Enemy{game.turns[0]['enemy_hp']}"
    )

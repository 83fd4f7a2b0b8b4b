"""The manual's picture of a kit, as it asks for a rating."""

import braziers as bz
from braziers.advice import choose
from braziers.cli import main
from braziers.playtests.kit.plan import Plan
from tests.browser.kit import KitPage

PLAYER = "Sample script"


def won_by_a_bot():
    for seed in range(100):
        game = Plan((bz.load("braziers"),), seed).game(PLAYER, 1)
        while game.outcome is None:
            game.play(choose(game, "greedy"))
        if game.outcome == "won" and game.state.turn >= 6:
            return seed, list(map(str, game.moves))
    raise LookupError("The bot won no fight of some length.")


def kit_picture(lab, path):
    """The theme must be the light one already."""
    seed, moves = won_by_a_bot()
    folder = lab.server.folder / "pictured-kit"
    assert main(["playtest", "braziers", "-o", str(folder), "--seed", str(seed)]) == 0
    lab.open(f"{folder.name}/playtest.ipynb")
    kit = KitPage(lab)
    kit.join(PLAYER)
    kit.click("Start the fight")
    kit.play(*moves)
    kit('.feedback [aria-keyshortcuts="4"]').click()
    kit.root.get_by_label("What did you think?").click()
    kit.page.keyboard.type("A sample comment, typed by a script.")
    kit.charts_drawn()
    kit.page.wait_for_timeout(1000)
    kit.page.screenshot(path=path)
    lab.clear()

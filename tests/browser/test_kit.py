"""A playtest from end to end: two scripted players at one machine, and then the designer."""

import shutil

from playwright.sync_api import expect

import braziers as bz
from braziers.cli import main
from braziers.play.replay import played_of
from braziers.playtests.fights_file import read_fights
from tests.browser.axe import violations
from tests.browser.kit import KitPage
from tests.browser.lab import PATIENCE_MS

ANALYSIS = """import braziers as bz
result = bz.playtest("returned", seed=1)
result"""
RECORDING = """from braziers_widgets import journal
bz.Journal().record(result, hypothesis="Two scripts tried the kit")
journal()"""


def let_pass(kit, seconds):
    """With no key pressed, and the pointer still."""
    script = "const now = performance.now.bind(performance); performance.now = () => now() + ms"
    kit.page.evaluate(f"ms => {{ {script} }}", seconds * 1000)
    kit.page.keyboard.press("Shift")


def fight(kit, rating, comment=""):
    kit.click("Start the fight")
    kit.play("roll", "end")
    answer(kit, rating, comment)


def answer(kit, rating, comment):
    kit(f'.feedback [aria-keyshortcuts="{rating}"]').click()
    kit.root.get_by_label("What did you think?").click()
    kit.page.keyboard.type(comment)


def play_as_two(kit, returned):
    expect(kit.root).to_contain_text("Nothing is sent anywhere")
    assert violations(kit.root) == []
    kit.join("Script 1")
    expect(kit(".rulebook")).to_contain_text("time runs out after turn 1")
    let_pass(kit, 100)  # On the rules.
    kit.click("Start the fight")
    let_pass(kit, 1000)  # Away.
    let_pass(kit, 40)
    for word in ("Original", "Weaker", "Seed", "Hints", "Bands", "New fight"):
        expect(kit.root).not_to_contain_text(word)
    kit.play("roll")
    kit.press("u")
    kit.play("roll", "end")
    answer(kit, 2, "Over <b>too</b> soon")
    assert violations(kit(".sheet")) == []
    kit.click("Next fight")
    fight(kit, 4)
    first = kit.download(returned)

    kit.click("Change player")
    expect(kit.button("Carry on as Script 1")).to_be_visible()
    kit.join("Script 2")
    fight(kit, 3)
    kit.download(returned).rename(returned / "early.jsonl")
    kit.click("Next fight")
    fight(kit, 5, "Better")
    kit.download(returned)
    return first


def test_two_players_hand_back_fights_that_are_analysed_and_recorded(lab, tmp_path):
    design = bz.load("braziers").replace(turn_limit=1)
    design.replace(name="Original").save("a.toml")
    design.replace(name="Weaker", enemy_hp=61).save("b.toml")
    folder, returned = lab.server.folder / "kit", tmp_path / "returned"
    assert main(["playtest", "a.toml", "b.toml", "-o", str(folder), "--seed", "1"]) == 0
    lab.page.emulate_media(reduced_motion="reduce")
    lab.open("kit/playtest.ipynb")
    file = play_as_two(KitPage(lab), returned)
    played = played_of(next(read_fights(file)).replay)
    assert 40 <= played.seconds[0] < 140
    assert [undo.move for undo in played.undos] == ["roll"]

    lab.folder = folder  # The designer takes over this kernel, since a new one is slow to start.
    lab.notebook(ANALYSIS, RECORDING)
    shutil.copytree(returned, folder / "returned")
    lab.run_cell(0)
    output = lab.page.locator(".jp-Notebook:visible .jp-OutputArea-output").last
    expect(output).to_contain_text("Over <b>too</b> soon", timeout=PATIENCE_MS)
    rows = lab.python("", "result.table.select('player', 'design', 'rating').rows()")
    assert sorted(row[:2] for row in rows) == [
        [player, name] for player in ("Script 1", "Script 2") for name in ("Original", "Weaker")
    ]
    assert sorted(row[2] for row in rows) == [2, 3, 4, 5]

    lab.run_cell(1)
    journal = lab.page.get_by_role("group", name="Journal", exact=True)
    expect(journal).to_contain_text("Two scripts tried the kit")
    expect(journal).to_contain_text(lab.python("", "result.sentence"))
    lab.clear()

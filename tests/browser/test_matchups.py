from playwright.sync_api import expect

MATCHUPS = """
import braziers as bz
from braziers_widgets import explore
design = bz.load("braziers")
decks = {"Full": design, "Thin": design.without_card("Grindstone")}
enemies = {"Imp": design.replace(enemy_hp=40), "Ogre": design}
result = bz.matchups(decks, enemies, bot="greedy", fights=40, seed=1)
explore(result)
"""
LISTED = """
from braziers.lab.result import Exhibit
from braziers.lab.run_result import RunResult
listed = RunResult(result.run("Full", "Imp"))
said = [Exhibit(f"<b>Remark {n}</b>", lambda: listed.run.game(0), 2) for n in range(300)]
listed._exhibits = lambda: said
explore(listed)
"""


def test_a_cell_opens_its_fights_and_a_line_opens_at_its_move(lab):
    lab.notebook(MATCHUPS, LISTED)
    lab.run_cell(0)
    page, keys = lab.page, lab.page.keyboard
    page.get_by_role("button", name="Full against Imp").click()
    expect(page.get_by_role("heading", name="Full against Imp")).to_be_visible()
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        keys.press(key)
    cell = "Thin against Ogre"
    expect(page.get_by_role("heading", name=cell)).to_be_visible()
    page.get_by_role("button", name="Longest").click()
    expect(page.locator(".bz-caption")).to_contain_text(cell)

    lab.run_cell(1)
    page.get_by_role("searchbox", name="Search", exact=True).click()
    keys.type("remark 271")
    expect(page.get_by_role("list", name="Fights").get_by_role("button")).to_have_count(1)
    keys.press("Tab")
    keys.press("Enter")
    board = page.locator(".bz-beneath", has_text="<b>Remark 271</b>")
    expect(board.get_by_role("button", name="Back to now")).to_be_visible()

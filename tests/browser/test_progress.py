"""A wait shows its progress, and a saved notebook keeps nothing of it."""

import json

from playwright.sync_api import expect

CELL = """import braziers as bz, pathlib, time
def waiting(view, moves):
    time.sleep(0 if pathlib.Path("go").exists() else 0.02)
    return moves[0]
print(len(bz.sweep("braziers", enemy_hp=[50, 60], bot=waiting, fights=100).runs), "runs")"""


def test_a_finished_bar_leaves_nothing_on_the_page_or_in_the_file(lab):
    lab.notebook(CELL, new_kernel=True)
    page = lab.page
    page.locator(".jp-Cell .cm-content").click()
    page.keyboard.press("Control+Enter")
    expect(page.get_by_text("Run 1 of 2, about")).to_be_visible(timeout=90_000)
    expect(page.locator(".jp-OutputArea progress")).to_have_count(1)
    (lab.folder / "go").touch()
    output = page.locator(".jp-OutputArea")
    expect(output).to_have_text("2 runs", use_inner_text=True)
    with page.expect_response(
        lambda response: response.request.method == "PUT" and "test.ipynb" in response.url
    ):
        page.keyboard.press("Control+s")
    (cell,) = json.loads((lab.folder / "test.ipynb").read_text())["cells"]
    assert [each["data"] for each in cell["outputs"] if "data" in each] == [{}]
    lab.open(f"{lab.folder.name}/test.ipynb")
    expect(output).to_have_text("2 runs", use_inner_text=True)
    lab.clear()

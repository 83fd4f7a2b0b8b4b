"""Charts in JupyterLab. The `lab` fixture fails a test that asks another host for anything."""

from playwright.sync_api import expect

from tests.browser.lab import PATIENCE_MS


def test_a_runs_chart_shows_and_can_be_made_interactive(lab):
    lab.notebook(
        "import braziers as bz\n"
        "chart = bz.simulate('braziers', bot='random', fights=50, seed=1).chart()\n"
        "chart.properties(title='Mine')",
        "chart.interactive()",
    )
    lab.run_all()
    live = lab.page.locator(".jp-OutputArea .vega-embed svg.marks")
    expect(live).to_contain_text("Fight length", timeout=PATIENCE_MS)
    picture = lab.page.get_by_alt_text("Chart", exact=True)
    assert picture.evaluate("image => image.naturalWidth") > 600


def test_the_boards_charts_draw_notes_of_any_text(lab):
    lab.notebook(
        "import braziers as bz\n"
        "from braziers_widgets import play\n"
        "game = bz.Game(bz.load('braziers').with_new_card('valueOf', 'jal', damage=1), seed=7)\n"
        "for text in ('constructor', '__proto__', 'toString', 'a\\uffff'):\n"
        "    game.play('roll', 'end')\n"
        "    game.note(text)\n"
        "play(game)"
    )
    lab.run_all()
    pins = lab.page.locator(".plot").first.locator("g.notes_marks > path")
    expect(pins).to_have_count(4, timeout=PATIENCE_MS)

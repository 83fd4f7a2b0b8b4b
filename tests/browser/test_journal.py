"""The journal's widget in real JupyterLab."""

from playwright.sync_api import expect

import braziers as bz
from tests.browser.axe import violations
from tests.browser.lab import PATIENCE_MS
from tests.lab.journals import copied, of_kind

CELL = "from braziers_widgets import journal\nview = journal()\nview"


def opened(lab):
    lab.notebook(CELL)
    journal = copied(lab.folder / "journal")
    lab.run_cell(0)
    root = lab.page.get_by_role("group", name="Journal", exact=True)
    root.locator(".result svg").wait_for()
    return journal, root


def button(root, name):
    return root.get_by_role("button", name=name, exact=True)


def test_an_entry_is_found_played_repeated_and_exchanged(lab):
    journal, root = opened(lab)
    assert violations(root) == []
    listed = root.get_by_role("list", name="Entries").get_by_role("button")
    button(root, "rupture").click()
    expect(listed).to_have_count(2)
    root.get_by_role("searchbox").press_sequentially("flipped")
    expect(listed).to_have_count(1)
    expect(root.locator(".notes strong")).to_have_text("RUPTURE")
    button(root, "Play B").click()
    expect(lab.page.locator(".bz.board")).to_be_visible()
    assert lab.python("", "view.boards[0].game.design.rules.rupture_recoil") == 2

    root.get_by_role("searchbox").fill("")
    run = bz.simulate("braziers", fights=200, seed=1, progress=False)
    journal.record(run, hypothesis="Recorded elsewhere", tags="rupture")
    listed.filter(has_text="Recorded elsewhere").click()
    button(root, "Rerun").click()
    expect(root.locator(".rerun")).to_contain_text("Identical.", timeout=PATIENCE_MS)

    with lab.page.expect_download() as download:
        button(root, "Download").click()
    download.value.save_as("journal.jsonl")
    before = list(journal)
    for file in journal.path.glob("*.json"):
        file.write_text("") if "costly" in file.name else file.unlink()
    expect(root.locator(".fault")).to_contain_text("costly")
    root.get_by_label("Upload").set_input_files("journal.jsonl")
    expect(root.locator(".notice")).to_contain_text(f"Added {len(before)} entries.")
    assert [entry._text for entry in journal] == [entry._text for entry in before]

    watchers = "sum('(watch)' in thread.name for thread in threading.enumerate())"
    assert lab.python("import threading, time", watchers) == 1
    assert lab.python("view.close(); time.sleep(0.2)", watchers) == 0


def test_typing_outlives_a_conflict_and_a_restart_and_never_reaches_the_notebook(lab):
    journal, root = opened(lab)
    entry = of_kind(journal, "compare")
    root.get_by_role("button", name=entry.hypothesis).click()
    expect(button(root, "Play A")).to_be_visible()
    for key in ("d", "d", "Enter"):
        button(root, "Edit").press(key)
    verdict = root.get_by_role("textbox", name="Verdict")
    expect(verdict).to_be_focused()
    verdict.fill("Mine <b>")
    journal.edit(entry, verdict="Theirs", tags="kept")
    lab.restart_kernel()
    expect(root.locator(".problem")).to_contain_text("Run this cell again")
    lab.run_cell(0)
    expect(root.locator(".problem")).to_be_empty()
    expect(verdict).to_have_value("Mine <b>")
    button(root, "Save").click()
    expect(root.locator(".theirs")).to_contain_text("Theirs")
    assert journal[entry.id].verdict == "Theirs"
    button(root, "Save mine instead").click()
    expect(root.locator(".verdict")).to_have_text("Mine <b>")
    assert (journal[entry.id].verdict, journal[entry.id].tags) == ("Mine <b>", ("kept",))

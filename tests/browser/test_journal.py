"""The journal's widget in real JupyterLab."""

import re
import shutil

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.files import downloaded, upload
from tests.browser.keyboard import has_focus, missed_by_tab, retype, tab_until
from tests.browser.lab import LAPTOP, PATIENCE_MS
from tests.journal.journals import copied, fill, items, of_kind

CELL = "from braziers_widgets import journal\nview = journal()\nview"


def opened(lab):
    lab.notebook(CELL)
    journal = copied(lab.folder / "journal")
    lab.run_cell(0)
    root = lab.page.get_by_role("group", name="Journal", exact=True)
    root.locator(".result svg").first.wait_for()
    return journal, root


def button(root, name):
    return root.get_by_role("button", name=name, exact=True)


def type_verdict(root, text):
    button(root, "Edit").click()
    verdict = root.get_by_role("textbox", name="Verdict")
    retype(verdict, text)
    return verdict


def exported(control):
    return downloaded(control).read_text(encoding="utf-8")


def test_an_entry_is_found_played_repeated_and_exchanged(lab):
    journal, root = opened(lab)
    assert violations(root) == []
    listed = root.get_by_role("list", name="Entries").get_by_role("button")
    button(root, "rupture").click()
    expect(listed).to_have_count(2)
    retype(root.get_by_role("searchbox"), "flipped")
    expect(listed).to_have_count(1)
    expect(root.locator(".notes strong")).to_have_text("RUPTURE")
    button(root, "Play B").click()
    expect(lab.page.locator(".bz.board")).to_be_visible()
    assert lab.python("", "view.boards[0].game.design.rules.rupture_recoil") == 2

    retype(root.get_by_role("searchbox"), "")
    fight = of_kind(items(), "fight").content
    journal.record(fight, hypothesis="Recorded elsewhere", tags="rupture")
    listed.filter(has_text="Recorded elsewhere").click()
    button(root, "Rerun").click()
    expect(root.locator(".rerun")).to_contain_text("Identical.")
    root.get_by_role("listitem").filter(has_text="It hoarded Agni").get_by_role("button").click()
    expect(lab.page.locator(".bz.board .past")).to_contain_text("Looking back at move 9")

    button(root, "New note").click()
    lab.page.keyboard.type("Recoil stings")
    lab.page.keyboard.press("Control+Enter")
    expect(root.get_by_role("heading", level=3)).to_have_text("Recoil stings")
    assert (journal[0].content, journal[0].tags) == ("Recoil stings", ("rupture",))
    button(root, "rupture").click()
    assert exported(button(root, "Export 4 as JSONL")).count("\n") == 4
    retype(root.get_by_role("textbox", name="History of a setting or card"), "recoil\n")
    compared = root.get_by_role("listitem").filter(has_text="Compared: rupture_recoil 4 → 2")
    compared.get_by_role("button").click()
    expect(button(root, "Play A")).to_be_visible()

    copy = downloaded(button(root, "Download"))
    before = list(journal)
    for file in journal.path.glob("*.json"):
        file.write_text("") if "costly" in file.name else file.unlink()
    expect(root.locator(".fault")).to_contain_text("costly")
    upload(root.get_by_text("Upload", exact=True), copy)
    expect(root.locator(".notice")).to_contain_text(f"Added {len(before)} entries.")
    assert [entry._text for entry in journal] == [entry._text for entry in before]

    other = copied("other")
    theirs = other.edit(other[0], notes="Written on Binder")
    other.export("other.jsonl", "Binder")
    upload(root.get_by_text("Upload", exact=True), "other.jsonl")
    root.get_by_role("button", name="Uploaded copy: ").click()
    button(root, "Show that version").click()
    expect(root.get_by_role("heading", level=3)).to_have_text(theirs.hypothesis)
    expect(root.get_by_role("group", name="Another version")).to_contain_text("Written on Binder")

    watchers = "sum('(watch)' in thread.name for thread in threading.enumerate())"
    assert lab.python("import threading, time", watchers) == 1
    assert lab.python("view.close(); time.sleep(0.2)", watchers) == 0


def test_typing_and_a_deleted_entry_outlive_a_restart_and_no_key_reaches_the_notebook(lab):
    journal, root = opened(lab)
    before = list(journal)
    button(root, "Delete").dblclick(delay=150)
    expect(button(root, "Restore")).to_be_visible()
    assert list(journal) == before[1:]
    button(root, "Restore").click()
    button(root, "Delete").click()
    expect(button(root, "Restore")).to_be_focused()

    entry = of_kind(journal, "compare")
    root.get_by_role("button", name=entry.hypothesis).click()
    expect(button(root, "Play A")).to_be_visible()
    tab_until(lab.page, lambda: has_focus(button(root, "Edit")))
    for key in ("d", "d", "Enter"):
        lab.page.keyboard.press(key)
    verdict = root.get_by_role("textbox", name="Verdict")
    expect(verdict).to_be_focused()
    retype(verdict, "Mine <b>")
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
    assert [each.verdict for each in journal.deleted if each.kind == "compare"] == ["Theirs"]

    button(root, "Deleted (2)").click()
    button(root, "Restore").click()
    expect(root.locator(".notice")).to_have_text("Restored.")
    assert (journal[0], len(journal)) == (before[0], len(before))


def test_each_tab_keeps_its_own_edit_and_a_closed_tabs_is_offered(lab):
    journal, root = opened(lab)
    with lab.second_tab() as tab:
        other = tab.page.locator(".bz.journal")
        theirs = type_verdict(other, "Second tab")
        type_verdict(root, "First tab")
        button(root, "Save").click()
        expect(root.locator(".verdict")).to_have_text("First tab")
        type_verdict(root, "Discarded")
        button(root, "Discard changes").click()
        other.page.reload()
        expect(theirs).to_have_value("Second tab", timeout=PATIENCE_MS)
    button(root, "Download").click()
    expect(root.get_by_role("alertdialog")).to_contain_text("another tab")
    button(root, "Not now").click()
    button(root, "Continue it here").click()
    button(root, "Save").click()
    button(root, "Save mine instead").click()
    expect(root.locator(".verdict")).to_have_text("Second tab")
    assert journal[0].verdict == "Second tab"
    expect(root.locator(".notice")).to_contain_text("is under Deleted")
    button(root, "Deleted (1)").click()
    expect(root.locator(".verdict")).to_have_text("First tab")
    expect(root.get_by_role("group", name="Another version")).to_contain_text("Second tab")


RECORDING = f"""import braziers as bz
bz.Journal().record(bz.load("wells"), key="wells", hypothesis="Wells drags")
{CELL}"""


def test_a_downloaded_journal_comes_back_as_it_was_after_a_restart_that_lost_the_disk(lab):
    lab.notebook(RECORDING)
    lab.run_cell(0)
    root = lab.page.get_by_role("group", name="Journal", exact=True)
    type_verdict(root, "Only after turn 6")
    button(root, "Save").click()
    button(root, "New note").click()
    lab.page.keyboard.type("boss.toml\n\nToo hard")
    lab.page.keyboard.press("Control+Enter")
    expect(root.get_by_role("heading", level=3)).to_have_text("boss.toml")
    button(root, "Delete").click()
    expect(button(root, "Restore")).to_be_visible()
    copy = downloaded(button(root, "Download"))

    lab.restart_kernel()
    shutil.rmtree(lab.folder / "journal")
    lab.run_cell(0)
    expect(root).to_contain_text("No verdict yet.")
    upload(root.get_by_text("Upload", exact=True), copy)
    expect(root.locator(".verdict")).to_have_text("Only after turn 6")
    expect(root.get_by_role("list", name="Entries").get_by_role("button")).to_have_count(1)
    button(root, "Deleted (1)").click()
    expect(root.locator(".notes")).to_have_text("Too hard")


def test_tab_goes_round_an_error_is_seen_and_no_file_silently_leaves_out_an_edit(lab):
    journal, root = opened(lab)
    lab.page.set_viewport_size({"width": 1024, "height": 700})
    try:
        for way_in in ("Edit", "Cancel"):
            button(root, way_in).click()
            assert missed_by_tab(root) == []
        type_verdict(root, "Kept")
        retype(root.get_by_role("textbox", name="Tags"), ",".join(map(str, range(31))))
        root.evaluate("(root) => root.querySelector('.spread').scrollIntoView()")
        lab.page.keyboard.press("Control+Enter")
        expect(root.locator(".problem")).to_contain_text("limit is 30 tags")
        expect(root.locator(".problem")).to_be_in_viewport(ratio=0.99)
    finally:
        lab.page.set_viewport_size(LAPTOP)
    button(root, "Discard changes").click()
    assert journal[0].verdict != "Kept"

    type_verdict(root, "Typed just now")
    for name in ("Export HTML", "Export CSV", "Download"):
        button(root, name).click()
        expect(root.get_by_role("alertdialog")).to_contain_text(journal[0].hypothesis)
        button(root, "Not now").click()
    button(root, "Export CSV").click()
    assert violations(root) == []
    assert "Typed just now" not in exported(button(root, "Download without it"))
    button(root, "Export HTML").click()
    assert "Typed just now" in exported(button(root, "Save, then download"))


def test_a_long_journal_is_listed_in_parts_and_its_export_can_be_stopped(lab):
    journal, root = opened(lab)
    fill(journal.path, 294)
    listed = root.get_by_role("list", name="Entries").get_by_role("listitem")
    expect(root.locator(".header")).to_contain_text("300 entries")
    root.get_by_role("button", name="Show more").click()
    expect(listed).to_have_count(100 + 1)
    button(root, "Export HTML").click()
    expect(root.locator(".exporting")).to_contain_text(re.compile(r"[1-9]\d* of 300 entries"))
    retype(root.get_by_role("searchbox"), "costly")
    expect(root.locator(".header")).to_contain_text(" of 300")
    button(root, "Stop exporting").click()
    expect(root.locator(".exporting")).to_have_count(0)
    assert exported(button(root, "Download")).count("\n") == 300

"""The tuner by real keys and clicks: nothing is lost, and nothing stands for another design."""

import re
import warnings

import pytest
from playwright.sync_api import expect

import braziers as bz
from braziers.stats.estimate import in_percent
from tests.browser.axe import violations
from tests.browser.board import BoardPage
from tests.browser.keyboard import missed_by_tab, retype
from tests.browser.lab import LAPTOP, PATIENCE_MS
from tests.browser.tuner import GREEDY, HOLDS, LEARNER, TunerPage

DEFAULT = bz.load("braziers")
KEEPS_THE_KERNEL_BUSY = "import ctypes; ctypes.PyDLL(None).sleep(3)"
"""It holds the GIL, so that no other thread of the kernel can answer either."""


@pytest.fixture
def tuner(lab):
    lab.notebook(GREEDY, "tuning")
    lab.run_cell(0)
    return TunerPage(lab)


def run_again(lab):
    old = lab.page.locator(".bz.tuner").element_handle()
    lab.run_cell(0)
    old.wait_for_element_state("hidden")
    return TunerPage(lab)


def test_tab_goes_round_every_control(tuner):
    for tab in ("Rules", "Cards", "Enemy", "Statuses", "House rules"):
        tuner.button(tab).click()
        assert missed_by_tab(tuner.root) == []


def test_on_a_small_screen_an_error_shows_at_its_control_and_marks_its_tab(tuner):
    tuner.page.set_viewport_size({"width": 1024, "height": 700})
    try:
        for tab, label, text, holder, complaint in [
            ("Rules", "player_hp", "-1", ".setting", "-1 is out of range"),
            ("Rules", "roll_cost", "3", ".setting", "must be at least roll_cost"),
            ("Cards", "name of card 8", "Ember Lash", "tr", "two cards are named"),
            ("Enemy", "damage of intent 3", "1000", "tr", "1000 is out of range"),
        ]:
            tuner.button(tab).click()
            retype(tuner.root.get_by_label(re.compile(f"^{label}(,|$)")), f"{text}\n")
            error = tuner.root.get_by_role("alert").filter(has_text=complaint)
            expect(error).to_be_in_viewport(ratio=0.9)
            refused = f'{holder}:has([aria-invalid="true"]:focus)'
            expect(tuner(f"{refused} .problem, {refused} + tr .problem")).to_contain_text(complaint)
            tuner.button("Cards" if tab == "Rules" else "Rules").click()
            expect(tuner(".tab:has(.mark)")).to_contain_text(tab)
            expect(error).to_be_in_viewport(ratio=0.9)
            tuner.page.keyboard.press("ControlOrMeta+z")
            expect(tuner(".problem:not(:empty), .mark")).to_have_count(0)
    finally:
        tuner.page.set_viewport_size(LAPTOP)


@pytest.mark.parametrize(
    ("tab", "noun", "rows"),
    [("Cards", "card", DEFAULT.cards), ("Enemy", "intent", DEFAULT.enemy.intents)],
)
def test_a_double_click_removes_one_row_and_undo_brings_it_back(tuner, tab, noun, rows):
    tuner.button(tab).click()
    tuner.button(f"Remove {noun} 1,").dblclick()
    left = tuner.downloaded()
    assert (left.cards if noun == "card" else left.enemy.intents) == rows[1:]
    expect(tuner(".entries .changed")).to_have_count(0)
    tuner.button("Undo").click()
    assert tuner.downloaded() == DEFAULT


def test_a_drag_a_typed_number_and_reset_all_are_each_one_step_to_undo(tuner):
    recoil, pure = tuner.box("rupture_recoil"), tuner.box("pure_multiplier")
    tuner.box("rupture_recoil slider").hover(position={"x": 60, "y": 8})
    tuner.page.mouse.down()
    tuner.page.mouse.move(recoil.bounding_box()["x"], recoil.bounding_box()["y"], steps=8)
    tuner.page.mouse.up()
    tuner.type("pure_multiplier", "1.05\n")
    tuner.button("Reset all").click()
    for keys, shown in [
        ("z", ("12", "1.05")),
        ("z", ("12", "2")),
        ("z", ("4", "2")),
        ("Shift+z", ("12", "2")),
    ]:
        tuner.page.keyboard.press(f"ControlOrMeta+{keys}")
        assert (recoil.input_value(), pure.input_value()) == shown
    tuner.button("Redo").click()
    assert tuner.downloaded() == DEFAULT.replace(rupture_recoil=12, pure_multiplier=1.05)


def test_touching_a_control_while_resume_is_offered_loses_neither_design(lab, tuner):
    tuner.type("rupture_recoil", "9\n")
    run_again(lab).type("player_hp", "33\n")
    tuner = run_again(lab)
    for kept, changes in [("recoil 9", {"rupture_recoil": 9}), ("hp 33", {"player_hp": 33})]:
        tuner(".offer").filter(has_text=kept).get_by_role("button", name="Resume").dblclick()
        assert tuner.downloaded() == DEFAULT.replace(**changes)
    tuner.button("Discard").click()
    expect(run_again(lab)(".offer")).to_contain_text(["player_hp 33"])
    expect(tuner(".offer")).to_have_count(1)


def test_the_same_work_left_twice_is_offered_once_and_discarded_at_once(lab, tuner):
    tuner.type("rupture_recoil", "9\n")
    run_again(lab).type("rupture_recoil", "9\n")
    tuner = run_again(lab)
    expect(tuner(".offer b")).to_have_text(["rupture_recoil 9"])
    tuner.button("Discard").click()
    expect(tuner(".offer")).to_have_count(0)


def test_text_that_is_not_yet_committed_is_kept_and_downloaded(lab, tuner):
    tuner.type("rupture_recoil", "11")
    kept = tuner.page.evaluate("Object.values(sessionStorage).join()")
    assert '"rupture_recoil":11' in kept
    assert tuner.downloaded() == DEFAULT.replace(rupture_recoil=11)
    tuner.type("rupture_recoil", "5000")
    tuner.button("Play this design").click()
    expect(tuner.root).to_contain_text("Correct this first")
    assert lab.python("", "len(tuning.boards)") == 0


def test_a_verdict_is_recorded_only_for_the_result_that_it_was_written_for(lab, tuner):
    tuner.type("rupture_recoil", "9\n")
    tuner.type("Verdict", "Too harsh")
    tuner.type("Name of the design", "Harsh\n")
    expect(tuner.button("Record")).to_be_enabled()
    tuner.type("rupture_recoil", "2\n")
    expect(tuner.button("Record")).to_be_disabled()
    tuner.button("Undo").click()
    expect(tuner.button("Record")).to_be_enabled()
    tuner.type("rupture_recoil", "8\n")
    tuner.estimated()
    tuner.box("Verdict").click()
    tuner.page.keyboard.press("Tab")
    tuner.page.keyboard.press("Enter")
    tuner.button("It holds for this one").click()
    tuner.button("Record").dblclick()
    expect(tuner.root).to_contain_text("Recorded in the journal")
    [entry] = bz.Journal(lab.folder / "journal")
    assert (entry.verdict, entry.designs[1]) == (
        "Too harsh",
        DEFAULT.replace(name="Harsh", rupture_recoil=8),
    )


def test_it_shows_its_seed_its_differences_and_a_renamed_shunya(tuner):
    expect(tuner(".identity")).to_contain_text("Seed 1")
    tuner.button("Play this design").click()
    caption = tuner.page.locator(".bz-caption")
    expect(caption).to_have_text("The tuned design")
    tuner.button("Cards").click()
    tuner.type(f"name of card {len(DEFAULT.cards)}, Shunya", "Void\n")
    expect(tuner.root).to_contain_text('Only a card named "Shunya" arrives')
    expect(tuner(".identity")).to_contain_text("Differs from the default: Shunya")
    expect(caption).to_contain_text("An earlier design")


def test_a_change_in_another_view_can_be_undone(lab, tuner):
    tuner.type("rupture_recoil", "9\n")
    lab.run_cell(1)
    TunerPage(lab, 1).type("rupture_recoil", "2\n")
    expect(tuner.box("rupture_recoil")).to_have_value("2")
    tuner.button("Undo").click()
    assert tuner.downloaded() == DEFAULT.replace(rupture_recoil=9)


def test_two_tabs_keep_their_own_work(lab, tuner):
    tuner.type("Hypothesis", "First tab")
    with lab.second_tab() as other:
        other.run_cell(1)
        second = TunerPage(other, -1)
        expect(second(".offer")).to_contain_text("First tab")
        second.button("Discard").click()
        second.type("Hypothesis", "Second tab")
        second.button("Cards").click()
        second.type("text of card 1, Ember Lash", "Apply 2 Poison.\n")
        tuner.button("Cards").click()
        expect(tuner.box("text of card 1, Ember Lash")).to_have_value("Apply 2 Poison.")
        # The first cell's view in that tab has these cards too, and so has nothing to offer.
        expect(TunerPage(other).root).to_contain_text("Another view")
        expect(tuner(".offer b")).to_have_text(["other cards; “Second tab”"])
        tuner.button("Undo").click()
        expect(tuner(".offer b")).to_have_text(["“Second tab”"])
    expect(tuner.box("Hypothesis")).to_have_value("First tab")
    tuner = run_again(lab)
    expect(tuner.box("Hypothesis")).to_have_value("First tab")
    expect(tuner(".offer")).to_contain_text("Second tab")


def test_work_is_offered_after_the_cell_is_edited(lab, tuner):
    tuner.type("Hypothesis", "Before the edit")
    code = "import braziers as bz\nfrom braziers_widgets import tuner\n"
    lab.notebook(code + "tuner(bz.load('braziers').replace(player_hp=41))")
    lab.run_all()
    expect(TunerPage(lab)(".offer")).to_contain_text("Before the edit")


def test_a_rough_figure_is_not_recorded_and_becomes_exact_with_nothing_moving(lab, request):
    lab.notebook(HOLDS + LEARNER)
    request.addfinalizer(lambda: lab.python("tuning.close(); patch.stopall()"))
    lab.run_cell(0)
    tuner = TunerPage(lab)
    tuner.type("turn_limit", "7\n")
    expect(tuner.rate()).to_have_text(re.compile(r"^≈\d+%\s*$"), timeout=PATIENCE_MS)
    expect(tuner(".rates h3")).to_contain_text("played by learner")
    tuner.button("Record").click()
    expect(tuner.root).to_contain_text("Nothing was recorded: the figures are still rough")
    assert violations(tuner.root) == []

    def places():
        top = tuner.root.bounding_box()["y"]
        parts = (".second", ".four-charts", ".record")
        return [round(tuner(part).bounding_box()["y"] - top) for part in parts]

    rough = places()
    lab.python("may_finish.set()")
    tuner.exact()
    expect(tuner(".rates")).to_contain_text("Timed out")
    assert places() == rough
    run = bz.simulate(DEFAULT.replace(turn_limit=7), fights=500, seed=1)
    expect(tuner.rate()).to_have_text(in_percent(run.win_rate))
    expect(tuner(".second")).to_contain_text(re.compile(r"^casual .*% → .*%: .* points"))
    assert not list(bz.Journal(lab.folder / "journal"))
    tuner.button("Record").click()
    expect(tuner.root).to_contain_text("Recorded in the journal")


def test_words_are_underlined_after_lines_with_no_full_stop(tuner):
    tuner.button("Cards").click()
    tuner.box("text of card 1, Ember Lash").click()
    keys = tuner.page.keyboard
    for line in ("Heal 1", "Exhaust"):
        keys.type(line)
        keys.press("Shift+Enter")
    keys.type("Stays\n")
    expect(tuner(".copy mark.energy")).to_have_text("Stays")
    expect(tuner(".remark.energy")).to_be_visible()
    keys.press("Shift+Enter")
    keys.type("Apply 3 Posion\n")
    expect(tuner(".copy mark.faulty")).to_have_text("Posion")


def test_a_card_and_an_enemy_are_invented_played_and_recorded(lab):
    lab.notebook(LEARNER)
    lab.run_cell(0)
    tuner = TunerPage(lab)
    keys = tuner.page.keyboard
    tuner.exact()
    before = tuner('[data-rate="Tuned"] b').inner_text()

    tuner.button("Cards").click()
    tuner.button("Add card").click()
    keys.type("Nettle")
    keys.press("Tab")
    keys.type("j")
    text = f"text of card {len(DEFAULT.cards) + 1}, Nettle"
    tuner.type(text, "Deal 2 damage twice. If this is PURE, apply 3 Posion.")
    expect(tuner(".remark.faulty")).to_contain_text('Did you mean "Poison"?')
    expect(tuner(".copy mark")).to_have_text("Posion")
    keys.press("Tab")
    keys.press("Enter")
    expect(tuner.box(text)).to_be_focused()

    tuner.button("Enemy").click()
    tuner.button("New enemy").click()
    keys.type("Yakshini")
    tuner.type("text of intent 1, Strike", "Deal 3 damage twice. Gain 1 Str")
    expect(tuner.root.get_by_role("option", selected=True, name="Strength")).to_be_visible()
    keys.press("Tab")
    keys.type(".")
    expect(tuner(".identity details:not(.stale)")).to_contain_text("Yakshini")
    tuner.estimated()  # With the box still in use.
    expect(tuner('[data-rate="Tuned"] b')).not_to_have_text(before)
    expect(tuner(".rates")).to_contain_text("less often", timeout=PATIENCE_MS)

    tuner.button("House rules").click()
    tuner.button("Add house rule").click()
    rigged = 'At the start of the fight, add 1 "Nettle" to your hand. '
    rigged += "When you roll, set the number die to 2."
    tuner.type("text of house rule 1, Rule 1", rigged)
    tuner.button("Play this design").click()
    board = BoardPage(lab)
    expect(board('[data-card="Nettle"]').first).to_contain_text("apply 3 Poison")
    board.play("place Nettle 2", "roll", "end")
    assert lab.python("", "tuning.boards[0].game.state.enemy_statuses['Poison']") == 3

    tuner.exact()
    tuner.type("Verdict", "She is too strong")
    tuner.button("Record").click()
    expect(tuner.root).to_contain_text("Recorded in the journal, with 500 fights played by learner")
    strike = {"name": "Strike", "damage": 6, "does": "Deal 3 damage twice. Gain 1 Strength."}
    invented = (
        DEFAULT.with_new_card(
            "Nettle", "jal", does="Deal 2 damage twice. If this is PURE, apply 3 Poison."
        )
        .replace(enemy={"name": "Yakshini", "hp": 70, "growth": 0, "intents": [strike]})
        .with_house_rule("Rule 1", rigged)
    )
    [entry] = bz.Journal(lab.folder / "journal")
    assert list(entry.designs) == [DEFAULT, invented]


def test_text_with_a_fault_is_kept_as_a_draft_and_mended_by_a_new_status(lab, tuner):
    tuner.button("Cards").click()
    tuner.type("text of card 1, Ember Lash", "Gain 2 Ardour.")
    tuner = run_again(lab)
    tuner.button("Resume").click()
    expect(
        tuner.root.get_by_role("alert").filter(has_text="Ember Lash, sentence 1")
    ).to_be_visible()
    tuner(".tab:has(.mark)").click()
    tuner.button("Make “Ardour” a status").click()
    expect(tuner.root.get_by_role("status").filter(has_text="nothing reads it")).to_be_visible()

    relic = next(part.name for part in bz.expansion("braziers") if part.kind == "relic")
    tuner.button("Expansion").click()
    tuner.button(f"Add {relic}").click()
    expect(tuner.button(f"Added {relic}")).to_be_visible()
    with pytest.warns(UserWarning, match="nothing reads it"):
        heated = DEFAULT.with_status("Ardour").with_card("Ember Lash", does="Gain 2 Ardour.")
    with warnings.catch_warnings(action="ignore"):
        assert tuner.downloaded() == heated.with_part(relic)
        tuner.button("Undo").click()
        assert tuner.downloaded() == heated


def test_with_the_kernel_dead_it_downloads_its_last_design_and_keeps_later_changes(lab, tuner):
    tuner.type("rupture_recoil", "9\n")
    expect(tuner(".changes")).to_contain_text("recoil")
    lab.restart_kernel()
    assert tuner.downloaded() == DEFAULT.replace(rupture_recoil=9)
    tuner.type("player_hp", "33\n")
    tuner.button("Cards").click()
    tuner.type("text of card 1, Ember Lash", "Heal 2.")
    assert tuner.downloaded() == DEFAULT.replace(rupture_recoil=9)
    expect(tuner.root).to_contain_text("The file lacks the changes")
    tuner = run_again(lab)
    tuner.button("Resume").click()
    tuned = DEFAULT.replace(rupture_recoil=9, player_hp=33)
    assert tuner.downloaded() == tuned.with_card("Ember Lash", does="Heal 2.")


def test_download_waits_for_a_busy_kernel_but_not_for_a_lost_connection(lab, tuner):
    kernel = "notebook.sessionContext.session.kernel"
    tuner.estimated()
    lab.on_notebook(f"void {kernel}.requestExecute(argument)", {"code": KEEPS_THE_KERNEL_BUSY})
    tuner.type("rupture_recoil", "9\n")
    assert tuner.downloaded() == DEFAULT.replace(rupture_recoil=9)

    # JupyterLab is left as it is while it tries in vain to reach a server that has gone.
    lab.on_notebook(f"({kernel}._clearSocket(), {kernel}._updateConnectionStatus('connecting'))")
    try:
        tuner.type("player_hp", "33\n")
        assert tuner.downloaded() == DEFAULT.replace(rupture_recoil=9)
        expect(tuner.root).to_contain_text("The file lacks the changes")
    finally:
        lab.on_notebook(f"{kernel}.reconnect()")
    assert tuner.downloaded() == DEFAULT.replace(rupture_recoil=9, player_hp=33)

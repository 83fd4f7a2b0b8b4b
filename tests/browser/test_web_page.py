"""The web pages, opened from disk with the network off. Every player here is a script."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import braziers as bz
from braziers.advice import choose
from braziers.cli import main
from braziers.playtests.plan import Plan
from tests.browser.axe import violations
from tests.browser.board import as_shown
from tests.browser.firefox import eventually, find_firefox, firefox
from tests.browser.web_page import PHONE, Visitor
from tests.page.support import fights_in, pyodide

PLAYER = "<i>Script</i> 1"
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("Denied"); } });"""


@pytest.fixture(scope="module")
def design():
    return bz.load("wells").replace(name="<b>Deep</b> wells")


@pytest.fixture(scope="module")
def shared(design, tmp_path_factory):
    pyodide()
    return bz.share(design, tmp_path_factory.mktemp("page") / "my wells.html")


def let_pass(tab, seconds):
    """With no key pressed, and the pointer still."""
    script = "const now = performance.now.bind(performance); performance.now = () => now() + ms"
    tab.page.evaluate(f"ms => {{ {script} }}", seconds * 1000)
    tab.page.keyboard.press("Shift")


def play_out(tab, game, reloads):
    while game.outcome is None:
        game.play(choose(game, "greedy"))
        tab.play(game.moves[-1])
        if game.moves[-1] == "roll" and game.state.turn == 1 and reloads:
            tab.reload()
            expect(tab.button("Undo")).to_have_attribute("aria-disabled", "true")
        assert tab.shown() == as_shown(game)


def test_a_round_is_played_by_touch_through_a_reload_and_reported(browser, tmp_path):
    pyodide()
    first = bz.load("braziers-expansion").replace(name="Original", turn_limit=2)
    designs = [first, first.with_house_rule("Boon", "When you roll, heal 1.").replace(name="Kind")]
    for design in designs:
        design.save(f"{design.name}.toml")
    assert main(["playtest", "Original.toml", "Kind.toml", "-o", "test.html", "--seed=1"]) == 0
    plan, games, returned = Plan(1, 2), [], tmp_path / "returned"
    with Visitor(browser, PHONE, reduced_motion="reduce") as visitor:
        tab = visitor.open(Path("test.html"))
        assert violations(tab.root) == []
        tab.write("Your name", PLAYER)
        tab.choose("Start")
        for fight in (1, 2):
            if tab.button("Start the fight").count():
                tab.choose("Start the fight")
            games.append(
                bz.Game(designs[plan.design_of(PLAYER, fight)], seed=plan.seed_of(PLAYER, fight))
            )
            let_pass(tab, 1000)  # Away.
            let_pass(tab, 40)
            play_out(tab, games[-1], reloads=fight == 1)
            for word in ("Original", "Kind", "Seed"):
                expect(tab.page.locator("html")).not_to_contain_text(word, use_inner_text=True)
            tab.activate(tab(f'.feedback [aria-keyshortcuts="{fight + 2}"]'))
            tab.write("What did you think?", f"Over <b>too</b> soon {fight}")
            assert violations(tab(".sheet")) == []
            if fight == 1:
                tab.choose("Next fight")
        file = tab.download("Download my fights", returned)
    assert all(40 <= played.seconds[0] < 140 for _, played in fights_in(file))

    shutil.copy("test.key.json", returned)
    result = bz.playtest(returned, bot=bz.Bot("learner", budget=0), fights=100, seed=1)
    assert [result.game(fight).state for fight in (1, 2)] == [game.state for game in games]
    assert result.comments["text"].to_list() == [f"Over <b>too</b> soon {n}" for n in (1, 2)]
    reported = result.table.select("player", "fight", "design", "rating").rows()
    assert reported == [(PLAYER, n, games[n - 1].design.name, n + 2) for n in (1, 2)]


def test_two_tabs_share_a_fight_whose_download_has_an_unpinned_note(browser, shared, design):
    with Visitor(browser) as visitor:
        one = visitor.open(shared)
        expect(one("h2").first).to_have_text(design.name)
        one.type_seed("7")
        one.click("New fight")
        one.play("roll")
        one.choose("Note")
        one.page.keyboard.type("Not <u>pinned</u>")
        one.choose("Close")
        other = visitor.open(shared)
        other.play("end")
        expect(one(".header .turn b")).to_have_text("2")
        other.charts_drawn()
        replay = bz.Replay.load(other.download("Download", Path()))
        assert (replay.design, replay.seed, replay.moves) == (design, 7, ["roll", "end"])
        assert replay.notes == {1: "Not <u>pinned</u>"}
        assert one.shown() == as_shown(replay.game())
        assert other.charted("enemy_hp")[1] == replay.turns[0]["enemy_hp"]


def test_without_storage_the_page_says_so_and_still_plays(browser, shared):
    with Visitor(browser) as visitor:
        visitor.context.add_init_script(NO_STORAGE)
        tab = visitor.open(shared)
        tab.play("roll")
        expect(tab.root).to_contain_text("not keeping your fights")
        assert bz.Replay.load(tab.download("Download", Path())).moves == ["roll"]


def test_without_scripts_it_shows_the_rules_and_says_to_ask_for_a_link(browser, shared, design):
    with Visitor(browser, PHONE, java_script_enabled=False) as visitor:
        page = visitor.context.new_page()
        page.goto(shared.as_uri())
        shown = page.locator("#cover").inner_text()
    for words in (design.name, "for a link", f"{design.enemy.name} has {design.enemy.hp}"):
        assert words in shown
    assert "Setting up" not in shown


def test_it_plays_in_firefox_through_a_reload(shared, tmp_path):
    if find_firefox() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("It needs Firefox on the PATH.")
    with firefox(tmp_path / "profile", tmp_path) as browser:
        browser.open(shared, 1366, 768)
        browser.click('[data-move="roll"]')
        browser.wait_for('[data-phase="rolled"]')
        browser.open(shared, 1366, 768)
        browser.click('[data-phase="rolled"] [data-move="end"]')
        browser.wait_for('[data-phase="place"] .plot[data-revision] svg')
        browser.click(".header button:has(.icon-download)")
        [file] = eventually(lambda: [f for f in tmp_path.glob("*.json") if f.stat().st_size])
        assert browser.faults == []
    assert bz.Replay.load(file).game().moves == ["roll", "end"]

import re
from pathlib import Path

import polars as pl
import pytest

import braziers as bz
from braziers_widgets import explore, journal, play, tuner
from tests.widgets.page import ask, eventually, refusal


def edit(dials, speak=ask, name=None, **rules):
    design = dials._draft["design"]
    parts = {"name": name or design["name"], "cards": design["cards"], "enemy": design["enemy"]}
    return speak(dials, "tune", rules=design["rules"] | rules, **parts)


def record(dials, speak=ask, **fields):
    blank = {"revision": dials._draft["revision"], "hypothesis": "", "verdict": ""}
    return speak(dials, "record", **blank | fields)


def refined(dials):
    eventually(lambda: dials.comparison and dials.comparison.a.fights == dials._frame["most"])
    return dials._estimate


@pytest.fixture(autouse=True)
def _few_fights(monkeypatch):
    monkeypatch.setattr("braziers_widgets.pages.tuner.tuner.LOOKS", (200, 1000))


def test_every_setting_has_one_control_marked_original_or_ruling(ruleset):
    dials = [dial for group in tuner(ruleset)._frame["groups"] for dial in group["dials"]]
    assert sorted(dial["name"] for dial in dials) == sorted(bz.load(ruleset).rules)
    assert {dial["source"] for dial in dials} == {"original", "ruling"}


def test_after_a_drag_the_figures_are_those_of_the_last_value(ruleset):
    dials = tuner(ruleset, seed=1)
    for hp in range(50, 29, -1):
        edit(dials, player_hp=hp)
    estimate = refined(dials)
    direct = bz.compare(ruleset, bz.load(ruleset).replace(player_hp=30), fights=1000, seed=1)
    assert estimate["revision"] == dials._draft["revision"]
    assert dials.comparison.difference == direct.difference
    assert estimate["tuned"]["win"] == direct.b.win_rate._asdict()
    assert sum(
        row["mean"] for row in estimate["tuned"]["rows"] if row["measure"] == "length"
    ) == pytest.approx(1)


@pytest.mark.parametrize("rules", [{"player_hp": 30}, {"player_hp": 70}, {"turn_limit": 99}])
def test_the_figures_are_worded_as_compare_words_them(rules):
    dials = tuner("braziers", seed=1)
    edit(dials, **rules)
    estimate = refined(dials)
    sentence = bz.compare("braziers", dials.design, fights=1000, seed=1).sentence
    assert estimate["difference"].lower().removeprefix("tuned ").rstrip(".") + ":" in sentence
    assert f"A wins {estimate['baseline']['rate']} and B {estimate['tuned']['rate']}." in sentence


def test_it_says_how_the_design_differs_from_the_default_and_not_only_from_the_baseline():
    dials = tuner(bz.load("braziers").replace(player_hp=40))
    edit(dials, rupture_recoil=9)
    assert sorted(dials._draft["differences"]) == ["player_hp 50 → 40", "rupture_recoil 4 → 9"]
    assert dials._frame["variant"] == "player_hp 50 → 40"


def test_a_name_goes_to_the_file_and_the_journal_and_is_no_change_to_compare():
    dials = tuner("braziers", seed=1)
    edit(dials, name="Gentle")
    assert refined(dials)["changes"] == []
    record(dials)
    [entry] = bz.Journal("journal")
    Path("tuned.toml").write_text(dials._draft["file"], encoding="utf-8")
    assert list(entry.designs) == [bz.load("braziers").replace(name="Gentle")]
    assert bz.load("tuned.toml") == entry.designs[0]


def test_an_unseeded_tuner_gives_the_seed_that_it_plays():
    dials = tuner("braziers")
    ask(dials, "start")
    refined(dials)
    assert dials._frame["seed"] == str(dials.comparison.a.seed)


def test_a_verdict_is_not_filed_under_a_design_that_another_view_has_tuned():
    dials = tuner("braziers", seed=1)
    seen = dials._draft["revision"]
    edit(dials, player_hp=30)
    refined(dials)
    assert "design has changed" in record(dials, refusal, revision=seen, verdict="Keep it")
    assert not list(bz.Journal("journal"))


def test_a_board_is_called_the_tuned_design_only_while_it_is():
    dials = tuner("braziers")
    ask(dials, "play")
    edit(dials, player_hp=30)
    assert dials.boards[0]._caption.startswith("An earlier design")
    edit(dials, player_hp=50)
    assert dials.boards[0]._caption == "The tuned design"


def test_a_refused_edit_names_its_cause_and_changes_nothing():
    dials = tuner("braziers")
    assert "must be at least roll_cost" in edit(dials, refusal, roll_cost=3)
    assert dials.design == bz.load("braziers")


def test_the_tuned_design_is_what_is_played_and_recorded():
    dials = tuner("braziers", seed=1)
    assert "no estimate" in record(dials, refusal)
    edit(dials, rupture_recoil=9)
    refined(dials)
    ask(dials, "play")
    record(dials, hypothesis="Recoil bites", verdict="It does")
    [entry] = bz.Journal("journal")
    assert dials.boards[0].game.design.rules.rupture_recoil == 9
    assert [design.rules.rupture_recoil for design in entry.designs] == [4, 9]


def test_a_point_opens_its_fight_and_a_flip_opens_under_both_designs():
    harder = bz.load("braziers").replace(player_hp=30)
    comparison = bz.compare("braziers", harder, fights=200, seed=1)
    flips, fights = explore(comparison), explore(comparison.a)
    assert [point["fight"] for point in flips._frame["points"]] == list(comparison.flipped["fight"])
    ask(flips, "open", fight=flips._frame["picks"]["one that only A won"])
    assert [board.game.outcome for board in flips.boards] == ["won", "lost"]

    ask(fights, "open", fight=fights._frame["picks"]["closest loss"])
    [first] = fights.boards
    assert first.game.state.enemy_hp == comparison.a.table.filter(outcome="lost")["enemy_hp"].min()
    assert "out of range" in refusal(fights, "open", fight=200)
    ask(fights, "open", fight=0)
    assert first.comm is None


def test_an_explorer_charts_and_picks_among_the_fights_that_match():
    run = bz.simulate("braziers", fights=200, seed=1)
    long_losses = run.table.filter(pl.col("turns") > 7, outcome="lost")
    frame = explore(run, "lost", pl.col("turns") > 7)._frame
    assert [point["fight"] for point in frame["points"]] == list(long_losses["fight"])
    assert set(frame["picks"]) == {"closest loss", "longest", "shortest"}
    assert set(frame["picks"].values()) <= set(long_losses["fight"])
    assert "0 matching fights" in explore(run, "won", "lost")._frame["title"]


def test_the_tuned_designs_board_offers_no_fight_of_another_design():
    left = play("braziers")
    left.game.play("roll")
    dials = tuner("braziers")
    ask(dials, "play")
    assert play("braziers")._view["resume"]
    assert not dials.boards[0]._view.get("resume")


def test_timeouts_are_told_apart_from_losses():
    dials = tuner("braziers", seed=1)
    edit(dials, turn_limit=1)
    estimate = refined(dials)
    assert re.fullmatch(
        r"Timed out: 0.0% \(.*\) baseline, 100.0% \(.*\) tuned.", estimate["timeouts"]
    )


def test_a_recorded_tuning_plays_at_the_value_that_it_found():
    tuned = bz.tune("braziers", "enemy_hp", win_rate=0.5, between=(85, 90), fights=200, seed=1)
    entry, view = bz.Journal().record(tuned), journal()
    for button, hp in enumerate((tuned.closest, 70)):
        ask(view, "play", id=entry.id, design=button)
        assert view.boards[0].game.state.enemy_hp == hp

import polars as pl
import pytest

import braziers as bz
from braziers_widgets import explore, journal, play, tuner
from tests.widgets.page import ask, eventually, refusal


def edit(dials, speak=ask, **rules):
    design = dials._draft["design"]
    parts = {"cards": design["cards"], "enemy": design["enemy"]}
    return speak(dials, "tune", rules=design["rules"] | rules, **parts)


def refined(dials):
    eventually(lambda: dials.comparison and dials.comparison.a.fights == dials._frame["most"])
    return dials._estimate


@pytest.fixture(autouse=True)
def _few_fights(monkeypatch):
    monkeypatch.setattr("braziers_widgets.tuning.LOOKS", (200, 1000))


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
    assert estimate["difference"] == direct.difference._asdict()
    assert estimate["tuned"]["win"] == direct.b.win_rate._asdict()
    assert sum(
        row["mean"] for row in estimate["tuned"]["rows"] if row["measure"] == "length"
    ) == pytest.approx(1)


def test_a_refused_edit_names_its_cause_and_changes_nothing():
    dials = tuner("braziers")
    assert "must be at least roll_cost" in edit(dials, refusal, roll_cost=3)
    assert dials.design == bz.load("braziers")


def test_the_tuned_design_is_what_is_played_and_recorded():
    dials = tuner("braziers", seed=1)
    assert "no estimate" in refusal(dials, "record", hypothesis="", verdict="")
    edit(dials, rupture_recoil=9)
    refined(dials)
    ask(dials, "play")
    ask(dials, "record", hypothesis="Recoil bites", verdict="It does")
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
    assert (estimate["baseline"]["timeouts"], estimate["tuned"]["timeouts"]) == (0, 1)


def test_a_recorded_tuning_plays_at_the_value_that_it_found():
    tuned = bz.tune("braziers", "enemy_hp", win_rate=0.5, between=(85, 90), fights=200, seed=1)
    entry, view = bz.Journal().record(tuned), journal()
    for button, hp in enumerate((tuned.closest, 70)):
        ask(view, "play", id=entry.id, design=button)
        assert view.boards[0].game.state.enemy_hp == hp

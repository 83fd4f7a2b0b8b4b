import re
from pathlib import Path

import polars as pl
import pytest

import braziers as bz
from braziers.sim.caveats import STILL_LEARNING
from braziers.stats.estimate import in_percent, percent_parts
from braziers_widgets import explore, journal, play, tuner
from braziers_widgets.pages.tuner.estimates import Results
from braziers_widgets.pages.tuner.figures import estimated
from tests.widgets.page import ask, eventually, refusal
from tests.widgets.tuning import ESTIMATES, edit, is_current, record, refined, take


@pytest.fixture(autouse=True)
def _few_fights(monkeypatch):
    monkeypatch.setattr(f"{ESTIMATES}.QUICK_BOTS_AT", (200, 1000))
    monkeypatch.setattr(f"{ESTIMATES}.LEARNER_AT", (1000,))
    monkeypatch.setattr(f"{ESTIMATES}.ROUGH_AT", (20, 60))


def test_every_setting_has_one_control_marked_original_or_ruling(ruleset):
    settings = [each for group in tuner(ruleset)._setup["groups"] for each in group["settings"]]
    assert sorted(setting["name"] for setting in settings) == sorted(bz.load(ruleset).rules)
    assert {setting["source"] for setting in settings} == {"original", "ruling"}


@pytest.mark.parametrize("bot", [None, "greedy"])
def test_after_a_drag_the_figures_are_those_of_the_last_value(ruleset, bot):
    tuning = tuner(ruleset, bot=bot, seed=1)
    for hp in range(50, 29, -1):
        edit(tuning, player_hp=hp)
    estimate = refined(tuning)
    direct = bz.compare(
        ruleset, bz.load(ruleset).replace(player_hp=30), bot=bot, fights=1000, seed=1
    )
    assert estimate["revision"] == tuning._tuned["revision"]
    assert tuning.comparison.difference == direct.difference
    assert estimate["tuned"]["win"] == direct.b.win_rate._asdict() | {"is_rough": False}
    assert sum(
        row["mean"] for row in estimate["tuned"]["rows"] if row["measure"] == "length"
    ) == pytest.approx(1)


@pytest.mark.parametrize("rules", [{"player_hp": 30}, {"player_hp": 70}, {"turn_limit": 99}])
def test_the_figures_are_worded_as_compare_words_them(rules):
    tuning = tuner("braziers", seed=1)
    edit(tuning, **rules)
    estimate = refined(tuning)
    sentence = bz.compare("braziers", tuning.design, fights=1000, seed=1).sentence
    assert estimate["difference"].lower().removeprefix("tuned ").rstrip(".") + ":" in sentence
    assert f"A wins {estimate['baseline']['rate']} and B {estimate['tuned']['rate']}." in sentence


def rough_figure(tuning):
    eventually(lambda: is_current(tuning))
    estimate = tuning._estimate
    assert (estimate["bot"], estimate["isRough"], tuning.comparison) == ("learner", True, None)
    assert re.fullmatch(r"≈\d+%", estimate["tuned"]["rate"])
    assert (estimate["difference"], estimate["other"]) == ("", None)
    return estimate


def test_the_first_figure_of_any_edit_is_the_learners_and_waits_for_no_training(ruleset, may_train):
    tuning, default = tuner(ruleset, seed=1), bz.load(ruleset)
    ask(tuning, "start")
    assert rough_figure(tuning)["baseline"]["win"]["is_rough"]
    edit(tuning, player_hp=1)
    estimate = rough_figure(tuning)
    assert estimate["tuned"]["win"]["value"] < 0.5 < estimate["baseline"]["win"]["value"]
    may_train.set()
    refined(tuning)
    may_train.clear()
    for design in (
        default.replace(enemy_hp=80),
        default.with_new_card("Nettle", "jal", does="Apply 3 Poison."),
        default.replace(cards=default.cards[2:]),
        bz.load(f"{ruleset}-expansion"),
    ):
        take(tuning, design)
        assert not rough_figure(tuning)["baseline"]["win"]["is_rough"]
    tuning.close()


def test_the_figure_becomes_simulates_with_the_casual_players_beneath(ruleset):
    tuning = tuner(ruleset, seed=1)
    edit(tuning, player_hp=30)
    estimate = refined(tuning)
    learner, casual = (
        bz.simulate(tuning.design, bot=bot, fights=1000, seed=1) for bot in (None, "casual")
    )
    assert (estimate["bot"], estimate["isRough"]) == ("learner", False)
    assert estimate["tuned"]["rate"] == in_percent(learner.win_rate)
    assert tuning.comparison.b.table.equals(learner.table)
    assert f"→ {percent_parts(casual.win_rate)[0]}: −" in estimate["other"]["found"]
    direct = bz.compare(ruleset, tuning.design, fights=1000, seed=1)
    assert tuning.comparison.sentence == direct.sentence


@pytest.mark.parametrize(("bot", "players"), [(None, {"learner"}), ("greedy", {"greedy"})])
def test_rewording_a_card_as_text_does_not_change_who_plays(bot, players):
    tuning, seen = tuner("braziers", bot=bot, seed=1), []
    tuning.observe(lambda change: seen.append(change.new["bot"]), "_estimate")
    ask(tuning, "start")
    refined(tuning)
    card = tuning.design.cards[0]
    take(tuning, tuning.design.with_card(card.name, damage=0, does=f"Deal {card.damage} damage."))
    assert (refined(tuning)["other"] is None) == (bot is not None)
    assert set(seen) == players
    assert tuning.comparison.difference.low <= 0 <= tuning.comparison.difference.high


def test_a_rough_figure_is_never_recorded(may_train):
    tuning = tuner("braziers", seed=1)
    may_train.set()
    edit(tuning, player_hp=40)
    refined(tuning)
    may_train.clear()
    edit(tuning, player_hp=30)
    rough_figure(tuning)
    assert "still rough" in record(tuning, refusal)
    assert not list(bz.Journal("journal"))
    may_train.set()
    refined(tuning)
    assert record(tuning) == "Recorded in the journal, with 1,000 fights played by learner."
    [entry] = bz.Journal("journal")
    assert entry.designs[1].rules.player_hp == 30
    assert bz.Journal("journal").rerun(entry).status == "identical"


def test_it_says_how_the_design_differs_from_the_default_and_not_only_from_the_baseline():
    tuning = tuner(bz.load("braziers").replace(player_hp=40))
    edit(tuning, rupture_recoil=9)
    assert sorted(tuning._tuned["differences"]) == ["player_hp 50 → 40", "rupture_recoil 4 → 9"]
    assert tuning._setup["variant"] == "player_hp 50 → 40"


def test_a_name_goes_to_the_file_and_the_journal_and_is_no_change_to_compare():
    tuning = tuner("braziers", seed=1)
    edit(tuning, name="Gentle")
    assert refined(tuning)["changes"] == []
    record(tuning)
    [entry] = bz.Journal("journal")
    Path("tuned.toml").write_text(tuning._tuned["file"], encoding="utf-8")
    assert list(entry.designs) == [bz.load("braziers").replace(name="Gentle")]
    assert bz.load("tuned.toml") == entry.designs[0]


def test_an_unseeded_tuner_gives_the_seed_that_it_plays():
    tuning = tuner("braziers")
    ask(tuning, "start")
    refined(tuning)
    assert tuning._setup["seed"] == str(tuning.comparison.a.seed)


def test_a_verdict_is_not_filed_under_a_design_that_another_view_has_tuned():
    tuning = tuner("braziers", seed=1)
    seen = tuning._tuned["revision"]
    edit(tuning, player_hp=30)
    refined(tuning)
    assert "design has changed" in record(tuning, refusal, revision=seen, verdict="Keep it")
    assert not list(bz.Journal("journal"))


def test_a_board_is_called_the_tuned_design_only_while_it_is():
    tuning = tuner("braziers")
    ask(tuning, "play")
    edit(tuning, player_hp=30)
    assert tuning.boards[0]._caption.startswith("An earlier design")
    edit(tuning, player_hp=50)
    assert tuning.boards[0]._caption == "The tuned design"


def test_a_refused_edit_names_its_cause_and_changes_nothing():
    tuning = tuner("braziers")
    assert "must be at least roll_cost" in edit(tuning, refusal, roll_cost=3)
    assert tuning.design == bz.load("braziers")


def test_the_tuned_design_is_what_is_played_and_recorded():
    tuning = tuner("braziers", seed=1)
    assert "Nothing was recorded" in record(tuning, refusal)
    edit(tuning, rupture_recoil=9)
    refined(tuning)
    ask(tuning, "play")
    record(tuning, hypothesis="Recoil bites", verdict="It does")
    [entry] = bz.Journal("journal")
    assert tuning.boards[0].game.design.rules.rupture_recoil == 9
    assert [design.rules.rupture_recoil for design in entry.designs] == [4, 9]


def test_a_point_opens_its_fight_and_a_flip_opens_under_both_designs():
    harder = bz.load("braziers").replace(player_hp=30)
    comparison = bz.compare("braziers", harder, fights=200, seed=1)
    flips, fights = explore(comparison), explore(comparison.a)
    assert [point["fight"] for point in flips._chart["points"]] == list(comparison.flipped["fight"])
    ask(flips, "open", fight=flips._chart["picks"]["one that only A won"])
    assert [board.game.outcome for board in flips.boards] == ["won", "lost"]

    ask(fights, "open", fight=fights._chart["picks"]["closest loss"])
    [first] = fights.boards
    assert first.game.state.enemy_hp == comparison.a.table.filter(outcome="lost")["enemy_hp"].min()
    assert "out of range" in refusal(fights, "open", fight=200)
    ask(fights, "open", fight=0)
    assert first.comm is None


def test_an_explorer_charts_and_picks_among_the_fights_that_match():
    run = bz.simulate("braziers", fights=200, seed=1)
    long_losses = run.table.filter(pl.col("turns") > 7, outcome="lost")
    chart = explore(run, "lost", pl.col("turns") > 7)._chart
    assert [point["fight"] for point in chart["points"]] == list(long_losses["fight"])
    assert set(chart["picks"]) == {"closest loss", "longest", "shortest"}
    assert set(chart["picks"].values()) <= set(long_losses["fight"])
    assert "0 matching fights" in explore(run, "won", "lost")._chart["title"]


def test_the_tuned_designs_board_offers_no_fight_of_another_design():
    left = play("braziers")
    left.game.play("roll")
    tuning = tuner("braziers")
    ask(tuning, "play")
    assert play("braziers")._view["resume"]
    assert not tuning.boards[0]._view.get("resume")


def test_the_figures_come_with_the_caveats_of_their_runs(monkeypatch):
    monkeypatch.setattr("braziers.sim.sample.ended_rising", lambda curve: True)
    run = bz.simulate("braziers", bot="greedy", fights=20, seed=1, progress=False)
    assert estimated(Results(run, run))["caveats"] == STILL_LEARNING.sentence


def test_timeouts_are_told_apart_from_losses():
    tuning = tuner("braziers", seed=1)
    edit(tuning, turn_limit=1)
    estimate = refined(tuning)
    assert re.fullmatch(
        r"Timed out: 0.0% \(.*\) baseline, 100.0% \(.*\) tuned.", estimate["timeouts"]
    )


def test_a_recorded_tuning_plays_at_the_value_that_it_found():
    options = {"between": (85, 90), "bot": "greedy", "fights": 200, "seed": 1}
    tuned = bz.tune("braziers", "enemy_hp", win_rate=0.5, **options)
    entry, view = bz.Journal().record(tuned), journal()
    for button, hp in enumerate((tuned.closest, 70)):
        ask(view, "play", id=entry.id, design=button)
        assert view.boards[0].game.state.enemy_hp == hp

import polars as pl
import pytest

import braziers as bz
from braziers.lab.questions.compare import pairing
from tests.lab.support import QUIET, holds, one_shot, verdicts, with_blanks

LUCKIER = one_shot(number_die=with_blanks(2))
GREEDY = {"bot": "greedy", **QUIET}


def test_the_difference_is_b_minus_a_and_the_sentence_says_which_way():
    up = bz.compare(one_shot(), LUCKIER, **GREEDY)
    down = bz.compare(LUCKIER, one_shot(), **GREEDY)
    assert holds(up.difference, 1 / 2 - 2 / 5)
    assert down.difference == pytest.approx(
        (-up.difference.value, -up.difference.high, -up.difference.low)
    )
    assert [verdicts(each)["Win rate, B − A"] for each in (up, down)] == ["rise", "fall"]
    assert "points more often" in up.sentence
    assert "points less often" in down.sentence
    assert [change.what for change in up.changes] == ["number_die"]


def test_no_detectable_difference_comes_with_its_bound(ruleset):
    same = bz.compare(ruleset, ruleset, fights=1000, **GREEDY)
    assert verdicts(same) == dict.fromkeys(
        ["Win rate, B − A", "Turns, B − A"], "no detectable difference"
    )
    assert "no detectable difference in win rate, within ±0.4 points" in same.sentence
    assert same.flipped.is_empty()
    assert (same.table["difference"] == 0).all()
    assert (same.table["high"] > 0).all()


def test_pairing_is_tighter_than_two_separate_runs(ruleset):
    design = bz.load(ruleset)
    result = bz.compare(design, design.replace(player_hp=48), bot="greedy", fights=4000, **QUIET)
    assert result.difference.margin < result.a.win_rate.margin


def test_flipped_fights_open_under_both_designs(ruleset):
    design = bz.load(ruleset)
    result = bz.compare(design, design.replace(player_hp=35), fights=300, **GREEDY)
    assert result.lost - result.gained == result.a.wins - result.b.wins
    lost = bz.find(result, "lost")
    assert len(lost) == result.lost > 0
    assert len(bz.find(result, "gained")) == result.gained
    a, b = lost[0]
    assert (a.outcome, b.outcome) == (bz.Outcome.WON, bz.Outcome.LOST)
    assert (a.design, b.design, a.seed) == (design, result.b.design, b.seed)


def test_two_rulesets_meet_only_on_measures_that_mean_the_same():
    result = bz.compare("braziers", "wells", fights=500, **GREEDY)
    measures = set(result.table["measure"])
    assert measures >= {"win_rate", "turns", "idle_turns", "cards_fired", "shunya_fired"}
    assert not measures & {"income", "clears", "clogs", "strong"}
    assert result.title == "A is Four Braziers, and B is Wells"
    with pytest.raises(bz.BraziersError, match='"clogs" is not a measure'):
        result.difference_in("clogs")


def test_two_bots_can_play_one_design():
    idle = bz.Bot("greedy", forbid="place")
    result = bz.compare(one_shot(), one_shot(), bot_b=idle, fights=2000, **QUIET)
    assert result.b.wins == 0
    assert holds(result.difference, -2 / 5)
    assert (result.a.bot, result.b.bot) == (bz.Bot("learner"), idle)


def test_blocks_threads_and_keeping_no_table_change_nothing(monkeypatch):
    designs, options = (
        ("wells", bz.load("wells").replace(pour=4)),
        {"bot": "learner", "fights": 300, **QUIET},
    )
    whole = bz.Comparison(*(bz.simulate(design, **options) for design in designs))
    monkeypatch.setattr(pairing, "BLOCK", 130)
    kept = bz.compare(*designs, threads=3, **options)
    lean = bz.compare(*designs, table=False, **options)
    assert whole.table.equals(kept.table)
    assert whole.table.equals(lean.table)
    assert whole.flipped.equals(kept.flipped)
    with pytest.raises(bz.BraziersError, match="table=True"):
        _ = lean.flipped


def test_it_can_play_to_a_stated_precision():
    result = bz.compare(one_shot(), LUCKIER, precision=0.01, **QUIET)
    assert 0.008 < result.difference.margin <= 0.01
    assert result.table.equals(
        bz.compare(one_shot(), LUCKIER, fights=result.a.fights, **QUIET).table
    )


def test_bad_input_is_refused_before_any_fight():
    with pytest.raises(bz.BraziersError, match="not a mechanic of Wells"):
        bz.compare("braziers", "wells", bot=bz.Bot(forbid="rupture"), fights=20_000_000)
    with pytest.raises(bz.BraziersError, match="fights: 0 is out of range"):
        bz.compare("braziers", "wells", fights=0)
    with pytest.raises(bz.BraziersError, match="same seed"):
        bz.Comparison(*(bz.simulate("wells", bot="greedy", fights=5, seed=seed) for seed in (1, 2)))


@pytest.fixture(scope="module")
def run():
    return bz.simulate("braziers", fights=500, **GREEDY)


def test_named_conditions_find_the_extreme_fights(run):
    losses = run.table.filter(outcome="lost")
    closest = bz.find(run, "Closest  loss")
    assert len(closest) == run.losses
    assert closest[0].outcome is bz.Outcome.LOST
    assert closest[0].state.enemy_hp == losses["enemy_hp"].min()
    assert bz.find(run, "longest")[0].state.turn == run.table["turns"].max()
    assert bz.find(run, "closest win").table["player_hp"].is_sorted()


def test_conditions_combine_and_sort(run):
    found = bz.find(run, "won", pl.col("strong") >= 2, by="recoil_taken", descending=True)
    wanted = run.table.filter(pl.col("strong") >= 2, outcome="won")
    assert sorted(found.table["fight"]) == wanted["fight"].to_list()
    assert found.table["recoil_taken"].is_sorted(descending=True)
    assert [game.outcome for game in found[:2]] == [bz.Outcome.WON] * 2
    assert len(bz.find(run)) == run.fights


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ("closest lose", 'Did you mean "closest loss"'),
        (pl.col("turn") > 3, 'Did you mean "turns"'),
        (pl.col("turns"), "Can't search the fights"),
        (lambda row: True, "a name or a polars expression"),
    ],
)
def test_a_bad_condition_says_what_is_wrong(run, condition, message):
    with pytest.raises(bz.BraziersError, match=message):
        bz.find(run, condition)


def test_an_empty_search_says_so(run):
    with pytest.raises(IndexError, match="0 fights matched"):
        bz.find(run, pl.col("turns") > 999)[0]


def test_the_sentence_tells_timeouts_from_losses():
    design = bz.load("braziers")
    cut_short = bz.compare(design, design.replace(turn_limit=1), fights=1000, **GREEDY)
    assert "turn limit ends 0.0% (0.0 to 0.4) of A's fights and 100.0%" in cut_short.sentence
    assert "turn limit" not in bz.compare(design, design, fights=1000, **GREEDY).sentence

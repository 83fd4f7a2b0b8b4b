"""`simulate` and its runs."""

import _thread
import json
import os
import pickle
import subprocess
import sys
import threading
import tracemalloc
from pathlib import Path

import numpy as np
import pytest

import braziers as bz
from braziers.bots.bot import as_bot
from braziers.cli import main
from braziers.compiler.kernels import kernels_for
from braziers.sim import threads as workers
from braziers.sim.job import chooser_of
from braziers.stats.estimate import in_percent, mean, share
from tests.sim.support import QUICK_EXPERT, everything, simulate
from tests.support import SHORT_TRAININGS, post


def test_random_play_wins_as_often_as_an_independent_program_found(ruleset):
    rate, turns = {"braziers": (0.075, 7.05), "wells": (0.001, 6.68)}[ruleset]
    run = simulate(ruleset, 100_000, bot="random", table=False)
    assert run.win_rate.value == pytest.approx(rate, abs=2 * run.win_rate.margin + 0.0005)
    assert run.mean("turns").value == pytest.approx(turns, abs=0.02)


def test_a_roll_wins_with_the_chance_that_the_dice_give():
    """One turn, one lethal card, and only its brazier or the blank resolves it: 2 in 5."""
    design = bz.load("braziers").replace(
        cards=[{"name": "Only", "element": "agni", "damage": 9}], enemy=post(hp=1), turn_limit=1
    )
    run = simulate(design, 20_000, bot=bz.Bot(forbid="reroll"))
    assert run.win_rate.low < 2 / 5 < run.win_rate.high
    assert (run.losses, run.timeouts) == (0, run.fights - run.wins)


@pytest.mark.parametrize(("bot", "fights"), [("random", 3000), ("greedy", 3000), (QUICK_EXPERT, 9)])
def test_threads_chunks_and_increments_change_nothing(ruleset, bot, fights, monkeypatch):
    whole = everything(simulate(ruleset, fights, bot=bot, threads=1))
    assert everything(simulate(ruleset, 1, bot=bot).more(fights - 3).more(2)) == whole
    monkeypatch.setattr(workers, "MAX_CHUNK", 7)
    assert everything(simulate(ruleset, fights, bot=bot, threads=5)) == whole


def test_a_fight_has_the_same_dice_and_deal_under_another_design_and_bot(ruleset):
    def chance(game):
        rolls = {e.turn: e.event for e in game.log if e.kind == "Rolled" and e.event.rolls == 1}
        return game.branch(0).state.draw_pile, [rolls[turn] for turn in (1, 2, 3)]

    one = simulate(ruleset, 5)
    other = simulate(bz.load(ruleset).replace(player_hp=80, enemy={"hp": 200}), 5, bot="random")
    assert [chance(one.game(n)) for n in range(5)] == [chance(other.game(n)) for n in range(5)]


def test_runs_under_neighbouring_seeds_share_no_fight():
    seeds = [simulate("wells", 10, seed).game(n).seed for seed in (1, 2) for n in range(10)]
    assert len(set(seeds)) == 20


def test_summaries_agree_with_the_table(ruleset):
    run = simulate(bz.load(ruleset).replace(turn_limit=7), 2000, bot="greedy")
    table = run.table
    ends = [table.filter(outcome=outcome).height for outcome in ("won", "lost", "timeout")]
    assert [run.wins, run.losses, run.timeouts] == ends == list(run.lengths.sum().row(0)[1:])
    for column, _, total, value, low, _ in run.counts.rows():
        assert (total, value) == (table[column].sum(), pytest.approx(table[column].mean()))
        if spread := table[column].std():
            assert value - low == pytest.approx(1.961 * spread / 2000**0.5, rel=1e-3)
    left = run.final_hp.filter(who="enemy")
    assert (left["hp"] * left["fights"]).sum() == table["enemy_hp"].sum()
    for row in run.milestones.to_dicts():
        turns = table[row["milestone"]]
        assert (row["fights"], row["mean_turn"]) == (turns.count(), pytest.approx(turns.mean()))


def test_energy_gained_is_spent_or_wasted():
    ledger = dict(simulate("braziers").ledger.select("kind", "total").rows())
    assert ledger["gained"] == ledger["spent"] + ledger["wasted"] > 0


def test_intervals_match_published_values():
    assert share(81, 263)[1:] == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe, 1998
    assert share(0, 20)[1:] == pytest.approx((0, 0.1611), abs=1e-4)
    assert mean(15, 55, 5).margin == pytest.approx(2.776 * (2.5 / 5) ** 0.5, rel=0.005)


def test_an_interval_is_never_printed_as_one_exact_figure():
    """With none of n, Wilson's interval reaches 3.84 / n."""
    assert in_percent(share(0, 10_000)) == "0.00% (0.00 to 0.04)"
    assert in_percent(share(0, 100_000)) == "0.000% (0.000 to 0.004)"
    assert in_percent(share(10**6, 10**6)) == "100.0000% (99.9996 to 100.0000)"
    assert in_percent(share(0, 10**9)) == "0.0000000% (0.0000000 to 0.0000004)"


def test_a_run_to_a_precision_stops_soon_after_reaching_it():
    run = simulate("braziers", None, precision=0.01, threads=1)
    needed = run.win_rate.value * (1 - run.win_rate.value) * (1.96 / 0.01) ** 2
    assert run.win_rate.margin <= 0.01
    assert run.fights < 1.2 * needed
    assert repr(simulate("braziers", None, precision=0.01, threads=3)) == repr(run)
    assert simulate("braziers", 500, precision=0.01).fights == 500


def test_without_a_table_memory_is_flat_and_fights_still_open():
    def peak(fights):
        tracemalloc.start()
        run = simulate("wells", fights, bot="random", table=False, threads=1)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return run, most

    simulate("wells", 1, bot="random")
    (_, small), (run, large) = peak(1000), peak(200_000)
    assert large < small + workers.MAX_CHUNK * 4 * 64
    assert run.game(199_999).outcome
    with pytest.raises(bz.BraziersError, match="table=True"):
        _ = run.table


def test_changing_a_setting_a_card_or_the_enemy_compiles_nothing(ruleset):
    from numba.core import event

    simulate(ruleset)
    changed = bz.load(ruleset).replace(
        number_die=[1, 2], cards=[{"name": "New", "element": "jal"}], enemy=post()
    )
    with event.install_recorder("numba:compile") as compiles:
        simulate(changed, bot=bz.Bot(forbid="draw"))
    assert compiles.buffer == []


def test_a_new_process_loads_the_kernels_and_imports_no_more_than_it_needs():
    for ruleset in ("braziers", "wells"):
        simulate(ruleset)
    script = f"""if True:
        import sys, braziers as bz, braziers.advice
        {SHORT_TRAININGS}
        bz.Game("wells").play("roll"), bz.simulate
        assert not {{"numba", "polars"}} & set(sys.modules)
        from numba.core import event
        with event.install_recorder("numba:compile") as compiles:
            for ruleset in ("wells", "braziers"):
                print(bz.simulate(ruleset, fights=200, seed=1))
        assert not compiles.buffer"""
    environment = os.environ | {"PYTHONPATH": str(Path(bz.__file__).parents[1])}
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, env=environment, timeout=120
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [repr(simulate("wells")), repr(simulate("braziers"))]


@pytest.mark.parametrize(
    "bot", ["greedy", bz.Bot("expert", budget=10**7), lambda _, moves: moves[0]]
)
@pytest.mark.parametrize("error", [KeyboardInterrupt, bz.Stopped])
def test_an_endless_run_can_be_interrupted_or_stopped(bot, error):
    before = repr(simulate("braziers"))
    kernels_for("braziers").get(chooser_of(as_bot(bot)))
    threads, stop = set(threading.enumerate()), threading.Event()
    timer = threading.Timer(0.2, stop.set if error is bz.Stopped else _thread.interrupt_main)
    timer.start()
    with pytest.raises(error):
        simulate("braziers", 10**9, bot=bot, table=False, stop=stop)
    for thread in set(threading.enumerate()) - threads:
        thread.join(20)
        assert not thread.is_alive()
    assert repr(simulate("braziers")) == before


def test_a_run_draws_itself_with_names_as_text(ruleset):
    page = simulate(bz.load(ruleset).replace(name="<script>x</script>"))._repr_html_()
    assert "<script" not in page
    for words in ("&lt;script&gt;", "<svg", "Fight length", "Still going", "Income", "Escalation"):
        assert words in page
    assert "<svg" in simulate(bz.load(ruleset).replace(cards=[], turn_limit=1), 1)._repr_html_()


def test_a_run_can_be_pickled():
    run = simulate("wells")
    assert everything(pickle.loads(pickle.dumps(run))) == everything(run)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"fights": 0}, "fights: "),
        ({"fights": 10**10}, "fights: "),
        ({"fights": 10**8}, "table=False"),
        ({"fights": None, "precision": 0.0001}, "table=False"),
        ({"seed": -1}, "seed: "),
        ({"threads": 0}, "threads: "),
        ({"precision": 1}, "One point is 0.01"),
        ({"precision": np.nan}, "precision: "),
        ({"bot": "gready"}, 'Did you mean "greedy"'),
        ({"bot": bz.Bot(forbid="slide")}, '"slide" is not a mechanic of Four Braziers'),
        ({"client": "localhost"}, "not a Dask Client"),
    ],
)
def test_bad_options_are_refused_by_name(options, message):
    with pytest.raises(bz.BraziersError, match=message):
        simulate("braziers", **options)


def test_the_command_prints_what_simulate_returns(capsys):
    words = "simulate braziers --bot random --fights 500 --seed 4 --threads 2 --json --forbid draw"
    changes = "swift_verb=FALSE Pure_Match=both --set number_die=1,2,blank enemy.hp=40"
    assert main([*words.split(), "--set", *changes.split()]) == 0
    printed = json.loads(capsys.readouterr().out)
    design = bz.load("braziers").replace(
        swift_verb=False, pure_match="both", number_die=[1, 2, "blank"], enemy={"hp": 40}
    )
    run = simulate(design, 500, 4, bot=bz.Bot("random", forbid="draw"))
    for key in ("fights", "wins", "losses", "timeouts", "decisions"):
        assert printed[key] == getattr(run, key)
    assert [printed["win_rate"], *printed["interval"]] == list(run.win_rate)
    assert (printed["mean_turns"], printed["seconds"] > 0) == (run.mean("turns").value, True)


def test_quoted_text_on_the_command_line_keeps_its_capitals(capsys):
    changes = ['name="Ash, and Ember"', 'pure_match="BOTH"', "swift_verb=False"]
    assert main(["simulate", "braziers", "--fights", "1", "--json", "--set", *changes]) == 0
    assert json.loads(capsys.readouterr().out)["design"] == "Ash, and Ember"


@pytest.mark.parametrize(
    ("setting", "message"),
    [("pour", "NAME=VALUE"), ("poor=2", 'Did you mean "pour"'), ("pour=lots", "lots")],
)
def test_the_command_names_a_bad_setting(capsys, setting, message):
    assert main(["simulate", "wells", "--set", setting]) == 1
    assert message in capsys.readouterr().err

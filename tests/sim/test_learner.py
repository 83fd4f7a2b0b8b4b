"""The learner: what it learns, that it repeats, and the players that rest on it."""

import threading

import numpy as np
import pytest

import braziers as bz
from braziers.bots.learner.descriptors import card_descriptors
from braziers.bots.learner.layout import NetworkLayout
from braziers.bots.learner.pretrained import random_weights
from braziers.play.referee import Referee
from braziers.sim import kept_trainings, training
from braziers.sim.caveats import FEW_WINS, STILL_LEARNING, TRAININGS_DISAGREE
from braziers.sim.job import Job
from braziers.sim.options import RunOptions
from braziers.sim.run import caveats_of, first_look
from braziers.sim.trainer import FIGHTS_PER_CALL, Learnt, Trainer
from braziers.stats.estimate import share
from braziers.stats.learning import PARTS, allowing, ended_rising, is_level, luck_of_training
from tests.sim.combos import poison, saving, scaled
from tests.sim.support import everything, simulate
from tests.solved import load, values

QUICK = bz.Bot("learner", budget=200)


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(kept_trainings, "folder", lambda: tmp_path / "kept")
    kept_trainings._recent.clear()
    return tmp_path / "kept"


@pytest.fixture
def tasks_run(monkeypatch):
    """Each set of trainings that is really run."""
    results, run = [], training.Trainings.run

    def watched(trainings, options):
        results.append(run(trainings, options))
        return results[-1]

    monkeypatch.setattr(training.Trainings, "run", watched)
    return results


def test_the_players_win_the_default_designs_in_order_of_skill(ruleset):
    casual, greedy, learner = (
        simulate(ruleset, 2000, bot=bot) for bot in ("casual", "greedy", "learner")
    )
    assert 0.5 < casual.win_rate.value < 0.65
    assert greedy.win_rate.high < learner.win_rate.low


def test_it_sees_the_worth_of_a_card_that_greedy_misjudges():
    harder = bz.load("braziers").replace(enemy_hp=100)
    cinder = harder.with_new_card("Cinder", "agni", copies=2, damage=8)
    bastion = harder.with_new_card("Bastion", "prithvi", copies=2, block=12)
    result = bz.compare(cinder, bastion, bot="greedy", panel=True, fights=2000, seed=1)
    assert result.difference.high < 0 < 0.1 < result.panel["learner"].difference.low
    assert not result.agreed


@pytest.mark.parametrize("combo", [poison, saving])
def test_it_finds_a_combination_that_needs_setting_up(ruleset, combo):
    design = combo(ruleset)
    run = simulate(design, 400, bot=bz.Bot("learner", budget=3000))
    assert run.win_rate.value > 0.7
    assert simulate(design, 400, bot="random").win_rate.value < 0.3


def test_any_design_is_played_by_the_learner_unless_a_bot_is_named():
    plain, text = bz.load("braziers"), saving("braziers")
    assert [simulate(each, 4).bot.name for each in (plain, text)] == ["learner", "learner"]
    assert bz.compare(plain, text, fights=4, progress=False).a.bot.name == "learner"
    assert simulate(text, 4, bot="greedy").bot.name == "greedy"


def test_the_result_is_the_same_on_any_threads_and_whatever_is_kept(
    ruleset, empty_cache, tasks_run
):
    design = bz.load(ruleset).replace(enemy_hp=80)
    first = everything(simulate(design, bot=QUICK, threads=1))
    (file,) = empty_cache.iterdir()
    kept_trainings._recent.clear()
    assert everything(simulate(design.replace(name=design.name), bot=QUICK, threads=3)) == first
    assert len(tasks_run) == 1
    damaged = bytearray(file.read_bytes())
    damaged[len(damaged) // 2] ^= 1
    for harm in (file.unlink, lambda: file.write_bytes(b""), lambda: file.write_bytes(damaged)):
        harm()
        kept_trainings._recent.clear()
        assert everything(simulate(design, 120, bot=QUICK, threads=2).more(80)) == first
    assert len(tasks_run) == 4


def test_a_design_is_learnt_once_unless_the_seed_asks_for_fresh_trainings(empty_cache, tasks_run):
    for bot, seed in [(QUICK, None), (QUICK, None), (bz.Bot("casual", budget=200), 700)]:
        simulate("braziers", 4, seed, bot=bot)
    assert len(tasks_run) == 1
    simulate("braziers", 4, 701, bot=QUICK)
    assert len({one.tobytes() for each in tasks_run for one in np.split(each.network, 4)}) == 8


def test_a_default_design_needs_no_training_and_has_the_one_that_it_would_get(
    ruleset, empty_cache, tasks_run, shipped_training
):
    """If this fails, run `python -m tools.train_learner RULESET 0`."""
    simulate(bz.load(ruleset).replace(name="Mine"), 4, seed=37)
    assert not tasks_run
    job = Job(bz.load(ruleset), bz.Bot("learner"), 0, table=False)
    fresh = training.Trainings(job).run(RunOptions(progress=False))
    assert np.array_equal(fresh.network, kept_trainings.shipped_training(ruleset).network)


def test_a_default_design_is_learnt_afresh_once_a_rules_constant_is_replaced(monkeypatch):
    job = Job(bz.load("braziers"), bz.Bot("learner"), 0, table=False)
    assert training.is_trained(job)
    monkeypatch.setattr("braziers.rulesets.four_braziers.resolution.PERCENT", 200)
    assert not training.is_trained(job)


def test_it_trains_briefly_near_the_default_and_for_longer_on_a_new_game(shipped_training):
    near = simulate(bz.load("braziers").replace(player_hp=51), 4)
    new = simulate(load("guard"), 4)
    assert near.learning["fights"][-1] == training.FIGHTS // 8
    assert new.learning["fights"][-1] >= training.FIGHTS // 2


@pytest.mark.parametrize("name", ["guard", "braziers-04", "wells-04"])
def test_it_comes_within_two_points_of_the_best_possible_play(name, shipped_training):
    run = simulate(load(name), 20_000, table=False)
    assert run.win_rate.low <= values()[name]["best"] <= run.win_rate.value + 0.02


def test_larger_numbers_are_the_same_game_to_it(ruleset):
    untrained = bz.Bot("learner", budget=0)
    small, large = (simulate(scaled(bz.load(ruleset), by), 2000, bot=untrained) for by in (1, 20))
    assert large.win_rate.value == pytest.approx(small.win_rate.value, abs=0.025)


def test_a_cards_text_and_its_numbers_are_described_alike():
    cards = {
        "Numbers": {"damage": 6},
        "Text": {"does": "Deal 3 damage twice."},
        "Waits": {"does": "When you roll, deal 6 damage."},
        "Venom": {"does": "Apply 6 Poison."},
    }
    listed = [{"name": name, "element": "jal", **card} for name, card in cards.items()]
    numbers, text, *others = map(tuple, card_descriptors(Referee(bz.Design("wells", cards=listed))))
    assert numbers == text
    assert len({numbers, *others}) == 3


def test_a_first_look_uses_the_nearest_trainings_that_are_kept_and_takes_none(
    empty_cache, tasks_run
):
    design = bz.load("braziers")
    harder = design.replace(enemy_hp=90)

    def looked_at(like=None):
        taken = len(tasks_run)
        run = first_look(harder, QUICK, 1, fights=200, like=like)
        assert (run.win_rate.is_rough, len(tasks_run)) == (True, taken)
        return run.decisions

    untrained = simulate(harder, bot=bz.Bot("learner", budget=0)).decisions
    assert looked_at(like=design) == untrained
    simulate(design, bot=QUICK)
    assert looked_at(like=design) != untrained == looked_at()
    assert simulate(harder, bot=QUICK).decisions == looked_at(like=design)


def test_only_so_many_trainings_are_kept_and_none_need_be(empty_cache, monkeypatch):
    monkeypatch.setattr(kept_trainings, "ON_DISK", 2)
    runs = [simulate("braziers", 20, seed, bot=QUICK) for seed in (1, 2, 3)]
    assert len([*empty_cache.iterdir()]) == 2
    monkeypatch.setattr(kept_trainings, "folder", lambda: next(empty_cache.iterdir()) / "a file")
    kept_trainings._recent.clear()
    assert everything(simulate("braziers", 20, 1, bot=QUICK)) == everything(runs[0])


def test_a_training_that_is_stopped_keeps_nothing(empty_cache):
    simulate("braziers", 1, bot=QUICK)
    kept, stop = {*empty_cache.iterdir()}, threading.Event()
    threading.Timer(0.2, stop.set).start()
    with pytest.raises(bz.Stopped):
        simulate("braziers", bot=bz.Bot("learner", budget=10**7), stop=stop)
    assert {*empty_cache.iterdir()} == kept


def test_a_fight_of_a_run_opens_as_it_was_played(ruleset):
    run = simulate(ruleset, 8, bot="casual")
    games = [run.game(index) for index in range(8)]
    assert [(each.outcome, len(each.moves)) for each in games] == run.table[
        "outcome", "decisions"
    ].rows()


def test_the_budget_is_the_length_of_the_learning_curve():
    run = simulate("braziers", 4, bot=QUICK)
    assert run.learning["fights"].to_list() == list(range(10, 201, 10))
    assert "Learning curve" in run.chart().to_json()
    assert simulate("braziers", 4, bot="greedy").learning.is_empty()


def test_with_no_budget_it_trains_on_fewer_fights_where_they_are_long():
    endless = bz.load("braziers").replace(player_hp=99_999, enemy_hp=99_999, turn_limit=200)
    job = Job(endless, bz.Bot("learner"), 0, table=False)
    stage = training.Trainings(job).stage(0, 10)._replace(fights=range(500))
    trainer = Trainer(job, Learnt.starting(training.initial_network(endless)[0]))
    assert trainer.train([stage]).curve[0][0] == FIGHTS_PER_CALL


def test_from_no_weights_at_all_it_learns_and_says_that_it_was_still_rising(monkeypatch):
    weights = random_weights(NetworkLayout(Referee(bz.load("braziers"))))
    monkeypatch.setattr(training, "shipped_weights", lambda ruleset: weights)
    monkeypatch.setattr(training, "initial_network", training.initial_network.__wrapped__)
    before, after = (simulate("braziers", 400, bot=bz.Bot("learner", budget=n)) for n in (0, 3000))
    assert before.win_rate.high < after.win_rate.low
    assert after.still_learning
    assert STILL_LEARNING in caveats_of(after)
    assert STILL_LEARNING.sentence in after._repr_html_()


def curve_through(*openings):
    return [(100, 0, round(100 * PARTS * each)) for each in openings]


def test_a_curve_is_level_once_it_has_stopped_rising_and_at_first_falling():
    assert is_level(curve_through(0.5, 0.51, 0.5), is_early=True)
    assert not is_level(curve_through(0.5, 0.45, 0.5), is_early=False)
    assert not is_level(curve_through(0.6, 0.5, 0.5), is_early=True)
    assert is_level(curve_through(0.6, 0.5, 0.5), is_early=False)


def test_a_training_ended_rising_only_if_it_rose_while_its_rate_was_steady():
    assert ended_rising(curve_through(0.1, 0.3, 0.4, 0.4, 0.4))
    assert not ended_rising(curve_through(0.1, 0.4, 0.4, 0.5, 0.6))
    assert not ended_rising([(0, 0, 0)] * 20)


def test_intervals_with_the_luck_of_training_hold_where_those_of_the_fights_alone_do_not():
    """Trainings whose true rates are 60% ± 2, each playing 2,500 fights."""
    chance, alone, allowed = np.random.default_rng(1), 0, 0
    for _ in range(1000):
        wins = chance.binomial(2500, chance.normal(0.6, 0.02, 4))
        plain = share(int(wins.sum()), 10_000)
        wide = allowing(plain, luck_of_training(plain, (wins / 2500).tolist()))
        alone += plain.low <= 0.6 <= plain.high
        allowed += wide.low <= 0.6 <= wide.high
    assert alone < 700 < 900 < allowed


def test_a_runs_intervals_widen_when_its_trainings_differ(monkeypatch):
    """One training of the four is made to know nothing."""
    trained = training.trained

    def with_one_blank(*arguments):
        network, curve = trained(*arguments)
        network[: len(network) // 4] = 0
        return network, curve

    even = simulate("braziers", 2000, bot=QUICK)
    monkeypatch.setattr("braziers.sim.run.trained", with_one_blank)
    uneven = simulate("braziers", 2000, bot=bz.Bot("learner", budget=0))
    assert even.win_rate.margin < 0.05 < 0.2 < uneven.win_rate.margin
    assert uneven.mean("enemy_hp").margin > 10 * even.mean("enemy_hp").margin
    assert bz.Comparison(even, uneven).difference.margin > 0.2
    assert TRAININGS_DISAGREE in caveats_of(uneven)
    assert TRAININGS_DISAGREE not in caveats_of(even)


def test_a_skill_curve_runs_from_random_play_to_the_learners(ruleset):
    curve = bz.skill_curve(ruleset, skills=[1, 0, 0.5], fights=1000, seed=1, progress=False)
    assert curve.table["skill"].to_list() == [0, 0.5, 1]
    lowest, casual, best = curve.runs
    random = simulate(ruleset, 1000, bot="random")
    assert lowest.win_rate.low <= random.win_rate.high
    assert lowest.mean("decisions").value == pytest.approx(random.mean("decisions").value, rel=0.08)
    assert casual.wins == simulate(ruleset, 1000, bot="casual").wins
    assert best.wins == simulate(ruleset, 1000, bot="learner").wins


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: bz.Bot("learner", skill=1.5), "skill: 1.5"),
        (lambda: bz.Bot("greedy", skill=0.5), "Only the learner has a skill"),
        (lambda: bz.Bot("casual", skill=0.9), "Only the learner has a skill"),
        (lambda: bz.Bot("learner", budget=-1), "budget"),
        (lambda: bz.skill_curve("wells", bot="greedy"), "this is greedy"),
        (lambda: bz.skill_curve("wells", skills=[0.5]), "2 to 101"),
    ],
)
def test_a_bad_option_is_named(mistake, words):
    with pytest.raises(bz.BraziersError, match=words):
        mistake()


def test_a_bot_keeps_its_options_in_its_name_and_when_it_is_forbidden_more():
    bot = bz.Bot("learner", skill=0.8, budget=2000).without("reroll")
    assert str(bot) == "learner (skill 0.8, budget 2,000) without reroll"
    assert str(bz.Bot("casual").without("draw")) == "casual without draw"


def test_it_ends_its_turn_when_text_pays_for_rerolls_without_end():
    design = bz.load("braziers").replace(enemy_hp=99_999, turn_limit=3)
    design = design.with_house_rule("Spring", "When you roll, gain 999 energy.")
    run = simulate(design, 40, bot=bz.Bot("learner", budget=40))
    assert run.table["decisions"].max() < 3 * 100


def test_a_learner_that_found_no_way_to_win_says_that_it_may_have_missed_one():
    hopeless = bz.load("braziers").replace(enemy_hp=999)
    assert FEW_WINS in caveats_of(simulate(hopeless, 4, bot=QUICK))
    assert FEW_WINS not in caveats_of(simulate("braziers", 4, bot=QUICK))
    assert FEW_WINS not in caveats_of(simulate(hopeless, 4, bot="greedy"))

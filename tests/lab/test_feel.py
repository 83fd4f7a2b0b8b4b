"""The measures of feel: on paper, against their definitions, and in the other questions."""

import json
from functools import cache

import numpy as np
import pytest

import braziers as bz
from braziers.lab.measures.measure import FEELINGS, measures_of
from braziers.lab.questions.feel.findings import findings_of
from braziers.lab.result import to_data
from braziers.lab.trials import Trial, Trials
from braziers.sim.job import Job, Runner, TrainingPlan
from braziers.sim.options import RunOptions
from braziers.sim.training import trained
from braziers.stats.calibration import bands_of, chance_at, corrected, fitted_lines, miscalibration
from tests.lab import paper_fights as paper
from tests.lab.support import QUIET, caveats, holds, one_shot, verdicts

UNTRAINED, TRAINED = bz.Bot("learner", budget=0), bz.Bot("learner", budget=10_000)
CASUAL = bz.Bot("casual", budget=0)
HARD = bz.load("braziers").replace(enemy={"hp": 90})


@cache
def casual_feel():
    return bz.feel("braziers", bot=CASUAL, fights=1200, **QUIET)


def misses(result, truths):
    """Five intervals hold together if each is a third wider."""
    rows = result.table.drop("definition").rows()
    return [
        name
        for name, value, low, high in rows
        if not value - 1.33 * (value - low) <= truths[name] <= value + 1.33 * (high - value)
        or high - low > 0.3
    ]


def test_four_hits_in_a_row_feel_as_they_do_on_paper():
    bot = bz.Bot("learner", budget=1000)
    result = bz.feel(paper.four_in_a_row("braziers"), bot=bot, fights=2000, **QUIET)
    assert misses(result, paper.FOUR_IN_A_ROW) == []


def test_the_networks_noise_is_no_change_of_lead_and_no_decision(ruleset):
    """So short a training leaves ratings by which some of the useless moves would matter."""
    bot = bz.Bot("learner", budget={"braziers": 250, "wells": 800}[ruleset])
    result = bz.feel(paper.last_toss(ruleset), bot=bot, fights=1000, **QUIET)
    assert (result._arcs._rated_stakes >= 0.1).mean() > 0.05
    assert dict(result.table["measure", "value"].rows()) == paper.LAST_TOSS


def test_a_sure_win_is_settled_from_the_deal_and_its_one_choice_matters():
    result = bz.feel(paper.one_choice(), bot=TRAINED, fights=400, **QUIET)
    assert dict(result.table["measure", "value"].rows()) == paper.ONE_CHOICE
    found = findings_of(result._arcs, result.per_fight)
    assert (found.usual_settled_turn, found.is_calibrated) == (0, True)
    decision = result._exhibits()[-1]
    assert (decision.move, decision.game().moves[0]) == (0, "place Dart 1")


def test_each_fight_is_counted_as_the_definitions_say():
    result = casual_feel()
    arcs = result._arcs
    for fight, won, turns, *counted in result.per_fight.rows():
        chances, stakes = (each[arcs.fight == fight] for each in (arcs.chance, arcs.stakes))
        leaders = [chance > 0.5 for chance in [*chances, won] if not 0.4 < chance < 0.6]
        doubts = [turn for turn, c in enumerate(chances, 1) if (c if won else 1 - c) < 0.95]
        assert counted == [
            np.count_nonzero(np.diff(leaders)),
            won and min(chances) <= 0.25,
            max(doubts, default=0),
            turns - max(doubts, default=0),
            sum(stakes >= 0.1),
        ]
    assert result.per_fight["won"].sum() == result.run.wins
    assert result.per_fight["turns"].mean() == pytest.approx(result.run.mean("turns").value)


def test_casuals_chance_is_its_own_and_not_the_learners():
    result = casual_feel()
    assert miscalibration(result._arcs.rated_bands).low > 0.1
    assert result.miscalibration.value < 0.05
    assert holds(result.run.win_rate, result._arcs.at(1).mean())


def test_a_fit_undoes_a_known_distortion_and_the_check_sees_it():
    luck, count = np.random.default_rng(1), 20_000
    true, turns = luck.normal(0, 2, count), luck.integers(1, 4, count)
    won, said = luck.random(count) < chance_at(true), 2 * true + turns
    mended = corrected(said, turns, fitted_lines(said, turns, won))
    assert np.abs(mended - chance_at(true)).max() < 0.03
    assert miscalibration(bands_of(mended, np.arange(count), won)).value < 0.015
    always_even = bands_of(np.full(count, 0.5), np.arange(count), np.arange(count) % 5 == 0)
    assert miscalibration(always_even).value == pytest.approx(0.3)


def test_it_says_when_the_win_chance_cannot_be_trusted():
    """The shipped weights take an enemy with 10 HP to be as good as beaten."""
    options = {"bot": UNTRAINED, "fights": 300, **QUIET}
    for result in (
        bz.feel(one_shot(), **options),
        bz.compare(one_shot(), one_shot(), feel=True, **options),
        bz.sweep(one_shot(), enemy_hp=[9, 10], measure="dead_turns", **options),
    ):
        assert caveats(result) == ["poor calibration"]
    one_fight = bz.feel("braziers", bot=UNTRAINED, fights=1, **QUIET)
    assert caveats(one_fight) == ["calibration unknown"]


def test_noting_the_chances_changes_no_move():
    """With no cards to draw, many turns begin with a forced roll."""
    job = Job(bz.load("braziers").replace(draw_per_turn=0, draw_cost=9), CASUAL, 1, table=False)
    network = trained(job, RunOptions(progress=False)).network
    noting, silent = Runner(job, network), Runner(job, network)
    for fight in range(40):
        silent._run_kernel(fight, noting.play(fight, 1))
        assert noting.last_script() == silent.last_script()
        assert (
            noting.workspace["learner"]["accumulator"] == silent.workspace["learner"]["accumulator"]
        ).all()


def test_its_exhibits_open_at_the_turn_that_they_name():
    exhibits = casual_feel()._exhibits()
    assert len(exhibits) == 5
    assert exhibits[0].game().outcome is bz.Outcome.WON
    assert exhibits[1].game().outcome is not bz.Outcome.WON
    for words, game, move in exhibits:
        assert words.endswith(f"turn {game().branch(move).state.turn})")


def test_its_stored_question_gives_the_same_answer_and_the_journal_keeps_its_figures():
    few = {"bot": UNTRAINED, "fights": 40, **QUIET}
    for result in (bz.feel(HARD, **few), bz.compare("braziers", HARD, feel=True, **few)):
        journal = bz.Journal(result.question.kind)
        entry = journal.record(result)
        stored = json.loads(json.dumps(entry._stored.data()["result"]["panels"]))
        assert stored.items() <= to_data(result)["panels"].items()
        assert stored.keys() & {"tables", "means"}
        rerun = journal.rerun(entry, threads=1, progress=False)
        assert (rerun.status, rerun.differences) == ("identical", ())


def test_a_fight_that_is_over_before_any_move_has_no_turns():
    design = one_shot().with_house_rule("Doom", "At the start of the fight, the enemy loses 10 HP.")
    result = bz.feel(design, bot=UNTRAINED, fights=5, **QUIET)
    assert result.table["value"].to_list() == [0] * 5
    assert result._exhibits() == ()
    assert "<svg" in result._repr_html_()


def test_a_long_run_is_measured_by_its_first_fights(monkeypatch):
    first = bz.simulate("braziers", bot=CASUAL, fights=50, **QUIET)
    monkeypatch.setattr("braziers.sim.job.MAX_LOGGED_FIGHTS", 50)
    monkeypatch.setattr("braziers.lab.measures.stakes.MOST_CHECKED", 50)
    longer = bz.simulate("braziers", bot=CASUAL, fights=30, table=False, **QUIET).more(60)
    assert [each.of(longer) for each in FEELINGS] == [each.of(first) for each in FEELINGS]


def test_they_are_measures_of_a_screen_that_borrows_its_training():
    trials = Trials(bz.Bot("learner", budget=50), 400, 1, RunOptions(threads=1, progress=False))
    easy = bz.load("braziers")
    runs = [
        trials.screen(Trial(each, trials.bot, 400), TrainingPlan(easy)) for each in (easy, HARD)
    ]
    in_easy, in_hard = map(measures_of(easy)["dead_turns"].of, runs)
    assert in_easy.value > in_hard.high


def test_a_comparison_pairs_them_on_the_same_dice():
    options = {"bot": UNTRAINED, "fights": 1200, **QUIET}
    result = bz.compare("braziers", HARD, feel=True, table=False, **options)
    for _, _, a, b, difference, *_ in result.table.tail(5).rows():
        assert difference == pytest.approx(b - a)
    assert verdicts(result)["Lead changes, B − A"] == "rise"
    same = bz.compare(HARD, HARD, **options)
    assert "dead_turns" not in same.table["measure"]
    widest = 4 / 1200 * 2.576 / 1.96  # Five intervals hold together, so each is one of 99%.
    assert all(abs(end) < widest for each in FEELINGS for end in same.difference_in(each.name))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"bot": "greedy"}, '"greedy" has none. Use'),
        ({"fights": 100_001}, "100,000 at most"),
    ],
)
def test_what_it_cannot_measure_is_refused_at_once(options, message, monkeypatch):
    monkeypatch.delattr("braziers.sim.run.trained")
    for ask in (
        lambda: bz.feel(HARD, **options),
        lambda: bz.compare(HARD, HARD, feel=True, **options),
        lambda: bz.sweep(HARD, enemy_hp=[1, 2], measure="settled_turn", **options),
    ):
        with pytest.raises(bz.BraziersError, match=message):
            ask()


def test_greedys_comparison_says_why_it_has_no_feel():
    with pytest.raises(bz.BraziersError, match='"greedy" has none'):
        bz.compare(HARD, HARD, bot="greedy", fights=5, **QUIET).difference_in("dead_turns")

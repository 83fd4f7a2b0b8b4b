"""`balance` on designs whose answer is known on paper."""

import json
import threading
from functools import cache

import pytest
import vl_convert

import braziers as bz
from braziers.lab.answer import Answer
from braziers.lab.ask_again import ask_again, still_holds
from braziers.lab.questions.balance.result import targets_in
from braziers.lab.result import answer_of, to_data
from braziers.lab.search.targets import targets_of
from braziers.sim.caveats import STILL_LEARNING, UNDERTRAINED
from braziers.sim.sample import Sample
from tests.lab.support import NO_REROLL, QUIET, holds, one_shot, verdicts, with_blanks

DEFAULT = bz.load("braziers")
FEW = {"bot": NO_REROLL, "fights": 2000, **QUIET}
TWO_WAYS = {"turn_limit": (1, 3), "number_die": [with_blanks(4)]}
"""`one_shot` wins 2 in 5. With two turns it wins 1 - (3/5)² = 64%, and with this die 5/8."""


@cache
def two_ways():
    return bz.balance(one_shot(), vary=TWO_WAYS, want={"win_rate": (0.58, 0.68)}, **FEW)


@cache
def torn():
    """One turn wins 40%, and two turns make fights of 1.6 turns."""
    want = {"win_rate": 0.64, "turns": 1}
    return bz.balance(one_shot(), vary={"turn_limit": (1, 3)}, want=want, **FEW)


def test_it_offers_each_kind_of_change_that_meets_the_target():
    result = two_ways()
    turns, die = result.offers
    assert result.found
    assert result.design == turns.design == one_shot(turn_limit=2)
    assert die.design == one_shot(number_die=with_blanks(4))
    assert holds(turns.estimates["win_rate"], 0.64)
    assert holds(die.estimates["win_rate"], 5 / 8)
    assert verdicts(result) == {"The targets": "met"}
    assert [each.at for each in result.headlines] == [
        (),
        (("turn_limit", 2),),
        (("number_die", "1 2 3 4 blank blank blank blank"),),
    ]


def test_the_sentence_gives_each_offer_and_any_conflict():
    assert "change turn_limit from 1 to 2." in two_ways().sentence
    assert "Or change number_die" in two_ways().sentence
    assert "The win rate and the mean number of turns pull against each other" in torn().sentence


def test_two_equal_ways_are_both_offered():
    """A dart of 9 kills once it deals 10, or once the enemy has 9 HP: 2 fights in 5 either way."""
    design = one_shot(cards=[{"name": "Dart", "element": "agni", "does": "Deal 9 damage."}])
    vary = {"Dart.does.1": (9, 10), "enemy_hp": (9, 10)}
    result = bz.balance(
        design, vary=vary, want={"win_rate": (0.34, 0.46)}, **FEW | {"fights": 1000}
    )
    changes = [offer.changes for offer in result.offers]
    assert sorted(changes, key=str) == [{"Dart.does.1": 10}, {"enemy_hp": 9}]


def test_a_design_that_meets_its_targets_is_left_alone():
    result = bz.balance(one_shot(), vary=TWO_WAYS, want={"win_rate": 0.4}, **FEW)
    assert (result.found, result.design, len(result.screen)) == (True, one_shot(), 1)
    assert [offer.changes for offer in result.offers] == [{}]


def test_it_names_the_targets_that_pull_against_each_other():
    result = torn()
    assert (result.found, result.design, result.offers) == (False, None, ())
    assert result.conflict == ("win_rate", "turns")
    assert verdicts(result) == {"The targets": "not met"}


@pytest.mark.parametrize(("wanted", "side"), [(0.9, "low"), (0.1, "high")])
def test_it_says_on_which_side_the_closest_design_misses(wanted, side):
    """One turn wins 40% and two win 64%, and both meet the target for turns."""
    want = {"win_rate": wanted, "turns": (1, 2)}
    result = bz.balance(one_shot(), vary={"turn_limit": (1, 2)}, want=want, **FEW)
    shortfalls = result._findings.shortfalls
    assert shortfalls[targets_in(result)[0]] == side


def test_its_journal_entry_draws_the_same_trade_off():
    bz.Journal().record(torn())
    own, read_back = (each.chart().to_dict() for each in (torn(), bz.Journal()[0]))
    assert json.loads(json.dumps(read_back)) == json.loads(json.dumps(own))
    assert "The trade-off" in vl_convert.vegalite_to_svg(own)


def test_asked_again_on_one_thread_it_gives_the_same_answer():
    data = json.loads(json.dumps(to_data(two_ways()), sort_keys=True))
    answer = Answer.model_validate(data)
    assert still_holds(answer, ask_again(answer, progress=False, threads=1)).identical


def test_a_rerun_that_settles_elsewhere_plays_the_earlier_offers_too():
    fewer = bz.balance(one_shot(), vary=TWO_WAYS, want={"win_rate": (0.58, 0.68)}, offers=1, **FEW)
    assert len(fewer.offers) == 1
    assert still_holds(answer_of(two_ways()), fewer, progress=False).holds


def test_unplayable_designs_are_passed_over():
    """A deck holds 120 cards at most."""
    cards = [{"name": name, "element": "agni", "damage": 10} for name in ("Dart", "Pin")]
    asked = {"want": {"win_rate": (0, 0.01)}, **FEW}
    result = bz.balance(one_shot(cards=cards), vary={"Dart.copies": [2, 3, 120]}, **asked)
    assert set(result.screen["changes"]) == {"", "Dart.copies = 2", "Dart.copies = 3"}
    with pytest.raises(bz.DesignError, match="copies = 120"):
        bz.balance(one_shot(cards=cards), vary={"Dart.copies": [120]}, **asked)


def test_each_target_is_measured_by_its_own_player():
    design = one_shot(cards=[{"name": "Dart", "element": "agni", "does": "Deal 9 damage."}])
    want = {"win_rate": (0.2, 1), "casual.enemy_hp": (0, 9), "comeback_rate": (0, 1)}
    result = bz.balance(design, vary={"Dart.does.1": [1, 40, 41]}, want=want, fights=200, **QUIET)
    offer = result.closest
    casual = bz.simulate(offer.design, bot="casual", fights=offer.fights, **QUIET)
    assert offer.changes == {"Dart.does.1": 40}
    assert offer.estimates["casual.enemy_hp"] == casual.mean("enemy_hp")


def test_a_design_is_found_only_when_its_whole_interval_is_on_target():
    """Two turns win 64%. Fewer than 240 fights cannot show that to within 6 points."""
    asked = {"vary": {"turn_limit": (1, 2)}, "want": {"win_rate": (0.58, 0.7)}}
    [offer] = bz.balance(one_shot(), **asked, **FEW | {"fights": 100}).offers
    assert 0.58 <= offer.estimates["win_rate"].low < offer.estimates["win_rate"].high <= 0.7
    assert offer.fights > 100
    unsure = bz.balance(one_shot(), **asked, **FEW | {"fights": 5})
    assert (unsure.found, unsure.conflict) == (False, ())


def test_it_stops():
    stop = threading.Event()
    stop.set()
    with pytest.raises(bz.Stopped):
        bz.balance(one_shot(), vary=TWO_WAYS, want={"win_rate": 0.6}, stop=stop, **FEW)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"vary": {}}, "vary: give 1 to 12 settings"),
        ({"vary": ["enemy_hp"]}, "vary: give 1 to 12 settings"),
        ({"vary": {"enemy_hq": (1, 9)}}, "enemy_hp"),
        ({"vary": {"enemy_hp": (0, 9)}}, "out of range"),
        ({"vary": {"enemy_hp": (70, 70)}}, "a value other than"),
        ({"vary": {"enemy_hp": (1, 9), "enemy.hp": (1, 9)}}, "given twice"),
        ({"want": {"win_rate": 60}}, "0.6 is 60%"),
        ({"want": {"turns": (8, 8)}}, "exact value"),
        ({"want": {"winrate": 0.6}}, "win_rate"),
        ({"want": {"causal.win_rate": 0.6}}, "casual"),
        ({"want": {"win_rate": 0.6, "learner.win_rate": 0.5}}, "same measure"),
        ({"want": {"greedy.dead_turns": 1}}, "win chance"),
        ({"offers": 4}, "offers"),
    ],
)
def test_a_bad_question_is_refused(arguments, complaint):
    usual = {"vary": {"enemy_hp": (60, 120)}, "want": {"win_rate": 0.6}}
    with pytest.raises(bz.BraziersError, match=complaint):
        bz.balance(DEFAULT, **usual | arguments)


def test_a_value_allows_three_points_of_a_rate_and_a_quarter_of_a_mean():
    targets = targets_of(DEFAULT, NO_REROLL, {"win_rate": 0.6, "turns": 8, "loss_rate": 0})
    assert [(each.low, each.high) for each in targets] == [(0.57, 0.63), (7.75, 8.25), (0, 0.03)]


def test_casual_and_the_learner_have_the_budget_of_the_bot_that_is_given():
    want = dict.fromkeys(["casual.win_rate", "learner.turns", "greedy.turns"], 1)
    targets = targets_of(DEFAULT, bz.Bot("learner", budget=50), want)
    assert [each.bot.budget for each in targets] == [50, 50, None]


@pytest.mark.parametrize("caveat", UNDERTRAINED, ids=lambda each: each.kind)
def test_with_an_undertrained_learner_a_search_advises_a_larger_budget(caveat, monkeypatch):
    """Each design wins about 64%, or 40%, with the luck of four trainings far apart."""
    monkeypatch.setattr("braziers.sim.sample.ended_rising", lambda _: caveat is STILL_LEARNING)
    monkeypatch.setattr(Sample, "luck", lambda *_: 0.17)
    few = FEW | {"fights": 1000}
    for result in (
        bz.balance(one_shot(), vary={"turn_limit": (1, 2)}, want={"win_rate": 0.64}, **few),
        bz.tune(one_shot(), "turn_limit", between=(1, 2), win_rate=0.64, **few),
    ):
        assert (result.found, result.caveats) == (False, (caveat,))
        assert result.sentence.endswith(f"reaches outside the target. {caveat.sentence}")
        assert "on target" not in result.sentence

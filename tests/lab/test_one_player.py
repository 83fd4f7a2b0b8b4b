"""With no bot named the learner plays, and each figure is the one that `simulate` gives."""

import json
import pickle
from functools import cache

import pytest

import braziers as bz
from braziers.cli import main
from braziers.lab.questions.matchups.chart import cells_of
from braziers.playtests.analysis.samples import bots_fights
from braziers.sim import training
from braziers.stats.estimate import in_percent

DESIGN = bz.load("braziers").replace(enemy_hp=45, player_hp=25)
SOFTER = DESIGN.replace(player_hp=30)
OPTIONS = {"fights": 300, "seed": 7, "progress": False}
WANT = {"vary": {"enemy_hp": (20, 70)}, "want": {"win_rate": (0.25, 0.55)}, "offers": 1}
POOL = ["Ember Lash", "Grindstone"]
QUESTIONS = {
    "compare": lambda: bz.compare(DESIGN, SOFTER, feel=True, **OPTIONS),
    "sweep": lambda: bz.sweep(DESIGN, player_hp=[25, 30], **OPTIONS),
    "skill_curve": lambda: bz.skill_curve(DESIGN, skills=[0.5, 1], **OPTIONS),
    "tune": lambda: bz.tune(
        DESIGN, "enemy_hp", win_rate=0.4, tolerance=0.15, between=(20, 70), **OPTIONS
    ),
    "balance": lambda: bz.balance(DESIGN, **WANT, **OPTIONS),
    "matchups": lambda: bz.matchups([DESIGN, SOFTER], [DESIGN, "Kumbhakarna"], **OPTIONS),
    "card_values": lambda: bz.card_values(DESIGN, POOL, **OPTIONS),
    "exploits": lambda: bz.exploits(DESIGN, **OPTIONS),
    "feel": lambda: bz.feel(DESIGN, **OPTIONS),
    "report": lambda: bz.report(DESIGN, expert_fights=0, **OPTIONS),
    "playtest": lambda: bz.playtest(
        bots_fights([DESIGN, SOFTER], bz.Bot("greedy"), "Someone", 1, 0), **OPTIONS
    ),
}


@cache
def answer(kind):
    return QUESTIONS[kind]()


def simulated(design, **options):
    return bz.simulate(design, **OPTIONS | options).win_rate


def test_the_default_bot_is_the_learner_with_text_or_without(capsys):
    worded = DESIGN.with_new_card("Jab", "agni", does="Deal 4 damage.")
    assert {bz.simulate(each, **OPTIONS).bot for each in (DESIGN, worded)} == {bz.Bot("learner")}
    assert bz.Bot(forbid="reroll") == bz.Bot("learner", forbid="reroll")
    main(["simulate", "wells", "--fights", "5", "--json"])
    assert json.loads(capsys.readouterr().out)["bot"] == "learner"


@pytest.mark.parametrize("kind", QUESTIONS)
def test_each_question_asks_the_learner(kind):
    assert answer(kind).question.bot == bz.Bot("learner")


@pytest.mark.parametrize("kind", QUESTIONS)
def test_reading_an_answer_starts_no_training(kind, monkeypatch):
    result = pickle.loads(pickle.dumps(answer(kind)))
    monkeypatch.setattr(training, "courses_for", lambda *_: pytest.fail("It asked for a training."))
    figures = [result, *getattr(result, "sections", {}).values()]
    for figure in figures:
        read = [getattr(figure, name) for name in dir(figure) if not name.startswith("_")]
        assert figure.sentence in [each for each in read if isinstance(each, str)]
    assert result._repr_html_()


def test_each_cell_of_matchups_is_its_own_designs_run_and_is_drawn_as_it_is_worded():
    grid = answer("matchups")
    cells = cells_of({"rows": grid.table.rows()})
    for (deck, enemy, *rate, _), cell in zip(grid.table.rows(), cells, strict=True):
        assert tuple(rate) == (alone := simulated(grid.run(deck, enemy).design))
        assert f"{cell['rate']} ({cell['interval']})" == in_percent(alone)


def test_a_cards_worth_and_a_pairs_are_differences_between_such_runs():
    def worth(*names, bot="learner"):
        design = DESIGN
        for name in names:
            [card] = [card for card in design.cards if card.name == name]
            design = design.with_card(name, copies=card.copies + 1)
        return simulated(design, bot=bot).value - simulated(DESIGN, bot=bot).value

    values = answer("card_values")
    for card, own, casual in values.table["card", "worth", "casual"].rows():
        assert (own, casual) == pytest.approx((worth(card), worth(card, bot="casual")))
    assert values.pairs["together"].to_list() == pytest.approx([worth(*POOL)])


def test_an_offer_and_a_tuning_are_what_their_design_simulates_to():
    [offer], tuning = answer("balance").offers, answer("tune")
    assert offer.estimates["win_rate"] == simulated(offer.design, fights=offer.fights)
    assert tuning.estimate == simulated(tuning.design, fights=tuning.run.fights)
    assert offer.design == tuning.design


def test_a_screened_value_has_no_interval():
    screened = answer("tune").table.filter(fights=0)
    assert len(screened)
    assert all(bz.Estimate(*row).is_rough for row in screened["win_rate", "low", "high"].rows())


def test_each_way_that_exploits_lists_is_played_in_full():
    result = answer("exploits")
    assert result.run.win_rate == simulated(DESIGN)
    assert set(result.table["fights"]) == {OPTIONS["fights"]}
    for _, run in result._search.rejected:
        assert run.win_rate == simulated(run.design, bot=run.bot)


def test_a_playtests_bots_play_each_design_as_they_do_alone():
    result = answer("playtest")
    for label, *rates in result.by_design["design", "learner", "casual"].rows():
        design = result.designs[label]
        assert rates == [simulated(design, bot=bot).value for bot in ("learner", "casual")]


def test_a_report_is_the_learners_throughout():
    result = answer("report")
    assert result.run.win_rate == simulated(DESIGN)
    assert result.ladder["bot"].to_list() == ["random", "casual", "learner"]
    [without] = result.table.filter(name="reroll")["win_rate"]
    assert without == simulated(DESIGN, bot=bz.Bot(forbid="reroll")).value

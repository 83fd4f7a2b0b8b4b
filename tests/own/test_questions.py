"""Every question and every bot, on a designer's ruleset. Only "embers" is compiled."""

import pickle
import re
from functools import partial

import pytest
from distributed import Client, LocalCluster
from gymnasium.utils.env_checker import check_env

import braziers as bz
from braziers.bots.users.python import ask
from braziers.compiler.text_columns import columns_for
from braziers.core.dice import next_roll
from braziers.gym import FightEnv
from braziers.lab.result import exhibits_of
from braziers.play.referee import Referee
from braziers.playtests.analysis.samples import bots_fights
from braziers.sim.job import Job
from braziers.sim.tables import Tables
from braziers.sim.totals import Batch, Totals
from braziers.sim.training import LENGTHS, Trainings
from braziers_widgets import explore
from tests.lab.examples import TYPES
from tests.lab.support import QUIET, caveats
from tests.own.support import STARTER, load_all, loaded
from tests.sim.test_dask import LOCAL

SOURCE = STARTER.read_text(encoding="utf-8")
LEARNER = bz.Bot("learner", budget=40)
FEW = QUIET | {"fights": 30, "bot": "random"}
GREEDY, TRAINED = FEW | {"bot": "greedy"}, FEW | {"bot": LEARNER}
QUESTIONS = {
    "simulate": partial(bz.simulate, **FEW | {"bot": bz.Bot("random", forbid="vent")}),
    "compare": lambda it: bz.compare(it, it.replace(heat_per_roll=2), **FEW),
    "sweep": partial(bz.sweep, vent_block=[1, 2], measure="vent_moves", **FEW),
    "skill_curve": partial(bz.skill_curve, skills=[0, 1], **TRAINED),
    "tune": partial(bz.tune, setting="glow_bonus", win_rate=0.5, between=(2, 4), **FEW),
    "balance": partial(bz.balance, vary={"heat_limit": (4, 6)}, want={"heat": 1}, **FEW),
    "matchups": lambda it: bz.matchups(it, bz.expansion(it), **FEW),
    "card_values": lambda it: bz.card_values(it, ["Noon Gale", "Lotus Snare"], **FEW),
    "exploits": partial(bz.exploits, **GREEDY),
    "report": partial(bz.report, expert_fights=0, **GREEDY),
    "feel": partial(bz.feel, **TRAINED),
    "playtest": lambda it: bz.playtest(bots_fights([it], bz.Bot("random"), "Me", 1, 0), **TRAINED),
}


@pytest.fixture
def embers():
    load_all()
    return bz.load("embers").replace(enemy_hp=60, turn_limit=5)


def edit_beyond_use():
    """Nothing of the earlier rules would go the same way under these."""
    edited = SOURCE.replace("vent", "purge").replace("self.flare(self.number)", "self.deal(999)")
    loaded(edited)


def test_there_is_an_example_of_every_question():
    assert QUESTIONS.keys() == TYPES.keys()


@pytest.mark.parametrize("question", QUESTIONS)
def test_an_answer_is_in_the_rulesets_words_and_outlives_an_edit(embers, question):
    result = QUESTIONS[question](embers)
    said = repr(result)
    edit_beyond_use()
    assert repr(result) == said
    shown = said + result.chart().to_json() + result.table.write_json()
    assert not re.search(r"\b(brazier|wells?|purge)\b|Energy", shown)
    explorer = explore(result)
    games = [result.game(0)] if question == "simulate" else [e.game() for e in exhibits_of(result)]
    assert all(game.design.ruleset == embers.ruleset for game in games[:3])
    explorer.close()


def test_a_runs_fights_and_advice_on_them_outlive_an_edit(embers):
    def read(run):
        game = bz.find(run, "longest")[0]
        opening = pickle.loads(pickle.dumps(game))
        opening.undo()
        return game.moves, repr(bz.hint(opening)), repr(bz.review(game)), run.more(3).wins

    ask_it = partial(QUESTIONS["simulate"], embers)
    before, untouched = read(ask_it()), ask_it()
    edit_beyond_use()
    assert read(untouched) == before
    explorer = explore(untouched)
    explorer._do_open(0)
    assert explorer.boards[0].game.moves == untouched.game(0).moves
    explorer.close()


def test_a_reports_page_outlives_an_edit(embers):
    report = QUESTIONS["report"](embers)
    edit_beyond_use()
    page = report.save("report.html").read_text(encoding="utf-8")
    assert "Never vent your Heat" in page
    assert "purge" not in page


def test_a_question_about_an_earlier_design_plays_by_the_latest_rules(embers):
    """It keeps its own settings."""
    loaded(SOURCE.replace("heat_per_roll = setting(1", "heat_per_roll = setting(0"))
    later = bz.load("embers")
    quiet = later.replace(heat_for_match=0)
    assert bz.simulate(embers, **FEW).design.rules["heat_per_roll"] == 1
    assert bz.simulate(quiet, **FEW).mean("income").value == 0
    assert not embers.diff(embers)
    comparison = bz.compare(embers, later, **FEW)
    assert comparison.a.design.ruleset == comparison.b.design.ruleset == later.ruleset


def test_a_variant_is_never_said_to_be_its_base(embers):
    base = bz.load("braziers")
    variant = bz.load("widdershins").replace(name=base.name)
    assert base.diff(variant).summary == "ruleset braziers → widdershins"


def test_a_ruleset_with_no_resource_has_an_empty_ledger_that_adds_up():
    design = bz.load(loaded("class Bare(Ruleset): pass"))
    ledger = Tables(Batch(Totals.zeros(design)), design, columns_for(design)).ledger()
    assert (len(ledger), ledger["per_turn"].sum()) == (0, 0)


def test_a_resources_last_level_is_what_was_neither_spent_nor_lost(embers):
    table = bz.simulate(embers, **FEW).table
    assert table["heat"].sum() > 0
    assert (table["heat"] == table["heat_gained"] - table["heat_spent"] - table["heat_lost"]).all()


def test_each_own_move_can_be_forbidden(embers):
    table = QUESTIONS["simulate"](embers).table
    assert table["vent_moves"].sum() == 0 < table["reroll_moves"].sum()
    assert "offer" in bz.mechanics("offerings")
    assert "slide" not in bz.mechanics("offerings")
    name = loaded(
        "class Sparks(FourBraziers):\n  @move(word='douse')\n  def wet(self): self.deal(1)"
    )
    assert bz.mechanics(name).keys() >= {"douse", "douse move"}


def test_an_answer_by_greedy_says_that_it_made_no_own_move(embers):
    result = bz.sweep(embers, kindle_cost=[1, 2], measure="kindle_moves", **GREEDY)
    assert "own moves unused" in caveats(result)
    assert "own moves unused" not in caveats(QUESTIONS["sweep"](embers))


def test_exploits_finds_an_engine_that_greedy_would_never_run(embers):
    """Each reroll pays for the next, so a player can have 40 Block in every turn."""
    design = bz.load("embers").replace(enemy_hp=140)
    design = design.with_house_rule("Bellows", "When you reroll, gain 1 Heat and 1 Block.")
    engine = bz.exploits(design, **GREEDY).exploits[0]
    assert (engine.kind, engine.names) == ("engine", ("reroll", "Bellows"))


def test_matchups_borrows_the_parts_that_fit(embers):
    fitting = [
        each.name for each in bz.expansion("wells") if each.kind == "enemy" and each.fits("embers")
    ]
    result = bz.matchups("embers", bz.expansion("wells"), **FEW)
    assert list(result.enemies) == fitting
    assert result.run("Embers", fitting[0]).design.ruleset == "embers"
    with pytest.raises(bz.BraziersError, match="not valid in Embers"):
        bz.matchups(embers, "Mahisha", **FEW)


def vents_at_three(view, moves):
    for move in moves:
        if move.verb == "vent" and view.heat == 3 + view.glow[0]:
            return move
    for move in moves:
        if move.verb in ("roll", "end"):
            return move
    return moves[0]


def test_a_users_bot_sees_resources_and_state_by_name(embers):
    """With no card placed it gains 1 Heat a turn, so in five turns it vents once."""
    for bot in (vents_at_three, bz.compiled(vents_at_three)):
        table = bz.simulate(embers, **FEW | {"bot": bot, "fights": 2}).table
        assert table["heat_spent", "heat"].rows() == [(3, 2)] * 2


def test_a_bot_can_tell_own_moves_that_begin_alike(embers):
    def keeps_the_element(view, moves):
        return next(move for move in moves if move.verb == "keep element")

    referee = Referee(bz.load("keep-a-die"))
    fight = referee.opening(1)
    referee.ruleset.play(fight, referee.allowed(fight, "roll"), next_roll(fight))
    fight.energy = 1
    action = ask(referee, fight, bz.Bot(keeps_the_element), 0, 0)
    assert referee.notation.write(action) == "keep element"


def test_the_expert_plays(embers):
    run = bz.simulate(embers, **FEW | {"bot": bz.Bot("expert", budget=8), "fights": 1})
    assert run.game(0).outcome == run.table["outcome"][0]


def test_the_rules_travel_to_a_cluster_which_finds_them_compiled(embers):
    def has_compiled(ruleset):
        from braziers.compiler.kernels import kernels_for

        return kernels_for(ruleset)._bridge._designers != []

    here = bz.simulate(embers, **FEW)
    with (
        LocalCluster(n_workers=1, threads_per_worker=1, **LOCAL) as cluster,
        Client(cluster) as client,
    ):
        assert bz.simulate(embers, client=client, **FEW).table.equals(here.table)
        assert not any(client.run(has_compiled, embers.ruleset).values())


@pytest.mark.parametrize("name", ["embers", "oiled-braziers", "offerings"])
def test_gymnasium_takes_it(embers, name):
    check_env(FightEnv(name), skip_render_check=True)


def test_an_environment_shows_resources_by_name_and_keeps_its_rules(embers):
    env = FightEnv("embers", embers)
    env.reset(seed=1)
    env = pickle.loads(pickle.dumps(env))
    edit_beyond_use()
    seen, *_ = env.step(env.moves.index("roll"))
    assert (seen["heat"].tolist(), seen["glow"].tolist()) == ([1], [0] * 4)
    env.step(env.moves.index("vent"))
    assert env.game().moves == ["roll", "vent"]


def test_a_training_under_a_designers_rules_is_never_cut_short():
    load_all()
    trainings = Trainings(Job(bz.load("embers"), bz.Bot("learner"), 1, table=False))
    assert trainings.lengths == LENGTHS[-1:]

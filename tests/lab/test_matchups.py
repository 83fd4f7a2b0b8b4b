from types import SimpleNamespace

import numpy as np
import polars as pl
import pytest

import braziers as bz
from braziers.lab.ask_again import ask_again
from braziers.lab.questions.matchups.findings import Findings
from braziers.lab.result import answer_of, to_data
from braziers.stats.estimate import share
from braziers.stats.intervals import Gaps

QUICK = {"seed": 1, "threads": 1, "progress": False}


def run_of(won):
    """As much of a run as findings read."""
    table = pl.DataFrame({"outcome": np.where(won, "won", "lost")})
    rate = share(int(won.sum()), len(won))
    return SimpleNamespace(table=table, win_rate=rate, bot=bz.Bot("greedy"), is_rough=False)


def found_at(rates, fights=4000, seed=None):
    """For each deck, its win rate against enemies x, y and z: exactly, or by a seed's luck."""
    chance = np.random.default_rng(seed or 0)
    draw = chance.random if seed is not None else lambda count: chance.permutation(count) / count
    runs = {
        (deck, enemy): run_of(draw(fights) < rate)
        for deck, row in rates.items()
        for enemy, rate in zip("xyz", row, strict=False)
    }
    return Findings(runs)


def test_an_enemy_is_unbeaten_only_if_every_deck_surely_loses_more_than_it_wins():
    found = found_at({"A": (0.3, 0.1, 0.5), "B": (0.4, 0.7, 0.2)})
    assert found.unbeaten == ("x",)
    assert "No deck beats x:" in found.in_words()[0]
    assert "cannot tell whether any deck beats x." in found_at({"A": [0.5]}).in_words()[0]


@pytest.mark.parametrize(
    ("rival", "best", "words"),
    [
        ((0.6, 0.5), "A", "A is best everywhere."),
        ((0.6, 0.7), None, "A may be best everywhere: no deck clearly does better."),
        ((0.6, 0.8), None, "No deck is best everywhere."),
        ((0.8, 0.7), None, "No deck is clearly ahead of another."),
    ],
)
def test_a_deck_is_best_everywhere_only_if_it_is_surely_ahead_everywhere(rival, best, words):
    found = found_at({"A": (0.8, 0.7), "B": rival})
    assert found.best_everywhere == best
    assert words in found.in_words()


def test_enemies_ask_the_same_question_if_they_favour_the_same_decks_however_hard_they_are():
    found = found_at({"A": (0.9, 0.6, 0.9), "B": (0.7, 0.2, 0.5), "C": (0.7, 0.2, 0.7)})
    assert found.same_question == (("x", "y"),)


def test_enemies_that_tell_no_decks_apart_ask_no_question():
    found = found_at({"A": (0.9, 0.7), "B": (0.9, 0.7)})
    assert (found.same_question, found.indifferent) == ((), ("x", "y"))


def test_chance_alone_seldom_puts_one_of_many_equal_decks_behind():
    equal = dict.fromkeys("ABCDE", (0.6, 0.6, 0.6))
    alarms = [len(found_at(equal, 100, seed).never_behind) < 5 for seed in range(40)]
    assert sum(alarms) <= 2


def test_an_interval_has_the_luck_of_training():
    one_good_training = np.tile(np.array([1, 0, 0, 0], np.int8), 1000)
    assert Gaps.of(one_good_training).of_means().low > 0.2
    assert Gaps.of(one_good_training, trainings=4).of_means().low < 0
    in_blocks = Gaps.of(one_good_training[:99], 4) + Gaps.of(one_good_training[99:], 4, first=99)
    assert in_blocks == Gaps.of(one_good_training, 4)


def test_a_cell_is_the_decks_design_with_the_other_enemy_and_what_that_names():
    deck = bz.load("braziers").replace(player_hp=70).with_part("Serpent Grove", "Rudraksha Beads")
    other = bz.load("braziers").replace(player_hp=9).with_part("Ash Pishacha", "Brass Tongs")
    result = bz.matchups({"Snakes": deck}, [other], bot="random", fights=4, **QUICK)
    design = result.run("snakes", "Ash Pishacha").design
    assert design == deck.with_part("Ash Pishacha").replace(name="Snakes against Ash Pishacha")
    assert "its own design's settings and house rules" in result.sentence


@pytest.fixture(scope="module")
def lopsided():
    design = bz.load("braziers")
    decks = {"Full": design, "Idle": design.replace(cards=[{"name": "Dud", "element": "jal"}])}
    enemies = {"Imp": design.replace(enemy_hp=30), "Titan": design.replace(enemy_hp=5000)}
    return bz.matchups(decks, enemies, fights=60, **QUICK)


def test_an_enemy_that_no_deck_beats_is_named(lopsided):
    assert (lopsided.unbeaten, lopsided.never_behind) == (("Titan",), ("Full",))
    ahead, level = lopsided.gaps["low", "high"].rows()
    assert level[0] < 0 < min(level[1], ahead[0])


def test_a_cells_fights_replay_as_they_were_played(lopsided):
    cell = lopsided.run("Full", "Imp")
    assert cell.game(7).state.player_hp == cell.table["player_hp"][7]
    with pytest.raises(bz.BraziersError, match=r'"Impp" is not an enemy here\. Did you mean "Imp"'):
        lopsided.run("Full", "Impp")


def test_a_journal_draws_it_and_asks_it_again(lopsided):
    journal = bz.Journal()
    entry = journal.record(lopsided)
    assert entry.chart().to_dict() == lopsided.chart().to_dict()
    assert journal.rerun(entry, progress=False).status == "identical"


def test_an_expansion_gives_its_decks_and_enemies(ruleset):
    parts = bz.expansion(ruleset)
    deck = next(part for part in parts if part.kind == "deck")
    result = bz.matchups(deck.name, parts, bot="random", fights=4, **QUICK)
    assert result.enemies == tuple(part.name for part in parts if part.kind == "enemy")
    for enemy in result.enemies:
        design = result.run(deck.name, enemy).design
        assert design == bz.load(ruleset).with_part(deck, enemy).replace(name=design.name)
    assert to_data(ask_again(answer_of(result), progress=False)) == to_data(result)


def test_an_expansions_parts_may_be_given_by_name():
    result = bz.matchups(["furnace", "wells"], "Vritra", bot="random", fights=1, **QUICK)
    assert (result.decks, result.enemies) == (("Furnace", "Wells"), ("Vritra",))


def test_designs_of_one_name_are_numbered():
    design = bz.load("wells")
    result = bz.matchups(
        [design, design.replace(player_hp=9)], "wells", bot="random", fights=1, **QUICK
    )
    assert (result.decks, result.enemies) == (("Wells (1)", "Wells (2)"), (design.enemy.name,))


@pytest.mark.parametrize(
    ("decks", "enemies", "complaint"),
    [
        ([], "wells", "decks: give 1 to 39 designs"),
        ("wells", iter(lambda: "wells", None), "enemies: give 1 to 39 designs"),
        (["wells"] * 21, ["wells"] * 20, "decks and enemies together"),
        ("wells", "braziers", "different rulesets"),
        (bz.expansion("wells")[-1], "wells", '"Vritra" is not a deck'),
        ([3], "wells", "decks: 3 is not a design"),
        ("Furnase", "wells", 'Did you mean "Furnace"'),
        ("wels", "wells", 'Did you mean "wells"'),
        ("Furnace.toml", "wells", "decks: .*Furnace.toml"),
        ("wells", bz.load("wells").enemy, "enemies: Enemy.* is not a design"),
    ],
)
def test_bad_sides_are_refused(decks, enemies, complaint):
    with pytest.raises(bz.BraziersError, match=complaint):
        bz.matchups(decks, enemies)


def test_two_statuses_of_one_name_are_refused_with_their_cell():
    deck = bz.load("wells").with_status("Thirst")
    with pytest.raises(bz.DesignError, match=r'Wells against Vritra: .* status named "Thirst"'):
        bz.matchups(deck, "Vritra")

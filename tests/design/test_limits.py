"""What is past a stated limit is refused, and what is within the limits plays."""

from pathlib import Path

import pytest
from pydantic import ValidationError

import braziers as bz
from braziers.play.replay_file import ReplayFile
from braziers.play.scenario import Scenario
from braziers.rulesets import RULESETS
from braziers.schema.settings import Multiplier, Whole
from tests.support import Position, post, slots


def cards(count, **numbers):
    return [{"name": f"Card {index}", "element": "agni", **numbers} for index in range(count)]


def highest(ruleset):
    kinds = {name: setting.kind for name, setting in RULESETS[ruleset].declared().items()}
    return {
        name: kind.high if isinstance(kind, Whole) else 100
        for name, kind in kinds.items()
        if isinstance(kind, (Whole, Multiplier))
    }


@pytest.mark.parametrize(
    ("limit", "change"),
    [
        pytest.param(120, lambda n: {"cards": cards(n, copies=0)}, id="kinds of card"),
        pytest.param(60, lambda n: {"cards": cards(2, copies=n)}, id="deck size"),
        pytest.param(999, lambda n: {"cards": cards(1, draw=n)}, id="a card's number"),
        pytest.param(99_999, lambda n: {"enemy": {"hp": n}}, id="HP"),
        pytest.param(32, lambda n: {"enemy": post(*[{}] * n)}, id="intents"),
        pytest.param(32, lambda n: {"number_die": [1] * n}, id="faces"),
        pytest.param(500, lambda n: {"turn_limit": n}, id="turns"),
        pytest.param(100, lambda n: {"weak_multiplier": n}, id="multiplier"),
        pytest.param(60, lambda n: {"name": "x" * n}, id="name"),
    ],
)
def test_a_limit_is_accepted_and_one_more_is_refused(limit, change):
    design = bz.load("braziers")
    assert bz.Game(design.replace(**change(limit)), seed=1).legal_moves()
    with pytest.raises(bz.DesignError, match=r"limit is|out of range|1 to \d+"):
        design.replace(**change(limit + 1))


def test_too_much_text_is_refused_without_reading_the_rest():
    design, full = bz.load("braziers"), cards(10, does=", ".join(["Heal 1"] * 100))
    assert design.replace(cards=full).has_text
    more = [{"name": "More", "element": "jal", "does": "Heal 1"}]
    unread = [{"name": "Last", "element": "jal", "does": "Gibberish"}]
    poisoned = [*full[1:], more[0] | {"does": "Heal 1, " * 99 + "apply 1 Poison"}]
    for deck in (full + more + unread, poisoned):
        with pytest.raises(bz.DesignError, match="limit is 1,000 effects"):
            design.replace(cards=deck)


@pytest.mark.parametrize("count", [33, 1000])
def test_too_many_statuses_are_told_the_stated_limit(count):
    with pytest.raises(bz.DesignError, match="limit is 32, besides"):
        bz.Design("wells", statuses=[{"name": f"Mark{index}"} for index in range(count)])


def test_a_file_past_five_megabytes_is_refused():
    Path("big.toml").write_text('ruleset = "wells"\n#'.ljust(5_000_001, "x"))
    with pytest.raises(bz.DesignError, match="limit of 5 MB"):
        bz.load("big.toml")


def test_a_card_table_past_its_limit_of_cells_is_refused_but_empty_cells_do_not_count():
    Path("cards.csv").write_text("name,element,notes\nAsh,agni\n" + ",,,\n" * 30_000)
    assert len(bz.load("wells").replace(cards="cards.csv").cards) == 1
    Path("cards.csv").write_text("name,element,notes\nAsh,agni\n" + ",,note\n" * 19_996)
    with pytest.raises(bz.DesignError, match="limit is 20,000 filled cells"):
        bz.load("wells").replace(cards="cards.csv")


def test_a_huge_pile_of_accents_is_refused_without_being_put_in_order(monkeypatch):
    design = bz.load("wells")
    monkeypatch.setattr("unicodedata.normalize", lambda _, text: text if len(text) < 999 else 1 / 0)
    with pytest.raises(bz.DesignError, match="1 to 60 characters"):
        design.replace(name="a" + "\u0301\u0316" * 30_000)


@pytest.mark.parametrize(
    ("ruleset", "cost"),
    [("braziers", "later_reroll_cost"), ("wells", "slide_cost"), ("wells", "blunt_cost")],
)
def test_a_move_that_could_be_repeated_for_ever_cannot_be_free(ruleset, cost):
    with pytest.raises(bz.DesignError, match=f"{cost}: 0 is out of range: use 1 to"):
        bz.load(ruleset).replace(**{cost: 0})


def test_with_every_cost_at_its_least_a_stalling_player_still_runs_out_of_moves(ruleset):
    declared = RULESETS[ruleset].declared()
    costs = {name: setting.kind.low for name, setting in declared.items() if "cost" in name}
    design = bz.load(ruleset).replace(**costs, hand_limit=120, turn_limit=4, enemy=post(hp=9_999))
    game = bz.Game(design, seed=1)
    while game.outcome is None and len(game.moves) < 500:
        game.play(next((move for move in reversed(game.legal_moves()) if move != "end"), "end"))
    assert game.outcome == "timeout"


def test_with_every_setting_at_its_least_the_first_turn_is_played_and_is_the_last(ruleset):
    kinds = {name: setting.kind for name, setting in RULESETS[ruleset].declared().items()}
    least = {name: getattr(kinds[name], "low", 0) for name in highest(ruleset)}
    game = bz.Game(bz.Design(ruleset, rules=least | {"player_hp": 50}, cards=[]), seed=1)
    game.play("roll", "end")
    assert (game.outcome, game.state.turn) == ("timeout", 1)


def test_with_no_hp_the_fight_is_lost_at_the_first_check(ruleset):
    game = bz.Game(bz.load(ruleset).replace(player_hp=0, enemy=post({})), seed=1)
    game.play("roll", "end")
    assert game.outcome == "lost"


def test_a_pile_holds_the_largest_deck_and_shunya_too():
    game = Position("wells", hand=["Spark"] * 120, enemy_hp=36, wells={"agni": 1})
    assert len(game.play("detonate").hand) == 121


def test_the_largest_resolution_is_exact_and_far_inside_64_bits():
    game = Position(
        rules=highest("braziers"),
        cards=cards(1, damage=999),
        slots=slots(s1="Card 0"),
        escalation=99_999,
        player_weak=1,
        dice=[(1, "agni")],
    )
    game.play("roll", "end")
    damage = (999 * 100 * 100 + 99_999) * 100
    assert any(f"= {damage}, leaving 0 HP" in line for line in game.log)


def test_the_largest_stockpile_that_the_limits_allow_detonates_inside_64_bits():
    most = highest("wells")
    pours = most["turn_limit"] * (1 + most["reroll_limit"])
    agni = 99_999 + most["convert_to"] + pours * max(most["pour"], most["blank_pour"])
    assert agni * most["detonate_damage"] * most["weak_multiplier"] * 100 < 2**63


def test_a_fight_stops_taking_moves_at_its_limit_and_can_still_be_saved(monkeypatch):
    monkeypatch.setattr("braziers.play.timeline.MAX_MOVES", 3)
    game = bz.Game("wells", seed=1)
    game.play("roll", "end", "roll")
    with pytest.raises(bz.IllegalMove, match="limited to 3 moves"):
        game.play("end")
    game.save("long.json")
    assert bz.Replay.load("long.json").game().moves == ["roll", "end", "roll"]


@pytest.mark.parametrize(
    ("model", "key"),
    [(ReplayFile, key) for key in ("moves", "fresh_dice", "notes", "checks")]
    + [(Scenario, key) for key in ("moves", "dice", "reshuffles")],
)
def test_checking_a_list_stops_at_its_first_fault_since_a_file_can_hold_millions(model, key):
    with pytest.raises(ValidationError) as error:
        model.model_validate({key: [0, 0, 0]})
    assert [fault["loc"][0] for fault in error.value.errors()].count(key) == 1

"""Any position exports as a scenario, and any scenario opens as a puzzle."""

import json
import pickle
from pathlib import Path

import pytest

import braziers as bz
from braziers.cli import main
from braziers.play.game import timeline_of
from braziers.play.history import at_event
from braziers.play.loading import game_from_json
from braziers.play.scenario import run
from tests.support import CARDS, played_out, post, random_design, random_moves, slots
from tests.test_scenarios import CASES

LETHAL = {
    "name": "Win this turn",
    "ruleset": "braziers",
    "cards": CARDS,
    "enemy": post(),
    "start": {"turn": 4, "enemy_hp": 12, "energy": 2, "hand": ["Spark", "Wave"]},
    "dice": [[3, "jal"], [1, "agni"]],
    "moves": ["place Spark 1", "roll", "reroll", "end"],
    "expect": {"outcome": "won"},
}


def faults(scenario):
    return run(json.dumps(scenario), "test").faults


def test_every_position_exports_as_a_scenario_that_passes(ruleset):
    phases, keys = set(), set()
    for seed in range(10):
        design = random_design(ruleset, seed).replace(turn_limit=6) if seed > 1 else ruleset
        game = played_out(design, seed)
        for at in range(len(game.moves) + 1):
            scenario = game.scenario(at)
            assert scenario["expect"] == game.branch(at).state
            assert faults(scenario) == []
            phases.add(scenario["expect"]["phase"])
            keys.update(scenario)
    assert phases >= {"place", "rolled", "over"}
    assert keys >= {"reshuffles", "default_cards"}


def test_a_whole_fight_exports_and_plays_again_as_a_puzzle_with_its_own_design(ruleset):
    for seed in range(10):
        game = played_out(random_design(ruleset, seed), seed)
        puzzle = bz.Game.from_scenario(game.scenario(since=0, name=game.design.name))
        assert (puzzle.design, puzzle.puzzle.moves) == (game.design, game.moves)
        puzzle.play(*game.moves)
        assert puzzle.solved
        assert [each for each in puzzle.log if each.move] == [e for e in game.log if e.move]


def test_a_placing_position_is_its_own_start_and_a_prompt_starts_with_its_turn():
    start = {"hand": ["Wave"], "enemy_weak": 1}
    game = bz.Game.from_scenario(LETHAL | {"start": start, "dice": [[2, None]]})
    game.play("place Wave 2", "roll", "end")
    placing, asked = game.scenario(1), game.scenario()
    assert (placing["start"]["hand"], placing["moves"], placing["dice"]) == ([], [], [])
    assert (asked["start"]["hand"], asked["dice"]) == (["Wave"], [[2, None]])
    assert (asked["moves"], asked["expect"]["phase"]) == (game.moves, "redirect")
    assert faults(asked) == []


def test_a_scenario_has_the_dice_as_they_fell_and_not_as_text_left_them(ruleset):
    design = bz.load(ruleset).replace(number_die=[2])
    game = bz.Game(design.with_house_rule("Tilt", "When you roll, turn the number die up."), seed=1)
    game.play("roll")
    scenario = game.scenario(since=0)
    assert (scenario["dice"][0][0], game.state["dice"][0], faults(scenario)) == (2, 3, [])


def test_a_position_past_the_limits_of_a_start_is_reached_from_an_earlier_turn():
    start = {"wells": {"agni": 99_998}}
    game = bz.Game.from_scenario({"ruleset": "wells", "start": start, "dice": [[1, "agni"]]})
    game.play("roll", "end")
    assert (game.scenario()["moves"], faults(game.scenario())) == (["roll", "end"], [])


def test_a_fight_that_text_ends_before_any_move_has_no_scenario(ruleset):
    design = bz.load(ruleset).with_trait("Ambush", "At the start of the fight, you lose 99 HP.")
    with pytest.raises(bz.ScenarioError, match="Save it as a replay"):
        bz.Game(design, seed=1).scenario()


def test_a_puzzle_whose_own_energy_is_past_the_limit_exports_its_start_as_written():
    start = {"slots": slots(s1={"charged": True})}
    game = bz.Game.from_scenario(LETHAL | {"rules": {"base_energy": 999}, "start": start})
    assert (game.scenario()["start"], faults(game.scenario())) == (start, [])


def test_a_saved_scenario_passes_the_command_and_opens_again(ruleset):
    game = played_out(ruleset)
    game.save_scenario("end.json", name="अंत")
    assert main(["scenario", "end.json"]) == 0
    assert bz.Game.from_scenario("end.json").puzzle.name == "अंत"


def test_a_reshuffle_puts_the_named_cards_on_top_and_the_rest_as_they_lay():
    start = {"discard_pile": ["Spark", "Wave", "Gust", "Stone"], "energy": 2}
    scenario = LETHAL | {"start": start, "reshuffles": [["Gust", "Fan", "Wave"]], "moves": ["draw"]}
    expect = {"hand": ["Gust"], "draw_pile": ["Wave", "Spark", "Stone"]}
    assert faults(scenario | {"expect": expect}) == []


def test_every_case_is_solved_by_its_own_moves():
    for case in CASES[::5]:
        game = bz.Game.from_scenario(json.loads(case.values[0]), seed=1)
        game.play(*game.puzzle.moves)
        assert game.solved, case.id


def test_a_puzzle_opens_at_its_start_and_says_whether_it_is_solved():
    game = bz.Game.from_scenario(LETHAL)
    assert (game.puzzle.name, game.puzzle.expect) == ("Win this turn", {"outcome": "won"})
    assert (game.moves, game.solved) == ([], False)
    assert game.unmet == ['outcome: expected "won", got null']
    game.play(*game.puzzle.moves)
    assert (game.solved, game.unmet, [row["turn"] for row in game.turns]) == (True, [], [4])
    game.undo()
    assert not game.solved


def test_with_nothing_expected_nothing_is_solved():
    for game in (bz.Game("wells"), bz.Game.from_scenario({"ruleset": "wells"})):
        assert (game.solved, game.unmet) == (False, [])


def test_scripted_dice_come_first_even_after_an_undo_and_then_the_seeds():
    def dice(game):
        return [entry.event for entry in game.log if entry.kind == "Rolled"]

    scenario = {"ruleset": "wells", "dice": [[4, "jal"], [None, None]]}
    for seed in range(5):
        puzzle, dealt = bz.Game.from_scenario(scenario, seed), bz.Game("wells", seed)
        puzzle.play("roll")
        puzzle.undo()
        for game in (puzzle, dealt):
            game.play(*["roll", "end"] * 4)
        assert dice(puzzle) == [(3, 1, 1), (-1, -1, 1), *dice(dealt)[2:]]


def test_fresh_dice_drop_the_scripted_ones():
    for seed in range(5):
        puzzle = bz.Game.from_scenario({"ruleset": "wells", "dice": [[4, "jal"]]})
        puzzle, dealt = puzzle.branch(fresh_dice=seed), bz.Game("wells", seed)
        for game in (puzzle, dealt):
            game.play("roll")
        assert puzzle.state.dice == dealt.state.dice


def test_looking_back_at_a_scripted_roll_shows_that_roll():
    game = bz.Game.from_scenario({"ruleset": "wells", "dice": [[4, "jal"]]}, seed=1)
    game.play("roll")
    fight, _ = at_event(timeline_of(game).steps, 1, 0)
    assert (fight.number, fight.element, fight.wells) == (3, 1, [0, 0, 0, 0])


def test_a_puzzle_survives_a_replay_a_branch_and_a_pickle():
    game = bz.Game.from_scenario(LETHAL)
    game.play(*LETHAL["moves"][:2])
    game.save("fight.json")
    assert "on turn 4" in repr(bz.Replay.load("fight.json"))
    for twin in (
        bz.Replay.load("fight.json").game(),
        game.branch(),
        pickle.loads(pickle.dumps(game)),
    ):
        assert (twin.puzzle, twin.log) == (game.puzzle, game.log)
        twin.play(*LETHAL["moves"][2:])
        assert twin.solved


def test_a_puzzle_played_past_its_dice_reopens_exactly(ruleset):
    game = bz.Game.from_scenario(played_out(ruleset).scenario(6, since=0))
    list(random_moves(game, 3))
    game.save("fight.json")
    assert bz.Replay.load("fight.json").game().log == game.log


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"expect": {"outcom": "won"}}, 'expect, outcom: .* Did you mean "outcome"'),
        ({"expect": {"turn": float("nan")}}, "nan has no meaning here"),
        ({"name": "\ud83d"}, "a character that cannot be saved"),
        ({"reshuffles": [["Sprak"]]}, 'reshuffles: "Sprak" is not a card'),
        ({"default_cards": False, "cards": []}, 'start: "Spark" is not a card'),
        ({"rules": {"pour": 1}}, '"pour" is not known here'),
    ],
)
def test_a_scenario_that_cannot_be_a_puzzle_says_why(changes, message):
    with pytest.raises(bz.ScenarioError, match=f"^scenario: .*{message}"):
        bz.Game.from_scenario(LETHAL | changes)


def test_json_text_opens_as_whichever_it_is():
    played_out().save("fight.json")
    replay = Path("fight.json").read_text(encoding="utf-8")
    assert game_from_json(replay, "a.json").log == played_out().log
    assert game_from_json("\ufeff" + json.dumps(LETHAL), "a.json").puzzle.name == "Win this turn"
    with pytest.raises(bz.ReplayError, match=r"a\.json: this is not a replay, .* or a scenario"):
        game_from_json("[]", "a.json")
    with pytest.raises(bz.ReplayError, match="has its seed"):
        game_from_json(replay, "a.json", seed=2)

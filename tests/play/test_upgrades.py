"""Replays and scenarios from before every position had the keys of text."""

import json
from pathlib import Path

import pytest

import braziers as bz
from braziers.play.copies import fight_codes
from braziers.play.record import VERSION

FIXTURES = Path(__file__).parents[1] / "fixtures"
LOST_PRIME = FIXTURES / "v2/wells-lost-prime-replay.json"
REPLAYS = sorted(FIXTURES.glob("*/*-replay.json"))


def read(path):
    return json.loads(Path(path).read_text(encoding="utf-8"))


def test_each_version_of_the_replay_has_a_fixture():
    assert {read(path)["version"] for path in REPLAYS} == set(range(1, VERSION + 1))


@pytest.mark.parametrize("path", REPLAYS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_replay_is_saved_again_in_the_newest_version_as_the_same_fight(path):
    old = bz.Replay.load(path)
    old.save("again.json")
    old.game().save("played.json")
    again, played = read("again.json"), read("played.json")
    assert again["version"] == VERSION
    assert (again["checks"], again["design"]) == (played["checks"], played["design"])
    assert fight_codes(bz.Replay.load("again.json")) == fight_codes(old)


@pytest.mark.parametrize("move", [0, 4, 10])
def test_an_old_replay_still_diverges_at_the_first_check_that_fails(move):
    data = read(LOST_PRIME)
    data["checks"][move] = "00000000"
    Path("fight.json").write_text(json.dumps(data))
    with pytest.raises(bz.ReplayDiverged) as caught:
        bz.Replay.load("fight.json").game()
    assert caught.value.move == move


def test_an_old_puzzle_that_expects_a_card_to_be_placed_as_it_loses_its_prime_can_be_solved():
    path = FIXTURES / "v2/wells-lost-prime-scenario.json"
    assert read(path)["expect"]["slots"][0]["status"] == "placed"
    game = bz.Game.from_scenario(path)
    game.play(*game.puzzle.moves)
    assert (game.state.slots[0].status, game.solved) == ("clogged", True)
    game.save("fight.json")
    assert bz.Replay.load("fight.json").game().solved

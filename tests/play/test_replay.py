"""A saved fight reopens exactly, or says where it parts from today's rules."""

import json
import pickle
from pathlib import Path

import pytest

import braziers as bz
from braziers.design import validation
from braziers.models import CheckCache
from braziers.play.copies import fight_codes
from tests.support import played_out, post, random_design, random_moves

FIXTURES = Path(__file__).parents[1] / "fixtures"


def whole(game):
    return game.design, game.seed, game.moves, game.fresh_dice, game.state, game.log, game.turns


def edited(game, **changes):
    game.save("fight.json")
    data = json.loads(Path("fight.json").read_text(encoding="utf-8"))
    Path("fight.json").write_text(json.dumps(data | changes))
    return bz.Replay.load("fight.json")


def two_turns():
    game = bz.Game(bz.load("braziers").replace(enemy=post()), seed=7)
    game.play("roll", "end", "roll", "end")
    return game


def test_any_fight_reopens_exactly_with_its_fresh_dice(ruleset):
    for seed in range(12):
        game = played_out(random_design(ruleset, seed), seed).branch(0, fresh_dice=seed + 1)
        next(random_moves(game, seed))
        game = game.branch(fresh_dice=2**63 - 1)
        list(random_moves(game, seed))
        game.save("fight.json")
        replay = bz.Replay.load("fight.json")
        assert (replay.outcome, replay.turns) == (game.outcome, game.turns)
        assert whole(replay.game()) == whole(game)


def test_an_unfinished_fight_goes_on_with_the_dice_it_would_have_had(ruleset):
    game = played_out(ruleset).branch(3, fresh_dice=8)
    game.save("fight.json")
    reopened = bz.Replay.load("fight.json").game()
    reopened.play(*random_moves(game, 1))
    assert whole(reopened) == whole(game)


def test_a_replay_is_not_touched_by_a_change_of_the_defaults(ruleset, monkeypatch):
    game = played_out(ruleset)
    game.save("fight.json")
    old = validation.default_parts(ruleset)
    new = old | {"rules": old["rules"] | {"player_hp": 9}, "cards": [], "enemy": post(hp=1)}
    monkeypatch.setattr(validation, "default_parts", lambda _: new)
    monkeypatch.setattr(validation, "settings_model", validation.settings_model.__wrapped__)
    monkeypatch.setitem(validation.CHECKED_SETTINGS, ruleset, CheckCache())
    assert bz.Game(ruleset).state.player_hp == 9
    assert whole(bz.Replay.load("fight.json").game()) == whole(game)


def test_after_a_rule_is_corrected_a_replay_names_the_move_and_shows_its_summary(monkeypatch):
    game = two_turns()
    game.save("fight.json")
    monkeypatch.setattr("braziers.core.instructions.growth_on", lambda fight, turn: 8 * (turn - 1))
    with pytest.raises(bz.ReplayDiverged, match='diverges at move 4, "end"') as caught:
        bz.Replay.load("fight.json").game()
    error = caught.value
    assert (error.move, error.game.moves) == (4, ["roll", "end", "roll"])
    assert [row["player_hp"] for row in error.replay.turns] == [42, 34, 34]
    assert str(error).endswith(f"As saved: unfinished on turn 3.\n{game.turns!r}")
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


def test_a_move_that_is_no_longer_legal_diverges_with_the_rules_reason():
    with pytest.raises(bz.ReplayDiverged, match=r'move 3, "end"\. .* not rolled yet'):
        edited(two_turns(), moves=["roll", "end", "end", "end"]).game()


def test_another_deal_diverges_at_the_opening():
    with pytest.raises(bz.ReplayDiverged, match="the opening deal") as caught:
        edited(two_turns(), seed=8).game()
    assert caught.value.move == 0


def test_another_rules_version_alone_is_no_divergence():
    assert whole(edited(two_turns(), rules_version=9).game()) == whole(two_turns())


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": "journal"}, "this is not a replay"),
        ({"version": 4, "notes": []}, "this is format 4, .* Upgrade braziers"),
        ({"seed": -1}, "seed: -1 is out of range"),
        ({"moves": "roll"}, "moves: expected a list"),
        ({"moves": ["roll"] * 20_001}, "moves: the limit is 20,000"),
        ({"moves": ["\ud83d"] * 4}, "moves, entry 1: .* cannot be saved"),
        ({"notes": [{"at": 5, "text": "Late"}]}, "notes names a move that is not in the file"),
        ({"notes": [{"at": 1, "text": "Twin"}] * 2}, "notes names a move twice"),
        ({"scenario": {"start": {"turn": 0}}}, "scenario: start, turn: 0 is out of range"),
        (
            {"summary": {"outcome": None, "turns": [dict.fromkeys(map(str, range(65)), 0)]}},
            "the limit is 64",
        ),
        ({"checks": []}, "checks must have one entry for the opening and one for each move"),
        ({"fresh_dice": [{"at": 5, "seed": 1}]}, "names a move that is not in the file"),
        ({"summary": {"outcome": None}}, "summary, turns: this is required"),
        ({"design": {"ruleset": "chess"}}, 'design, ruleset: "chess" is not a ruleset'),
        ({"design": {"ruleset": "wells", "cards": "cards.csv"}}, "cards: expected a list"),
    ],
)
def test_a_damaged_replay_names_the_file_and_the_fault(changes, message):
    with pytest.raises(bz.ReplayError, match=rf"^fight\.json\b.*{message}"):
        edited(two_turns(), **changes)


def test_a_replay_that_another_tool_rewrote_opens_the_same():
    two_turns().save("fight.json")
    data = json.loads(Path("fight.json").read_text(), parse_int=float)
    Path("fight.json").write_text(json.dumps(data, indent=2, sort_keys=True), newline="\r\n")
    assert whole(bz.Replay.load("fight.json").game()) == whole(two_turns())


def test_a_file_cut_short_is_refused():
    two_turns().save("fight.json")
    content = Path("fight.json").read_bytes()
    for length in range(0, len(content) - 2, 97):
        Path("cut.json").write_bytes(content[:length])
        with pytest.raises(bz.ReplayError, match="not valid JSON"):
            bz.Replay.load("cut.json")


def test_a_path_may_start_at_home_and_name_new_folders(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    two_turns().save("~/fights/one.json")
    assert (tmp_path / "home/fights/one.json").is_file()
    assert bz.Replay.load("~/fights/one.json").seed == 7


@pytest.mark.parametrize(
    ("path", "message"),
    [(".", "it is a folder"), (None, "is not a path"), ("a\0.json", "null")],
)
def test_a_path_that_cannot_be_written_says_why(path, message):
    with pytest.raises(bz.ReplayError, match=message):
        two_turns().save(path)
    assert list(Path().iterdir()) == []


def test_a_save_that_fails_halfway_leaves_the_old_file_whole(monkeypatch):
    def disk_fills(path, text, **options):
        path.write_bytes(text[:50].encode())
        raise OSError(28, "No space left on device")

    two_turns().save("fight.json")
    monkeypatch.setattr(Path, "write_text", disk_fills)
    with pytest.raises(bz.ReplayError, match="No space left"):
        played_out().save("fight.json")
    assert list(Path().iterdir()) == [Path("fight.json")]
    assert bz.Replay.load("fight.json").moves == two_turns().moves


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("v1/braziers-replay.json", "fe1e7d"),
        ("v1/wells-puzzle-replay.json", "71315b"),
        ("v2/braziers-replay.json", "878607"),
        ("v2/wells-puzzle-replay.json", "8eca1a"),
    ],
)
def test_a_stored_fight_keeps_the_code_that_the_first_release_gave_it(name, code):
    replay = bz.Replay.load(FIXTURES / name)
    assert fight_codes(replay)[-1] == fight_codes(bz.Replay.of(replay.game()))[-1] == code


def test_so_does_a_fight_with_a_setting_that_came_in_version_2():
    game = bz.Game(bz.load("braziers").replace(agni_verb="none"), seed=7)
    assert fight_codes(bz.Replay.of(game)) == ["11b115"]

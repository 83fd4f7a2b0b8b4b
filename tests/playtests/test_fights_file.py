"""A replay that says who played it, and the file that holds a player's fights."""

import json
import pickle
from pathlib import Path

import pytest

import braziers as bz
from braziers.play.copies import without_copies
from braziers.play.game import timeline_of
from braziers.play.played import Played
from braziers.play.replay import played_of, replay_data
from braziers.playtests import fights_file
from braziers.playtests.analysis.contents import read_file
from braziers.playtests.fights_file import read_content
from braziers.playtests.recorder import Recorder, begun
from tests.playtests.support import fights_text

STORED = Path(__file__).parents[1] / "fixtures/v4/fights.jsonl"


def recorded(player="Random bot"):
    game = bz.Game("braziers", seed=1)
    timeline_of(game).played = begun(player, 1, 1)
    recorder = Recorder(game)
    recorder.game = game
    game.play("roll")
    recorder.follow()
    return recorder


def read(content):
    return list(read_content(content, "sent.jsonl"))


def test_the_stored_file_keeps_every_value():
    written = [json.loads(line) for line in STORED.read_text().splitlines()[1:]]
    for found, fight in zip(read_file(STORED, "stored"), written, strict=True):
        game = found.replay.game()
        assert (game.moves, game.outcome) == (fight["moves"], fight["summary"]["outcome"])
        played = played_of(bz.Replay.of(game)).model_dump(mode="json")
        assert fight["played"].items() <= played.items()


def test_who_played_lasts_as_long_as_the_moves_are_theirs(tmp_path):
    recorder, path = recorded(), tmp_path / "fight.json"
    recorder.game.save(path)
    assert json.loads(path.read_text())["version"] == 3
    game = pickle.loads(pickle.dumps(bz.Replay.load(path).game()))
    game.note("The designer's own.")
    assert played_of(bz.Replay.of(game)) == Played(**recorder.played)
    game.play("end")
    game.save(path)
    assert "played" not in json.loads(path.read_text())


@pytest.mark.parametrize(
    ("key", "value", "words"),
    [
        ("rating", 6, "use 1 to 5"),
        ("seconds", [], "seconds for each move"),
        ("seconds", [float("nan")], "out of range"),
        ("undos", [{"at": 2, "move": "end"}], "not in the file"),
        ("started", "yesterday", "not a time"),
        ("comment", "x" * 5001, "the limit is 5,000"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_false_record_is_refused(tmp_path, key, value, words):
    data = replay_data(bz.Replay.of(recorded().game))
    data["played"][key] = value
    [found] = read(json.dumps(data).encode())
    assert found.replay is None
    assert words in found.problem


def test_damage_spoils_one_fight_and_names_it():
    heading, first, second = STORED.read_bytes().splitlines()
    for damaged in (first[:-9], b"\xff" + first, first.replace(b'"seed":7', b'"seed":-7')):
        bad, good = read(b"\r\n".join([heading, damaged, second]))
        assert bad.problem.startswith("sent.jsonl, fight 1")
        assert good.replay.design.ruleset == "wells"
    for rest in (b"", second[:20]):
        good, missing = read(b"\n".join([heading, first, rest]))
        assert good.replay
        assert "cut short, and has 1 of 2 fights" in missing.problem


def test_files_may_be_saved_again_and_joined():
    text = ("\n" + STORED.read_text()).replace("\n", "\r\n")
    seeds = [found.replay.seed for found in read_file(STORED, "stored")]
    assert [each.replay.seed for each in read((text * 2).encode("utf-8-sig"))] == seeds * 2


def test_a_file_that_cannot_be_read_is_one_problem(tmp_path, monkeypatch):
    heading = STORED.read_bytes().splitlines(keepends=True)[0]
    for content, words in [
        (b'{"ruleset": "wells"}', "not a replay"),
        (b"", "it is empty"),
        (STORED.read_text().encode("utf-16"), "not UTF-8"),
        (b"name = 'A design'", "not a replay"),
        (heading.replace(b":2", b":0"), "holds no fights"),
        (heading.replace(b":1", b":2"), "Upgrade braziers"),
        (heading + b"{}\n" * 1001, "1,000 fights at most"),
    ]:
        [found] = read(content)
        assert words in found.problem
    assert "Can't read" in next(read_file(tmp_path / "absent.json", "absent")).problem
    monkeypatch.setattr(fights_file, "MOST_BYTES", 100)
    assert "larger than the limit" in next(read_file(STORED, "stored")).problem


def test_a_fight_counts_once_as_its_latest_copy_and_each_players_counts():
    one, other = recorded("Random bot"), recorded("Greedy bot")
    early = bz.Replay.of(one.game)
    one.answer(4, "Line\u2028and\nline")
    old = bz.Replay.of(one.game.branch())
    replays = [early, bz.Replay.of(one.game), early, bz.Replay.of(other.game), old, old]
    kept = without_copies(each.replay for each in read(fights_text(replays).encode()))
    assert list(map(played_of, kept)) == [Played(**one.played), Played(**other.played)]

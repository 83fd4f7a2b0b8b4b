"""A kit's board, as its page speaks to it. Every player here is a script."""

import json

import pytest

import braziers as bz
from braziers.play.board.controller import BoardController
from braziers.play.played import Undo
from braziers.play.replay import played_of
from braziers.playtests.fights_file import read_fights
from braziers.playtests.kit.plan import FIGHTS, PLAN, Plan
from braziers_widgets import Board, play_kit
from tests.widgets.page import ask, click, refusal


def plan_of(source="braziers"):
    design = bz.load(source).replace(turn_limit=1)
    return Plan((design.replace(name="Alpha"), design.replace(name="Beta", enemy_hp=77)), seed=5)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / PLAN).write_text(plan_of().text())
    return tmp_path


def joined(folder, player="Bot 1"):
    board = play_kit(folder)
    ask(board, "join", player=player)
    return board


def act(board, command, **arguments):
    return ask(board, command, revision=board._view["revision"], **arguments)


def go(board, command, **arguments):
    return ask(board, command, fight=board._kit["fight"]["id"], **arguments)


def downloaded(board, folder):
    file = board._kit["fight"]["file"]
    path = folder / file["name"]
    path.write_text(file["heading"] + board._earlier + file["line"])
    found = list(read_fights(path))
    assert [each.problem for each in found] == [""] * file["fights"]
    return [each.replay for each in found]


def test_everyone_meets_both_designs_on_each_seed_in_an_order_of_their_own():
    plan = plan_of()
    games = [[plan.game(f"Bot {n}", fight) for fight in (1, 2, 3, 4)] for n in range(20)]
    [(first, again, second, last)] = {tuple(game.seed for game in own) for own in games}
    assert first == again != second == last
    orders = {"".join(game.design.name[0] for game in own) for own in games}
    assert orders == {"ABAB", "ABBA", "BAAB", "BABA"}


def test_the_page_has_the_rules_in_play_but_no_name_seed_or_difference(tmp_path, ruleset):
    (tmp_path / PLAN).write_text(plan_of(f"{ruleset}-expansion").text(), encoding="utf-8")
    board = joined(tmp_path)
    for _ in range(2):
        click(board, "roll")
        shown = json.dumps([board._design, board._view, repr(board), board._stand_in()])
        for secret in ("Alpha", "Beta", str(board.game.seed), "enemy_hp 1", '"changed"'):
            assert secret not in shown
        assert (board._design["differences"], board._bands) == ([], None)
        enemy = board.game.design.enemy
        assert f"{enemy.name} has {enemy.hp}" in str(board._design["rulebook"])
        go(board, "next")


def test_every_command_of_a_designer_is_refused(folder):
    board = joined(folder)
    names = [*dir(Board), *dir(BoardController)]
    commands = {name.removeprefix("_do_") for name in names if name.startswith("_do_")}
    refused = commands - {"play", "undo", "redo", "look", "note", "vega"}
    assert refused >= {"hints", "bot", "bands", "review", "new", "again", "branch", "upload"}
    for name in refused:
        assert "not part of a playtest" in refusal(board, name)


def test_times_undos_notes_and_answers_are_recorded_and_outlast_the_kernel(folder):
    board = joined(folder)
    place = next(move for move in board.game.legal_moves() if move.startswith("place"))
    act(board, "play", move=str(place), seconds=1.5)
    act(board, "play", move="roll", seconds=2)
    act(board, "undo", seconds=4)
    act(board, "undo", seconds=8)
    board = joined(folder, " bot  1")
    act(board, "play", move="roll", seconds=16)
    act(board, "note", move=1, text="A note.")
    board.game.play("end")
    assert "stands" in refusal(board, "undo", revision=board._view["revision"])
    go(board, "answer", rating=4, comment="A comment.")
    [replay] = downloaded(joined(folder), folder)
    played = played_of(replay)
    assert (replay.moves, replay.notes) == (["roll", "end"], {1: "A note."})
    assert played.seconds == (1.5 + 2 + 4 + 8 + 16, None)
    assert played.undos == (Undo(at=0, move="roll"), Undo(at=0, move=place))
    assert (played.player, played.rating, played.comment) == ("Bot 1", 4, "A comment.")


def test_players_take_turns_and_each_downloads_only_their_own(folder):
    board = joined(folder)
    for _ in range(3):
        click(board, "roll")
        go(board, "next")
    ask(board, "leave")
    assert "name first" in refusal(board, "play", revision=board._view["revision"], move="roll")
    ask(board, "join", player="../बॉट: 2")
    click(board, "roll")
    assert [played_of(each).player for each in downloaded(board, folder)] == ["../बॉट: 2"]
    ask(board, "leave")
    assert board._kit["players"] == ["../बॉट: 2", "Bot 1"]
    ask(board, "join", player="Bot 1")
    places = [(played_of(each).round, played_of(each).fight) for each in downloaded(board, folder)]
    assert places == [(1, 1), (1, 2), (2, 3)]
    assert len(list((folder / FIGHTS).iterdir())) == 5


def test_a_window_that_is_behind_catches_up_and_overwrites_nothing(folder):
    one, other = joined(folder), joined(folder)
    click(one, "roll", "end")
    assert "another window" in refusal(other, "play", revision=other._view["revision"], move="roll")
    assert other.game.moves == ["roll", "end"]
    first = one._kit["fight"]["id"]
    go(one, "next")
    go(other, "next")
    assert one._kit["fight"]["id"] == other._kit["fight"]["id"] != first
    assert "Another fight" in refusal(one, "answer", fight=first, rating=1, comment="")


def test_fights_that_cannot_be_saved_can_still_be_downloaded(folder):
    (folder / FIGHTS).write_text("A file, where the folder should be.")
    board = joined(folder)
    click(board, "roll")
    go(board, "next")
    click(board, "roll")
    assert "not being saved" in board._kit["fight"]["problem"]
    assert len(downloaded(board, folder)) == 2


def test_a_damaged_fight_is_named_and_left_alone(folder):
    joined(folder)
    [path] = (folder / FIGHTS).iterdir()
    path.write_text("{")
    assert joined(folder)._kit["unreadable"] == [path.name]
    assert path.read_text() == "{"


def test_bad_input_is_refused(folder):
    board = joined(folder)
    fight, revision = board._kit["fight"]["id"], board._view["revision"]
    assert "1 to 60 characters" in refusal(board, "join", player=" ")
    assert "use 1 to 5" in refusal(board, "answer", fight=fight, rating=0, comment="")
    assert "seconds" in refusal(board, "play", revision=revision, move="roll", seconds=-1)
    with pytest.raises(bz.BraziersError, match="not a playtest kit"):
        play_kit(folder / FIGHTS)


def test_the_page_knows_when_it_is_on_binder(folder, monkeypatch):
    assert not play_kit(folder)._kit["isOnBinder"]
    monkeypatch.setenv("BINDER_REPO_URL", "a-playtest")
    assert play_kit(folder)._kit["isOnBinder"]

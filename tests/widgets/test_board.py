import html
import json
import random
import threading
from pathlib import Path

import pytest

import braziers as bz
from braziers.play.board import history
from braziers.play.board.scene import live_scene
from braziers.play.game import timeline_of
from braziers_widgets import Board, play
from tests.support import played_out, random_design, random_moves
from tests.widgets.page import ask, click, eventually, refusal


def saved():
    return sorted(Path("fights").glob("*.json"))


def test_any_design_can_be_drawn_at_every_move_and_every_line_of_its_log(ruleset):
    for seed in range(12):
        board = play(random_design(ruleset, seed), seed=seed, autosave=None)
        for _ in random_moves(board.game, seed):
            scene = board._view["scene"]
            assert "problem" not in board._view
            legal = {move for move, reason in scene["refusals"].items() if not reason}
            assert legal == set(board.game.legal_moves())
        revision = board._view["revision"]
        for line in board._view["log"][:60]:
            moment = ask(board, "look", revision=revision, move=line["move"], entry=line["entry"])
            assert moment["scene"]["refusals"] == {}


def test_the_scene_is_the_same_whatever_is_hidden(ruleset):
    game = bz.Game(ruleset, seed=3)
    timeline = timeline_of(game)
    for _ in random_moves(game, 3):
        fight = timeline.steps[-1].fight
        other = fight.copy()
        other.dice_key = other.shuffle_key = 99
        other.draw_pile.cards[: fight.draw_pile.size] = fight.draw_pile.listed()[::-1]
        assert live_scene(timeline.referee, other) == live_scene(timeline.referee, fight)


def test_a_stale_or_double_click_is_refused():
    board = play(seed=7)
    seen = board._view["revision"]
    click(board, "roll")
    assert "moved on" in refusal(board, "play", revision=seen, move="end")
    assert board.game.moves == ["roll"]


def test_clicks_racing_on_threads_make_one_move():
    board = play(bz.load("braziers").replace(base_energy=50), seed=7)
    click(board, "roll")
    message = {
        "command": "play",
        "arguments": {"revision": board._view["revision"], "move": "reroll"},
    }
    threads = [threading.Thread(target=board._receive, args=(message, [])) for _ in range(8)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert board.game.moves == ["roll", "reroll"]


def test_the_largest_seed_survives_the_page():
    board = play()
    ask(board, "new", seed=f" {2**63 - 1} ")
    assert (board.game.seed, board._view["seed"]) == (2**63 - 1, str(2**63 - 1))
    for typed in ("-1", "1.5", "seven", "9" * 19, "9" * 5000):
        assert refusal(board, "new", seed=typed).startswith("seed: ")


def test_each_fight_has_one_file_from_its_first_move_however_many_boards_show_it():
    board = play(seed=7)
    second = play(board.game)
    assert saved() == []
    click(board, "roll")
    click(second, "end")
    ask(board, "new", seed="7")
    click(board, "roll")
    assert sorted(bz.Replay.load(path).moves for path in saved()) == [["roll"], ["roll", "end"]]


def test_resume_is_offered_for_the_same_ruleset_and_goes_on_in_the_same_file():
    click(play("braziers", seed=7), "roll")
    assert play("wells")._view["resume"] is None
    board = play("braziers")
    ask(board, "reopen", file=board._view["resume"]["file"])
    click(board, "end")
    assert [bz.Replay.load(path).moves for path in saved()] == [["roll", "end"]]


def test_undoing_a_reopened_finished_fight_leaves_its_file_whole():
    game = played_out()
    game.save("fights/done.json")
    board = play()
    assert board._view["resume"] is None
    ask(board, "reopen", file="done.json")
    ask(board, "undo", revision=board._view["revision"])
    assert bz.Replay.load("fights/done.json").moves == game.moves


def test_a_folder_that_cannot_be_written_is_said_and_play_goes_on():
    Path("fights").write_text("a file in the folder's way")
    board = play(seed=7)
    click(board, "roll")
    assert "not being saved" in board._view["problem"]
    assert json.loads(board._view["replay"]["text"])["moves"] == ["roll"]


def test_a_replay_that_diverges_opens_as_far_as_it_agrees_with_its_summary():
    game = played_out()
    game.save("old.json")
    data = json.loads(Path("old.json").read_text())
    data["checks"][3] = "0" * 8
    Path("old.json").write_text(json.dumps(data))
    board = play("old.json")
    assert board.game.moves == game.moves[:2]
    assert f'move 3, "{game.moves[2]}"' in board._view["diverged"]["reason"]
    assert board._view["diverged"]["rows"] == game.turns


def test_only_files_among_the_saved_fights_reopen():
    played_out().save("outside.json")
    assert "not the name of a saved fight" in refusal(play(), "reopen", file="../outside.json")


def test_a_game_has_its_own_seed():
    with pytest.raises(bz.BraziersError, match="has its seed"):
        play(bz.Game("wells", seed=1), seed=2)


def test_hints_follow_the_position(ruleset):
    board = play(ruleset, seed=7)
    ask(board, "hints", wanted=True)
    for _ in range(2):
        hints = eventually(lambda: board._advice.get("hints"))
        assert sorted(hint["move"] for hint in hints) == sorted(board.game.legal_moves())
        assert all(hint["low"] <= hint["chance"] <= hint["high"] for hint in hints)
        click(board, random.Random(1).choice(board.game.legal_moves()))
    board.close()


def test_a_bot_makes_one_move_or_finishes_and_the_review_adds_up(monkeypatch):
    monkeypatch.setattr("braziers_widgets.pages.board.bots.PAUSE_SECONDS", 0)
    board = play(seed=7)
    for finish in (False, True):
        ask(board, "bot", revision=board._view["revision"], name="greedy", finish=finish)
        eventually(lambda: not board._advice["playing"])
        assert board.game.outcome if finish else len(board.game.moves) == 1
    ask(board, "review", revision=board._view["revision"])
    moves = eventually(lambda: board._advice.get("review"))["moves"]
    change = sum(move["choice"] + move["luck"] for move in moves)
    assert moves[0]["before"]["value"] + change == pytest.approx(float(board.game.outcome == "won"))


def test_a_move_of_your_own_takes_the_fight_back_from_the_bot():
    board = play(seed=7)
    ask(board, "bot", revision=board._view["revision"], name="greedy", finish=True)
    eventually(lambda: board.game.moves)
    board.game.undo()
    eventually(lambda: not board._advice["playing"])
    assert board.game.outcome is None


def test_an_undo_that_the_bot_has_made_stale_still_stops_the_bot(monkeypatch):
    monkeypatch.setattr("braziers_widgets.pages.board.bots.PAUSE_SECONDS", 60)
    board = play(seed=7)
    seen = board._view["revision"]
    ask(board, "bot", revision=seen, name="greedy", finish=True)
    eventually(lambda: board.game.moves)
    assert "moved on" in refusal(board, "undo", revision=seen)
    assert not board._advice["playing"]


def test_a_move_being_drawn_does_not_land_on_a_new_fight(monkeypatch):
    board, log = play(seed=7), history.log
    drawing, replaced = threading.Event(), threading.Event()

    def slow_log(steps, notes):
        if len(steps) > 1:
            drawing.set()
            replaced.wait(0.3)
        return log(steps, notes)

    monkeypatch.setattr(history, "log", slow_log)
    mover = threading.Thread(target=board.game.play, args=["roll"])
    mover.start()
    drawing.wait()
    ask(board, "new", seed="8")
    replaced.set()
    mover.join()
    assert (board._view["seed"], board._view["scene"]["phase"]) == ("8", "place")


def test_hints_do_not_cancel_a_review():
    board = play(played_out())
    ask(board, "review", revision=board._view["revision"])
    ask(board, "hints", wanted=True)
    review = eventually(lambda: board._advice.get("review"))
    ask(board, "hints", wanted=False)
    assert board._advice["review"] == review


def test_a_log_that_is_cut_short_says_so(monkeypatch):
    monkeypatch.setattr(history, "LOG_MOVES", 2)
    board = play(seed=7)
    click(board, "roll")
    assert "last 2 moves" not in str(board._view["log"])
    click(board, "end")
    assert "last 2 moves" in board._view["log"][0]["text"]
    assert {line["move"] for line in board._view["log"]} == {1, 2}


def test_an_undo_is_announced():
    board = play(seed=7)
    click(board, "roll")
    board.game.undo()
    assert board._view["justPlayed"] == {"said": "Undone: roll."}


def test_a_board_that_was_refused_can_be_closed_when_its_cell_runs_again():
    board = Board.__new__(Board)
    with pytest.raises(bz.ReplayError):
        board.__init__(bz.Game("wells"), autosave=3)
    board.close()
    assert board.comm is None


@pytest.mark.parametrize(("element", "shortfall"), [("vayu", 3), ("agni", 0)])
def test_a_card_about_to_prime_cannot_count_on_this_turns_vayu(element, shortfall):
    cards = [{"name": "Dart", "element": element, "damage": 1, "copies": 8}]
    dice = {"number_die": [1], "element_die": ["blank"], "blank_pour": 3}
    board = play(bz.load("wells").replace(cards=cards, **dice))
    click(board, "place Dart 1", "roll")
    assert board._view["scene"]["table"]["slots"][0]["shortfall"] == shortfall


def test_the_rules_on_the_board_are_those_of_the_printed_sheets(ruleset):
    design = bz.load(ruleset).replace(weak_multiplier=0.4, turn_limit=17, enemy={"growth": 11})
    shown, printed = play(design)._design, html.unescape(design.sheets().to_html())
    lines = [line["text"] for section in shown["rulebook"][:-1] for line in section["lines"]]
    assert all(words in " ".join(lines) for words in ("×0.4", "after turn 17", "11 more"))
    assert [line for line in lines if line not in printed] == []
    assert {each["text"] for each in shown["elements"].values()} <= set(lines)


def test_a_card_and_an_intent_go_to_the_page_with_the_effects_that_they_have():
    cards = [{"name": "Dart", "element": "agni", "damage": 3, "draw": 1, "copies": 8}]
    enemy = {"intents": [{"name": "Brace", "block": 4}]}
    board = play(bz.load("braziers").replace(cards=cards, enemy=enemy))
    scene = board._view["scene"]

    def said(effects):
        return [f"{each['amount']} {each['label']}" for each in effects]

    assert said(board._design["cards"][0]["effects"]) == ["3 damage", "1 draw"]
    assert said(scene["intent"]["effects"]) == ["4 Block"]
    pure = scene["previews"]["place Dart 1"]
    assert (said(pure["plain"]), said(pure["strong"])) == (["6 damage", "1 draw"], ["12 damage"])

"""Notes stay with their moves, and none is lost."""

import copy
import pickle

import pytest

import braziers as bz
from braziers.play.game import timeline_of


@pytest.fixture
def game():
    game = bz.Game("braziers", seed=7)
    game.play("place Pyre Tongue 1", "roll", "end")
    game.note("  हिट\nhard <b> ")
    game.note("Safe", at=1)
    return game


NOTES = {1: "Safe", 3: "हिट\nhard <b>"}


def test_a_note_is_pinned_replaced_and_removed(game):
    assert list(game.notes.items()) == list(NOTES.items())
    game.note("The deal", at=0)
    game.note("Bold", at=1)
    game.note(" ")
    assert game.notes == {0: "The deal", 1: "Bold"}


def test_notes_travel_with_replays_copies_and_pickles(game):
    game.save("fight.json")
    replay = bz.Replay.load("fight.json")
    twins = [replay, replay.game(), copy.copy(game), pickle.loads(pickle.dumps(game))]
    assert [twin.notes for twin in twins] == [NOTES] * 4


def test_a_branch_has_the_notes_on_its_own_moves_and_shares_none(game):
    branch = game.branch(2)
    branch.play("end")
    branch.note("Mine", at=0)
    assert (branch.notes, game.notes) == ({0: "Mine", 1: "Safe"}, NOTES)


@pytest.mark.parametrize("again", [bz.Game.redo, lambda game: game.play("END")])
def test_an_undone_moves_note_comes_back_with_the_move(game, again):
    game.undo()
    assert game.notes == {1: "Safe"}
    again(game)
    assert game.notes == NOTES


def test_notes_on_replaced_moves_join_the_last_move_that_stands(game):
    for _ in range(3):
        game.undo()
    game.play("place Pyre Tongue 1", "place Ember Lash 2", "roll")
    assert game.notes == {1: f'Safe\n\nOn the undone "end": {NOTES[3]}'}


def test_a_refused_move_leaves_the_notes_where_they_were(game):
    game.undo()
    with pytest.raises(bz.IllegalMove):
        game.play("roll")
    game.redo()
    assert game.notes == NOTES


def test_a_replay_taken_while_a_move_is_undone_keeps_its_note(game):
    game.undo()
    assert bz.Replay.of(game).game().notes == {1: "Safe", 2: f'On the undone "end": {NOTES[3]}'}


def test_watchers_hear_of_a_note(game):
    class Watcher:
        def changed(self):
            self.saw = game.notes

    watcher = Watcher()
    timeline_of(game).watch(watcher.changed)
    game.note("", at=3)
    assert watcher.saw == {1: "Safe"}


@pytest.mark.parametrize(
    ("text", "at", "message"),
    [
        ("x" * 5_001, 1, "the limit is 5,000"),
        ("Later", 4, "at: 4 is out of range: use 0 to 3"),
        (None, 1, "None is not text"),
        ("\ud83d", 1, "cannot be saved"),
    ],
    ids=["long", "later", "no text", "half a character"],
)
def test_a_refused_note_changes_nothing(game, text, at, message):
    with pytest.raises(bz.BraziersError, match=message):
        game.note(text, at)
    assert game.notes == NOTES


def test_a_fights_notes_have_a_limit_too(game, monkeypatch):
    monkeypatch.setattr("braziers.play.notes.MAX_ALL_NOTES", 20)
    with pytest.raises(bz.BraziersError, match="20 characters at most"):
        game.note("Too much", at=0)


def test_gathered_notes_may_pass_the_limit_and_still_reopen_and_be_edited(game):
    for at in (0, 1):
        game.note("x" * 5_000, at)
    for _ in range(3):
        game.undo()
    game.play("roll")
    game.save("fight.json")
    reopened = bz.Replay.load("fight.json").game()
    reopened.note(reopened.notes[0][1:], at=0)
    assert reopened.notes[0].count("x") == 9_999

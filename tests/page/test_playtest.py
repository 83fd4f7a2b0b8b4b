"""The page of `braziers playtest`, without a browser. Every player here is a script."""

import json
import random

import pytest

import braziers as bz
from braziers.play.board.controller import BoardController
from braziers.play.played import Undo
from tests.page.support import fights_in, joined
from tests.page.tabs import Storage
from tests.support import shipped_designs


def designs(source="braziers", turns=1):
    design = bz.load(source).replace(turn_limit=turns)
    return [design.replace(name="Alpha"), design.replace(name="Beta", enemy_hp=77)]


def test_nothing_that_a_player_gets_names_a_design(ruleset):
    tab = joined(designs(f"{ruleset}-expansion"))
    shown = []
    for _ in range(2):
        while tab.view["scene"]["phase"] == "place":
            tab.play("roll")
        shown.append(json.dumps(tab.traits))
        assert (tab.view["seed"], tab.traits["_design"]["differences"]) == ("", [])
        tab.act("next")
    file = tab.download()
    for text in (*shown, file.read_text(), tab.setup_file.read_bytes().decode("latin-1")):
        assert "Alpha" not in text
        assert "Beta" not in text
    replays = [replay for replay, _ in fights_in(file)]
    assert sorted(replay.design.name for replay in replays) == ["A", "B"]
    assert replays[0].seed != replays[1].seed


def test_no_command_gives_other_dice():
    tab = joined(designs())
    commands = {name.removeprefix("_do_") for name in dir(BoardController) if "_do_" in name}
    refused = commands - {"play", "undo", "redo", "look", "note"}
    assert refused >= {"new", "again", "branch"}
    assert {tab.refusal(name) for name in refused} == {"This page cannot do that."}


@pytest.mark.parametrize("has_text", [False, True])
def test_undo_takes_back_every_move_but_those_that_showed_something(ruleset, has_text):
    design = next(each for each in shipped_designs(ruleset) if each.has_text == has_text)
    tab, chance, verdicts = joined([design.replace(turn_limit=4)]), random.Random(1), []
    while not tab.view["scene"]["outcome"]:
        tab.play(chance.choice(tab.legal))
        verdicts.append(tab.view["whyNoUndo"])
        if verdicts[-1]:
            assert tab.refusal("undo") == verdicts[-1]
    [(replay, _)] = fights_in(tab.download())
    shows = {"Rolled", "Drew", "TurnStarted"}
    revealing = {entry.move for entry in replay.game().log if entry.kind in shows}
    assert "Drew" in {entry.kind for entry in replay.game().log}
    assert [bool(why) for why in verdicts[:-1]] == [
        move in revealing for move in range(1, len(verdicts))
    ]
    assert "" in verdicts
    assert "stands" in verdicts[-1]


def test_a_card_that_draws_as_it_is_placed_cannot_be_taken_back():
    scout = {"name": "Scout", "element": "jal", "copies": 9, "does": "When placed, draw a card."}
    tab = joined([bz.load("wells").replace(cards=[scout])])
    tab.play("place Scout 1")
    assert "a draw that you have seen" in tab.refusal("undo")


def test_times_undos_notes_and_answers_are_recorded_and_outlast_a_reload():
    tab = joined(designs("wells"))
    place = tab.legal[0]
    tab.act("play", move=place, seconds=1.5)
    tab.act("undo", seconds=4)
    tab = joined(designs("wells"), " bot  1", tab.storage)
    tab.act("play", move="roll", seconds=16)
    tab.act("note", move=1, text="A note.")
    tab.play("end")
    tab.act("answer", rating=4, comment="A comment.")
    [(replay, played)] = fights_in(tab.reloaded().download())
    assert (replay.moves, replay.notes) == (["roll", "end"], {1: "A note."})
    assert played.seconds == (1.5 + 4 + 16, None)
    assert played.undos == (Undo(at=0, move=place),)
    assert (played.player, played.rating, played.comment) == ("Bot 1", 4, "A comment.")


def test_players_take_turns_and_each_downloads_only_their_own():
    tab = joined(designs())
    for _ in range(3):
        tab.play("roll")
        tab.act("next")
    tab.ask("leave")
    assert "name first" in tab.refusal("play", move="roll")
    assert "1 to 60 characters" in tab.reply("join", player=" ")["error"]
    tab.ask("join", player="../बॉट: 2")
    assert "Make a move first" in tab.reply("file", drafts=[])["error"]
    tab.play("roll")
    assert [played.player for _, played in fights_in(tab.download())] == ["../बॉट: 2"]
    tab.ask("leave")
    assert tab.traits["_test"]["players"] == ["../बॉट: 2", "Bot 1"]
    tab.ask("join", player="Bot 1")
    places = [(played.round, played.fight) for _, played in fights_in(tab.download())]
    assert places == [(1, 1), (1, 2), (2, 3)]


def test_a_second_tab_gives_no_second_try():
    one = joined(designs(turns=5))
    other = one.reloaded()
    one.play("roll")
    assert "another tab" in other.refusal("play", move=other.legal[0])
    assert other.view["scene"] == one.view["scene"]
    one.act("next")
    assert "another tab" in other.refusal("next")
    assert other.traits["_test"]["fight"] == one.traits["_test"]["fight"]


def test_fights_that_cannot_be_kept_can_still_be_downloaded():
    storage = Storage()
    storage.is_full = True
    tab = joined(designs(), storage=storage)
    tab.play("roll")
    tab.act("next")
    tab.play("roll")
    assert "not keeping" in tab.traits["_test"]["problem"]
    assert len(fights_in(tab.download())) == 2

"""The page of `braziers share`, without a browser."""

import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

import braziers as bz
from braziers.page.packing import our_code
from braziers.play.board.scene import live_scene
from braziers.play.game import timeline_of
from tests.page import tabs
from tests.page.support import fights_in, free_play
from tests.page.tabs import Storage
from tests.support import shipped_designs

ALONE = """
import json, sys, threading
threading.Thread.start = None
from tabs import Storage, Tab
tab, scenes = Tab(sys.argv[1], Storage()), []
tab.ask("new", seed="7")
for move in json.loads(sys.argv[2]):
    tab.play(move)
    scenes.append(tab.view["scene"])
tab.act("undo"), tab.act("redo"), tab.act("note", move=1, text="A note")
tab.act("look", move=1, entry=0), tab.ask("fights", noted=[])
print(json.dumps([scenes, str(tab.reloaded().download())]))
"""


@pytest.mark.parametrize("has_text", [False, True])
def test_what_a_page_holds_plays_a_whole_fight_with_no_other_package(ruleset, has_text):
    plays_alone(next(each for each in shipped_designs(ruleset) if each.has_text == has_text))


def plays_alone(design):
    game, chance, expected = bz.Game(design, seed=7), random.Random(7), []
    while game.outcome is None:
        game.play(chance.choice(game.legal_moves()))
        expected.append(live_scene(timeline_of(game).referee, timeline_of(game).fight))
    files = our_code() | {"tabs.py": Path(tabs.__file__).read_text(), "alone.py": ALONE}
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
    arguments = ["alone.py", free_play(design).setup_file, json.dumps(game.moves)]
    process = subprocess.run([sys.executable, "-ES", *arguments], capture_output=True)
    assert process.returncode == 0, process.stderr.decode()
    scenes, file = json.loads(process.stdout)
    assert scenes == json.loads(json.dumps(expected))
    replay = bz.Replay.load(file)
    assert (replay.design, replay.game().state, replay.notes) == (design, game.state, {1: "A note"})


def test_each_tab_reloads_its_own_fight_and_all_are_listed():
    one = free_play(bz.load("wells"))
    one.ask("new", seed="1")
    one.play("roll")
    other = free_play(bz.load("wells"), one.storage)
    assert other.view["seed"] == "1"
    other.ask("new", seed="2")
    other.play("roll", "end")
    other.act("branch", move=1, fresh=True)
    assert [tab.reloaded().view["seed"] for tab in (one, other)] == ["1", "2"]
    listed = [each["fight"] for each in one.ask("fights", noted=[])]
    assert [(each["seed"], each["moves"]) for each in listed] == [("2", 2), ("1", 1)]
    assert [replay.seed for replay, _ in fights_in(one.download("all"))] == [1, 2]
    assert free_play(bz.load("wells").replace(pour=1), one.storage).ask("fights", noted=[]) == []


def test_a_tab_that_is_behind_catches_up_and_overwrites_nothing():
    one = free_play(bz.load("wells"))
    other = one.reloaded()
    one.play("roll", "end")
    assert "another tab" in other.refusal("play", move="roll")
    assert other.view["scene"] == one.view["scene"]
    stored = dict(one.storage)
    assert not one.ask("follow")
    assert one.storage == stored


def test_fights_that_cannot_be_kept_are_said_to_be_and_still_download():
    storage = Storage()
    storage.is_full = True
    tab = free_play(bz.load("wells"), storage)
    tab.play("roll")
    tab.ask("again")
    tab.play("roll", "end")
    assert "not keeping your fights" in tab.view["problem"]
    assert [len(replay.moves) for replay, _ in fights_in(tab.download("all"))] == [1, 2]
    storage.is_full = False
    tab.play("roll")
    assert not tab.view["problem"]
    assert len(tab.reloaded().ask("fights", noted=[])) == 2


def test_a_download_has_the_notes_that_are_not_pinned():
    tab = free_play(bz.load("wells"))
    tab.play("roll", "end", "roll")
    undone = tab.view["codes"][3]
    tab.act("undo")
    tab.act("note", move=0, text="Pinned")
    tab.act("note", move=1, text="Old")
    codes, fight = tab.view["codes"], tab.view["saved"]
    drafts = [
        {"fight": fight, "code": codes[0], "text": "Pinned, and more"},
        {"fight": fight, "code": codes[1], "text": "New"},
        {"fight": fight, "code": undone, "text": "Stray"},
        {"fight": "another", "code": codes[1], "text": "Not this fight's"},
    ]
    notes = bz.Replay.load(tab.download(drafts=drafts)).notes
    assert notes == {0: "Pinned, and more", 1: "Old\n\nNew", 2: "On an undone move: Stray"}


def test_a_fight_of_other_rules_is_left_as_it_is():
    tab = free_play(bz.load("wells"))
    tab.play("roll")
    [(key, text)] = tab.storage.items()
    stored = json.loads(text)
    stored["record"]["checks"][1] = "00000000"
    tab.storage[key] = changed = json.dumps(stored)
    tab.storage[f"{key}-damaged"] = "{"
    again = tab.reloaded()
    assert len(again.view["codes"]) == 1
    assert "other rules" in again.reply("reopen", file=tab.view["saved"])["error"]
    assert tab.storage[key] == changed

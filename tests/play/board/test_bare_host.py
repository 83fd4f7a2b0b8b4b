"""The board's logic runs where Jupyter, threads and numerical libraries are missing."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import braziers as bz
from tests.support import shipped_designs

HOST = Path(__file__).with_name("bare_host.py")


@pytest.mark.parametrize("has_text", [False, True])
def test_a_whole_fight_is_played_through_commands(ruleset, has_text):
    design = next(each for each in shipped_designs(ruleset) if each.has_text == has_text)
    design.save("design.toml")
    process = subprocess.run([sys.executable, HOST, "design.toml", "7"], capture_output=True)
    assert process.returncode == 0, process.stderr.decode()
    sent = json.loads(process.stdout)
    assert [view["problem"] for view in sent["views"] if "problem" in view] == []
    assert sent["designs"][0]["name"] == design.name

    ending = sent["ending"]
    game = bz.Game(design, seed=7)
    assert sent["past"]["scene"]["enemy"]["hp"] == game.state.enemy_hp
    game.play(*json.loads(ending["replay"]["text"])["moves"])
    assert game.outcome is not None
    assert ending["scene"]["outcome"] == game.outcome
    assert ending["scene"]["you"]["hp"] == game.state.player_hp
    assert ending["scene"]["enemy"]["hp"] == game.state.enemy_hp
    assert ending["notes"] == [{"move": 1, "text": "A note"}]
    assert sent["views"][-1]["scene"] == ending["scene"]  # Its replay was opened again.

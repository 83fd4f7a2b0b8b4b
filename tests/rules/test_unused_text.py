"""There is one engine: text that never runs changes nothing that a player or a program sees."""

import json
from itertools import islice

import pytest

import braziers as bz
from braziers.compiler.text_columns import columns_for
from braziers.gym import FightEnv
from braziers.play.board.scene import scene
from braziers.play.game import timeline_of
from braziers.play.replay import replay_data
from tests.support import post, random_design, random_moves, with_text
from tests.text.generator import random_design as random_text_design

UNUSED = "At the start of the turn, the bearer loses 1 HP. Deal 1 more damage."
NEVER = "At the start of the turn, if you have 200 or more cards in hand, gain 1 Block."
ADDITIONS = {
    "a count": lambda design: design.with_status("Unused"),
    "a status with text": lambda design: design.with_status("Unused", UNUSED),
    "a house rule": lambda design: design.with_house_rule("Unused", NEVER),
}


@pytest.fixture(params=ADDITIONS.values(), ids=ADDITIONS)
def add_unused(request):
    return request.param


def designs(ruleset):
    default = bz.load(ruleset)
    huge = [{"name": "Wall", "element": "prithvi", "copies": 9, "block": 999, "weak": 999}]
    extremes = {
        "braziers": [{"pure_multiplier": 0}, {"pure_multiplier": 100, "cards": huge}],
        "wells": [{"detonate_damage": 0}, {"prime_fires": "turn_start"}],
    }
    return [
        default,
        default.replace(enemy=post(hp=12)),
        default.replace(player_hp=0),
        *(default.replace(turn_limit=8, **changes) for changes in extremes[ruleset]),
        *(random_design(ruleset, seed).replace(turn_limit=8) for seed in range(8)),
        random_text_design(3, ruleset, turn_limit=4),
    ]


def in_step(design, other, seed):
    """Two games that make the same random moves, at the opening and after each move."""
    game, twin = bz.Game(design, seed), bz.Game(other, seed)
    yield game, twin
    for move in random_moves(game, seed):
        twin.play(move)
        yield game, twin


def scene_of(game):
    timeline = timeline_of(game)
    return json.loads(json.dumps(scene(timeline.referee, timeline.fight)))


def test_it_changes_no_position_log_or_saved_check(ruleset, add_unused):
    for seed, design in enumerate(designs(ruleset)):
        for game, twin in in_step(design, add_unused(design), seed):
            assert twin.state == game.state
            assert twin.legal_moves() == game.legal_moves()
        assert list(map(str, twin.log)) == list(map(str, game.log))
        saved, other = replay_data(bz.Replay.of(game)), replay_data(bz.Replay.of(twin))
        assert other | {"design": None} == saved | {"design": None}


def test_it_changes_no_preview(ruleset):
    for seed, design in enumerate(designs(ruleset)[:5]):
        other = design.with_status("Unused", UNUSED)
        for game, twin in islice(in_step(design, other, seed), 0, 24, 3):
            ours, theirs = scene_of(game), scene_of(twin)
            # A declared status can be named in a move, so the scene lists two more refused moves.
            for by_move in theirs.values():
                if isinstance(by_move, dict):
                    by_move.pop("give Unused", None)
                    by_move.pop("take Unused", None)
            assert theirs == ours


def test_it_changes_no_column_of_a_run(ruleset, add_unused):
    for design in (bz.load(ruleset), with_text(ruleset)):
        assert columns_for(add_unused(design)) == columns_for(design)


def test_it_changes_no_observation_space(ruleset, add_unused):
    for design in (bz.load(ruleset), with_text(ruleset)):
        space = FightEnv(ruleset, design).observation_space
        assert FightEnv(ruleset, add_unused(design)).observation_space == space


def test_an_unused_status_does_not_bring_an_overdue_shunya_sooner(ruleset):
    """Without text, C8 is checked only once a card has taken effect."""
    scenario = {"ruleset": ruleset, "start": {"enemy_hp": 1}}
    for statuses in ([], [{"name": "Unused", "does": UNUSED}]):
        game = bz.Game.from_scenario(scenario | {"statuses": statuses}, seed=1)
        game.play("roll", "end")
        assert not game.state.shunya_arrived

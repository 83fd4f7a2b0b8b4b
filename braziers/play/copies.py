"""Telling whether two replays are copies of one fight, and how far two fights go the same way.

A fight is its setup and its line of play. One that a playtest recorded also has an id.
"""

import json
from collections.abc import Iterable
from typing import NamedTuple

from braziers.design import Design
from braziers.design.identity import identity
from braziers.play.game import Game
from braziers.play.record import codes_of
from braziers.play.replay import Replay, fresh_dice_of, played_of, replay_data, scenario_in


class Setup(NamedTuple):
    """All that is settled before the first move."""

    design: Design
    seed: int
    scenario: str


def setup_of(replay: Replay) -> Setup:
    return Setup(replay.design, replay.seed, json.dumps(scenario_in(replay), sort_keys=True))


def line_of_play(fight: Game | Replay) -> tuple[tuple[str, int | None], ...]:
    """Each move, with the new seed if the dice were made fresh just before it."""
    fresh = fight.fresh_dice if isinstance(fight, Game) else fresh_dice_of(fight)
    return tuple((str(move), fresh.get(at)) for at, move in enumerate(fight.moves))


def shared_moves(one: Replay, other: Replay) -> int:
    """How many moves two fights have in common before they part. With different setups, none."""
    if setup_of(one) != setup_of(other):
        return 0
    shared = 0
    for ours, theirs in zip(line_of_play(one), line_of_play(other), strict=False):
        if ours != theirs:
            break
        shared += 1
    return shared


def is_copy(part: Replay, whole: Replay) -> bool:
    """Whether `part` is the same fight as `whole`, perhaps saved earlier.

    Two players who make the same moves have each played a fight, so a recorded id decides.
    """
    if played := played_of(part):
        other = played_of(whole)
        return other is not None and other.id == played.id
    return setup_of(part) == setup_of(whole) and shared_moves(part, whole) == len(part.moves)


def completeness(replay: Replay) -> tuple[bool, int, int, int]:
    """A sort key. Of the copies of one fight, the latest and fullest is the greatest."""
    played = played_of(replay)
    revision = played.revision if played else 0
    return played is not None, revision, len(replay.moves), len(replay.notes)


def without_copies(replays: Iterable[Replay]) -> list[Replay]:
    """Each fight once, as its most complete copy."""
    kept: dict[object, list[Replay]] = {}
    for replay in sorted(replays, key=completeness, reverse=True):
        same_setup = kept.setdefault(setup_of(replay), [])
        if not any(is_copy(replay, other) for other in same_setup):
            same_setup.append(replay)
    return [replay for same_setup in kept.values() for replay in same_setup]


def fight_codes(replay: Replay) -> list[str]:
    return codes_of(replay_data(replay), identity(replay.design))
